id: private-key
title: A private key in the project's files
severity: critical
cwe: [321, 798]
in_tests: keep
once: file
message: "A private key is stored here, so everyone with a copy of the project can act as its owner."
check: private-key
text:
  - {keywords: [PRIVATE KEY], regex: '-----BEGIN (?:[A-Z0-9]+ ){0,2}PRIVATE KEY(?: BLOCK)?-----'}
  - {keywords: [Private-Lines], regex: '^Private-Lines: \d+'}
lesson:
  why: >-
    Whoever holds a private key can sign as its owner, log in where it is trusted and read what
    was encrypted for it. Once committed it stays in the history and in every clone.
  fix:
    - Make a new key pair, and revoke the old key and its certificates.
    - Keep the key outside the project, and pass its path or its content at run time.
    - Let tests generate the keys that they need.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Key_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/321.html
examples:
  - language: python
    bad: |
      KEY = "-----BEGIN PRIVATE KEY-----\n<<fill [A-Za-z0-9+/]{64}>>\n-----END PRIVATE KEY-----"  # want high
    good: |
      KEY = Path(os.environ["SIGNING_KEY_FILE"]).read_text()
    quiet:
      - 'is_key = text.startswith("-----BEGIN RSA PRIVATE KEY-----")'
      - 'pem = f"-----BEGIN PRIVATE KEY-----\n{body}\n-----END PRIVATE KEY-----"'
      - 'hint = "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBg...\n-----END PRIVATE KEY-----"'
  - language: java
    setup: class Keys {
    closing: "}"
    fires:
      - |
        String pem = "-----BEGIN EC PRIVATE KEY-----\n" // want
            + "<<fill [A-Za-z0-9+/]{64}>>\n"
            + "<<fill [A-Za-z0-9+/]{20}>>==\n"
            + "-----END EC PRIVATE KEY-----";
    quiet:
      - |
        String body = pem.replace("-----BEGIN PRIVATE KEY-----", "")
            .replaceAll(System.lineSeparator(), "")
            .replace("-----END PRIVATE KEY-----", "");
  - language: text
    path: deploy/id_rsa
    fires:
      - |
        -----BEGIN OPENSSH PRIVATE KEY-----  # want high
        <<fill [A-Za-z0-9+/]{70}>>
        <<fill [A-Za-z0-9+/]{70}>>
        -----END OPENSSH PRIVATE KEY-----
      - |
        -----BEGIN RSA PRIVATE KEY-----  # want medium
        Proc-Type: 4,ENCRYPTED
        DEK-Info: AES-128-CBC,<<fill [0-9A-F]{32}>>

        <<fill [A-Za-z0-9+/]{64}>>
        -----END RSA PRIVATE KEY-----
    quiet:
      - |
        -----BEGIN PUBLIC KEY-----
        <<fill [A-Za-z0-9+/]{64}>>
        -----END PUBLIC KEY-----
  - language: text
    path: deploy/keys
    fires:
      - |
        -----BEGIN PGP PRIVATE KEY BLOCK-----  # want high

        <<fill [A-Za-z0-9+/]{64}>>
        -----END PGP PRIVATE KEY BLOCK-----
      - |
        Private-Lines: 1  # want high
        <<fill [A-Za-z0-9+/]{48}>>
        Private-MAC: <<fill [0-9a-f]{64}>>
  - language: yaml
    path: fake-account.yaml
    fires: ['key: "-----BEGIN PRIVATE KEY-----\n<<fill [A-Za-z0-9+/]{64}>>\n-----END PRIVATE KEY-----"  # want low']
  - language: text
    path: deploy/shortened
    fires: ["-----BEGIN PRIVATE KEY-----  # want low\n<<fill [A-Za-z0-9+/]{64}>>\n...\n<<fill [A-Za-z0-9+/]{48}>>\n-----END PRIVATE KEY-----"]
  - language: python
    path: vendor/signer/vectors.py
    fires: ['KEY = "-----BEGIN PRIVATE KEY-----\n<<fill [A-Za-z0-9+/]{64}>>\n-----END PRIVATE KEY-----"  # want low']
  - language: text
    path: dev/site.pem
    fires:
      - |
        -----BEGIN PRIVATE KEY-----  # want low
        <<fill [A-Za-z0-9+/]{64}>>
        -----END PRIVATE KEY-----
        -----BEGIN CERTIFICATE-----
  - language: markdown
    path: README.md
    fires: ["-----BEGIN PRIVATE KEY-----  <!-- want low -->\n<<fill [A-Za-z0-9+/]{64}>>\n-----END PRIVATE KEY-----"]
