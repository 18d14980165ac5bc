id: csp-off
title: Browser protection turned off
severity: low
confidence: medium
cwe: [693, 1021]
owasp: A02:2025
call:
  - {language: python, to: flask_talisman.Talisman, where: [{arg: content_security_policy, always: [false, "null"]}]}
  - {language: python, sets: X_FRAME_OPTIONS, where: [{is: ALLOWALL}], message: "{sink} lets any site show these pages in a frame."}
  - {language: javascript, to: [helmet, "?.register"], where: [{arg: [0.contentSecurityPolicy, 1.contentSecurityPolicy], always: false}]}
  - {language: javascript, to: helmet, where: [{arg: [0.frameguard, 0.xFrameOptions], always: false}], message: &frames "{sink} lets any site show these pages in a frame."}
  - {language: [python, javascript], sets: Content-Security-Policy, where: [{matches: &open '(default|script)-src[^;]* \*( |;|$)'}], message: &wide "{sink} sets a policy that allows scripts from anywhere."}
  - language: [python, javascript, go, java]
    to: "?.{add,set,header,set_header,add_header,send_header,setHeader,addHeader,Set,Add,Header}"
    where: [{is: Content-Security-Policy}, {arg: 1, matches: *open}]
    message: *wide
  - {language: csharp, sets: SuppressXFrameOptionsHeader, where: [{always: true}], message: *frames}
  - {language: java, to: "?.disable", where: [{arg: this, called: [headers, frame_options]}], message: *frames}
  - {language: java, to: "?.{headers,frameOptions}", where: [{called: disable}], message: *frames}
  - {language: php, to: php.header, where: [{matches: '(?i)^content-security-policy:'}, {matches: *open}], message: *wide}
  - {language: ruby, to: "?.{default_src,script_src}", where: [{arg: "0..", is: "*"}], message: *wide}
check: production-setting
message: "{sink} turns off the Content Security Policy."
lesson:
  why: >-
    A Content Security Policy keeps an injected script from running, and its frame
    rule keeps other sites from tricking users into clicks. Without it, one escaping
    mistake is a full compromise.
  fix:
    - Send a policy that starts from `default-src 'self'` and `frame-ancestors 'self'`.
    - Add the sources that pages need, trying them in report-only mode first.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Content_Security_Policy_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/693.html
examples:
  - language: python
    setup: |
      from flask_talisman import Talisman
    bad: |
      Talisman(app, content_security_policy=None)  # want
    good: |
      Talisman(app, content_security_policy={"default-src": "'self'"})
  - language: javascript
    setup: |
      const helmet = require("helmet");
    bad: |
      app.use(helmet({ contentSecurityPolicy: false })); // want
    good: |
      app.use(helmet());
  - language: ruby
    bad: |
      policy.script_src "*" # want
    good: |
      policy.script_src :self
  - language: go
    setup: |
      package shop
      func run() {
    closing: "}"
    bad: |
      w.Header().Set("Content-Security-Policy", "default-src *") // want
    good: |
      w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src *")
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      services.AddAntiforgery(options => options.SuppressXFrameOptionsHeader = true); // want
    good: |
      services.AddAntiforgery();
  - language: java
    setup: |
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      http.headers(headers -> headers.disable()); // want
    good: |
      http.headers(headers -> headers.contentSecurityPolicy(csp -> csp.policyDirectives("default-src 'self'")));
  - language: php
    setup: |
      <?php
    bad: |
      header("Content-Security-Policy: script-src *"); // want
    good: |
      header("Content-Security-Policy: script-src 'self'");
