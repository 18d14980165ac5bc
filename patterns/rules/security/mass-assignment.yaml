id: mass-assignment
title: Request fields copied wholesale into a record
severity: high
cwe: [915]
flow: {kind: mass-assignment, from: {remote: high}}
check: mass-assignment
message: "{source} chooses which fields {sink} sets."
lesson:
  why: >-
    The sender is not limited to the fields on your form. When every key of a
    request is copied, adding "role" or "owner_id" sets those too.
  fix:
    - Copy only the fields that this caller may change, by name or through a schema that lists them and drops other keys.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/Mass_Assignment_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/915.html
examples:
  - language: python
    setup: |
      from flask import Flask, request
      app = Flask(__name__)
    bad: |
      for field, value in request.json.items():
          setattr(profile, field, value)  # want
    good: |
      for field in ("name", "city"):
          if field in request.json:
              setattr(profile, field, request.json[field])
    fires:
      - |
        def update(request):
            Profile.objects.filter(user=request.user).update(**request.POST.dict())  # want
    quiet:
      - |
        def update(request):
            Profile.objects.filter(user=request.user).update(city=request.POST["city"])
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
      ShopContext db;
      public class Member { public string Name { get; set; } public bool IsAdmin { get; set; } }
    closing: "}"
    bad: |
      [HttpPost("profile")]
      public void Save(Member member) {
          db.Members.Update(member); // want
      }
    good: |
      [HttpPost("profile")]
      public void Save(string name) {
          db.Members.Update(new Member { Name = name });
      }
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      current_user.update!(params.require(:user).permit!) # want
    good: |
      current_user.update!(params.expect(user: [:name, :email]))
    fires:
      - |
        params.require(:user).permit(:name, :admin) # want medium
  - language: javascript
    setup: |
      const express = require("express");
      const app = express();
      const mongoose = require("mongoose");
      const Profile = mongoose.model("Profile", schema);
    bad: |
      app.post("/profile", async (req, res) => {
        res.json(await Profile.create(req.body)); // want
      });
    good: |
      app.post("/profile", async (req, res) => {
        res.json(await Profile.create({ name: req.body.name, city: req.body.city }));
      });
  - language: php
    setup: |
      <?php
    bad: |
      $user->forceFill(request()->all())->save(); // want
    good: |
      $user->forceFill(request()->only('name', 'bio'))->save();
