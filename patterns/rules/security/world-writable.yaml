id: world-writable
title: File made writable by every user
severity: medium
confidence: medium
once: folder
cwe: [732, 276]
call:
  # The mode given when creating a file is narrowed by the umask, so only a later change counts.
  - {language: python, to: "os.{chmod,fchmod,lchmod}", where: [{any: [{arg: [1, mode], bits: 2}, {arg: [1, mode], names: "stat.S_I{WOTH,RWXO}"}]}, &sticky {arg: [1, mode], bits: 512, not: true}]}
  - {language: python, to: "?.chmod", where: [{bits: 2}, {bits: 512, not: true}]}
  - {language: javascript, to: "{fs,fs.promises,fs/promises,fs-extra}.{chmod,chmodSync,fchmod,fchmodSync}", where: [{any: [{arg: 1, bits: 2}, {arg: 1, matches: '^0[0-7][0-7][2367]$|^[67][0-7][2367]$'}]}, *sticky]}
  - {language: ruby, to: "{File.chmod,FileUtils.{chmod,chmod_R}}", where: [{bits: 2}, {bits: 512, not: true}]}
  - {language: go, to: os.Chmod, where: [{any: [{arg: 1, bits: 2}, {arg: 1, names: "{os,io/fs}.ModePerm"}]}, *sticky]}
  - {language: csharp, to: System.IO.File.SetUnixFileMode, where: [{uses: {to: System.IO.UnixFileMode.OtherWrite}}, {not: true, uses: {to: System.IO.UnixFileMode.StickyBit}}]}
  - {language: java, to: java.nio.file.attribute.PosixFilePermissions.fromString, where: [{matches: '^.{7}w'}]}
  - {language: java, to: "?.setWritable", where: [{is: true}, {arg: 1, is: false}]}
  - {language: php, to: php.chmod, where: [{arg: 1, bits: 2}, *sticky]}
message: "{sink} lets every user of the machine change the file."
lesson:
  why: >-
    Any account on the machine, including that of a compromised service, can replace
    the file's content. If it is run or trusted later, that account gains your
    program's rights.
  fix:
    - Give write access to the owner only, or to a group made for the purpose.
  links:
    - https://cwe.mitre.org/data/definitions/732.html
examples:
  - language: python
    setup: |
      import os
    bad: |
      os.chmod(path, 0o777)  # want
    good: |
      os.chmod(path, 0o750)
    quiet:
      - |
        os.chmod(shared_folder, 0o1777)
  - language: javascript
    setup: |
      const fs = require("node:fs");
    bad: |
      fs.chmodSync(path, 0o666); // want
    good: |
      fs.chmodSync(path, 0o640);
  - language: ruby
    bad: |
      File.chmod(0o666, "orders.csv") # want
    good: |
      File.chmod(0o640, "orders.csv")
  - language: go
    setup: |
      package shop
      import ("os")
      func run() {
    closing: "}"
    bad: |
      err := os.Chmod(path, 0o777) // want
    good: |
      err := os.Chmod(path, 0o750)
    quiet:
      - |
        err := os.MkdirAll(path, 0o777)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      File.SetUnixFileMode(path, UnixFileMode.UserWrite | UnixFileMode.OtherWrite); // want
    good: |
      File.SetUnixFileMode(path, UnixFileMode.UserRead | UnixFileMode.UserWrite);
  - language: java
    setup: |
      import java.nio.file.*;
      import java.nio.file.attribute.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-rw-rw-")); // want
    good: |
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-r-----"));
  - language: php
    setup: |
      <?php
    bad: |
      chmod($report, 0666); // want
    good: |
      chmod($report, 0640);
