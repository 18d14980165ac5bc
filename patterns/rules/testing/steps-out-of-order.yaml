id: steps-out-of-order
title: Scenario steps are out of order
severity: low
once: language
languages: [gherkin]
check: steps-out-of-order
lesson:
  why: A scenario that goes back to acting after it has checked covers two behaviours, and its failure does not say which broke.
  fix:
    - Put every Given first, then the When, then every Then.
    - Make a second When and Then a scenario of their own.
  links: [https://cucumber.io/docs/gherkin/reference/#steps]
examples:
  - language: gherkin
    setup: "Feature: Cart"
    bad: |
      Scenario: Removing the last item
        When I remove the item
        Given a cart with one item  # want
        Then the cart is empty
    good: |
      Scenario: Removing the last item
        Given a cart with one item
        When I remove the item
        Then the cart is empty
        But my coupon is kept
    fires:
      - "Scenario: Pay\n  Then I have paid\n  When I pay # want\n"
    quiet:
      - "Scenario: Refund\n  When I pay\n  Then I have paid\n  When I return it\n  Then I am repaid\n"
