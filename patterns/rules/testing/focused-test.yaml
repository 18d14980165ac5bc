id: focused-test
title: Focused test
severity: medium
once: file
message: This test is focused, so the others are not run.
languages: [javascript, go]
call:
  - {language: javascript, to: "?.only", where: [{arg: [0, 1, 2], shape: function}]}
  - {language: javascript, to: "{global,vitest,@jest/globals}.{it,test,describe,context,suite,specify}.**.only{,.each}"}
  - {language: javascript, to: "{global,@jest/globals}.{fit,fdescribe}", where: [{arg: 1}]}
  - {language: go, to: "{builtin,github.com/onsi/ginkgo}.{FIt,FDescribe,FContext,FWhen,FEntry}", where: [{arg: 1}]}
check: focused-test
lesson:
  why: The suite stays green while most of it is switched off.
  fix:
    - Remove the focus before you commit. To run one test, filter on the command line.
  links: [https://jestjs.io/docs/api#testonlyname-fn-timeout]
examples:
  - language: javascript
    path: cart.test.js
    bad: |
      it.only("adds prices", () => expect(total([2, 3])).toBe(5)); // want
    good: |
      it("adds prices", () => expect(total([2, 3])).toBe(5));
    fires:
      - 'fdescribe("cart", () => {}); // want'
      - 'import { test as check } from "vitest"; check.only("adds", () => {}); // want'
      - 'import { test } from "./fixtures"; test.only("adds", async () => {}); // want'
      - 'import test from "node:test"; test.only("adds", async () => {}); // want'
      - 'describe("cart", () => { it.only.each([1, 2])("adds %d", (n) => {}); }); // want'
    quiet:
      - 'it("fits", () => { model.fit(a, b); query.only("id"); });'
  - language: go
    path: cart_test.go
    setup: "package shop\nimport . \"github.com/onsi/ginkgo/v2\""
    bad: |
      var _ = FIt("adds prices", func() {}) // want
    good: |
      var _ = It("adds prices", func() {})
