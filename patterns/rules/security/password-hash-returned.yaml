id: password-hash-returned
title: Response model that carries a password's hash
severity: high
confidence: medium
cwe: [201, 200, 522]
languages: [analysed]
check: password-hash-returned
lesson:
  why: >-
    A record that is returned whole is written with every field, whether or not a page shows it.
    Whoever reads a password's hash can guess at it offline, with no limit on attempts.
  fix:
    - Answer with a type, or a selection of columns, that has only what the client needs.
    - Mark the field so that it is never serialised.
  links:
    - https://owasp.org/API-Security/editions/2023/en/0xa3-broken-object-property-level-authorization/
    - https://cwe.mitre.org/data/definitions/201.html
examples:
  - language: python
    setup: |
      from fastapi import FastAPI
      from sqlalchemy.orm import Session
      from models import *
      app, session = FastAPI(), Session()
    files:
      models.py: |
        from pydantic import BaseModel
        from sqlmodel import Field, Relationship, SQLModel
        class PublicUser(SQLModel):
            name: str
        class NewUser(PublicUser):
            password: str
        class User(PublicUser, table=True):
            hashed_password: str
        class Admin(User):
            level: int
        class Careful(User):
            hashed_password: str = Field(exclude=True)
        class Team(BaseModel):
            members: list[Admin]
        class Note(SQLModel, table=True):
            owner: User = Relationship()
    bad: |
      @app.get("/users", response_model=list[User])  # want
      def users():
          return all_users()
    good: |
      @app.get("/users", response_model=list[PublicUser])
      def users():
          return all_users()
    fires:
      - |
        @app.get("/team")
        def team() -> Team | None:  # want
            return find_team()
      - |
        @app.get("/users/{id}")
        def user(id: int):
            found = session.get(User, id)
            return found  # want
    quiet:
      - |
        @app.get("/a", response_model=PublicUser)
        def a() -> User: ...
        @app.get("/b", response_model=User, response_model_exclude={"hashed_password"})
        def b(): ...
        @app.get("/c")
        def c() -> Careful | Note | NewUser: ...
        @app.get("/d/{id}")
        def d(id: int):
            found = session.get(User, id)
            return {"name": found.name, "of": session.query(User).count()}
  - language: typescript
    setup: |
      import express from "express";
      import { db, prisma, users, Member, Customer, findUser, findSafely } from "./store";
      const app = express();
    files:
      prisma/schema.prisma: |
        model User {
          id       Int    @id
          password String
        }
        model Note {
          id Int @id
          // passwordHash String
        }
      store.ts: |
        export const users = pgTable("users", { id: serial("id"), passwordHash: text("password_hash") });
        const fields = new Schema({ name: String, password: { type: String } });
        export const Member = models.Member || model("Member", fields);
        export const Customer = model("Customer", new Schema({ password: { type: String, select: false } }));
        export async function findUser(id) {
          const found = await db.select().from(users).where(eq(users.id, id)).limit(1);
          return found.length ? found[0] : null;
        }
        export async function findSafely(id) {
          const user = await findUser(id);
          delete user.passwordHash;
          return user;
        }
    bad: |
      app.get("/users", async (req, res) => {
        res.json(await prisma.user.findMany()); // want
      });
    good: |
      app.get("/users", async (req, res) => {
        res.json(await prisma.user.findMany({ select: { id: true } }));
      });
    fires:
      - |
        app.get("/me", async (req, res) => {
          const user = await findUser(req.session.id);
          res.json({ data: { ...user } }); // want
        });
        app.get("/members", async (req, res) => res.json(await Member.find({}).sort("name"))); // want
      - "export async function GET() { return Response.json(await findUser(1)); } // want"
    quiet:
      - |
        app.get("/a", async (req, res) => res.json([await findSafely(1), await Customer.find(), await prisma.note.findMany()]));
        app.get("/b", async (req, res) => res.json([await Member.find().select("-password"), await Member.findById(1, "name")]));
        app.get("/c", async (req, res) => res.json(await db.select({ id: users.id }).from(users)));
        app.get("/d", async (req, res) => {
          const user = await findUser(1);
          const { passwordHash, ...rest } = user;
          res.json({ rest, id: user.id, copy: { ...user, passwordHash: undefined } });
        });
  - language: typescript
    setup: |
      import { Controller, Get } from "@nestjs/common";
      @Entity() class User { @Column() password: string; }
      @Entity() class Admin { @Column({ select: false }) password: string; @Exclude() passwordHash: string; }
      class People {
        all(): Promise<User[]> { return this.users.find(); }
        admins(): Promise<Admin[]> { return this.admins.find(); }
        safe(): Promise<Omit<User, "password">> { return this.users.safe(); }
      }
      @Controller() class Routes {
        constructor(private people: People) {}
    closing: "}"
    fires: ["@Get() all() { return this.people.all(); } // want"]
    quiet: ["@Get() admins() { return this.people.admins(); }", "@Get() safe() { return this.people.safe(); }"]
  - language: go
    setup: |
      package shop
      import ("encoding/json"; "net/http")
      func findUser(id string) (*User, error) { return cache[id], nil }
      func me(w http.ResponseWriter, r *http.Request) {
          user, _ := findUser(r.PathValue("id"))
    bad: |
      json.NewEncoder(w).Encode(user) // want
      }

      type User struct {
          Name         string `json:"name"`
          PasswordHash string `json:"password_hash"`
      }
    good: |
      json.NewEncoder(w).Encode(user)
      }

      type User struct {
          Name         string `json:"name"`
          PasswordHash string `json:"-"`
      }
    fires:
      - |
        writeJSON(w, map[string]any{"user": user}) } // want
        func writeJSON(w http.ResponseWriter, body any) { json.NewEncoder(w).Encode(body) }
        type login struct{ Password string }
        type User struct{ login }
    quiet:
      - |
        user.PasswordHash = ""
        json.NewEncoder(w).Encode(user) }
        type User struct{ PasswordHash string }
      - |
        json.NewEncoder(w).Encode(&User{Name: user.Name}) }
        type User struct{ Name, PasswordHash string }
      - |
        json.NewEncoder(w).Encode(user) }
        type User struct{ passwordHash string }
      - |
        json.NewEncoder(w).Encode(user) }
        type User struct{ Name, PasswordHash string }
        func (u User) MarshalJSON() ([]byte, error) { return json.Marshal(u.Name) }
  - language: csharp
    bad: |
      public class Member { public string Name { get; set; } public string PasswordHash { get; set; } }

      public class MembersController(DbSet<Member> members) : ControllerBase {
          [HttpGet("members")] public List<Member> All() { return members.ToList(); } // want
      }
    good: |
      public class Member { public string Name { get; set; } [JsonIgnore] public string PasswordHash { get; set; } }

      public class MembersController(DbSet<Member> members) : ControllerBase {
          [HttpGet("members")] public List<Member> All() { return members.ToList(); }
      }
  - language: java
    setup: |
      import org.springframework.web.bind.annotation.*;
      import lombok.Data;
    bad: |
      @Entity @Data class User { private String name; private String password; }

      @RestController class Users {
          @GetMapping("/users") List<User> all() { return users.findAll(); } // want
      }
    good: |
      @Entity @Data class User { private String name; @JsonIgnore private String password; }

      @RestController class Users {
          @GetMapping("/users") List<User> all() { return users.findAll(); }
      }
    fires:
      - |
        @Entity @Data class User { private String password; }
        record Order(long id, User buyer) {}
        @RestController class Orders {
            @GetMapping("/order") ResponseEntity<Order> one() { return ResponseEntity.ok(orders.first()); } // want
        }
    quiet:
      - |
        @Entity @Data class User { @JsonProperty(access = Access.WRITE_ONLY) private String password; }
        @Entity class Admin { private String password; }
        @Entity @Data @JsonIgnoreProperties({"passwordHash"}) class Member { private String passwordHash; }
        @Entity @Data class Customer { private String password; }
        @RestController class People {
            @GetMapping("/a") User a() { return users.first(); }
            @GetMapping("/b") Admin b() { return admins.first(); }
            @GetMapping("/c") Member c() { return members.first(); }
            @GetMapping("/d") Customer d() { Customer c = customers.first(); c.setPassword(null); return c; }
        }
  - language: java
    quiet:
      - |
        import org.springframework.web.bind.annotation.*;
        @Schema(description = "What a form sends") class UserModel { public String password; }
        @RestController class Users { @GetMapping("/me") UserModel me() { return new UserModel(); } }
  - language: php
    files:
      User.php: |
        <?php
        use Doctrine\ORM\Mapping as ORM;
        #[ORM\Entity]
        class User {
            private string $name;
            private string $password;
            public function getName() { return $this->name; }
            public function getPassword() { return $this->password; }
        }
      Member.php: |
        <?php
        #[Doctrine\ORM\Mapping\Entity]
        class Member {
            #[Symfony\Component\Serializer\Attribute\Ignore]
            public string $password;
        }
    setup: |
      <?php
      use Symfony\Component\Routing\Attribute\Route;
      class Users extends Symfony\Bundle\FrameworkBundle\Controller\AbstractController {
    closing: "}"
    bad: |
      #[Route('/users/{id}')]
      public function show(User $user) {
          return $this->json($user); // want
      }
    good: |
      #[Route('/users/{id}')]
      public function show(User $user) {
          return $this->json(['name' => $user->getName()]);
      }
    quiet:
      - |
        #[Route('/members/{id}')]
        public function show(Member $member) { return $this->json($member); }
  - language: go
    setup: |
      package shop
      import ("encoding/json"; "net/http")
      func me(w http.ResponseWriter, r *http.Request) {
    fires:
      - |
        json.NewEncoder(w).Encode(load()) } // want
        func load() User { return users[0] }
        type User struct{ Password string }
    quiet:
      - |
        json.NewEncoder(w).Encode(load()) }
        func load() User { return User{Password: ""} }
        type User struct{ Password string }
      - |
        json.NewEncoder(w).Encode(load()) }
        func load() User { return users[0] }
        type User struct{ Password Hidden }
        type Hidden string
        func (Hidden) MarshalJSON() ([]byte, error) { return nil, nil }
