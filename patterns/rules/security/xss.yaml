id: xss
title: Untrusted text sent as HTML
severity: high
cwe: [79]
flow: {kind: html, from: {remote: high, generated: medium, stored: medium, parameter: low}}
check: reflected-markup
message: "{source} reaches the page unescaped through {sink}."
lesson:
  why: >-
    A browser runs any script that it finds in your page. Text that arrives
    unescaped lets its author act as the reader on your site: see their data,
    submit their forms and take over their session.
  fix:
    - Render through a template that escapes by default, and never mark outside text as safe.
    - When you build HTML by hand, escape each value as you insert it.
    - If the reply is data, send it as JSON or plain text. If it must hold markup, pass it through an HTML sanitiser.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Cross_Site_Scripting_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/79.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from flask import Response, jsonify, render_template
      from markupsafe import Markup, escape
      app = Flask(__name__)
    bad: |
      @app.get("/search")
      def search():
          return f"<h1>Results for {request.args['q']}</h1>"  # want
    good: |
      @app.get("/search")
      def search():
          return f"<h1>Results for {escape(request.args['q'])}</h1>"
    fires:
      - |
        @app.get("/items/<name>")
        def item(name):
            return "No item called " + name, 404  # want
      - |
        heading = Markup("<h1>" + request.args["q"] + "</h1>")  # want
    quiet:
      - |
        @app.get("/search")
        def search():
            if "json" in request.args:
                return {"query": request.args["q"]}, 200
            if "text" in request.args:
                return Response(request.args["q"], mimetype="text/plain")
            return render_template("search.html", query=request.args["q"])
      - |
        @app.get("/items/<int:number>")
        def item(number):
            return f"<h1>Item {number}</h1>"
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const escapeHtml = require("escape-html");
    bad: |
      app.get("/search", (req, res) => {
        res.send(`<h1>Results for ${req.query.q}</h1>`); // want
      });
    good: |
      app.get("/search", (req, res) => {
        res.send(`<h1>Results for ${escapeHtml(req.query.q)}</h1>`);
      });
    quiet:
      - |
        app.get("/search", (req, res) => res.json({ query: req.query.q }));
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      flash[:notice] = "<b>#{params[:name]}</b> was saved".html_safe # want
    good: |
      flash[:notice] = helpers.safe_join([helpers.tag.b(params[:name]), " was saved"])
  - language: go
    setup: |
      package shop
      import ("fmt"; "html"; "net/http")
    bad: |
      func search(w http.ResponseWriter, r *http.Request) {
          fmt.Fprintf(w, "<h1>Results for %s</h1>", r.FormValue("q")) // want
      }
    good: |
      func search(w http.ResponseWriter, r *http.Request) {
          fmt.Fprintf(w, "<h1>Results for %s</h1>", html.EscapeString(r.FormValue("q")))
      }
    quiet:
      - |
        func search(w http.ResponseWriter, r *http.Request) {
            http.Error(w, "no results for "+r.FormValue("q"), http.StatusNotFound)
        }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpGet("search")]
      public IActionResult Search(string q) => Content($"<h1>Results for {q}</h1>", "text/html"); // want
    good: |
      [HttpGet("search")]
      public IActionResult Search(string q) => Content($"<h1>Results for {WebUtility.HtmlEncode(q)}</h1>", "text/html");
    quiet:
      - 'public IActionResult Echo(string q) => Content(q);'
  - language: razor
    bad: |
      <h1>Results for @Html.Raw(Context.Request.Query["q"])</h1> <!-- want -->
    good: |
      <h1>Results for @Context.Request.Query["q"]</h1>
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.io.IOException;
      import jakarta.servlet.http.*;
      import org.springframework.web.util.HtmlUtils;
      @RestController class Shop {
    closing: "}"
    bad: |
      void search(HttpServletRequest request, HttpServletResponse response) throws IOException {
          response.getWriter().println("<h1>Results for " + request.getParameter("q") + "</h1>"); // want
      }
    good: |
      void search(HttpServletRequest request, HttpServletResponse response) throws IOException {
          response.getWriter().println("<h1>Results for " + HtmlUtils.htmlEscape(request.getParameter("q")) + "</h1>");
      }
    quiet:
      - |
        void search(HttpServletRequest request, HttpServletResponse response) throws IOException {
            response.getWriter().println("<h1>Page " + Integer.parseInt(request.getParameter("page")) + "</h1>");
        }
  - language: php
    setup: |
      <?php
    bad: |
      echo '<h1>Results for ' . $_GET['q'] . '</h1>'; // want
    good: |
      echo '<h1>Results for ' . htmlspecialchars($_GET['q']) . '</h1>';
