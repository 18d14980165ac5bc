id: broken-link
title: Link to a file that does not exist
severity: medium
once: file
languages: [markdown]
check: broken-link
lesson:
  why: Links break without a sound when a file is moved or renamed, and the reader finds out first.
  fix:
    - Point the link at the file's present path, relative to this page.
    - Match the letter case exactly, since most servers tell Setup.md from setup.md.
  links: [https://spec.commonmark.org/current/#links]
examples:
  - language: markdown
    path: docs/guide.md
    files:
      docs/setup.md: "# Setup\n"
      docs/release notes.md: "# Notes\n"
      src/app.py: ""
    bad: |
      See [the setup guide](install.md). <!-- want -->
    good: |
      See [the setup guide](setup.md).
    fires:
      - |
        ![The flow of an order](img/flow.png) <!-- want -->
      - |
        Read [setup](Setup.md). <!-- want -->
      - |
        Read [setup][s]. <!-- want -->

        [s]: ../setup.md
    quiet:
      - "[code](../src/app.py#L3), [folder](../src/), [page](setup), [site](setup.html), [notes](release%20notes.md)"
      - "[web](https://example.com/x.md), [mail](mailto:a@example.com), [site root](/about), [issues](../../../issues)"
      - "`[not a link](gone.md)`"
      - "A note.[^1]\n\n[^1]: Yes.\n"
      - "![The flow](IMAGE_URL/flow.png)"
  - {language: markdown, path: templates/help/checks.md, quiet: ["See [your profile](../../accounts/profile/)."]}
  - language: markdown
    path: docs/en/start.md
    files: {docs/index.html: "", docs/en/design.md: ""}
    quiet: ["See [the design](en/design)."]
    fires: ["See [the plan](en/plan). <!-- want -->"]
