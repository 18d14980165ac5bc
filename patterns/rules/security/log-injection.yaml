id: log-injection
title: Untrusted text written to a log unescaped
severity: low
cwe: [117]
# Maintainers were not seen to act on it, even in entries about signing in.
flow: {kind: log, near: true, from: {remote: low}}
message: "{source} is logged by {sink}, so a line break in it forges an entry."
lesson:
  why: >-
    A value with a line break writes what looks like a second entry. That lets the
    sender hide their tracks, blame somebody else or mislead the tools that read
    the log.
  fix:
    - Log outside values quoted or as structured fields, so that line breaks are escaped.
  links:
    - https://owasp.org/www-community/attacks/Log_Injection
    - https://cwe.mitre.org/data/definitions/117.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import logging
      app = Flask(__name__)
    bad: |
      logging.warning("login failed: " + request.args["name"])  # want low
    good: |
      logging.warning("login failed: %r", request.args["name"])
    fires:
      - |
        logging.warning("no such item: " + request.args["sku"])  # want low
    quiet:
      - |
        logging.warning("login failed: " + request.args["name"].replace("\n", " ").replace("\r", " "))
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    bad: |
      app.get("/session", (req, res) => {
        console.warn("login failed: " + req.query.name); // want low
      });
    good: |
      app.get("/session", (req, res) => {
        console.warn("login failed: " + JSON.stringify(req.query.name));
      });
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      logger.warn("login failed: #{params[:name]}") # want low
    good: |
      logger.warn("login failed: #{params[:name].inspect}")
  - language: go
    setup: |
      package shop
      import ("log"; "log/slog"; "net/http")
    bad: |
      func missing(r *http.Request) {
          log.Print("login failed: " + r.FormValue("name")) // want low
      }
    good: |
      func missing(r *http.Request) {
          slog.Warn("login failed", "name", r.FormValue("name"))
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
      ILogger logger;
    closing: "}"
    bad: |
      [HttpGet("session")]
      public void Missing(string name) {
          logger.LogWarning("login failed: " + name); // want low
      }
    good: |
      [HttpGet("session")]
      public void Missing(string name) {
          logger.LogWarning("login failed: {Name}", name.ReplaceLineEndings(" "));
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import org.slf4j.Logger;
      @RestController class Shop {
      Logger log;
    closing: "}"
    bad: |
      @GetMapping("/session")
      void missing(@RequestParam String name) {
          log.warn("login failed: " + name); // want low
      }
    good: |
      @GetMapping("/session")
      void missing(@RequestParam String name) {
          log.warn("login failed: {}", name.replaceAll("[\r\n]", " "));
      }
  - language: php
    setup: |
      <?php
    bad: |
      error_log('Failed login for ' . $_POST['user']); // want low
    good: |
      error_log('Failed login for ' . json_encode($_POST['user']));
