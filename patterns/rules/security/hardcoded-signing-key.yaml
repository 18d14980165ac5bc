id: hardcoded-signing-key
title: A signing, session or encryption key in code or configuration
severity: high
cwe: [321, 798]
message: "A key is written here, so anyone who reads it can forge or decrypt what it protects."
check: signing-key
lesson:
  why: >-
    Sessions and tokens are trusted because only the server knows the key that signs them. With
    the key, anyone can make one for any user, and no password is needed. A default key is the
    key of every deployment that forgets to set its own.
  fix:
    - Generate a key of at least 32 random bytes for each deployment.
    - Read it from the environment or a secret store, and stop at start-up if it is missing.
    - Treat everything that the old key signed or encrypted as exposed.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Key_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/321.html
examples:
  - language: python
    bad: |
      app.secret_key = os.environ.get("SECRET_KEY", "dev")  # want
    good: |
      app.secret_key = os.environ["SECRET_KEY"]
    fires:
      - |
        SECRET_KEY = "django-insecure-<<fill [a-z0-9!@#%^&*]{50}>>"  # want high
        JWT_SECRET = "super-secret-key"  # want
        app.config["SECRET_KEY"] = "secret"  # want high
        key = os.getenv("JWT_SECRET", "your-secret-key-change-in-production")  # want medium
        SECRET_KEY = "change-this-in-production"  # want medium
        SIGNER = "abc"  # want high
        token = jwt.encode(claims, SIGNER, algorithm="HS256")
        mac = hmac.new(b"shared words", body, "sha256")  # want
      - |
        import jwt as tokens
        from cryptography.fernet import Fernet as Box
        tokens.encode(claims, "citrusblend")  # want high
        Box(b"citrusblend")  # want high
      - |
        def sign(claims):
            word = "citrusblend"  # want high
            return jwt.encode(claims, word)
        def greet():
            word = "hello"
      - |
        def retired(claims):
            return None
            jwt.encode(claims, "citrusblend")  # want high
    quiet:
      - |
        SECRET_KEY = ""
        SESSION_KEY = "_auth_user_id"
        JWT_SECRET = "JWT_SECRET"
        SECRET_KEY = "<your secret key>"
        token = jwt.encode(claims, settings.SECRET_KEY)
        data = text.encode("utf-8")
      - |
        def sign(key):
            return jwt.encode(claims, key)
        key = "name"
  - language: javascript
    bad: |
      const token = jwt.sign({ sub: user.id }, "<<fill [a-z]{10}>>", { expiresIn: "1h" });  // want high
    good: |
      const token = jwt.sign({ sub: user.id }, process.env.JWT_SECRET, { expiresIn: "1h" });
    fires:
      - |
        app.use(session({ secret: "keyboard cat" }));  // want high
        const secret = process.env.JWT_SECRET || "secret";  // want
        const config = { jwt: { secret: "abcdef" } };  // want
        const key = Buffer.from("<<fill [0-9a-f]{32}>>");  // want
        const cipher = crypto.createCipheriv("aes-256-gcm", key, iv);
        app.use(cookieParser("crumbs"));  // want
      - |
        import { sign as issue } from "jsonwebtoken";
        import remember from "express-session";
        issue(claims, "citrusblend");  // want high
        app.use(remember({ secret: "citrusblend" }));  // want high
        this.jwtService.sign(claims, "citrusblend");  // want high
    quiet:
      - 'app.use(session({ key: "sid", secret: config.secret }));'
      - 'app.use(cookieSession({ key: "shop_dash", secret: config.secret }));'
      - 'const mac = createHmac("sha256", secret).update(body).digest("hex");'
      - 'const fields = { secretKey: "Secret key", signingKey: "signingKey" };'
  - language: ruby
    bad: |
      JWT.encode(claims, "<<fill [A-Za-z0-9]{32}>>", "HS256") # want
    good: |
      JWT.encode(claims, Rails.application.credentials.jwt_key, "HS256")
  - language: go
    setup: package app
    bad: |
      var store = sessions.NewCookieStore([]byte("<<fill [a-z]{16}>>")) // want high
    good: |
      var store = sessions.NewCookieStore([]byte(os.Getenv("SESSION_KEY")))
    fires:
      - |
        var signer = []byte("my_secret_key") // want high
        func sign(t *jwt.Token) (string, error) { return t.SignedString(signer) }
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      SecurityKey key = new SymmetricSecurityKey(Encoding.UTF8.GetBytes("<<fill [a-z]{32}>>")); // want
    good: |
      SecurityKey key = new SymmetricSecurityKey(Encoding.UTF8.GetBytes(configuration["Jwt:Key"]));
  - language: java
    setup: class Tokens {
    closing: "}"
    bad: |
      Algorithm signer = Algorithm.HMAC256("<<fill [a-z]{16}>>"); // want high
    good: |
      Algorithm signer = Algorithm.HMAC256(System.getenv("JWT_SECRET"));
    fires:
      - |
        static final String BYTES = "0123456789abcdef"; // want
        Key key = new SecretKeySpec(BYTES.getBytes(UTF_8), "AES");
  - language: yaml
    bad: |
      jwt-secret: <<fill [A-Za-z0-9]{44}>>  # want
    good: |
      jwt-secret: ${JWT_SECRET}
    quiet:
      - "secretKeyRef:\n  name: shop\n  key: db-password"
      - "password:\n  secret: shop-secrets\n  secretKey: registration-shared-secret"
      - "envSecrets:\n  - name: BROKER_USER\n    secretKey: username"
  - language: terraform
    fires: ['locals { jwt_secret_key = "<<fill [A-Za-z0-9]{40}>>" }  # want']
    quiet: ['resource "helm_release" "shop" { set = { backups_secret_key = "config" } }']
  - language: php
    setup: |
      <?php
    bad: |
      $token = Firebase\JWT\JWT::encode($claims, '<<fill [a-z]{6}[0-9]{3}[A-Z]{6}>>', 'HS256'); // want
    good: |
      $token = Firebase\JWT\JWT::encode($claims, getenv('JWT_KEY'), 'HS256');
    quiet: ["const SETUP_SECRET_SESSION_KEY = 'setup-totp-secret';"]
  - language: python
    path: configs/test.py
    fires: ['SECRET_KEY = "<<fill [a-z0-9]{40}>>"  # want low']
