id: our-unwrapped-error
title: An error is returned without context
severity: low
pattern: [{language: go, code: "if $ERR != nil { return $ERR }", inside: "func $F(...) error { ... }", where: [{arg: $F, written: "^[A-Z]"}]}]
examples:
  - language: go
    setup: package p
    bad: "func Pay(id int) error { if err := charge(id); err != nil { return err }; return nil } // want"
    good: "func Pay() error { if err := charge(); err != nil { return wrap(err) }; return nil }"
    quiet: ["func pay() error { if err := charge(); err != nil { return err }; return nil }"]
