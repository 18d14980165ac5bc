id: team-raw-button
title: Button from outside the design system
severity: info
files: ["*.{jsx,tsx}", "!**/components/ui/**"]
pattern:
  - {language: javascript, code: "<button>...</button>"}
examples:
  - language: typescript
    path: src/Cart.tsx
    bad: |
      const Pay = () => <button className="red" onClick={pay}>Pay</button>; // want
    good: |
      const Pay = () => <Button onClick={pay}>Pay</Button>;
