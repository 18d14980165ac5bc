id: our-used-after-close
title: A connection is used after it is closed
severity: low
pattern:
  - {language: java, code: "$C.close(); ... $C.commit();", inside: "@Transactional void $M(...) { ... }"}
examples:
  - language: java
    setup: class A {
    closing: "}"
    bad: "@Transactional public void pay(int id) { db.close(); log(); db.commit(); } // want"
    good: "@Transactional void pay() { db.close(); other.commit(); }"
    quiet: ["void pay() { db.close(); db.commit(); }"]
