id: microsoft-wording
title: Wording that Microsoft's style guide advises against
severity: low
once: message
message: 'Instead of "{words}", {name}.'
languages: [markdown]
files: ["!{CODE_OF_CONDUCT,code_of_conduct}*", "!{CHANGELOG,changelog}*", "!{AGENTS,CLAUDE,*.agent}.md"] # by others, of the past, or for a model
text:
  - {name: write "for example", keywords: [e.g.], regex: '(?i)\b(?P<words>e\.g\.)'}
  - {name: write "that is", keywords: [i.e.], regex: '(?i)\b(?P<words>i\.e\.)'}
  - {name: write "to", keywords: [in order to], regex: '(?i)\b(?P<words>in order to)\b'}
  - {name: write "before", keywords: [prior to], regex: '(?i)\b(?P<words>prior to)\b'}
  - {name: write "because", keywords: [due to the fact], regex: '(?i)\b(?P<words>due to the fact that)\b'}
  - {name: write "use", keywords: [utiliz, utilis, leverag, make use of], regex: '(?i)\b(?P<words>(?:utili[sz]|leverag)(?:e|es|ed|ing)|make use of)\b'}
  - {name: write "select", keywords: [click on], regex: '(?i)\b(?P<words>click on)\b'}
  - {name: write "sign in" or "sign out", keywords: [log on, log off], regex: '(?i)\b(?P<words>log on to|log off)\b'}
  - {name: write "or", keywords: [and/or], regex: '(?i)\b(?P<words>and/or)\b'}
  - {name: give the instruction directly, keywords: [please], regex: '(?i)\b(?P<words>please(?: note)?)\b'}
  - {name: write "they", keywords: [he/she, he or she, s/he, his/her, his or her], regex: '(?i)\b(?P<words>he/she|he or she|s/he|his/her|his or her)\b'}
  - {name: write "allowlist" or "blocklist", keywords: [whitelist, blacklist], regex: '(?i)\b(?P<words>(?:white|black)list(?:s|ed|ing)?)\b'}
  - {name: write "subordinate" or "replica", keywords: [slave], regex: '(?i)\b(?P<words>slaves?)\b'}
check: own-words
lesson:
  why: Short, everyday words sound like a person, and words free of bias speak to every reader.
  fix:
    - Use the word that the finding suggests, or recast the sentence.
    - If the word is a name in your product, put it in code font.
  links: [https://learn.microsoft.com/style-guide/word-choice/use-simple-words-concise-sentences, https://learn.microsoft.com/style-guide/bias-free-communication]
examples:
  - language: markdown
    bad: |
      Back up your data prior to the upgrade. <!-- want -->
      Then utilize the wizard. <!-- want -->
    good: |
      Back up your data before the upgrade.
      Then use the wizard.
    quiet:
      - "CPU utilization is shown by `click on`."
