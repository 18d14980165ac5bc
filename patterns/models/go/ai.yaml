library: MCP servers and language models for Go
docs:
  - https://pkg.go.dev/github.com/modelcontextprotocol/go-sdk/mcp
  - https://pkg.go.dev/github.com/mark3labs/mcp-go/mcp
  - https://pkg.go.dev/github.com/anthropics/anthropic-sdk-go
  - https://pkg.go.dev/github.com/openai/openai-go/v3
rows:
  - {name: github.com/modelcontextprotocol/go-sdk/mcp.AddTool, callback: {arg: 2, params: [_, _, $remote]}}
  # A wrapper may give the handler inside it other parameters.
  - {name: github.com/modelcontextprotocol/go-sdk/mcp.AddTool, callback: {arg: 2, rest: ~remote}}
  - {name: github.com/modelcontextprotocol/go-sdk/mcp.CallToolRequest, handler: {params: [_, _, $remote]}}
  - name:
      - "github.com/modelcontextprotocol/go-sdk/mcp.{CallToolRequest,GetPromptRequest}.Params.Arguments"
      - github.com/modelcontextprotocol/go-sdk/mcp.ReadResourceRequest.Params.URI
      - github.com/modelcontextprotocol/go-sdk/mcp.CallToolParamsFor.Arguments
    source: remote

  - name:
      - "github.com/mark3labs/mcp-go/mcp.CallToolRequest.{GetArguments,GetRawArguments,GetString,GetStringSlice,RequireString,RequireStringSlice}"
      - "github.com/mark3labs/mcp-go/mcp.{CallToolRequest,GetPromptRequest,ReadResourceRequest}.Params.{Arguments,URI}"
      - "github.com/mark3labs/mcp-go/mcp.{ParseString,ParseArgument,ParseStringMap}"
    source: remote
  - {name: github.com/mark3labs/mcp-go/mcp.CallToolRequest.BindArguments, source: remote, into: 0}
  - {name: "github.com/mark3labs/mcp-go/mcp.{NewTypedToolHandler,NewStructuredToolHandler}", callback: {params: [_, _, $remote]}}
  - {name: "github.com/metoro-io/mcp-golang.{NewServer,Server}.RegisterTool", callback: {rest: $remote}}

  - name:
      - "github.com/anthropics/anthropic-sdk-go.{NewClient,Client}{,.Beta}.Messages.{New,NewStreaming}"
      - "github.com/openai/openai-go.{NewClient,Client}.{Chat.Completions,Completions,Responses}.{New,NewStreaming}"
      - "github.com/sashabaranov/go-openai.{NewClient,NewClientWithConfig,Client}.Create{Chat,}Completion{,Stream}"
      - "google.golang.org/genai.{NewClient,Client}.Models.GenerateContent{,Stream}"
      - "github.com/google/generative-ai-go/genai.{GenerativeModel,NewClient.GenerativeModel,Client.GenerativeModel}.GenerateContent"
      - "github.com/tmc/langchaingo/llms.{GenerateFromSinglePrompt,Model.GenerateContent,Model.Call}"
      - "github.com/tmc/langchaingo/llms/*.{New,LLM}.{Call,GenerateContent}"
      - "github.com/tmc/langchaingo/chains.{Run,Call,Predict}"
      - "github.com/ollama/ollama/api.{GenerateResponse.Response,ChatResponse.Message}"
    source: generated
