id: untested-source
title: Source file has no test
severity: low
once: folder
confidence: medium
languages: [analysed]
check: untested-source
lesson:
  why: Code without a test can break unnoticed, and nobody dares to change it.
  fix:
    - Add a test file with the name that the finding gives, where the project keeps its tests.
    - Start with one test of the commonest case, and see it fail before it passes.
  links: [https://martinfowler.com/bliki/TestDrivenDevelopment.html]
examples:
  - language: python
    path: shop/cart.py
    bad: |
      def total(prices):  # want
          return sum(prices)
    good: |
      # In tests/test_cart.py:
      assert total([2, 3]) == 5
    quiet:
      - "LIMIT = 3\nclass Line:\n    price: int\n"
  - language: python
    path: shop/cart.py
    files: {tests/unit/test_checkout.py: "from shop.cart import total\n"}
    quiet:
      - "def total(prices): return sum(prices)"
  - language: python
    path: shop/cart.py
    files: {shop/tests/tests_all.py: "from shop import bills, cart, tax\n"}
    quiet:
      - "def total(prices): return sum(prices)"
  - language: java
    path: src/main/java/shop/Line.java
    quiet:
      - "class Line { List<Tag> getTags() { return List.copyOf(tags); } boolean equals(Object o) { return o == this ? true : false; } }"
  - language: javascript
    path: src/cart.js
    files: {src/cartography.test.js: ""}
    fires:
      - "export const total = (a, b) => a + b; // want"
  - language: javascript
    path: src/cart.js
    files: {src/__tests__/cart.js: ""}
    quiet:
      - "export const total = (a, b) => a + b;"
  - language: ruby
    path: lib/cart.rb
    bad: |
      def total(prices) # want
        prices.sum
      end
    good: |
      # In test/cart_test.rb:
      assert_equal 5, total([2, 3])
  - language: go
    path: cart/cart.go
    files: {cart/tax_test.go: "package cart\n"}
    setup: package cart
    fires:
      - "func Total(a, b int) int { return a + b } // want"
    quiet:
      - "func round(a int) int { return a / 2 }"
  - language: java
    path: src/main/java/shop/Cart.java
    fires:
      - "class Cart { int total(int a, int b) { return a + b; } } // want"
  - language: java
    path: src/main/java/shop/Cart.java
    files: {src/test/java/shop/CartTest.java: ""}
    quiet:
      - "class Cart { int total(int a, int b) { return a + b; } }"
  - language: javascript
    path: src/orders.jsx
    setup: import { db } from "./db";
    fires:
      - "export const first = () => db.first();\nexport function grade(o) { // want\n<<fill (?:if \\(o\\.n > 1\\) db\\.log\\(o\\);\\n){6}>> }"
    quiet:
      - "export const find = (id) => (id ? db.find(id) : null);"
      - "export function Page(o) { <<fill (?:if \\(o\\.n > 1\\) db\\.log\\(o\\);\\n){6}>> return <p>{o.n}</p> }"
      - "export function grade(o) { <<fill (?:if \\(o\\.n > 1\\) db\\.log\\(o\\);\\n){5}>> }"
  - language: python
    path: shop/orders.py
    files: {tests/test_api.py: "def test_list(client): assert client.get('/orders')\n"}
    quiet:
      - "from . import db\ndef grade(o):\n<<fill (?:    if o\\.n: db\\.log\\(o\\)\\n){6}>>"
      - "# This file is auto-generated from the schema.\ndef total(prices): return sum(prices)"
  - {language: python, path: db/migrations/0002_totals.py, quiet: ["def total(prices): return sum(prices)"]}
  - {language: typescript, path: src/client.gen.ts, quiet: ["export const total = (a, b) => a + b;"]}
  - {language: javascript, path: apps/web/tax.js, fires: ["export const tax = (a) => a / 5; // want"], quiet: ["export const same = (a) => a;"]}
  - language: javascript
    path: src/cart.jsx
    quiet:
      - "export class Cart { total(a, b) { return a + b } render() { return <p /> } }"
      - "export const show = (a, b) => document.write(a + b);"
      - "export const Cart = Node.create({ total(a, b) { return a + b } });"
  - language: typescript
    path: src/cart.ts
    quiet:
      - "@Component({}) export class Cart { total(a, b) { return a + b } }"
      - "export function useTotal(a, b) { return useState(a + b); }"
      - "export default { methods: { total(a, b) { return a + b } } };"
      - "import { db } from './db';\n<<fill (?:export function f[a-z]{8}\\(o\\) { if \\(o\\.n\\) db\\.log\\(o\\); }\\n){8}>>"
  - language: go
    path: cart/tax.go
    files: {cart/cart.go: "package cart\nfunc Total(a int) int { return a + Tax(a) }\n", cart/cart_test.go: "package cart\n"}
    setup: package cart
    fires:
      - "func Duty(a int) int { return a / 5 } // want"
    quiet:
      - "func Tax(a int) int { return a / 5 }"
  - language: javascript
    path: source/core/delay.js
    files: {source/index.js: "", test/retry.js: "import got from '../source/index.js';"}
    quiet:
      - "export const delay = (tries) => tries * 100;"
  - {language: javascript, path: web/public/js/qr.js, quiet: ["function size(a) { return a * 4 + 17; }"]}
  - {language: typescript, path: src/lines.ts, quiet: ["export function mark(cell: HTMLElement) { cell.classList.add('on'); }"]}
  - {language: javascript, path: src/gist.js, quiet: ["export const create = (text) => fetch('/gists', { body: text ? text : null });"]}
  - language: javascript
    path: toc/render.js
    files: {toc/plugin.js: "import { render } from './render';", toc/index.test.js: ""}
    quiet: ["export const render = (a, b) => a + b;"]
  - language: javascript
    path: src/orders.js
    setup: import axios from "axios";
    fires: ["export function grade(o) { // want\n<<fill (?:if \\(o\\.n > 1\\) axios\\.get\\(o\\);\\n){8}>> }"]
    quiet: ["export function grade(o) { <<fill (?:if \\(o\\.n > 1\\) axios\\.get\\(o\\);\\n){6}>> }"]
  - language: javascript
    path: src/orders.repository.js
    setup: import { db } from "./db";
    quiet: ["export function find(o) { <<fill (?:if \\(o\\.n > 1\\) db\\.where\\(o\\);\\n){8}>> }"]
  - language: python
    path: shop/text.py
    fires: ["def slug(title): return title.lower().replace(' ', '-')  # want"]
    quiet: ["import warnings\ndef retire(name): warnings.warn(name)"]
  - language: php
    path: src/Cart.php
    setup: |
      <?php
    bad: |
      class Cart {
          public function total($prices) { return array_sum($prices); } // want
      }
    good: |
      // In tests/CartTest.php:
      $this->assertSame(5, (new Cart())->total([2, 3]));
