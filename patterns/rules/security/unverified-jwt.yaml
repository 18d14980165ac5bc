id: unverified-jwt
title: JWT trusted without checking its signature
severity: high
cwe: [347, 345, 287]
call:
  - {language: python, to: &decode ["{jwt,jose.jwt}.decode", "jwt{,.api_jwt}.decode_complete"], where: [{arg: [options.verify_signature, 3.verify_signature], is: false}]}
  - {language: python, to: *decode, where: [{arg: verify, is: false}, {depends: pyjwt>=2, not: true}]}
  - {language: python, to: [jose.jwt.get_unverified_claims, python_jwt.process_jwt], confidence: medium}
  - {id: unsigned, language: python, to: *decode, where: [{arg: [algorithms.*, 2.*, algorithms], is: none}], message: &none "{sink} allows the algorithm none, which is a token without a signature."}
  - {id: unsigned, language: python, to: "{jwt,jose.jwt}.encode", where: [{arg: [2, algorithm], is: none}], message: *none}
  - {language: javascript, to: [jsonwebtoken.decode, jose.decodeJwt, "@nestjs/jwt.JwtService.decode"], confidence: medium}
  - {id: unsigned, language: javascript, to: jose.UnsecuredJWT.decode, message: *none}
  - {language: javascript, to: jwt-simple.decode, where: [{arg: 2, is: true}]}
  - {id: unsigned, language: javascript, to: "jsonwebtoken.{verify,sign}", where: [{arg: [2.algorithms.*, 2.algorithm], is: none}], message: *none}
  - {id: unsigned, language: javascript, to: jwt-simple.encode, where: [{arg: 2, is: none}], message: *none}
  - {id: unsigned, language: javascript, to: express-jwt.expressjwt, where: [{arg: 0.algorithms.*, is: none}], message: *none}
  - {language: ruby, to: JWT.decode, where: [{arg: 2, is: false}]}
  - {language: ruby, id: unsigned, to: "JWT.{encode,decode}", where: [{arg: [2, algorithm], is: none}], message: *none}
  - {id: explicit, language: go, to: "?.ParseUnverified", confidence: medium}
  - {id: unsigned, language: go, to: "github.com/{golang-jwt/jwt,dgrijalva/jwt-go}.UnsafeAllowNoneSignatureType", read: true, message: *none}
  - {id: unsigned, language: csharp, sets: RequireSignedTokens, where: [{always: false}], message: "{sink} has tokens without a signature accepted."}
  - {language: csharp, to: "?.{ReadJwtToken,ReadJsonWebToken}", confidence: medium}
  - {id: unsigned, language: java, to: "io.jsonwebtoken.{Jwts.{parser,parserBuilder}.**,JwtParser}.{parseClaimsJwt,parseUnsecuredClaims}", message: &unsigned "{sink} also accepts a token without a signature."}
  # From version 0.12, which brought verifyWith, a parser refuses such a token unless it was built with unsecured().
  - id: unsigned
    language: java
    to: "io.jsonwebtoken.{Jwts.{parser,parserBuilder}.**,JwtParser}.parse"
    where:
      - any:
          - {arg: this, tagged: unsecured}
          - {not: true, any: [{arg: this, tagged: verifies}, {depends: [jjwt-api>=0.12, jjwt>=0.12]}]}
    message: *unsigned
  - {language: java, to: [com.auth0.jwt.JWT.decode, com.nimbusds.jwt.PlainJWT.parse], confidence: medium}
  - {id: unsigned, language: java, to: com.auth0.jwt.algorithms.Algorithm.none, message: *none}
  - {language: php, id: unsigned, to: Lcobucci.JWT.Configuration.forUnsecuredSigner, message: *none}
check: unverified-jwt
message: "{sink} reads the token's claims without checking its signature."
lesson:
  why: >-
    A JWT is only encoded, so anyone can write one that names any user or role. The
    signature is all that shows that you issued it.
  fix:
    - Verify the token with your key before reading any claim.
    - Name the algorithms that you accept, and leave out `none`.
  links:
    - https://datatracker.ietf.org/doc/html/rfc8725
    - https://cwe.mitre.org/data/definitions/347.html
examples:
  - language: python
    setup: |
      import jwt
    bad: |
      claims = jwt.decode(token, options={"verify_signature": False})  # want
    good: |
      claims = jwt.decode(token, key, algorithms=["HS256"])
    fires:
      - |
        claims = jwt.decode(token, key, algorithms=["HS256", "none"])  # want
    quiet:
      - |
        def read(token):
            issuer = jwt.decode(token, options={"verify_signature": False})["iss"]
            return jwt.decode(token, keys[issuer], algorithms=["RS256"])
  - language: javascript
    setup: |
      const jwt = require("jsonwebtoken");
    bad: |
      const claims = jwt.decode(token); // want
    good: |
      const claims = jwt.verify(token, key, { algorithms: ["HS256"] });
    quiet:
      - |
        function read(token) {
          const { header } = jwt.decode(token, { complete: true });
          return jwt.verify(token, keys[header.kid], { algorithms: ["RS256"] });
        }
  - language: ruby
    bad: |
      claims, = JWT.decode(token, nil, false) # want
    good: |
      claims, = JWT.decode(token, key, true, algorithm: "HS256")
    fires:
      - |
        JWT.encode(claims, nil, "none") # want
  - language: go
    setup: |
      package shop
      import ("github.com/golang-jwt/jwt/v5")
      func run() {
    closing: "}"
    bad: |
      parsed, _, err := jwt.NewParser().ParseUnverified(raw, &claims) // want
    good: |
      parsed, err := jwt.ParseWithClaims(raw, &claims, keyFor, jwt.WithValidMethods([]string{"HS256"}))
  - language: csharp
    setup: |
      using System;
      class Shop {
      HttpContext context;
      void Run() {
    closing: "}}"
    bad: |
      var rules = new TokenValidationParameters { RequireSignedTokens = false }; // want
    good: |
      var rules = new TokenValidationParameters { IssuerSigningKey = key, ValidAudience = "shop" };
    fires:
      - 'var role = new JwtSecurityTokenHandler().ReadJwtToken(context.Request.Headers["token"]).Subject; // want'
  - language: java
    setup: |
      import io.jsonwebtoken.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      Object claims = Jwts.parser().setSigningKey(key).parse(token).getBody(); // want
    good: |
      Claims claims = Jwts.parser().verifyWith(key).build().parseSignedClaims(token).getPayload();
  - language: php
    setup: |
      <?php
    bad: |
      $config = Lcobucci\JWT\Configuration::forUnsecuredSigner(); // want
    good: |
      $config = Lcobucci\JWT\Configuration::forSymmetricSigner($signer, $key);
