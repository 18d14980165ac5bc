id: our-secret-argument
title: A token among any number of arguments
severity: low
pattern:
  - {language: python, code: "track(..., $VALUE, ...)", where: [{arg: $VALUE, called: token}]}
  - {language: javascript, code: "track(...)", inside: "class $C extends Widget { ... }"}
  - {language: python, code: 'track({"token": $_, ...})'}
examples:
  - {language: python, bad: "track({'user': 1, 'token': t})  # want", good: "track({'user': 1})"}
  - {language: python, bad: "track(event, user, api_token, 1)  # want", good: "track(event, user, 1)"}
  - {language: javascript, bad: "class A extends Widget { show() { track(1); } } // want", good: "class A { show() { track(1); } }"}
