id: loose-equality
title: Comparison with == or !=
severity: low
once: language
languages: [javascript]
check: loose-equality
lesson:
  why: These operators convert their operands by rules that few remember, so that "" == 0 and "1" == 1 are both true.
  fix:
    - Use === or !==. Only "== null", for null or undefined, may stay.
  links: [https://google.github.io/styleguide/jsguide.html#features-equality-checks]
examples:
  - language: javascript
    bad: |
      if (quantity == 0) remove(); // want
    good: |
      if (quantity === 0) remove();
    fires:
      - |
        const changed = (a) != (b); // want
    quiet:
      - if (coupon == null || a !== b) remove();
