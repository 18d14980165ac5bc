id: insecure-cookie
title: Cookie without Secure or HttpOnly
severity: medium
confidence: medium
cwe: [614, 1004]
# Software that others host leaves Secure out so that it works on plain HTTP, so that alone is of low confidence.
call:
  - language: python
    to: &python "?.{set_cookie,set_signed_cookie,set_secure_cookie}"
    where: [{arg: secure, always: false}]
    confidence: high
    message: &plain "{sink} turns Secure off, so the cookie also travels over plain HTTP."
  - {language: python, to: *python, where: [{arg: [1, value], absent: true, not: true}, {arg: [6, secure], absent: true}], confidence: low}
  - id: readable
    language: python
    to: *python
    where: [{arg: [1, value], absent: true, not: true}, {any: [{arg: [7, httponly], absent: true}, {arg: httponly, always: false}]}]
    message: &readable "{sink} leaves HttpOnly off, so any script on the page can read the cookie."
  - {language: python, sets: "{SESSION,CSRF,REMEMBER,JWT}_COOKIE_SECURE", where: [{always: false}], message: *plain}
  - {id: readable, language: python, sets: "{SESSION,REMEMBER}_COOKIE_HTTPONLY", where: [{always: false}], message: *readable}
  - {language: python, to: &config "flask.Flask.config.{update,from_mapping}", where: [{arg: SESSION_COOKIE_SECURE, always: false}], message: *plain}
  - {id: readable, language: python, to: *config, where: [{arg: SESSION_COOKIE_HTTPONLY, always: false}], message: *readable}
  - {id: readable, language: python, to: "aiohttp_session.*.*", where: [{arg: httponly, is: false}], message: *readable}

  - {language: javascript, to: &script ["express.Response{,.status}.cookie", "fastify.FastifyReply.{setCookie,cookie}"], where: [{arg: 2.secure, always: false}], confidence: high, message: *plain}
  - {language: javascript, to: *script, where: [{arg: 2.secure, absent: true}], confidence: low}
  - {id: readable, language: javascript, to: *script, where: [{any: [{arg: 2.httpOnly, absent: true}, {arg: 2.httpOnly, always: false}]}], message: *readable}
  - {language: javascript, to: &sessions [express-session, cookie-session, koa.Context.cookies.set], where: [{arg: [0.cookie.secure, 0.secure, 2.secure], always: false}], message: *plain}
  - {id: readable, language: javascript, to: *sessions, where: [{arg: [0.cookie.httpOnly, 0.httpOnly, 2.httpOnly], always: false}], message: *readable}
  - {id: readable, language: javascript, to: "?.register", where: [{arg: [1.cookie.secure, 1.cookie.httpOnly], always: false}], message: "{sink} turns Secure or HttpOnly off for the session cookie."}
  - language: [python, javascript, go, java]
    to: "?.{set,header,set_header,add_header,send_header,setHeader,addHeader,Set,Add}"
    where: [{is: Set-Cookie}, {arg: 1, matches: '^[\w-]+='}, {arg: 1, matches: '(?i)secure|max-age=0|1970', not: true}]
  - {language: [python, javascript], sets: Set-Cookie, where: [{matches: '^[\w-]+='}, {matches: '(?i)secure|max-age=0|1970', not: true}]}
  - {language: javascript, to: express-session, where: [{arg: 0.cookie.secure, absent: true}], confidence: low}

  - {language: ruby, to: &ruby ["?.session_store", "cookies{,.permanent,.signed,.encrypted}{,.permanent,.signed,.encrypted}.[]"], where: [{arg: [secure, value.secure], always: false}], message: *plain}
  - {language: ruby, id: readable, to: *ruby, where: [{arg: [httponly, value.httponly], always: false}], message: *readable}
  - {language: go, to: &go [net/http.SetCookie, github.com/labstack/echo.Context.SetCookie, github.com/gofiber/fiber.Ctx.Cookie], where: [{arg: -1.Secure, always: false}], confidence: high, message: *plain}
  - {language: go, to: *go, where: [{arg: -1, tagged: new-cookie}, {arg: -1, tagged: secure, not: true}], confidence: low}
  - {id: readable, language: go, to: *go, where: [{arg: -1, tagged: new-cookie}, {arg: -1, tagged: http-only, not: true}], message: *readable}
  - {language: go, to: github.com/gin-gonic/gin.Context.SetCookie, where: [{arg: 5, always: false}], message: *plain}
  - {id: readable, language: go, to: github.com/gin-gonic/gin.Context.SetCookie, where: [{arg: 6, always: false}], message: *readable}

  - {language: csharp, to: "{Microsoft.AspNetCore.Http.CookieOptions,System.Web.HttpCookie}.Secure", where: [{always: false}], confidence: high, message: *plain}
  - {language: csharp, sets: SecurePolicy, where: [{names: Microsoft.AspNetCore.Http.CookieSecurePolicy.None}], message: *plain}
  - {id: readable, language: csharp, to: Microsoft.AspNetCore.Http.HttpResponse.Cookies.Append, where: [{any: [{arg: 2, absent: true}, {arg: 2, tagged: new-cookie}]}, {arg: 2, tagged: http-only, not: true}], message: *readable}
  - {id: readable, language: csharp, to: "System.Web.HttpResponse.{Cookies.Add,SetCookie,AppendCookie}", where: [{tagged: new-cookie}, {tagged: http-only, not: true}], message: *readable}
  - {language: java, to: ["{javax,jakarta}.servlet.{http.Cookie,SessionCookieConfig}.setSecure", "org.springframework.http.ResponseCookie.**.secure"], where: [{always: false}], confidence: high, message: *plain}
  - {language: java, to: jakarta.servlet.http.HttpServletResponse.addCookie, where: [{tagged: new-cookie}, {tagged: secure, not: true}], confidence: low}
  - {id: readable, language: java, to: jakarta.servlet.http.HttpServletResponse.addCookie, where: [{tagged: new-cookie}, {tagged: http-only, not: true}], message: *readable}
  - {language: php, to: &php "php.{setcookie,setrawcookie}", where: [&filled {arg: [1, value], always: "", not: true}, {arg: [1, value]}, {any: [{arg: [5, secure, 2.secure], always: false}, {arg: 2, absent: true}]}]}
  - {language: php, id: readable, to: *php, where: [*filled, {arg: [6, httponly, 2.httponly], always: false}], message: *readable}
