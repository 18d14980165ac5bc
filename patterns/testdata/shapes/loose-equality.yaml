id: our-loose-equality
title: Equality that converts types
severity: low
pattern: [{language: javascript, code: "$A == $B", not: "$A == null"}]
examples:
  - language: typescript
    bad: "if ((total) == '0') stop(); // want"
    good: "if (total === 0 || total != 1 || total == null) stop();"
