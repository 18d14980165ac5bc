id: weak-password-hash
title: Password hashed with a fast hash
severity: high
once: file
cwe: [916, 328, 327]
call:
  - language: python
    to: ["hashlib.{new,md5,sha1,sha224,sha256,sha384,sha512,sha3_256,sha3_512,blake2b,blake2s}", "{md5,sha}.new", "{Crypto,Cryptodome}.Hash.{MD2,MD4,MD5,SHA,SHA1,SHA256,SHA512}.new"]
  - {id: scheme, language: python, to: "passlib.hash.{md5_crypt,des_crypt,hex_md5,hex_sha1,hex_sha256,plaintext}.{hash,encrypt}", message: &scheme "{sink} selects a password scheme that is quick to guess against."}
  - {id: scheme, language: python, to: passlib.context.CryptContext, where: [{arg: [schemes.0, "0.0"], matches: 'md5|des_crypt|plaintext|^hex_'}], message: *scheme}
  - {id: scheme, language: python, to: werkzeug.security.generate_password_hash, where: [{arg: [1, method], matches: '^(md5|sha\d+|plain)$'}], message: *scheme}
  - {id: scheme, language: python, sets: PASSWORD_HASHERS, where: [{arg: value.0, matches: 'MD5|\.(Unsalted)?SHA1|\.CryptPassword'}], message: *scheme}
  - {id: rounds, language: python, to: hashlib.pbkdf2_hmac, where: [{arg: [3, iterations], below: 10000}], message: &rounds "{sink} runs too few rounds to slow down guessing."}
  - {id: rounds, language: python, to: bcrypt.gensalt, where: [{arg: [0, rounds], below: 8}], message: *rounds}
  - language: javascript
    to: ["crypto.{createHash,hash}", "{md5,sha1,sha256,js-md5,js-sha1,js-sha256,js-sha256.sha256,blueimp-md5,crypto-js/md5,crypto-js/sha1,crypto-js/sha256}", "{crypto-js,global.CryptoJS}.{MD5,SHA1,SHA256,SHA512}"]
  - {id: rounds, language: javascript, to: "crypto.pbkdf2{,Sync}", where: [{arg: 2, below: 10000}], message: *rounds}
  - {id: rounds, language: javascript, to: "{bcrypt,bcryptjs}.hash{,Sync}", where: [{arg: 1, below: 8}], message: *rounds}
  - {language: ruby, to: "{,OpenSSL.}Digest.{MD5,SHA1,SHA2,SHA256,SHA384,SHA512}.{digest,hexdigest,base64digest}"}
  - {language: ruby, id: rounds, to: OpenSSL.KDF.pbkdf2_hmac, where: [{arg: iterations, below: 10000}], message: *rounds}
  - {language: go, to: "crypto/{md5,sha1,sha256,sha512}.{New,Sum,Sum256,Sum512}"}
  - {id: rounds, language: go, to: golang.org/x/crypto/pbkdf2.Key, where: [{arg: 2, below: 10000}], message: *rounds}
  - {id: rounds, language: go, to: crypto/pbkdf2.Key, where: [{arg: 3, below: 10000}], message: *rounds}
  - {language: csharp, to: "System.Security.Cryptography.{MD5,SHA1,SHA256,SHA384,SHA512}{.Create,.HashData,Managed,CryptoServiceProvider}"}
  - {id: rounds, language: csharp, to: "System.Security.Cryptography.Rfc2898DeriveBytes{,.Pbkdf2}", where: [{arg: [2, iterations], below: 10000}], message: *rounds}
  - language: java
    to:
      - java.security.MessageDigest.getInstance
      - "org.apache.commons.codec.digest.DigestUtils.{md2,md5,sha,sha1,sha256,sha512}{,Hex}"
      - "org.springframework.util.DigestUtils.md5Digest{,AsHex}"
      - "com.google.common.hash.Hashing.{md5,sha1,sha256,sha512}"
  - id: scheme
    language: java
    to: "org.springframework.security.crypto.password.{NoOpPasswordEncoder.getInstance,StandardPasswordEncoder,MessageDigestPasswordEncoder,Md4PasswordEncoder,LdapShaPasswordEncoder}"
    message: *scheme
  - {id: rounds, language: java, to: javax.crypto.spec.PBEKeySpec, where: [{arg: 2, below: 10000}], message: *rounds}
  - {language: php, to: "php.{md5,sha1,hash}"}
  - {language: php, id: rounds, to: php.hash_pbkdf2, where: [{arg: [3, iterations], below: 10000}], message: *rounds}
  - {language: php, id: rounds, to: php.password_hash, where: [{arg: 2.cost, below: 8}], message: *rounds}
