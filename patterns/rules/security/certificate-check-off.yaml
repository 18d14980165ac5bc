id: certificate-check-off
title: Certificate check turned off
severity: high
once: file
cwe: [295]
call:
  - language: python
    to: ["{requests,requests.Session,httpx,httpx.Client}.{get,post,put,patch,delete,head,options,request,stream,send}", "httpx.{Client,AsyncClient,HTTPTransport,AsyncHTTPTransport}", "boto3{,.Session}.{client,resource}"]
    where: [{arg: verify, is: false}]
  - {language: python, to: "?.{get,post,put,patch,delete,request}", where: [{arg: verify, is: false}], confidence: medium}
  - {language: python, to: requests.Session.verify, where: [{is: false}]}
  - {language: python, to: ["aiohttp.TCPConnector", "aiohttp.ClientSession.*"], where: [{arg: [ssl, verify_ssl], is: false}]}
  - {language: python, to: ["tornado.httpclient.{HTTPRequest,*.fetch}", "elasticsearch.*"], where: [{arg: [validate_cert, verify_certs], is: false}]}
  - {language: python, to: ssl._create_unverified_context, read: true}
  - {language: python, sets: verify_mode, where: [{names: ssl.CERT_NONE}]}
  - {language: python, to: ["urllib3.*", ssl.wrap_socket], where: [{any: [{arg: cert_reqs, names: ssl.CERT_NONE}, {arg: cert_reqs, is: CERT_NONE}]}]}
  - {language: javascript, sets: [rejectUnauthorized, strictSSL], where: [{is: false}]}
  - {language: javascript, sets: NODE_TLS_REJECT_UNAUTHORIZED, where: [{is: 0}]}
  - {language: ruby, sets: [verify_mode, ssl_verify_mode], where: [{names: OpenSSL.SSL.VERIFY_NONE}]}
  - {language: ruby, to: ["Net.HTTP.start", URI.open, "?.set_params"], where: [{arg: [verify_mode, ssl_verify_mode], names: OpenSSL.SSL.VERIFY_NONE}]}
  - {language: ruby, to: [Faraday, "HTTParty.*", "RestClient.{Resource,Request.execute}", "Excon{,.*}"], where: [{arg: [ssl.verify, verify, verify_ssl, ssl_verify_peer], is: false}]}
  # A configuration that checks the peer itself has to turn the usual check off.
  - {language: go, to: crypto/tls.Config, where: [{arg: InsecureSkipVerify, always: true}, {arg: [VerifyPeerCertificate, VerifyConnection], absent: true}]}
  - {language: go, to: "?.InsecureSkipVerify", where: [{always: true}]}
  - {language: csharp, sets: [ServerCertificateCustomValidationCallback, ServerCertificateValidationCallback, RemoteCertificateValidationCallback], where: [{arg: value.%result, always: true}]}
  - {language: csharp, to: System.Net.Http.HttpClientHandler.DangerousAcceptAnyServerCertificateValidator, read: true}
  - language: java
    read: true
    to:
      - "org.apache.{http.conn.ssl,hc.client5.http.ssl}.{NoopHostnameVerifier,AllowAllHostnameVerifier,TrustAllStrategy,TrustSelfSignedStrategy}{,.INSTANCE}"
      - "org.apache.http.conn.ssl.{SSLSocketFactory,SSLConnectionSocketFactory}.ALLOW_ALL_HOSTNAME_VERIFIER"
      - io.netty.handler.ssl.util.InsecureTrustManagerFactory.INSTANCE
  - {language: java, to: "?.{setHostnameVerifier,setDefaultHostnameVerifier,hostnameVerifier,setSSLHostnameVerifier,loadTrustMaterial}", where: [{arg: -1.%result, always: true}]}
  - {language: php, to: php.curl_setopt, where: [{arg: 1, names: php.CURLOPT_SSL_VERIFYPEER}, {arg: 2, always: [false, 0]}]}
  - {language: php, sets: [verify_peer, sslverify], where: [{always: false}]}
  - {language: php, to: php.curl_setopt_array, where: [{arg: 1.CURLOPT_SSL_VERIFYPEER, always: [false, 0]}]}
  - {language: php, to: ["GuzzleHttp.Client{,.get,.post,.request}", laravel.Http.withOptions], where: [{arg: -1.verify, always: false}]}
  - {language: php, to: laravel.Http.withoutVerifying}
