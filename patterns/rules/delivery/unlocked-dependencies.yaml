id: unlocked-dependencies
title: Dependencies are not locked
severity: medium
files: [package.json, pyproject.toml, Pipfile, requirements.txt, go.mod, Cargo.toml, Gemfile, composer.json, pom.xml, build.gradle, build.gradle.kts]
check: unlocked-dependencies
lesson:
  why: Each install may fetch newer code than anyone has reviewed, including a release that has been tampered with.
  fix:
    - Let your package manager write its lock file, or pin every requirement, and commit the result.
    - Install from the lock file in CI and in production.
  links: [https://github.com/ossf/scorecard/blob/main/docs/checks.md#pinned-dependencies]
examples:
  - language: text
    path: requirements.txt
    bad: |
      flask>=3  # want
    good: |
      flask==3.0.3
    quiet:
      - "# tools\n-r base.txt\nuvicorn[standard]==0.30.0 \\\n    --hash=sha256:00\n"
  - language: json
    path: package.json
    fires:
      - '{"dependencies": {"express": "^5.0.0"}} // want'
    quiet:
      - '{"name": "shop", "dependencies": {}}'
  - language: json
    path: packages/cart/package.json
    files: {pnpm-lock.yaml: ""}
    quiet:
      - '{"dependencies": {"express": "^5.0.0"}}'
  - language: json
    path: package.json
    quiet:
      - '{"name": "money", "exports": "./index.js", "dependencies": {"big.js": "^6.0.0"}}'
  - {language: text, path: requirements.txt, quiet: ["mkdocs-material\n"]}
  - {language: toml, path: pyproject.toml, quiet: ["[project]\nname = 'money'\nclassifiers = []\ndependencies = ['babel']\n"]}
