id: hardcoded-credential
title: A password or API key in code or configuration
severity: high
cwe: [798, 259]
message: "A credential is written here, where everyone with a copy of the project can read it."
check: credential
text:
  - {keywords: ["bearer "], verify: random, regex: '\bBearer (?P<secret>[\w.~+/-]{20,}=*)'}
  - {keywords: ["basic "], verify: basic, regex: '\bBasic (?P<secret>[A-Za-z0-9+/]{12,}=*)'}
  - keywords: [_auth, npmAuthIdent, '"auth']
    verify: basic
    regex: '(?:\b_auth|\bnpm_config__auth|\bnpmAuthIdent|"auth\\?")[ \t]*[=:][ \t]*\\?["'']?(?P<secret>[A-Za-z0-9+/]{12,}=*)'
  - keywords: [identified by, "password '"]
    regex: '(?i)\b(?:create|alter|grant)\b[^\n;]*\b(?:identified by|(?:with|login|encrypted) password) ''(?P<secret>[^''"\n]{3,})'''
  - keywords: [", password", ",password"]
    after: 1
    regex: '(?i)\binto \w+ ?\((?:id, ?)?\w+, ?password\b[^)]*\)\s*values\s*\((?:\d+, ?)?''[^'']*'', ?''(?P<secret>[^''"\n]{3,})'''
  - keywords: [api_key=, apikey=, access_token=, client_secret=]
    verify: random
    regex: '(?i)[?&](?:api_?key|access_token|client_secret)=(?P<secret>[\w.~-]{20,})'
lesson:
  why: >-
    A credential in the source is known to everyone who can read the project or its history, is
    the same in every deployment, and cannot be changed without a release. A default that is used
    when a setting is missing is no better: the deployment that forgets it runs with a public password.
  fix:
    - Change the credential.
    - Read it from the environment or a secret store, and stop at start-up if it is missing.
    - Check users' passwords against stored, salted hashes, never against a constant.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Secrets_Management_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/798.html
