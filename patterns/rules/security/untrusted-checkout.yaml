id: untrusted-checkout
title: A privileged workflow checks out a contributor's code
severity: critical
cwe: [829]
message: "This job has the repository's secrets and token, and checks out code that anyone can submit."
languages: [yaml]
files: ["**/.{github,gitea,forgejo}/workflows/*"]
check: untrusted-checkout
lesson:
  why: >-
    pull_request_target and workflow_run run with the base repository's secrets and a token that
    can write. Installing, building or testing a pull request's code there runs its author's
    scripts with both.
  fix:
    - Build and test under pull_request, which gives a fork no secrets.
    - Do the privileged part in a second workflow that treats the first one's output as data.
  links:
    - https://docs.github.com/en/actions/reference/security/secure-use
    - https://cwe.mitre.org/data/definitions/829.html
examples:
  - language: yaml
    path: .github/workflows/test.yml
    bad: |
      on: pull_request_target
      jobs:
        build:
          steps:
            - uses: actions/checkout@v4
              with:
                ref: ${{ github.event.pull_request.head.sha }}  # want high
            - run: npm ci && npm test
    good: |
      on: pull_request
      jobs:
        build:
          steps:
            - uses: actions/checkout@v4
            - run: npm ci && npm test
    fires:
      - |
        on: [push, pull_request_target]
        jobs:
          build:
            steps:
              - run: gh pr checkout "$NUMBER" && make  # want
      - |
        on: pull_request_target
        env:
          HEAD: ${{ github.event.pull_request.head.sha }}
        jobs:
          build:
            steps:
              - uses: actions/checkout@v4
                with:
                  ref: ${{ env.HEAD }}  # want high
              - run: git checkout "$HEAD" && make  # want high
              - run: git fetch origin pull/${{ github.event.number }}/head:pr && git checkout pr && make  # want high
      - |
        on: pull_request_target
        jobs:
          approve:
            environment: approved
            steps:
              - run: "true"
          build:
            needs: approve
            if: always()
            steps:
              - uses: actions/checkout@v4
                with:
                  ref: ${{ github.event.pull_request.head.sha }}  # want
              - run: npm ci && npm test
    quiet:
      - |
        on: pull_request_target
        jobs:
          approve:
            environment: approved
            steps:
              - run: "true"
          build:
            needs: approve
            steps:
              - uses: actions/checkout@v4
                with:
                  ref: ${{ github.event.pull_request.head.sha }}
              - run: npm ci && npm test
      - |
        on: pull_request_target
        jobs:
          build:
            steps:
              - run: echo "Try it with gh pr checkout $NUMBER"
      - |
        on: pull_request
        jobs:
          build:
            steps:
              - uses: actions/checkout@v4
                with:
                  ref: ${{ github.event.pull_request.head.sha }}
              - run: npm ci && npm test
      - |
        on: pull_request_target
        jobs:
          build:
            steps:
              - uses: actions/checkout@v4
              - run: ./label.sh
      - |
        on: pull_request_target
        jobs:
          build:
            environment: approved
            steps:
              - uses: actions/checkout@v4
                with:
                  ref: ${{ github.event.pull_request.head.sha }}
              - run: npm ci && npm test
