id: our-field-injection
title: A field that is injected, or holds money as a float
severity: low
pattern:
  - {language: java, code: "@Autowired $TYPE $NAME;"}
  - {language: python, code: $NAME = models.FloatField(...), where: [{arg: $NAME, called: price}]}
examples:
  - language: java
    setup: "import org.springframework.beans.factory.annotation.Autowired;\nclass Shop {"
    closing: "}"
    bad: "@Autowired private Orders orders; // want"
    good: "private final Orders orders;\n@Autowired Shop(Orders orders) { this.orders = orders; }"
    fires: ["@Autowired(required = false) Orders orders = null; // want"]
    quiet: ["@Deprecated Orders orders;"]
  - language: python
    setup: "from django.db import models\nclass Line(models.Model):"
    bad: "    unit_price = models.FloatField(null=True)  # want"
    good: "    unit_price = models.DecimalField()\n    weight = models.FloatField()"
