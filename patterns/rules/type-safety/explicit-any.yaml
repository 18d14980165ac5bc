id: explicit-any
title: The type any
severity: low
once: file
message: The type any switches checking off for this value and all that is read from it.
languages: [typescript]
check: explicit-any
lesson:
  why: An any accepts every use and spreads to whatever touches it, so mistakes surface at run time and far away.
  fix:
    - Write the real type, or a type parameter.
    - If the type is not known, use unknown and narrow it before use.
  links: [https://www.typescriptlang.org/docs/handbook/2/everyday-types.html#any]
examples:
  - language: typescript
    bad: |
      function total(order: any) { // want
        return order.price * order.quantity;
      }
    good: |
      function total(order: { price: number; quantity: number }) {
        return order.price * order.quantity;
      }
    fires:
      - |
        let rows: Record<string, any[]> = {}; // want
    quiet:
      - 'const any = Promise.any([]); const label = "type: any"; // as: any'
  - language: typescript
    fires:
      - "// eslint-disable-next-line @typescript-eslint/no-explicit-any\nlet a: any;\nlet b: any; // want"
      - "// eslint-disable-next-line no-console\nlet b: any; // want"
      - "type Id<T> = T extends string ? any : never; // want"
    quiet:
      - "function once<F extends (...args: any[]) => any>(f: F) { return f; }"
      - "type Keys<T> = keyof { [K in keyof T]: any };"
      - "type IsList<T> = T extends any[] ? true : false;"
      - "let a: any; // eslint-disable-line @typescript-eslint/no-explicit-any"
      - "/* eslint-disable @typescript-eslint/no-explicit-any */\nlet a: any;\nlet b: any;"
  - {language: typescript, path: cart.test.ts, quiet: ["let double: any;"]}
  - {language: typescript, path: vendor.d.ts, quiet: ["declare const widget: any;"]}
