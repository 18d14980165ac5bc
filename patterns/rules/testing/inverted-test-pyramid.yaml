id: inverted-test-pyramid
title: Too few of the tests are unit tests
severity: low
confidence: medium
languages: [file-list]
thresholds: {unit-test-percent: 50}
check: inverted-test-pyramid
lesson:
  why: Broad tests are slow, fail for unrelated reasons and do not say where the fault is. A suite made mostly of them gets run less and trusted less.
  fix:
    - Test each rule and edge case in a unit test.
    - Keep end-to-end tests for the few journeys that must never break.
  links: [https://martinfowler.com/articles/practical-test-pyramid.html]
examples:
  - language: file-list
    bad: |
      e2e/cart.spec.ts  # want
      e2e/tax.spec.ts
      src/cart.test.ts
    good: |
      e2e/checkout.spec.ts
      src/cart.test.ts
      src/tax.test.ts
    quiet: [src/cart.ts]
  - language: file-list
    quiet: ["<<fill (?:src/[a-z]{8}\\.test\\.ts\\n){4}>><<fill (?:e2e/[a-z]{8}\\.spec\\.ts\\n){5}>>"]
