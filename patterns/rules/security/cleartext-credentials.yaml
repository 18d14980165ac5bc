id: cleartext-credentials
title: Credentials sent without encryption
severity: medium
once: file
confidence: medium
cwe: [319]
call:
  - language: python
    to: "{requests,requests.Session,httpx,httpx.Client,aiohttp.ClientSession}.{get,post,put,patch,delete}"
    where:
      - {arg: [0, url], matches: &plain '^http://[\w-]+(\.[\w-]+)+'}
      - {arg: [0, url], matches: &near '^http://(127\.|0\.0\.0\.0|169\.254\.|[\w.-]*\.(localhost|local|internal|svc)\b)', not: true}
      - {any: [{arg: auth}, {arg: "*", from: credential}, {arg: headers.%key, matches: '(?i)authorization|api.key'}]}
  - {id: sign-in, language: python, to: [ftplib.FTP.login, poplib.POP3.pass_], where: [{absent: true, not: true}]}
  - {language: python, to: telnetlib.Telnet}
  - {id: sign-in, language: python, to: [smtplib.SMTP.login, imaplib.IMAP4.login]}
  - language: javascript
    to: [global.fetch, node-fetch, "{axios,got}{,.get,.post,.put,.patch,.delete}"]
    where: [{matches: *plain}, {matches: *near, not: true}, {any: [{arg: "*", from: credential}, {arg: [1.headers.%key, 2.headers.%key], matches: '(?i)authorization|api.key'}]}]
  - {language: ruby, to: "{Faraday,HTTParty,RestClient}.{get,post,put,patch,delete}", where: [{matches: *plain}, {matches: *near, not: true}, {any: [{arg: basic_auth}, {arg: "*", from: credential}]}]}
  - {language: go, to: "net/http{,.Client}.{Get,Post,PostForm}", where: [{matches: *plain}, {matches: *near, not: true}, {any: [{arg: "*", from: credential}, {arg: 1.%key, matches: '(?i)password'}, {arg: 2, matches: '(?i)password'}]}]}
  - {language: csharp, to: "System.Net.Http.HttpClient.{Post,Put}{,AsJson}Async", where: [{matches: *plain}, {matches: *near, not: true}, {arg: 1, from: credential}]}
  - {language: java, to: [java.net.URL, java.net.URI.create], where: [{matches: *plain}, {matches: *near, not: true}, {from: credential}]}
  - {id: sign-in, language: java, to: "org.apache.commons.net.ftp.FTPClient.login", where: [{arg: this, names: org.apache.commons.net.ftp.FTPSClient, not: true}]}
  - {language: php, to: php.ftp_login, where: [{names: php.ftp_connect}]}
check: cleartext-credentials
message: "{sink} sends credentials over a connection that is not encrypted."
lesson:
  why: >-
    Anyone on the path, from the local network to a proxy, can read a password or
    token that is sent in the clear, and use it.
  fix:
    - Use HTTPS, or the protocol's TLS form, before sending any credential.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Transport_Layer_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/319.html
examples:
  - language: python
    setup: |
      import requests, smtplib
    bad: |
      requests.post("http://api.example.com/orders", auth=(name, password))  # want
    good: |
      requests.post("https://api.example.com/orders", auth=(name, password))
    quiet:
      - |
        requests.post("http://127.0.0.1:8000/orders", auth=(name, password))
      - |
        mail = smtplib.SMTP(host)
        mail.starttls()
        mail.login(name, password)
  - language: javascript
    bad: |
      await fetch("http://api.example.com/orders", { headers: { Authorization: bearer } }); // want
    good: |
      await fetch("https://api.example.com/orders", { headers: { Authorization: bearer } });
  - language: ruby
    bad: |
      HTTParty.post("http://api.shop.io/login", body: {password: password}) # want
    good: |
      HTTParty.post("https://api.shop.io/login", body: {password: password})
  - language: go
    setup: |
      package shop
      import ("net/http"; "strings")
      func run() {
    closing: "}"
    bad: |
      http.Post("http://api.example.com/login", "text/plain", strings.NewReader(password)) // want
    good: |
      http.Post("https://api.example.com/login", "text/plain", strings.NewReader(password))
  - language: csharp
    setup: |
      using System;
      class Shop {
      HttpClient client;
      void Run() {
    closing: "}}"
    bad: |
      client.PostAsJsonAsync("http://api.example.com/login", new { name, password }); // want
    good: |
      client.PostAsJsonAsync("https://api.example.com/login", new { name, password });
  - language: java
    setup: |
      import org.apache.commons.net.ftp.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      new FTPClient().login(name, password); // want
    good: |
      new FTPSClient().login(name, password);
  - language: php
    setup: |
      <?php
    bad: |
      ftp_login(ftp_connect('files.example.com'), $name, $password); // want
    good: |
      ftp_login(ftp_ssl_connect('files.example.com'), $name, $password);
