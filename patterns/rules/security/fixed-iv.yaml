id: fixed-iv
title: Fixed IV, nonce or salt
severity: medium
cwe: [329, 760, 1204]
call:
  - {language: python, to: "{Crypto,Cryptodome}.Cipher.*.new", where: [{arg: [2, iv, IV, nonce], shape: constant}]}
  - {language: python, to: &modes ["cryptography.hazmat.primitives.ciphers.modes.{CBC,CTR,GCM,CFB,OFB}", "cryptography.hazmat.primitives.ciphers.aead.*.encrypt"], where: [{shape: constant}]}
  - {language: python, to: hashlib.pbkdf2_hmac, where: [{arg: [2, salt], shape: constant}], message: &salt "{sink} gets the same salt every time, so one table of guesses serves for every password."}
  - {language: python, to: [bcrypt.hashpw, hashlib.scrypt, "{Crypto,Cryptodome}.Protocol.KDF.{PBKDF2,scrypt}"], where: [{arg: [1, salt], shape: constant}], message: *salt}
  - {language: python, to: "cryptography.hazmat.primitives.kdf.{pbkdf2.PBKDF2HMAC,scrypt.Scrypt}", where: [{arg: salt, shape: constant}], message: *salt}
  - {language: javascript, to: crypto.createCipheriv, where: [{arg: 2, shape: constant}, {matches: '(?i)ecb|rc4', not: true}]}
  - {language: javascript, to: "crypto.{pbkdf2,scrypt}{,Sync}", where: [{arg: 1, shape: constant}], message: *salt}
  - {language: ruby, to: "OpenSSL.Cipher{,.encrypt}.iv", where: [{shape: constant}]}
  - {language: go, to: &streams "crypto/cipher.{NewCBCEncrypter,NewCFBEncrypter,NewCTR,NewOFB}", where: [{arg: 1, matches: '.'}, {arg: 1, shape: constant}]}
  - {language: go, to: &seal ["crypto/cipher.{NewGCM,AEAD}.Seal", "golang.org/x/crypto/chacha20poly1305.{New,NewX}.Seal"], where: [{arg: 1, matches: '.'}, {arg: 1, shape: constant}]}
  - {language: go, to: "golang.org/x/crypto/{pbkdf2.Key,scrypt.Key,argon2.IDKey,argon2.Key}", where: [{arg: 1, shape: constant}], message: *salt}
  - {language: csharp, sets: IV, where: [{shape: constant}]}
  - {language: csharp, to: "?.{CreateEncryptor,EncryptCbc}", where: [{arg: 1, shape: constant}]}
  - {language: csharp, to: "System.Security.Cryptography.Rfc2898DeriveBytes{,.Pbkdf2}", where: [{arg: 1, shape: constant}, {arg: 1, matches: '^\d{1,3}$', not: true}], message: *salt}
  - {language: java, to: javax.crypto.spec.IvParameterSpec, where: [{shape: constant}]}
  - {language: java, to: javax.crypto.spec.GCMParameterSpec, where: [{arg: 1, shape: constant}]}
  - {language: java, to: javax.crypto.spec.PBEKeySpec, where: [{arg: 1, shape: constant}], message: *salt}
  - {language: go, to: crypto/pbkdf2.Key, where: [{arg: 2, shape: constant}], message: *salt}
  # The check keeps these only where the argument is a buffer that is spelled out or was never filled.
  - {id: first-argument, confidence: low, language: python, to: *modes}
  - {id: third-argument, confidence: low, language: python, to: "{Crypto,Cryptodome}.Cipher.*.new"}
  - {id: third-argument, confidence: low, language: javascript, to: crypto.createCipheriv, where: [{matches: '(?i)ecb|rc4', not: true}]}
  - {id: second-argument, confidence: low, language: go, to: *streams}
  - {id: second-argument, confidence: low, language: go, to: *seal}
  - {id: first-argument, confidence: low, language: java, to: javax.crypto.spec.IvParameterSpec}
  - {id: second-argument, confidence: low, language: java, to: javax.crypto.spec.GCMParameterSpec}
  - {id: third-argument, confidence: low, language: python, to: hashlib.pbkdf2_hmac, message: *salt}
  - {id: second-argument, confidence: low, language: javascript, to: "crypto.{pbkdf2,scrypt}{,Sync}", message: *salt}
  - {id: second-argument, confidence: low, language: go, to: "golang.org/x/crypto/{pbkdf2.Key,scrypt.Key,argon2.IDKey,argon2.Key}", message: *salt}
  - {id: second-argument, confidence: low, language: java, to: javax.crypto.spec.PBEKeySpec, message: *salt}
  - {language: php, to: php.openssl_encrypt, where: [{arg: [4, iv], shape: constant}, {arg: [4, iv], matches: .}]}
  - {language: php, to: php.hash_pbkdf2, where: [{arg: [2, salt], shape: constant}], message: *salt}
