package hook

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

// joinWithin is how long a turn that no hook has reviewed goes on through further prompts,
// as when the user interrupts it or adds a word while it runs.
const joinWithin = 15 * time.Minute

// atStart records the state in which a turn finds the work. It says nothing,
// even if it fails: the end of the turn then reviews all uncommitted work.
func (h handler) atStart(ctx context.Context) {
	if h.session == "" {
		return
	}
	if last := h.memory.load(h.session, h.subagent); !last.Ended && time.Since(last.Began) < joinWithin {
		return
	}
	h.memory.forget(h.session, h.subagent)
	t := turn{Began: time.Now()}
	for _, top := range enclosingTops(h.dir) {
		if start, err := h.reviewer.Record(ctx, top); err == nil {
			t.Starts = append(t.Starts, start)
		}
	}
	if len(t.Starts) > 0 {
		_ = h.memory.save(h.session, h.subagent, t)
	}
}

// enclosingTops returns the work tree that holds a folder, then those that have it as a submodule.
func enclosingTops(dir string) (tops []string) {
	for top := review.Top(dir); top != ""; top = review.Superproject(top) {
		tops = append(tops, top)
	}
	return tops
}

// recall returns the turn that the event is part of, and whether it is the agent's own. A subagent may have only its session's.
func (h handler) recall() (t turn, own bool) {
	if t = h.memory.load(h.session, h.subagent); t.Starts != nil || h.subagent == "" {
		return t, t.Starts != nil
	}
	return h.memory.load(h.session, ""), false
}

// atEnd reviews, until something blocks, the work trees that the agent is in and those that it began the turn in.
func (h handler) atEnd(ctx context.Context, t turn, own bool) (answer, error) {
	tops := enclosingTops(h.dir)
	if own {
		t.Ended = true
		_ = h.memory.save(h.session, h.subagent, t) // At worst the next turn is taken for part of this one.
		for _, start := range t.Starts {
			if !slices.Contains(tops, start.Top) && review.Top(start.Top) == start.Top {
				tops = append(tops, start.Top)
			}
		}
	}
	var said answer
	for _, top := range tops {
		request := review.Request{Dir: top, Changes: true, Start: review.StartOf(top, t.Starts), Repository: true, NoExternal: true}
		if top == review.Top(h.dir) {
			request.Dir = h.dir
		}
		report, work, err := h.reviewWork(ctx, request)
		if err != nil {
			return answer{}, err
		}
		report.Gaps = slices.DeleteFunc(report.Gaps, func(gap finding.Gap) bool {
			isReviewed := gap.Reason == "submodule" && slices.Contains(tops, filepath.Join(report.Root, gap.Path))
			return isAboutSelection(gap) || isReviewed
		})
		// These go to the user, since any word to the model costs another turn.
		said.toUser = lines(said.toUser, feedback.GapLine(report), silenced(report, work))
		if report.Blocking > 0 {
			return h.withBlocking(said, report, work), nil
		}
	}
	return said, nil
}

// What a review of changes covers.
const (
	uncommittedWork = "the uncommitted work"
	turnsWork       = "this turn's work"
)

// reviewWork reviews changes, and says which. A start that git can no longer make sense of counts as unknown.
func (h handler) reviewWork(ctx context.Context, request review.Request) (report *finding.Report, work string, err error) {
	if request.Start != nil {
		if report, err = h.reviewer.Review(ctx, request); err == nil || errors.Is(err, ctx.Err()) {
			return report, turnsWork, err
		}
		request.Start = nil
	}
	report, err = h.reviewer.Review(ctx, request)
	return report, uncommittedWork, err
}

// withBlocking adds a report's blocking findings to what is said at the end of a turn.
func (h handler) withBlocking(said answer, report *finding.Report, work string) answer {
	report.Findings = slices.DeleteFunc(report.Findings, func(f finding.Finding) bool { return !f.Blocks })
	if !h.continued {
		said.toModel = describe(report, "blocking ", "in "+work)
		return said
	}
	// The model has had its turn at them; to tell it again could go on for ever.
	first, command := report.Findings[0], "lookover review --uncommitted"
	if work == turnsWork {
		command = "lookover review" // Some may be committed.
	}
	remaining := fmt.Sprintf(`Lookover: %s still has %s, such as %s at %.300s:%d; "%s" in %.300s lists them.`,
		work, countFindings(report, "blocking "), first.Rule, first.Path, first.Line, command, report.Root)
	said.toUser = lines(feedback.Escape(remaining), said.toUser)
	return said
}
