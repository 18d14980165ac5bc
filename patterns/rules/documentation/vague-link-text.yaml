id: vague-link-text
title: Link text does not name its target
severity: low
once: file
languages: [markdown]
files: ["!{CHANGELOG,changelog}*"] # it records the past
check: vague-link-text
lesson:
  why: Readers skim for links, and screen readers list them without their sentences. "Here" tells neither where it leads.
  fix:
    - Use the title of the target, or a few words that describe it, as the link.
  links: [https://developers.google.com/style/link-text]
examples:
  - language: markdown
    bad: |
      To set up billing, click [here](https://example.com/billing). <!-- want -->
    good: |
      See [Set up billing](https://example.com/billing).
    quiet:
      - "The [`this`](https://example.com/this) keyword, and [more on refunds](https://example.com/r)."
