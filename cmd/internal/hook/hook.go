// Package hook answers coding agents' hook events. At the start of a turn it notes the state of the work; after an
// edit it tells the model what that edit introduced; and at the end, what blocks in the turn's work. It names what it
// could not read. A fault of its own goes to the user and never blocks.
package hook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

// These end the work before the time-outs that setup gives the hooks, so that the user hears why.
const (
	startTimeout = 8 * time.Second
	editTimeout  = 25 * time.Second
	stopTimeout  = 55 * time.Second
)

var timeouts = map[moment]time.Duration{turnStart: startTimeout, afterTool: editTimeout, turnEnd: stopTimeout}

// handler answers one event.
type handler struct {
	event
	reviewer *review.Reviewer
	memory   Memory
}

// Answer returns the reply to one event.
func Answer(ctx context.Context, reviewer *review.Reviewer, memory Memory, input []byte) Reply {
	e, err := parseEvent(input)
	if err != nil {
		return Failure(err)
	}
	if e.moment == otherMoment {
		return Reply{}
	}
	return e.reply(within(ctx, timeouts[e.moment], e.moment, handler{e, reviewer, memory}.answer))
}

func (h handler) answer(ctx context.Context) answer {
	if h.moment == turnStart {
		h.atStart(ctx)
		return answer{}
	}
	var said answer
	var err error
	t, own := h.recall()
	eventID := cmp.Or(h.call, h.turn)
	if h.moment == turnEnd {
		said, err = h.atEnd(ctx, t, own)
	} else {
		var written string
		said, written, err = h.afterEdits(ctx, t)
		eventID += written
	}
	if err != nil {
		said = givenUp(h.moment, cmp.Or(ctx.Err(), err))
	}
	// Without an id, a twin of this event cannot be told from a later one.
	isIdentified := h.session != "" && (h.call != "" || h.turn != "" || t.Starts != nil)
	began := strconv.FormatInt(t.Began.UnixNano(), 10)
	if said != (answer{}) && isIdentified && !h.memory.claim(h.session, h.subagent, began, eventID, said.toModel, said.toUser) {
		return answer{}
	}
	return said
}

// within answers in time even if the review is slow to stop, as a hook that the agent kills says nothing.
func within(ctx context.Context, limit time.Duration, at moment, work func(context.Context) answer) answer {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	answered := make(chan answer, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				answered <- givenUp(at, fmt.Errorf("it failed with a %T; please report it", fault))
			}
		}()
		answered <- work(ctx)
	}()
	select {
	case said := <-answered:
		return said
	case <-ctx.Done():
		return givenUp(at, ctx.Err())
	}
}

// givenUp tells the user that there was no review, and also the model if there was no time for that of an edit.
func givenUp(at moment, err error) answer {
	if at == turnStart {
		return answer{}
	}
	said := answer{toUser: Failure(err).SystemMessage}
	if at == afterTool && errors.Is(err, context.DeadlineExceeded) {
		said.toModel = "Lookover did not review this edit: it ran out of time."
	}
	return said
}

// Failure tells the user that there was no review, and why.
func Failure(err error) Reply {
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New(`it ran out of time; "lookover review --uncommitted" has no limit`)
	}
	return Reply{SystemMessage: "Lookover did not review this: " + feedback.Escape(fmt.Sprintf("%.1000s", err.Error()))}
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
