id: sql-injection
title: SQL built from untrusted text
severity: critical
cwe: [89]
flow: {kind: sql, from: {remote: high, generated: medium, spliced-parameter: medium, stored: medium, untraced: medium, parameter: low, local: low}}
call:
  - language: java
    to: ["org.apache.ibatis.annotations.{Select,Insert,Update,Delete}"]
    where: [{any: [{matches: '\$\{'}, {arg: "0.*", matches: '\$\{'}]}]
    confidence: medium
    message: "MyBatis pastes a ${...} parameter into the SQL; #{...} binds it."
text:
  - keywords: ["${"]
    files: ["**/*{Mapper,Dao,DAO}.xml", "**/{mapper,mappers}/**/*.xml"]
    regex: '(?P<at>\$\{[\w.]+\})'
    # MyBatis Generator and MyBatis-Plus fill these themselves. In a tag's attribute it is a fragment's property.
    except: '\$\{(criterion\.|(example\.)?orderByClause|column\.\w*[eE]scapedColumnName|ew\.|alias|prefix)|^\s*<\w+ [^<>]*\$\{[^<>]*>\s*$'
    in: code
    confidence: medium
    message: "MyBatis pastes a ${...} parameter into the SQL; #{...} binds it."
check: permitted-feature
message: "{source} becomes part of the SQL passed to {sink}."
lesson:
  why: >-
    The database cannot tell your SQL from text that was pasted into it. A value
    such as ' OR 1=1 -- changes what the statement means, so whoever supplies it
    can read, alter or delete anything that the connection can.
  fix:
    - Keep the statement constant and pass each value as a bound parameter.
    - Table and column names cannot be bound, so pick them from a fixed list.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/SQL_Injection_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/89.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import sqlite3
      db = sqlite3.connect("shop.db")
      app = Flask(__name__)
    bad: |
      sku = request.args["sku"]
      db.execute(f"SELECT * FROM items WHERE sku = '{sku}'")  # want
    good: |
      sku = request.args["sku"]
      db.execute("SELECT * FROM items WHERE sku = ?", (sku,))
    fires:
      - |
        def find(cursor, sku):
            cursor.execute("SELECT * FROM items WHERE sku = '%s'" % sku)  # want
      - |
        import rare_framework
        db.execute(f"SELECT * FROM items WHERE sku = '{rare_framework.field('sku').strip()}'")  # want medium
    quiet:
      - |
        import rare_framework, uuid
        db.execute(f"SELECT * FROM {rare_framework.table()} WHERE a = 'x' AND id = '{uuid.uuid4()}'")
      - |
        db.execute(f"SELECT * FROM items LIMIT {int(request.args['count'])}")
      - |
        column = request.args["sort"]
        if column in ("name", "price"):
            db.execute("SELECT * FROM items ORDER BY " + column)
      - |
        print(f"Select a colour from {request.args['palette']}")
  - language: python
    setup: |
      from django.http import JsonResponse
      from shop.models import Item
    bad: |
      def find(request):
          sku = request.GET["sku"]
          items = Item.objects.raw(f"SELECT * FROM shop_item WHERE sku = '{sku}'")  # want
          return JsonResponse({"names": [item.name for item in items]})
    good: |
      def find(request):
          sku = request.GET["sku"]
          items = Item.objects.raw("SELECT * FROM shop_item WHERE sku = %s", [sku])
          return JsonResponse({"names": [item.name for item in items]})
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const { Pool } = require("pg");
      const pool = new Pool();
    bad: |
      app.get("/items", async (req, res) => {
        res.json(await pool.query(`SELECT * FROM items WHERE sku = '${req.query.sku}'`)); // want
      });
    good: |
      app.get("/items", async (req, res) => {
        res.json(await pool.query("SELECT * FROM items WHERE sku = $1", [req.query.sku]));
      });
    quiet:
      - |
        app.get("/items", (req, res) => pool.query("SELECT * FROM items LIMIT " + Number(req.query.count)));
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      Item.where("sku = '#{params[:sku]}'") # want
    good: |
      Item.where(sku: params[:sku])
      Item.where("price < ?", params[:price])
  - language: go
    setup: |
      package shop
      import ("database/sql"; "net/http")
      var db *sql.DB
    bad: |
      func find(r *http.Request) (*sql.Rows, error) {
          return db.Query("SELECT * FROM items WHERE sku = '" + r.FormValue("sku") + "'") // want
      }
    good: |
      func find(r *http.Request) (*sql.Rows, error) {
          return db.Query("SELECT * FROM items WHERE sku = ?", r.FormValue("sku"))
      }
    quiet:
      - |
        func find(r *http.Request) (*sql.Rows, error) {
            order := "name"
            if r.FormValue("sort") == "price" {
                order = "price"
            }
            return db.Query("SELECT * FROM items ORDER BY " + order)
        }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
      ShopContext db;
    closing: "}"
    bad: |
      [HttpGet("items")]
      public List<Item> Find(string sku) =>
          db.Items.FromSqlRaw($"SELECT * FROM items WHERE sku = '{sku}'").ToList(); // want
    good: |
      [HttpGet("items")]
      public List<Item> Find(string sku) =>
          db.Items.FromSql($"SELECT * FROM items WHERE sku = {sku}").ToList();
    fires:
      - 'void Drop(string name) { new SqlCommand("DELETE FROM items WHERE name = ''" + name + "''"); } // want medium'
    quiet:
      - 'public void Find(int id) { db.Items.FromSqlRaw($"SELECT * FROM items WHERE id = {id}"); }'
      - 'public void Find(string sku) { db.Items.FromSqlRaw("SELECT * FROM items WHERE sku = {0}", sku); }'
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.util.*;
      import org.springframework.jdbc.core.JdbcTemplate;
      @RestController class Shop {
      JdbcTemplate jdbc;
    closing: "}"
    bad: |
      @GetMapping("/items")
      List<Map<String, Object>> find(@RequestParam String sku) {
          return jdbc.queryForList("SELECT * FROM items WHERE sku = '" + sku + "'"); // want
      }
    good: |
      @GetMapping("/items")
      List<Map<String, Object>> find(@RequestParam String sku) {
          return jdbc.queryForList("SELECT * FROM items WHERE sku = ?", sku);
      }
    quiet:
      - |
        @GetMapping("/items")
        List<Map<String, Object>> find(@RequestParam int count) {
            return jdbc.queryForList("SELECT * FROM items LIMIT " + count);
        }
  - language: php
    setup: |
      <?php
      $pdo = new PDO('sqlite:shop.db');
    bad: |
      $pdo->query("SELECT * FROM items WHERE sku = '{$_GET['sku']}'"); // want
    good: |
      $statement = $pdo->prepare('SELECT * FROM items WHERE sku = ?');
      $statement->execute([$_GET['sku']]);
