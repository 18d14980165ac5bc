id: team-error-not-wrapped
title: Error formatted, not wrapped
severity: low
message: Wrap the error with %w, so that errors.Is finds it.
call:
  - language: go
    to: fmt.Errorf
    where: [{arg: -1, called: err}, {arg: 0, matches: '%w', not: true}]
examples:
  - language: go
    setup: "package shop\nimport \"fmt\"\nfunc load(id int, err error) error {"
    closing: "}"
    bad: 'return fmt.Errorf("load %d: %v", id, err) // want'
    good: 'return fmt.Errorf("load %d: %w", id, err)'
    quiet: ['return fmt.Errorf("no order %d", id)']
