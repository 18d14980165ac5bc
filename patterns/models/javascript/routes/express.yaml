library: Routing in Express
docs: [https://expressjs.com/en/5x/api.html, https://www.passportjs.org/concepts/authentication/middleware/]
rows:
  - {name: [express, polka, restify.createServer], routing: {does: router, root: true}, returns: express}
  - {name: [express.Router, express-promise-router], routing: {does: router}, returns: express}
  - {name: "express{,.Injected}.route", routing: {does: group, pattern: 0}, returns: express.Route}
  - {name: express.Route.all, routing: {does: use, chain: "0.."}}
  - {name: "express.Route.{get,post,put,patch,delete,head,options}", routing: {does: route, chain: "0.."}}
  - {name: "express{,.Injected}.all", routing: {does: use, pattern: 0, chain: "1.."}, where: [{matches: '\*'}]}
  - {name: "express.{get,post,put,patch,delete,del,head,options,all}", routing: &route {does: route, pattern: 0, chain: "1.."}}
  - {name: "express.Injected.{get,post,put,patch,delete,all}", where: [{matches: "^/"}], routing: *route}
  - {name: "express{,.Injected}.use", routing: {does: use, pattern: 0, chain: "0.."}}

  - {name: "{passport,koa-passport}.authenticate", where: [{is: [session, anonymous], not: true}, {arg: [1, 2], shape: function, not: true}], routing: {does: authenticates}}
  - name: ["express-jwt{,.expressjwt}", express-basic-auth, express-oauth2-jwt-bearer.auth]
    where: [{arg: [0.credentialsRequired, 0.authRequired], is: false, not: true}]
    routing: {does: authenticates}
  - name: ["connect-ensure-login.ensure{LoggedIn,Authenticated}", express-openid-connect.requiresAuth, "@clerk/express.requireAuth"]
    routing: {does: authenticates}
  - {name: [express-oauth2-jwt-bearer.requiredScopes, express-jwt-permissions.check, express-jwt-authz], routing: {does: authorises}}
  - {name: [express-openid-connect.auth, "{express-jwt{,.expressjwt},koa-jwt}.unless"], routing: {does: obscures}}
  - {name: ["{passport,koa-passport}.{authenticate,initialize,session}", "@clerk/express.clerkMiddleware"], routing: {does: ignores}}
