id: heading-punctuation
title: Heading ends in a full stop or colon
severity: low
once: file
message: The heading ends in a full stop or a colon.
languages: [markdown]
files: ["!{CODE_OF_CONDUCT,code_of_conduct}*", "!{CHANGELOG,changelog}*", "!{AGENTS,CLAUDE,*.agent}.md"] # by others, of the past, or for a model
check: heading-punctuation
lesson:
  why: A heading is a label, and is also shown alone in tables of contents, where closing punctuation is clutter.
  fix:
    - Remove the mark. A question mark may stay.
  links: [https://learn.microsoft.com/style-guide/scannable-content/headings]
examples:
  - language: markdown
    bad: |
      ## Install the agent: <!-- want -->
    good: |
      ## Install the agent
    quiet:
      - "## What is an agent?\n\n## Logs, metrics, etc.\n\n## Thanks :tada:\n\n## The key `default:`\n"
