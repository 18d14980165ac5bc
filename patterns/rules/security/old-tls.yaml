id: old-tls
title: Outdated TLS version
severity: medium
cwe: [326, 327]
call:
  - {language: python, to: [ssl.SSLContext, ssl.wrap_socket], where: [{arg: [0, protocol, ssl_version], names: "ssl.PROTOCOL_{SSLv2,SSLv3,TLSv1,TLSv1_1}"}]}
  - {language: python, to: "OpenSSL.SSL.Context", where: [{arg: [0, method], names: "OpenSSL.SSL.{SSLv2,SSLv3,TLSv1,TLSv1_1}_METHOD"}]}
  - {language: python, sets: minimum_version, where: [{names: "ssl.TLSVersion.{SSLv3,TLSv1,TLSv1_1}"}]}
  - {language: javascript, sets: [minVersion, DEFAULT_MIN_VERSION], where: [{is: [TLSv1, TLSv1.1]}]}
  - {language: javascript, sets: secureProtocol, where: [{matches: '^(SSLv[23]|TLSv1|TLSv1_1)_(client_|server_)?method$'}]}
  - {language: ruby, sets: [ssl_version, min_version], where: [{any: [{matches: '^(SSLv?[23]|TLSv?1(_1)?)$'}, {names: "OpenSSL.SSL.{SSL3,TLS1,TLS1_1}_VERSION"}]}]}
  - {language: go, to: crypto/tls.Config, where: [{arg: MinVersion, names: &old "crypto/tls.Version{SSL30,TLS10,TLS11}"}, {arg: MinVersion, called: [ssl30, tls10, tls11]}]}
  - {language: go, to: "?.MinVersion", where: [{names: *old}, {called: [ssl30, tls10, tls11]}]}
  - {language: csharp, to: "System.{Net.SecurityProtocolType,Security.Authentication.SslProtocols}.{Ssl2,Ssl3,Tls,Tls11}", read: true}
  - {language: java, to: javax.net.ssl.SSLContext.getInstance, where: [{is: &versions [SSLv2, SSLv3, TLSv1, TLSv1.1]}]}
  - {language: java, to: "?.{setEnabledProtocols,setProtocols}", where: [{arg: "0.*", is: *versions}]}
  - {language: php, to: php.curl_setopt, where: [{arg: 2, names: "php.CURL_SSLVERSION_{SSLv2,SSLv3,TLSv1_0,TLSv1_1}"}]}
check: opt-in
message: "{sink} allows a version of TLS older than 1.2."
lesson:
  why: >-
    SSL and TLS 1.0 and 1.1 rest on broken hashes and cipher modes, and were withdrawn
    in 2021. While one is allowed, an attacker on the network can try to force a
    connection down to it.
  fix:
    - Require TLS 1.2 or later, which current libraries do by default.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Transport_Layer_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/326.html
examples:
  - language: python
    setup: |
      import ssl
    bad: |
      context = ssl.SSLContext(ssl.PROTOCOL_TLSv1)  # want
    good: |
      context = ssl.create_default_context()
  - language: javascript
    setup: |
      const tls = require("node:tls");
    bad: |
      const server = tls.createServer({ key, cert, minVersion: "TLSv1" }); // want
    good: |
      const server = tls.createServer({ key, cert, minVersion: "TLSv1.2" });
  - language: ruby
    bad: |
      http.min_version = OpenSSL::SSL::TLS1_VERSION # want
    good: |
      http.min_version = OpenSSL::SSL::TLS1_2_VERSION
  - language: go
    setup: |
      package shop
      import ("crypto/tls")
      func run() {
    closing: "}"
    bad: |
      config := &tls.Config{MinVersion: tls.VersionTLS10} // want
    good: |
      config := &tls.Config{MinVersion: tls.VersionTLS12}
  - language: csharp
    setup: |
      using System.Security.Authentication;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      handler.SslProtocols = SslProtocols.Tls11; // want
    good: |
      handler.SslProtocols = SslProtocols.None; // The system chooses.
    fires:
      - 'ServicePointManager.SecurityProtocol = SecurityProtocolType.Tls | SecurityProtocolType.Tls12; // want'
    quiet:
      - 'ServicePointManager.SecurityProtocol &= ~SecurityProtocolType.Ssl3;'
  - language: java
    setup: |
      import javax.net.ssl.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      SSLContext context = SSLContext.getInstance("TLSv1"); // want
    good: |
      SSLContext context = SSLContext.getInstance("TLSv1.3");
  - language: php
    setup: |
      <?php
    bad: |
      curl_setopt($handle, CURLOPT_SSLVERSION, CURL_SSLVERSION_TLSv1_0); // want
    good: |
      curl_setopt($handle, CURLOPT_SSLVERSION, CURL_SSLVERSION_TLSv1_2);
