id: oversized-class
title: Oversized class
severity: low
once: folder
languages: [analysed]
files: ["!**/migrations/**"]
thresholds: {class-methods: 20, class-lines: 400}
check: oversized-class
lesson:
  why: A class with many methods has many reasons to change, and every change risks the parts that it did not mean to touch.
  fix:
    - Group the methods by the fields that they use.
    - Move each group into a class of its own.
  links: [https://refactoring.com/catalog/extractClass.html]
examples:
  - language: python
    bad: |
      class Shop:  # want
          <<fill (?:def do_[a-z]{8}\(self\): work\(\)\n    ){28}>>
    good: |
      class Catalogue:
          def find(self, sku): ...

      class Checkout:
          def charge(self, order): ...
  - language: javascript
    bad: |
      class Shop { // want
        <<fill (?:do[A-Z][a-z]{8}\(\) \{ work\(\); \}\n){28}>>
      }
    good: |
      class Catalogue { find(sku) {} }
      class Checkout { charge(order) {} }
  - language: ruby
    bad: |
      class Shop # want
        <<fill (?:def do_[a-z]{8} = work\(1\)\n  ){28}>>
      end
    good: |
      class Catalogue
        def find(sku) = items[sku]
      end

      class Checkout
        def charge(order) = gateway.pay(order)
      end
  - language: go
    setup: package shop
    bad: |
      type Shop struct{} // want

      <<fill (?:func \(s \*Shop\) Do[A-Z][a-z]{8}\(\) \{ work\(\) \}\n){28}>>
    good: |
      type Catalogue struct{ items map[string]Item }

      type Checkout struct{ payments Payments }
  - language: csharp
    bad: |
      class Shop { // want
        <<fill (?:public void Do[A-Z][a-z]{8}\(\) \{ Work\(\); \}\n){28}>>
      }
    good: |
      class Catalogue { Item Find(string sku) => items[sku]; }
      class Checkout { void Charge(Order order) => payments.Take(order); }
  - language: java
    bad: |
      class Shop { // want
        <<fill (?:void do[A-Z][a-z]{8}\(\) \{ work\(\); \}\n){28}>>
      }
    good: |
      class Catalogue { Item find(String sku) { return items.get(sku); } }
      class Checkout { void charge(Order order) { payments.take(order); } }
    quiet:
      - |
        class Address {
          <<fill (?:int get[A-Z][a-z]{8}\(\) \{ return field; \}\n){28}>>
        }
  - language: python
    fires:
      - "class Shop:  # want\n<<fill (?:    def do_[a-z]{8}\\(self\\): self\\.[a-z]{9}\\.run\\(\\)\\n){28}>>"
    quiet:
      - "class Orders:\n<<fill (?:    def by_[a-z]{8}\\(self, key\\): return self\\.db\\.find\\(key\\)\\n){28}>>"
      - "class Parser:\n<<fill (?:    def _read_[a-z]{8}\\(self\\): work\\(\\)\\n){28}>>"
      - "class Shop:  # noqa: PLR0904\n<<fill (?:    def do_[a-z]{8}\\(self\\): work\\(\\)\\n){28}>>"
  - language: java
    quiet:
      - "class Orders { Db db; Row one(int k) { return db.find(k); }\n<<fill (?:Row by[A-Z][a-z]{8}\\(int k\\) \\{ return one\\(k\\); \\}\\n){28}>> }"
  - language: go
    setup: "package shop\ntype Options struct{}"
    quiet:
      - "<<fill (?:func \\(o \\*Options\\) Max[A-Z][a-z]{8}\\(\\) int { return o\\.values\\[1\\] }\\n){28}>>"
      - "<<fill (?:func \\(o \\*Options\\) With[A-Z][a-z]{8}\\(n int\\) \\*Options { o\\.n = n; return o }\\n){28}>>"
  - language: python
    quiet:
      - "class Order(models.Model):\n<<fill (?:    def can_[a-z]{8}\\(self\\): return allowed\\(self\\)\\n){28}>>"
    fires:
      - "class Order(models.Model):  # want\n<<fill (?:    def can_[a-z]{8}\\(self\\): return allowed\\(self\\)\\n){45}>>"
  - language: javascript
    quiet:
      - "class Client extends Api {\n<<fill (?:do[A-Z][a-z]{8}\\(\\) { return this\\._[a-z]{4}\\(1\\); }\\n){45}>>}"
  - language: php
    setup: |
      <?php
    bad: |
      class Shop { // want
          <<fill (?:function do[a-z]{8}\(\) \{ work\(\); \}\n    ){28}>>
      }
    good: |
      class Catalogue { function find($sku) {} }
      class Checkout { function charge($order) {} }
