package triage

import (
	"slices"
	"strings"

	"lookover/review/finding"
)

// This file reads the entries of format 1, which knew a finding by its sink, that sink's file and function, and no flow.

// AcceptFormat1 is Accept for such entries. As they cannot tell an old flow from a new
// one, a change's own flows are accepted only by the entries that the change adds.
func (b Baseline) AcceptFormat1(p Project, items []*Item, fileOf func(path string) *File, isAdded func(*Entry) bool) {
	entries, gone := map[string]*Entry{}, map[string][]string{}
	for _, entry := range b {
		if entry.Flaw != "" {
			continue
		}
		if entries[entry.Fingerprint] = entry; p.Gone(entry.Path) && !slices.Contains(gone[entry.Rule], entry.Path) {
			gone[entry.Rule] = append(gone[entry.Rule], entry.Path)
		}
	}
	if len(entries) == 0 {
		return
	}
	sinks, ways := sinksOf(items, fileOf)
	accept := func(sink int, entry *Entry) {
		entry.Used = true
		for _, w := range ways[sink] {
			w.baselined = w.baselined || entry.Confidence.Rank() >= w.Confidence.Rank() && (w.unchanged || !p.IsChange || isAdded(entry))
		}
	}
	numberCopies(sinks, func(sink *Item) string { return sink.format1Key(p.Inside(sink.Path)) })
	for i := range sinks {
		if entry := entries[sinks[i].Fingerprint]; entry != nil {
			accept(i, entry)
			continue
		}
		for _, oldName := range gone[sinks[i].Rule] {
			if entry := entries[digest(sinks[i].format1Key(oldName), "1")]; entry != nil && !entry.Used {
				accept(i, entry)
				break
			}
		}
	}
}

func (item *Item) format1Key(name string) string {
	if item.Unplaced {
		return item.Rule
	}
	return strings.Join([]string{item.Tool, item.Rule, name, item.Scope, item.identity.code, secretTag(name, item.Secret)}, "\x00")
}

// sinksOf returns the items as they stand at their sinks, each with the flows that end there.
func sinksOf(items []*Item, fileOf func(path string) *File) (sinks []Item, ways [][]*way) {
	type place struct {
		rule, path              string
		line, column, endColumn int
	}
	index := map[place]int{}
	for _, item := range items {
		for i := range item.ways {
			w, sink := &item.ways[i], *item
			if w.Sink != nil {
				sink.Match = *w.Sink
				sink.identity = identify(fileOf(sink.Path), &sink)
			}
			key := place{sink.Rule, sink.Path, sink.Line, sink.Column, sink.EndColumn}
			at, known := index[key]
			if !known || item.Category != finding.Security || item.Tool != finding.Lookover {
				at, sinks, ways = len(sinks), append(sinks, sink), append(ways, nil)
			}
			index[key], ways[at] = at, append(ways[at], w)
		}
	}
	return sinks, ways
}