check: certificate-check-off
message: "{sink} accepts any certificate, so anyone on the network path can pose as the server."
lesson:
  why: >-
    Without the certificate check, TLS encrypts the connection to whoever answers. A
    hostile network or proxy can read and change everything that is sent, passwords
    and tokens included.
  fix:
    - Leave the check on.
    - For a private or self-signed certificate, give the client that certificate or its authority to trust.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Transport_Layer_Security_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/295.html
examples:
  - language: python
    setup: |
      import requests, ssl
    bad: |
      requests.get("https://billing.internal/rates", verify=False)  # want high
    good: |
      requests.get("https://billing.internal/rates", verify="internal-ca.pem")
    fires:
      - |
        ssl._create_default_https_context = ssl._create_unverified_context  # want
      - |
        if options.insecure:
            context.verify_mode = ssl.CERT_NONE  # want low
    quiet:
      - |
        requests.get("https://billing.internal/rates", verify=settings.VERIFY)
  - language: javascript
    setup: |
      const https = require("node:https");
    bad: |
      const agent = new https.Agent({ rejectUnauthorized: false }); // want
    good: |
      const agent = new https.Agent({ ca: internalAuthority });
    fires:
      - |
        process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0"; // want
  - language: ruby
    bad: |
      http.verify_mode = OpenSSL::SSL::VERIFY_NONE # want
    good: |
      http.ca_file = "config/internal-ca.pem"
    fires:
      - |
        Net::HTTP.start(host, 443, use_ssl: true, verify_mode: OpenSSL::SSL::VERIFY_NONE) # want
      - |
        Faraday.new(url: address, ssl: {verify: false}) # want
  - language: go
    setup: |
      package shop
      import ("crypto/tls")
      func run() {
    closing: "}"
    bad: |
      config := &tls.Config{InsecureSkipVerify: true} // want
    good: |
      config := &tls.Config{RootCAs: internalAuthorities}
    fires:
      - |
        transport.TLSClientConfig.InsecureSkipVerify = true // want
    quiet:
      - |
        config := &tls.Config{InsecureSkipVerify: true, VerifyConnection: checkPin}
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      var handler = new HttpClientHandler { ServerCertificateCustomValidationCallback = (_, _, _, _) => true }; // want
    good: |
      var handler = new SocketsHttpHandler();
      handler.SslOptions.CertificateChainPolicy = policyWithInternalAuthority;
    fires:
      - 'handler.ServerCertificateCustomValidationCallback = HttpClientHandler.DangerousAcceptAnyServerCertificateValidator; // want'
      - 'ServicePointManager.ServerCertificateValidationCallback += delegate { return true; }; // want'
    quiet:
      - 'handler.ServerCertificateCustomValidationCallback = (_, _, _, errors) => errors == SslPolicyErrors.None;'
  - language: java
    setup: |
      import javax.net.ssl.*;
      import java.security.cert.*;
      class Shop {
      void run() throws Exception {
    closing: "}}"
    bad: |
      connection.setHostnameVerifier((host, session) -> true); // want
    good: |
      connection.setSSLSocketFactory(contextWithInternalAuthority.getSocketFactory());
    fires:
      - |
        TrustManager any = new X509TrustManager() {
            public void checkClientTrusted(X509Certificate[] chain, String type) {}
            public void checkServerTrusted(X509Certificate[] chain, String type) {} // want
        };
  - language: python
    fires: ["import httpx\ninsecure_client = httpx.Client(verify=False)  # want medium"]
  - language: php
    setup: |
      <?php
    bad: |
      curl_setopt($handle, CURLOPT_SSL_VERIFYPEER, false); // want
    good: |
      curl_setopt($handle, CURLOPT_CAINFO, '/etc/ssl/company.pem');
    fires:
      - |
        new GuzzleHttp\Client(['verify' => false]); // want
      - |
        stream_context_create(['ssl' => ['verify_peer' => false]]); // want
      - |
        Http::withoutVerifying()->get($address); // want
