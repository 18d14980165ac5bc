id: polynomial-regex
title: Slow regex tried on untrusted text
severity: medium
cwe: [1333, 400]
flow: {kind: regex-subject, from: {remote: medium, public-parameter: medium}}
check: polynomial-regex
once: file
message: "{source} is matched by {sink} with a regex whose time grows with the square of the text's length, or faster."
lesson:
  why: >-
    When two repeats can take the same characters, or a search must start a long run
    again from each of its characters, a failing match tries every split. A hundred
    kilobytes of spaces then keep a worker busy for seconds.
  fix:
    - Refuse text above a fixed length before matching it.
    - Or give each repeat characters of its own, anchor the regex, and bound repeats as in {1,64}.
    - To trim or to split at a separator, use the string functions.
  links:
    - https://owasp.org/www-community/attacks/Regular_expression_Denial_of_Service_-_ReDoS
    - https://cwe.mitre.org/data/definitions/1333.html
examples:
  - language: python
    setup: |
      import re
      from flask import request
    bad: |
      amount = re.fullmatch(r"\d+\.?\d*", request.form["amount"])  # want
    good: |
      amount = re.fullmatch(r"\d+(\.\d*)?", request.form["amount"])
    fires:
      - |
        PAIR = re.compile(r"(.+)\s*=(\w+)$")
        PAIR.match(request.form["pair"])  # want
    quiet:
      - |
        re.match(r"\s+$", request.form["amount"])
      - |
        def parse(amount):
            return re.fullmatch(r"\d+\.?\d*", amount)
  - language: javascript
    setup: |
      const app = require("express")();
    bad: |
      app.post("/pay", (req, res) => res.json(/^\d+\.?\d*$/.test(req.body.amount))); // want
    good: |
      app.post("/pay", (req, res) => res.json(/^\d+(\.\d*)?$/.test(req.body.amount)));
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public bool IsAmount(string amount) => Regex.IsMatch(amount, @"^\d+\.?\d*$"); // want
    good: |
      public bool IsAmount(string amount) => Regex.IsMatch(amount, @"^\d+(\.\d*)?$");
  - language: java
    setup: |
      import jakarta.servlet.http.*;
      class Shop {
      void run(HttpServletRequest request) {
    closing: "}}"
    bad: |
      boolean valid = request.getParameter("amount").matches("\\d+\\.?\\d*"); // want
    good: |
      boolean valid = request.getParameter("amount").matches("\\d+(\\.\\d*)?");
  - language: php
    setup: |
      <?php
    bad: |
      $name = preg_replace('/\s+$/', '', $_POST['name']); // want low
    good: |
      $name = rtrim($_POST['name']);
