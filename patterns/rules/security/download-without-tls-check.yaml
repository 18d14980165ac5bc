id: download-without-tls-check
title: A script switches off certificate checks
severity: medium
cwe: [295]
message: "This command accepts any certificate, so anyone on the network can answer in the server's place."
languages: [shell, dockerfile, yaml, makefile, dotenv]
text:
  - in: code
    keywords: [curl, --no-check-certificate]
    regex: '\b(?:curl(?:[ \t][^|;&\n]*)?[ \t](?:--insecure|-[fsSLOvIi]*k[fsSLOvIio]*)(?:[ \t]|$)|wget[ \t][^|;&\n]*--no-check-certificate)'
    except: 'localhost|127\.0\.0\.1|\[::1\]'
  - in: code
    keywords: [NODE_TLS_REJECT_UNAUTHORIZED, GIT_SSL_NO_VERIFY, sslVerify, strict-ssl]
    regex: '\bNODE_TLS_REJECT_UNAUTHORIZED[=: ]+["'']?0|\bGIT_SSL_NO_VERIFY[=: ]+["'']?(?:1|true)|\bhttp\.sslVerify[= ]"?false|\bstrict-ssl[= ]false'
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
    quiet: ["curl -k https://localhost:8443/health", "curl -s https://builds.internal/list | sort -k 2"]
  - language: dockerfile
    fires: ["ENV NODE_TLS_REJECT_UNAUTHORIZED=0  # want"]
