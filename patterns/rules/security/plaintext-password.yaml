id: plaintext-password
title: Password stored as it was typed
severity: high
confidence: medium
cwe: [256, 312, 522]
languages: [analysed]
check: plaintext-password
message: "A password is stored, and no hashing of it was seen."
lesson:
  why: >-
    Whoever reads the database, a backup or an injected query's result gets every
    user's password, and with it their accounts on other sites.
  fix:
    - Store only a hash made with Argon2id, scrypt or bcrypt.
    - To sign a user in, find them by name and let the library compare the password with the hash.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Password_Storage_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/256.html
examples:
  - language: python
    setup: |
      from werkzeug.security import generate_password_hash
    bad: |
      def register(name, password):
          db.execute("INSERT INTO users (name, password) VALUES (?, ?)", (name, password))  # want
    good: |
      def register(name, password):
          db.execute("INSERT INTO users (name, password) VALUES (?, ?)", (name, generate_password_hash(password)))
    fires:
      - |
        from django.contrib.auth.models import User
        def change_password(request):
            me = User.objects.get(pk=request.user.pk)
            me.password = request.POST["password"]  # want
            me.save()
      - |
        def sign_in(request, user):
            return user.password == request.form["password"]  # want
      - |
        def sign_in(request, row):
            password = request.form["password"]
            return row[1] == password  # want
      - |
        def register(name, password):
            kept = base64.b64encode(password.encode())
            db.execute("INSERT INTO users VALUES (?, ?)", (name, kept))  # want
    quiet:
      - |
        class Signup(forms.Form):
            def clean(self):
                return self.cleaned_data["password"] == self.cleaned_data["confirm_password"]
      - |
        def register(name, password):
            db.execute("INSERT INTO users VALUES (?, ?)", (name, protect(password)))
      - |
        def register(request):
            return request.form["password"] == request.form["confirm_password"]
      - |
        def connect(name, password):
            return Client(user=name, password=password)
  - language: python
    files:
      models.py: |
        class User(db.Model):
            password = db.Column(db.String)
    fires:
      - |
        from models import User
        def register(request):
            save(User(password=request.form["password"]))  # want
  - language: python
    files:
      models.py: |
        class User(db.Model):
            def __init__(self, password):
                self.password = bcrypt.hash(password)
    quiet:
      - |
        from models import User
        def register(request):
            save(User(password=request.form["password"]))
  - language: javascript
    bad: |
      async function register(name, password) {
        await db.query("INSERT INTO users (name, password) VALUES ($1, $2)", [name, password]); // want
      }
    good: |
      async function register(name, password) {
        await db.query("INSERT INTO users (name, password) VALUES ($1, $2)", [name, await argon2.hash(password)]);
      }
  - language: ruby
    bad: |
      def register(name, password)
        db.execute("INSERT INTO users (name, password) VALUES (?, ?)", [name, password]) # want
      end
    good: |
      def register(name, password)
        db.execute("INSERT INTO users (name, password) VALUES (?, ?)", [name, BCrypt::Password.create(password)])
      end
    quiet:
      - |
        def register(name, password) = User.create!(name: name, password: password)
  - language: go
    setup: |
      package shop
      import ("golang.org/x/crypto/bcrypt")
    bad: |
      func register(name, password string) {
          db.Exec("INSERT INTO users (name, password) VALUES (?, ?)", name, password) // want
      }
    good: |
      func register(name, password string) {
          hash, _ := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
          db.Exec("INSERT INTO users (name, password) VALUES (?, ?)", name, hash)
      }
  - language: csharp
    setup: |
      using System;
      class Shop {
    closing: "}"
    bad: |
      void Register(string name, string password) {
          connection.Execute("INSERT INTO users (name, password) VALUES (@name, @password)", new { name, password }); // want
      }
    good: |
      void Register(string name, string password) {
          var hash = hasher.HashPassword(name, password);
          connection.Execute("INSERT INTO users (name, password) VALUES (@name, @hash)", new { name, hash });
      }
  - language: java
    setup: |
      class Shop {
    closing: "}"
    bad: |
      void register(String name, String password) {
          jdbc.update("INSERT INTO users (name, password) VALUES (?, ?)", name, password); // want
      }
    good: |
      void register(String name, String password) {
          jdbc.update("INSERT INTO users (name, password) VALUES (?, ?)", name, passwordEncoder.encode(password));
      }
  - language: php
    path: routes/web.php
    setup: |
      <?php
      use App\Models\{Note, User};
      use Illuminate\Http\Request;
      use Illuminate\Support\Facades\{Hash, Route};
    bad: |
      Route::post('/users', function (Request $request) {
          DB::insert('INSERT INTO users (name, password) VALUES (?, ?)', [$request->name, $request->password]); // want
      });
    good: |
      Route::post('/users', function (Request $request) {
          DB::insert('INSERT INTO users (name, password) VALUES (?, ?)', [$request->name, Hash::make($request->password)]);
      });
