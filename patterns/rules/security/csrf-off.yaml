id: csrf-off
title: No protection against forged requests
severity: medium
confidence: medium
cwe: [352]
call:
  - {language: python, to: [django.views.decorators.csrf.csrf_exempt, "flask_wtf{,.csrf}.CSRFProtect.exempt", flask_seasurf.SeaSurf.exempt]}
  - {language: python, to: django.utils.decorators.method_decorator, where: [{names: django.views.decorators.csrf.csrf_exempt}]}
  - {language: python, sets: [WTF_CSRF_ENABLED, WTF_CSRF_CHECK_DEFAULT, CSRF_ENABLED, JWT_COOKIE_CSRF_PROTECT, xsrf_cookies], where: [{always: false}]}
  - {language: python, to: [tornado.web.Application, "flask.Flask.config.{update,from_mapping}"], where: [{arg: [xsrf_cookies, WTF_CSRF_ENABLED], always: false}]}
  - language: python
    sets: [MIDDLEWARE, MIDDLEWARE_CLASSES]
    where: [{arg: value.*, matches: SessionMiddleware}, {arg: value.*, matches: '(?i)csrf', not: true}]
    message: "{sink} has sessions but no CsrfViewMiddleware, so another site can send requests as a signed-in user."
  - {language: javascript, sets: [csrf, csrfPrevention, checkOrigin], where: [{always: false}]}
  - {language: ruby, to: skip_forgery_protection}
  - {language: ruby, to: "skip_before_{action,filter}", where: [{arg: "0..", is: verify_authenticity_token}]}
  - {language: ruby, sets: allow_forgery_protection, where: [{always: false}, {file: '(test|development)\.rb$', not: true}]}
  - {language: go, to: github.com/gorilla/csrf.UnsafeSkipCheck}
  - {language: csharp, to: Microsoft.AspNetCore.Mvc.IgnoreAntiforgeryTokenAttribute, where: [{file: 'Error[^/]*$', not: true}]}
  - {language: java, to: "?.disable", where: [{arg: this, called: csrf}]}
  - {language: java, to: "?.csrf", where: [{any: [{called: disable}, {arg: 0.%result, called: disable}]}]}
  - {language: php, to: "?.validateCsrfTokens", where: [{arg: [0.*, except.*], is: "*"}]}
check: csrf-off
once: file
message: "{sink} turns off the CSRF check, so another site can send this request as a signed-in user."
lesson:
  why: >-
    A browser adds your cookies to a request whichever site made it. Without a token
    or an origin check, a page that a user merely visits can change their password or
    spend their money.
  fix:
    - Keep the framework's CSRF protection on, and put its token in each form.
    - Exempt only endpoints that ignore cookies and check a key or a signature instead.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cross-Site_Request_Forgery_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/352.html
examples:
  - language: python
    setup: |
      from django.views.decorators.csrf import csrf_exempt
    bad: |
      @csrf_exempt  # want medium
      def change_email(request):
          request.user.email = request.POST["email"]
    good: |
      def change_email(request):
          request.user.email = request.POST["email"]
    fires:
      - |
        @csrf_exempt  # want low
        def payment_webhook(request):
            check_signature(request)
      - |
        MIDDLEWARE = [  # want
            "django.contrib.sessions.middleware.SessionMiddleware",
            # "django.middleware.csrf.CsrfViewMiddleware",
        ]
  - language: python
    files:
      requirements.txt: |
        flask
    fires:
      - |
        from flask import Flask, request, session
        app = Flask(__name__)  # want
        @app.post("/email")
        def change_email():
            db.execute("UPDATE users SET email = ? WHERE id = ?", (request.form["email"], session["user_id"]))
    quiet:
      - |
        from flask import Flask, request, session
        app = Flask(__name__)
        CSRFProtect(app)
        @app.post("/email")
        def change_email():
            db.execute("UPDATE users SET email = ? WHERE id = ?", (request.form["email"], session["user_id"]))
  - language: javascript
    bad: |
      export default { kit: { csrf: { checkOrigin: false } } }; // want
    good: |
      export default { kit: { csrf: { trustedOrigins: ["https://pay.example.com"] } } };
  - language: ruby
    bad: |
      class ApplicationController < ActionController::Base
        skip_forgery_protection # want
      end
    good: |
      class ApplicationController < ActionController::Base
        protect_from_forgery with: :exception
      end
    fires:
      - |
        config.action_controller.allow_forgery_protection = false # want
    quiet:
      - |
        class WebhooksController < ApplicationController
          skip_before_action :verify_authenticity_token
          def create = Event.receive(request.raw_post)
        end
  - language: go
    setup: |
      package shop
      import ("github.com/gorilla/csrf")
      func run() {
    closing: "}"
    bad: |
      next.ServeHTTP(w, csrf.UnsafeSkipCheck(r)) // want
    good: |
      next.ServeHTTP(w, r)
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost, IgnoreAntiforgeryToken] // want
      public void ChangeEmail(string email) { accounts.SetEmail(User, email); }
    good: |
      [HttpPost, ValidateAntiForgeryToken]
      public void ChangeEmail(string email) { accounts.SetEmail(User, email); }
  - language: java
    setup: |
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      http.formLogin(withDefaults()).csrf(csrf -> csrf.disable()); // want
    good: |
      http.formLogin(withDefaults()).csrf(withDefaults());
    quiet:
      - |
        http.csrf(AbstractHttpConfigurer::disable).sessionManagement(s -> s.sessionCreationPolicy(STATELESS));
  - language: php
    setup: |
      <?php
    bad: |
      $middleware->validateCsrfTokens(except: ['*']); // want
    good: |
      $middleware->validateCsrfTokens(except: ['webhooks/payments']);
  - language: php
    path: shop.php
    setup: |
      <?php
    bad: |
      add_action('wp_ajax_shop_save', 'shop_save'); // want
      function shop_save() {
          if (!current_user_can('manage_options')) wp_die('', 403);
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
        function shop_save() { wp_send_json(get_option('shop_title')); }
      - |
        add_action('wp_ajax_shop_save', 'shop_save');
        function shop_check() { wp_verify_nonce($_POST['key']) or die(); }
        function shop_save() {
            shop_check();
            update_option('shop_title', sanitize_text_field($_POST['title']));
        }
  - language: python
    quiet:
      - |
        MIDDLEWARE = ["django.contrib.sessions.middleware.SessionMiddleware", "django.middleware.csrf.CsrfViewMiddleware"]
        MIDDLEWARE += ("allauth.usersessions.middleware.UserSessionMiddleware",)
  - language: java
    setup: |
      import org.springframework.security.config.annotation.web.builders.HttpSecurity;
      class Filters { void api(HttpSecurity http) {
    closing: "}}"
    fires: ['http.securityMatcher("/api/**").csrf(c -> c.disable()); // want low']
