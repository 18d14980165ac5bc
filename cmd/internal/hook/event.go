package hook

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"lookover/cmd/internal/uripath"
)

// moment is the point of a turn that an event stands for, whatever its agent calls it.
type moment uint8

const (
	otherMoment moment = iota
	turnStart
	afterTool
	turnEnd
)

var moments = map[string]moment{
	"UserPromptSubmit": turnStart, "SubagentStart": turnStart, "BeforeAgent": turnStart, "beforeSubmitPrompt": turnStart,
	"PostToolUse": afterTool, "AfterTool": afterTool, "postToolUse": afterTool,
	"Stop": turnEnd, "SubagentStop": turnEnd, "AfterAgent": turnEnd, "stop": turnEnd, "agentStop": turnEnd,
}

// event is what any agent says to a hook.
type event struct {
	agent  agent
	moment moment
	// name is the agent's own for the event.
	name string
	dir  string
	// session, subagent, turn and call are ids, each "" if the event has none.
	session, subagent, turn, call string
	// continued is set if the turn goes on only because of a hook at its end.
	continued bool
	tool      string
	// input and response have a shape of each tool's own.
	input, response json.RawMessage
}

// payload has the fields of every agent's events.
type payload struct {
	Name      string          `json:"hook_event_name"`
	Dir       string          `json:"cwd"`
	Session   string          `json:"session_id"`
	Subagent  string          `json:"agent_id"`
	Continued bool            `json:"stop_hook_active"`
	Tool      string          `json:"tool_name"`
	Call      string          `json:"tool_use_id"`
	Input     json.RawMessage `json:"tool_input"`
	Response  json.RawMessage `json:"tool_response"`
	Timestamp json.RawMessage `json:"timestamp"`

	ClaudeTurn string `json:"prompt_id"`
	CodexTurn  string `json:"turn_id"`

	CursorSession string   `json:"conversation_id"`
	CursorTurn    string   `json:"generation_id"`
	CursorRoots   []string `json:"workspace_roots"`
	CursorLoops   int      `json:"loop_count"`
	CursorStatus  string   `json:"status"`

	// Copilot CLI's own events have no name. For hooks in Claude Code's files it adds one, and keeps its own fields for results.
	CopilotSession    string          `json:"sessionId"`
	CopilotPrompt     *string         `json:"prompt"`
	CopilotTool       string          `json:"toolName"`
	CopilotInput      json.RawMessage `json:"toolArgs"`
	CopilotResult     json.RawMessage `json:"toolResult"`
	CopilotStop       string          `json:"stopReason"`
	CopilotSnakeReply json.RawMessage `json:"tool_result"`
	CopilotSnakeStop  string          `json:"stop_reason"`

	// VSCodeName is the spelling of VS Code's first releases with hooks.
	VSCodeName string `json:"hookEventName"`
}

func parseEvent(input []byte) (event, error) {
	var p payload
	err := json.Unmarshal([]byte(strings.TrimPrefix(string(input), "\uFEFF")), &p)
	if err != nil {
		return event{}, fmt.Errorf("the hook's input is not a valid JSON event: %.200s", err.Error())
	}
	e := event{
		agent: p.agent(), name: cmp.Or(p.Name, p.VSCodeName, p.copilotName()), dir: p.Dir,
		session: cmp.Or(p.CursorSession, p.Session, p.CopilotSession), subagent: p.Subagent,
		turn: cmp.Or(p.ClaudeTurn, p.CodexTurn, p.CursorTurn), call: p.Call,
		continued: p.Continued || p.CursorLoops > 0,
		tool:      cmp.Or(p.Tool, p.CopilotTool), input: p.Input, response: p.Response,
	}
	if e.name == "" && p.CopilotSession == "" {
		return e, errors.New("the hook's input has no hook_event_name")
	}
	if e.input == nil {
		e.input = p.CopilotInput
	}
	if e.dir == "" && len(p.CursorRoots) > 0 {
		e.dir = p.CursorRoots[0]
	}
	if e.dir == "" {
		e.dir, _ = os.Getwd() // Agents start a hook in the project.
	}
	e.dir = uripath.Local(e.dir) // Cursor gives the path of a URI.
	// A turn that the user broke off must not be started again.
	if brokenOff := e.agent == cursor && p.CursorStatus != "" && p.CursorStatus != "completed"; !brokenOff {
		e.moment = moments[e.name]
	}
	return e, nil
}

// agent knows who sent an event by its shape, since several agents also run the hooks in Claude Code's files.
func (p payload) agent() agent {
	switch {
	case p.CursorSession != "" || p.CursorRoots != nil:
		return cursor
	case p.Name == "BeforeAgent" || p.Name == "AfterTool" || p.Name == "AfterAgent":
		return gemini
	case p.Name == "" && p.VSCodeName == "", p.Timestamp != nil && (p.CopilotSnakeReply != nil || p.CopilotSnakeStop != ""):
		return copilot
	case p.CodexTurn != "":
		return codex
	case p.Timestamp != nil || p.VSCodeName != "":
		return vscode
	}
	return claude
}

func (p payload) copilotName() string {
	switch {
	case p.CopilotTool != "" && p.CopilotResult != nil:
		return "postToolUse"
	case p.CopilotStop != "":
		return "agentStop"
	case p.CopilotPrompt != nil:
		return "UserPromptSubmit"
	}
	return ""
}