pattern:
  - {language: javascript, code: 'crypto.createCipheriv($CIPHER, $_, Buffer.from("...", ...), ...)', where: [{arg: $CIPHER, matches: '(?i)ecb|rc4', not: true}]}
check: fixed-iv
message: "{sink} gets the same IV every time, so messages that start alike are encrypted alike."
lesson:
  why: >-
    An IV or a salt exists to make each result different. A fixed one shows which
    messages or passwords are equal, and in GCM or CTR mode two messages under one
    nonce give away both.
  fix:
    - Draw a new IV or salt from the system's random source each time.
    - Store it beside the result. It need not be secret.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cryptographic_Storage_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/329.html
examples:
  - language: python
    setup: |
      import os
      from Crypto.Cipher import AES
    bad: |
      cipher = AES.new(key, AES.MODE_GCM, nonce=b"000000000000")  # want
    good: |
      cipher = AES.new(key, AES.MODE_GCM, nonce=os.urandom(12))
  - language: javascript
    setup: |
      const crypto = require("node:crypto");
    bad: |
      const cipher = crypto.createCipheriv("aes-256-gcm", key, Buffer.alloc(12)); // want
    good: |
      const cipher = crypto.createCipheriv("aes-256-gcm", key, crypto.randomBytes(12));
    fires:
      - crypto.createCipheriv("aes-128-cbc", key, Buffer.from("00112233445566778899aabbccddeeff", "hex")); // want
    quiet:
      - crypto.createCipheriv("aes-128-cbc", key, Buffer.from(stored, "hex"));
  - language: ruby
    setup: |
      cipher = OpenSSL::Cipher.new("aes-256-gcm").encrypt
    bad: |
      cipher.iv = "0123456789ab" # want
    good: |
      iv = cipher.random_iv
  - language: go
    setup: |
      package shop
      import ("crypto/aes"; "crypto/cipher"; "crypto/rand")
      func run() {
    closing: "}"
    bad: |
      stream := cipher.NewCTR(block, []byte("0123456789abcdef")) // want
    good: |
      iv := make([]byte, aes.BlockSize)
      rand.Read(iv)
      stream := cipher.NewCTR(block, iv)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      using var aes = Aes.Create();
      aes.IV = Encoding.UTF8.GetBytes("0123456789abcdef"); // want
    good: |
      using var aes = Aes.Create();
      aes.GenerateIV();
    fires:
      - 'aes.CreateEncryptor(key, new byte[] { 1, 2, 3, 4 }); // want'
      - 'new Rfc2898DeriveBytes(password, Encoding.UTF8.GetBytes("pepper and salt")); // want'
    quiet:
      - 'new Rfc2898DeriveBytes(password, 16, 600_000);'
  - language: java
    setup: |
      import java.security.*;
      import javax.crypto.spec.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      IvParameterSpec spec = new IvParameterSpec("0123456789abcdef".getBytes()); // want
    good: |
      byte[] iv = new byte[16];
      new SecureRandom().nextBytes(iv);
      IvParameterSpec spec = new IvParameterSpec(iv);
  - language: php
    setup: |
      <?php
    bad: |
      openssl_encrypt($text, 'aes-256-cbc', $key, 0, '0123456789abcdef'); // want
    good: |
      $iv = random_bytes(12);
      openssl_encrypt($text, 'aes-256-gcm', $key, 0, $iv, $tag);
