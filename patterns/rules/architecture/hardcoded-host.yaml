id: hardcoded-host
title: Host fixed in code
severity: medium
once: folder
confidence: medium
languages: [analysed]
check: hardcoded-host
lesson:
  why: The same build should run in every environment. With an address in the code, moving a service takes a release.
  fix:
    - Read the address from the environment.
    - Keep the literal as the default for development, if that helps.
  links: [https://12factor.net/config]
examples:
  - language: python
    setup: import os, redis
    bad: |
      cache = redis.Redis(host="10.0.3.7")  # want
    good: |
      cache = redis.Redis(host=os.environ.get("REDIS_HOST", "localhost"))
    fires:
      - |
        DATABASE_URL = "postgresql://db.example.com/shop"  # want
    quiet:
      - |
        DOCS = "https://docs.example.com/shop"
        VERSION = "1.2.3.4"
        API_HOST = "api.stripe.com"
        ORIGIN = "http://localhost/"
        def connect(host="localhost"):
            print("http://localhost:8000")
            return host == "127.0.0.1"
      - 'app.run(debug=True, host="127.0.0.1"); Visit(ip="127.0.0.1")'
      - "class Base(BaseSettings): pass\nclass Shop(Base):\n    url: str = 'http://localhost:8080'"
  - language: javascript
    bad: |
      const orders = await fetch("http://orders.internal:8080/open"); // want
    good: |
      const base = process.env.ORDERS_URL ?? "http://localhost:8080";
      const orders = await fetch(`${base}/open`);
    quiet:
      - if (!env.isProduction) sources.push("localhost:3001");
      - 'const labels = { hostname: "label.hostname" }, base = "https://localhost";'
  - language: ruby
    bad: |
      Faraday.get("https://billing.internal.shop.io/invoices") # want
    good: |
      Faraday.get("#{ENV.fetch("BILLING_URL")}/invoices")
  - language: go
    setup: "package shop\nimport (\"os\"; \"github.com/redis/go-redis/v9\")\nfunc open() {"
    closing: "}"
    bad: |
      cache := redis.NewClient(&redis.Options{Addr: "localhost:6379"}) // want
    good: |
      cache := redis.NewClient(&redis.Options{Addr: os.Getenv("REDIS_ADDR")})
    quiet:
      - |
        addr := os.Getenv("REDIS_ADDR")
        if addr == "" {
          addr = "localhost:6379"
        }
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      string address = "postgres://db.example.com/shop"; // want
    good: |
      string address = Environment.GetEnvironmentVariable("DATABASE_URL");
  - language: java
    setup: "class Database {"
    closing: "}"
    bad: |
      String url = "jdbc:postgresql://db.example.com/shop"; // want
    good: |
      String url = System.getenv("DATABASE_URL");
  - language: javascript
    fires:
      - "const dbs = { a: { host: 'a.db.internal' } }; // want"
    quiet:
      - "const presets = { a: { host: 'smtp.gmail.com' }, b: { host: 'smtp.mailgun.org' }, c: { host: 'smtp.sendgrid.net' } };"
      - "const headers = { 'x-gateway-host': 'rates.gateway.com' };"
      - "Welcome.PreviewProps = { link: 'https://localhost:1411/verify' };"
  - language: go
    setup: package shop
    quiet:
      - "const AppURL = \"http://localhost:1411\"\nfunc defaultConfig() Config { return Config{URL: AppURL} }"
      - "func SeedClients() { add(Client{URL: \"https://cloud.local\"}) }"
  - language: python
    quiet:
      - "def broker(env_url):\n    if env_url is None:\n        return 'redis://localhost:6379'\n"
    fires:
      - "if pool is None:\n    pool = connect('redis://localhost:6379')  # want\n"
  - {language: typescript, quiet: ["export const environment = { production: false, api: 'http://localhost:8000/api/' };"]}
  - language: javascript
    quiet: ["const base = asText(process.env.BASE_URL, 'http://localhost:3000/');"]
    fires: ["open(process.env.DB_USER, 'postgres://db.internal/shop'); // want"]
  - language: go
    setup: package shop
    quiet: ['var server = &cli.StringFlag{Name: "server", Value: "localhost:9000"}']
  - {language: javascript, path: src/mocks/data.js, quiet: ["export const app = { url: 'http://localhost:8080/health' };"]}
  - language: javascript
    quiet: ["app.enableCors({ origin: [process.env.SITE, 'http://localhost:6274'] });"]
    fires: ["const search = new Client({ nodes: ['http://localhost:9200'] }); // want"]
  - language: python
    path: shop/config.py
    quiet: ["import yaml\nSHOP = {'url': 'http://localhost:8000'}\nSHOP.update(yaml.safe_load(open('shop.yaml')))\n"]
    fires: ["DATABASE_URL = 'postgresql://localhost/shop'  # want\n"]
  - {language: javascript, quiet: ["docker.get('http://localhost/containers/json');"]}
  - language: java
    quiet: ['class Search { static final String HOST = "search.internal"; @JsonProperty String host = HOST; }']
  - language: php
    setup: |
      <?php
    fires:
      - |
        $client = new Client('http://10.2.3.4:8080/api'); // want