examples:
  - language: python
    bad: |
      db = psycopg.connect(host="db", user="shop", password="<<fill [A-Za-z]{12}[0-9]{2}>>")  # want high
    good: |
      db = psycopg.connect(host="db", user="shop", password=os.environ["DB_PASSWORD"])
    fires:
      - 'visitor.set_password("demo2demo")  # want low'
      - |
        ADMIN_PASSWORD = "admin123"  # want
        API_KEY = "<<fill [0-9a-f]{32}>>"  # want high
        password = os.getenv("OWNER_PASSWORD", "letmein")  # want
        key = os.environ.get("PAYMENTS_API_KEY") or "<<fill [A-Za-z0-9]{30}>>"  # want
        if request.form.get("password") == "letmein":  # want
            pass
        requests.get(url, auth=("deploy", "hunter22"))  # want
        smtp.login("shop", "hunter22")  # want
        db = connect(host="db", user="root", password="password")  # want
        def connect(user, password="hunter22"): ...  # want
        WEATHER_KEY = "<<fill [0-9a-f]{32}>>"  # want medium
        db.execute("INSERT INTO users (name, password) VALUES ('admin', 'hunter22')")  # want
        seed = {"email": "ada@shop.test", "password": "citrusblend"}  # want
        headers = {"Authorization": "Bearer <<fill [A-Za-z0-9]{40}>>"}  # want
    quiet:
      - |
        label = "Password"
        password = ""
        PASSWORD = "password"
        PASSWORD_FIELD = "user_password1"
        RESET_PASSWORD = "account/reset.html"
        password_hash = "<<fill [0-9a-f]{64}>>"
        access_token = "<<fill [A-Za-z0-9]{24}>>...<<fill [A-Za-z0-9]{12}>>"
        password = "$2b$12$<<fill [A-Za-z0-9]{53}>>"
        api_key = "your-api-key-here"
        api_key = "<API_KEY>"
        password = "changeme"
        ENV_API_KEY = "SHOP_API_KEY"
        pad_token = "<pad>"
        if token == "end_of_file": pass
        labels = {"password": "Enter your password", "secret": "Secret", "token": "Token"}
        words = {"password": "Passwort"}
        public_key = "<<fill [A-Za-z0-9]{40}>>"
        CACHE_KEY = "<<fill [0-9a-f]{32}>>"
        THEME_KEY = "shop-theme2"
        cache_key = "<<fill [0-9a-f]{32}>>"
        password = config.get("database", "password")
  - language: javascript
    bad: |
      if (req.body.password === "<<fill [A-Za-z]{8}[0-9]{2}>>") {  // want
        grant();
      }
    good: |
      if (await argon2.verify(user.passwordHash, req.body.password)) {
        grant();
      }
    fires:
      - |
        const pool = mysql.createPool({ host: "db", user: "root", password: "root" });  // want
        const pass = process.env.SMTP_PASS ?? "hunter22";  // want
        const db = new Sequelize("shop", "root", "hunter22");  // want
        if (req.headers["x-api-key"] !== "k3y-2024-shop") deny();  // want
        class Client { apiKey = "<<fill [A-Za-z0-9]{32}>>"; }  // want
    quiet:
      - |
        const tokenRefreshMetric = "auth.token_refresh_total";
        if (typeof password === "string" && field.type === "password") check();
        if (state.prevToken === "variable-3") indent();
        fetch(url, { credentials: "same-origin" });
        const form = { password: "new-password", confirmPassword: "Confirm password" };
        const routes = { forgotPassword: "forgot", password: "/account/password" };
        const title = t("password", "Kennwort1");
        const docs = { example: { password: "hunter22" } };
        const headers = { Authorization: `Bearer ${token}` };
  - language: ruby
    bad: |
      DATABASE_PASSWORD = "<<fill [A-Za-z0-9]{20}>>" # want
    good: |
      DATABASE_PASSWORD = ENV.fetch("DATABASE_PASSWORD")
  - language: go
    setup: package app
    bad: |
      var cache = redis.NewClient(&redis.Options{Addr: "cache:6379", Password: "<<fill [A-Za-z]{12}[0-9]{2}>>"}) // want
    good: |
      var cache = redis.NewClient(&redis.Options{Addr: "cache:6379", Password: os.Getenv("CACHE_PASSWORD")})
    fires:
      - |
        const dbPassword = "hunter22" // want
        func send(r *http.Request) {
          r.SetBasicAuth("deploy", "hunter23") // want
          user, pass := "admin", "hunter24" // want
          if r.FormValue("password") == "hunter25" { // want
          }
        }
    quiet:
      - |
        const accessTokenCookie = "shop.access-token"
        const headerAPIKey = "X-Api-Key"
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      NetworkCredential login = new NetworkCredential("shop", "<<fill [A-Za-z]{12}[0-9]{2}>>"); // want
    good: |
      NetworkCredential login = new NetworkCredential("shop", Environment.GetEnvironmentVariable("SMTP_PASSWORD"));
  - language: java
    setup: class Store {
    closing: "}"
    bad: |
      Connection open() throws SQLException {
        return DriverManager.getConnection(url, "shop", "<<fill [A-Za-z]{12}[0-9]{2}>>"); // want
      }
    good: |
      Connection open() throws SQLException {
        return DriverManager.getConnection(url, "shop", System.getenv("DB_PASSWORD"));
      }
    fires:
      - |
        private static final String LOGIN = "hunter22"; // want
        @Value("${mail.password:hunter23}") String mail; // want
        void open(String password) {
          DriverManager.getConnection(url, "shop", LOGIN);
          source.setPassword("hunter24"); // want
          if ("hunter25".equals(password)) grant(); // want
        }
    quiet:
      - |
        static final String PASSWORD_PARAMETER = "password";
        @Value("${mail.password}") String mail;
  - language: dotenv
    path: .env
    bad: |
      DB_PASSWORD=<<fill [A-Za-z]{12}[0-9]{2}>>  # want
    good: |
      DB_PASSWORD=${DB_PASSWORD}
    quiet:
      - "DB_PASSWORD=\nTOKEN_TTL=3600\nAPI_KEY=your_api_key\nPASSWORD_FILE=/run/secrets/db"
  - language: yaml
    bad: |
      environment:
        POSTGRES_PASSWORD: <<fill [A-Za-z]{12}[0-9]{2}>>  # want
    good: |
      environment:
        POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    fires:
      - |
        environment:
          - MYSQL_ROOT_PASSWORD=root  # want
          - REDIS_PASSWORD=${REDIS_PASSWORD:-hunter22}  # want
        cache: {host: cache, password: hunter22}  # want
        datasource:
          username: shop
          password: password  # want low
        env:
          - name: API_TOKEN
            value: "<<fill [A-Za-z0-9]{32}>>"  # want
    quiet:
      - |
        token: ${{ secrets.GITHUB_TOKEN }}
        password: !vault db
        password: "{{ db_password }}"
        existingSecret: shop-db
        secretName: shop-tls
        id-token: write
        persist-credentials: false
        password:
          type: string
        description: the user's password: at least8
  - language: yaml
    fires:
      - "# The shop.\n# For development, use the other file.\nDB_PASSWORD: hunter22  # want medium"
      - "# The shop.\n# It is intended for development.\nDB_PASSWORD: <<fill [A-Za-z0-9]{32}>>  # want medium"
      - "# The shop.\n\n# It is intended for development.\nDB_PASSWORD: hunter22  # want low"
  - language: yaml
    path: compose.prod.yaml
    fires: ["# Copied from the file for development.\nDB_PASSWORD: hunter22  # want medium"]
  - language: python
    fires:
      - |
        class TestingConfig(Config):
            DB_PASSWORD = "hunter22"  # want low
        class ProductionConfig(Config):
            DB_PASSWORD = "hunter23"  # want medium
  - language: json
    fires:
      - '{"db": {"user": "shop", "password": "hunter22"}}  // want'
    quiet:
      - '{"password": "Mot de passe", "js-token": "^4.0.0", "secret": null, "PW-150": "Koror", "PW": "\u30d1\u30e9\u30aa"}'
  - language: json
    path: .mcp.json
    fires:
      - |
        {"mcpServers": {"search": {
          "args": ["--api-key", "<<fill [A-Za-z0-9]{32}>>",  // want
            "--password=hunter22"],  // want
          "env": {"SEARCH_API_KEY": "<<fill [A-Za-z0-9]{32}>>"}}}}  // want
    quiet: ['{"mcpServers": {"search": {"env": {"SEARCH_API_KEY": "${SEARCH_API_KEY}"}}}}']
  - language: ini
    path: .npmrc
    fires: ["//packages.shop.test/:_auth=YnVpbGRlcjpI<<fill (?:N3F4|OWt6|Mndw){2}(?:UjRt|WjhW)(?:azJR|dDVY)>>  # want"]
    quiet: ["_auth=${NPM_AUTH}\nalways-auth=true"]
  - language: json
    path: .docker/config.json
    fires: ['{"auths": {"images.shop.test": {"auth": "YnVpbGRlcjpI<<fill (?:N3F4|OWt6)(?:UjRt|WjhW)(?:azJR|dDVY)>>"}}}  // want']
    quiet: ['{"auth": "ClientCredentials"}']
  - language: yaml
    path: deploy/mail.yaml
    fires:
      - |
        data:
          relay: bWFpbGVyOkg3<<fill (?:N3F4|OWt6)(?:UjRt|WjhW)(?:azJR|dDVY)>>  # want
          host: bWFpbC5zaG9wLnRlc3Q6NTg3
          mode: c3RhcnR0bHM=
        stringData:
          weather: <<fill [A-Za-z0-9]{32}>>  # want medium
          client-id: <<fill [A-Za-z0-9]{32}>>
        kind: Secret
    quiet:
      - "kind: SealedSecret\nspec:\n  encryptedData:\n    db-password: AgB<<fill [A-Za-z0-9]{300}>>"
      - "kind: ConfigMap\ndata:\n  relay: bWFpbGVyOkg3N3F4UjRtazJR"
      - "database:\n  existingSecret: shop-db\n  passwordSecret: shop-db-v2\n  secretKey: postgres-password"
      - "serviceAccountSecret: secret-shop-api"
      - "githubTokenSecret: bot-oauth-token"
      - "ADMIN_USER_PASS: admin-user-pass"
      - "existingSecret:\n  keys:\n    password: heron"
      - "api_key: AQICAH<<fill [A-Za-z0-9]{200}>>"
      - "run: echo use rediss://:PASSWORD=@DB_HOST1:6380/0"
  - language: toml
    fires: ['api_key = "<<fill [A-Za-z0-9]{32}>>"  # want']
  - language: ini
    fires: ["password = hunter22  # want"]
    quiet: ["passwd:   compat"]
  - language: properties
    fires: ["spring.datasource.password=hunter22  # want"]
    quiet: ["spring.datasource.password=${DB_PASSWORD}\nlogin.password=Password\n# db.password=hunter22"]
  - language: xml
    fires:
      - |
        <password>hunter22</password> <!-- want -->
        <property name="password" value="hunter23"/> <!-- want -->
        <user username="admin" password="hunter24"/> <!-- want -->
    quiet: ["<password>${env.DEPLOY_PASSWORD}</password>"]
  - language: xml
    fires: ["<!--\n<password>hunter22</password> <!-- want low -->\n-->"]
  - language: python
    fires:
      - |
        from smtplib import SMTP as Relay
        Relay(host).login("shop", "hunter22")  # want
  - language: php
    path: lang/xx-XX/auth.php
    quiet: ["<?php return ['password' => '<<fill [a-z]{6}[0-9]{4}[A-Z]{2}[a-z]{6}[0-9]{4}>>'];"]
  - language: shell
    fires:
      - "export PGPASSWORD=hunter22  # want"
      - "psql -c \"CREATE USER shop WITH PASSWORD 'hunter22'\"  # want"
    quiet: ['PASSWORD=$(cat /run/secrets/db)', 'PASSWORD="$1"', 'echo "Password: $password"']
  - language: dockerfile
    fires: ["ENV DB_PASSWORD hunter22  # want", "ENV DB_PASSWORD=hunter22  # want"]
  - language: php
    fires: ["define('DB_PASSWORD', 'hunter22');  // want", "$password = 'hunter22';  // want"]
    quiet: ["$password = $_POST['password'];", "if ($password != $input->str('confirmation')) fail();", "$rules = ['password' => 'required|confirmed|min:16'];"]
  - language: shell
    fires:
      - |
        mysqldump -uroot -phunter22 shop > shop.sql  # want
        /usr/bin/mysql -u root -p'citrus blend' shop  # want
        docker exec db mysql -uroot -proot  # want
        wget --password=citrusblend "$url"  # want
        deploy --db-password hunter22 --verbose  # want
        cd /srv && PGPASSWORD=citrusblend psql -h db  # want
        curl -fsSu deploy:hunter22 "$url"  # want
        curl --user "${NAME:-ci}:hunter22" "$url"  # want
        sshpass -p hunter22 ssh -p 2222 deploy@host  # want
        docker login -u ci -p hunter22 registry.internal  # want
        redis-cli -h cache -a hunter22 ping  # want
        ssh host "sqlcmd -U sa -P 'Hunter22!'"  # want
        count=$(mysql -phunter22 -e "$query")  # want
        openssl pkcs12 -export -passout pass:hunter22  # want
        keytool -list -storepass hunter22  # want
        java -Dshop.db.password=hunter22 -jar shop.jar  # want
        mysql --password Hunter22 shop  # want
        sudo -u postgres PGPASSWORD=hunter22 psql  # want
        echo hunter22 | docker login -u ci --password-stdin  # want
        mongosh --host db \
          -p hunter22  # want
    quiet:
      - |
        mkdir -p /var/lib/mysql && cp -pr a b
        ssh -p 2222 host
        sshpass -e ssh -p 2222 host
        sshpass -p "$PASS" scp -P 2222 -pr a host:b
        docker run -p 80:80 -u 1000:1000 nginx
        docker run --name mongo -p 27017 mongo
        docker run --name mysql -p3306:3306 mysql
        echo "$PASS" | docker login -u ci --password-stdin registry.internal
        mysql -u root -p shop2
        mysql --password shop2
        mysql -P3306 -p"$PASS" -p${PASS} -p$(cat secret) -p<password> -pYOUR_PASSWORD
        psql --no-password shop2 -p 5432
        curl -u "deploy:$TOKEN" -u deploy "$url" | sort -u a:b12
        openssl rsa -passin env:PASS -passout file:key2
        PGPASSWORD="$PASS" psql
        openssl req -x509 -keyout site.key
        adduser --disabled-password user2
  - language: yaml
    path: .github/workflows/deploy.yml
    fires:
      - |
        steps:
          - run: sshpass -p Hunter22 ssh deploy@shop.internal  # want medium
          - run: mysql -h 127.0.0.1 -pHunter22  # want low
          - run: mysql -uroot -proot  # want low
  - language: dockerfile
    fires:
      - "RUN PGPASSWORD=postgres psql -f seed.sql  # want"
      - 'CMD ["redis-server", "--requirepass", "hunter22"]  # want'
      - 'HEALTHCHECK CMD ["mysqladmin", "ping", "-phunter22"]  # want'
  - language: yaml
    fires:
      - |
        test: [CMD, mysqladmin, ping, -phunter22]  # want
        run: curl -u deploy:hunter22 https://shop.internal  # want
        command: ["redis-cli"]
        args:
          - -a
          - hunter23  # want
        folded: >
          mysqldump shop
          -phunter24  # want
    quiet:
      - |
        run: docker login -u ci -p ${{ secrets.REGISTRY }}
        shell: mysql -p{{ db_password }}
        script:
          - mysql --version
          - mkdir -pv out
  - language: json
    fires: ['{"scripts": {"db": "mysql -uroot -phunter22", "dirs": "mkdir -pv out"}}  // want']
  - language: python
    fires:
      - |
        os.system("mysqldump -uroot -phunter22 " + name)  # want
        os.system(f"cd {folder}\nsshpass -p 'hunter22' ssh {host}")  # want
        os.system("mysql -h " + host + " -phunter22")  # want
        os.system("PGPASSWORD=hunter22 pg_dump %s" % name)  # want
        subprocess.run(["curl", "-u", "deploy:hunter22", url])  # want
        subprocess.run(["docker", "login", "-u", user] + ["-p", "hunter22"])  # want
        os.system("backup --password citrusblend")  # want low
    quiet:
      - |
        os.system(f"mysql -p{pw} shop")
        os.system("mysql -p%s shop" % pw)
        os.system("mysql -p{0} --password={pw}".format(pw))
        os.system("curl -u deploy:" + pw)
        subprocess.run(["sshpass", "-p", pw, "ssh", "-p", "2222"])
        parser.add_argument("--password", "-p", help="the database's password")
        parser.add_argument("--password", dest="secret2", metavar="PASSWORD")
  - language: javascript
    fires:
      - |
        spawn("mysql", ["-u", user, "-phunter22"]);  // want
        exec(`redis-cli -h ${host} -a hunter22`);  // want
    quiet: ['program.option("--password <value>", "Password 2"); exec(`mysql -p${pw}`);']
  - language: go
    setup: package app
    fires:
      - |
        var dump = exec.Command("mysqldump", "-phunter22") // want
        var env = append(os.Environ(), "PGPASSWORD=hunter22") // want
  - language: java
    setup: class Store {
    closing: "}"
    fires: ['Object dump = new ProcessBuilder("mongodump", "--password", "hunter22"); // want']
  - language: typescript
    fires: ['const e2eSessionToken = "<<fill [A-Za-z0-9]{32}>>"; // want low']
    quiet: ['const DRAFTS_STORAGE_KEY = "shop-v2-saved-drafts";', 'const methodOneTimePassword = "otp";']
  - language: yaml
    path: application.yml
    fires: ["datasource:\n  password: 123456  # want low"]
  - language: markdown
    path: README.md
    fires: ["api_key = <<fill [0-9a-f]{32}>>  <!-- want low -->"]
  - language: terraform
    fires:
      - |
        provider "aws" {
          secret_key = "<<fill [A-Za-z0-9]{40}>>"  # want high
        }
        variable "db_password" {
          type    = string
          default = "<<fill [A-Z][a-z]{9}[0-9]{3}>>"  # want high
        }
        resource "aws_secretsmanager_secret_version" "payments" {
          secret_string = "<<fill [0-9a-f]{32}>>"  # want
        }
        resource "azurerm_key_vault_secret" "smtp_password" {
          value = "hunter22"  # want
        }
    quiet:
      - |
        variable "db_password" { default = "" }
        variable "password_length" { default = "24" }
        variable "api_token" { description = "Token 4 for the API" }
        resource "azurerm_key_vault_secret" "host" { value = "db1.shop.internal" }
        resource "aws_efs_file_system" "files" { creation_token = "<<fill [0-9a-f]{32}>>" }
        locals { oidc = { clientSecret = "$dex-client:clientSecret" } }
  - language: yaml
    quiet:
      - "psql:\n  password:\n    secret: shop-secrets\n    key: postgres-password"
      - "agent: |\n  password = sys.env(\"LOGS_KEY\")\n  root_pass = ENV['ROOT_PASS']"
      - "password: \"@appsetting('smtp_password')\""
  - language: json
    fires: ['{"kind": "Secret", "stringData": {"relay": "<<fill [a-f][0-9][0-9a-f]{30}>>"}}']
  - language: yaml
    path: chart/values.yaml
    fires:
      - |
        image: shop
        adminPassword: Shop12345  # want low
        cachePassword: walrus  # want
        ownerPassword: Shop83715  # want high
    quiet:
      - "update_password: on_create"
      - "envFromSecret: shop-secrets"
      - "client_secret: VARCHAR(80)"
      - 'pass: "/api/report/$2/$3"'
      - 'htpasswd: "shop:$2a$05$<<fill [A-Za-z0-9]{53}>>"'
  - language: yaml
    path: chart/ci/simple-values.yaml
    files: {chart/Chart.yaml: "name: shop"}
    fires: ["apiKey: <<fill [A-Za-z0-9]{30}[0-9]{2}>>  # want low"]
  - language: yaml
    path: roles/shop/molecule/default/molecule.yml
    fires: ["api_key: <<fill [A-Za-z0-9]{30}[0-9]{2}>>  # want low"]
  - language: javascript
    fires:
      - "// such as Basic YWRhOjEyMzQ1Ng==  // want low"
      - 'send("Basic YWRhOjEyMzQ1Ng==")  // want high'
