id: weak-hash
title: Broken hash function
severity: medium
confidence: medium
cwe: [328, 327]
call:
  - language: python
    to: ["hashlib.{md5,sha1}", "{md5,sha}.new", "{Crypto,Cryptodome}.Hash.{MD2,MD4,MD5,SHA,SHA1}.new", "cryptography.hazmat.primitives.hashes.{MD5,SHA1}"]
    where: [&for-security {arg: usedforsecurity, is: false, not: true}]
  - {language: python, to: hashlib.new, where: [{arg: [0, name], matches: &broken '(?i)^(md[245]|sha-?1?)$'}, *for-security]}
  - {language: javascript, to: ["crypto.{createHash,hash}", "{global.,}crypto.subtle.digest"], where: [{matches: *broken}]}
  - {language: javascript, to: ["{md5,sha1,js-md5,js-sha1,blueimp-md5,crypto-js/md5,crypto-js/sha1}", "{crypto-js,global.CryptoJS}.{MD5,SHA1}", "node-forge.md.{md5,sha1}.create"]}
  - {language: ruby, to: "{,OpenSSL.}Digest.{MD4,MD5,SHA1}{,.digest,.hexdigest,.base64digest}"}
  - {language: go, to: ["{crypto/md5,crypto/sha1,golang.org/x/crypto/md4}.{New,Sum}", "crypto.{MD5,SHA1}.New"]}
  - {language: csharp, to: "System.Security.Cryptography.{MD5,SHA1}{.Create,.HashData,CryptoServiceProvider}"}
  - {language: csharp, to: System.Security.Cryptography.SHA1Managed}
  - {language: java, to: [java.security.MessageDigest.getInstance, org.apache.commons.codec.digest.DigestUtils.getDigest], where: [{matches: *broken}]}
  - {language: java, to: java.security.Signature.getInstance, where: [{matches: '(?i)^(md[25]|sha1)with'}]}
  - language: java
    to:
      - "org.apache.commons.codec.digest.DigestUtils.{md2,md5,sha,sha1}{,Hex}"
      - "org.springframework.util.DigestUtils.md5Digest{,AsHex}"
      - "com.google.common.hash.Hashing.{md5,sha1}"
  # In PHP these are the everyday way to make a key or a name, so only what the statement says shows more.
  - {language: php, confidence: low, to: "php.{md5,sha1}", where: [{written: '^(static|self|__CLASS__|__FILE__|__DIR__)$', not: true}]}
  - {language: php, confidence: low, to: php.hash, where: [{matches: *broken}]}
check: weak-hash
message: "{sink} uses a hash for which collisions can be made, so it cannot protect data or stand for a secret."
lesson:
  why: >-
    Two inputs with the same MD5 or SHA-1 digest can be made on purpose. A signature,
    an integrity check or a token that rests on one can be forged.
  fix:
    - Use SHA-256 or stronger. To authenticate a message, use an HMAC.
    - If the digest only names a cache entry, say so in the name, or pass `usedforsecurity=False` in Python.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cryptographic_Storage_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/328.html
examples:
  - language: python
    setup: |
      import hashlib
    bad: |
      signature = hashlib.md5(document).hexdigest()  # want high
    good: |
      signature = hashlib.sha256(document).hexdigest()
    fires:
      - |
        digest = hashlib.new("sha1")  # want medium
      - |
        cache_key = hashlib.md5(url).hexdigest()  # want low
    quiet:
      - |
        name = hashlib.md5(url, usedforsecurity=False).hexdigest()
      - |
        stored = hashlib.md5(password.encode()).hexdigest()
  - language: javascript
    setup: |
      const crypto = require("node:crypto");
    bad: |
      const signature = crypto.createHash("md5").update(document).digest("hex"); // want
    good: |
      const signature = crypto.createHash("sha256").update(document).digest("hex");
    quiet:
      - |
        const mac = crypto.createHmac("sha1", key).update(document).digest("hex");
  - language: ruby
    bad: |
      signature = Digest::MD5.hexdigest(secret + message) # want
    good: |
      signature = OpenSSL::HMAC.hexdigest("SHA256", secret, message)
  - language: go
    setup: |
      package shop
      import ("crypto/md5"; "crypto/sha256")
      func run() {
    closing: "}"
    bad: |
      signature := md5.Sum(document) // want
    good: |
      signature := sha256.Sum256(document)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      var signature = MD5.HashData(document); // want
    good: |
      var signature = SHA256.HashData(document);
    fires:
      - 'var signature = new SHA1Managed().ComputeHash(document); // want'
  - language: java
    setup: |
      import java.security.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      byte[] signature = MessageDigest.getInstance("MD5").digest(document); // want
    good: |
      byte[] signature = MessageDigest.getInstance("SHA-256").digest(document);
  - language: php
    setup: |
      <?php
    bad: |
      $signature = md5($secret . $body); // want
    good: |
      $signature = hash_hmac('sha256', $body, $secret);
    quiet:
      - $token = sha1(random_bytes(20));
      - $name = md5($_GET['url']);
