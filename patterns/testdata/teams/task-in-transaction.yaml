id: team-task-in-transaction
title: Task queued inside a transaction
severity: medium
message: "`{TASK}` may run before the transaction commits."
pattern:
  - language: python
    code: $TASK.delay(...)
    inside: ["with transaction.atomic(): ...", "@transaction.atomic\ndef $F(...): ..."]
    not: transaction.on_commit(...)
examples:
  - language: python
    setup: from django.db import transaction
    bad: |
      with transaction.atomic():
          order.save()
          send_receipt.delay(order.pk)  # want
    good: |
      with transaction.atomic():
          order.save()
          transaction.on_commit(lambda: send_receipt.delay(order.pk))
    fires:
      - |
        @transaction.atomic
        def place(order):
            send_receipt.delay(order.pk)  # want
    quiet: ["send_receipt.delay(1)"]
