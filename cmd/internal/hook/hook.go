// Package hook answers Claude Code's hook events: after an edit it tells the
// model what that edit introduced, and at the end of a turn what blocks the
// uncommitted work. Both name what they could not read. A fault of its own goes to the user and never blocks.
package hook

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

// These end a review before the time-outs that setup gives the hooks, so that the user hears why.
const (
	editTimeout = 25 * time.Second
	stopTimeout = 55 * time.Second
)

// Reply is what the hook prints. The zero value is printed as nothing.
type Reply struct {
	// SystemMessage is for the user.
	SystemMessage string   `json:"systemMessage,omitempty"`
	ForModel      *Context `json:"hookSpecificOutput,omitempty"`
}

// Context is text for the model. At Stop it continues the turn.
type Context struct {
	Event string `json:"hookEventName"`
	Text  string `json:"additionalContext"`
}

type event struct {
	Name string `json:"hook_event_name"`
	Dir  string `json:"cwd"`
	// Continued is set if the turn goes on only because of a Stop hook.
	Continued bool   `json:"stop_hook_active"`
	Tool      string `json:"tool_name"`
	// Input and Response have a shape of each tool's own.
	Input    json.RawMessage `json:"tool_input"`
	Response json.RawMessage `json:"tool_response"`
}

// Answer returns the reply to one event.
func Answer(ctx context.Context, reviewer *review.Reviewer, input []byte) (reply Reply) {
	defer recoverInto(&reply)
	var e event
	err := json.Unmarshal([]byte(strings.TrimPrefix(string(input), "\uFEFF")), &e)
	switch {
	case err != nil:
		err = fmt.Errorf("the hook's input is not a valid JSON event: %.200s", err.Error())
	case e.Name == "":
		err = errors.New("the hook's input has no hook_event_name")
	case e.Name == "PostToolUse":
		return within(ctx, editTimeout, e, func(ctx context.Context) (Reply, error) { return afterEdit(ctx, reviewer, e) })
	case e.Name == "Stop" || e.Name == "SubagentStop":
		return within(ctx, stopTimeout, e, func(ctx context.Context) (Reply, error) { return atStop(ctx, reviewer, e) })
	default:
		return Reply{}
	}
	return Failure(err)
}

func recoverInto(reply *Reply) {
	if fault := recover(); fault != nil {
		*reply = Failure(fmt.Errorf("it failed with a %T; please report it", fault))
	}
}

// within answers in time even if the review is slow to stop, as a hook that the client kills says nothing.
func within(ctx context.Context, limit time.Duration, e event, answer func(context.Context) (Reply, error)) Reply {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	answered := make(chan Reply, 1)
	go func() {
		var reply Reply
		defer func() { answered <- reply }()
		defer recoverInto(&reply)
		reply, err := answer(ctx)
		if err != nil {
			reply = givenUp(e, cmp.Or(ctx.Err(), err))
		}
	}()
	select {
	case reply := <-answered:
		return reply
	case <-ctx.Done():
		return givenUp(e, ctx.Err())
	}
}

// givenUp is Failure, and also tells the model of an edit that there was no time for.
func givenUp(e event, err error) Reply {
	reply := Failure(err)
	if e.Name == "PostToolUse" && errors.Is(err, context.DeadlineExceeded) {
		reply.ForModel = &Context{e.Name, "Lookover did not review this edit: it ran out of time."}
	}
	return reply
}

// Failure tells the user that there was no review, and why.
func Failure(err error) Reply {
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New(`it ran out of time; "lookover review --uncommitted" has no limit`)
	}
	return Reply{SystemMessage: "Lookover did not review this: " + feedback.Escape(fmt.Sprintf("%.1000s", err.Error()))}
}

