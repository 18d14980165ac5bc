id: our-swallowed-exception
title: An exception is swallowed
severity: low
pattern:
  - language: python
    code: |
      try:
          ...
      except Exception:
          pass
  - {language: javascript, code: "try { ... } catch ($E) {}"}
  - {language: java, code: "try { ... } catch ($T $E) {}"}
  - {language: csharp, code: "try { ... } catch ($T $E) {}"}
examples:
  - language: python
    bad: "try:  # want\n    pay()\n    ship()\nexcept KeyError:\n    raise\nexcept Exception:\n    pass"
    good: "try:\n    pay()\nexcept Exception:\n    log()"
    quiet: ["try:\n    pay()\nexcept KeyError:\n    pass"]
  - {language: javascript, bad: "try { pay(); } catch (e) { /* later */ } // want", good: "try { pay(); } catch (e) { log(e); }"}
  - language: java
    setup: "class A { void f() {"
    closing: "}}"
    bad: "try { pay(); } catch (IOException e) {} // want"
    good: "try { pay(); } catch (IOException e) { log(e); }"
  - {language: csharp, bad: "try { Pay(); } catch (IOException e) { } // want", good: "try { Pay(); } catch (IOException e) { Log(e); }"}
