id: unchecked-upload
title: Upload saved without checking its type
severity: medium
confidence: medium
cwe: [434]
languages: [analysed]
check: unchecked-upload
message: "An upload is saved under the name that its sender chose, and no check of its type was seen."
lesson:
  why: >-
    The sender picks the file's name and content. An HTML or SVG file served back from
    your site runs script as your users, and a script saved where the server runs
    files takes over the server.
  fix:
    - Accept only a short list of extensions, and limit the size.
    - Store the file under a name of your own, outside the folders that are served or run.
  links:
    - https://cheatsheetseries.owasp.org/cheatsheets/File_Upload_Cheat_Sheet.html
    - https://cwe.mitre.org/data/definitions/434.html
examples:
  - language: python
    setup: |
      import os, uuid
      from flask import Flask, abort, request
      from werkzeug.utils import secure_filename
      app = Flask(__name__)
    bad: |
      @app.post("/photos")
      def add_photo():
          photo = request.files["photo"]
          photo.save(os.path.join("static", secure_filename(photo.filename)))  # want
    good: |
      @app.post("/photos")
      def add_photo():
          photo = request.files["photo"]
          if not photo.filename.endswith(".png"):
              abort(400)
          photo.save(os.path.join("photos", f"{uuid.uuid4()}.png"))
    quiet:
      - |
        @app.post("/photos")
        def add_photo():
            photo = request.files["photo"]
            if allowed_file(photo.filename):
                photo.save(os.path.join("static", secure_filename(photo.filename)))
  - language: javascript
    bad: |
      app.post("/photos", (req, res) => {
        req.files.photo.mv("public/" + path.basename(req.files.photo.name)); // want
      });
    good: |
      app.post("/photos", (req, res) => {
        if (req.files.photo.mimetype !== "image/png") return res.sendStatus(400);
        req.files.photo.mv(`photos/${crypto.randomUUID()}.png`);
      });
  - language: ruby
    setup: |
      class ItemsController < ActionController::Base
      def update
    closing: end end
    bad: |
      photo = params[:photo]
      File.binwrite(Rails.root.join("public", photo.original_filename), photo.read) # want
    good: |
      photo = params[:photo]
      return head :bad_request unless File.extname(photo.original_filename) == ".png"
      File.binwrite(Rails.root.join("photos", "#{SecureRandom.uuid}.png"), photo.read)
  - language: go
    setup: |
      package shop
      import ("github.com/gin-gonic/gin")
    bad: |
      func addPhoto(c *gin.Context) {
          photo, _ := c.FormFile("photo")
          c.SaveUploadedFile(photo, "public/"+photo.Filename) // want
      }
    good: |
      func addPhoto(c *gin.Context) {
          photo, _ := c.FormFile("photo")
          c.SaveUploadedFile(photo, "photos/"+newName()+".png")
      }
  - language: csharp
    setup: |
      using System;
      class ShopController : Controller {
    closing: "}"
    bad: |
      public void AddPhoto(IFormFile photo) {
          using var target = System.IO.File.Create(Path.Combine("wwwroot", photo.FileName)); // want
          photo.CopyTo(target);
      }
    good: |
      public void AddPhoto(IFormFile photo) {
          using var target = System.IO.File.Create(Path.Combine("photos", Guid.NewGuid() + ".png"));
          photo.CopyTo(target);
      }
  - language: java
    setup: |
      import org.springframework.web.multipart.*;
      import java.io.*;
      import java.util.*;
      class Shop {
    closing: "}"
    bad: |
      void addPhoto(MultipartFile photo) throws IOException {
          photo.transferTo(new File("public", photo.getOriginalFilename())); // want
      }
    good: |
      void addPhoto(MultipartFile photo) throws IOException {
          photo.transferTo(new File("photos", UUID.randomUUID() + ".png"));
      }
  - language: php
    setup: |
      <?php
    bad: |
      move_uploaded_file($_FILES['photo']['tmp_name'], 'public/' . $_FILES['photo']['name']); // want
    good: |
      move_uploaded_file($_FILES['photo']['tmp_name'], 'public/' . bin2hex(random_bytes(16)) . '.jpg');
    quiet:
      - |
        class PhotoRequest extends Illuminate\Foundation\Http\FormRequest {
            function rules() { return ['photo' => 'extensions:jpg,png']; }
        }
        function save(PhotoRequest $request) { $request->file('photo')->move('public', $request->file('photo')->getClientOriginalName()); }
    fires:
      - |
        function save(Illuminate\Http\Request $request) { $request->file('photo')->move('public', $request->file('photo')->getClientOriginalName()); } // want
