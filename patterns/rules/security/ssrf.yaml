id: ssrf
title: Request sent to an untrusted address
severity: high
cwe: [918]
flow: {kind: url, from: {remote: high, generated: medium, stored: low, parameter: low, local: low}}
check: permitted-address
once: source
message: "{source} chooses the address that {sink} connects to."
lesson:
  why: >-
    Your server can reach what the sender cannot: internal services, its own
    ports and the cloud's metadata service with its credentials. Fetching an
    address that the sender chose lends them that reach.
  fix:
    - Fix the scheme and host, and let the sender choose only an encoded part of the path or query.
    - If hosts must vary, check the parsed host against a list, and do not follow redirects.
    - To fetch from anywhere, go through a proxy that refuses private addresses.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Server_Side_Request_Forgery_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/918.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import requests
      from urllib.parse import quote, urlparse
      app = Flask(__name__)
    bad: |
      picture = requests.get(request.args["url"], timeout=5)  # want
    good: |
      name = quote(request.args["name"], safe="")
      picture = requests.get(f"https://images.example.com/{name}", timeout=5)
    fires:
      - |
        requests.get("https://images.example.com" + request.args["path"], timeout=5)  # want
    quiet:
      - |
        url = request.args["url"]
        if urlparse(url).hostname in {"images.example.com"}:
            requests.get(url, timeout=5)
      - |
        requests.post("https://api.example.com/notes", json={"text": request.form["text"]}, timeout=5)
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
    bad: |
      app.post("/picture", async (req, res) => {
        await store(await fetch(req.body.url)); // want
      });
    good: |
      app.post("/picture", async (req, res) => {
        await store(await fetch(`https://images.example.com/${encodeURIComponent(req.body.name)}`));
      });
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      Net::HTTP.get(URI(params[:feed])) # want
    good: |
      feed = URI(params[:feed])
      Net::HTTP.get(feed) if FEED_HOSTS.include?(feed.host)
  - language: go
    setup: |
      package shop
      import ("net/http"; "net/url")
    bad: |
      func picture(r *http.Request) (*http.Response, error) {
          return http.Get(r.FormValue("url")) // want
      }
    good: |
      func picture(r *http.Request) (*http.Response, error) {
          return http.Get("https://images.example.com/" + url.PathEscape(r.FormValue("name")))
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
      HttpClient client;
    closing: "}"
    bad: |
      [HttpPost("picture")]
      public async Task Picture(string url) {
          Store(await client.GetByteArrayAsync(url)); // want
      }
    good: |
      [HttpPost("picture")]
      public async Task Picture(string name) {
          Store(await client.GetByteArrayAsync($"https://images.example.com/{Uri.EscapeDataString(name)}"));
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import org.springframework.web.client.RestTemplate;
      @RestController class Shop {
      RestTemplate client;
    closing: "}"
    bad: |
      @PostMapping("/picture")
      void picture(@RequestParam String url) {
          store(client.getForObject(url, byte[].class)); // want
      }
    good: |
      @PostMapping("/picture")
      void picture(@RequestParam String name) {
          store(client.getForObject("https://images.example.com/{name}", byte[].class, name));
      }
  - language: php
    setup: |
      <?php
    bad: |
      $handle = curl_init($_GET['address']); // want
    good: |
      $handle = curl_init('https://api.example.com/items/' . rawurlencode($_GET['item']));
