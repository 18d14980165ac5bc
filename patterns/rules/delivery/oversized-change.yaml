id: oversized-change
title: Change is too large to review well
severity: low
languages: [diffstat]
thresholds: {change-lines: 400}
check: oversized-change
lesson:
  why: Large changes wait longer for review, get a shallower one, and are harder to revert when one part fails.
  fix:
    - Send refactoring apart from changes in behaviour.
    - Merge unfinished features in steps, behind a flag.
  links: [https://dora.dev/capabilities/working-in-small-batches/]
examples:
  - language: diffstat
    bad: |
      src/cart.py | 180
      src/checkout.py | 640  # want
    good: |
      src/cart.py | 180
    quiet:
      - "package.json | 2\npackage-lock.json | 5200\n"
      - "src/cart.py | 20\nlocale/fr/messages.po | 900\nweb/i18n/de.json | 900\n"
      - "src/cart.py | 250\ntests/test_cart.py | 300\n"
      - "src/cart.py | 250\nsrc/checkout.py | 240\n"
      - "src/cart.py | 250\ndocs/cart.md | 400\n"
      - "src/bank.py | 700\nsrc/app.py | 4\n"
    fires:
      - "src/bank.py | 900  # want\n"
