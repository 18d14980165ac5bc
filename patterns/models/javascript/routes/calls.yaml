library: tRPC procedures, GraphQL resolvers and MCP tools in JavaScript
docs: [https://trpc.io/docs/server/routers, https://www.apollographql.com/docs/apollo-server/data/resolvers, https://github.com/modelcontextprotocol/typescript-sdk]
rows:
  - {name: "@trpc/server.initTRPC.**.router", routing: {does: table, root: true, chain: 0}}
  - {name: "@trpc/server.initTRPC.**.mergeRouters", routing: {does: router, root: true, chain: "0.."}}
  - {name: "@trpc/server.initTRPC.**.{query,subscription}", routing: {does: serves, method: QUERY, chain: 0}}
  - {name: "@trpc/server.initTRPC.**.mutation", routing: {does: serves, method: MUTATION, chain: 0}}
  - {name: "@trpc/server.initTRPC.**.{input,output,meta}", routing: {does: ignores, chain: none}}
  - name: &schema
      - "{@apollo/server,apollo-server,apollo-server-express,apollo-server-koa,apollo-server-lambda}.ApolloServer"
      - "{{@graphql-tools/schema,graphql-tools}.makeExecutableSchema,graphql-yoga.createSchema}"
    routing: {does: table, chain: [0.resolvers.Query, "0.resolvers.*.Query"], method: QUERY, unsure: true}
  - {name: *schema, routing: {does: table, chain: [0.resolvers.Mutation, "0.resolvers.*.Mutation"], method: MUTATION, unsure: true}}
  - {name: ["mcp.Server.{tool,registerTool}", "?.registerTool"], routing: {does: route, method: TOOL, pattern: 0, chain: -1, unsure: true}}
  - {name: fastmcp.FastMCP.addTool, routing: {does: route, method: TOOL, pattern: 0.name, chain: 0.execute, unsure: true}}
