id: ts-ignore
title: Type error silenced with @ts-ignore
severity: medium
once: language
message: This comment hides every type error on the next line, now and later.
languages: [typescript]
text:
  keywords: ["@ts-ignore"]
  regex: '(?://|/\*)[/*\s]*(?P<at>@ts-ignore)\b'
  in: comments
check: ts-ignore
lesson:
  why: The comment outlives the error that it was written for, and goes on hiding new ones.
  fix:
    - Mend the error.
    - If you cannot, use @ts-expect-error with a reason; the compiler says when that is no longer needed.
  links: [https://www.typescriptlang.org/docs/handbook/release-notes/typescript-3-9.html#-ts-expect-error-comments]
examples:
  - language: typescript
    bad: |
      /* @ts-ignore */ // want
      chart.resize(width);
    good: |
      // @ts-expect-error: the library's types lack resize
      chart.resize(width);
    quiet:
      - 'const hint = "// @ts-ignore"; // we never use @ts-ignore'
      - "// eslint-disable-next-line @typescript-eslint/ban-ts-comment\n// @ts-ignore\nchart.resize(width);"
