library: GraphQL resolvers and MCP tools in Python
docs: [https://strawberry.rocks/docs/guides/permissions, https://ariadnegraphql.org/docs/resolvers, https://github.com/modelcontextprotocol/python-sdk]
rows:
  - {name: strawberry.field, routing: {does: route, method: QUERY, pattern: name, chain: permission_classes, unsure: true}}
  - {name: strawberry.mutation, routing: {does: route, method: MUTATION, pattern: name, chain: permission_classes, unsure: true}}
  - {name: ariadne.QueryType.field, routing: {does: route, method: QUERY, pattern: 0, unsure: true}}
  - {name: ariadne.MutationType.field, routing: {does: route, method: MUTATION, pattern: 0, unsure: true}}
  - {name: "graphene.{Mutation,relay.ClientIDMutation}", routing: {does: serves, method: MUTATION}}
  - {name: graphene.ObjectType, routing: {does: serves, method: QUERY}}
  - {name: graphql_jwt.decorators.login_required, routing: {does: authenticates}}
  - {name: "graphql_jwt.decorators.{permission,staff_member,superuser}_required", routing: {does: authorises}}
  - {name: "mcp.server.FastMCP.{tool,add_tool}", routing: {does: route, method: TOOL, pattern: name, chain: 0, unsure: true}}
