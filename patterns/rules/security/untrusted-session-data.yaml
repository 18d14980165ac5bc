id: untrusted-session-data
title: Unchecked request data stored in the session
severity: low
cwe: [501]
flow: {kind: session, from: {remote: medium}}
check: session-data
once: file
message: "{source} is stored in the session by {sink}, where other code will trust it."
lesson:
  why: >-
    Code that reads the session assumes that the server vouches for what is in it.
    A value copied straight from a request gains that trust without earning it,
    and a key from a request can overwrite who the user is.
  fix:
    - Check the value against what is allowed, or store the id of the record that you looked up with it.
    - Keep session keys constant.
  links:
    - https://cwe.mitre.org/data/definitions/501.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from flask import session
      app = Flask(__name__)
    bad: |
      session["plan"] = request.form["plan"]  # want
    good: |
      plan = request.form["plan"]
      if plan in ("free", "trial"):
          session["plan"] = plan
    quiet:
      - |
        session["page"] = int(request.args["page"])
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      session[:plan] = params[:plan] # want
    good: |
      session[:plan] = params[:plan] if %w[free trial].include?(params[:plan])
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    bad: |
      app.post("/plan", (req, res) => {
        req.session.plan = req.body.plan; // want
      });
    good: |
      app.post("/plan", (req, res) => {
        const plan = req.body.plan;
        if (["free", "trial"].includes(plan)) req.session.plan = plan;
      });
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public void Choose(string plan) {
          HttpContext.Session.SetString("plan", plan); // want
      }
    good: |
      public void Choose(string plan) {
          if (plan is "free" or "trial") HttpContext.Session.SetString("plan", plan);
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.util.Set;
      import jakarta.servlet.http.*;
      @RestController class Shop {
    closing: "}"
    bad: |
      void choose(HttpServletRequest request) {
          request.getSession().setAttribute("plan", request.getParameter("plan")); // want
      }
    good: |
      void choose(HttpServletRequest request) {
          String plan = request.getParameter("plan");
          if (Set.of("free", "trial").contains(plan)) request.getSession().setAttribute("plan", plan);
      }
  - language: php
    setup: |
      <?php
    bad: |
      $_SESSION['role'] = $_POST['role']; // want
    good: |
      $_SESSION['role'] = $account->role;
