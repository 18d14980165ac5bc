id: our-query-in-loop
title: A query for each element
severity: low
pattern:
  - language: python
    code: $MODEL.objects.get(...)
    inside: |
      for $X in $Y:
          ...
  - {language: ruby, code: "$MODEL.find(...)", inside: "$Y.each { |$X| ... }"}
  - {language: go, code: "$DB.QueryRow(...)", inside: "for $_, $X := range $Y { ... }"}
  - {language: javascript, code: "prisma.$MODEL.findUnique(...)", inside: "for (const $X of $Y) { ... }"}
  - {language: java, code: "$REPO.findById(...)", inside: "for ($T $X : $Y) { ... }", where: [{arg: $REPO, called: repository}]}
  - {language: csharp, code: "$SET.FindAsync(...)", inside: "foreach (var $X in $Y) { ... }"}
examples:
  - language: python
    bad: |
      for order in orders:
          if order.paid:
              send(User.objects.get(pk=order.user_id))  # want
    good: "user = User.objects.get(pk=1)"
  - language: ruby
    bad: |
      orders.each do |order|
        notify User.find(order.user_id) if order.paid? # want
      end
    good: "user = User.find(1)"
  - language: go
    setup: "package p\nfunc f() {"
    closing: "}"
    bad: "for _, id := range ids { use(s.db.QueryRow(q, id)) } // want"
    good: "s.db.QueryRow(q, id)"
    fires: ["for i, id := range s.ids() { use(i, db.QueryRow(q, id)) } // want"]
  - language: javascript
    bad: "class A { async f() { for (let id of ids) use(await this.prisma.user.findUnique({ id })); } } // want"
    good: "prisma.user.findUnique({ where: { id } });"
  - language: java
    setup: "class A { void f() {"
    closing: "}}"
    bad: "for (Long id : ids) { use(userRepository.findById(id)); } // want"
    good: "for (Long id : ids) { use(page.findById(id)); }"
  - language: csharp
    setup: "class A { async Task F() {"
    closing: "}}"
    bad: "foreach (var id in ids) { Use(await db.Users.FindAsync(id)); } // want"
    good: "await db.Users.FindAsync(id);"
