id: scenario-without-outcome
title: Scenario has no outcome
severity: medium
once: file
languages: [gherkin]
check: scenario-without-outcome
lesson:
  why: A scenario without a Then describes no behaviour, and passes whatever the system does.
  fix:
    - Add a Then step that states what the user can see afterwards.
  links: [https://cucumber.io/docs/gherkin/reference/#then]
examples:
  - language: gherkin
    setup: "Feature: Cart"
    bad: |
      Scenario: Removing the last item  # want
        Given a cart with one item
        When I remove it
    good: |
      Scenario: Removing the last item
        Given a cart with one item
        When I remove it
        Then the cart is empty
    fires:
      - "Scenario: A note  # want\n  Given the note\n  \"\"\"\n  Then nothing\n  \"\"\"\n"
    quiet:
      - "Background:\n  Given a cart\n\nScenario: Listed\n  * the cart is empty\n"
  - language: gherkin
    fires:
      - "@todo\nScenario: Refund\n\nScenario: Pay # want\n  When I pay\n"
    quiet:
      - "Scenario: Start the bank\n  Given a bank\n\nScenario: Pay\n  When I pay\n  Then I have paid\n"
      - "Scenario: A bank\n  Given a bank\n\nScenario: Clean up\n  When I close the bank\n"
      - "Scenario: Pay\n  When I pay\n  then I have paid\n"
