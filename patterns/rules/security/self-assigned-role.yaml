id: self-assigned-role
title: Role stored from the request
severity: high
confidence: medium
cwe: [269, 915]
owasp: A01:2025
languages: [analysed]
check: self-assigned-role
message: "{source} from the request appears to be stored, and no check that the caller may grant it was seen."
lesson:
  why: >-
    If signing up or editing a profile accepts a role, any user can make themselves an
    administrator by adding one field to the request.
  fix:
    - Give new accounts a fixed role.
    - Change roles only in a route that checks the caller's own.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Mass_Assignment_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/269.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      app = Flask(__name__)
    bad: |
      @app.post("/register")
      def register():
          db.session.add(User(name=request.form["name"], role=request.form["role"]))  # want
    good: |
      @app.post("/register")
      def register():
          db.session.add(User(name=request.form["name"], role="customer"))
    quiet:
      - |
        @app.post("/users")
        @admin_required
        def add_user():
            db.session.add(User(name=request.form["name"], role=request.form["role"]))
  - language: javascript
    setup: |
      const app = require("express")();
    bad: |
      app.post("/register", (req, res) => User.create({ name: req.body.name, isAdmin: req.body.isAdmin })); // want
    good: |
      app.post("/register", (req, res) => User.create({ name: req.body.name, isAdmin: false }));
  - language: ruby
    path: app/controllers/users_controller.rb
    files:
      config/routes.rb: |
        Rails.application.routes.draw { resources :users }
    setup: |
      class UsersController < ActionController::Base
    closing: end
    bad: |
      def create
        User.create!(name: params[:name], role: params[:role]) # want
      end
    good: |
      def create
        User.create!(name: params[:name], role: "customer")
      end
  - language: go
    setup: |
      package shop
      import ("net/http")
    bad: |
      func register(w http.ResponseWriter, r *http.Request) {
          users.Create(r.FormValue("name"), r.FormValue("role")) // want
      }
    good: |
      func register(w http.ResponseWriter, r *http.Request) {
          users.Create(r.FormValue("name"), "customer")
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("register")]
      public void Register(string name, string role) {
          db.Users.Add(new Member { Name = name, Role = role }); // want
          db.SaveChanges();
      }
    good: |
      [HttpPost("register")]
      public void Register(string name) {
          db.Users.Add(new Member { Name = name, Role = "customer" });
          db.SaveChanges();
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      class Shop {
    closing: "}"
    bad: |
      @PostMapping("/register")
      void register(@RequestParam String name, @RequestParam String role) {
          users.save(new User(name, role)); // want
      }
    good: |
      @PostMapping("/register")
      void register(@RequestParam String name) {
          users.save(new User(name, "customer"));
      }
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use App\Models\{Note, User};
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\{Hash, Route};
    bad: |
      Route::post('/register', function (Request $request) {
          User::create(['name' => $request->input('name'), 'role' => $request->input('role')]); // want
      });
    good: |
      Route::post('/register', function (Request $request) {
          User::create(['name' => $request->input('name'), 'role' => 'member']);
      });
