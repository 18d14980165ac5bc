id: our-price-from-request
title: A price comes from the request
severity: low
pattern: [{language: python, code: "$ORDER.price = $VALUE", where: [{arg: $VALUE, from: remote}]}]
examples:
  - language: python
    setup: "from flask import request\ndef order(o):\n    sent = request.form['price']"
    bad: "    o.price = float(sent) * 2  # want"
    good: "    o.price = catalogue.price"
