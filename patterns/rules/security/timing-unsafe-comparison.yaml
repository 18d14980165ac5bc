id: timing-unsafe-comparison
title: Secret compared in variable time
severity: low
confidence: medium
cwe: [208, 203]
languages: [analysed]
check: timing-unsafe-comparison
message: "{sink} is compared by an operation that stops at the first difference, so its timing tells how much of a guess was right."
lesson:
  why: >-
    An ordinary comparison returns sooner the earlier it finds a difference. With
    enough requests, an attacker can measure that and find a signature or key one byte
    at a time.
  fix:
    - Compare secrets with the platform's constant-time function.
  links:
    - https://docs.python.org/3/library/hmac.html#hmac.compare_digest
    - https://cwe.mitre.org/data/definitions/208.html
examples:
  - language: python
    setup: |
      import hmac
    bad: |
      def genuine(body, signature):
          return signature == hmac.new(key, body, "sha256").hexdigest()  # want
    good: |
      def genuine(body, signature):
          return hmac.compare_digest(signature, hmac.new(key, body, "sha256").hexdigest())
    fires:
      - |
        def allowed(request):
            return request.headers.get("X-Api-Key") == API_KEY  # want
    quiet:
      - |
        def skip(token):
            return token == END_TOKEN
  - language: javascript
    setup: |
      const crypto = require("node:crypto");
    bad: |
      function genuine(body, signature) {
        return signature === crypto.createHmac("sha256", key).update(body).digest("hex"); // want
      }
    good: |
      function genuine(body, signature) {
        return crypto.timingSafeEqual(Buffer.from(signature, "hex"), crypto.createHmac("sha256", key).update(body).digest());
      }
  - language: ruby
    bad: |
      def signed?(body, signature)
        OpenSSL::HMAC.hexdigest("SHA256", key, body) == signature # want
      end
    good: |
      def signed?(body, signature)
        Rack::Utils.secure_compare(OpenSSL::HMAC.hexdigest("SHA256", key, body), signature)
      end
  - language: go
    setup: |
      package shop
      import ("bytes"; "crypto/hmac"; "crypto/sha256")
    bad: |
      func genuine(body, signature []byte) bool {
          mac := hmac.New(sha256.New, key)
          mac.Write(body)
          return bytes.Equal(signature, mac.Sum(nil)) // want
      }
    good: |
      func genuine(body, signature []byte) bool {
          mac := hmac.New(sha256.New, key)
          mac.Write(body)
          return hmac.Equal(signature, mac.Sum(nil))
      }
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      bool IsGenuine(byte[] body, byte[] signature) {
          return signature.SequenceEqual(hmac.ComputeHash(body)); // want
      }
    good: |
      bool IsGenuine(byte[] body, byte[] signature) {
          return CryptographicOperations.FixedTimeEquals(signature, hmac.ComputeHash(body));
      }
  - language: java
    setup: |
      import java.security.*;
      import java.util.*;
      class Shop {
    closing: "}"
    bad: |
      boolean genuine(byte[] body, byte[] signature) {
          return Arrays.equals(signature, hmac.doFinal(body)); // want
      }
    good: |
      boolean genuine(byte[] body, byte[] signature) {
          return MessageDigest.isEqual(signature, hmac.doFinal(body));
      }
  - language: php
    setup: |
      <?php
    bad: |
      function isSigned($body, $signature, $key) {
          return $signature === hash_hmac('sha256', $body, $key); // want
      }
    good: |
      function isSigned($body, $signature, $key) {
          return hash_equals(hash_hmac('sha256', $body, $key), $signature);
      }
