id: unsafe-deserialization
title: Untrusted data deserialised into objects
severity: critical
cwe: [502]
flow: {kind: deserialise, from: {remote: high, generated: medium, stored: low, parameter: low, local: low}}
call:
  - language: python
    sets: SESSION_SERIALIZER
    where: [{matches: 'PickleSerializer$'}]
    confidence: medium
    message: "Sessions are pickled, so whoever can write or sign one can run code."
  - language: python
    to: ["yaml.{unsafe_load,unsafe_load_all}"]
    where: [{arg: [0, stream], shape: constant, not: true}, {arg: [0, stream], from: remote, not: true}]
    confidence: medium
    message: "yaml.unsafe_load builds any Python object that the document names, which can run code."
  - language: python
    to: ["yaml.{load,load_all}"]
    where:
      - any: [{arg: [1, Loader], absent: true}, {arg: [1, Loader], names: ["yaml.**.{Loader,CLoader,UnsafeLoader,CUnsafeLoader}"]}]
      - {arg: [0, stream], shape: constant, not: true}
      - {arg: [0, stream], from: remote, not: true}
    confidence: medium
    message: "This YAML loader builds any Python object that the document names, which can run code."
  - language: java
    to: "org.yaml.snakeyaml.Yaml.{load,loadAll,loadAs}"
    where: [{depends: snakeyaml<2}, {arg: this, tagged: filtered, not: true}, {from: parameter}, {from: remote, not: true}]
    confidence: medium
    message: "This version of SnakeYAML builds any Java object that the document names, which can run code."
message: "{source} is deserialised by {sink}, which can run code that the data names."
lesson:
  why: >-
    Native serialisation formats tell the reader which classes to build and which
    functions to call. Crafted data runs code while it is being read, before you
    can check the result.
  fix:
    - Exchange plain data, such as JSON, and build your objects from it yourself.
    - For YAML, use the library's safe loader.
    - If the format cannot change, sign the data and verify the signature before reading it.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Deserialization_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/502.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import base64, json, pickle, yaml
      app = Flask(__name__)
    bad: |
      cart = pickle.loads(base64.b64decode(request.cookies["cart"]))  # want
    good: |
      cart = json.loads(base64.b64decode(request.cookies["cart"]))
    fires:
      - |
        with open("settings.yaml") as fh:
            settings = yaml.load(fh, Loader=yaml.UnsafeLoader)  # want
      - |
        settings = yaml.load(request.data, Loader=yaml.Loader)  # want
    quiet:
      - |
        settings = yaml.load(request.data, Loader=yaml.CSafeLoader)
      - |
        settings = yaml.safe_load(request.data)
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      cart = Marshal.load(Base64.decode64(cookies[:cart])) # want
    good: |
      cart = JSON.parse(cookies[:cart])
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const serializer = require("node-serialize");
    bad: |
      app.get("/cart", (req, res) => {
        res.json(serializer.unserialize(req.cookies.cart)); // want
      });
    good: |
      app.get("/cart", (req, res) => {
        res.json(JSON.parse(req.cookies.cart));
      });
    quiet:
      - |
        app.get("/cart", (req, res) => serializer.serialize(req.cookies.cart));
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("cart")]
      public object Read([FromBody] string json) {
          var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.All };
          return JsonConvert.DeserializeObject(json, settings); // want
      }
    good: |
      [HttpPost("cart")]
      public Cart Read([FromBody] string json) => JsonConvert.DeserializeObject<Cart>(json);
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import java.io.*;
      import jakarta.servlet.http.*;
      import com.fasterxml.jackson.databind.ObjectMapper;
      @RestController class Shop {
    closing: "}"
    bad: |
      Cart read(HttpServletRequest request) throws Exception {
          return (Cart) new ObjectInputStream(request.getInputStream()).readObject(); // want
      }
    good: |
      Cart read(HttpServletRequest request) throws Exception {
          return new ObjectMapper().readValue(request.getInputStream(), Cart.class);
      }
    quiet:
      - |
        Object defaults() throws Exception { return new ObjectInputStream(new FileInputStream("defaults.bin")).readObject(); }
  - language: php
    setup: |
      <?php
    bad: |
      $cart = unserialize($_COOKIE['cart']); // want
    good: |
      $cart = json_decode($_COOKIE['cart'], true);
