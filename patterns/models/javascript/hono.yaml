library: Hono, h3 and Elysia
docs: [https://hono.dev/docs/api/context, https://v1.h3.dev/utils/request, https://elysiajs.com/essential/handler]
rows:
  - {name: ["{@hono/hono,hono/tiny,hono/quick}.Hono", "@hono/zod-openapi.OpenAPIHono", hono.Hono.basePath], returns: hono.Hono}
  - name: "hono.Hono.{get,post,put,patch,delete,all,on,openapi}"
    callback:
      params: [hono.Context]
      route: true
      schemas:
        - {of: json, arg: ["*.json", 0.request.body.content.application/json.schema]}
        - {of: form, arg: "*.form"}
        - {of: query, arg: ["*.query", 0.request.query]}
        - {of: param, arg: ["*.param", 0.request.params]}
    returns: hono.Hono
  - {variable: c, where: [{depends: hono}, {parameter: 0, called: c}], returns: hono.Context}
  - {name: hono.Hono.use, callback: {params: [hono.Context]}, returns: hono.Hono}
  - {name: hono/factory.createMiddleware, callback: {params: [hono.Context]}}
  - {name: "hono.Context.req.{json,parseBody,text,formData,arrayBuffer,blob,bytes}", source: remote}
  - {name: ["hono.Context.req.{query,queries,param,header,path,url,valid}", hono/cookie.getCookie], source: remote, cleans: [nosql, mass-assignment]}
  - {name: hono.Context.req.raw, returns: global.Request}
  - {name: hono.Context.html, sink: {kind: html, whole: true}, passes: {}}
  - {name: "hono.Context.{json,text,body,html}", sink: {kind: response}, passes: {}}
  - {name: hono.Context.redirect, sink: {kind: redirect}, passes: {}}
  - {name: hono/html.html, cleans: html}
  - {name: hono/html.raw, sink: {kind: html}}

  # Nuxt makes h3's functions global.
  - {name: "{h3,global}.{readBody,readRawBody,readFormData,readMultipartFormData}", source: remote}
  - {name: "{h3,global}.{getQuery,getRouterParam,getRouterParams,getRequestHeader,getRequestHeaders}", source: remote, cleans: [nosql, mass-assignment]}
  - {name: "{h3,global}.{defineEventHandler,eventHandler}", callback: {route: true}}
  - {name: "{h3,global}.sendRedirect", sink: {kind: redirect, arg: 1}}
  - {name: "{h3,global}.{proxyRequest,sendProxy}", sink: {kind: url, arg: 1}}

  - {name: "elysia.Elysia.{get,post,put,patch,delete,all}", callback: {arg: 1, params: [koa.Context.request], route: true}, returns: elysia.Elysia}
  - {name: elysia.Elysia.use, returns: elysia.Elysia}
