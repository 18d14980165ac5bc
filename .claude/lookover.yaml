standards: [owasp-web, markdown-standards]

# These hold flawed code on purpose: the rules' bad examples, and the tests' samples.
exclude:
  - /patterns/rules/
  - testdata/
text_only: [c]
