id: default-export
title: Default export
severity: low
once: language
message: A default export has no name of its own, so each importer invents one.
languages: [javascript]
check: default-export
lesson:
  why: The same thing ends up under different names in different files, where neither search nor rename finds it.
  fix:
    - Export it by name, and import it with braces.
  links: [https://google.github.io/styleguide/tsguide.html#exports]
examples:
  - language: javascript
    bad: |
      export default class Cart {} // want
    good: |
      export class Cart {}
  - language: typescript
    path: vite.config.ts
    quiet:
      - export default {};
