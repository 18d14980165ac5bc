id: missing-ownership-check
title: Record that seems reachable by its id alone
severity: high
confidence: medium
cwe: [639, 862, 284]
languages: [analysed]
once: file
check: missing-ownership-check
message: "{sink} picks a record by {source} from the request, and no check that it belongs to the caller was seen."
lesson:
  why: >-
    The client chooses the id. Unless the server also checks whose record it is, any
    user can read or change everyone's by trying other numbers.
  fix:
    - Look the record up among the current user's own, or compare its owner before using it.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Insecure_Direct_Object_Reference_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/639.html
examples:
  - language: python
    setup: |
      from flask import Flask, abort, request, session
      from flask_login import current_user, login_required
      app = Flask(__name__)
    bad: |
      @app.get("/invoices/<int:invoice_id>")
      @login_required
      def invoice(invoice_id):
          return Invoice.query.get_or_404(invoice_id).summary()  # want
    good: |
      @app.get("/invoices/<int:invoice_id>")
      @login_required
      def invoice(invoice_id):
          return Invoice.query.filter_by(id=invoice_id, owner=current_user).first_or_404().summary()
    fires:
      - |
        @app.post("/notes/delete")
        def delete_note():
            if "user_id" not in session:
                abort(401)
            chosen = request.form["id"]
            db.execute("DELETE FROM notes WHERE id = ?", (chosen,))  # want
    quiet:
      - |
        @app.get("/invoices/<int:invoice_id>")
        def invoice(invoice_id):
            me = session["user_id"]
            found = Invoice.query.get(invoice_id)
            if found.owner_id != me:
                abort(403)
            return found.summary()
      - |
        @app.get("/products/<int:product_id>")
        def product(product_id):
            return Product.query.get(product_id).summary()
      - |
        class Ticket(db.Model):
            id = db.Column(db.Integer, primary_key=True)
            owner_id = db.Column(db.Integer)
        @app.get("/tickets/")
        @login_required
        def tickets():
            return Ticket.query.all()
        @app.get("/tickets/count")
        @login_required
        def count():
            return Ticket.query.count()
        @app.get("/tickets/<int:ticket_id>")
        @login_required
        def ticket(ticket_id):
            return Ticket.query.get(ticket_id).summary()
        @app.post("/tickets/")
        @login_required
        def file_ticket():
            db.session.add(Ticket(owner_id=current_user.id))
  - language: javascript
    quiet:
      - |
        const app = require("express")();
        const door = (req, res, next) => (req.session.user ? next() : res.sendStatus(401));
        const inTeam = (req, res, next) => (req.session.user && teams.admit(req) ? next() : res.sendStatus(403));
        app.get("/invoices/:id", door, inTeam, async (req, res) => res.json(await Invoice.findById(req.params.id)));
  - language: python
    fires:
      - |
        class NoteDelete(LoginRequiredMixin, DeleteView):  # want
            model = Note
    quiet:
      - |
        class NoteDelete(LoginRequiredMixin, DeleteView):
            def get_queryset(self):
                return self.request.user.notes
  - language: javascript
    setup: |
      const app = require("express")();
    bad: |
      app.delete("/notes/:id", requireLogin, async (req, res) => {
        await Note.deleteOne({ _id: req.params.id }); // want
      });
    good: |
      app.delete("/notes/:id", requireLogin, async (req, res) => {
        await Note.deleteOne({ _id: req.params.id, owner: req.user.id });
      });
    fires:
      - |
        app.post("/notes", requireLogin, (req, res) => save({ ownerId: req.user.id, ...req.body })); // want
    quiet:
      - |
        app.post("/notes", requireLogin, (req, res) => save({ ...req.body, ownerId: req.user.id }));
  - language: ruby
    path: app/controllers/invoices_controller.rb
    files:
      app/models/invoice.rb: "class Invoice < ApplicationRecord; belongs_to :user; end"
      config/routes.rb: |
        Rails.application.routes.draw { resources :invoices }
    setup: |
      class InvoicesController < ActionController::Base
    closing: end
    bad: |
      before_action :authenticate_user!
      def show
        @invoice = Invoice.find(params[:id]) # want
      end
    good: |
      before_action :authenticate_user!
      def show
        @invoice = current_user.invoices.find(params[:id])
      end
    fires:
      - |
        before_action :authenticate_user!, :set_invoice
        def destroy = @invoice.destroy!
        private def set_invoice
          @invoice = Invoice.find(params[:id]) # want
        end
    quiet:
      - |
        before_action :authenticate_user!, :set_invoice
        def destroy = authorize(@invoice).destroy!
        private def set_invoice
          @invoice = Invoice.find(params[:id])
        end
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
      type Draft struct { ID, OwnerID int; EditorID int `json:"-"` }
      type Store struct{}
      func (Store) DeleteDraft(c *gin.Context, which *Draft) {}
      func run(store Store) {
      gin.New().POST("/drafts/:id", requireLogin, func(c *gin.Context) {
    closing: "})}"
    fires:
      - |
        which := &Draft{ID: c.Param("id")}
        store.DeleteDraft(c, which) // want
      - |
        draft := Draft{OwnerID: currentUser(c).ID}
        c.BindJSON(&draft) // want
    quiet:
      - |
        which := &Draft{ID: c.Param("id"), OwnerID: currentUser(c).ID}
        store.DeleteDraft(c, which)
      - |
        draft := Draft{EditorID: currentUser(c).ID}
        c.BindJSON(&draft)
      - |
        draft := Draft{OwnerID: currentUser(c).ID}
        c.BindJSON(&draft)
        draft.OwnerID = currentUser(c).ID
  - language: javascript
    path: controllers/admin.js
    quiet:
      - |
        require("express")().delete("/notes/:id", requireLogin, (req, res) => Note.deleteOne({ _id: req.params.id }));
  - language: typescript
    quiet:
      - |
        import { Controller, Get, UseGuards } from "@nestjs/common";
        @UseGuards(SessionGuard) @Controller("me")
        class Me {
          @Get() profile(@RequestUserId() userId: number) { return this.users.getById(userId); }
        }
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
      func run() {
    closing: "}"
    bad: |
      gin.New().DELETE("/notes/:id", requireLogin, func(c *gin.Context) {
          notes.Delete(c.Param("id")) // want
      })
    good: |
      gin.New().DELETE("/notes/:id", requireLogin, func(c *gin.Context) {
          notes.DeleteOwned(c.Param("id"), currentUser(c))
      })
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [Authorize, HttpDelete("notes/{id}")]
      public void Delete(int id) {
          db.Notes.Remove(db.Notes.Find(id)); // want
      }
    good: |
      [Authorize, HttpDelete("notes/{id}")]
      public void Delete(int id) {
          db.Notes.Remove(db.Notes.Single(note => note.Id == id && note.Owner == User.Identity.Name));
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.security.Principal;
      class Shop {
    closing: "}"
    bad: |
      @DeleteMapping("/notes/{id}")
      void delete(@PathVariable long id, Principal principal) {
          notes.deleteById(id); // want
      }
    good: |
      @DeleteMapping("/notes/{id}")
      void delete(@PathVariable long id, Principal principal) {
          notes.deleteByIdAndOwner(id, principal.getName());
      }
  - language: javascript
    setup: |
      const app = require("express")();
      const mongoose = require("mongoose");
      const Sketch = mongoose.model("Sketch", new mongoose.Schema({ title: String, owner: String }));
      const Report = mongoose.model("Report", new mongoose.Schema({ title: String, year: Number }));
    fires: ['app.delete("/sketches/:id", requireLogin, (req, res) => Sketch.deleteOne({ _id: req.params.id })); // want medium']
    quiet: ['app.delete("/reports/:id", requireLogin, (req, res) => Report.deleteOne({ _id: req.params.id }));']
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      @Entity class Sketch { long id; User owner; }
      @Entity class Report { long id; int year; }
      interface Sketches extends JpaRepository<Sketch, Long> {}
      interface Reports extends JpaRepository<Report, Long> {}
      class Shop { Sketches sketches; Reports reports;
      @DeleteMapping("/things/{id}") void delete(@PathVariable long id, java.security.Principal principal) {
    closing: "}}"
    fires: ["sketches.deleteById(id); // want medium"]
    quiet: ["reports.deleteById(id);"]
  - language: javascript
    setup: |
      const app = require("express")();
    quiet:
      - |
        app.get("/documents/:id", requireLogin, (req, res) => Document.findOne({ _id: req.params.id }));
        app.put("/documents/:id", requireLogin, (req, res) => Document.updateOne({ _id: req.params.id }));
        app.delete("/documents/:id", requireLogin, (req, res) => Document.deleteOne({ _id: req.params.id }));
      - |
        app.delete("/notes/:id", requireLogin, async (req, res) => {
          const teamId = teamIn(req.url);
          if (!(await Seat.findOne({ teamId, userId: req.user.id }))) return res.sendStatus(404);
          await Note.deleteOne({ _id: req.params.id, teamId });
        });
      - |
        app.delete("/notes/:id", async (req, res) => {
          if (req.headers.authorization !== process.env.JOB_KEY) return res.sendStatus(401);
          await Note.deleteOne({ _id: req.params.id });
        });
  - language: python
    setup: |
      from django.contrib.auth.decorators import login_required
      from django.db import models
      from django.shortcuts import get_object_or_404
      from django.urls import path
      class OwnManager(models.Manager):
          def get_queryset(self):
              return super().get_queryset().filter(owner=get_current_user())
      class Wallet(models.Model):
          owner = models.ForeignKey("User")
          objects = OwnManager()
      class Purse(models.Model):
          owner = models.ForeignKey("User")
    fires:
      - |
        @login_required
        def remove_one(request):
            get_object_or_404(Purse, id=request.POST["id"]).delete()  # want
        urlpatterns = [path("remove", remove_one)]
    quiet:
      - |
        @login_required
        def remove_one(request):
            get_object_or_404(Wallet, id=request.POST["id"]).delete()
        urlpatterns = [path("remove", remove_one)]
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use App\Models\{Note, User};
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\{Hash, Route};
    bad: |
      Route::delete('/orders/{id}', function ($id) {
          Order::findOrFail($id)->delete(); // want
      })->middleware('auth');
    good: |
      Route::delete('/orders/{id}', function (Request $request, $id) {
          Order::where('user_id', $request->user()->id)->findOrFail($id)->delete();
      })->middleware('auth');
  - language: javascript
    setup: |
      const app = require("express")(), crypto = require("crypto");
      const door = (req, res, next) => req.user ? next() : res.sendStatus(401);
      const withKey = (req, res, next) => crypto.timingSafeEqual(req.headers.authorization, key) ? next() : res.sendStatus(401);
    fires:
      - |
        app.delete("/shelves/:id", door, (req, res) => {
          const shelf = db.shelves.find(req.params.id);
          if (shelf.ownerId !== req.user.id) return res.sendStatus(403);
        });
        app.get("/shelves/:id", door, (req, res) => res.json(db.shelves.find(req.params.id))); // want
      - 'app.get("/shelves/:id", door, (req, res) => res.json(db.shelves.find(req.params.id))); // want low'
    quiet: ['app.delete("/users/:id", withKey, (req, res) => db.users.delete(req.params.id));']
  - language: javascript
    setup: |
      const app = require("express")();
      function door(req, res, next) {
        if (!req.user) return res.sendStatus(401);
        return lookUp(req.params.id).then(next);
      }
    fires: ['app.delete("/users/:id", door, (req, res) => db.users.delete(req.params.id)); // want low']
