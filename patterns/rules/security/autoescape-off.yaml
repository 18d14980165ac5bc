id: autoescape-off
title: Template escaping turned off
severity: medium
confidence: medium
cwe: [79, 116]
call:
  - language: python
    to: [jinja2.Environment, jinja2.Template, aiohttp_jinja2.setup, "{fastapi,starlette}.templating.Jinja2Templates", "django.template.{Context,Engine}", "tornado.{web.Application,template.Loader}"]
    where: [{arg: autoescape, always: [false, "null"]}]
  - {language: python, sets: autoescape, where: [{always: [false, "null"]}]}
  - {id: default, language: python, to: jinja2.Environment, where: [{arg: autoescape, absent: true}], message: "{sink} does not escape values unless autoescape is set."}
  - {language: javascript, sets: autoescape, where: [{always: false}]}
  - {language: javascript, to: handlebars.compile, where: [{arg: 1.noEscape, is: true}]}
  - {language: javascript, to: "?.enabled", where: [{is: false}, {arg: this, called: sce_provider}]}
  - {language: java, to: "?.{autoEscaping,setDefaultHtmlEscape}", where: [{is: false}]}
  - {language: java, to: "?.setAutoEscapingPolicy", where: [{names: "{freemarker.template.Configuration,?}.DISABLE_AUTO_ESCAPING_POLICY"}]}
  - {language: php, to: Twig.Environment, where: [{arg: 1.autoescape, always: false}]}
  - {language: ruby, to: set, where: [{is: erb}, {arg: escape_html, is: false}]}
check: autoescape-off
message: "{sink} turns off escaping, so every value in a template is written as HTML."
lesson:
  why: >-
    With escaping off, each value in each template is a possible XSS flaw, and one
    forgotten filter lets a visitor run script as another.
  fix:
    - Turn automatic escaping on for HTML templates.
    - Mark only the few values that are trusted HTML.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cross_Site_Scripting_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/79.html
examples:
  - language: python
    setup: |
      from jinja2 import Environment, FileSystemLoader
    bad: |
      pages = Environment(loader=FileSystemLoader("html"), autoescape=False)  # want
    good: |
      pages = Environment(loader=FileSystemLoader("html"), autoescape=True)
    fires:
      - |
        makefiles = Environment(loader=FileSystemLoader("build"))  # want low
  - language: ruby
    bad: |
      set :erb, escape_html: false # want
    good: |
      set :erb, escape_html: true
  - language: javascript
    setup: |
      const nunjucks = require("nunjucks");
    bad: |
      nunjucks.configure("views", { autoescape: false }); // want
    good: |
      nunjucks.configure("views", { autoescape: true });
  - language: java
    setup: |
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      PebbleEngine engine = new PebbleEngine.Builder().autoEscaping(false).build(); // want
    good: |
      PebbleEngine engine = new PebbleEngine.Builder().build();
  - language: php
    setup: |
      <?php
    bad: |
      $twig = new Twig\Environment($loader, ['autoescape' => false]); // want
    good: |
      $twig = new Twig\Environment($loader);
