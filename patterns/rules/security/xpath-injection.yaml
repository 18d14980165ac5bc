id: xpath-injection
title: XPath built from untrusted text
severity: high
cwe: [643, 91]
flow: {kind: xpath, from: {remote: high, generated: medium, spliced-parameter: medium, parameter: low, local: low}}
message: "{source} becomes part of the XPath passed to {sink}."
lesson:
  why: >-
    A quote in the value ends your string and the rest becomes query. XPath has no
    permissions, so the sender can select any part of the document.
  fix:
    - Keep the expression constant and pass values as XPath variables.
    - Where the library has no variables, select with a constant expression and compare in code.
  links:
    - https://owasp.org/www-community/attacks/XPATH_Injection
    - https://cwe.mitre.org/data/definitions/643.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from lxml import etree
      catalogue = etree.parse("catalogue.xml")
      app = Flask(__name__)
    bad: |
      items = catalogue.xpath(f"//item[@sku='{request.args['sku']}']")  # want
    good: |
      items = catalogue.xpath("//item[@sku=$sku]", sku=request.args["sku"])
    quiet:
      - |
        items = catalogue.xpath(f"//item[{int(request.args['position'])}]")
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const xpath = require("xpath");
    bad: |
      app.get("/items", (req, res) => {
        res.json(xpath.select(`//item[@sku='${req.query.sku}']`, catalogue).length); // want
      });
    good: |
      app.get("/items", (req, res) => {
        const items = xpath.select("//item", catalogue);
        res.json(items.filter((item) => item.getAttribute("sku") === req.query.sku).length);
      });
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      catalogue.xpath("//item[@sku='#{params[:sku]}']") # want
    good: |
      catalogue.xpath("//item[@sku=$sku]", nil, sku: params[:sku])
  - language: go
    setup: |
      package shop
      import ("github.com/antchfx/xmlquery"; "net/http")
      var catalogue *xmlquery.Node
    bad: |
      func find(r *http.Request) *xmlquery.Node {
          return xmlquery.FindOne(catalogue, "//item[@sku='"+r.FormValue("sku")+"']") // want
      }
    good: |
      func find(r *http.Request) *xmlquery.Node {
          for _, item := range xmlquery.Find(catalogue, "//item") {
              if item.SelectAttr("sku") == r.FormValue("sku") {
                  return item
              }
          }
          return nil
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
      XDocument catalogue;
    closing: "}"
    bad: |
      [HttpGet("price")]
      public string Price(string sku) =>
          catalogue.XPathSelectElement($"//item[@sku='{sku}']/price").Value; // want
    good: |
      [HttpGet("price")]
      public string Price(string sku) =>
          catalogue.Descendants("item").First(item => item.Attribute("sku").Value == sku).Element("price").Value;
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import javax.xml.xpath.*;
      import org.w3c.dom.Document;
      @RestController class Shop {
      Document catalogue;
    closing: "}"
    bad: |
      @GetMapping("/price")
      double price(@RequestParam String sku) throws XPathException {
          XPath xpath = XPathFactory.newInstance().newXPath();
          return Double.parseDouble(xpath.evaluate("//item[@sku='" + sku + "']/price", catalogue)); // want
      }
    good: |
      @GetMapping("/price")
      double price(@RequestParam String sku) throws XPathException {
          XPath xpath = XPathFactory.newInstance().newXPath();
          xpath.setXPathVariableResolver(variable -> sku);
          return Double.parseDouble(xpath.evaluate("//item[@sku=$sku]/price", catalogue));
      }
  - language: php
    setup: |
      <?php
      $items = simplexml_load_file('items.xml');
    bad: |
      $items->xpath("//item[@id='" . $_GET['id'] . "']"); // want
    good: |
      $items->xpath("//item[@id='" . (int) $_GET['id'] . "']");
