package mcpserver

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"lookover/feedback"
	"lookover/review"
)

// progressEvery is the time before the first progress notification, and between two.
const progressEvery = 250 * time.Millisecond

// maxErrorText keeps an error that quotes a huge argument from filling the reader's context.
const maxErrorText = 2000

// A tool answers with text alone, because clients that get structured content drop the text.
type tool struct {
	name, title, description string
	parameters               []parameter
	run                      func(context.Context, call) (string, error)
}

// A call is one use of a tool.
type call struct {
	arguments
	roots offer
	// progress is nil if the client did not ask for any.
	progress func(done, total int)
}

func (c call) place() review.Place { return review.Place{Dir: c.ProjectPath, Roots: c.roots.folders} }

func (t tool) describe() *mcp.Tool {
	return &mcp.Tool{
		Name:        t.name,
		Title:       t.title,
		Description: t.description,
		InputSchema: schemaOf(t.parameters),
		Annotations: &mcp.ToolAnnotations{Title: t.title, ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)},
	}
}

// handleTool makes every expected failure a tool result, which the model can read and act on.
func (s *server) handleTool(t tool) mcp.ToolHandler {
	return func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		args, err := decodeArguments(request.Params.Arguments, t.parameters)
		if err != nil {
			return toolError(fmt.Errorf("%s: %w", t.name, err)), nil
		}
		roots, question := s.roots.find(ctx, request, request.Params.InputResponses)
		if question != nil {
			return &mcp.CallToolResult{InputRequests: question}, nil
		}
		reply, err := t.run(ctx, call{args, roots, progressReporter(ctx, request)})
		if err != nil {
			return toolError(err), nil
		}
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: clip(reply, feedback.MaxReply)}}}, nil
	}
}

func toolError(err error) *mcp.CallToolResult {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: errorText(err)}}}
}

func errorText(err error) string { return clip(feedback.EscapeLines(err.Error()), maxErrorText) }

// clip keeps a text under a size by cutting out its middle: the end of an error says what to try.
func clip(text string, size int) string {
	const mark = "\n[cut short here]\n"
	if len(text) < size {
		return text
	}
	tail := size / 4
	head := size - tail - len(mark) - 1
	return strings.ToValidUTF8(text[:head]+mark+text[len(text)-tail:], "")
}

func progressReporter(ctx context.Context, request *mcp.CallToolRequest) func(done, total int) {
	token := request.Params.GetProgressToken()
	if token == nil {
		return nil
	}
	due, reported := time.Now().Add(progressEvery), 0
	return func(done, total int) {
		if done <= reported || time.Now().Before(due) {
			return
		}
		due, reported = time.Now().Add(progressEvery), done
		// If the client has gone, the reply will find that out too.
		_ = request.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{
			ProgressToken: token,
			Progress:      float64(done),
			Total:         float64(total),
			Message:       fmt.Sprintf("Reviewed %d of %d files", done, total),
		})
	}
}
