name: Lookover
description: Review what a pull request introduces, for security flaws and against your team's standards.
branding: {icon: eye, color: blue}

inputs:
  since:
    description: The revision to compare with. By default it is the base of the pull request or merge group; on other events the whole project is reviewed.
    default: ""
  working-directory:
    description: The folder to review.
    default: .
  fail-on:
    description: The least severity that fails the step, or none. By default the project's config decides.
    default: ""
  strict:
    description: Whether to fail the step if something was not reviewed, true or false.
    default: "false"
  sarif-file:
    description: Where to write a SARIF log as well, relative to the working directory.
    default: ""

runs:
  using: composite
  steps:
    - name: Identify this version
      id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        digest=$(find . -name .git -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 git hash-object | git hash-object --stdin)
        echo "digest=$digest" >>"$GITHUB_OUTPUT"

    - name: Restore the program
      id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/lookover-bin
        key: lookover-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}

    - name: Install Go
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/setup-go@v6
      with:
        go-version: ^1.26.3
        cache: false

    - name: Build the program
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        CGO_ENABLED: "1"
        GOWORK: "off"
      run: |
        unset GOOS GOARCH
        go build -C "$GITHUB_ACTION_PATH" -mod=readonly -buildvcs=false -o "$RUNNER_TEMP/lookover-bin/" ./cmd/lookover

    # Saved at once, as a cache's own last step is skipped when the review fails the job.
    - name: Save the program
      if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/lookover-bin
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - name: Review
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        SINCE: ${{ inputs.since }}
        MERGE_GROUP_BASE: ${{ github.event.merge_group.base_sha }}
        FAIL_ON: ${{ inputs.fail-on }}
        STRICT: ${{ inputs.strict }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        echo "$RUNNER_TEMP/lookover-bin" >>"$GITHUB_PATH"
        review=("$RUNNER_TEMP/lookover-bin/lookover" review "--strict=${STRICT:-false}")
        since=${SINCE:-${MERGE_GROUP_BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}}
        [ -z "$since" ] || review+=("--since=$since")
        [ -z "$FAIL_ON" ] || review+=("--fail-on=$FAIL_ON")
        if [ -n "$SARIF_FILE" ]; then
          mkdir -p "$(dirname "$SARIF_FILE")"
          # The review below gives the step its result. One that could not be done leaves no log to upload.
          "${review[@]}" --format sarif >"$SARIF_FILE" 2>/dev/null || [ -s "$SARIF_FILE" ] || rm "$SARIF_FILE"
        fi
        "${review[@]}" --format github
