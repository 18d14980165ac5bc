library: Servlet cookies
docs: https://jakarta.ee/specifications/servlet/6.0/apidocs/jakarta.servlet/jakarta/servlet/http/cookie
rows:
  - name: "{javax,jakarta}.servlet.http.Cookie"
    where: [{arg: 1, absent: true, not: true}, {arg: 1, always: ["", "null"], not: true}]
    sink: {kind: unguessable, arg: 1}
    passes: {from: 1}
    tags: {on: result, set: new-cookie}
  # setSecure(false) is reported where it stands.
  - {name: "{javax,jakarta}.servlet.http.Cookie.setSecure", tags: {set: secure}}
  - {name: "{javax,jakarta}.servlet.http.Cookie.setHttpOnly", where: [{always: false, not: true}], tags: {set: http-only}}
  - {name: "{javax,jakarta}.servlet.http.Cookie.setMaxAge", where: [{is: 0}], tags: {set: [secure, http-only]}}
