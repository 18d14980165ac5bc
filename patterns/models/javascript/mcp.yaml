library: Model Context Protocol servers
docs: [https://github.com/modelcontextprotocol/typescript-sdk#readme, https://github.com/punkpeye/fastmcp#readme]
rows:
  - {name: ["@modelcontextprotocol/{sdk/server/mcp,server}.McpServer", "@modelcontextprotocol/{sdk/server/index,sdk/server,server}.Server", mcp.Server.server], returns: mcp.Server}
  # Without a schema a tool takes no arguments. Its annotations come after the schema.
  - {name: "mcp.Server.{tool,prompt}", where: [{arg: -2, shape: constant, not: true}, {arg: -2, called: &hints [read_only_hint, destructive_hint, idempotent_hint, open_world_hint], not: true}], callback: {arg: -1, params: [$remote], schema: -2}}
  - {name: mcp.Server.tool, where: &annotated [{arg: -3, shape: constant, not: true}, {arg: -2, called: *hints}], callback: {arg: -1, params: [$remote], schema: -3}}
  - {name: "?.{registerTool,registerPrompt}", sure: true, callback: {arg: -1, params: [$remote], schema: [1.inputSchema, 1.argsSchema]}}
  - {name: "?.tool", where: [{arg: this, called: server}, {arg: -2, shape: constant, not: true}, {arg: -2, called: *hints, not: true}], sure: true, callback: {arg: -1, params: [$remote], schema: -2}}
  - {name: "?.tool", where: *annotated, sure: true, callback: {arg: -1, params: [$remote], schema: -3}}
  - {name: "mcp.Server.{resource,registerResource}", where: [{arg: 1, shape: constant, not: true}], callback: {arg: -1, params: [$remote, $remote]}}
  - {name: [mcp.Server.setRequestHandler, "?.setRequestHandler"], sure: true, callback: {arg: -1, params: [mcp.Request]}}
  - {name: "@modelcontextprotocol/sdk/types.{CallToolRequest,ReadResourceRequest,GetPromptRequest}", returns: mcp.Request}
  - {name: "mcp.Request.params.{arguments,uri}", source: remote, cleans: log}
  - {name: "fastmcp.FastMCP.addTool", callback: {arg: 0.execute, params: [$remote], schema: 0.parameters}}
  - {name: "fastmcp.FastMCP.addTools", callback: {arg: "0.*.execute", params: [$remote]}}
  - {name: "fastmcp.FastMCP.{addPrompt,addResourceTemplate}", callback: {arg: 0.load, params: [$remote]}}
  - {name: "{mcp-handler,@vercel/mcp-adapter}.createMcpHandler", callback: {arg: 0, params: [mcp.Server]}}
  - {name: "@anthropic-ai/claude-agent-sdk.tool", callback: {arg: 3, params: [$remote], schema: 2}}
  - {name: "@modelcontextprotocol/{sdk/client/stdio,client}.StdioClientTransport", sink: {kind: command, arg: 0.command}}
