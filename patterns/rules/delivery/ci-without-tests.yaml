id: ci-without-tests
title: No CI runs the tests
severity: medium
confidence: medium
message: The project has no CI configuration, so nothing runs its tests on each change.
languages: [file-list]
check: ci-without-tests
lesson:
  why: Tests that run only when someone remembers find a fault days after it was made, when its cause is hard to trace.
  fix:
    - Add a CI job that installs the dependencies and runs the tests on every push and pull request.
  links: [https://dora.dev/capabilities/continuous-integration/]
examples:
  - language: file-list
    files:
      .github/workflows/lint.yml: "jobs:\n  test:\n    steps:\n      - name: Skip pytest\n        run: pip install pytest && ruff check\n      # - run: pytest\n"
      .github/workflows/test.yml: "jobs:\n  build:\n    steps:\n      - run: python -m pytest\n"
      .gitlab-ci.yml: "check:\n  script:\n    - make all\n"
      Makefile: "all: lint unit\n\nunit:\n\t@go test ./...\n"
      .travis.yml: "script: mvn package -DskipTests\n"
      .drone.yml: "commands:\n  - \"scripts/check\"\n"
      scripts/check: "${PREFIX}pytest\n"
      buildspec.yml: "commands:\n  - mvn install -DskipTests=$ON_WINDOWS\n"
      appveyor.yml: "script: gulp coverage\n"
      Jenkinsfile: "sh './gradlew build'\n"
    bad: |
      README.md  # want
      tests/test_cart.py
    good: |
      .github/workflows/test.yml
      README.md
      tests/test_cart.py
    fires:
      - ".github/workflows/lint.yml  # want\n"
      - ".travis.yml  # want\n"
    quiet: [.gitlab-ci.yml, .drone.yml, Jenkinsfile, buildspec.yml, appveyor.yml]
  - {language: file-list, files: {.travis.yml: "script: coverage run quick.py\n"}, quiet: [.travis.yml]}
