id: password-in-query
title: Password taken from the query string
severity: medium
once: file
confidence: medium
cwe: [598, 200]
call:
  - language: python
    to: ["{flask.Request.args,web.Request.args,django.http.HttpRequest.GET,fastapi.Request.query_params,aiohttp.web.Request.query}.get", tornado.web.RequestHandler.get_query_argument]
    where: [{matches: &password '(?i)^(new_?|old_?)?(password|passwd|pwd)$'}]
  - {language: python, to: "{flask.Request.args,django.http.HttpRequest.GET}.{password,passwd,new_password}", read: true}
  - {language: javascript, to: "{express.Request,koa.Context}.query.{password,passwd,newPassword}", read: true}
  - {language: javascript, to: "@nestjs/common.Query", where: [{matches: *password}]}
  - {language: ruby, to: "ActionDispatch.Request.{query_parameters,GET}.{password,passwd,new_password}", read: true}
  - {language: go, to: ["net/http.{RequestURL,Request.URL}.Query.Get", "github.com/gin-gonic/gin.Context.Query", "github.com/labstack/echo.Context.QueryParam"], where: [{matches: *password}]}
  - {language: csharp, to: Microsoft.AspNetCore.Mvc.FromQueryAttribute, where: [{arg: Name, matches: *password}]}
  - {language: csharp, to: "{Microsoft.AspNetCore.Http.HttpRequest.Query,System.Web.HttpRequest.QueryString}.{password,passwd,newPassword}", read: true}
  - {language: java, to: "{javax,jakarta}.ws.rs.QueryParam", where: [{matches: *password}]}
  - {language: php, to: "php.$_GET.{password,passwd,new_password,password_new}", read: true}
  - {language: php, to: [Illuminate.Http.Request.query, symfony.Request.query.get], where: [{matches: *password}]}
message: "A password is read from the URL, which ends up in logs, browser history and Referer headers."
lesson:
  why: >-
    Servers, proxies and browsers all record URLs, also under HTTPS. A password in one
    is stored in the clear in each of those places.
  fix:
    - Send passwords in the body of a POST request.
  links:
    - https://owasp.org/www-community/vulnerabilities/Information_exposure_through_query_strings_in_url
    - https://cwe.mitre.org/data/definitions/598.html
examples:
  - language: python
    setup: |
      from flask import request
    bad: |
      password = request.args.get("password")  # want
    good: |
      password = request.form.get("password")
  - language: javascript
    bad: |
      app.get("/login", (req, res) => signIn(req.query.password)); // want
    good: |
      app.post("/login", (req, res) => signIn(req.body.password));
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      sign_in(request.query_parameters[:password]) # want
    good: |
      sign_in(request.request_parameters[:password])
  - language: go
    setup: |
      package shop
      import ("net/http")
    bad: |
      func login(r *http.Request) { signIn(r.URL.Query().Get("password")) } // want
    good: |
      func login(r *http.Request) { signIn(r.PostFormValue("password")) }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public void Login([FromQuery(Name = "password")] string secret) {} // want
    good: |
      [HttpPost] public void Login([FromForm] string password) {}
    fires:
      - 'public void Login() { SignIn(Request.Query["password"]); } // want'
  - language: java
    setup: |
      import jakarta.ws.rs.*;
      class Shop {
    closing: "}"
    bad: |
      @GET void login(@QueryParam("password") String password) {} // want
    good: |
      @POST void login(@FormParam("password") String password) {}
  - language: php
    setup: |
      <?php
    bad: |
      $password = $_GET['password']; // want
    good: |
      $password = $_POST['password'];
