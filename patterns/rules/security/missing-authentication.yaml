id: missing-authentication
title: Route that seems to lack a sign-in check
severity: high
confidence: medium
cwe: [306, 862, 284]
languages: [analysed]
check: missing-authentication
message: "{sink} appears to answer anyone."
lesson:
  why: >-
    A route is public unless something guards it, and hiding its link protects
    nothing. One forgotten guard lets anyone on the network read or change what the
    other routes protect.
  fix:
    - Add the guard that the other routes use. Better, guard the whole router and list the public exceptions.
    - If the route is meant to be public, or is guarded elsewhere, say so in a `lookover:ignore` comment.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Authorization_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/306.html
examples:
  - language: python
    setup: |
      from flask import Flask, abort, session
      from flask_login import login_required
      app = Flask(__name__)
      @app.get("/orders")
      @login_required
      def orders():
          return list_orders()
    bad: |
      @app.post("/orders/purge")
      def purge_orders():  # want
          db.execute("DELETE FROM orders")
    good: |
      @app.post("/orders/purge")
      @login_required
      def purge_orders():
          db.execute("DELETE FROM orders")
    fires:
      - |
        @app.post("/orders")
        def place_order():  # want medium
            db.session.add(Order(request.form["item"]))
      - |
        @app.get("/orders/<uuid>")
        @login_required
        def order(uuid):
            return current_user.orders[uuid]
        @app.delete("/orders/<uuid>")
        def drop_order(uuid):  # want medium
            db.delete(uuid)
    quiet:
      - |
        @app.post("/orders/purge")
        def purge_orders():
            if "user" not in session:
                abort(401)
            db.execute("DELETE FROM orders")
      - |
        @app.post("/register")
        def register():
            db.session.add(new_user())
      - |
        @app.post("/reactions")
        def react():
            db.session.add(Reaction(request.form["kind"]))
      - |
        @app.delete("/bookings/<booking_uuid>")
        def cancel(booking_uuid):
            bookings.delete(booking_uuid)
      - |
        @app.get("/products")
        def products():
            return Product.query.all()
      - |
        @app.before_request
        def require_login():
            check(session)
        @app.post("/orders/purge")
        def purge_orders():
            db.execute("DELETE FROM orders")
  - language: python
    setup: |
      from fastapi import APIRouter, Depends
      router = APIRouter()
      @router.get("/orders")
      def orders(user=Depends(get_current_user)):
          return user.orders
    fires:
      - |
        @router.get("/users")
        def users(db=Depends(get_db)):  # want
            return db.query(User).all()
  - language: python
    fires:
      - |
        class OrderViewSet(viewsets.ModelViewSet):
            queryset = Order.objects.all()
            permission_classes = [AllowAny]  # want
    quiet:
      - |
        class ProductViewSet(viewsets.ReadOnlyModelViewSet):
            queryset = Product.objects.all()
            permission_classes = [AllowAny]
      - |
        from fastapi import APIRouter
        from .base import BaseUserController
        router = APIRouter()
        @router.get("/orders", dependencies=[Depends(require_login)])
        def orders():
            return list_orders()
        class Users(BaseUserController):
            @router.delete("/users/{name}")
            def delete_user(self, name: str):
                self.users.delete(name)
  - language: javascript
    setup: |
      const app = require("express").Router();
      app.get("/orders", requireLogin, (req, res) => res.json(listOrders()));
    bad: |
      app.delete("/orders", (req, res) => Order.deleteMany()); // want
    good: |
      app.delete("/orders", requireLogin, (req, res) => Order.deleteMany());
    quiet:
      - |
        app.use(requireLogin);
        app.delete("/orders", (req, res) => Order.deleteMany());
  - language: ruby
    path: app/controllers/invoices_controller.rb
    files:
      config/routes.rb: |
        Rails.application.routes.draw { resources :invoices }
    setup: |
      class InvoicesController < ActionController::Base
    closing: end
    bad: |
      before_action :authenticate_user!, only: :index
      def index = render(json: current_user.invoices)
      def destroy # want
        Invoice.destroy(params[:id])
      end
    good: |
      before_action :authenticate_user!
      def index = render(json: current_user.invoices)
      def destroy
        current_user.invoices.destroy(params[:id])
      end
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
      func run() {
    closing: "}"
    bad: |
      r := gin.New()
      r.GET("/orders", requireLogin, func(c *gin.Context) { listOrders(c) })
      r.DELETE("/orders", func(c *gin.Context) { deleteOrders(c) }) // want
    good: |
      r := gin.New().Group("/", requireLogin)
      r.GET("/orders", func(c *gin.Context) { listOrders(c) })
      r.DELETE("/orders", func(c *gin.Context) { deleteOrders(c) })
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
      [Authorize, HttpGet("orders")] public object List() => db.Orders.ToList();
    closing: "}"
    bad: |
      [HttpDelete("orders")]
      public void Purge() { db.Orders.ExecuteDelete(); } // want
    good: |
      [Authorize(Roles = "Admin")]
      [HttpDelete("orders")]
      public void Purge() { db.Orders.ExecuteDelete(); }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      @RestController class Shop {
      @PreAuthorize("isAuthenticated()") @GetMapping("/orders") Object list() { return orders.findAll(); }
    closing: "}"
    bad: |
      @DeleteMapping("/orders")
      void purge() { orders.deleteAll(); } // want
    good: |
      @PreAuthorize("hasRole('ADMIN')")
      @DeleteMapping("/orders")
      void purge() { orders.deleteAll(); }
  - language: typescript
    path: app/actions.ts
    setup: |
      "use server";
      import { getServerSession } from "next-auth";
      export async function leave() {
        if (!(await getServerSession())) throw new Error("sign in");
      }
    fires: ["export async function removeOrder(id: string) { await orders.delete(id); } // want"]
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use App\Models\{Note, User};
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\{Hash, Route};
    bad: |
      Route::middleware('auth')->group(function () {
          Route::get('/notes', fn () => Note::all());
          Route::post('/notes', fn () => Note::create());
          Route::put('/notes', fn () => Note::query()->update(['seen' => true]));
      });
      Route::delete('/notes', fn () => Note::query()->delete()); // want
    good: |
      Route::middleware('auth')->group(function () {
          Route::get('/notes', fn () => Note::all());
          Route::post('/notes', fn () => Note::create());
          Route::put('/notes', fn () => Note::query()->update(['seen' => true]));
          Route::delete('/notes', fn () => Note::query()->delete());
      });
  - language: javascript
    setup: |
      const app = require("express")(), publicRouter = require("express").Router();
      const door = (req, res, next) => req.user ? next() : res.sendStatus(401);
      app.get("/orders/:id", door, (req, res) => res.json(db.orders.find(req.params.id)));
    fires:
      - 'app.post("/orders", (req, res) => db.orders.insert(req.body)); // want'
      - 'publicRouter.post("/orders", (req, res) => db.orders.insert(req.body)); // want low'
      - |
        app.post("/reports", (req, res) => db.reports.insert(req.body)); // want low
        app.use(door);
        app.get("/news", (req, res) => res.json([]));
      - 'app.get("/orders/:id/old", (req, res) => { return res.redirect("/orders/" + db.orders.find(req.params.id).id); }); // want low'
      - |
        app.post("/orders", (req, res) => db.orders.insert(req.body)); // want low
        app.get("/orders/kinds", (req, res) => res.json([]));
        app.get("/orders/terms", (req, res) => res.json([]));
        app.get("/orders/prices", (req, res) => res.json([]));
    quiet:
      - 'app.get("/admin/tools/:name", (req, res, next) => { if (isLocked) return res.send("closed"); next(); });'
      - 'app.delete("/orders/:id", checkSignature, (req, res) => db.orders.delete(req.params.id));'
  - language: javascript
    setup: |
      const app = require("express")();
      const door = (req, res, next) => req.user ? next() : res.sendStatus(401);
      app.get("/tasks/:id", door, (req, res) => res.json(db.tasks.find(req.params.id)));
    fires:
      - 'app.get("/users", (req, res) => res.json(db.users.find())); // want'
      - 'app.get("/tasks/groups", (req, res) => res.json(db.groups.find())); // want low'
      - 'app.post("/tasks/viewed", (req, res) => db.views.insert(req.body)); // want low'
