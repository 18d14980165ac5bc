id: assertion-to-any
title: Assertion to any
severity: medium
once: file
message: Asserting to any hides a type error without mending it.
languages: [typescript]
check: assertion-to-any
lesson:
  why: The compiler objected for a reason. The assertion silences that objection and every later one about the value.
  fix:
    - Remove the assertion and read the error.
    - Correct the declared type, or narrow the value with a test.
  links: [https://www.typescriptlang.org/docs/handbook/2/narrowing.html]
examples:
  - language: typescript
    bad: |
      const text = (error as any).message; // want
    good: |
      const text = error instanceof Error ? error.message : String(error);
    fires:
      - |
        const order = <any>row; // want
    quiet:
      - const sizes = ["s", "m"] as const;
