id: belittling-wording
title: Wording that calls a task easy
severity: low
once: message
message: '"{words}" tells a reader who is stuck that the fault is theirs.'
languages: [markdown]
files: ["!{CODE_OF_CONDUCT,code_of_conduct}*", "!{CHANGELOG,changelog}*", "!{AGENTS,CLAUDE,*.agent}.md"] # by others, of the past, or for a model
text:
  keywords: [simply, obviously, of course, easily, easy, simple, trivial, everyone knows]
  regex: '(?i)\b(?P<words>simply|obviously|of course|everyone knows|can easily|it(?:''s| is) (?:very |really |quite )?(?:easy|simple|trivial))\b'
check: own-words
lesson:
  why: What is easy for the author may not be for the reader, and the sentence loses nothing without the word.
  fix:
    - Delete the word, or say how long the task takes.
  links: [https://www.writethedocs.org/guide/writing/style-guides/]
examples:
  - language: markdown
    bad: |
      Simply run the installer. <!-- want -->
    good: |
      Run the installer.
    quiet:
      - "The `simply` package speaks the Simple Mail Transfer Protocol."
