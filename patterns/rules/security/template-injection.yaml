id: template-injection
title: Template built from untrusted text
severity: critical
cwe: [1336, 94]
flow: {kind: template, from: {remote: high, generated: medium, stored: medium, spliced-parameter: medium, parameter: low, local: low}}
check: permitted-feature
message: "{source} becomes part of the template compiled by {sink}."
lesson:
  why: >-
    A template is a program. Text that becomes part of its source is not escaped
    and can hold expressions of its own, which reach your configuration and, in
    most engines, run commands on the server.
  fix:
    - Keep the template constant and pass values to it as variables.
    - If users must write templates, use a sandboxed or logic-free engine.
  links:
    - https://portswigger.net/web-security/server-side-template-injection
    - https://cwe.mitre.org/data/definitions/1336.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from flask import render_template_string
      app = Flask(__name__)
    bad: |
      page = render_template_string(f"<h1>Hello {request.args['name']}</h1>")  # want
    good: |
      page = render_template_string("<h1>Hello {{ name }}</h1>", name=request.args["name"])
    fires:
      - |
        import html
        page = render_template_string("<h1>Hello " + html.escape(request.args["name"]) + "</h1>")  # want
    quiet:
      - |
        from jinja2.sandbox import SandboxedEnvironment
        subject = SandboxedEnvironment(autoescape=True).from_string(request.form["subject"])
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const ejs = require("ejs");
    bad: |
      app.get("/hello", (req, res) => {
        mail(ejs.render(`<h1>Hello ${req.query.name}</h1>`)); // want
      });
    good: |
      app.get("/hello", (req, res) => {
        mail(ejs.render("<h1>Hello <%= name %></h1>", { name: req.query.name }));
      });
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      render inline: "<p>Hello, #{params[:name]}</p>" # want
    good: |
      render inline: "<p>Hello, <%= name %></p>", locals: {name: params[:name]}
  - language: go
    setup: |
      package shop
      import ("html/template"; "net/http")
    bad: |
      func hello(w http.ResponseWriter, r *http.Request) error {
          page := template.Must(template.New("").Parse("<h1>Hello " + r.FormValue("name") + "</h1>")) // want
          return page.Execute(w, nil)
      }
    good: |
      func hello(w http.ResponseWriter, r *http.Request) error {
          page := template.Must(template.New("").Parse("<h1>Hello {{.}}</h1>"))
          return page.Execute(w, r.FormValue("name"))
      }
  - language: csharp
    setup: |
      using Scriban;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("hello")]
      public string Hello(string name) => Template.Parse("Hello " + name).Render(); // want
    good: |
      [HttpPost("hello")]
      public string Hello(string name) => Template.Parse("Hello {{ name }}").Render(new { name });
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.io.Writer;
      import org.apache.velocity.VelocityContext;
      import org.apache.velocity.app.Velocity;
      @RestController class Shop {
      Writer mail;
    closing: "}"
    bad: |
      @PostMapping("/hello")
      void hello(@RequestParam String name) {
          Velocity.evaluate(new VelocityContext(), mail, "hello", "Hello " + name); // want
      }
    good: |
      @PostMapping("/hello")
      void hello(@RequestParam String name) {
          VelocityContext values = new VelocityContext();
          values.put("name", name);
          Velocity.evaluate(values, mail, "hello", "Hello $name");
      }
  - language: php
    setup: |
      <?php
      $twig = new Twig\Environment($loader);
    bad: |
      return $twig->createTemplate('Hello ' . $_GET['name'])->render(); // want
    good: |
      return $twig->createTemplate('Hello {{ name }}')->render(['name' => $_GET['name']]);
