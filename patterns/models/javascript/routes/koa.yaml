library: Routing in Koa
docs: [https://koajs.com, https://github.com/koajs/router]
rows:
  - {name: koa, routing: {does: router, root: true}}
  - {name: "{koa-router,@koa/router}{,.Router}", routing: {does: router, pattern: 0.prefix}, returns: koa.Router}
  - {name: "koa.Router.{get,post,put,patch,delete,del,all}", routing: {does: route, pattern: 0, chain: "1.."}}
  - {name: "koa{,.Router}.use", routing: {does: use, pattern: 0, chain: "0.."}}
  - {name: "koa.Router.{routes,middleware}", routing: {does: itself}}
  - {name: koa.Router.prefix, routing: {does: prefix, pattern: 0}}
  - {name: koa-mount, routing: {does: route, pattern: 0, chain: "0.."}}
  - {name: koa-jwt, where: [{arg: 0.passthrough, is: true, not: true}], routing: {does: authenticates}}
  - {name: koa-jwt, routing: {does: ignores}}
