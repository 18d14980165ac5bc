library: Routing in Hono
docs: https://hono.dev/docs/api/routing
rows:
  - {name: ["{hono,@hono/hono,hono/tiny,hono/quick}.Hono", "@hono/zod-openapi.OpenAPIHono"], routing: {does: router, root: true}, returns: hono.Hono}
  - {name: hono.Hono.basePath, routing: {does: prefix, pattern: 0}}
  - {name: "hono.Hono.{get,post,put,patch,delete,options,all}", routing: {does: route, pattern: 0, chain: "0.."}}
  - {name: hono.Hono.on, routing: {does: route, methods: 0, pattern: 1, chain: "2.."}}
  - {name: "@hono/zod-openapi.createRoute", does: same, passes: {from: 0}}
  - {name: hono.Hono.openapi, routing: {does: route, methods: 0.method, pattern: 0.path, chain: [0.middleware, 1]}}
  - {name: hono.Hono.use, where: [{matches: '\*$'}], routing: {does: use, pattern: 0, chain: "0.."}}
  - {name: hono.Hono.use, where: [{matches: '\*$', not: true}], routing: {does: use, pattern: 0, chain: "0..", exact: true}}
  - {name: hono.Hono.route, routing: {does: mount, pattern: 0, chain: 1}}
  - {name: [hono/jwt.jwt, hono/jwk.jwk, hono/basic-auth.basicAuth, hono/bearer-auth.bearerAuth], routing: {does: authenticates}}
  - {name: "hono/combine.{except,some}", routing: {does: obscures, chain: none}}
