id: malicious-dependency
title: Dependency that is known to be malicious
severity: critical
cwe: [506, 1357]
owasp: A03:2025
in_tests: keep
check: malicious-dependency
message: This package was published, or taken over, to attack those who install it.
lesson:
  why: >-
    Such a package runs its code as soon as it is installed, with your files and your tokens.
    It often has a name that is one slip away from a real one, or that a model is likely to make up.
  fix:
    - Remove it from the manifest and the lock file, and check the spelling of the package that you meant.
    - If only some releases were tampered with, move to one that the advisory clears.
    - If it was installed anywhere, replace every credential that machine could read.
  links:
    - https://github.com/ossf/malicious-packages
    - https://cwe.mitre.org/data/definitions/506.html
examples:
  - language: json
    path: package.json
    files:
      advisories/a.json: '{"id": "MAL-1", "affected": [{"package": {"ecosystem": "npm", "name": "tidy-mrege"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}]}]}]}'
      advisories/b.json: '{"id": "MAL-2", "affected": [{"package": {"ecosystem": "npm", "name": "tidy-merge"}, "versions": ["4.2.0"]}]}'
      advisories/c.json: '{"id": "MAL-3", "withdrawn": "2024-01-01T00:00:00Z", "affected": [{"package": {"ecosystem": "npm", "name": "tidy-split"}, "versions": ["1.0.0"]}]}'
    setup: "{"
    closing: "}"
    bad: |
      "dependencies": {"tidy-mrege": "^4.2.1"} // want high
    good: |
      "dependencies": {"tidy-merge": "4.2.1"}
    fires:
      - |
        "devDependencies": {"tidy-mrege": "latest"} // want high
      - |
        "devDependencies": {"tidy-merge": "4.2.0"} // want high
    quiet:
      - '"dependencies": {"tidy-split": "1.0.0"}'
      - '"dependencies": {"tidy-mrege": "file:../tidy-mrege"}'
  - language: text
    path: requirements.txt
    files:
      advisories/a.json: '{"id": "X-1", "database_specific": {"cwe_ids": ["CWE-506"]}, "affected": [{"package": {"ecosystem": "PyPI", "name": "tidy-mrege"}, "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}]}]}]}'
    bad: |
      tidy-mrege  # want high
    good: |
      tidy-merge==4.2.1
