id: workflow-injection
title: Event text is pasted into a workflow's script
severity: critical
cwe: [78, 94]
languages: [yaml]
files: ["**/.{github,gitea,forgejo}/workflows/*", "action.{yml,yaml}"]
check: workflow-injection
lesson:
  why: >-
    GitHub replaces ${{ ... }} with its value before the shell reads the script. An issue's title
    or a branch's name that closes the quote runs as a command, with the job's token and secrets.
  fix:
    - Put the value in an environment variable of the step, and use it as "$NAME".
    - In github-script, read it from process.env or context.payload.
  links:
    - https://docs.github.com/en/actions/reference/security/secure-use
    - https://cwe.mitre.org/data/definitions/78.html
examples:
  - language: yaml
    path: .github/workflows/triage.yml
    bad: |
      on: issues
      jobs:
        build:
          steps:
            - run: echo "${{ github.event.issue.title }}"  # want
    good: |
      on: issues
      jobs:
        build:
          steps:
            - run: echo "$TITLE"
              env:
                TITLE: ${{ github.event.issue.title }}
    fires:
      - |
        on: issues
        jobs:
          build:
            steps:
              - run: |
                  echo ${{ github.sha }}
                  git push origin ${{ github.head_ref }}  # want
                  echo "${{ env.BODY }}"  # want
                env:
                  BODY: ${{ github.event.comment.body }}
              - uses: actions/github-script@v7
                with:
                  script: console.log("${{ github.event.commits[0].message }}")  # want
    quiet:
      - |
        on: issues
        jobs:
          build:
            steps:
              - run: echo ${{ github.event.issue.number }} ${{ contains(github.event.issue.title, 'bug') }}
                if: ${{ github.event.issue.title != '' }}
                name: ${{ github.event.issue.title }}
