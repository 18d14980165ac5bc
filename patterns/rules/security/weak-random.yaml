id: weak-random
title: Predictable randomness for a secret
severity: high
cwe: [338, 330]
flow:
  kind: unguessable
  from: {weak-random: high}
  even_clean: true
  # The last alternative is for names whose words run together, such as authtoken.
  named: '(^|_)(token|secret|password|passwd|pwd|otp|nonce|salt|csrf|xsrf|pin|pincode|code|iv|captcha|apikey|passcode|(api|secret|session|access|private|encryption|signing|license|aes)_key|(gen|generate)_key|session_?id|(reset|verification|verify|activation|confirmation|confirm|auth|invite|invitation|recovery|security|access|login|sms|mfa|2fa|backup)_(code|key|link))(_(value|str|string|bytes|code|key|hex))?$|(token|secret|password)$'
check: weak-random
message: "{source} can be predicted, and its result becomes {sink}."
lesson:
  why: >-
    An ordinary random generator is made for games and statistics. A few of its
    outputs reveal its state, and with that every token, code or password that it
    gives to other users.
  fix:
    - Draw secrets from the system's cryptographic source.
    - Expire the tokens that were made the old way.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cryptographic_Storage_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/338.html
examples:
  - language: python
    setup: |
      import hashlib, random, secrets, string
    bad: |
      reset_token = "".join(random.choices(string.ascii_letters, k=32))  # want high
    good: |
      reset_token = secrets.token_urlsafe(32)
    fires:
      - |
        def generate_otp():
            code = random.randint(100000, 999999)  # want
            otp = str(code)
            return otp
      - |
        session_id = hashlib.sha256(str(random.random()).encode()).hexdigest()  # want
      - |
        reset_token = f"{user.id}-{int(time.time())}"  # want medium
    quiet:
      - |
        token = jwt.encode({"sub": user.id, "exp": time.time() + 60}, key)
      - |
        delay = random.uniform(1, 2)
        token_count = random.randint(1, 9)
      - |
        token = str(random.SystemRandom().getrandbits(128))
  - language: javascript
    setup: |
      const crypto = require("node:crypto");
    bad: |
      const resetToken = Math.random().toString(36).slice(2); // want
    good: |
      const resetToken = crypto.randomBytes(32).toString("hex");
    fires:
      - |
        function makePassword(letters) {
          let out = "";
          for (let i = 0; i < 12; i++) out += letters[Math.floor(Math.random() * letters.length)]; // want
          return out;
        }
    quiet:
      - |
        const rowKey = Math.random().toString(36);
  - language: ruby
    bad: |
      reset_token = rand(36**20).to_s(36) # want
    good: |
      reset_token = SecureRandom.urlsafe_base64(32)
  - language: go
    setup: |
      package shop
      import ("math/rand"; "strconv")
      import crand "crypto/rand"
    bad: |
      func newToken() string {
          return strconv.Itoa(rand.Int()) // want
      }
    good: |
      func newToken() string {
          return crand.Text()
      }
    fires:
      - |
        func newSessionID(letters string) string {
            b := make([]byte, 16)
            for i := range b {
                b[i] = letters[rand.Intn(len(letters))] // want
            }
            return string(b)
        }
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      var resetToken = new Random().Next().ToString("x"); // want
    good: |
      var resetToken = RandomNumberGenerator.GetHexString(32);
  - language: java
    setup: |
      import java.security.*;
      import java.util.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      String resetToken = Long.toHexString(new Random().nextLong()); // want
    good: |
      String resetToken = new java.math.BigInteger(128, new SecureRandom()).toString(16);
    fires:
      - |
        byte[] drawn = new byte[16];
        new Random().nextBytes(drawn); // want
        String token = Base64.getEncoder().encodeToString(drawn);
    quiet:
      - |
        Random source = SecureRandom.getInstance("DRBG");
        String token = Long.toHexString(source.nextLong());
  - language: java
    quiet:
      - |
        class Shop {
            long draw(java.util.Random source) { return source.nextLong(); }
            String newToken() { return Long.toHexString(draw(new java.security.SecureRandom())); }
        }
  - language: go
    quiet:
      - |
        package shop
        import "time"
        type AccessToken struct{ Made time.Time }
  - language: php
    setup: |
      <?php
    bad: |
      $resetToken = md5(mt_rand()); // want
    good: |
      $resetToken = bin2hex(random_bytes(32));
