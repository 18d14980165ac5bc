id: regex-injection
title: Regular expression built from untrusted text
severity: medium
cwe: [1333, 400]
owasp: A05:2025
flow: {kind: regex, from: {remote: high}}
message: "{source} becomes part of the regular expression compiled by {sink}."
lesson:
  why: >-
    A backtracking engine can take hours over a short pattern such as (a+)+$, so
    one request stalls the process. Special characters also make the pattern match
    more than you meant.
  fix:
    - Escape the text before it joins the pattern, or use a plain substring search.
    - If users must write patterns, use an engine that runs in linear time, such as RE2.
  links:
    - https://owasp.org/www-community/attacks/Regular_expression_Denial_of_Service_-_ReDoS
    - https://cwe.mitre.org/data/definitions/1333.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import re
      app = Flask(__name__)
    bad: |
      wanted = re.compile(request.args["q"], re.IGNORECASE)  # want
    good: |
      wanted = re.compile(re.escape(request.args["q"]), re.IGNORECASE)
    quiet:
      - |
        digits = re.findall(r"\d+", request.args["q"])
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      names.grep(/#{params[:word]}/) # want
    good: |
      names.grep(/#{Regexp.escape(params[:word])}/)
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    bad: |
      app.get("/search", (req, res) => {
        const wanted = new RegExp(req.query.q); // want
        res.json(names.filter((name) => wanted.test(name)));
      });
    good: |
      app.get("/search", (req, res) => {
        res.json(names.filter((name) => name.includes(req.query.q)));
      });
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public bool Search(string q) => Regex.IsMatch(Catalogue(), q); // want
    good: |
      public bool Search(string q) => Regex.IsMatch(Catalogue(), Regex.Escape(q));
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.util.regex.Pattern;
      @RestController class Shop {
    closing: "}"
    bad: |
      @GetMapping("/search")
      boolean search(@RequestParam String q) {
          return Pattern.compile(q).matcher(catalogue()).find(); // want
      }
    good: |
      @GetMapping("/search")
      boolean search(@RequestParam String q) {
          return Pattern.compile(Pattern.quote(q)).matcher(catalogue()).find();
      }
  - language: php
    setup: |
      <?php
    bad: |
      preg_match('/' . $_GET['q'] . '/', $title); // want
    good: |
      preg_match('/' . preg_quote($_GET['q'], '/') . '/', $title);
