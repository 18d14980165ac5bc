id: code-injection
title: Untrusted text run as code
severity: critical
cwe: [94, 95]
flow: {kind: code, from: {remote: high, generated: medium, stored: medium, spliced-parameter: medium, parameter: low, local: low}}
check: permitted-feature
message: "{source} decides what code {sink} runs."
lesson:
  why: >-
    Evaluated text can do whatever your program can: read its secrets, call its
    database and start processes. Removing names or blocking words does not make
    an evaluator safe, as there are many ways to spell the same call.
  fix:
    - To read data, use a parser for that data, such as one for JSON or numbers.
    - To choose behaviour, look the name up in a fixed table of functions.
    - If running submitted code is the product, run it in an isolated process with no secrets or network.
  links:
    - https://owasp.org/www-community/attacks/Code_Injection
    - https://cwe.mitre.org/data/definitions/94.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import ast, json
      app = Flask(__name__)
    bad: |
      sizes = eval(request.form["sizes"])  # want
    good: |
      sizes = json.loads(request.form["sizes"])
    fires:
      - |
        def define(name):
            exec(f"def {name}(): pass")  # want
    quiet:
      - |
        sizes = ast.literal_eval(request.form["sizes"])
      - |
        rows = doc_retrieval(request.args["q"])
        model.eval()
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      report = params[:kind].constantize.new # want
    good: |
      report = {"sales" => SalesReport, "stock" => StockReport}.fetch(params[:kind]).new
    fires:
      - |
        eval(params[:formula]) # want
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    bad: |
      app.post("/sizes", (req, res) => {
        res.json(eval(req.body.sizes)); // want
      });
    good: |
      app.post("/sizes", (req, res) => {
        res.json(JSON.parse(req.body.sizes));
      });
    quiet:
      - |
        app.post("/wait", (req, res) => setTimeout(() => res.json(req.body.note), 100));
  - language: csharp
    setup: |
      using Microsoft.CodeAnalysis.CSharp.Scripting;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("price")]
      public async Task SetPrice(string price) {
          Store(await CSharpScript.EvaluateAsync(price)); // want
      }
    good: |
      [HttpPost("price")]
      public void SetPrice(string price) {
          Store(decimal.Parse(price));
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import javax.script.*;
      @RestController class Shop {
    closing: "}"
    bad: |
      @PostMapping("/price")
      void setPrice(@RequestParam String price) throws ScriptException {
          ScriptEngine engine = new ScriptEngineManager().getEngineByName("js");
          store(engine.eval(price)); // want
      }
    good: |
      @PostMapping("/price")
      void setPrice(@RequestParam String price) {
          store(Double.parseDouble(price));
      }
    quiet:
      - |
        Object two() throws ScriptException { return new ScriptEngineManager().getEngineByName("js").eval("1 + 1"); }
  - language: php
    setup: |
      <?php
    bad: |
      eval('$total = ' . $_POST['formula'] . ';'); // want
    good: |
      $total = (float) $_POST['price'] * (int) $_POST['count'];
