id: our-compared-with-itself
title: A value is compared with itself
severity: low
message: "`{A}` always equals itself."
pattern:
  - {language: go, code: "$A == $A"}
  - {language: java, code: "$A.equals($A)"}
examples:
  - {language: go, setup: "package p\nfunc f() {", closing: "}", bad: "ok := a.b == a . b // want", good: "ok := a.b == a.c"}
  - {language: java, setup: "class A { void f() {", closing: "}}", bad: "use(a.b().equals(a.b())); // want", good: "use(a.equals(b));"}
