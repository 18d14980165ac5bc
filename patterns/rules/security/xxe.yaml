id: xxe
title: Untrusted XML parsed with external entities
severity: high
cwe: [611]
flow: {kind: xml, from: {remote: high, generated: medium, stored: medium, parameter: low, local: low}}
message: "{source} is parsed by {sink}, which may resolve external entities."
lesson:
  why: >-
    An XML document can declare entities that stand for a file or an address. A
    parser that resolves them pastes your server's files into the document, or
    calls internal services, for whoever wrote it.
  fix:
    - Refuse document type declarations, or turn off entity resolution, on the parser that reads outside XML.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/XML_External_Entity_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/611.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      from lxml import etree
      app = Flask(__name__)
    bad: |
      parser = etree.XMLParser(resolve_entities=True)
      order = etree.fromstring(request.data, parser)  # want
    good: |
      parser = etree.XMLParser(resolve_entities=False)
      order = etree.fromstring(request.data, parser)
    fires:
      - |
        import xml.dom.minidom, xml.sax
        parser = xml.sax.make_parser()
        parser.setFeature(xml.sax.handler.feature_external_ges, True)
        order = xml.dom.minidom.parseString(request.data, parser)  # want
    quiet:
      - |
        import xml.dom.minidom, xml.sax
        order = xml.dom.minidom.parseString(request.data, xml.sax.make_parser())
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      Nokogiri::XML(request.raw_post) { |options| options.noent } # want
    good: |
      Nokogiri::XML(request.raw_post)
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const libxml = require("libxmljs");
    bad: |
      app.post("/order", (req, res) => {
        store(libxml.parseXml(req.body, { noent: true })); // want
      });
    good: |
      app.post("/order", (req, res) => {
        store(libxml.parseXml(req.body, { noent: false }));
      });
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpPost("orders")]
      public void Import() {
          var document = new XmlDocument { XmlResolver = new XmlUrlResolver() };
          document.Load(Request.Body); // want
      }
    good: |
      [HttpPost("orders")]
      public void Import() {
          var document = new XmlDocument();
          document.Load(Request.Body);
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import javax.xml.parsers.*;
      import jakarta.servlet.http.*;
      import org.w3c.dom.Document;
      @RestController class Shop {
    closing: "}"
    bad: |
      Document read(HttpServletRequest request) throws Exception {
          DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
          return factory.newDocumentBuilder().parse(request.getInputStream()); // want
      }
    good: |
      Document read(HttpServletRequest request) throws Exception {
          DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
          factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
          return factory.newDocumentBuilder().parse(request.getInputStream());
      }
  - language: php
    setup: |
      <?php
    bad: |
      simplexml_load_string($_POST['order'], null, LIBXML_NOENT); // want
    good: |
      simplexml_load_string($_POST['order']);
