id: privileged-container
title: A container is given control of its host
severity: high
confidence: medium
cwe: [250, 269]
message: "{name} removes the container's isolation, so a flaw inside it reaches the host."
languages: [yaml, shell, makefile]
files: ["!**/.github/workflows/**", "!**/.devcontainer/**"]
text:
  - {name: Privileged mode, in: code, confidence: high, keywords: [privileged], regex: '^[ \t-]*(?P<at>privileged:[ \t]*["'']?true)|\b(?:docker|podman) run\b.*(?P<at>--privileged)(?:[ \t]|$)'}
  - {name: "Mounting Docker's socket", in: code, keywords: [docker.sock], regex: '(?:^[ \t]*(?:-|source:|path:)|-v|--volume)[ \t=]+["'']?(?P<at>(?:/var)?/run/docker\.sock)'}
  - {name: "Mounting the host's root folder", in: code, keywords: ["/:/"], regex: '(?:^[ \t]*-|-v)[ \t]+["'']?(?P<at>/:/\S*)', except: ':ro\b'}
  - {name: "Sharing the host's processes", in: code, keywords: ["pid:"], regex: '^[ \t]*(?P<at>pid:[ \t]*["'']?host\b|hostPID:[ \t]*true)'}
  - {name: This capability, in: code, keywords: ["add:"], after: 6, regex: '\b(?:cap_add|add):(?:[ \t]*\[[^\]]*?|(?:\s*-[ \t]*["'']?\w+["'']?)*?\s*-[ \t]*["'']?)\b(?P<at>ALL|(?:CAP_)?SYS_(?:ADMIN|MODULE))\b'}
  - {name: Running unconfined, in: code, keywords: [unconfined], regex: '\b(?:seccomp|apparmor)[:=]unconfined'}
lesson:
  why: >-
    A container is isolated only by what it is denied. With every capability, the host's devices
    or Docker's socket, code inside it can start a process as root on the host.
  fix:
    - Remove the setting, and add back only the one capability or device that is needed.
    - Where a service must talk to Docker, put a proxy that allows only its calls in between.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Docker_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/250.html
examples:
  - language: yaml
    path: compose.yaml
    bad: |
      services:
        vpn:
          privileged: true  # want high
    good: |
      services:
        vpn:
          cap_add: [NET_ADMIN]
    fires:
      - |
        volumes:
          - /var/run/docker.sock:/var/run/docker.sock  # want
          - /:/host  # want
        pid: host  # want
        cap_add:
          - NET_ADMIN
          - SYS_ADMIN  # want
        security_opt: ["seccomp:unconfined"]  # want
    quiet: ["cap_add:\n  - NET_ADMIN\ncap_drop:\n  - ALL\nprivileged: false\n# privileged: true"]
  - language: shell
    fires: ["docker run --rm --privileged shop  # want"]
