id: non-null-assertion
title: Non-null assertion
severity: low
once: file
message: The "!" claims that the value is present, and nothing checks it.
languages: [typescript]
check: non-null-assertion
lesson:
  why: The assertion vanishes at compile time. When the value is missing after all, the failure comes later and says less.
  fix:
    - Test for the missing value and handle it, or use ?. and ??.
  links: [https://www.typescriptlang.org/docs/handbook/2/everyday-types.html#non-null-assertion-operator-postfix-]
examples:
  - language: typescript
    bad: |
      const price = prices.get(sku)!; // want
    good: |
      const price = prices.get(sku);
      if (price === undefined) throw new Error(`no price for ${sku}`);
    quiet:
      - 'class Order { id!: number } const gone = !found && a != b;'
  - language: typescript
    fires:
      - 'function show() { document.getElementById("total")!.remove(); } // want'
    quiet:
      - 'createRoot(document.getElementById("root")!);'
      - 'for (let i = 0; i < rows.length; i++) show(rows[i]!);'
      - 'function add(k) { if (!lists.has(k)) lists.set(k, []); lists.get(k)!.push(1); }'
