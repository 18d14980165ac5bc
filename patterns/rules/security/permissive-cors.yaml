id: permissive-cors
title: Any site may read responses
severity: medium
confidence: medium
once: language
cwe: [942, 346]
call:
  - id: signed-in
    language: python
    to: &flask "flask_cors.{CORS,cross_origin}"
    where: [&anyone {any: [{arg: [origins, origins.*, origin], is: "*"}, {arg: [resources.*.origins, resources.*.origins.*], is: "*"}, {arg: [origins, origin, resources], absent: true}]}, {arg: supports_credentials, is: true}]
    confidence: high
    message: &signed-in "{sink} lets any site read responses with the visitor's cookies."
  - {language: python, to: *flask, where: [*anyone, {arg: spread, absent: true}]}
  - {id: signed-in, language: python, to: &starlette ["?.add_middleware", "{starlette,fastapi}.middleware.{Middleware,cors.CORSMiddleware}"], where: [&star {arg: [allow_origins.*, allow_origin_regex], is: ["*", ".*"]}, {arg: allow_credentials, is: true}], confidence: high, message: *signed-in}
  - {language: python, to: *starlette, where: [*star]}
  - {language: python, sets: [CORS_ORIGIN_ALLOW_ALL, CORS_ALLOW_ALL_ORIGINS], where: [{always: true}]}
  - {id: header, language: [python, javascript], sets: Access-Control-Allow-Origin, where: [{is: "*"}]}
  - {id: echo, language: [python, javascript], sets: Access-Control-Allow-Origin, where: [{shape: request}], message: &echo "{sink} echoes the request's origin, which allows every site."}
  - id: header
    language: [python, javascript, go, java]
    to: &header "?.{add,set,header,append,set_header,add_header,send_header,setHeader,addHeader,Set,Add,Header}"
    where: [{is: Access-Control-Allow-Origin}, {arg: 1, is: "*"}]
  - {id: echo, language: [python, javascript, go, java], to: *header, where: [{is: Access-Control-Allow-Origin}, {arg: 1, shape: request}], message: *echo}
  - {id: signed-in, language: javascript, to: &cors [cors, "@koa/cors", "?.enableCors"], where: [{arg: 0.origin, is: true}, {arg: 0.credentials, is: true}], confidence: high, message: *signed-in}
  - {id: signed-in, language: javascript, to: *cors, where: [{arg: 0.origin.%result, written: '^\w+\(null, *(true|origin)\)$'}, {arg: 0.credentials, is: true}], confidence: high, message: *signed-in}
  - id: signed-in
    language: javascript
    to: *cors
    where: [{arg: [0.origin, 0.origin.*], matches: '\\\.[a-z]+$'}, {arg: 0.credentials, is: true}]
    message: "{sink} accepts any origin that holds this domain, as the regex does not end in $."
  - {language: javascript, to: *cors, where: [{any: [{absent: true}, {arg: 0.origin, is: ["*", true]}]}]}
  - {language: ruby, to: origins, where: [{arg: "0..", is: "*"}]}
  - {language: ruby, id: header, sets: Access-Control-Allow-Origin, where: [{is: "*"}]}
  - {language: ruby, id: echo, sets: Access-Control-Allow-Origin, where: [{shape: request}], message: *echo}
  - {language: go, to: [github.com/rs/cors.AllowAll, github.com/gin-contrib/cors.Default]}
  - {language: go, to: ["github.com/{rs,go-chi}/cors.Options", github.com/gin-contrib/cors.Config, github.com/labstack/echo/middleware.CORSConfig, github.com/gofiber/fiber/middleware/cors.Config], where: [{any: [{arg: [AllowedOrigins.*, AllowOrigins.*, AllowOrigins], is: "*"}, {arg: AllowAllOrigins, is: true}, {arg: AllowOriginFunc.%result, always: true}]}]}
  - {id: signed-in, language: csharp, to: "?.SetIsOriginAllowed", where: [{arg: 0.%result, always: true}, {uses: {to: "?.AllowCredentials"}}], confidence: high, message: *signed-in}
  - {language: csharp, to: "?.AllowAnyOrigin"}
  - {language: java, to: org.springframework.web.bind.annotation.CrossOrigin, where: [{any: [{arg: "*", absent: true}, {arg: [0, value, origins, originPatterns, origins.*], is: "*"}]}]}
  - {language: java, to: "?.{allowedOrigins,allowedOriginPatterns,addAllowedOrigin,addAllowedOriginPattern,setAllowedOrigins,setAllowedOriginPatterns}", where: [{arg: [0, "0.*"], is: "*"}]}
  - {language: php, id: header, to: php.header, where: [{matches: '(?i)^access-control-allow-origin:\s*\*'}]}
  - {language: php, id: echo, to: php.header, where: [{matches: '(?i)^access-control-allow-origin:'}, {shape: request}], message: *echo}
