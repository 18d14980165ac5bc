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
      - |
        on: issue_comment
        jobs:
          use:
            needs: parse
            steps:
              - run: ./bench.sh ${{ needs.parse.outputs.target }}  # want high
              - run: echo ${{ format('{0}', github['event'].COMMENT['body']) }} # want
              - run: echo '${{ toJSON(github.event.comment) }}' # want
          parse:
            outputs:
              target: ${{ steps.cut.outputs.target }}
            steps:
              - id: cut
                env:
                  SAID: ${{ github.event.comment.body }}
                run: |
                  first=$(echo "$SAID" | head -1)
                  echo "target=${first#/bench }" >> "$GITHUB_OUTPUT"
                  { echo 'ALL<<END'; echo "$SAID"; echo END; echo 'FIXED=1'; } >> "$GITHUB_ENV"
                  eval "echo $SAID"  # want
              - run: echo ${{ env.ALL }}  # want
              - run: echo ${{ env.FIXED }}
              - run: echo ${{ github.event.release.body }}  # want medium
      - |
        on: pull_request_target
        jobs:
          lint:
            steps:
              - {id: changed, uses: tj-actions/changed-files@v46}
              - {id: filter, uses: dorny/paths-filter@v3, with: {list-files: shell}}
              - run: lint ${{ steps.changed.outputs.all_changed_files }}  # want medium
              - run: lint ${{ steps.changed.outputs.any_changed }} ${{ steps.filter.outputs.code_files }}
          merge:
            if: ${{ !github.event.pull_request.head.repo.fork }}
            steps:
              - run: gh pr merge ${{ github.head_ref }}  # want medium
              - run: |
                  cat <<'END'
                  ${{ toJSON(github.event.issue) }}
                  ${{ github.event.issue.body }}  # want high
                  END
                  cat <<END
                  ${{ toJSON(github.event.issue) }}  # want high
                  END
    quiet:
      - |
        on: issues
        jobs:
          build:
            env:
              TITLE: ${{ github.event.issue.title }}
            steps:
              - run: ./triage.sh ${{ github.event.issue.body && '--has-body' || '--empty' }} ${{ !github.head_ref }}
              - run: echo ${{ case(github.event.issue.body, 'a', 'github.head_ref }}') }} ${{ github.event.issue.milestone.title }}
              - id: clean
                run: |
                  echo "slug=$(echo "$TITLE" | tr -cd 'a-z0-9')" >> "$GITHUB_OUTPUT"
                  echo "size=${#TITLE}" >> "$GITHUB_OUTPUT"
                  [[ "$TITLE" =~ ^v[0-9.]+$ ]] || exit 1
                  echo "tag=$TITLE" >> "$GITHUB_OUTPUT"
              - run: echo ${{ steps.clean.outputs.slug }} ${{ steps.clean.outputs.size }} ${{ steps.clean.outputs.tag }}
              - run: echo ${{ env.TITLE }}
                env: {TITLE: fixed}
      - |
        on: issues
        jobs:
          build:
            steps:
              - run: echo ${{ github.event.issue.number }} ${{ contains(github.event.issue.title, 'bug') }}
                if: ${{ github.event.issue.title != '' }}
                name: ${{ github.event.issue.title }}
  - language: yaml
    path: .github/workflows/greet.yml
    files:
      .github/workflows/notify.yml: |
        on: {workflow_call: {inputs: {subject: {type: string}}}}
        jobs:
          send:
            steps:
              - run: echo ${{ inputs.channel }}
              - uses: ./.github/actions/say
                with:
                  text: ${{ inputs.subject }}
      .github/actions/say/action.yml: |
        runs:
          using: composite
          steps:
            - run: echo "${{ inputs.text }}"  # want high
    fires:
      - |
        on: issues
        jobs:
          call:
            uses: ./.github/workflows/notify.yml
            with:
              channel: general
              subject: ${{ github.event.issue.title }}
  - language: yaml
    path: .github/actions/say/action.yml
    files:
      .github/workflows/greet.yml: |
        on: issues
        jobs:
          greet:
            steps:
              - uses: ./.github/actions/say
                with:
                  text: ${{ github.event.issue.title }}
    fires: ["runs:\n  steps:\n    - run: echo ${{ inputs.text }}  # want high"]
    quiet: ["runs:\n  steps:\n    - run: echo ${{ inputs.other }}"]
  - language: yaml
    path: action.yml
    fires:
      - |
        inputs: {title: {}, extra-args: {}, verbose: {default: false}, api-token: {}}
        runs:
          steps:
            - run: announce "${{ inputs.title }}"  # want medium
            - run: announce ${{ inputs.extra-args }} ${{ inputs.verbose }} ${{ inputs.api-token }}
