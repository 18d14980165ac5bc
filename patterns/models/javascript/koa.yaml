library: Koa
docs: [https://koajs.com/, https://github.com/koajs/router#readme]
rows:
  - {name: "{koa-router,@koa/router}{,.Router}", returns: koa.Router}
  - {name: "koa.Router.{get,post,put,patch,delete,del,all}", callback: {params: [koa.Context], route: true}, returns: koa.Router}
  - {name: "{koa,koa.Router}.use", callback: {params: [koa.Context]}}
  - {name: ["koa.{ParameterizedContext,BaseContext}", "koa.Router.RouterContext", "koa.Context.response", "egg.Context"], returns: koa.Context}
  - {variable: ctx, where: [{not: true, parameter: "*", called: ctx, shape: unmodelled}], returns: koa.Context}
  - {name: koa.Context.state, shared: true}
  - {name: koa.Context.req, returns: http.IncomingMessage}
  - {name: koa.Context.res, returns: http.ServerResponse}
  - {name: "koa.Context.request.{body,rawBody}", source: remote}
  - {name: ["koa.Context{,.request}.{query,querystring,params,headers,header,get}", koa.Context.cookies.get], source: remote, cleans: [nosql, mass-assignment]}
  - {name: "koa.Context{,.request}.{url,originalUrl,path}", source: remote, cleans: [rooted, log, session, nosql, mass-assignment]}
  - {name: "koa.Context{,.request}.{file,files}", returns: upload.File}
  # Koa sends text as HTML only when it starts with a tag, or is told to.
  - {name: koa.Context.body, where: [{any: [{shape: markup}, {names: "koa.Context{,.request}.{query,params}.*"}]}], sink: {kind: html, arg: value, whole: true}}
  - {name: koa.Context.body, sink: {kind: response, arg: value}}
  - {name: koa.Context.redirect, sink: {kind: redirect}}
  - {name: koa.Context.throw, exits: true}
  - {name: "{koa-send,@koa/send.send}", where: [{arg: 2.root, absent: true}], sink: {kind: path, arg: 1}}