check: permissive-cors
message: "{sink} lets scripts on any site read these responses."
lesson:
  why: >-
    Browsers keep one site from reading another's responses unless it agrees. Agreeing
    with every site exposes whatever the visitor can reach: an internal service or,
    with credentials allowed, their account.
  fix:
    - List the origins of your own front ends.
    - Keep the wildcard for data that is public, and never combine it with credentials.
  links:
    - https://developer.mozilla.org/docs/Web/HTTP/Guides/CORS
    - https://cwe.mitre.org/data/definitions/942.html
examples:
  - language: python
    setup: |
      from flask_cors import CORS
    bad: |
      CORS(app, supports_credentials=True)  # want high
    good: |
      CORS(app, origins=["https://shop.example.com"], supports_credentials=True)
    fires:
      - |
        app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)  # want high
      - |
        def badge(response):
            response["Access-Control-Allow-Origin"] = "*"  # want low
      - |
        @app.after_request
        def allow(response):
            response.headers["Access-Control-Allow-Origin"] = "*"  # want low
  - language: javascript
    setup: |
      const cors = require("cors");
    bad: |
      app.use(cors({ origin: true, credentials: true })); // want high
    good: |
      app.use(cors({ origin: "https://shop.example.com", credentials: true }));
    fires:
      - |
        app.use(cors()); // want low
        app.options("*", cors()); // want low
      - "app.use(cors({ origin: (origin, done) => done(null, true), credentials: true })); // want high"
      - 'app.use(cors({ origin: [/shop\.example\.com/], credentials: true })); // want medium'
    quiet:
      - "app.use(cors({ origin: (origin, done) => done(null, known.includes(origin)), credentials: true }));"
      - 'app.use(cors({ origin: /^https:\/\/shop\.example\.com$/, credentials: true }));'
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      response.headers["Access-Control-Allow-Origin"] = request.headers["Origin"] # want
      response.headers["Access-Control-Allow-Credentials"] = "true"
    good: |
      response.headers["Access-Control-Allow-Origin"] = "https://shop.example.com"
  - language: go
    setup: |
      package shop
      import ("net/http")
    bad: |
      func allow(w http.ResponseWriter, r *http.Request) {
          w.Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin")) // want
      }
    good: |
      func allow(w http.ResponseWriter, r *http.Request) {
          w.Header().Set("Access-Control-Allow-Origin", "https://shop.example.com")
      }
    quiet:
      - |
        func allow(w http.ResponseWriter, r *http.Request) {
            if origin := r.Header.Get("Origin"); isOurs(origin) {
                w.Header().Set("Access-Control-Allow-Origin", origin)
            }
        }
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      policy.SetIsOriginAllowed(_ => true).AllowCredentials(); // want
    good: |
      policy.WithOrigins("https://shop.example.com").AllowCredentials();
    quiet:
      - 'policy.SetIsOriginAllowed(origin => known.Contains(origin)).AllowCredentials();'
  - language: java
    setup: |
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      registry.addMapping("/**").allowedOriginPatterns("*").allowCredentials(true); // want
    good: |
      registry.addMapping("/**").allowedOrigins("https://shop.example.com").allowCredentials(true);
  - language: php
    setup: |
      <?php
    bad: |
      header('Access-Control-Allow-Origin: ' . $_SERVER['HTTP_ORIGIN']); // want
      header('Access-Control-Allow-Credentials: true');
    good: |
      header('Access-Control-Allow-Origin: https://shop.example');
      header('Access-Control-Allow-Credentials: true');
