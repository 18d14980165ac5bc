id: fence-without-language
title: Code fence names no language
severity: low
once: language
message: The code block does not name its language.
languages: [markdown]
check: fence-without-language
lesson:
  why: Without a language a block is not highlighted, and a reader cannot tell a command from its output.
  fix:
    - Write the language after the opening fence. Use "text" for output.
  links: [https://spec.commonmark.org/current/#fenced-code-blocks]
examples:
  - language: markdown
    bad: |
      ``` <!-- want -->
      make test
      ```
    good: |
      ```sh
      make test
      ```
    quiet:
      - "````markdown\n```\ninner\n```\n````\n"
  - {language: markdown, path: .github/ISSUE_TEMPLATE/bug.md, quiet: ["```\nPaste the log here.\n```\n"]}
  - {language: markdown, path: THIRD_PARTY_NOTICES.md, quiet: ["```\nAll rights reserved.\n```\n"]}
