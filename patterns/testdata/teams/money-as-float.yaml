id: team-money-as-float
title: Money kept as a float
severity: medium
message: "`{FIELD}` holds money, so use a DecimalField."
pattern:
  - language: python
    code: $FIELD = models.FloatField(...)
    where: [{arg: $FIELD, called: [price, amount, total, cost]}]
examples:
  - language: python
    setup: from django.db import models
    bad: |
      class Order(models.Model):
          unit_price = models.FloatField(default=0)  # want
    good: |
      class Order(models.Model):
          unit_price = models.DecimalField(max_digits=9, decimal_places=2)
          weight = models.FloatField()
