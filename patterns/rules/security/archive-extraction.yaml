id: archive-extraction
title: Archive entry written outside its folder
severity: high
cwe: [22]
flow: {kind: path, from: {archive-entry: high}}
call:
  - language: python
    to: ["tarfile.TarFile.{extractall,extract}"]
    where:
      - any: [{arg: filter, absent: true}, {arg: filter, is: fully_trusted}]
      - any: [{arg: members, absent: true}, {arg: members, names: [tarfile.TarFile, tarfile.TarFile.getmembers]}]
      - {not: true, uses: {to: ["os.path.{realpath,commonpath}", "?.{is_relative_to,extraction_filter,resolve}"]}}
    confidence: medium
    message: "Without filter=\"data\", tarfile before Python 3.14 writes each entry wherever its name or link points."
check: archive-extraction
once: source
message: "{source} chooses the path used by {sink}, so an entry named ../ escapes the folder."
lesson:
  why: >-
    Whoever makes an archive chooses the names in it. An entry called
    ../../.ssh/authorized_keys, or a link to such a place, overwrites files
    outside the folder that you unpack into.
  fix:
    - Use the library's safe extraction, such as filter="data" in Python's tarfile.
    - Otherwise resolve each entry's path and refuse it unless it lies inside the folder. Skip links.
  links:
    - https://docs.python.org/3/library/tarfile.html#extraction-filters
    - https://cwe.mitre.org/data/definitions/22.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import os, tarfile, zipfile
      app = Flask(__name__)
    bad: |
      with tarfile.open("theme.tar.gz") as archive:
          archive.extractall("themes")  # want
    good: |
      with tarfile.open("theme.tar.gz") as archive:
          archive.extractall("themes", filter="data")
    fires:
      - |
        archive = zipfile.ZipFile("theme.zip")
        for name in archive.namelist():
            open(os.path.join("themes", name), "wb").write(archive.read(name))  # want
    quiet:
      - |
        zipfile.ZipFile("theme.zip").extractall("themes")
  - language: javascript
    setup: |
      const AdmZip = require("adm-zip");
      const fs = require("node:fs");
      const path = require("node:path");
    bad: |
      for (const entry of new AdmZip("theme.zip").getEntries()) {
        fs.writeFileSync(path.join("/srv/themes", entry.entryName), entry.getData()); // want
      }
    good: |
      for (const entry of new AdmZip("theme.zip").getEntries()) {
        const target = path.resolve("/srv/themes", entry.entryName);
        if (!target.startsWith("/srv/themes/")) throw new Error("entry leaves the folder");
        fs.writeFileSync(target, entry.getData());
      }
  - language: ruby
    bad: |
      Zip::File.open(upload) do |zip|
        zip.each { |entry| File.binwrite(File.join("out", entry.name), entry.get_input_stream.read) } # want
      end
    good: |
      Zip::File.open(upload) do |zip|
        zip.each { |entry| File.binwrite(File.join("out", File.basename(entry.name)), entry.get_input_stream.read) }
      end
  - language: go
    setup: |
      package shop
      import ("archive/zip"; "errors"; "net/http"; "os"; "path/filepath")
    bad: |
      func create(entry *zip.File) (*os.File, error) {
          return os.Create(filepath.Join("themes", entry.Name)) // want
      }
    good: |
      func create(entry *zip.File) (*os.File, error) {
          if !filepath.IsLocal(entry.Name) {
              return nil, errors.New("entry leaves the folder")
          }
          return os.Create(filepath.Join("themes", entry.Name))
      }
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      void Unpack(ZipArchive zip) {
          foreach (var entry in zip.Entries)
              entry.ExtractToFile(Path.Combine("/srv/themes", entry.FullName)); // want
      }
    good: |
      void Unpack(ZipArchive zip) {
          zip.ExtractToDirectory("/srv/themes");
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.io.IOException;
      import java.nio.file.*;
      import java.util.zip.*;
      @RestController class Shop {
    closing: "}"
    bad: |
      void unpack(ZipInputStream zip, ZipEntry entry) throws IOException {
          Files.copy(zip, Path.of("/srv/themes").resolve(entry.getName())); // want
      }
    good: |
      void unpack(ZipInputStream zip, ZipEntry entry) throws IOException {
          Path folder = Path.of("/srv/themes");
          Path target = folder.resolve(entry.getName()).normalize();
          if (!target.startsWith(folder)) throw new IOException("entry leaves the folder");
          Files.copy(zip, target);
      }
  - language: php
    setup: |
      <?php
      $zip = new ZipArchive();
    bad: |
      file_put_contents('/srv/out/' . $zip->getNameIndex(0), $zip->getFromIndex(0)); // want
    good: |
      file_put_contents('/srv/out/' . basename($zip->getNameIndex(0)), $zip->getFromIndex(0));
