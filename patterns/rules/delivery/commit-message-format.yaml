id: commit-message-format
title: Commit message is not a conventional commit
severity: medium
once: file
languages: [commit-message]
check: commit-message-format
lesson:
  why: Release tools read the type of each commit to choose the next version and write the changelog. They pass over a message in another form.
  fix:
    - 'Write the subject as "type(scope): description", then a blank line before any body.'
    - Reword the last commit with "git commit --amend", or an earlier one with "git rebase -i".
  links: [https://www.conventionalcommits.org/en/v1.0.0/]
examples:
  - language: commit-message
    bad: |
      Fixed the discount  # want
    good: |
      fix(cart): keep the discount when an item is removed
    fires:
      - "fix:no space  # want\n"
      - "fix(): empty scope  # want\n"
      - "feat:  # want\n"
      - "fix: keep the discount\nIt was lost.  # want\n"
      - "feat: count in cents\n\nBreaking change: totals are cents  # want\n"
    quiet:
      - "feat(api)!: count in cents\n\nBREAKING CHANGE: totals are cents\n"
      - "Merge branch 'main' into cart\n"
      - "fixup! fix: keep the discount\n"
      - "\n# A comment\ndocs: explain refunds\n# Another\n# ------------------------ >8 ------------------------\ndiff --git a b\n"
