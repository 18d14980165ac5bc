package triage

import (
	"cmp"
	"fmt"
	"slices"

	"lookover/review/finding"
)

// Project is what matching a baseline needs to know of its project.
type Project struct {
	// Inside turns an item's path into one relative to the project's root.
	Inside func(path string) string
	// Vacated reports whether a finding that this review lacks has left a file: the file was analysed, or is gone.
	Vacated func(path string) bool
	// Gone reports whether a file does not exist.
	Gone func(path string) bool
	// IsChange says that new flows are known as such. No entry accepts one as a moved or renamed copy.
	IsChange bool
}

func shortDigest(text string) string { return digest(text)[:8] }

// EntryFor returns the entry that accepts an item with all its flows, or with those that a baseline accepts already.
func (p Project) EntryFor(item *Item, acceptedOnly bool) *Entry {
	entry := &Entry{Path: p.Inside(item.Path), Rule: item.Rule, Fingerprint: item.Fingerprint, Flaw: item.identity.flaw, Scope: shortDigest(item.Scope)}
	if item.Tool != finding.Lookover {
		entry.Tool = item.Tool
	}
	for _, w := range item.ways {
		if acceptedOnly && !w.baselined {
			continue
		}
		if entry.Confidence = cmp.Or(entry.Confidence, w.Confidence); w.hasEntry() {
			entry.Flows = append(entry.Flows, p.flowOf(w))
		}
	}
	if entry.Confidence == "" {
		return nil
	}
	slices.SortFunc(entry.Flows, func(a, b AcceptedFlow) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Scope, b.Scope), cmp.Compare(a.Source, b.Source))
	})
	return entry
}

func (p Project) flowOf(w way) AcceptedFlow {
	return AcceptedFlow{p.Inside(w.Entry.Path), shortDigest(w.Entry.Scope), shortDigest(w.source), w.Confidence}
}

// Accept marks the flows of a project's items that its baseline accepts, and the entries that are in use.
func (b Baseline) Accept(p Project, items []*Item) {
	entries := slices.DeleteFunc(slices.Clone(b), func(e *Entry) bool { return e.Flaw == "" })
	if len(entries) == 0 {
		return
	}
	// Suppressed, unsure and new copies come last, so that they never take over an entry.
	items = slices.SortedStableFunc(slices.Values(items), func(a, b *Item) int { return standing(b) - standing(a) })
	found := make([]*Entry, len(items))
	for i, item := range items {
		found[i] = p.EntryFor(item, false)
	}
	moved := func(e *Entry, parts ...string) string {
		if !p.Vacated(e.Path) {
			return ""
		}
		return keyOf(append(parts, e.Flaw)...)
	}
	partners := pairUp(entries, found,
		func(e *Entry) string { return keyOf(e.Flaw, e.Path, e.Scope, fmt.Sprint(e.Flows)) },
		func(e *Entry) string { return keyOf(e.Flaw, e.Path, e.Scope) },
		func(e *Entry) string { return moved(e, e.Path) },
		func(e *Entry) string { return moved(e, e.Scope) },
		func(e *Entry) string {
			if isStored := e.Line > 0; isStored && !p.Gone(e.Path) {
				return "" // Code that merely looks the same, in another function of another file.
			}
			return keyOf(e.Flaw)
		})
	for i, partner := range partners {
		if partner >= 0 {
			entry := entries[partner]
			entry.Used = true
			p.acceptFlows(entry, items[i], entry.Path == found[i].Path && entry.Scope == found[i].Scope)
		}
	}
}

func (p Project) acceptFlows(entry *Entry, item *Item, inPlace bool) {
	flows := make([]AcceptedFlow, len(item.ways))
	for i, w := range item.ways {
		if w.hasEntry() {
			flows[i] = p.flowOf(w)
		}
	}
	moved := func(f AcceptedFlow, parts ...string) string {
		if f.Path == "" || !p.Vacated(f.Path) {
			return ""
		}
		return keyOf(parts...)
	}
	partners := pairUp(entry.Flows, flows,
		func(f AcceptedFlow) string { return keyOf(f.Path, f.Scope, f.Source) },
		func(f AcceptedFlow) string { return moved(f, f.Path, f.Source) },
		func(f AcceptedFlow) string { return moved(f, f.Scope, f.Source) },
		func(f AcceptedFlow) string { return moved(f, f.Source) },
		func(f AcceptedFlow) string { return moved(f, f.Path, f.Scope) })
	for i := range item.ways {
		w, accepted, exact := &item.ways[i], entry.Confidence, inPlace
		if w.hasEntry() {
			if partners[i] < 0 {
				continue
			}
			old := entry.Flows[partners[i]]
			accepted, exact = old.Confidence, inPlace && old.Path == flows[i].Path && old.Scope == flows[i].Scope
		}
		w.baselined = w.baselined || accepted.Rank() >= w.Confidence.Rank() && (exact || w.unchanged || !p.IsChange)
	}
}

// Gained returns the entries that accept a finding or a flow which an earlier baseline did not.
func (b Baseline) Gained(earlier Baseline) (gained Baseline) {
	partners := pairUp(earlier, b,
		func(e *Entry) string { return keyOf(e.Fingerprint, e.Path) },
		func(e *Entry) string { return keyOf(cmp.Or(e.Flaw, e.Fingerprint), e.Path, e.Scope) },
		func(e *Entry) string { return cmp.Or(e.Flaw, e.Fingerprint) })
	for i, entry := range b {
		if partners[i] < 0 || !earlier[partners[i]].covers(entry) {
			gained = append(gained, entry)
		}
	}
	return gained
}

func (e *Entry) covers(other *Entry) bool {
	return e.Confidence.Rank() >= other.Confidence.Rank() &&
		!slices.Contains(pairUp(e.Flows, other.Flows, func(f AcceptedFlow) string { return keyOf(f.Source, string(f.Confidence)) }), -1)
}
