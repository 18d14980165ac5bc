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
