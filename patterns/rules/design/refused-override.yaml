id: refused-override
title: Override that only refuses
severity: medium
once: file
confidence: medium
languages: [analysed]
check: refused-override
lesson:
  why: Code written for the parent type compiles against this one and then fails, so every caller must know which it has.
  fix:
    - Split the parent into the part that all its types support and the rest.
    - Let this type implement only the first.
  links: [https://refactoring.com/catalog/replaceSuperclassWithDelegate.html]
examples:
  - language: python
    setup: |
      class Store:
          def save(self, order): self.rows.append(order)
    bad: |
      class Archive(Store):
          def save(self, order):  # want
              raise NotImplementedError("an archive is read-only")
    good: |
      class Archive(Reader):
          def find(self, key):
              return self.rows[key]
    quiet:
      - |
        class Importer(Store):
            def parse(self, text):
                raise NotImplementedError
  - language: javascript
    setup: class Store { save(order) { this.rows.push(order); } }
    bad: |
      class Archive extends Store {
        save(order) { throw new Error("not supported"); } // want
      }
    good: |
      class Archive extends Reader {
        find(key) { return this.rows[key]; }
      }
  - language: ruby
    bad: |
      class Store
        def save(order) = rows.push(order)
      end

      class Archive < Store
        def save(order) = raise(NotImplementedError) # want
      end
    good: |
      class Archive
        def find(number) = rows[number]
      end
  - language: go
    setup: package shop
    bad: |
      func (a Archive) Save(order Order) error { // want
        panic("not supported")
      }
    good: |
      var _ Reader = Archive{} // Reader has no Save.
    quiet:
      - func (e modeError) Error() string { return "unsupported mode" }
  - language: csharp
    bad: |
      class Archive : Store {
        public override void Save(Order order) { // want
          throw new NotSupportedException();
        }
      }
    good: |
      class Archive : IOrderReader {
        public Order Find(long id) => rows[id];
      }
  - language: java
    bad: |
      class Archive implements Store {
        @Override
        public void save(Order order) { // want
          throw new UnsupportedOperationException();
        }
      }
    good: |
      class Archive implements Reader {
        @Override
        public Order find(long id) { return rows.get(id); }
      }
    quiet:
      - "class Prices { private Prices() { throw new UnsupportedOperationException(); } }"
  - language: java
    quiet:
      - "import org.pf4j.ExtensionFinder;\nclass Finder extends ExtensionFinder { @Override void read() { throw new UnsupportedOperationException(); } }"
    fires:
      - "import java.util.ArrayList;\nclass Fixed extends ArrayList { @Override void clear() { throw new UnsupportedOperationException(); } } // want"
  - language: php
    setup: |
      <?php
    fires:
      - |
        class Shelf { public function add($item) { $this->items[] = $item; } }
        class FixedShelf extends Shelf {
            public function add($item) { throw new UnsupportedOperationException(); } // want
        }
