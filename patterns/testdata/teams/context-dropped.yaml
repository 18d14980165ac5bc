id: team-context-dropped
title: A new context where one was given
severity: medium
message: "Pass `{CTX}` on, so that the call ends with its request."
pattern:
  - language: go
    code: context.Background()
    inside: "func $F($CTX context.Context, ...) { ... }"
examples:
  - language: go
    setup: "package shop\nimport \"context\""
    bad: |
      func (s *Store) Load(ctx context.Context, id int) (*Order, error) {
          return s.find(context.Background(), id) // want
      }
    good: |
      func (s *Store) Load(ctx context.Context, id int) (*Order, error) {
          return s.find(ctx, id)
      }
    quiet: ["func main() { run(context.Background()) }"]
