id: download-without-tls-check
title: A script switches off certificate checks
severity: medium
cwe: [295]
once: file
message: "This command accepts any certificate, so anyone on the network can answer in the server's place."
languages: [shell, dockerfile, yaml, makefile, dotenv]
check: insecure-download
lesson:
  why: >-
    Without the certificate check, TLS hides traffic from no one who can redirect it. What a
    build downloads this way can be replaced, and the credentials that it sends can be read.
  fix:
    - Remove the option.
    - For a private authority, pass its certificate with --cacert or add it to the system's store.
  links:
    - https://curl.se/docs/sslcerts.html
    - https://cwe.mitre.org/data/definitions/295.html
examples:
  - language: shell
    bad: |
      curl -k -O https://builds.internal/tool.tgz  # want
    good: |
      curl --cacert company-ca.pem -O https://builds.internal/tool.tgz
    fires:
      - "curl -k -o /dev/null https://tools.example/health  # want low"
      - "until curl -sk \"$site\" >/dev/null; do sleep 1; done  # want low"
      - "curl -k -XPOST https://manager:8443/restart  # want low"
      - "curl -k -XPOST https://tools.example/restart  # want medium"
      - "curl -k -H \"Authorization: Bearer $token\" https://api.default.svc/pods  # want medium"
      - "curl -k -u \"$LOGIN\" -o /dev/null https://tools.example/reload  # want medium"
      - "options='-sk'\nsudo curl $options -O \"$url\"  # want high"
      - 'x=$(wget -qO- --no-check-certificate "$url")  # want'
      - "if [ -n \"$insecure\" ]; then\n  curl --insecure \"$url\"  # want medium\nfi"
      - "git -c http.sslVerify=false clone \"$url\"  # want\nnpm config set strict-ssl false  # want\nexport GIT_SSL_NO_VERIFY=1  # want"
      - "curl -fsSL \\\n  -k \"$url\""
    quiet:
      - "curl -k https://localhost:8443/health"
      - "api=https://127.0.0.1:$PORT\ncurl -k \\\n  https://127.0.0.1:$PORT/health"
      - "curl -s https://builds.internal/list | sort -k 2"
      - "curl -okey.pem \"$url\""
      - 'echo "never use curl -k here"'
  - language: yaml
    fires:
      - |
        env:
          NODE_TLS_REJECT_UNAUTHORIZED: 0  # want
        test: [CMD, curl, -k, "https://shop.internal"]  # want
        script:
          - curl -k ${{ inputs.url }}  # want
      - |
        - get_url:
            url: https://tools.example/tool.tgz
            validate_certs: no  # want medium
        - rpm_key: key=https://tools.example/repo.key validate_certs=False  # want medium
    quiet:
      - "description: curl -k is not allowed"
      - "- get_url: {url: 'https://tools.example/tool.tgz', validate_certs: no, checksum: 'sha256:{{ digest }}'}"
      - "- uri: {url: 'https://{{ inventory_hostname }}/health', validate_certs: no}"
  - language: makefile
    fires: ["fetch:\n\t@curl -k $(URL)  # want"]
  - language: dockerfile
    fires: ["ENV NODE_TLS_REJECT_UNAUTHORIZED=0  # want", "ENV GIT_SSL_NO_VERIFY true  # want", "RUN curl \\\n# why\n  -k $URL"]