check: weak-password-hash
message: "A password is hashed with {sink}, which lets whoever gets the hash try billions of guesses a second."
lesson:
  why: >-
    General hashes are built to be fast, with or without a salt. When the table of
    users leaks, most passwords in it are recovered within hours, and they open other
    sites too.
  fix:
    - Hash passwords with Argon2id, scrypt or bcrypt, at the library's default cost or more.
    - Replace each old hash when its user next signs in.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Password_Storage_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/916.html
examples:
  - language: python
    setup: |
      import hashlib
      from argon2 import PasswordHasher
    bad: |
      user.password_hash = hashlib.sha256(password.encode()).hexdigest()  # want
    good: |
      user.password_hash = PasswordHasher().hash(password)
    fires:
      - |
        def protect(pwd):
            digest = hashlib.md5()  # want
            digest.update(pwd.encode())
            return digest.hexdigest()
      - |
        def hash_password(text):
            return hashlib.sha1(text.encode()).hexdigest()  # want
      - |
        def protect(password, salt):
            salted = salt + password
            return hashlib.sha256(salted.encode()).hexdigest()  # want
    quiet:
      - |
        def protect(password):
            return bcrypt.hashpw(hashlib.sha512(password).digest(), bcrypt.gensalt())
      - |
        def reset_password(token):
            return find(hashlib.sha256(token.encode()).hexdigest())
      - |
        def is_pwned(password):
            return hashlib.sha1(password.encode()).hexdigest()[:5] in ranges
  - language: javascript
    setup: |
      const crypto = require("node:crypto");
      const bcrypt = require("bcrypt");
    bad: |
      user.hash = crypto.createHash("sha256").update(password).digest("hex"); // want
    good: |
      user.hash = await bcrypt.hash(password, 12);
    quiet:
      - |
        exports.check = (password, stored) => {
          password = crypto.createHash("sha512").update(password).digest("hex");
          return workers.run("compare", [password, stored]);
        };
  - language: ruby
    bad: |
      user.password_digest = Digest::SHA256.hexdigest(password) # want
    good: |
      user.password_digest = BCrypt::Password.create(password)
    fires:
      - |
        OpenSSL::KDF.pbkdf2_hmac(password, salt: salt, iterations: 100, length: 32, hash: "sha256") # want
    quiet:
      - |
        use Rack::Auth::Basic do |_, password|
          expected = Digest::SHA256.hexdigest(ENV["ADMIN_PASSWORD"])
          ActiveSupport::SecurityUtils.secure_compare(Digest::SHA256.hexdigest(password), expected)
        end
  - language: go
    setup: |
      package shop
      import ("crypto/sha256"; "golang.org/x/crypto/bcrypt")
      func run() {
    closing: "}"
    bad: |
      hash := sha256.Sum256([]byte(password)) // want
    good: |
      hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      var hash = SHA256.HashData(Encoding.UTF8.GetBytes(password)); // want
    good: |
      var hash = new PasswordHasher<User>().HashPassword(user, password);
    fires:
      - 'var hash = Rfc2898DeriveBytes.Pbkdf2(password, salt, 1000, HashAlgorithmName.SHA256, 32); // want'
  - language: java
    setup: |
      import java.security.*;
      import org.springframework.security.crypto.bcrypt.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      MessageDigest sha = MessageDigest.getInstance("SHA-256"); // want
      byte[] hash = sha.digest(password.getBytes());
    good: |
      String hash = new BCryptPasswordEncoder().encode(password);
  - language: php
    setup: |
      <?php
    bad: |
      $stored = md5($_POST['password']); // want
    good: |
      $stored = password_hash($_POST['password'], PASSWORD_DEFAULT);
    quiet:
      - "if ($scheme === 'md5') $stored = md5($password);"
