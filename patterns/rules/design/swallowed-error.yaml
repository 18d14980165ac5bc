id: swallowed-error
title: Error is swallowed
severity: medium
once: file
message: The error is caught and dropped, so nobody learns of it.
languages: [analysed]
check: swallowed-error
lesson:
  why: A failure that leaves no trace cannot be detected or investigated, and the code after it runs as if all went well.
  fix:
    - Handle the error, log it, or let it propagate.
    - If ignoring it is right, say why in a comment inside the handler.
  links: [https://cwe.mitre.org/data/definitions/390.html]
examples:
  - language: python
    bad: |
      try:
          audit(order)
      except Exception:  # want
          pass
    good: |
      try:
          audit(order)
      except Exception:
          logger.exception("audit failed")
    fires:
      - "def pay(order):\n    try:\n        return charge(order)\n    except Exception:  # want\n        pass\n"
    quiet:
      - "def parse(text):\n    try:\n        return from_seconds(text)\n    except OSError:\n        pass\n    return from_millis(text)\n"
      - "try:\n    del cache[key]\nexcept KeyError:\n    pass\n"
      - "try:\n    warm()\nexcept OSError:\n    pass  # the cache is optional\n"
  - language: javascript
    bad: |
      try {
        audit(order);
      } catch (error) {} // want
    good: |
      try {
        audit(order);
      } catch (error) {
        logger.error("audit failed", error);
      }
    fires:
      - |
        audit(order).catch(() => {}); // want
    quiet:
      - "try { warm(); } catch {\n  // The cache is optional.\n}"
  - language: ruby
    bad: |
      begin
        order.save!
      rescue StandardError # want
      end
    good: |
      begin
        order.save!
      rescue ActiveRecord::RecordInvalid => error
        logger.error(error.message)
      end
  - language: go
    setup: "package shop\nfunc pay() error {"
    closing: "return nil }"
    bad: |
      if err := audit(order); err != nil { // want
      }
    good: |
      if err := audit(order); err != nil {
        return err
      }
  - language: csharp
    setup: |
      using System;
      class Shop {
      void Run() {
    closing: "}}"
    bad: |
      try {
        Audit(order);
      } catch (IOException) { // want
      }
    good: |
      try {
        Audit(order);
      } catch (IOException e) {
        logger.LogWarning(e, "audit failed");
      }
  - language: java
    setup: "class Shop { void pay() {"
    closing: "} }"
    bad: |
      try {
        audit(order);
      } catch (IOException e) { // want
      }
    good: |
      try {
        audit(order);
      } catch (IOException e) {
        logger.warn("audit failed", e);
      }
    quiet:
      - "try { close(); } catch (IOException ignored) {}"
      - "try { if (in != null) in.close(); } catch (IOException e) {}"
  - language: javascript
    quiet:
      - "await FileSystem.deleteAsync(path).catch(() => {});"
      - "const upload = send(); upload.catch(() => {}); await upload;"
  - language: python
    quiet:
      - "try:\n    work()\nfinally:\n    try:\n        restore()\n    except Exception:\n        pass\n"
      - "class Pipe:\n    def __del__(self):\n        try:\n            self.detach()\n        except Exception:\n            pass\n"
      - "# This fails where the disk is read-only.\ntry:\n    save(key)\nexcept OSError:\n    pass\n"
      - "def pay():\n    for _ in range(3):\n        try:\n            return charge()\n        except Exception:\n            pass\n        wait()\n"
    fires:
      - "# Save the key.\ntry:\n    save(key)\nexcept OSError:  # want\n    pass\n"
  - language: javascript
    quiet:
      - "try { localStorage.setItem('cart', JSON.stringify(cart)); } catch {}"
      - "function show(text) { if (text) { try { text = JSON.parse(text); } catch {} } }"
      - "try { window.sessionStorage['cart'] = JSON.stringify(cart); } catch {}"
      - "video.play().catch(() => {});"
    fires:
      - "try { charge(localStorage.getItem('cart')); } catch {} // want"
  - language: python
    quiet:
      - "def language(text):\n    found = 'en'\n    try:\n        found = detect(text)\n    except Exception:\n        pass\n"
    fires:
      - "def pay(order):\n    paid = None\n    try:\n        paid = charge(order)\n    except Exception:  # want\n        pass\n"
  - language: javascript
    quiet:
      - "shares.metadata(id).then(show).catch(() => {});"
      - "try { const row = JSON.parse(line); rows.set(row.name, row); } catch {}"
    fires:
      - "try { orders.save(JSON.parse(line)); } catch {} // want"
      - "try { const reply = await fetch(url); show(await reply.json()); } catch {} // want"
  - language: python
    quiet: ["try:\n    icon = download(url)\nexcept OSError:\n    pass\n"]
    fires: ["try:\n    icon = download(url)\nexcept Exception:  # want\n    pass\n"]
  - language: javascript
    quiet:
      - "deleteOrphans(task).catch(() => {});"
      - "function first(tools) { for (const tool of tools) { try { run(tool); return tool; } catch {} } }"
  - language: php
    setup: |
      <?php
    bad: |
      try {
          save($order);
      } catch (Exception $e) { // want
      }
    good: |
      try {
          save($order);
      } catch (Exception $e) {
          throw new OrderNotSaved(previous: $e);
      }
