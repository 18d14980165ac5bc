id: client-supplied-role
title: Role or identity taken from the request
severity: high
confidence: medium
cwe: [807, 565, 285]
owasp: A01:2025
languages: [analysed]
check: client-supplied-role
message: "{source} appears to decide who the caller is or what they may do, but the client can set it to anything."
lesson:
  why: >-
    Cookies, headers and form fields are written by the client. Anyone can send
    `role=admin`, or another user's name, with the browser's own tools.
  fix:
    - Take the user from a signed session or a verified token.
    - Look their role up on the server.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Authorization_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/807.html
examples:
  - language: python
    setup: |
      from flask import request
      from flask_login import current_user
    bad: |
      def may_refund():
          return request.cookies.get("role") == "admin"  # want
    good: |
      def may_refund():
          return current_user.role == "admin"
    fires:
      - |
        def panel():
            if request.args.get("admin") == "true":  # want
                return secrets()
    quiet:
      - |
        def members():
            return list_members(role=request.args.get("role"))
  - language: javascript
    bad: |
      const mayRefund = (req) => req.cookies.role === "admin"; // want
    good: |
      const mayRefund = (req) => req.session.role === "admin";
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      purge if cookies[:role] == "admin" # want
    good: |
      purge if current_user.admin?
  - language: go
    setup: |
      package shop
      import ("net/http")
    bad: |
      func mayRefund(r *http.Request) bool {
          return r.Header.Get("X-Role") == "admin" // want
      }
    good: |
      func mayRefund(r *http.Request) bool {
          return currentUser(r).Role == "admin"
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      bool MayRefund() {
          return Request.Cookies["role"] == "admin"; // want
      }
    good: |
      bool MayRefund() {
          return User.IsInRole("admin");
      }
  - language: java
    setup: |
      import jakarta.servlet.http.*;
      class Shop {
    closing: "}"
    bad: |
      boolean mayRefund(HttpServletRequest request) {
          return "admin".equals(request.getParameter("role")); // want
      }
    good: |
      boolean mayRefund(HttpServletRequest request) {
          return request.isUserInRole("admin");
      }
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use App\Models\{Note, User};
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\{Hash, Route};
    bad: |
      Route::post('/purge', function (Request $request) {
          if ($request->cookie('role') === 'admin') { // want
              Note::truncate();
          }
      });
    good: |
      Route::post('/purge', function (Request $request) {
          if ($request->user()->role === 'admin') {
              Note::truncate();
          }
      });
