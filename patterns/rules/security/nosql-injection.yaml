id: nosql-injection
title: NoSQL query shaped by untrusted data
severity: high
cwe: [943, 74]
flow: {kind: nosql, from: {remote: high, generated: medium, spliced-parameter: medium}}
check: filter-operator
message: "{source} can add operators to the query passed to {sink}."
lesson:
  why: >-
    Queries in MongoDB and its relatives are objects, and a request can carry
    objects too. Sending {"$ne": null} where you expect a string matches every
    document, which skips a password check or leaks other people's records.
  fix:
    - Convert each value to the type you expect, or validate the request against a schema.
    - Build the query from fields that you name; never pass the request's object as the query.
  links:
    - https://owasp.org/www-project-web-security-testing-guide/latest/4-Web_Application_Security_Testing/07-Input_Validation_Testing/05.6-Testing_for_NoSQL_Injection
    - https://cwe.mitre.org/data/definitions/943.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from pymongo import MongoClient
      orders = MongoClient().shop.orders
      app = Flask(__name__)
    bad: |
      order = orders.find_one({"code": request.json["code"]})  # want
    good: |
      order = orders.find_one({"code": str(request.json["code"])})
    quiet:
      - |
        order = orders.find_one({"code": request.args["code"]})
  - language: csharp
    setup: |
      using MongoDB.Driver;
      class ShopController : Controller {
      IMongoCollection<Item> items;
    closing: "}"
    bad: |
      [HttpGet("items")]
      public List<Item> Find(string sku) => items.Find($"{{ sku: '{sku}' }}").ToList(); // want
    good: |
      [HttpGet("items")]
      public List<Item> Find(string sku) => items.Find(item => item.Sku == sku).ToList();
  - language: ruby
    setup: |
      client = Mongo::Client.new(["db:27017"])
    bad: |
      post "/find" do
        client[:users].find(name: params[:name]).first # want
      end
    good: |
      post "/find" do
        client[:users].find(name: params[:name].to_s).first
      end
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const { MongoClient } = require("mongodb");
      const orders = new MongoClient(process.env.MONGO_URL).db("shop").collection("orders");
    bad: |
      app.post("/order", async (req, res) => {
        res.json(await orders.findOne({ code: req.body.code })); // want
      });
    good: |
      app.post("/order", async (req, res) => {
        res.json(await orders.findOne({ code: String(req.body.code) }));
      });
    quiet:
      - |
        app.post("/order", (req, res) => orders.insertOne({ note: req.body.note }));
  - language: php
    setup: |
      <?php
      $users = (new MongoDB\Client())->shop->users;
    bad: |
      $users->findOne(['name' => $_POST['name']]); // want
    good: |
      $users->findOne(['name' => (string) $_POST['name']]);
