id: header-injection
title: Untrusted text in an HTTP header
severity: medium
cwe: [113, 93]
flow: {kind: header, from: {remote: medium}}
message: "{source} becomes part of a header set by {sink}."
lesson:
  why: >-
    Where a line break gets through, the value ends your header and starts others,
    such as Set-Cookie, or a body of its own. A sender who names the header needs
    no line break to do the same.
  fix:
    - Keep header names constant.
    - Percent-encode the value, or check it against a strict pattern.
  links:
    - https://owasp.org/www-community/attacks/HTTP_Response_Splitting
    - https://cwe.mitre.org/data/definitions/113.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from http.server import BaseHTTPRequestHandler
      from urllib.parse import quote, unquote
      app = Flask(__name__)
    bad: |
      class Files(BaseHTTPRequestHandler):
          def do_GET(self):
              self.send_header("X-File", unquote(self.path))  # want
    good: |
      class Files(BaseHTTPRequestHandler):
          def do_GET(self):
              self.send_header("X-File", quote(unquote(self.path)))
    quiet:
      - |
        from flask import make_response
        # Werkzeug refuses a value with a line break.
        make_response("").headers["X-File"] = request.args["name"]
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    bad: |
      app.get("/file", (req, res) => {
        res.setHeader(req.query.header, "1"); // want
      });
    good: |
      app.get("/file", (req, res) => {
        res.setHeader("X-File", encodeURIComponent(req.query.name));
      });
  - language: go
    setup: |
      package shop
      import ("net/http"; "net/url")
    bad: |
      func file(w http.ResponseWriter, r *http.Request) {
          w.Header().Set(r.FormValue("header"), "1") // want
      }
    good: |
      func file(w http.ResponseWriter, r *http.Request) {
          w.Header().Set("X-File", url.PathEscape(r.FormValue("name")))
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public void Tag(string header) {
          Response.Headers.Append(header, "1"); // want
      }
    good: |
      public void Tag(string name) {
          Response.Headers.Append("X-File", Uri.EscapeDataString(name));
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.net.URLEncoder;
      import java.nio.charset.StandardCharsets;
      import jakarta.servlet.http.*;
      @RestController class Shop {
    closing: "}"
    bad: |
      void file(HttpServletRequest request, HttpServletResponse response) {
          response.setHeader(request.getParameter("header"), "1"); // want
      }
    good: |
      void file(HttpServletRequest request, HttpServletResponse response) {
          response.setHeader("X-File", URLEncoder.encode(request.getParameter("name"), StandardCharsets.UTF_8));
      }
  - language: php
    setup: |
      <?php
    bad: |
      mail('desk@example.com', 'Question', $_POST['text'], 'From: ' . $_POST['from']); // want
    good: |
      $from = filter_var($_POST['from'], FILTER_VALIDATE_EMAIL);
      mail('desk@example.com', 'Question', $_POST['text'], 'From: ' . $from);
