id: password-in-url
title: A password in a URL or connection string
severity: high
cwe: [798, 259]
message: "This {name} holds a password, which everyone with a copy of the project can read."
check: url-password
text:
  - name: URL
    keywords: ["://"]
    regex: '://[^\s:/@"''`<>]{0,64}:(?P<secret>[^\s/"''`]{3,128})@[\w\[$%{]'
  - name: connection string
    keywords: ["@tcp(", "@unix("]
    regex: '\w:(?P<secret>[^\s:"''`]{3,128})@(?:tcp|unix)\('
  - name: connection string
    keywords: ["password=", "pwd="]
    regex: '(?i)(?:\b(?:server|data source|host|database|uid|user id|user|dbname)=[^\n"'',()]*?[; &]|\bjdbc:[^\s"'']*?[?&;])(?:password|pwd)=(?P<secret>[^\s;&"''`<,]{3,128})'
lesson:
  why: >-
    An address with a password in it is a credential. It travels with every copy of the project,
    and it also ends up in logs and error messages, which print addresses freely.
  fix:
    - Change the password.
    - Read the whole address, or the password alone, from the environment or a secret store.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Secrets_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/798.html
examples:
  - language: python
    bad: |
      engine = create_engine("postgresql://shop:<<fill [A-Za-z]{12}[0-9]{2}>>@db.internal/shop")  # want high
    good: |
      engine = create_engine(os.environ["DATABASE_URL"])
    fires:
      - 'cache = Redis.from_url("redis://:<<fill [a-z]{6}[0-9]{3}>>@cache:6379")  # want'
      - 'db = connect("host=db user=shop password=<<fill [a-z]{6}[0-9]{3}>> dbname=shop")  # want'
      - 'url = "https://ada:open%20sesame@shop.example.com/"  # want low'
    quiet:
      - 'url = f"postgresql://{user}:{password}@{host}/shop"'
      - 'url = "postgresql://%s:%s@%s/shop" % (user, password, host)'
      - 'url = "postgresql://user:password@localhost/db"'
      - 'url = "https://shop.example:8443/@ada"'
      - 'url = "https://{token}:x-access-token@git.shop.io/shop.git"'
      - 'db = connect(host=host, user=user, password=settings_password)'
      - 'db = connect("host=db user=shop password=" + password)'
  - language: javascript
    bad: |
      await mongoose.connect("mongodb://shop:<<fill [A-Za-z]{12}[0-9]{2}>>@db.internal/shop");  // want
    good: |
      await mongoose.connect(process.env.MONGODB_URI);
    quiet:
      - 'const url = `mongodb://${user}:${password}@db/shop`;'
  - language: go
    setup: package app
    bad: |
      var db, err = sql.Open("mysql", "shop:<<fill [A-Za-z]{12}[0-9]{2}>>@tcp(db:3306)/shop") // want
    good: |
      var db, err = sql.Open("mysql", os.Getenv("DATABASE_DSN"))
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      string connection = "Server=db;Database=shop;User Id=shop;Password=<<fill [A-Za-z]{12}[0-9]{2}>>"; // want
    good: |
      string connection = configuration.GetConnectionString("Shop");
  - language: java
    setup: class Store {
    closing: "}"
    bad: |
      String url = "jdbc:mysql://db/shop?user=shop&password=<<fill [A-Za-z]{12}[0-9]{2}>>"; // want
    good: |
      String url = System.getenv("JDBC_URL");
  - language: yaml
    fires:
      - 'db: "Server=db;Database=shop;User Id=sa;Password=<<fill [A-Za-z]{9}[0-9]{2}>>!;"  # want'
    quiet:
      - 'url: postgres://shop:${DB_PASSWORD}@db/shop'
      - 'url: postgres://shop:<password>@db/shop'
      - 'url: https://x-access-token:$TOKEN@git.internal/shop.git'
  - language: python
    fires:
      - |
        DEFAULT = "postgres://shop:letmein@db/shop"  # want medium
        is_default = url == "postgres://shop:letmein@db/shop"  # want low
        REPORTS = "postgres://shop:monkey@reports/shop"  # want medium
  - language: javascript
    quiet: ['fail("The key must look like vault://:key_1234@vault.shop.test/env")']
