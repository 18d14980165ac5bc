id: error-detail-exposed
title: Exception detail sent to the client
severity: low
confidence: medium
cwe: [209, 200]
call:
  - {language: java, to: "?.printStackTrace", where: [{tagged: answers}], confidence: high, message: "{sink} writes a stack trace to the client."}
pattern:
  - language: go
    code: err.Error()
    inside: ["http.Error($_, $_, 500)", "http.Error($_, $_, http.StatusInternalServerError)"]
    confidence: low
    message: The text of an internal error is sent to the client by http.Error.
flow: {kind: response, from: {exception: medium, stack-trace: high}}
check: error-detail-exposed
once: file
message: "{source} is sent to the client in {sink}, and may show queries, paths or data."
lesson:
  why: >-
    An unexpected exception's text and stack trace hold SQL, file paths, library
    versions and sometimes data. They tell an attacker how the system is built and
    whether an injection is working.
  fix:
    - Log the exception on the server.
    - Answer with a fixed message, and an id that finds the log entry.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Error_Handling_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/209.html
examples:
  - language: python
    setup: |
      import logging, traceback
      from flask import Flask
      import sqlite3
      app, db = Flask(__name__), sqlite3.connect("shop.db")
    bad: |
      @app.get("/report")
      def report():
          try:
              return db.execute("SELECT * FROM report").fetchall()
          except Exception as error:
              return {"error": str(error)}, 500  # want
    good: |
      @app.get("/report")
      def report():
          try:
              return db.execute("SELECT * FROM report").fetchall()
          except Exception:
              logging.exception("the report failed")
              return {"error": "The report failed."}, 500
    fires:
      - |
        @app.errorhandler(500)
        def failed(_):
            return traceback.format_exc(), 500  # want high
    quiet:
      - |
        @app.errorhandler(404)
        def not_found(error):
            return str(error), 404
  - language: javascript
    bad: |
      app.get("/report", async (req, res) => {
        try {
          res.json(await buildReport());
        } catch (error) {
          res.status(500).send(error.stack); // want
        }
      });
    good: |
      app.get("/report", async (req, res) => {
        try {
          res.json(await buildReport());
        } catch (error) {
          console.error(error);
          res.sendStatus(500);
        }
      });
    fires:
      - |
        app.use((err, req, res, next) => res.status(500).send(err.stack)); // want high
      - |
        app.post("/order", (req, res) => {
          try { place(req.body); } catch (e) { res.status(400).json({ error: e.message }); } // want low
        });
      - |
        const refuse = (res, text, status) => res.status(status).send(text);
        app.post("/order", (req, res) => {
          try {
            place(req.body);
          } catch (e) {
            refuse(res, e.message, 400); // want low
          }
        });
      - |
        app.use((err, req, res, next) => res.send({ ...(env === "development" && { stack: err.stack }) })); // want low
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      begin
        import
      rescue => error
        render json: {trace: error.backtrace} # want
      end
    good: |
      begin
        import
      rescue => error
        logger.error(error.full_message)
        render json: {error: "The import failed."}
      end
  - language: go
    setup: |
      package shop
      import ("log"; "net/http"; "runtime/debug")
    bad: |
      func failed(w http.ResponseWriter) {
          http.Error(w, string(debug.Stack()), 500) // want
      }
    good: |
      func failed(w http.ResponseWriter) {
          log.Print(string(debug.Stack()))
          http.Error(w, "The report failed.", 500)
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public IActionResult Purge() {
          try { db.Database.ExecuteSqlRaw("DELETE FROM report"); return Ok(); }
          catch (Exception e) { return StatusCode(500, e.ToString()); } // want
      }
    good: |
      public IActionResult Purge() {
          try { db.Database.ExecuteSqlRaw("DELETE FROM report"); return Ok(); }
          catch (Exception e) { logger.LogError(e, "the purge failed"); return StatusCode(500); }
      }
  - language: java
    setup: |
      import jakarta.servlet.http.*;
      class Shop {
      HttpServletResponse response;
      java.sql.Statement db;
      void run() throws Exception {
    closing: "}}"
    bad: |
      try {
          db.executeUpdate("DELETE FROM report");
      } catch (Exception e) {
          response.sendError(500, e.getMessage()); // want
      }
    good: |
      try {
          db.executeUpdate("DELETE FROM report");
      } catch (Exception e) {
          log.error("the report failed", e);
          response.sendError(500);
      }
  - language: php
    setup: |
      <?php
    bad: |
      try {
          save();
      } catch (PDOException $e) {
          echo $e->getTraceAsString(); // want
      }
    good: |
      try {
          save();
      } catch (PDOException $e) {
          error_log($e->getTraceAsString());
          echo 'The order could not be saved.';
      }