func afterEdit(ctx context.Context, reviewer *review.Reviewer, e event) (Reply, error) {
	request, ok, err := editRequest(e)
	if !ok || err != nil {
		return Reply{}, err
	}
	report, err := reviewer.Review(ctx, request)
	if errors.Is(err, review.ErrNoRepository) {
		// Nothing says what the file held before, so all of it counts as new.
		request.Changes, request.Edited = false, true
		report, err = reviewer.Review(ctx, request)
	}
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{SystemMessage: silenced(report, "this edit")}
	report.Gaps = slices.DeleteFunc(report.Gaps, isAboutSelection)
	heard := feedback.GapLine(report)
	if len(report.Findings) > 0 {
		where := "that this edit introduced"
		if request.Changes {
			where = "in this file's uncommitted changes"
		}
		heard = describe(report, "", where)
	}
	if heard != "" {
		reply.ForModel = &Context{e.Name, heard}
	}
	return reply, nil
}

// isAboutSelection knows the gaps in a project's choice of standards, which
// leave no code unread and would be repeated after every edit.
func isAboutSelection(gap finding.Gap) bool {
	return slices.Contains([]string{
		"unreadable-selection", "unreadable-standard", "unreadable-methodology", "unknown-standard", "unknown-methodology", "unknown-rule",
	}, gap.Reason)
}

// silenced tells the user of added suppressions, since the model that wrote them already knows.
func silenced(report *finding.Report, work string) string {
	added := report.Change.Suppressions
	if len(added) == 0 {
		return ""
	}
	message := fmt.Sprintf("Lookover: %s adds a suppression at %s:%d: %s", work, added[0].Path, added[0].Line, added[0].Comment)
	if len(added) > 1 {
		message += fmt.Sprintf(" (and %d more)", len(added)-1)
	}
	return feedback.Escape(message)
}

// atStop reviews the agent's repository and, until something blocks, those that have it as a submodule.
func atStop(ctx context.Context, reviewer *review.Reviewer, e event) (Reply, error) {
	var reply Reply
	for dir, submodule := e.Dir, ""; ; {
		report, err := reviewer.Review(ctx, review.Request{Dir: dir, Changes: true, Repository: true, NoExternal: true})
		if errors.Is(err, review.ErrNoRepository) {
			return reply, nil // There is no uncommitted work to speak of.
		}
		if err != nil {
			return Reply{}, err
		}
		report.Gaps = slices.DeleteFunc(report.Gaps, func(gap finding.Gap) bool {
			return isAboutSelection(gap) || filepath.Join(report.Root, gap.Path) == submodule
		})
		// These go to the user, since any word to the model costs another turn.
		reply.SystemMessage = lines(reply.SystemMessage, feedback.GapLine(report), silenced(report, "the uncommitted work"))
		if report.Blocking > 0 {
			return withBlocking(reply, report, e), nil
		}
		if dir, submodule = review.Superproject(report.Root), report.Root; dir == "" {
			return reply, nil
		}
	}
}

// withBlocking adds a report's blocking findings to the reply to Stop.
func withBlocking(reply Reply, report *finding.Report, e event) Reply {
	report.Findings = slices.DeleteFunc(report.Findings, func(f finding.Finding) bool { return !f.Blocks })
	if e.Continued {
		// The model has had its turn at them; to tell it again could go on for ever.
		const remaining = `Lookover: the uncommitted work still has %s; "lookover review --uncommitted" in %s lists them.`
		reply.SystemMessage = lines(fmt.Sprintf(remaining, countFindings(report, "blocking "), folder(report)), reply.SystemMessage)
	} else {
		reply.ForModel = &Context{e.Name, describe(report, "blocking ", "in the uncommitted work")}
	}
	return reply
}

func describe(report *finding.Report, adjective, where string) string {
	found := fmt.Sprintf("Lookover has %s %s (paths are relative to %s):", countFindings(report, adjective), where, folder(report))
	return lines(feedback.GapLine(report), found, feedback.Brief(report))
}

func folder(report *finding.Report) string {
	return feedback.Escape(fmt.Sprintf("%.300s", report.Root))
}

// lines joins the texts that are not empty.
func lines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

func countFindings(report *finding.Report, adjective string) string {
	if len(report.Findings) == 1 {
		return "1 " + adjective + "finding"
	}
	return fmt.Sprintf("%d %sfindings", len(report.Findings), adjective)
}
