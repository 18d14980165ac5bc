id: framework-in-domain
title: Framework imported in the domain
severity: medium
once: message
languages: [analysed]
check: framework-in-domain
lesson:
  why: The business rules then change whenever the framework does, and their tests need it running.
  fix:
    - Keep the domain's types plain.
    - Map them to the framework's types in an outer layer.
  links: [https://blog.cleancoder.com/uncle-bob/2012/08/13/the-clean-architecture.html]
examples:
  - language: python
    path: shop/domain/order.py
    bad: |
      from sqlalchemy.orm import Mapped  # want
    good: |
      from dataclasses import dataclass
  - language: javascript
    path: src/domain/order.js
    bad: |
      import { Entity } from "typeorm"; // want
    good: |
      export class Order {}
    quiet:
      - import { addDays } from "date-fns"; import { step } from "./next";
  - language: ruby
    path: lib/shop/domain/order.rb
    bad: |
      class Order < ActiveRecord::Base # want
      end
    good: |
      Order = Data.define(:lines)
  - language: go
    path: domain/order.go
    setup: package domain
    bad: |
      import "gorm.io/gorm" // want
    good: |
      import "time"
  - language: csharp
    path: src/Shop/Domain/Order.cs
    bad: |
      using Microsoft.EntityFrameworkCore; // want
    good: |
      using System.Collections.Generic;
  - language: java
    path: src/main/java/shop/domain/Order.java
    bad: |
      import jakarta.persistence.Entity; // want
    good: |
      import java.time.Instant;
  - language: python
    path: shop/infrastructure/entities/order.py
    quiet:
      - import sqlalchemy
  - language: javascript
    path: app/entities/order/list.js
    files: {app/layouts/main.js: ""}
    quiet:
      - import { Component } from "@angular/core";
  - language: javascript
    path: src/entities/order.js
    files: {src/usecases/pay.js: ""}
    fires:
      - import { Entity } from "typeorm"; // want
  - language: php
    path: src/Domain/Order.php
    setup: |
      <?php
      namespace App\Domain;
    fires:
      - |
        use Illuminate\Http\Request; // want
