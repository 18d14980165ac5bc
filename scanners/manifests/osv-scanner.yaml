name: osv-scanner
program: osv-scanner
install: https://github.com/google/osv-scanner
version_args: [--version]
args: [scan, source, --offline, --no-resolve, --no-call-analysis=all, --no-ignore, --allow-no-lockfiles, --recursive,
  --format, sarif, --output, "{output}", .]
input: folder
lock_files: true
files:
  - "**/{package-lock.json,pnpm-lock.yaml,yarn.lock,bun.lock}"
  - "**/{requirements*.txt,poetry.lock,uv.lock,pdm.lock,Pipfile.lock}"
  - "**/{go.mod,pom.xml,gradle.lockfile,composer.lock,Gemfile.lock,Cargo.lock,packages.lock.json,mix.lock,pubspec.lock}"
batch: 1000
timeout: 5m
pass_env: [OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY, XDG_CACHE_HOME]
findings_exit_code: 1
read_pattern: '(?m)^Scanned (?P<path>.+) file and found '
# Once it has found anything, its exit code does not show that a database is missing.
error_patterns: ['(?P<detail>could not load db for .+ ecosystem)']
rules:
  "*": {cwe: [1395]}
