library: Sockets, GraphQL, RPC and serverless functions
docs:
  - https://socket.io/docs/v4/server-api/
  - https://github.com/websockets/ws/blob/master/doc/ws.md
  - https://www.apollographql.com/docs/apollo-server/data/resolvers
  - https://trpc.io/docs/server/procedures
  - https://docs.aws.amazon.com/apigateway/latest/developerguide/http-api-develop-integrations-lambda.html
  - https://nodejs.org/api/events.html
rows:
  - {name: "{events,eventemitter3}{,.EventEmitter}.emit", where: [{arg: 1, absent: true, not: true}], does: keep, passes: {from: [0, 1]}}
  - {name: "{events,eventemitter3}{,.EventEmitter}.{on,once,addListener,prependListener}", where: [{arg: 1, shape: function}], does: recall, passes: {from: 0}}

  - {name: "socket.io{,.Server,.listen,.sockets,.of,.Server.of,.Server.sockets}.on", where: [{is: [connection, connect]}], callback: {params: [socket.io.Socket]}}
  - {variable: io, returns: socket.io}
  - {name: socket.io.Socket.on, where: [{is: [disconnect, disconnecting, error], not: true}], callback: {rest: $remote}}
  - {name: socket.io.Socket, shared: true}
  - {name: socket.io.Socket.data, shared: true}
  # A parameter so called may also be a client's socket, or one of Node.js.
  - {variable: socket, where: [{parameter: "*", called: socket}], returns: socket.Injected}
  - name: socket.Injected.on
    where: [{shape: constant}, {matches: '(?i)connect|^(error|close|end|data|drain|timeout|lookup|open|message|upgrade|ping|pong)$', not: true}]
    callback: {params: [~remote, ~remote, ~remote]}
  # A client hears what the server passes on from other clients.
  - {name: ["socket.io{,.connect}.on", "socket.io-client{,.io,.connect}.on"], where: [{matches: '(?i)connect|error', not: true}], callback: {rest: $stored}}
  - {name: "global.{WebSocket,EventSource}.onmessage", callback: {params: [$stored]}}
  - {name: "global.{WebSocket,EventSource}.addEventListener", where: [{is: message}], callback: {arg: 1, params: [$stored]}}
  - {name: "socket.io.Socket.handshake.{query,auth,headers}", source: remote}
  - {name: "ws.{Server,WebSocketServer,WebSocket.Server}.on", where: [{is: connection}], callback: {params: [ws.Peer, http.IncomingMessage]}}
  - {name: express.ws, callback: {params: [ws.Peer, express.Request]}}
  - {name: ws.Peer.on, where: [{is: message}], callback: {params: [$remote]}}
  - {name: "xmlrpc.{createServer,createSecureServer}.on", callback: {params: [_, $remote]}}

  - name: ["{@apollo/server,apollo-server,apollo-server-express,apollo-server-koa,apollo-server-lambda}.ApolloServer", "{@graphql-tools/schema,graphql-tools}.makeExecutableSchema", graphql-yoga.createSchema]
    callback: {arg: ["0.resolvers.*.*"], params: [_, graphql.Arguments]}
  - {name: graphql.GraphQLObjectType, callback: {arg: "0.fields.*.resolve", params: [_, graphql.Arguments]}}
  - {name: ["express-graphql{,.graphqlHTTP}", "graphql-http/lib/use/express.createHandler"], callback: {arg: "0.rootValue.*", params: [graphql.Arguments]}}
  - variable: "*"
    where:
      - {parameter: 0, called: [parent, root, obj, source, _]}
      - {any: [{parameter: 1, called: args}, {parameter: 1, shape: record, file: &resolvers '(?i)resolver|graphql|gql'}]}
      - {any: [{file: *resolvers}, {parameter: 2, called: [context, ctx]}]}
    handler: {params: [_, graphql.Arguments]}
  - {name: global.graphql resolver, annotation: {params: [_, graphql.Arguments]}}
  # The schema has checked the types, so no argument is an object of the sender's making.
  - {name: ["graphql.Arguments.{*,[]}", trpc.Call.input], source: remote, cleans: [nosql, mass-assignment, prototype]}
  - {name: "@trpc/server.initTRPC.**.{query,mutation}", callback: {params: [trpc.Call], schemas: [{of: input, arg: this}]}}
  - {name: "@trpc/server.initTRPC.**.input", does: refine, passes: {from: [this, 0]}}
  - {name: "@trpc/server.initTRPC.**.input.**.{output,meta}", does: same, passes: {from: this}}

  - {name: ["aws-lambda.{APIGatewayEvent,APIGatewayProxyEvent,APIGatewayProxyEventV2,ALBEvent}", "@netlify/functions.HandlerEvent"], returns: lambda.Event}
  - {variable: event, where: [{exported: true}], handler: {methods: [handler, "*Handler"], params: [lambda.Event], route: true}}
  - {variable: event, where: [{exported: true}, {any: [{parameter: 1, called: context}, {body: '\bstatusCode\b'}]}], handler: {params: [lambda.Event], route: true}}
  - {name: return, where: [{arg: 0.statusCode}], sink: {kind: redirect, arg: [0.headers.Location, 0.headers.location]}}
  - {name: lambda.Event.Records, source: stored}
  - {name: lambda.Event.body, source: remote}
  - {name: ["lambda.Event.{headers,path,rawPath,cookies}", "?.{queryStringParameters,multiValueQueryStringParameters,pathParameters,rawQueryString}"], sure: true, source: remote, cleans: [nosql, mass-assignment]}
  - {name: "@azure/functions.HttpRequest", returns: express.Request}
  - {name: "firebase-functions{,/v1}{,.region,.runWith}.https.onCall", where: [{arg: -1, written: '^(async\s*)?(function\s*)?\(?(req|request)\b', not: true}], callback: {params: [$remote]}}
  - {name: "firebase-functions{.,/,/v2.,/v2/}https.onCall", callback: {params: [firebase.Call]}}
  - {name: firebase.Call.data, source: remote}
