id: skipped-heading-level
title: Heading skips a level
severity: low
once: file
languages: [markdown]
files: ["!{CHANGELOG,changelog}*"] # it records the past
check: skipped-heading-level
lesson:
  why: Tables of contents and screen readers build the page's outline from heading levels. A skipped level reads as a missing section.
  fix:
    - Make the heading one level deeper than the one that it belongs under.
  links: [https://www.w3.org/WAI/tutorials/page-structure/headings/]
examples:
  - language: markdown
    bad: |
      # Orders

      ### Refunds <!-- want -->
    good: |
      # Orders

      ## Refunds
    quiet:
      - "## Starts at two\n\n### Three\n\n# Back to one\n"
      - "# Orders\n\n```sh\n### a comment\n```\n"
  - {language: markdown, path: COPYING.LESSER.md, quiet: ["# Licence\n\n### Preamble\n"]}
