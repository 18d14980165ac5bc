id: server-without-timeouts
title: Server without time-outs
severity: low
confidence: medium
cwe: [400]
owasp: A02:2025
call:
  - {language: go, to: "net/http.{ListenAndServe,ListenAndServeTLS}", where: [{matches: &local '^(localhost|127\.0\.0\.1|\[::1\]):', not: true}]}
  - {language: go, to: net/http.Server, where: [{arg: [Addr, Handler]}, {arg: [ReadTimeout, ReadHeaderTimeout], absent: true}, {arg: Addr, matches: *local, not: true}]}
  - {language: javascript, to: "http.Server.{requestTimeout,headersTimeout}", where: [{is: 0}]}
check: server-without-timeouts
message: "{sink} waits for a request for ever, so idle connections can use up the server."
lesson:
  why: >-
    A client that opens connections and sends a byte now and then holds each one open.
    A few thousand of those cost the attacker nothing and lock everyone else out.
  fix:
    - Set a limit on the time to read a request's headers, and on idle connections.
  links:
    - https://pkg.go.dev/net/http#Server
    - https://cwe.mitre.org/data/definitions/400.html
examples:
  - language: go
    setup: |
      package shop
      import ("net/http"; "time")
      func run() {
    closing: "}"
    bad: |
      err := http.ListenAndServe(":8080", routes) // want
    good: |
      server := &http.Server{Addr: ":8080", Handler: routes, ReadHeaderTimeout: 10 * time.Second}
      err := server.ListenAndServe()
    quiet:
      - |
        server := &http.Server{Handler: routes}
        server.ReadTimeout = time.Minute
  - language: javascript
    setup: |
      const server = require("node:http").createServer(app);
    bad: |
      server.requestTimeout = 0; // want
    good: |
      server.requestTimeout = 30_000;
