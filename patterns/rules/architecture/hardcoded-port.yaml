id: hardcoded-port
title: Port fixed in code
severity: low
once: folder
confidence: medium
languages: [analysed]
check: hardcoded-port
lesson:
  why: Platforms assign the port, and two copies on one machine need different ones.
  fix:
    - Read the port from the environment, with a default for development.
  links: [https://12factor.net/port-binding]
examples:
  - language: python
    setup: import os
    bad: |
      app.run(port=5000)  # want
    good: |
      app.run(port=int(os.environ.get("PORT", 5000)))
    quiet:
      - "MAX_PORT = 49151\nreport = 2024\nsock.listen(128)\nhttps_port = 443\n"
  - language: javascript
    bad: |
      app.listen(3000); // want
    good: |
      app.listen(process.env.PORT || 3000);
  - language: go
    setup: "package shop\nimport (\"log\"; \"net/http\"; \"os\")\nfunc serve(server *http.Server) {"
    closing: "}"
    bad: |
      server.Addr = ":8080" // want
    good: |
      server.Addr = ":" + os.Getenv("PORT")
    fires:
      - |
        log.Fatal(http.ListenAndServe(":8080", nil)) // want
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      kestrel.ListenAnyIP(8080); // want
    good: |
      kestrel.ListenAnyIP(int.Parse(Environment.GetEnvironmentVariable("PORT")));
  - language: java
    setup: "class Shop { void serve() throws Exception {"
    closing: "} }"
    bad: |
      var address = new InetSocketAddress(8080); // want
    good: |
      var address = new InetSocketAddress(Integer.parseInt(System.getenv("PORT")));
  - language: go
    setup: package shop
    quiet:
      - "func withDefaults(c *Config) { c.Port = 6157 }"
  - language: javascript
    fires: ["export const PORT = 8080; // want", "function main() { const port = 8080; app.listen(port); } // want"]
    quiet: ["function hint() { const port = 45876; return copy(`agent -p ${port}`); }"]
  - language: php
    setup: |
      <?php
    bad: |
      $server = new Swoole\Http\Server(host: $host, port: 9501); // want
    good: |
      $server = new Swoole\Http\Server(host: $host, port: (int) getenv('PORT'));
