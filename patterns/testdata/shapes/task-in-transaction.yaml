id: our-task-in-transaction
title: A task is sent before its transaction commits
severity: medium
pattern:
  - {language: python, code: $TASK.delay(...), inside: "with transaction.atomic(...): ...", not: transaction.on_commit(...)}
examples:
  - language: python
    setup: from django.db import transaction
    bad: |
      with transaction.atomic():
          receipt.delay(order.id)  # want
      audit.delay(order.id)
    good: |
      with transaction.atomic():
          transaction.on_commit(lambda: receipt.delay(order.id))
    fires:
      - |
        def pay(order):
            with lock, transaction.atomic(using="shop") as unit:
                with open(order.path):
                    if order.paid:
                        receipt.delay(order.id)  # want
                audit.delay(order.id)  # want
            audit.delay(order.id)
    quiet:
      - "transaction.atomic()\nreceipt.delay(1)"
      - "with lock:\n    receipt.delay(1)"
