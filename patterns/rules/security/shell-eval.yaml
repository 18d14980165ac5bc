id: shell-eval
title: A shell script evaluates its input
severity: high
confidence: medium
cwe: [78, 95]
once: file
message: "Input to the script is evaluated as shell code here, so whoever supplies it can run any command."
languages: [shell]
# Build tools write their own wrapper scripts.
files: ["!gradlew", "!mvnw"]
check: shell-input
lesson:
  why: >-
    eval parses its text as shell code a second time, so a semicolon or $(...) inside a file name
    or an argument becomes a command. Quoting the variable does not prevent that.
  fix:
    - Call the command directly and pass the value as a quoted argument.
    - Build a command in an array, and run it as "${command[@]}".
    - To choose between commands, match the input in a case statement.
  links:
    - https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html
    - https://cwe.mitre.org/data/definitions/78.html
examples:
  - language: shell
    bad: |
      name=$1
      eval "tar -czf backup.tgz $name"  # want medium
    good: |
      name=$1
      tar -czf backup.tgz -- "$name"
    fires:
      - "read -r -p \"Command: \" line\neval $line  # want"
      - 'eval "$QUERY_STRING"  # want high'
      - 'bash -c "ping -c1 $1"  # want'
      - "run() {\n  eval \"$2\"  # want\n}\nrun quiet \"$1\""
      - "for name; do\n  eval \\\n    \"ls $name\"\ndone"
      - "name=$(echo \"$1\" | cut -c2-)\nsudo sh -ec \"ls $name\"  # want"
    quiet:
      - "run() {\n  eval \"$1\"\n}\nrun 'ls -l'"
      - "case $1 in start|stop) eval \"do_$1\";; esac"
      - "eval \"ls $(printf %q \"$1\") ${2@Q} ${#3}\""
      - "cat <<END\neval $1\nEND"
      - 'eval "$(ssh-agent -s)"'
      - "options=$(getopt -o v -- \"$@\")\neval set -- \"$options\""
      - "command='ls -l'\neval \"$command\""
      - '# eval "$1"'
      - "sh -c 'ping -c1 \"$1\"' sh \"$1\""
      - 'echo "do not eval $1"'
  - language: shell
    path: gradlew
    quiet: ["#!/bin/sh\neval \"$1\""]
  - language: shell
    path: apply.zsh
    fires: ['for key value in "$@"; do eval "$value"; done  # want']
