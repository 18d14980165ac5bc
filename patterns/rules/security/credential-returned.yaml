id: credential-returned
title: Password or secret sent in a response
severity: high
confidence: medium
cwe: [201, 200, 522]
languages: [analysed]
flow: {kind: response, from: {credential: medium}}
check: credential-returned
message: "{source} is sent to the client in {sink}."
lesson:
  why: >-
    Whatever is in a response can be read by the client, even if no page shows it, and
    stays in caches and browser tools. A password's hash can be guessed against
    offline, and a server's key lets its reader act as the server.
  fix:
    - Build each response from a list of the fields that the client needs.
    - Change any secret that has been sent.
  links:
    - https://owasp.org/API-Security/editions/2023/en/0xa3-broken-object-property-level-authorization/
    - https://cwe.mitre.org/data/definitions/201.html
examples:
  - language: python
    setup: |
      import os
      from flask import Flask, jsonify
      app = Flask(__name__)
    bad: |
      @app.get("/me")
      def me():
          return jsonify(name=user.name, password=user.password)  # want
    good: |
      @app.get("/me")
      def me():
          return jsonify(name=user.name)
    fires:
      - |
        @app.get("/status")
        def status():
            return jsonify(dict(os.environ))  # want
      - |
        class User:
            def to_dict(self):
                return {"name": self.name, "password_hash": self.password_hash}  # want
      - |
        @app.get("/users")
        def users():
            rows = db.execute("SELECT name, password FROM users").fetchall()
            return jsonify(rows)  # want
      - |
        class UserSerializer(ModelSerializer):
            class Meta:
                fields = ["name", "password"]  # want
      - |
        @app.get("/users")
        def users():
            return jsonify([{"name": row[0], "password": row[1]} for row in all_rows()])  # want
    quiet:
      - |
        @app.post("/login")
        def login():
            access_token = issue(user)
            return jsonify(token=access_token, home=os.environ["HOME"])
  - language: javascript
    bad: |
      app.get("/me", (req, res) => {
        res.json({ name: user.name, password: user.password }); // want
      });
    good: |
      app.get("/me", (req, res) => {
        res.json({ name: user.name });
      });
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      render json: {name: user.name, password: user.password} # want
    good: |
      render json: {name: user.name}
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
    bad: |
      func me(c *gin.Context) {
          c.JSON(200, gin.H{"name": user.Name, "password": user.Password}) // want
      }
    good: |
      func me(c *gin.Context) {
          c.JSON(200, gin.H{"name": user.Name})
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public IActionResult Me() => Ok(new { user.Name, user.Password }); // want
    good: |
      public IActionResult Me() => Ok(new { user.Name });
  - language: java
    setup: |
      import org.springframework.http.*;
      import java.util.*;
      class Shop {
    closing: "}"
    bad: |
      ResponseEntity<Object> me() {
          return ResponseEntity.ok(Map.of("name", user.name, "password", user.password)); // want
      }
    good: |
      ResponseEntity<Object> me() {
          return ResponseEntity.ok(Map.of("name", user.name));
      }
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\Route;
    bad: |
      Route::get('/me', fn () => response()->json(['name' => $user->name, 'password' => $user->password])); // want
    good: |
      Route::get('/me', fn () => response()->json(['name' => $user->name]));
