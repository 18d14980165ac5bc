id: command-injection
title: Command built from untrusted text
severity: critical
cwe: [78, 77]
flow: {kind: command, from: {remote: high, generated: medium, stored: medium, spliced-parameter: medium, parameter: low, local: low}}
message: "{source} becomes part of the command run by {sink}."
lesson:
  why: >-
    A shell gives meaning to characters such as ; | and $( ), so a value like
    "x; rm -rf ~" runs a second command with your program's rights. Letting the
    sender name the program has the same effect without a shell.
  fix:
    - Run a fixed program with a list of arguments, and no shell.
    - Put "--" before values that could start with a dash, or check them against a strict pattern.
    - Where a library does the job, call it instead of starting a process.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/OS_Command_Injection_Defense_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/78.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import os, shlex, subprocess
      app = Flask(__name__)
    bad: |
      name = request.args["name"]
      subprocess.run(f"grep -c {name} orders.log", shell=True)  # want
    good: |
      name = request.args["name"]
      subprocess.run(["grep", "-c", "--", name, "orders.log"], check=True)
    fires:
      - |
        subprocess.run(["sh", "-c", "echo " + request.args["name"]])  # want
      - |
        def archive(folder):
            os.system("tar czf backup.tgz " + folder)  # want
    quiet:
      - |
        os.system("grep -c " + shlex.quote(request.args["name"]) + " orders.log")
      - |
        subprocess.run("git status", shell=True)
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const { exec, execFile, spawn } = require("node:child_process");
    bad: |
      app.get("/count", (req, res) => {
        exec(`grep -c ${req.query.name} orders.log`, (error, count) => res.json({ count })); // want
      });
    good: |
      app.get("/count", (req, res) => {
        execFile("grep", ["-c", "--", req.query.name, "orders.log"], (error, count) => res.json({ count }));
      });
    fires:
      - |
        function list(dir) {
          require("node:child_process").exec("ls " + dir); // want
        }
    quiet:
      - |
        app.get("/version", (req, res) => res.json(/^v(\d+)/.exec(req.query.tag) !== null));
      - |
        spawn("git", ["status"]);
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      system("convert #{params[:name]} out.png") # want
    good: |
      system("convert", "uploads/#{File.basename(params[:name])}", "out.png")
  - language: go
    setup: |
      package shop
      import ("net/http"; "os/exec")
    bad: |
      func count(r *http.Request) ([]byte, error) {
          return exec.Command("sh", "-c", "grep -c "+r.FormValue("name")+" orders.log").Output() // want
      }
    good: |
      func count(r *http.Request) ([]byte, error) {
          return exec.Command("grep", "-c", "--", r.FormValue("name"), "orders.log").Output()
      }
    quiet:
      - |
        func status() error { return exec.Command("sh", "-c", "git status").Run() }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("count")]
      public void Count(string name) {
          Process.Start("sh", $"-c \"grep -c {name} orders.log\""); // want
      }
    good: |
      [HttpPost("count")]
      public void Count(string name) {
          Process.Start("grep", ["-c", "--", name, "orders.log"]);
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      @RestController class Shop {
    closing: "}"
    bad: |
      @PostMapping("/count")
      void count(@RequestParam String name) throws Exception {
          new ProcessBuilder("sh", "-c", "grep -c " + name + " orders.log").start(); // want
      }
    good: |
      @PostMapping("/count")
      void count(@RequestParam String name) throws Exception {
          new ProcessBuilder("grep", "-c", "--", name, "orders.log").start();
      }
    quiet:
      - |
        void status() throws Exception { Runtime.getRuntime().exec("git status"); }
  - language: php
    setup: |
      <?php
    bad: |
      system('ping -c 1 ' . $_GET['host']); // want
    good: |
      system('ping -c 1 -- ' . escapeshellarg($_GET['host']));
