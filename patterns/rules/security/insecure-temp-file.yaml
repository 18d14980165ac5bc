id: insecure-temp-file
title: Temporary file with a guessable name
severity: low
confidence: medium
cwe: [377]
call:
  - {language: python, to: [tempfile.mktemp, "os.{tempnam,tmpnam}"], confidence: high, message: "{sink} only picks a name, and another user can create that file first."}
  - {language: python, to: builtins.open, where: [{matches: &shared '^/(var/)?tmp/[^/]+$'}, {shape: constant}, {arg: [1, mode], matches: '^[wa]'}]}
  - {language: javascript, to: "{fs,fs.promises,fs/promises}.{writeFile,writeFileSync,appendFile,appendFileSync,createWriteStream}", where: [{matches: *shared}, {shape: constant}]}
  - {language: ruby, to: "File.{write,binwrite}", where: [{matches: *shared}, {shape: constant}]}
  - {language: ruby, to: File.open, where: [{matches: *shared}, {shape: constant}, {arg: 1, matches: '^[wa]'}]}
  - {language: go, to: ["os.{Create,WriteFile}", io/ioutil.WriteFile], where: [{matches: *shared}, {shape: constant}]}
  - {language: csharp, to: "System.IO.File.{Create,CreateText,WriteAllText,WriteAllBytes}", where: [{matches: *shared}, {shape: constant}]}
  - {language: java, to: "java.io.{FileWriter,FileOutputStream}", where: [{matches: *shared}, {shape: constant}]}
  - {language: php, to: php.file_put_contents, where: [{matches: *shared}, {shape: constant}]}
once: file
message: "{sink} writes to a fixed name in a folder that every user can write to."
lesson:
  why: >-
    Another user of the machine can create the file first, or a link by that name.
    They then read what you write, or have you overwrite a file of their choice.
  fix:
    - Let the library create the file or folder, which picks a random name and opens it in one step.
  links:
    - https://owasp.org/www-community/vulnerabilities/Insecure_Temporary_File
    - https://cwe.mitre.org/data/definitions/377.html
examples:
  - language: python
    setup: |
      import tempfile
    bad: |
      report = open(tempfile.mktemp(), "w")  # want
    good: |
      report = tempfile.NamedTemporaryFile("w")
    quiet:
      - |
        report = open("/tmp/report.txt")
  - language: javascript
    setup: |
      const fs = require("node:fs");
    bad: |
      fs.writeFileSync("/tmp/report.txt", report); // want
    good: |
      fs.writeFileSync(fs.mkdtempSync("/tmp/shop-") + "/report.txt", report);
  - language: ruby
    bad: |
      File.write("/tmp/orders.csv", rows) # want
    good: |
      Tempfile.create("orders") { |file| file.write(rows) }
    fires:
      - |
        File.open("/tmp/orders.csv", "w") # want
  - language: go
    setup: |
      package shop
      import ("os")
      func run() {
    closing: "}"
    bad: |
      report, err := os.Create("/tmp/report.txt") // want
    good: |
      report, err := os.CreateTemp("", "report-*.txt")
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      File.WriteAllText("/tmp/report.txt", report); // want
    good: |
      File.WriteAllText(Path.GetTempFileName(), report);
  - language: java
    setup: |
      import java.io.*;
      import java.nio.file.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      Writer report = new FileWriter("/tmp/report.txt"); // want
    good: |
      Writer report = Files.newBufferedWriter(Files.createTempFile("report", ".txt"));
  - language: php
    setup: |
      <?php
    bad: |
      file_put_contents('/tmp/report.csv', $rows); // want
    good: |
      file_put_contents(tempnam(sys_get_temp_dir(), 'report'), $rows);
