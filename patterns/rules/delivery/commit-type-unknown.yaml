id: commit-type-unknown
title: Commit type is not a usual one
severity: low
once: message
confidence: medium
languages: [commit-message]
check: commit-type-unknown
lesson:
  why: The specification allows any type, but release tools know only the usual ones. A feature under another name gets no release.
  fix:
    - Use feat, fix, build, chore, ci, docs, perf, refactor, revert, style or test.
    - If your team has its own types, turn this rule off.
  links: [https://www.conventionalcommits.org/en/v1.0.0/]
examples:
  - language: commit-message
    bad: |
      feature: add gift cards  # want
    good: |
      feat: add gift cards
