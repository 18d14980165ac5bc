id: local-session-state
title: Sessions kept on one machine
severity: medium
message: Sessions are kept in this process or on its disk, where no other process can see them.
languages: [analysed]
call:
  - {language: python, sets: [SESSION_TYPE, SESSION_ENGINE], where: [{always: [filesystem, django.contrib.sessions.backends.file]}]}
  - {language: javascript, to: [express-session], where: [{shape: record}, {arg: 0.store, absent: true}]}
  - {language: javascript, to: [express-session.MemoryStore, session-file-store, memorystore]}
  - {language: go, to: [github.com/gorilla/sessions.NewFilesystemStore, github.com/gin-contrib/sessions/memstore.NewStore]}
  - {language: php, to: php.ini_set, where: [{is: session.save_handler}, {arg: 1, always: files}]}
  - {language: php, to: Symfony.Component.HttpFoundation.Session.Storage.Handler.NativeFileSessionHandler}
check: local-session-state
lesson:
  why: A restart signs everyone out, and with two processes a user is known to only one of them.
  fix:
    - Keep sessions in a backing service such as Redis or the database, or in a signed cookie.
  links: [https://12factor.net/processes]
examples:
  - language: python
    bad: |
      app.config["SESSION_TYPE"] = "filesystem"  # want
    good: |
      app.config["SESSION_TYPE"] = "redis"
    fires:
      - |
        user_sessions = {}  # want
    quiet:
      - "SESSION_OPTIONS = {}\ndef group(rows):\n    sessions = {}\n"
  - language: javascript
    setup: import session from "express-session";
    bad: |
      app.use(session({ secret, cookie })); // want
    good: |
      app.use(session({ secret, cookie, store: new RedisStore({ client }) }));
    fires:
      - |
        const sessions = new Map(); // want
  - language: go
    setup: package shop
    bad: |
      var sessions = map[string]User{} // want
    good: |
      type Server struct{ sessions SessionStore } // backed by the database
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      static readonly Dictionary<string, User> sessions = new Dictionary<string, User>(); // want
    good: |
      IDistributedCache sessions;
  - language: java
    setup: "class Login {"
    closing: "}"
    bad: |
      static final Map<String, User> sessions = new HashMap<>(); // want
    good: |
      private SessionRepository sessions;
  - language: java
    quiet:
      - "import jakarta.websocket.Session;\nclass Chat { static final Map<String, Session> sessions = new HashMap<>(); }"
  - language: php
    setup: |
      <?php
    bad: |
      ini_set('session.save_handler', 'files'); // want
    good: |
      ini_set('session.save_handler', 'redis');
    fires:
      - |
        new Symfony\Component\HttpFoundation\Session\Storage\Handler\NativeFileSessionHandler(); // want
