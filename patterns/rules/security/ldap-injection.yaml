id: ldap-injection
title: LDAP filter built from untrusted text
severity: high
cwe: [90]
flow: {kind: ldap, from: {remote: high, generated: medium, spliced-parameter: medium, parameter: low, local: low}}
message: "{source} becomes part of the LDAP query passed to {sink}."
lesson:
  why: >-
    In a filter, * matches anything and parentheses start new conditions. A name
    such as *)(uid=* lists the whole directory or signs in as somebody else.
  fix:
    - Escape each value with your LDAP library's filter escaping, or pass it as a filter argument.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/LDAP_Injection_Prevention_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/90.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      import ldap3
      from ldap3.utils.conv import escape_filter_chars
      directory = ldap3.Connection("ldaps://directory.example.com")
      app = Flask(__name__)
    bad: |
      directory.search("ou=staff", f"(uid={request.args['user']})")  # want
    good: |
      directory.search("ou=staff", f"(uid={escape_filter_chars(request.args['user'])})")
    quiet:
      - |
        import re
        re.search("(uid=.*)", request.args["user"])
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const ldap = require("ldapjs");
      const directory = ldap.createClient({ url: "ldaps://directory.example.com" });
    bad: |
      app.get("/staff", (req, res) => {
        directory.search("ou=staff", { filter: `(uid=${req.query.user})` }, reply(res)); // want
      });
    good: |
      app.get("/staff", (req, res) => {
        const filter = new ldap.EqualityFilter({ attribute: "uid", value: req.query.user });
        directory.search("ou=staff", { filter }, reply(res));
      });
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      Net::LDAP.new.search(filter: "(uid=#{params[:name]})") # want
    good: |
      Net::LDAP.new.search(filter: Net::LDAP::Filter.equals("uid", params[:name]))
  - language: go
    setup: |
      package shop
      import ("github.com/go-ldap/ldap/v3"; "net/http")
    bad: |
      func search(r *http.Request) *ldap.SearchRequest {
          filter := "(uid=" + r.FormValue("user") + ")"
          return ldap.NewSearchRequest("ou=staff", ldap.ScopeWholeSubtree, 0, 0, 0, false, filter, nil, nil) // want
      }
    good: |
      func search(r *http.Request) *ldap.SearchRequest {
          filter := "(uid=" + ldap.EscapeFilter(r.FormValue("user")) + ")"
          return ldap.NewSearchRequest("ou=staff", ldap.ScopeWholeSubtree, 0, 0, 0, false, filter, nil, nil)
      }
  - language: csharp
    setup: |
      using System.DirectoryServices;
      class ShopController : Controller {
    closing: "}"
    bad: |
      [HttpGet("staff")]
      public bool Exists(string user) {
          return new DirectorySearcher($"(uid={user})").FindOne() != null; // want
      }
    good: |
      [HttpGet("staff")]
      public bool Exists(string user) {
          if (!Regex.IsMatch(user, @"^[a-z0-9]+\z")) return false;
          return new DirectorySearcher($"(uid={user})").FindOne() != null;
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import javax.naming.*;
      import javax.naming.directory.*;
      @RestController class Shop {
      DirContext directory;
    closing: "}"
    bad: |
      @GetMapping("/staff")
      boolean exists(@RequestParam String user) throws NamingException {
          return directory.search("ou=staff", "(uid=" + user + ")", new SearchControls()).hasMore(); // want
      }
    good: |
      @GetMapping("/staff")
      boolean exists(@RequestParam String user) throws NamingException {
          return directory.search("ou=staff", "(uid={0})", new Object[] {user}, new SearchControls()).hasMore();
      }
  - language: php
    setup: |
      <?php
      $link = ldap_connect();
    bad: |
      ldap_search($link, 'dc=example', '(uid=' . $_GET['user'] . ')'); // want
    good: |
      ldap_search($link, 'dc=example', '(uid=' . ldap_escape($_GET['user'], '', LDAP_ESCAPE_FILTER) . ')');
