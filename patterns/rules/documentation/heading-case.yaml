id: heading-case
title: Heading is in title case
severity: low
once: language
confidence: medium
languages: [markdown]
files: ["!{CODE_OF_CONDUCT,code_of_conduct}*", "!{CHANGELOG,changelog}*", "!{AGENTS,CLAUDE,*.agent}.md"] # by others, of the past, or for a model
check: heading-case
lesson:
  why: Sentence case is quicker to read, and leaves capitals to mark real names.
  fix:
    - Capitalise only the first word and proper names.
  links: [https://developers.google.com/style/headings, https://learn.microsoft.com/style-guide/capitalization]
examples:
  - language: markdown
    bad: |
      ## Create Your First Order <!-- want -->
    good: |
      ## Create your first order
    fires:
      - |
        ## Refund Policy <!-- want -->

        Our policy is short.
    quiet:
      - "## Google Cloud Storage\n\nFiles go to Google Cloud Storage, which is cheap storage.\n"
      - "## Step 2: The database\n\n## 3. Running\n\n## Plan A\n"
  - {language: markdown, path: COPYING.md, quiet: ["## How to Apply These Terms to Your New Programs\n"]}
  - {language: markdown, path: license.md, quiet: ["## How to Apply These Terms to Your New Programs\n"]}
  - {language: markdown, path: docs/license-keys.md, fires: ["## Renew Your Key <!-- want -->\n"]}
