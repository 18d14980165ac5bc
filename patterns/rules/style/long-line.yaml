id: long-line
title: Lines longer than the column limit
severity: info
once: language
languages: [python, javascript, java]
files: ["!**/migrations/**"]
thresholds: {python-columns: 80, javascript-columns: 80, java-columns: 100}
check: long-line
lesson:
  why: Long lines wrap or scroll in side-by-side reviews, where their ends go unread.
  fix:
    - Run a formatter over the file.
    - If your team has agreed on another limit, set it under thresholds in .claude/lookover.yaml.
  links: [https://google.github.io/styleguide/pyguide.html#32-line-length]
examples:
  - language: python
    bad: |
      total = subtotal + shipping_cost(order.address, order.weight) - discount(order.coupon)  # want
    good: |
      shipping = shipping_cost(order.address, order.weight)
      total = subtotal + shipping - discount(order.coupon)
    quiet:
      - "# See https://example.com/a/long/address/that/cannot/be/broken/without/harm/to/the/link"
  - language: javascript
    bad: |
      const total = subtotal + shippingCost(order.address, order.weight) - discount(order.coupon); // want
    good: |
      const shipping = shippingCost(order.address, order.weight);
      const total = subtotal + shipping - discount(order.coupon);
  - language: java
    setup: "class Cart {"
    closing: "}"
    bad: |
      long total = subtotal + shippingCost(order.address(), order.weight()) - discount(order.coupon(), today); // want
    good: |
      long shipping = shippingCost(order.address(), order.weight());
      long total = subtotal + shipping - discount(order.coupon(), today);
  - language: python
    files: {pyproject.toml: "[tool.black]\nline-length = 100\n"}
    quiet: ["total = <<fill (?:price \\+ ){11}>>tax"]
  - language: python
    files: {pyproject.toml: "[project]\nname = 'shop'\n"}
    fires: ["total = <<fill (?:price \\+ ){11}>>tax  # want"]
