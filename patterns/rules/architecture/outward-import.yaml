id: outward-import
title: Import points to an outer layer
severity: medium
once: message
languages: [analysed]
check: outward-import
lesson:
  why: When business rules import the database or the web layer, they cannot be tested or changed without it.
  fix:
    - Declare what the inner layer needs as an interface, in that layer.
    - Implement it in the outer layer, and pass the implementation in.
  links: [https://blog.cleancoder.com/uncle-bob/2012/08/13/the-clean-architecture.html]
examples:
  - language: python
    path: shop/domain/order.py
    files: {shop/__init__.py: "", shop/domain/__init__.py: "", shop/domain/ports.py: "", shop/infrastructure/__init__.py: "", shop/infrastructure/db.py: ""}
    bad: |
      from shop.infrastructure.db import save_order  # want
    good: |
      from shop.domain.ports import OrderStore
    fires:
      - |
        from .. import infrastructure  # want
    quiet:
      - from requests.adapters import HTTPAdapter
  - language: javascript
    path: src/application/pay.js
    bad: |
      import { saveOrder } from "../infrastructure/db.js"; // want
    good: |
      import { Order } from "../domain/order.js";
  - language: ruby
    path: lib/shop/domain/order.rb
    files:
      lib/shop/infrastructure/db.rb: |
        class Db; end
      lib/shop/domain/ports.rb: |
        class Ports; end
    bad: |
      require_relative "../infrastructure/db" # want
    good: |
      require_relative "ports"
  - language: go
    path: domain/order.go
    files: {go.mod: "module example.com/shop\n", infrastructure/db/db.go: "package db\n"}
    setup: package domain
    bad: |
      import "example.com/shop/infrastructure/db" // want
    good: |
      type OrderStore interface{ Save(Order) error }
  - language: csharp
    path: src/Shop/Domain/Order.cs
    files: {src/Shop/Infrastructure/Database.cs: "namespace Shop.Infrastructure;\npublic class Database {}\n"}
    bad: |
      using Shop.Infrastructure; // want
    good: |
      interface IOrderStore { void Save(Order order); }
  - language: java
    path: src/main/java/shop/domain/Order.java
    files: {src/main/java/shop/infrastructure/Database.java: "package shop.infrastructure;\npublic class Database {}\n"}
    setup: package shop.domain;
    bad: |
      import shop.infrastructure.Database; // want
    good: |
      interface OrderStore { void save(Order order); }
  - language: javascript
    path: src/application/domain/pay.js
    fires:
      - import { db } from "../../adapter/db.js"; // want
    quiet:
      - import { store } from "../ports/store.js";
  - {language: typescript, path: src/useCases/pay/PayController.ts, quiet: ['import { Base } from "../../infra/http";']}
  - language: javascript
    path: src/application/di/orders.js
    quiet: ['import { Orders } from "../../infrastructure/orders.js";']
  - language: javascript
    path: src/domain/order.js
    quiet: ['import { Page } from "../common/persistence/page.js";']
    fires: ['import { db } from "../shared/infrastructure/db.js"; // want']
  - {language: javascript, path: src/main/factories/usecases/pay.js, quiet: ['import { Bank } from "../../../infra/bank.js";']}
  - {language: javascript, path: src/controllers/pay.js, quiet: ['import { pay } from "../infrastructure/di/pay.js";']}
  - language: php
    path: src/Domain/Order.php
    files:
      composer.json: |
        {"autoload": {"psr-4": {"App\\": "src/"}}}
      src/Infrastructure/Database.php: |
        <?php namespace App\Infrastructure; class Database {}
      src/Domain/OrderStore.php: |
        <?php namespace App\Domain; interface OrderStore {}
    setup: |
      <?php
      namespace App\Domain;
    bad: |
      use App\Infrastructure\Database; // want
    good: |
      use App\Domain\OrderStore;
