id: unbounded-decompression
title: Untrusted data decompressed without a limit
severity: medium
confidence: medium
cwe: [409, 400]
call:
  - {language: python, to: "{zlib,gzip,bz2,lzma,brotli}.decompress", where: [{from: remote}]}
  - {language: python, to: "{zipfile.ZipFile,tarfile.open}.extractall", where: [{arg: this, from: remote}]}
  - {language: javascript, to: "zlib.{gunzip,inflate,inflateRaw,unzip,brotliDecompress}{,Sync}", where: [{from: remote}, {arg: 1.maxOutputLength, not: true}]}
  - {language: ruby, to: ["Zlib.{inflate,gunzip,Inflate.inflate}", ActiveSupport.Gzip.decompress], where: [{from: remote}]}
  - {language: go, to: "{io,io/ioutil}.ReadAll", where: [{names: &readers "compress/{gzip,zlib,flate,bzip2}.NewReader"}, {from: remote}]}
  - {language: go, to: "io.{Copy,CopyBuffer}", where: [{arg: 1, names: *readers}, {arg: 1, from: remote}]}
  - {language: csharp, to: System.IO.StreamReader, where: [{names: "System.IO.Compression.{GZip,Deflate,Brotli,ZLib}Stream"}, {from: remote}]}
  - {language: csharp, to: "System.IO.Compression.{GZip,Deflate,Brotli,ZLib}Stream.CopyTo{,Async}", where: [{arg: this, from: remote}]}
  - {language: java, to: "java.util.zip.{GZIP,Inflater,Zip}InputStream.{readAllBytes,transferTo}", where: [{arg: this, from: remote}]}
  - {language: php, to: "php.{gzdecode,gzinflate,gzuncompress}", where: [{from: remote}, {arg: [1, max_length], absent: true}]}
check: unbounded-decompression
message: "{sink} expands data from the request with no limit on the result."
lesson:
  why: >-
    Compressed data can be a thousand times smaller than its content. A small upload
    then fills the memory or the disk and takes the service down.
  fix:
    - Stop reading at a fixed size of output, and refuse the rest.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Denial_of_Service_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/409.html
examples:
  - language: python
    setup: |
      import zlib
      from flask import request
    bad: |
      body = zlib.decompress(request.data)  # want
    good: |
      body = zlib.decompressobj().decompress(request.data, 1_000_000)
    quiet:
      - |
        body = zlib.decompress(bundled)
  - language: javascript
    setup: |
      const zlib = require("node:zlib");
    bad: |
      app.post("/import", (req, res) => load(zlib.gunzipSync(req.body))); // want
    good: |
      app.post("/import", (req, res) => load(zlib.gunzipSync(req.body, { maxOutputLength: 1e6 })));
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      body = Zlib.gunzip(request.raw_post) # want
    good: |
      body = Zlib::GzipReader.new(request.body).read(1_000_000)
  - language: go
    setup: |
      package shop
      import ("compress/gzip"; "io"; "net/http")
    bad: |
      func read(r *http.Request) ([]byte, error) {
          body, _ := gzip.NewReader(r.Body)
          return io.ReadAll(body) // want
      }
    good: |
      func read(r *http.Request) ([]byte, error) {
          body, _ := gzip.NewReader(r.Body)
          return io.ReadAll(io.LimitReader(body, 1<<20))
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
      void Run() {
    closing: "}}"
    bad: |
      var body = new StreamReader(new GZipStream(Request.Body, CompressionMode.Decompress)); // want
    good: |
      var body = new byte[1_000_000];
      new GZipStream(Request.Body, CompressionMode.Decompress).ReadAtLeast(body, body.Length, false);
    fires:
      - 'new GZipStream(Request.Body, CompressionMode.Decompress).CopyTo(buffer); // want'
  - language: java
    setup: |
      import jakarta.servlet.http.*;
      import java.util.zip.*;
      class Shop {
      HttpServletRequest request;
      void run() throws Exception {
    closing: "}}"
    bad: |
      byte[] body = new GZIPInputStream(request.getInputStream()).readAllBytes(); // want
    good: |
      byte[] body = new GZIPInputStream(request.getInputStream()).readNBytes(1_000_000);
  - language: php
    setup: |
      <?php
    bad: |
      $text = gzdecode(file_get_contents('php://input')); // want
    good: |
      $text = gzdecode(file_get_contents('php://input'), 1_000_000);
