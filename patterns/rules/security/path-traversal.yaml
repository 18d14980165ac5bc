id: path-traversal
title: File path built from untrusted text
severity: high
cwe: [22, 73]
flow: {kind: path, from: {remote: high, generated: medium, parameter: low, local: low}}
check: permitted-path
once: source
message: "{source} chooses the path used by {sink}."
lesson:
  why: >-
    A name such as ../../etc/passwd leaves the folder that you meant, and in many
    libraries joining an absolute path discards the folder altogether. The sender
    can then read, overwrite or delete any file that the process can.
  fix:
    - Use an API that confines the path to a folder, or keep only the last part of the name and refuse "..".
    - Otherwise resolve the joined path first, then check that it still lies inside the folder.
    - For uploads, store the file under a name that you generate.
  links:
    - https://owasp.org/www-community/attacks/Path_Traversal
    - https://cwe.mitre.org/data/definitions/22.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import os
      from flask import abort, send_file, send_from_directory
      app = Flask(__name__)
    bad: |
      @app.get("/invoice")
      def invoice():
          return send_file(os.path.join("invoices", request.args["name"]))  # want
    good: |
      @app.get("/invoice")
      def invoice():
          return send_from_directory("invoices", request.args["name"])
    fires:
      - |
        open(os.path.normpath("invoices/" + request.args["name"]))  # want
    quiet:
      - |
        open(os.path.join("invoices", os.path.basename(request.args["name"])))
      - |
        path = os.path.realpath(os.path.join("/srv/invoices", request.args["name"]))
        if not path.startswith("/srv/invoices/"):
            abort(404)
        open(path)
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const fs = require("node:fs");
      const path = require("node:path");
    bad: |
      app.get("/invoice", (req, res) => {
        res.sendFile(path.join("/srv/invoices", req.query.name)); // want
      });
    good: |
      app.get("/invoice", (req, res) => {
        res.sendFile(req.query.name, { root: "/srv/invoices" });
      });
    quiet:
      - |
        app.get("/invoice", (req, res) => fs.statSync(path.join("/srv/invoices", path.basename(req.query.name))));
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      send_file Rails.root.join("manuals", params[:name]) # want
    good: |
      send_file Rails.root.join("manuals", File.basename(params[:name]))
  - language: go
    setup: |
      package shop
      import ("net/http"; "os"; "path/filepath")
    bad: |
      func invoice(r *http.Request) (*os.File, error) {
          return os.Open(filepath.Join("invoices", r.FormValue("name"))) // want
      }
    good: |
      func invoice(r *http.Request) (*os.File, error) {
          return os.OpenInRoot("invoices", r.FormValue("name"))
      }
    fires:
      - |
        func invoice(r *http.Request) (*os.File, error) {
            return os.Open(filepath.Clean(r.FormValue("name"))) // want
        }
    quiet:
      - |
        func invoice(r *http.Request) (*os.File, error) {
            return os.Open(filepath.Join("invoices", filepath.Base(r.FormValue("name"))))
        }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpDelete("invoice")]
      public void Remove(string name) {
          System.IO.File.Delete(Path.Combine("/srv/invoices", name)); // want
      }
    good: |
      [HttpDelete("invoice")]
      public void Remove(string name) {
          var file = Path.GetFullPath(Path.Combine("/srv/invoices", name));
          if (!file.StartsWith("/srv/invoices/")) throw new IOException("not an invoice");
          System.IO.File.Delete(file);
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.io.IOException;
      import java.nio.file.*;
      @RestController class Shop {
    closing: "}"
    bad: |
      @DeleteMapping("/invoice")
      void remove(@RequestParam String name) throws IOException {
          Files.delete(Path.of("/srv/invoices").resolve(name)); // want
      }
    good: |
      @DeleteMapping("/invoice")
      void remove(@RequestParam String name) throws IOException {
          Path folder = Path.of("/srv/invoices");
          Path file = folder.resolve(name).normalize();
          if (!file.startsWith(folder)) throw new IOException("not an invoice");
          Files.delete(file);
      }
    quiet:
      - |
        @DeleteMapping("/invoice")
        void remove(@RequestParam long id) throws IOException { Files.delete(Path.of("/srv/invoices/" + id)); }
  - language: php
    setup: |
      <?php
    bad: |
      readfile('/srv/reports/' . $_GET['name']); // want
    good: |
      readfile('/srv/reports/' . basename($_GET['name']));
    fires:
      - |
        include $_GET['page'] . '.php'; // want
