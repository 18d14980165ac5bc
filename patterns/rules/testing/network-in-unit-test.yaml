id: network-in-unit-test
title: Unit test uses the network
severity: medium
confidence: medium
languages: [analysed]
call:
  - {language: python, to: ["{requests,httpx}.{get,post,put,delete,patch,head,request}", urllib.request.urlopen]}
  - {language: javascript, to: [global.fetch, node-fetch, got, "axios{,.get,.post,.put,.delete}", "{http,https}.{get,request}"]}
  - {language: ruby, to: "{Net.HTTP,Faraday,HTTParty,RestClient}.{get,get_response,post,put,delete}"}
  - {language: ruby, id: fake, to: [stub_request, "{WebMock,VCR}.*"]}
  - {language: go, to: "net/http.{Get,Post,Head,PostForm}"}
  - {language: csharp, to: "System.Net.Http.HttpClient.{Get,GetString,Post,GetFromJson}Async"}
  - {id: fake, language: csharp, to: System.Net.Http.HttpClient, where: [{arg: 0}]}
  - {language: java, to: ["java.net.{URL,URI.**.toURL}.{openConnection,openStream}", "java.net.http.HttpRequest.newBuilder.**.build"]}
  # These take a host without a scheme.
  - {id: socket, language: python, to: socket.create_connection}
  - {id: socket, language: go, to: "net.{Dial,DialTimeout}"}
  - {id: socket, language: java, to: java.net.Socket}
  # Something stands in for the network.
  - {id: fake, language: python, to: ["{responses,requests_mock,respx,httpretty,vcr}.**", pytest.mark.vcr], read: true}
  - {id: fake, language: python, to: ["{unittest.mock,mock}.patch{,.object}"]}
  - {id: fake, language: javascript, to: ["{nock,msw,msw/node,fetch-mock,jest-fetch-mock,axios-mock-adapter,global.fetchMock}.**", "?.{mock,stubGlobal,spyOn}"]}
  - {id: fake, language: javascript, sets: fetch, where: [{names: [node-fetch, undici.fetch], not: true}]}
  - {id: fake, language: go, to: "{github.com/jarcoal/httpmock,github.com/h2non/gock,gopkg.in/h2non/gock}.*"}
  - {id: fake, language: java, to: "com.github.tomakehurst.wiremock.**"}
  - {language: php, to: ["php.{file_get_contents,curl_init}", "GuzzleHttp.Client.{get,post,put,delete}", "laravel.Http.{get,post,put,delete}"]}
  - {id: fake, language: php, to: [laravel.Http.fake, GuzzleHttp.Handler.MockHandler, php.stream_wrapper_register]}
check: network-in-unit-test
lesson:
  why: The test fails when someone else's server or the connection does, and people learn to ignore its failures.
  fix:
    - Give the code a fake client, or a server that the test starts.
    - If the real service is the point, move the test to the integration tests.
  links: [https://martinfowler.com/articles/practical-test-pyramid.html]
examples:
  - language: python
    path: tests/test_rates.py
    setup: import requests
    bad: |
      rates = requests.get("https://rates.example.com/eur", timeout=5)  # want
    good: |
      rates = FakeRates({"EUR": 1.1})
    fires:
      - |
        url = "https://rates.example.com/eur"
        requests.get(url, timeout=5)  # want
      - |
        # Not yet under monkeypatch or vcr.
        from requests import get as load
        RATES = "https://rates.example.com"
        def test_rates():
            load(RATES + "/eur", timeout=5)  # want
    quiet:
      - "url = 'https://rates.example.com'\nurl = server.url\nrequests.get(url, timeout=5)"
      - 'requests.get(f"{server.url}/eur", timeout=5)'
      - "import responses\n@responses.activate\ndef test_rates():\n    requests.get('https://rates.example.com/eur', timeout=5)"
      - "def test_rates(requests_mock):\n    requests.get('https://rates.example.com/eur', timeout=5)"
  - language: javascript
    path: rates.test.js
    bad: |
      const rates = await fetch("https://rates.example.com/eur"); // want
    good: |
      const rates = await fetch(`${server.url}/eur`);
    fires:
      - 'const fetch = require("node-fetch"); await fetch("https://rates.example.com/eur"); // want'
    quiet:
      - 'global.fetch = fake; await fetch("https://rates.example.com/eur");'
      - 'import nock from "nock"; nock("https://rates.example.com").get("/eur"); await fetch("https://rates.example.com/eur");'
      - 'import { vi } from "vitest"; vi.stubGlobal("fetch", fake); await fetch("https://rates.example.com/eur");'
  - language: ruby
    path: spec/rates_spec.rb
    bad: |
      it "reads the rates" do
        expect(Faraday.get("https://api.rates.io/today").status).to eq(200) # want
      end
    good: |
      it "reads the rates" do
        stub_request(:get, "https://api.rates.io/today")
        expect(Faraday.get("https://api.rates.io/today").status).to eq(200)
      end
  - language: go
    path: rates_test.go
    setup: "package shop\nimport \"net/http\"\nfunc rates() {"
    closing: "}"
    bad: |
      response, err := http.Get("https://rates.example.com/eur") // want
    good: |
      response, err := http.Get(server.URL + "/eur")
  - language: csharp
    path: tests/Shop.Tests/CartTests.cs
    setup: |
      using System;
      class CartTests {
      async Task Loads() {
    closing: "}}"
    bad: |
      var rates = await new HttpClient().GetStringAsync("https://rates.example.com/eur"); // want
    good: |
      var rates = await File.ReadAllTextAsync("eur.json");
  - language: java
    path: src/test/java/RatesTest.java
    setup: "import java.net.*; class RatesTest { void loads() throws Exception {"
    closing: "} }"
    bad: |
      var rates = new URL("https://rates.example.com/eur").openStream(); // want
    good: |
      var rates = getClass().getResourceAsStream("/eur.json");
  - language: php
    path: tests/Unit/RatesTest.php
    setup: |
      <?php
    bad: |
      $rates = file_get_contents('https://rates.example.com/eur'); // want
    good: |
      $rates = new FakeRates(['EUR' => 1.1]);
    quiet:
      - |
        Http::fake();
        Http::get('https://rates.example.com/eur');
