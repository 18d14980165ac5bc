id: unlimited-sign-in
title: Sign-in with no limit on attempts
severity: medium
confidence: low
cwe: [307]
languages: [analysed]
check: unlimited-sign-in
message: "{sink} checks a password, and no limit on attempts was seen in the application."
lesson:
  why: >-
    With no limit, a script can try leaked and common passwords until one works.
  fix:
    - Limit attempts for each account and each address, here or in the proxy in front.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Authentication_Cheat_Sheet.html#login-throttling
    - https://cwe.mitre.org/data/definitions/307.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      app = Flask(__name__)
    bad: |
      @app.post("/login")
      def login():  # want
          return start_session(request.form["name"], request.form["password"])
    good: |
      @app.post("/login")
      @limiter.limit("5/minute")
      def login():
          return start_session(request.form["name"], request.form["password"])
  - language: javascript
    setup: |
      const app = require("express")();
    bad: |
      app.post("/login", (req, res) => signIn(req.body.name, req.body.password, res)); // want
    good: |
      app.post("/login", rateLimit({ limit: 5 }), (req, res) => signIn(req.body.name, req.body.password, res));
  - language: ruby
    path: app/controllers/sessions_controller.rb
    files:
      config/routes.rb: |
        Rails.application.routes.draw { post "login" => "sessions#create" }
    setup: |
      class SessionsController < ActionController::Base
    closing: end
    bad: |
      def create # want
        start_session(User.authenticate_by(name: params[:name], password: params[:password]))
      end
    good: |
      rate_limit to: 10, within: 3.minutes, only: :create
      def create
        start_session(User.authenticate_by(name: params[:name], password: params[:password]))
      end
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
      func run() {
    closing: "}"
    bad: |
      gin.New().POST("/login", func(c *gin.Context) { signIn(c.PostForm("name"), c.PostForm("password")) }) // want
    good: |
      gin.New().POST("/login", throttle, func(c *gin.Context) { signIn(c.PostForm("name"), c.PostForm("password")) })
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("login")]
      public Task Login(string name, string password) => accounts.SignInAsync(name, password); // want
    good: |
      [HttpPost("login"), EnableRateLimiting("sign-in")]
      public Task Login(string name, string password) => accounts.SignInAsync(name, password);
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      @RestController class Door {
    closing: "}"
    bad: |
      @PostMapping("/login")
      void login(String name, String password) { accounts.signIn(name, password); } // want
    good: |
      @PostMapping("/login")
      void login(String name, String password) { attempts.count(name); accounts.signIn(name, password); }
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\Route;
    bad: |
      Route::post('/login', fn (Request $request) => Auth::attempt($request->only('email', 'password'))); // want
    good: |
      Route::post('/login', fn (Request $request) => Auth::attempt($request->only('email', 'password')))->middleware('throttle:5,1');
