id: short-key
title: Key too short
severity: medium
cwe: [326]
call:
  - {language: python, to: cryptography.hazmat.primitives.asymmetric.rsa.generate_private_key, where: [{arg: [1, key_size], below: 2048}]}
  - language: python
    to: ["cryptography.hazmat.primitives.asymmetric.dsa.generate_private_key", "{Crypto,Cryptodome}.PublicKey.{RSA,DSA}.generate", rsa.newkeys, paramiko.RSAKey.generate]
    where: [{arg: [0, bits, key_size, nbits], below: 2048}]
  - {language: javascript, to: "crypto.generateKeyPair{,Sync}", where: [{arg: 1.modulusLength, below: 2048}]}
  - {language: javascript, to: "{global.,}crypto.subtle.generateKey", where: [{arg: 0.modulusLength, below: 2048}]}
  - {language: javascript, to: [crypto.createDiffieHellman, node-forge.pki.rsa.generateKeyPair, node-rsa], where: [{arg: [0, 0.bits, 0.b], below: 2048}]}
  - {language: ruby, to: "OpenSSL.PKey.{RSA,DSA}{,.generate}", where: [{below: 2048}]}
  - {language: go, to: crypto/rsa.GenerateKey, where: [{arg: 1, below: 2048}]}
  - {language: go, to: crypto/dsa.GenerateParameters, where: [{arg: 2, names: crypto/dsa.L1024N160}]}
  - {language: csharp, to: "System.Security.Cryptography.{{RSA,DSA}.Create,{RSA,DSA}CryptoServiceProvider}", where: [{below: 2048}]}
  - {language: java, to: "java.security.KeyPairGenerator{,.getInstance}.initialize", where: [{is: [512, 768, 1024, 1536]}]}
  - {language: java, to: java.security.spec.RSAKeyGenParameterSpec, where: [{below: 2048}]}
  - {language: php, to: php.openssl_pkey_new, where: [{arg: 0.private_key_bits, below: 2048}]}
message: "{sink} makes a key of fewer than 2048 bits."
lesson:
  why: >-
    RSA, DSA and Diffie-Hellman keys of 512 bits are broken in hours, and those of
    1024 bits are within reach of a large budget. Whoever breaks the key can read and
    sign as you.
  fix:
    - Use 3072 bits, or an elliptic-curve key such as Ed25519.
    - Replace the keys already made.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Key_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/326.html
examples:
  - language: python
    setup: |
      from cryptography.hazmat.primitives.asymmetric import rsa
    bad: |
      key = rsa.generate_private_key(public_exponent=65537, key_size=1024)  # want
    good: |
      key = rsa.generate_private_key(public_exponent=65537, key_size=3072)
  - language: javascript
    setup: |
      const crypto = require("node:crypto");
    bad: |
      const pair = crypto.generateKeyPairSync("rsa", { modulusLength: 1024 }); // want
    good: |
      const pair = crypto.generateKeyPairSync("rsa", { modulusLength: 3072 });
  - language: ruby
    bad: |
      key = OpenSSL::PKey::RSA.generate(1024) # want
    good: |
      key = OpenSSL::PKey::RSA.generate(3072)
  - language: go
    setup: |
      package shop
      import ("crypto/rand"; "crypto/rsa")
      func run() {
    closing: "}"
    bad: |
      key, err := rsa.GenerateKey(rand.Reader, 1024) // want
    good: |
      key, err := rsa.GenerateKey(rand.Reader, 3072)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      using var key = RSA.Create(1024); // want
    good: |
      using var key = RSA.Create(3072);
  - language: java
    setup: |
      import java.security.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(1024); // want
    good: |
      KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(3072);
    quiet:
      - |
        KeyPairGenerator.getInstance("EC").initialize(256);
  - language: php
    setup: |
      <?php
    bad: |
      openssl_pkey_new(['private_key_bits' => 1024]); // want
    good: |
      openssl_pkey_new(['private_key_bits' => 3072]);
