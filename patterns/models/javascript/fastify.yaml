library: Fastify and hapi
docs: [https://fastify.dev/docs/latest/Reference/, https://hapi.dev/api/]
rows:
  - {name: "fastify.{fastify,FastifyInstance,withTypeProvider}", returns: fastify}
  - {variable: fastify, returns: fastify}
  - name: "fastify.{get,post,put,patch,delete,all,head,options}"
    callback:
      arg: [-1, -1.handler]
      params: [express.Request, fastify.FastifyReply]
      route: true
      schemas: &schemas
        - {of: body, arg: "*.schema.body"}
        - {of: query, arg: ["*.schema.querystring", "*.schema.query"]}
        - {of: params, arg: "*.schema.params"}
    returns: fastify
  - {name: fastify.route, callback: {arg: 0.handler, params: [express.Request, fastify.FastifyReply], route: true, schemas: *schemas}, returns: fastify}
  - {name: fastify.addHook, callback: {params: [express.Request, fastify.FastifyReply]}}
  - {name: "{fastify.register,fastify-plugin}", callback: {arg: 0, params: [fastify]}}
  - {name: fastify.FastifyRequest, returns: express.Request}
  - {name: "{express.Request,fastify.FastifyReply}.server", returns: fastify}
  - {name: express.Request.raw, returns: http.IncomingMessage}
  - {variable: reply, returns: fastify.FastifyReply}
  - {name: fastify.FastifyReply.raw, returns: http.ServerResponse}
  - {name: "fastify.FastifyReply.{code,status,type,headers,setCookie}", does: same, passes: {from: this}}
  # Text is sent as text/plain unless the handler says otherwise.
  - {name: "fastify.FastifyReply.{type,header}", where: [{arg: -1, matches: '(?i)html'}], tags: {on: [this, result], set: html}}
  - {name: fastify.FastifyReply.send, where: [{arg: this, tagged: html}], sink: {kind: html, whole: true}}
  - {name: fastify.FastifyReply.send, sink: {kind: response}, passes: {}}
  - {name: fastify.FastifyReply.redirect, sink: {kind: redirect, arg: [0, 1]}, passes: {}}

  - name: "{@hapi/hapi,hapi}.{server,Server}.route"
    callback: {arg: [0.handler, 0.options.handler, "0.*.handler"], params: [express.Request, hapi.Toolkit], route: true, result: html}
  - {name: "@hapi/hapi.Request", returns: express.Request}
  - {name: "@hapi/hapi.ResponseToolkit", returns: hapi.Toolkit}
  - {name: hapi.Toolkit.response, sink: [{kind: html, whole: true}, {kind: response}], passes: {}}
  - {name: hapi.Toolkit.redirect, sink: {kind: redirect}, passes: {}}
