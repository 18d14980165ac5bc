id: google-wording
title: Wording that Google's style guide advises against
severity: low
once: message
message: 'Instead of "{words}", {name}.'
languages: [markdown]
files: ["!{CODE_OF_CONDUCT,code_of_conduct}*", "!{CHANGELOG,changelog}*", "!{AGENTS,CLAUDE,*.agent}.md"] # by others, of the past, or for a model
text:
  - {name: write "for example", keywords: [e.g.], regex: '(?i)\b(?P<words>e\.g\.)'}
  - {name: write "that is", keywords: [i.e.], regex: '(?i)\b(?P<words>i\.e\.)'}
  - {name: write "to", keywords: [in order to], regex: '(?i)\b(?P<words>in order to)\b'}
  - {name: write "use", keywords: [utiliz, utilis, leverag], regex: '(?i)\b(?P<words>(?:utili[sz]|leverag)(?:e|es|ed|ing))\b'}
  - {name: write "click", keywords: [click on], regex: '(?i)\b(?P<words>click on)\b'}
  - {name: write "lets you", keywords: [allows you to], regex: '(?i)\b(?P<words>allows you to)\b'}
  - {name: write "or", keywords: [and/or], regex: '(?i)\b(?P<words>and/or)\b'}
  - {name: give the instruction directly, keywords: [please], regex: '(?i)\b(?P<words>please(?: note)?)\b'}
  - {name: write "allowlist" or "denylist", keywords: [whitelist, blacklist], regex: '(?i)\b(?P<words>(?:white|black)list(?:s|ed|ing)?)\b'}
  - {name: write "replica" or "worker", keywords: [slave], regex: '(?i)\b(?P<words>slaves?)\b'}
  - {name: write "quick check", keywords: [sanity], regex: '(?i)\b(?P<words>sanity[ -]checks?)\b'}
check: own-words
lesson:
  why: Plain, direct words are read faster, translate better and leave nobody out.
  fix:
    - Use the word that the finding suggests, or recast the sentence.
    - If the word is a name in your product, put it in code font.
  links: [https://developers.google.com/style/word-list]
examples:
  - language: markdown
    bad: |
      Set a region in order to start. <!-- want -->
      Pick a near one, e.g. Frankfurt. <!-- want -->
    good: |
      Set a region to start.
      Pick a near one, for example Frankfurt.
    quiet:
      - "Set `whitelist` as https://example.com/whitelist says.\n\n```sh\n# e.g. this\n```\n"
      - "> Please try again.\n\nAvoid \"in order to\" in headings.\n"
