id: debug-mode
title: Debug mode turned on
severity: medium
cwe: [489, 215, 16]
call:
  - {language: python, to: [flask.Flask.run, "?.run"], where: [&on {arg: debug, is: true}, {arg: this, called: ["app*", webapp, socketio, "server*", "api*", bottle]}], message: &console "{sink} starts the debugger, which shows source and settings, and can run code for visitors."}
  - {language: python, to: [bottle.run, "tornado.web.Application", "{fastapi.FastAPI,starlette.applications.Starlette,aiohttp.web.Application}"], where: [*on]}
  - {language: python, to: werkzeug.debug.DebuggedApplication, where: [{arg: [1, evalex], is: true}], message: *console}
  - {language: python, to: "werkzeug{,.serving}.run_simple", where: [{arg: use_debugger, is: true}], message: *console}
  - {language: python, to: [flask.Flask.debug, bottle.debug], where: [{is: true}]}
  - {language: python, to: "flask.Flask.config.{update,from_mapping}", where: [{arg: DEBUG, is: true}]}
  - {id: variable, language: python, sets: DEBUG, where: [{always: true}], confidence: medium}
  - {language: javascript, to: errorhandler, confidence: medium}
  - {language: javascript, to: "{apollo-server,apollo-server-express,@apollo/server}.ApolloServer", where: [{arg: [0.debug, 0.includeStacktraceInErrorResponses], always: true}]}
  - {language: ruby, sets: consider_all_requests_local, where: [{always: true}, {file: 'environments/production\.rb$'}]}
  - {language: go, to: github.com/gin-gonic/gin.SetMode, where: [{any: [{always: debug}, {names: github.com/gin-gonic/gin.DebugMode}]}], confidence: medium}
  - {language: go, to: "github.com/labstack/echo.Echo.Debug", where: [{always: true}]}
  - {language: csharp, to: "?.UseDeveloperExceptionPage", where: [{not: true, uses: {to: "?.{IsDevelopment,IsProduction,IsEnvironment}"}}], message: "{sink} shows stack traces, source and headers to every visitor."}
  - {language: java, to: org.springframework.security.config.annotation.web.configuration.EnableWebSecurity, where: [{arg: debug, is: true}]}
  - {language: php, sets: WP_DEBUG_DISPLAY, where: [{always: true}], confidence: medium}
pattern:
  - id: variable
    language: python
    code: &second $GET($NAME, $DEFAULT, ...)
    inside: &setting ["DEBUG = $_", "$_.DEBUG = $_", '$_["DEBUG"] = $_', '{"DEBUG": $_, ...}']
    not: &inverted ["not $_"]
    where: &onByDefault [{arg: $NAME, matches: '(?i)^\w*debug\w*$'}, {arg: $DEFAULT, is: [true, 1]}]
    confidence: medium
    message: &unless Debug mode is on unless the environment turns it off.
  - {id: variable, language: python, code: &named "$GET($NAME, ..., default=$DEFAULT)", inside: *setting, not: *inverted, where: *onByDefault, confidence: medium, message: *unless}
  - {language: python, code: *second, inside: &run "flask.Flask.run(..., debug=$_)", not: *inverted, where: *onByDefault, confidence: medium, message: *unless}
  - {language: python, code: *named, inside: *run, not: *inverted, where: *onByDefault, confidence: medium, message: *unless}
check: debug-mode
message: "{sink} turns on debug mode, which shows internals to whoever causes an error."
lesson:
  why: >-
    Debug pages show source code, settings, queries and secrets. Flask's also offers a
    console that runs any code. A value fixed in the source goes to production with
    it.
  fix:
    - Take the switch from the environment, and leave it off by default.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Error_Handling_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/489.html
examples:
  - language: python
    setup: |
      import os
      from flask import Flask
      app = Flask(__name__)
    bad: |
      app.run(debug=True)  # want high
    good: |
      app.run(debug=os.environ.get("APP_DEBUG") == "1")
    fires:
      - |
        app.config["DEBUG"] = True  # want
      - |
        class DevelopmentConfig:
            DEBUG = True  # want low
      - |
        app.run(port=80, debug=os.getenv("DEBUG", default=True))  # want medium
      - |
        app.config["DEBUG"] = os.environ.get("APP_DEBUG", "True").lower() == "true"  # want medium
      - |
        class Config:
            DEBUG = bool(os.getenv("DEBUG", 1))  # want medium
    quiet:
      - asyncio.run(main(), debug=os.getenv("DEBUG", True))
      - app.config["DEBUG"] = os.getenv("DEBUG", "false") == "true"
      - app.config["DEBUG"] = not os.getenv("NO_DEBUG", True)
      - |
        asyncio.run(main(), debug=True)
  - language: python
    path: parser.py
    quiet:
      - |
        DEBUG = True
  - language: javascript
    setup: |
      const errorhandler = require("errorhandler");
    bad: |
      app.use(errorhandler()); // want
    good: |
      app.use((error, req, res, next) => res.sendStatus(500));
  - language: ruby
    path: config/environments/production.rb
    bad: |
      config.consider_all_requests_local = true # want
    good: |
      config.consider_all_requests_local = false
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
      func run() {
    closing: "}"
    bad: |
      gin.SetMode(gin.DebugMode) // want
    good: |
      gin.SetMode(gin.ReleaseMode)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      app.UseDeveloperExceptionPage(); // want
    good: |
      if (app.Environment.IsDevelopment()) app.UseDeveloperExceptionPage();
      else app.UseExceptionHandler("/error");
  - language: java
    setup: |
      import org.springframework.security.config.annotation.web.configuration.*;
      class Shop {
    closing: "}"
    bad: |
      @EnableWebSecurity(debug = true) // want
      static class Security {}
    good: |
      @EnableWebSecurity
      static class Security {}
  - language: php
    setup: |
      <?php
    bad: |
      define('WP_DEBUG_DISPLAY', true); // want
    good: |
      define('WP_DEBUG_DISPLAY', false);
