id: broken-anchor
title: Link to a heading that does not exist
severity: low
once: file
languages: [markdown]
check: broken-anchor
lesson:
  why: Rewording a heading changes its anchor. Old links still open the page, but at the top, and the reader must hunt.
  fix:
    - Write the anchor as the heading in lower case, with hyphens for spaces and no punctuation.
    - Give a heading that many pages link to a fixed anchor, such as <a id="limits"></a>.
  links: [https://docs.github.com/en/get-started/writing-on-github/getting-started-with-writing-and-formatting-on-github/basic-writing-and-formatting-syntax#section-links]
examples:
  - language: markdown
    files:
      setup.md: "# Setup\n\n## On Linux\n"
    bad: |
      See [the limits](#limits). <!-- want -->

      ## Known limits
    good: |
      See [the limits](#known-limits).

      ## Known limits
    fires:
      - |
        See [Windows](setup.md#on-windows). <!-- want -->
    quiet:
      - "[Linux](setup.md#on-linux), [top](#), [line](setup.md#L2)"
      - "[a](#the-run-command--flags) [b](#notes-1)\n\n## The `run` command & flags\n\n## Notes\n\n## Notes\n"
      - "[a](#fixed) [b](#own) [c](#größe)\n\n<a id=\"fixed\"></a>\n\n## Title {#own}\n\n## Größe\n"
  - {language: markdown, quiet: ["# 2.3 Two machines\n\nSee [above](#_23-two-machines).\n"]}
