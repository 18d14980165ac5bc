library: Routing in Fastify
docs: [https://fastify.dev/docs/latest/Reference/Routes/, https://fastify.dev/docs/latest/Reference/Hooks/, https://fastify.dev/docs/latest/Reference/Decorators/]
rows:
  - {name: "fastify{,.fastify}", routing: {does: router, root: true}, returns: fastify}
  - {name: fastify.withTypeProvider, routing: {does: itself}}
  - name: "fastify.{get,post,put,patch,delete,head,options,all}"
    routing: {does: route, pattern: 0, chain: [1.onRequest, 1.preParsing, 1.preValidation, 1.preHandler, 1.handler, -1]}
  - name: fastify.route
    routing: {does: route, methods: 0.method, pattern: [0.url, 0.path], chain: [0.onRequest, 0.preParsing, 0.preValidation, 0.preHandler, 0.handler]}
  - {name: fastify.addHook, where: [{is: [onRequest, preParsing, preValidation, preHandler]}], routing: {does: use, chain: 1, any_order: true}}
  - {name: fastify.register, routing: {does: group, gives: 0, pattern: 1.prefix}, returns: fastify}
  - {name: "fastify.{decorate,decorateRequest,decorateReply}", routing: {does: extends}}
  - {name: "?.jwtVerify", routing: {does: authenticates}}
