id: credential-logged
title: Password or token written to a log
severity: medium
cwe: [532, 200]
flow: {kind: log-entry, from: {credential: medium}}
check: credential-logged
message: "{source} is written to the log by {sink}."
lesson:
  why: >-
    Logs are kept for a long time, copied to other systems and read by many people. A
    password or token in one is known to all of them.
  fix:
    - Log who acted and what happened, and leave the credential out.
    - Change any credential that is already in the logs.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Logging_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/532.html
examples:
  - language: python
    setup: |
      import logging
    bad: |
      logging.info("sign-in by %s with %s", name, password)  # want
    good: |
      logging.info("sign-in by %s", name)
    fires:
      - |
        def sign_in(request):
            print(f"trying {request.POST['password']}")  # want
      - |
        def sign_in(request):
            logging.debug(f"headers: {request.headers}")  # want
    quiet:
      - |
        def refresh(account, reply):
            account.password = reply["access_token"]
            logging.info(f"renewed the token of {account}")
      - |
        logging.info("password given: %s, %d long", bool(password), len(password))
      - |
        logging.info("key starts with %s", api_key[:4])
  - language: javascript
    bad: |
      logger.info(`sign-in by ${name} with ${password}`); // want
    good: |
      logger.info(`sign-in by ${name}`);
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      logger.info("signing in with #{params[:password]}") # want
    good: |
      logger.info("signing in #{user.id}")
  - language: go
    setup: |
      package shop
      import ("log/slog")
      func run() {
    closing: "}"
    bad: |
      slog.Info("sign-in", "name", name, "password", password) // want
    good: |
      slog.Info("sign-in", "name", name)
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      logger.LogDebug("sign-in by {Name} with {Password}", name, password); // want
    good: |
      logger.LogDebug("sign-in by {Name}", name);
  - language: java
    setup: |
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      log.debug("sign-in by {} with {}", name, password); // want
    good: |
      log.debug("sign-in by {}", name);
  - language: php
    setup: |
      <?php
    bad: |
      function connect($name, $password) {
          error_log("Connecting as $name with $password"); // want
      }
    good: |
      function connect($name, $password) {
          error_log("Connecting as $name");
      }
