id: weak-cipher
title: Broken cipher or ECB mode
severity: high
cwe: [327]
call:
  - language: python
    to:
      - "{Crypto,Cryptodome}.Cipher.{DES,DES3,ARC2,ARC4,Blowfish,CAST,XOR}.new"
      - "cryptography.hazmat.{primitives,decrepit}.ciphers.algorithms.{TripleDES,ARC4,RC2,Blowfish,CAST5,IDEA}"
      - "pyDes.{des,triple_des}"
  - {language: python, to: "{Crypto,Cryptodome}.Cipher.AES.new", where: [{arg: [1, mode], names: "{Crypto,Cryptodome}.Cipher.AES.MODE_ECB"}], message: &ecb "{sink} encrypts in ECB mode, where equal blocks of data give equal blocks of ciphertext."}
  - {language: python, to: cryptography.hazmat.primitives.ciphers.modes.ECB, message: *ecb}
  - {language: javascript, to: "crypto.create{Cipher,Decipher}{,iv}", where: [{matches: '(?i)^(des|rc[24]|bf|blowfish|cast|idea)'}]}
  - {language: javascript, to: "crypto.create{Cipher,Decipher}{,iv}", where: [{matches: '(?i)-ecb$'}], message: *ecb}
  - {language: javascript, to: crypto.createCipher, message: "{sink} derives its key and IV with unsalted MD5, so they are the same for every message."}
  - {language: javascript, to: "{crypto-js,global.CryptoJS}.{DES,TripleDES,RC4,RC4Drop,Blowfish}.{encrypt,decrypt}"}
  - {language: javascript, to: "{crypto-js,global.CryptoJS}.AES.encrypt", where: [{arg: 2.mode, names: "{crypto-js,global.CryptoJS}.mode.ECB"}], message: *ecb}
  - {language: ruby, to: "OpenSSL.Cipher{,.Cipher}", where: [{matches: '(?i)^(des|rc[24]|bf|blowfish|cast|idea)'}]}
  - {language: ruby, to: OpenSSL.Cipher, where: [{matches: '(?i)^aes.*ecb$'}], message: *ecb}
  - {language: go, to: ["crypto/des.{NewCipher,NewTripleDESCipher}", "{crypto/rc4,golang.org/x/crypto/{blowfish,cast5,tea,xtea}}.NewCipher"]}
  - {language: csharp, to: "System.Security.Cryptography.{{DES,TripleDES,RC2}.Create,{DES,TripleDES,RC2}CryptoServiceProvider}"}
  - {language: csharp, sets: Mode, where: [{names: System.Security.Cryptography.CipherMode.ECB}], message: *ecb}
  - {language: csharp, to: "?.EncryptEcb", message: *ecb}
  - {language: java, to: javax.crypto.Cipher.getInstance, where: [{matches: '(?i)^(DES|DESede|TripleDES|RC[24]|ARCFOUR|Blowfish)(/|$)|^PBEWith\w+And(DES|RC)'}]}
  # AES without a mode means ECB. RSA spells its one block "ECB", which is no flaw.
  - {language: java, to: javax.crypto.Cipher.getInstance, where: [{matches: '(?i)^AES(_\d+)?($|/ECB)'}], message: *ecb}
  - {language: java, to: javax.crypto.NullCipher}
  - {language: php, to: php.openssl_encrypt, where: [{arg: 1, matches: '(?i)^(des|rc[24]|bf|cast|idea)'}]}
  - {language: php, to: php.openssl_encrypt, where: [{arg: 1, matches: '(?i)-ecb$'}], message: *ecb}
check: weak-cipher
message: "{sink} uses a cipher that is broken or has too small a key or block."
lesson:
  why: >-
    DES keys can be searched in a day, RC4 leaks its plaintext, and ciphers with
    64-bit blocks fail on long sessions. ECB shows the patterns in the data whatever
    the cipher, and lets blocks be swapped unnoticed.
  fix:
    - Use AES-GCM or ChaCha20-Poly1305, with a fresh random nonce for each message.
    - Encrypt stored data again under a new key.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cryptographic_Storage_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/327.html
examples:
  - language: python
    setup: |
      from Crypto.Cipher import AES, DES
    bad: |
      cipher = AES.new(key, AES.MODE_ECB)  # want
    good: |
      cipher = AES.new(key, AES.MODE_GCM)
    fires:
      - |
        cipher = DES.new(key, DES.MODE_CBC)  # want
  - language: javascript
    setup: |
      const crypto = require("node:crypto");
    bad: |
      const cipher = crypto.createCipheriv("aes-256-ecb", key, null); // want
    good: |
      const cipher = crypto.createCipheriv("aes-256-gcm", key, crypto.randomBytes(12));
  - language: ruby
    bad: |
      cipher = OpenSSL::Cipher.new("des-ede3-cbc") # want
    good: |
      cipher = OpenSSL::Cipher.new("aes-256-gcm")
    fires:
      - |
        OpenSSL::Cipher.new("aes-128-ecb") # want
  - language: go
    setup: |
      package shop
      import ("crypto/aes"; "crypto/cipher"; "crypto/des")
      func run() {
    closing: "}"
    bad: |
      block, err := des.NewCipher(key) // want
    good: |
      block, err := aes.NewCipher(key)
      sealer, err := cipher.NewGCMWithRandomNonce(block)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      using var cipher = TripleDES.Create(); // want
    good: |
      using var cipher = new AesGcm(key, tagSizeInBytes: 16);
    fires:
      - 'aes.Mode = CipherMode.ECB; // want'
      - 'aes.EncryptEcb(data, PaddingMode.PKCS7); // want'
  - language: java
    setup: |
      import javax.crypto.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      Cipher cipher = Cipher.getInstance("DES/CBC/PKCS5Padding"); // want
    good: |
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    fires:
      - |
        Cipher cipher = Cipher.getInstance("AES"); // want
    quiet:
      - |
        Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");
  - language: php
    setup: |
      <?php
    bad: |
      openssl_encrypt($text, 'des-ede3-cbc', $key, 0, $iv); // want
    good: |
      openssl_encrypt($text, 'aes-256-gcm', $key, 0, $iv, $tag);
