id: missing-role-check
title: Administrative route that seems open to every user
severity: high
confidence: medium
cwe: [862, 285, 284]
languages: [analysed, "!java"]
check: missing-role-check
message: "{sink} looks administrative and checks that the caller is signed in, but no check of their role was seen."
lesson:
  why: >-
    Signing in shows who someone is, not what they may do. If an administrative route
    asks for no more, anyone who can register can use it.
  fix:
    - Check the user's role or permission on the server, in the route's guard.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Authorization_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/862.html
examples:
  - language: python
    setup: |
      from flask import Flask
      app = Flask(__name__)
    bad: |
      @app.get("/admin/users")
      @login_required
      def all_users():  # want
          return User.query.all()
    good: |
      @app.get("/admin/users")
      @roles_required("admin")
      def all_users():
          return User.query.all()
    quiet:
      - |
        @app.get("/admin/users")
        @login_required
        def all_users():
            if current_user.is_staff:
                return User.query.all()
  - language: javascript
    setup: |
      const app = require("express")();
    bad: |
      app.get("/admin/users", requireLogin, (req, res) => res.json(allUsers())); // want
    good: |
      app.get("/admin/users", requireLogin, requireRole("admin"), (req, res) => res.json(allUsers()));
    quiet:
      - |
        app.get("/admin", requireLogin, (req, res) => res.render("shell"));
        app.get("/admin/*", requireLogin, (req, res) => res.render("shell"));
        app.get("/admin/theme.css", requireLogin, (req, res) => res.send(theme));
      - |
        app.post("/admin/jobs", requireApiKey, (req, res) => res.json(jobs.deleteMany()));
      - |
        app.post("/admin/jobs", (req, res) => {
          if (req.headers.authorization !== process.env.JOB_SECRET) return res.sendStatus(403);
          res.json(jobs.deleteMany());
        });
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [Authorize, HttpGet("admin/users")]
      public object Users() => db.Users.ToList(); // want
    good: |
      [Authorize(Roles = "Admin"), HttpGet("admin/users")]
      public object Users() => db.Users.ToList();
  - language: ruby
    path: app/controllers/admin/users_controller.rb
    files:
      config/routes.rb: |
        Rails.application.routes.draw { namespace(:admin) { resources :users } }
    setup: |
      class Admin::UsersController < ActionController::Base
    closing: end
    bad: |
      before_action :authenticate_user!
      def index # want
        @users = User.all
      end
    good: |
      before_action :authenticate_user!
      before_action { head :forbidden unless current_user.admin? }
      def index
        @users = User.all
      end
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
      func run() {
    closing: "}"
    bad: |
      gin.New().GET("/admin/users", requireLogin, func(c *gin.Context) { allUsers(c) }) // want
    good: |
      gin.New().GET("/admin/users", requireAdmin, func(c *gin.Context) { allUsers(c) })
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use App\Models\User;
      use Illuminate\Support\Facades\Route;
    bad: |
      Route::get('/admin/users', fn () => User::all())->middleware('auth'); // want
    good: |
      Route::get('/admin/users', fn () => User::all())->middleware(['auth', 'can:admin']);
  - language: php
    path: shop.php
    setup: |
      <?php
    bad: |
      add_action('wp_ajax_shop_save', 'shop_save'); // want
      function shop_save() {
          update_option('shop_title', sanitize_text_field($_POST['title']));
      }
    good: |
      add_action('wp_ajax_shop_save', 'shop_save');
      function shop_save() {
          check_ajax_referer('shop_save');
          if (!current_user_can('manage_options')) wp_die('', 403);
          update_option('shop_title', sanitize_text_field($_POST['title']));
      }
    quiet:
      - |
        add_action('wp_ajax_shop_save', 'shop_save');
        function shop_save() {
            check_ajax_referer('shop_save');
            update_option('shop_title', sanitize_text_field($_POST['title']));
        }
      - |
        add_action('wp_ajax_shop_save', 'shop_save');
        function shop_save() { update_user_meta(get_current_user_id(), 'seen', 1); }
  - language: javascript
    setup: |
      const app = require("express")();
      app.delete("/admin/users/:id", requireLogin, requireRole("admin"), (req, res) => db.users.delete(req.params.id));
      app.get("/news", requireLogin, (req, res) => res.json([]));
    fires:
      - 'app.post("/admin/regions", requireLogin, (req, res) => db.regions.insert(req.body)); // want'
      - 'app.get("/admin/regions", requireLogin, (req, res) => res.json(db.regions.all())); // want low'
    quiet: ['app.post("/admin/my/theme", requireLogin, (req, res) => db.themes.insert(req.body));']
