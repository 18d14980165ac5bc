id: our-permanent-cookie
title: A cookie that never expires
severity: low
pattern: [{language: javascript, code: "$RES.cookie($NAME, $VALUE, { ..., maxAge: Infinity })", where: [{arg: $NAME, is: [sid, session]}]}]
examples:
  - language: javascript
    bad: "const name = 'sid'; out.cookie(name, id, { maxAge: Infinity, secure: true }); // want"
    good: "out.cookie('theme', id, { maxAge: Infinity }); out.cookie('sid', id, { maxAge: 60 });"
