package hook

// agent is a program that runs hooks. Each wants its reply in its own fields, and some refuse any other.
type agent uint8

const (
	claude agent = iota
	codex
	cursor
	gemini
	copilot
	vscode
)

// answer is what there is to say. At the end of a turn, text for the model continues the turn.
type answer struct{ toModel, toUser string }

// Reply is what the hook prints. The zero value is printed as nothing.
type Reply struct {
	// SystemMessage is for the user.
	SystemMessage string    `json:"systemMessage,omitempty"`
	Specific      *specific `json:"hookSpecificOutput,omitempty"`
	verdict

	CopilotContext string `json:"additionalContext,omitempty"`
	CursorContext  string `json:"additional_context,omitempty"`
	CursorFollowup string `json:"followup_message,omitempty"`
	CursorContinue bool   `json:"continue,omitempty"`
}

type specific struct {
	Event   string `json:"hookEventName"`
	Context string `json:"additionalContext,omitempty"`
	verdict
}

// verdict refuses the end of a turn.
type verdict struct {
	Decision string `json:"decision,omitempty"`
	Reason   string `json:"reason,omitempty"`
}

// reply puts an answer in the fields that the event's agent reads.
func (e event) reply(a answer) Reply {
	var reply Reply
	if e.agent != cursor && e.agent != copilot { // These have no field for the user.
		reply.SystemMessage = a.toUser
	}
	atEnd := e.moment == turnEnd
	switch {
	case a.toModel == "":
		reply.CursorContinue = e.agent == cursor && e.moment == turnStart
	case e.agent == cursor && atEnd:
		reply.CursorFollowup = a.toModel
	case e.agent == cursor:
		reply.CursorContext = a.toModel
	case e.agent == copilot && !atEnd:
		reply.CopilotContext = a.toModel
	case e.agent == claude || !atEnd:
		reply.Specific = &specific{Event: e.name, Context: a.toModel}
	case e.agent == gemini:
		reply.verdict = verdict{"deny", a.toModel}
	case e.agent == vscode && e.name == "Stop":
		reply.Specific = &specific{Event: e.name, verdict: verdict{"block", a.toModel}}
	default:
		reply.verdict = verdict{"block", a.toModel}
	}
	return reply
}