check: insecure-cookie
once: file
message: "{sink} sets a cookie without Secure, so it also travels over plain HTTP."
lesson:
  why: >-
    A cookie without Secure is sent on any plain HTTP request to the site, where the
    network can read it. One without HttpOnly is readable by scripts, so a single XSS
    flaw steals the session.
  fix:
    - Set Secure, HttpOnly and SameSite on every cookie that identifies a user.
    - If local development needs plain HTTP, take Secure from a setting that is on by default.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Session_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/614.html
examples:
  - language: python
    setup: |
      from flask import make_response
      response = make_response("ok")
    bad: |
      response.set_cookie("session_id", sid)  # want medium
    good: |
      response.set_cookie("session_id", sid, secure=True, httponly=True, samesite="Lax")
    fires:
      - |
        SESSION_COOKIE_HTTPONLY = False  # want
      - |
        response.set_cookie("theme", theme)  # want low
    quiet:
      - |
        response.set_cookie("session_id", "", expires=0)
      - |
        response.set_cookie("session_id", sid, **options)
      - |
        response.set_cookie("csrf_token", value, secure=True)
  - language: javascript
    bad: |
      res.cookie("session", sid); // want
    good: |
      res.cookie("session", sid, { secure: true, httpOnly: true, sameSite: "lax" });
    quiet:
      - |
        res.cookie("session", sid, cookieOptions());
  - language: ruby
    bad: |
      config.session_store :cookie_store, key: "_shop_session", secure: false # want
    good: |
      config.session_store :cookie_store, key: "_shop_session", secure: true
    fires:
      - |
        cookies.signed[:user_id] = {value: user.id, httponly: false} # want
  - language: go
    setup: |
      package shop
      import ("net/http")
      func run() {
    closing: "}"
    bad: |
      http.SetCookie(w, &http.Cookie{Name: "session", Value: sid}) // want medium
    good: |
      http.SetCookie(w, &http.Cookie{Name: "session", Value: sid, Secure: true, HttpOnly: true})
    quiet:
      - |
        cookie := &http.Cookie{Name: "session", Value: sid, HttpOnly: true}
        cookie.Secure = overTLS
        http.SetCookie(w, cookie)
      - |
        http.SetCookie(w, &http.Cookie{Name: "session", MaxAge: -1})
  - language: csharp
    setup: |
      using System.Web;
      class ShopController : Controller {
      void Run() {
    closing: "}}"
    bad: |
      Response.Cookies.Append("session", sid); // want medium
    good: |
      Response.Cookies.Append("session", sid, new CookieOptions { Secure = true, HttpOnly = true });
    fires:
      - 'var session = new CookieOptions { Secure = false }; // want'
      - 'options.Cookie.SecurePolicy = CookieSecurePolicy.None; // want'
      - 'HttpResponse response = null; response.Cookies.Add(new HttpCookie("session", sid)); // want'
  - language: java
    setup: |
      import jakarta.servlet.http.*;
      class Shop {
      HttpServletResponse response;
      void run() throws Exception {
    closing: "}}"
    bad: |
      Cookie cookie = new Cookie("session", sid);
      response.addCookie(cookie); // want medium
    good: |
      Cookie cookie = new Cookie("session", sid);
      cookie.setSecure(true);
      cookie.setHttpOnly(true);
      response.addCookie(cookie);
    fires:
      - |
        new Cookie("session", sid).setSecure(false); // want high
  - language: php
    setup: |
      <?php
    bad: |
      setcookie('session_token', $token); // want
    good: |
      setcookie('session_token', $token, ['secure' => true, 'httponly' => true]);
