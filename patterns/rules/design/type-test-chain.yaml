id: type-test-chain
title: Chain of type tests
severity: low
once: language
confidence: medium
languages: [analysed, "!erb"]
thresholds: {type-tests: 2}
check: type-test-chain
lesson:
  why: Each new type needs a new branch in every such chain, and the one that is forgotten fails only at run time.
  fix:
    - Give the types a method with one name.
    - Move each branch into its type's method, and call that.
  links: [https://refactoring.com/catalog/replaceConditionalWithPolymorphism.html]
examples:
  - language: python
    bad: |
      def fee(payment):
          if isinstance(payment, Card):  # want
              return 30
          elif isinstance(payment, Transfer):
              return 10
          elif isinstance(payment, Voucher):
              return 0
    good: |
      def fee(payment):
          return payment.fee()
    quiet:
      - |
        def terms(node):
            if isinstance(node, Term): return [node]
            if isinstance(node, Not): return terms(node.operand)
            if isinstance(node, And): return terms(node.left) + terms(node.right)
      - |
        from datetime import date
        from decimal import Decimal
        from uuid import UUID
        def encode(v):
            if isinstance(v, str): return v
            if isinstance(v, date): return v.isoformat()
            if isinstance(v, Decimal): return float(v)
            if isinstance(v, UUID): return v.hex
  - language: javascript
    bad: |
      function fee(payment) {
        if (payment instanceof Card) return 30; // want
        if (payment instanceof Transfer) return 10;
        if (payment instanceof Voucher) return 0;
      }
    good: |
      function fee(payment) {
        return payment.fee();
      }
    quiet:
      - |
        function status(e) {
          if (e instanceof NotFoundError) return 404;
          if (e instanceof AuthError) return 401;
          if (e instanceof InputError) return 400;
        }
  - language: ruby
    bad: |
      case shape # want
      when Circle then circle_area(shape)
      when Square then square_area(shape)
      when Triangle then triangle_area(shape)
      end
    good: |
      shape.area
  - language: go
    setup: package shop
    bad: |
      func Fee(payment Payment) int {
        switch payment.(type) { // want
        case Card:
          return 30
        case Transfer:
          return 10
        case Voucher:
          return 5
        }
        return 0
      }
    good: |
      func Fee(payment Payment) int { return payment.Fee() }
    quiet:
      - |
        func size(v any) {
          switch v.(type) {
          case int:
          case string:
          case []byte:
          case map[string]any:
          }
        }
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      int Fee(Payment payment) {
        if (payment is Card) { // want
          return 30;
        } else if (payment is Transfer) {
          return 10;
        } else if (payment is Voucher) {
          return 5;
        }
        return 0;
      }
    good: |
      int Fee(Payment payment) => payment.Fee();
  - language: java
    setup: "class Fees {"
    closing: "}"
    bad: |
      int fee(Payment payment) {
        if (payment instanceof Card) { // want
          return 30;
        } else if (payment instanceof Transfer) {
          return 10;
        } else if (payment instanceof Voucher) {
          return 5;
        }
        return 0;
      }
    good: |
      int fee(Payment payment) { return payment.fee(); }
  - language: php
    setup: |
      <?php
    bad: |
      function fee($payment) {
          if ($payment instanceof Card) return 30; // want
          elseif ($payment instanceof Transfer) return 10;
          elseif ($payment instanceof Voucher) return 0;
      }
    good: |
      function fee($payment) {
          return $payment->fee();
      }
