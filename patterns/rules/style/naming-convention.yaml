id: naming-convention
title: Name does not follow the language's convention
severity: low
once: language
languages: [analysed]
check: naming-convention
lesson:
  why: The shape of a name tells a reader whether it is a type, a function or a constant before they look it up.
  fix:
    - Rename it in the style that the finding names, with your editor's rename command.
    - If an outside interface dictates the name, suppress the finding and say so.
  links: [https://google.github.io/styleguide/]
examples:
  - language: python
    bad: |
      class order_line:  # want
          def totalPrice(self):  # want
              return 0
    good: |
      class OrderLine:
          def total_price(self):
              return 0
    fires:
      - |
        maxItems = 3  # want
        def LoadOrder(): pass  # want
    quiet:
      - |
        MAX_ITEMS = 3
        Json = dict[str, str]
        class _Handler(BaseHTTPRequestHandler):
            def do_GET(self): pass
        class Cart:
            def __len__(self): return 0
  - language: javascript
    bad: |
      class orderLine {} // want
      function total_price(line) {} // want
    good: |
      class OrderLine {}
      function totalPrice(line) {}
    quiet:
      - |
        const MAX_ITEMS = 3;
        const child_process = require("child_process");
        const { user_id } = claims;
        const body = { order_id: 1, on_done() {} };
        function OrderList() {}
  - language: ruby
    bad: |
      def totalPrice(lines) = lines.sum # want
    good: |
      def total_price(lines) = lines.sum
  - language: go
    setup: package shop
    bad: |
      const MAX_ITEMS = 3 // want

      func FindById(id int) {} // want
    good: |
      const MaxItems = 3

      func FindByID(id int) {}
    quiet:
      - |
        var _ = 1
        var urlPrefix, IdentityID = "", ""
        type HTTPServer struct{ userIDs []int }
  - language: csharp
    bad: |
      class order_line { // want
        int totalPrice() => 0; // want
      }
    good: |
      class OrderLine {
        int TotalPrice() => 0;
      }
  - language: java
    bad: |
      class order_line { // want
        static final int maxItems = 3; // want
        int TotalPrice() { return 0; } // want
      }
    good: |
      class OrderLine {
        static final int MAX_ITEMS = 3;
        int totalPrice() { return 0; }
      }
    quiet:
      - |
        class Cart {
          private static final long serialVersionUID = 1L;
          private static final Logger logger = Logger.getLogger("cart");
          Cart() {}
          enum State { OPEN, PAID_IN_FULL }
        }
  - {language: java, quiet: ["class V2_1__AddTotals extends BaseJavaMigration {}"]}
  - language: php
    setup: |
      <?php
    bad: |
      class order_line {} // want
    good: |
      class OrderLine {}
