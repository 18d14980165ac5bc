id: option-injection
title: Untrusted argument that a program can read as an option
severity: high
cwe: [88]
flow: {kind: option, from: {remote: medium, generated: medium, public-parameter: medium, parameter: low}}
message: "{source} is an argument of the program run by {sink}, which reads it as an option if it starts with a dash."
lesson:
  why: >-
    A list of arguments keeps the shell out, but the program still reads its own options.
    Given to git as a revision or an address, --output=FILE overwrites a file and
    --upload-pack=COMMAND runs one. tar, rsync, curl and others have the like.
  fix:
    - Put "--" before the value, or "--end-of-options" before a git revision.
    - Or refuse a value that starts with a dash.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/OS_Command_Injection_Defense_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/88.html
examples:
  - language: python
    setup: |
      import git, subprocess
      from flask import request
    bad: |
      subprocess.run(["git", "log", "--oneline", request.args["ref"]])  # want
    good: |
      subprocess.run(["git", "log", "--oneline", "--end-of-options", request.args["ref"]])
    fires:
      - |
        git.Repo(".").git.show(request.args["ref"])  # want
    quiet:
      - |
        subprocess.run(["git", "commit", "-m", request.args["text"], "--author=" + request.args["who"]])
      - |
        subprocess.run(["echo", request.args["text"]])
      - |
        ref = request.args["ref"]
        if not ref.startswith("-"):
            subprocess.run(["git", "show", ref])
  - language: javascript
    setup: |
      const app = require("express")();
      const { execFile } = require("node:child_process");
    bad: |
      app.post("/clone", (req, res) => execFile("git", ["clone", req.body.url, "copy"])); // want
    good: |
      app.post("/clone", (req, res) => execFile("git", ["clone", "--", req.body.url, "copy"]));
    quiet:
      - |
        app.post("/show", (req, res) => execFile("git", ["show", `refs/heads/${req.body.branch}`]));
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      system("git", "clone", params[:repository]) # want
    good: |
      system("git", "clone", "--", params[:repository])
  - language: go
    setup: |
      package shop
      import ("net/http"; "os/exec")
    bad: |
      func list(r *http.Request) error {
          return exec.Command("git", "ls-remote", r.FormValue("url")).Run() // want
      }
    good: |
      func list(r *http.Request) error {
          return exec.Command("git", "ls-remote", "--", r.FormValue("url")).Run()
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("copy")]
      public void Copy(string source) {
          Process.Start("rsync", $"-a {source} /srv/in"); // want
      }
    good: |
      [HttpPost("copy")]
      public void Copy(string source) {
          Process.Start("rsync", ["-a", "--", source, "/srv/in"]);
      }
  - language: java
    setup: |
      import jakarta.servlet.http.*;
      class Shop {
      void run(HttpServletRequest request) throws Exception {
    closing: "}}"
    bad: |
      new ProcessBuilder("rsync", "-a", request.getParameter("from"), "/srv/in").start(); // want
    good: |
      new ProcessBuilder("rsync", "-a", "--", request.getParameter("from"), "/srv/in").start();
  - language: php
    setup: |
      <?php
    bad: |
      proc_open(['git', 'log', $_GET['branch']], [], $pipes); // want
    good: |
      proc_open(['git', 'log', '--end-of-options', 'refs/heads/' . $_GET['branch']], [], $pipes);
