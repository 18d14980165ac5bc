id: open-redirect
title: Redirect to an untrusted address
severity: medium
cwe: [601]
flow: {kind: redirect, from: {remote: high}}
check: requested-redirect
once: source
message: "{source} chooses where {sink} sends the browser."
lesson:
  why: >-
    A link that starts at your site and ends at another lends a phishing page your
    name, and can carry sign-in tokens with it. Checking for a leading slash is
    not enough, as //evil.example is an absolute address.
  fix:
    - Let the sender choose among fixed destinations, or only a part that follows a fixed path.
    - Otherwise parse the address and check its host against your own. "//host" and "/\host" leave the site too.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Unvalidated_Redirects_and_Forwards_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/601.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from flask import redirect, url_for
      app = Flask(__name__)
    bad: |
      @app.get("/done")
      def done():
          return redirect(request.args["next"])  # want
    good: |
      PAGES = {"cart": "/cart", "orders": "/orders"}

      @app.get("/done")
      def done():
          return redirect(PAGES.get(request.args["next"], "/"))
    quiet:
      - |
        redirect(url_for("search", q=request.args["q"]))
      - |
        redirect("/orders/" + request.args["code"])
      - |
        redirect(request.url)
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    bad: |
      app.get("/done", (req, res) => {
        res.redirect(req.query.next); // want
      });
    good: |
      const pages = new Map([["cart", "/cart"], ["orders", "/orders"]]);
      app.get("/done", (req, res) => {
        res.redirect(pages.get(req.query.next) ?? "/");
      });
    quiet:
      - |
        app.get("/done", (req, res) => res.redirect("/orders/" + req.query.code));
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      redirect_to params[:next], allow_other_host: true # want
    good: |
      redirect_to url_from(params[:next]) || root_path
  - language: go
    setup: |
      package shop
      import ("net/http")
    bad: |
      func done(w http.ResponseWriter, r *http.Request) {
          http.Redirect(w, r, r.FormValue("next"), http.StatusFound) // want
      }
    good: |
      func done(w http.ResponseWriter, r *http.Request) {
          next := r.FormValue("next")
          if next != "/cart" && next != "/orders" {
              next = "/"
          }
          http.Redirect(w, r, next, http.StatusFound)
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public IActionResult Done(string returnUrl) => Redirect(returnUrl); // want
    good: |
      public IActionResult Done(string returnUrl) => Redirect(Url.IsLocalUrl(returnUrl) ? returnUrl : "/");
    quiet:
      - 'public IActionResult Done(string returnUrl) => LocalRedirect(returnUrl);'
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.io.IOException;
      import java.util.Set;
      import jakarta.servlet.http.*;
      @RestController class Shop {
    closing: "}"
    bad: |
      void done(HttpServletRequest request, HttpServletResponse response) throws IOException {
          response.sendRedirect(request.getParameter("next")); // want
      }
    good: |
      void done(HttpServletRequest request, HttpServletResponse response) throws IOException {
          String next = request.getParameter("next");
          response.sendRedirect(Set.of("/cart", "/orders").contains(next) ? next : "/");
      }
  - language: php
    setup: |
      <?php
    bad: |
      header('Location: ' . $_GET['next']); // want
    good: |
      $pages = ['cart' => '/cart', 'orders' => '/orders'];
      header('Location: ' . ($pages[$_GET['next']] ?? '/'));
