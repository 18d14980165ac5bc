id: wide-interface
title: Wide interface
severity: low
once: language
languages: [analysed, "!javascript"]
thresholds: {interface-methods: 8}
check: wide-interface
lesson:
  why: Every implementation and every test double must supply all the methods, though each caller needs only a few.
  fix:
    - See which methods each caller uses.
    - Give each kind of caller an interface with just those.
  links: [https://martinfowler.com/bliki/RoleInterface.html]
examples:
  - language: python
    setup: from typing import Protocol
    bad: |
      class Store(Protocol):  # want
          def find(self): ...
          def save(self): ...
          def delete(self): ...
          def export(self): ...
          def migrate(self): ...
          def back_up(self): ...
          def restore(self): ...
          def audit(self): ...
          def notify(self): ...
          def report(self): ...
          def archive(self): ...
    good: |
      class OrderFinder(Protocol):
          def find(self): ...
  - language: typescript
    bad: |
      interface Store { // want
        find(): Order; save(): void; remove(): void;
        migrate(): void; backUp(): void; restore(): void;
        audit(): void; notify(): void; report(): string;
        archive(): void; compact(): void;
      }
    good: |
      interface OrderFinder { find(): Order }
    quiet:
      - "interface Row { a: 1; b: 1; c: 1; d: 1; e: 1; f: 1; g: 1; h: 1; i: 1; j: 1 }"
  - language: go
    setup: package shop
    bad: |
      type Store interface { // want
        Find(); Save(); Delete()
        Migrate(); BackUp(); Restore()
        Audit(); Notify(); Report()
        Archive(); Compact()
      }
    good: |
      type OrderFinder interface{ Find(id int) (Order, error) }
  - language: csharp
    bad: |
      interface IStore { // want
        Order Find(); void Save(); void Delete();
        void Migrate(); void BackUp(); void Restore();
        void Audit(); void Announce(); string Report();
        void Archive(); void Compact();
      }
    good: |
      interface IOrderFinder { Order Find(long id); }
  - language: java
    bad: |
      interface Store { // want
        Order find(); void save(); void delete();
        void migrate(); void backUp(); void restore();
        void audit(); void announce(); String report();
        void archive(); void compact();
      }
    good: |
      interface OrderFinder { Order find(long id); }
    quiet:
      - "interface Settings { <<fill (?:@WithDefault String [a-z]{9}\\(\\); ){12}>> }"
  - language: go
    setup: package shop
    fires:
      - "type AlbumStore interface { // want\n<<fill (?:By[A-Z][a-z]{8}\\(key string\\) Album\\n){17}>>}"
      - "type AlbumStore interface { // want\n<<fill (?:Do[A-Z][a-z]{8}\\(\\)\\n){12}>>}"
    quiet:
      - "type AlbumStore interface {\n<<fill (?:By[A-Z][a-z]{8}\\(key string\\) Album\\n){12}>>}"
  - language: java
    quiet:
      - "interface Ticket {\n<<fill (?:String get[A-Z][a-z]{8}\\(\\);\\n){12}>>}"
  - language: php
    setup: |
      <?php
    fires:
      - |
        interface Store { // want
            public function open();
            public function close();
            public function read();
            public function write();
            public function seek();
            public function lock();
            public function unlock();
            public function flush();
            public function rename();
            public function copy();
            public function remove();
            public function compress();
            public function encrypt();
            public function share();
        }
