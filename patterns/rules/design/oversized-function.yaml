id: oversized-function
title: Oversized function
severity: low
once: folder
languages: [analysed, "!erb"]
files: ["!**/migrations/**"]
thresholds: {function-lines: 60}
check: oversized-function
lesson:
  why: A function that does not fit on a screen is usually doing several jobs, none of which can be tested or reused alone.
  fix:
    - Find the stretches that you would head with a comment.
    - Move each into a function with that name.
  links: [https://refactoring.com/catalog/extractFunction.html]
examples:
  - language: python
    bad: |
      def check_out(order):  # want
          # validate, price, charge and notify, all in one body
          <<fill (?:order\.step\(\)\n    ){80}>>
    good: |
      def check_out(order):
          validate(order)
          charge(order, price(order))
          notify(order)
    quiet:
      - |
        def check_out(order):
            """<<fill (?:A long description\.\n    ){80}>>"""
            charge(order)
  - language: javascript
    bad: |
      function checkOut(order) { // want
        <<fill (?:order\.step\(\);\n){80}>>
      }
    good: |
      function checkOut(order) {
        validate(order);
        charge(order, price(order));
      }
    quiet:
      - "function Page() { return <ul>\n<<fill (?:<li>{row}</li>\\n){80}>></ul> }"
      - "function report() { return query(`\n<<fill (?:select 1\\n){80}>>`) }"
      - "function label(kind) { switch (kind) {\n<<fill (?:case 1:\\n  return name;\\n){80}>>} }"
  - language: ruby
    bad: |
      def check_out(order) # want
        # validate, price, charge and notify, all in one body
        <<fill (?:order\.step\n  ){80}>>
      end
    good: |
      def check_out(order)
        validate(order)
        charge(order, price(order))
        notify(order)
      end
  - language: go
    setup: package shop
    bad: |
      func CheckOut(order *Order) { // want
        <<fill (?:order\.Step\(\)\n){80}>>
      }
    good: |
      func CheckOut(order *Order) {
        validate(order)
        charge(order, price(order))
      }
    quiet:
      - "func Save() error {\n<<fill (?:if err := step\\(\\); err != nil {\\n  return err\\n}\\n){30}>>return nil\n}"
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      void CheckOut(Order order) { // want
        <<fill (?:order\.Step\(\);\n){80}>>
      }
    good: |
      void CheckOut(Order order) {
        Validate(order);
        Charge(order, Price(order));
      }
  - language: java
    setup: "class Shop {"
    closing: "}"
    bad: |
      void checkOut(Order order) { // want
        <<fill (?:order\.step\(\);\n){80}>>
      }
    good: |
      void checkOut(Order order) {
        validate(order);
        charge(order, price(order));
      }
  - language: go
    setup: package shop
    fires:
      - "func Price(o *Order) { // want\n<<fill (?:if o\\.N > 1 {\\n  o\\.Total -= 1\\n}\\n){39}>>}"
    quiet:
      - "func Price(o *Order) {\n<<fill (?:if o\\.N > 1 {\\n  o\\.Total -= 1\\n}\\n){36}>>}"
      - "func Routes(r *Router) {\n<<fill (?:r\\.Get\\(\"/[a-z]{6}\", show\\)\\n){80}>>}"
      - "func Patch(to, from *User) {\n<<fill (?:if from\\.Name != nil {\\n  to\\.Name = \\*from\\.Name\\n}\\n){40}>>}"
      - "//nolint:funlen\nfunc CheckOut(o *Order) {\n<<fill (?:o\\.Step\\(\\)\\n){80}>>}"
  - language: javascript
    quiet: ["(function () {\n<<fill (?:function f[a-z]{8}\\(\\) {}\\n){80}>>})();"]
  - language: python
    fires: ["def report(order):  # want\n<<fill (?:    print\\('total', order\\)\\n){80}>>"]
    quiet: ["def environ(env, order):\n<<fill (?:    put\\(env, '[A-Z]{8}', order\\)\\n){80}>>"]
  - language: php
    setup: |
      <?php
    bad: |
      function checkOut($order) { // want
          <<fill (?:\$order->step\(\);\n    ){80}>>
      }
    good: |
      function checkOut($order) {
          validate($order);
          charge($order, price($order));
      }
