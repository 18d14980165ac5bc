library: Cookies of net/http and Fiber
docs: [https://pkg.go.dev/net/http#Cookie, https://docs.gofiber.io/api/ctx#cookie]
rows:
  - {name: &cookie [net/http.Cookie, github.com/gofiber/fiber.Cookie], where: [{arg: Value}, {arg: Value, always: "", not: true}], tags: {on: result, set: new-cookie}}
  - {name: *cookie, where: [{arg: Secure, always: false, not: true}, {arg: Secure}], tags: {on: result, set: secure}}
  - {name: *cookie, where: [{arg: [HttpOnly, HTTPOnly], always: false, not: true}, {arg: [HttpOnly, HTTPOnly]}], tags: {on: result, set: http-only}}
  - {name: "{net/http,github.com/gofiber/fiber}.Cookie.Value", where: [{arg: value, always: "", not: true}], tags: {set: new-cookie}}
  - {name: "{net/http,github.com/gofiber/fiber}.Cookie.Secure", where: [{arg: value, always: false, not: true}], tags: {set: secure}}
  - {name: "{net/http,github.com/gofiber/fiber}.Cookie.{HttpOnly,HTTPOnly}", where: [{arg: value, always: false, not: true}], tags: {set: http-only}}
