id: var-declaration
title: Variable declared with var
severity: low
once: language
message: A variable declared with var is visible throughout its function.
languages: [javascript]
check: var-declaration
lesson:
  why: A var ignores blocks and can be read before it is declared, which lets loops and closures share it by accident.
  fix:
    - Use const, or let if the variable is reassigned.
  links: [https://google.github.io/styleguide/jsguide.html#features-use-const-and-let]
examples:
  - language: javascript
    bad: |
      var total = 0; // want
    good: |
      let total = 0;
    fires:
      - |
        for (var i = 0, n = 3; i < n; i++) {} // want
    quiet:
      - 'const css = "var x"; function envvar() {}'
  - language: typescript
    quiet:
      - "declare var build: string;"
