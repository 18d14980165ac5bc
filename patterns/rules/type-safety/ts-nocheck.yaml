id: ts-nocheck
title: Type checking switched off with @ts-nocheck
severity: medium
message: This comment switches type checking off for the whole file.
languages: [typescript]
files: ["!*.d.ts"] # tools write it there
text:
  keywords: ["@ts-nocheck"]
  regex: '//[/\s]*(?P<at>@ts-nocheck)\b'
  in: comments
lesson:
  why: The file looks like TypeScript, and its callers trust its types, but nothing checks them.
  fix:
    - Remove the comment, and mark each error that you cannot mend yet with @ts-expect-error.
  links: [https://www.typescriptlang.org/docs/handbook/release-notes/typescript-3-7.html#-ts-nocheck-in-typescript-files]
examples:
  - language: typescript
    bad: |
      // @ts-nocheck // want
      export const limit: number = "10";
    good: |
      export const limit: number = 10;
    quiet:
      - // This file once had @ts-nocheck.
