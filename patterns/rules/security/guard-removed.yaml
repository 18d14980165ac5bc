id: guard-removed
title: Change that leaves a route asking less of its callers
severity: high
confidence: medium
cwe: [862, 285, 284]
languages: [analysed]
check: guard-removed
message: This change removes a route's guard.
lesson:
  why: >-
    A route works as well without its guard, so tests of what it does still pass.
    Only those who should have been turned away see the difference.
  fix:
    - Put the check back, or move it to the router so that it covers the route.
    - If the route is meant to open up, say so in a `lookover:ignore` comment.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Authorization_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/862.html
examples:
  - language: python
    setup: |
      from flask import Flask, abort
      from flask_login import current_user, login_required
      app = Flask(__name__)
    bad: |
      @app.delete("/drafts/<int:number>")
      @login_required
      def discard(number):
          draft = Draft.query.get_or_404(number)
          db.session.delete(draft)  # want
    good: |
      @app.delete("/drafts/<int:number>")
      @login_required
      def discard(number):
          draft = Draft.query.get_or_404(number)
          if draft.owner_id != current_user.id:
              abort(403)
          db.session.delete(draft)
    quiet:
      - |
        def own_draft(number):
            found = Draft.query.get_or_404(number)
            if found.owner_id != current_user.id:
                abort(403)
            return found
        @app.delete("/drafts/<int:number>")
        @login_required
        def discard(number):
            db.session.delete(own_draft(number))
      - |
        @app.delete("/drafts/<int:number>")
        @login_required
        def discard(number):
            db.session.delete(Draft.query.filter_by(id=number, owner_id=current_user.id).one())
      - |
        @app.get("/about")
        def about():
            return "Drafts are gone."
  - language: javascript
    setup: |
      const app = require("express")();
      const door = (req, res, next) => (req.session.user ? next() : res.sendStatus(401));
    bad: |
      app.post("/export", (req, res) => res.json(startExport())); // want
    good: |
      app.post("/export", door, (req, res) => res.json(startExport()));
    fires:
      - |
        app.post("/export", (req, res) => res.json(startExport())); // want
        app.use(door);
    quiet:
      - |
        app.use(door);
        app.post("/export", (req, res) => res.json(startExport()));
  - language: typescript
    setup: |
      const app = require("express")();
      const door = (wanted) => (req, res, next) => (req.user?.hasRole(wanted) ? next() : res.sendStatus(403));
    good: |
      app.post("/export", door(Role.Clerk), (req, res) => res.json(startExport()));
    bad: |
      app.post("/export", door(), (req, res) => res.json(startExport())); // want
  - language: python
    setup: |
      from flask import Flask
      from gatekeeper import require_auth
      app = Flask(__name__)
    good: |
      @app.get("/queues")
      @require_auth(scopes=["queues"], role=Role.ADMIN)
      def queues(): return listing()
    bad: |
      @app.get("/queues")
      @require_auth(scopes=["queues"])  # want
      def queues(): return listing()
  - language: ruby
    bad: |
      delete "/drafts/:id" do
        halt 401 unless current_user
        draft = Draft.find(params[:id])
        draft.destroy! # want
      end
    good: |
      delete "/drafts/:id" do
        halt 401 unless current_user
        draft = Draft.find(params[:id])
        halt 403 if draft.owner_id != current_user.id
        draft.destroy!
      end
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
      func run() {
    closing: "}"
    bad: |
      gin.New().POST("/refunds", requireLogin, func(c *gin.Context) { refund(c) }) // want
    good: |
      gin.New().POST("/refunds", requireAdmin, func(c *gin.Context) { refund(c) })
    quiet:
      - |
        gin.New().Group("/", requireAdmin).POST("/refunds", func(c *gin.Context) { refund(c) })
  - language: csharp
    setup: |
      using System;
      class RefundsController : Controller {
    closing: "}"
    bad: |
      [Authorize(Roles = "User")] // want
      [HttpPost("refunds")]
      public void Refund() { refunds.Start(); }
    good: |
      [Authorize(Roles = "Admin")]
      [HttpPost("refunds")]
      public void Refund() { refunds.Start(); }
  - language: java
    setup: |
      import org.springframework.security.access.prepost.PreAuthorize;
      import org.springframework.web.bind.annotation.*;
      @RestController class Refunds {
    closing: "}"
    bad: |
      @PreAuthorize("hasRole('USER')") // want
      @PostMapping("/refunds")
      void refund() { refunds.start(); }
    good: |
      @PreAuthorize("hasRole('ADMIN')")
      @PostMapping("/refunds")
      void refund() { refunds.start(); }
  - language: python
    setup: |
      from fastapi import Depends, FastAPI, HTTPException, Request
      app = FastAPI()
      def door(request: Request):
          if settings.closed and not request.user:
              raise HTTPException(401)
    good: |
      @app.get("/totals", dependencies=[Depends(door)])
      def totals(): return count()
    bad: |
      @app.get("/totals")  # want
      def totals(): return count()
  - language: javascript
    setup: |
      const app = require("express")();
      const { allow } = require("gatekeeper");
    good: |
      app.get("/queues", requireLogin, allow(["admin"]), (req, res) => res.json(queues()));
    bad: |
      app.get("/queues", requireLogin, allow(["admin", "user"]), (req, res) => res.json(queues())); // want
    quiet:
      - |
        app.get("/queues", requireLogin, allow(["admin", "superuser"]), (req, res) => res.json(queues()));
  - language: javascript
    setup: |
      const app = require("express")();
    good: |
      app.delete("/notes/:name", requireLogin, requirePermission(Level.FULL), (req, res) => res.end());
    bad: |
      app.delete("/notes/:name", requireLogin, requirePermission(Level.READ), (req, res) => res.end()); // want
    quiet:
      - |
        app.delete("/notes/:name", requireLogin, requirePermission(Level.OWNER), (req, res) => res.end());
  - language: java
    setup: |
      import org.springframework.security.access.prepost.PreAuthorize;
      class Ledger {
    closing: "}"
    good: |
      @PreAuthorize("hasRole('AUDITOR')")
      void purge() { entries.deleteAll(); }
    bad: |
      void purge() { entries.deleteAll(); } // want
    quiet:
      - |
        void purge() { requireRole("AUDITOR"); entries.deleteAll(); }
      - |
        void count() { entries.count(); }
  - language: go
    setup: |
      package shop
      func (e Endpoint) Register(group *Bundle) {
    closing: "}"
    good: |
      group.With(e.authenticator.LoggedIn(ScopeAdmin)).Answer("GET /peers", e.peers())
    bad: |
      group.With(e.authenticator.LoggedIn()).Answer("GET /peers", e.peers()) // want
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\Route;
    bad: |
      Route::delete('/drafts/{id}', fn ($id) => Draft::destroy($id)); // want
    good: |
      Route::delete('/drafts/{id}', fn ($id) => Draft::destroy($id))->middleware('auth');
