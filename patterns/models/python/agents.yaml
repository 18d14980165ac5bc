library: MCP servers, language model clients and agent frameworks
docs:
  - https://github.com/modelcontextprotocol/python-sdk
  - https://github.com/openai/openai-python
  - https://github.com/anthropics/anthropic-sdk-python
  - https://python.langchain.com/docs/concepts/tools/
rows:
  - name: ["mcp.server.{fastmcp.,fastmcp.server.,}FastMCP", "mcp.server.{mcpserver.,}MCPServer", "fastmcp.{server.,}FastMCP"]
    returns: mcp.server.FastMCP
  - {name: "mcp.server.FastMCP.{tool,resource,prompt}", annotation: &tool {rest: $remote}, callback: *tool}
  - {name: mcp.server.FastMCP.add_tool, callback: *tool}
  - {name: mcp.server.FastMCP.custom_route, annotation: {params: [fastapi.Request], route: true}}
  - {name: ["mcp.server.{lowlevel.,lowlevel.server.,}Server.{call_tool,read_resource,get_prompt}", "?.{call_tool,tool}"], sure: true, annotation: *tool}

  - name:
      - "{langchain,langchain_core}.{tools,agents}.tool"
      - "{agents.function_tool,smolagents.tool,crewai.tools.tool,anthropic.beta_tool,claude_agent_sdk.tool,strands.tool}"
      - pydantic_ai.Agent.{tool,tool_plain}
    annotation: &chosen {rest: $generated}
  - {name: ["{langchain,langchain_core}.{tools,agents}.{Tool,StructuredTool}{,.from_function}", llama_index.core.tools.FunctionTool.from_defaults], callback: *chosen}
  - {name: ["{langchain,langchain_core,crewai}.tools.BaseTool"], subclass: {methods: [_run, _arun], rest: $generated}}

  - name:
      - "{openai,groq,together,anthropic,mistralai}.**.{completions,responses,messages,ChatCompletion,Completion,chat}.{create,acreate,parse,stream,complete}"
      - "{litellm.completion,litellm.acompletion,cohere.*.chat,replicate.run,transformers.pipeline}"
      - "{ollama,ollama.Client,ollama.AsyncClient}.{chat,generate}"
      - "{pydantic_ai.Agent,agents.Runner}.{run,run_sync}"
      - "?.{generate_content,generate_content_async,invoke_model,converse}"
    sure: true
    source: generated
  - {name: "?.create", where: [{arg: model}, {arg: [messages, input, prompt]}], sure: true, source: generated}
  - name:
      - langchain_{openai,anthropic,ollama,google_genai,groq,aws,mistralai}.*
      - "{langchain,langchain_community}.{llms,chat_models,chains}.*"
      - langchain.agents.{AgentExecutor,initialize_agent,create_agent}
    returns: langchain.Runnable
  - {variable: [llm, chain, agent, agent_executor], sure: true, returns: langchain.Runnable}
  - {name: "langchain.Runnable.{invoke,ainvoke,stream,astream,run,arun,predict,generate,complete,chat}", source: generated}
  - {name: ["langchain{,_experimental,_community}.**.{PythonREPL,PythonREPLTool,PythonAstREPLTool}.{run,invoke}"], sink: {kind: code}, passes: {}}
  - {name: "langchain{,_community}.**.ShellTool.{run,invoke}", sink: {kind: command}, passes: {}}
  - {name: "langchain{,_community}.**.SQLDatabase.from_uri.run", sink: {kind: sql}, source: stored}
  - {name: "langchain{,_community}.document_loaders.WebBaseLoader", sink: {kind: url}, source: stored}
