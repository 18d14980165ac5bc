library: Routing in FastAPI and Starlette
docs: [https://fastapi.tiangolo.com/reference/apirouter/, https://www.starlette.io/routing/]
rows:
  - {name: fastapi.FastAPI, routing: {does: router, root: true, chain: [middleware, dependencies, routes]}}
  - {name: "fastapi.{,routing.}APIRouter", routing: {does: router, pattern: prefix, chain: dependencies}, returns: fastapi.FastAPI}
  - {name: "fastapi.FastAPI.{get,post,put,patch,delete,head,options,websocket}", routing: &route {does: route, pattern: [0, path], chain: dependencies}}
  - {name: "?.{get,post,put,patch,delete}", where: [{arg: 0, matches: '^(/|$)'}], routing: *route}
  - {name: "fastapi.FastAPI.{api_route,route}", routing: {does: route, pattern: [0, path], chain: dependencies, methods: methods, method: GET}}
  - name: "fastapi.FastAPI.add_{api_route,route}"
    routing: {does: route, pattern: [0, path], chain: [dependencies, 1, endpoint], methods: methods, method: GET}
  - {name: [fastapi.FastAPI.include_router, "?.include_router"], routing: {does: mount, pattern: prefix, chain: [dependencies, 0, router]}}
  - {name: fastapi.FastAPI.mount, routing: {does: route, pattern: [0, path], chain: [1, app], method: GET}}
  - {name: fastapi.FastAPI.middleware, routing: {does: use, any_order: true}}
  - {name: [fastapi.FastAPI.add_middleware, "?.add_middleware"], routing: {does: use, chain: [0, dispatch], any_order: true}}
  - {name: "fastapi.{Depends,Security}", routing: {does: ignores, chain: [0, dependency]}}
  - name: "fastapi.security.{,oauth2.,http.,api_key.}{OAuth2{,PasswordBearer,AuthorizationCodeBearer},HTTP{Basic,Bearer,Digest},APIKey{Header,Query,Cookie},OpenIdConnect}"
    where: [{arg: auto_error, is: false, not: true}]
    routing: {does: authenticates}
  - {name: fastapi_users.FastAPIUsers.current_user, where: [{arg: optional, is: true, not: true}], routing: {does: authenticates}}
  - {name: [fastapi.security.OAuth2PasswordRequestForm, starlette.middleware.authentication.AuthenticationMiddleware], routing: {does: ignores}}

  - {name: starlette.applications.Starlette, routing: {does: router, root: true, chain: [middleware, routes]}, returns: fastapi.FastAPI}
  - {name: starlette.routing.Route, routing: {does: route, pattern: [0, path], chain: [middleware, 1, endpoint], methods: methods, method: GET}}
  - {name: starlette.routing.Mount, routing: {does: route, pattern: [0, path], chain: [middleware, 1, app, routes], method: GET}}
  - {name: starlette.middleware.Middleware, routing: {does: ignores, chain: 0}}
  - {name: starlette.authentication.requires, routing: {does: authorises}}
