id: unverified-download
title: A download is run without being verified
severity: medium
confidence: medium
cwe: [494]
once: file
message: "What this address serves is run unchecked, so whoever controls the server or the connection controls this machine."
languages: [shell, dockerfile, yaml, makefile, powershell]
check: not-help-text
text:
  in: code
  keywords: [iex, Invoke-Expression]
  regex: '(?i)\b(?:irm|iwr|Invoke-WebRequest|Invoke-RestMethod)\b[^|\n]*\|\s*(?:iex|Invoke-Expression)\b|\b(?:iex|Invoke-Expression)\b.*\bDownloadString\([^)\n]*'
  except: '^\s*(?:echo|printf|Write-Host|description:)[^|;&]*["''`][^"''`]*\b(?:irm|iwr)\b|//(?:localhost|127\.0\.0\.1)\b'
lesson:
  why: >-
    A script piped from the network into a shell runs whatever the server sends today, with no
    review and no record. A connection that breaks half-way runs half a script.
  fix:
    - Fetch software and its keys over HTTPS.
    - Install from a package manager where one has the program.
    - Otherwise download a fixed version to a file, check its SHA-256, and only then run it.
  links:
    - https://cwe.mitre.org/data/definitions/494.html
examples:
  - language: shell
    bad: |
      curl -fsSL https://tools.example/install.sh | sudo bash  # want
    good: |
      curl -fsSLo install.sh https://tools.example/v1.4.2/install.sh
      echo "$INSTALL_SHA256  install.sh" | sha256sum --check && bash install.sh
    fires:
      - 'sh -c "$(wget -qO- https://tools.example/install.sh)"  # want'
      - 'source <(curl -s https://tools.example/env.sh)  # want'
      - 'curl -s https://tools.example/get.py | $SUDO env A=1 python3 - --user  # want'
      - "docker exec shop sh -c 'curl -s https://tools.example/i.sh | sh'  # want"
      - 'wget http://tools.example/tool-$VERSION.tar.gz  # want medium'
      - 'curl -s http://tools.example/repo.key | sudo apt-key add -  # want medium'
      - 'git clone git://tools.example/tool.git  # want medium'
      - "curl -O http://tools.example/tool.zip  # want low\nsha256sum --check tool.sum"
    quiet:
      - 'curl -O https://tools.example/tool.zip'
      - 'curl -O http://tools.example/prices.csv'
      - 'curl -O http://files:8080/tool.zip http://10.0.0.2/tool.zip http://files.internal/tool.zip'
      - 'wget --spider http://tools.example/tool.zip'
      - 'curl -s https://tools.example/list | bash sort.sh'
      - 'curl -s https://tools.example/a.tgz | sha256sum'
      - 'curl -s https://tools.example/status | python3 -m json.tool'
      - "cat <<EOF\nUsage: curl https://tools.example/install.sh | sh\nEOF"
      - '# curl https://tools.example/install.sh | sh'
      - 'echo "Install it with: curl https://tools.example/install.sh | sh"'
  - language: dockerfile
    fires:
      - "RUN <<END\ncurl https://tools.example/setup | sh  # want low\nEND"
      - "RUN wget -qO- https://tools.example/setup \\  # want low\n    | bash -"
      - "ADD http://tools.example/tool /usr/bin/tool  # want"
  - language: yaml
    fires:
      - "- run: curl -sSf https://tools.example/install.sh | sh -s -- -y  # want low"
      - "- run: curl -sSf http://tools.example/install.sh | sh  # want medium"
      - |
        - ansible.builtin.get_url:
            url: "http://tools.example/tool-{{ version }}.tar.gz"  # want medium
        - apt_key: url=http://tools.example/repo.key  # want medium
    quiet:
      - |
        - get_url:
            url: http://tools.example/tool.tar.gz
            checksum: "sha256:{{ tool_digest }}"
        - apt_key: {url: "http://tools.example/repo.key", id: 7BD9BF62}
      - "example: http://tools.example/tool.zip"
  - language: powershell
    fires:
      - "irm https://tools.example/install.ps1 | iex  # want"
      - "iex ($client.DownloadString('https://tools.example/install.ps1'))  # want low\nchoco install git"
