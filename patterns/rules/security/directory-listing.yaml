id: directory-listing
title: Folder contents listed to visitors
severity: low
confidence: medium
cwe: [548]
call:
  - {language: python, to: ["?.add_static", aiohttp.web.static, django.views.static.serve], where: [{arg: [show_index, show_indexes], is: true}]}
  - {language: python, sets: show_indexes, where: [{is: true}]}
  - {language: python, to: flask_autoindex.AutoIndex}
  - {language: javascript, to: [serve-index, express.directory]}
  - {language: javascript, to: "?.register", where: [{any: [{names: ["@fastify/static", fastify-static]}, {called: "static*"}]}, {arg: 1.list, shape: [record, constant]}, {arg: 1.list, is: false, not: true}]}
  - {language: ruby, to: Rack.Directory}
  - {language: go, to: [github.com/labstack/echo/middleware.StaticConfig, github.com/gofiber/fiber.Static], where: [{arg: Browse, is: true}]}
  - {language: go, to: github.com/gin-gonic/gin.Dir, where: [{arg: 1, is: true}]}
  - {language: csharp, to: "?.UseDirectoryBrowser"}
  - {language: csharp, sets: EnableDirectoryBrowsing, where: [{always: true}]}
  - {language: java, to: "?.{setDirectoriesListed,setDirAllowed,setDirectoryListingEnabled}", where: [{is: true}]}
  - {language: java, to: "?.{setInitParameter,addInitParameter}", where: [{is: [listings, dirAllowed]}, {arg: 1, is: true}]}
pattern:
  - language: go
    code: http.FileServer(http.Dir($FOLDER))
    where: [{any: [{arg: $FOLDER, is: [., ./, /]}, &private {arg: $FOLDER, matches: '(?i)\b(upload|backup|data|log|tmp)s?\b'}, &named {arg: $FOLDER, called: ["upload*", "backup*", "data*", log, logs, log_dir, "tmp*"]}]}]
  - {language: go, code: "http.FileServer(http.Dir($JOIN(..., $FOLDER, ...)))", where: [{any: [*private, *named]}]}
  - {language: go, code: "http.FileServer(http.Dir($_ + $FOLDER))", where: [{any: [*private, *named]}]}
check: production-setting
message: "{sink} shows visitors the name of every file in the folder."
lesson:
  why: >-
    A listing leads visitors to files that no page links to, such as backups, logs and
    other people's uploads.
  fix:
    - Serve files by name only, from a folder that holds nothing private.
  links:
    - https://cwe.mitre.org/data/definitions/548.html
examples:
  - language: python
    bad: |
      app.router.add_static("/files", "files", show_index=True)  # want
    good: |
      app.router.add_static("/files", "files")
  - language: javascript
    setup: |
      const express = require("express");
      const serveIndex = require("serve-index");
    bad: |
      app.use("/files", express.static("files"), serveIndex("files")); // want
    good: |
      app.use("/files", express.static("files"));
  - language: ruby
    bad: |
      run Rack::Directory.new("uploads") # want
    good: |
      run Rack::Files.new("uploads")
  - language: go
    setup: |
      package shop
      import ("net/http")
      func run() {
    closing: "}"
    bad: |
      http.Handle("/", http.FileServer(http.Dir("."))) // want
    good: |
      http.Handle("/", http.FileServer(http.Dir("public")))
    fires:
      - http.FileServer(http.Dir(cfg.UploadDir)) // want
      - http.FileServer(http.Dir(filepath.Join(root, "var", "backups"))) // want
      - http.FileServer(http.Dir(root + "/uploads")) // want
    quiet:
      - http.FileServer(http.Dir("blog/catalog"))
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      app.UseDirectoryBrowser(); // want
    good: |
      app.UseStaticFiles();
    fires:
      - 'app.UseFileServer(new FileServerOptions { EnableDirectoryBrowsing = true }); // want'
  - language: java
    setup: |
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      resources.setDirAllowed(true); // want
    good: |
      resources.setDirAllowed(false);
