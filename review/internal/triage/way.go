package triage

import (
	"slices"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
)

// way is one flow to an item's place. Each is new, accepted or suppressed by itself.
type way struct {
	patterns.Flow
	// source is the words of the code that reads the untrusted data.
	source string

	suppressed, baselined, unchanged bool
}

func (w *way) hasEntry() bool { return w.Entry.Path != "" }

func (w *way) firstNote() string {
	if len(w.Trace) == 0 {
		return ""
	}
	return w.Trace[0].Note
}

// findWays gives an item its ways, without those that the reviews of several files repeat.
func (item *Item) findWays() {
	type sameWay struct {
		entry        patterns.Entry
		source, sink finding.Step
	}
	flows := slices.Clone(item.Flows)
	if len(flows) == 0 {
		flows = []patterns.Flow{{Confidence: item.Confidence, Lowered: item.Lowered, Message: item.Message, Trace: item.Trace}}
	}
	slices.SortStableFunc(flows, func(a, b patterns.Flow) int { return b.Confidence.Rank() - a.Confidence.Rank() })
	item.ways = nil
	seen := map[sameWay]bool{}
	for _, flow := range flows {
		w, key := way{Flow: flow, suppressed: item.Suppressed}, sameWay{entry: flow.Entry}
		if item.Package != nil {
			w.source = flow.Entry.Source
		} else if w.hasEntry() {
			key.source = flow.Trace[0]
			_, w.source = words([]byte(flow.Entry.Source), item.Language)
		}
		if flow.Sink != nil {
			key.sink = finding.Step{Path: flow.Sink.Path, Line: flow.Sink.Line}
		}
		if !seen[key] {
			seen[key], item.ways = true, append(item.ways, w)
		}
	}
}

// SuppressSinks suppresses the flows that end at a helper's sink which covered reports as suppressed.
func (item *Item) SuppressSinks(covered func(sink *patterns.Match) bool) {
	for i := range item.ways {
		if w := &item.ways[i]; w.Sink != nil && covered(w.Sink) {
			w.suppressed = true
		}
	}
}

// MarkUnchanged marks an item that has no counterpart to compare with.
func (item *Item) MarkUnchanged() {
	for i := range item.ways {
		item.ways[i].unchanged = true
	}
}

// Present words each item as the surest of its flows that is shown or, with none, as the surest of all.
func Present(items []Item, shownFrom finding.Confidence) {
	for i := range items {
		item := &items[i]
		w := item.ways[max(0, slices.IndexFunc(item.ways, func(w way) bool {
			return !w.suppressed && !w.baselined && !w.unchanged && w.Confidence.Rank() >= shownFrom.Rank()
		}))]
		item.Suppressed, item.Baselined, item.Unchanged = w.suppressed, w.baselined, w.unchanged
		item.Confidence, item.Lowered, item.Message, item.Trace = w.Confidence, w.Lowered, w.Message, w.Trace
		if item.Package == nil { // A package's fingerprint outlasts the coming and going of its advisories.
			item.identity.way = w.Entry.Scope + "\x00" + w.source
		}
	}
}

// Hiding is a flow that a change adds, and that a comment or the baseline hides.
type Hiding struct {
	patterns.Flow
	ByBaseline bool
}

// HiddenAdditions returns the item's new flows that would be shown if nothing hid them.
func (item *Item) HiddenAdditions(shownFrom finding.Confidence) (hidden []Hiding) {
	for _, w := range item.ways {
		if !w.unchanged && (w.suppressed || w.baselined) && w.Confidence.Rank() >= shownFrom.Rank() {
			hidden = append(hidden, Hiding{w.Flow, !w.suppressed})
		}
	}
	return hidden
}

// pairUp returns, for each of the later things, the position of its counterpart among the
// earlier ones, or -1. The surest likeness comes first, so that of two copies the added one is left over.
// A likeness gives a key that must be equal, or "" for a thing that it does not apply to.
func pairUp[T any](earlier, later []T, likenesses ...func(T) string) []int {
	partners := slices.Repeat([]int{-1}, len(later))
	taken := make([]bool, len(earlier))
	for _, likeness := range likenesses {
		waiting := map[string][]int{}
		for i, thing := range earlier {
			if !taken[i] {
				key := likeness(thing)
				waiting[key] = append(waiting[key], i)
			}
		}
		delete(waiting, "")
		for i := 0; i < len(later) && len(waiting) > 0; i++ {
			if partners[i] >= 0 {
				continue
			}
			if key := likeness(later[i]); len(waiting[key]) > 0 {
				partners[i], waiting[key] = waiting[key][0], waiting[key][1:]
				taken[partners[i]] = true
			}
		}
	}
	return partners
}

// keyOf joins the parts of a likeness into a key that is never "".
func keyOf(parts ...string) string { return strings.Join(parts, "\x00") + "\x00" }
