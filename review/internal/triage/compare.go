package triage

import (
	"slices"

	"lookover/review/finding"
)

// Pair is a finding as it was before a change and as it is after it. After is
// nil for one that is gone.
type Pair struct{ Before, After *Item }

// Compare pairs each item of an old version with its counterpart in the new
// one, if it has one, and marks the flows that the old version had too.
func Compare(before, after []Item) []Pair {
	pairs := make([]Pair, len(before))
	for i := range before {
		pairs[i].Before = &before[i]
	}
	for i, partner := range pairUp(pointers(before), pointers(after), itemLikenesses()...) {
		if partner >= 0 {
			pairs[partner].After = &after[i]
			pairs[partner].markUnchanged()
		}
	}
	return pairs
}

func pointers[T any](list []T) []*T {
	out := make([]*T, len(list))
	for i := range list {
		out[i] = &list[i]
	}
	return out
}

// markUnchanged leaves unmarked a flow that has become surer or worse, or has lost its suppression.
func (p Pair) markUnchanged() {
	if p.After.Severity.Rank() > p.Before.Severity.Rank() {
		return
	}
	partners := pairUp(p.Before.ways, p.After.ways, wayLikenesses()...)
	for i := range p.After.ways {
		w := &p.After.ways[i]
		covers := func(old way) bool {
			return old.Confidence.Rank() >= w.Confidence.Rank() && (!old.suppressed || w.suppressed)
		}
		if partners[i] >= 0 && covers(p.Before.ways[partners[i]]) || !w.hasEntry() && slices.ContainsFunc(p.Before.ways, covers) {
			w.unchanged = true
		}
	}
}

func wayLikenesses() []func(way) string {
	of := func(parts func(way) []string) func(way) string {
		return func(w way) string {
			if !w.hasEntry() {
				return ""
			}
			return keyOf(parts(w)...)
		}
	}
	return []func(way) string{
		of(func(w way) []string { return []string{w.Entry.Path, w.Entry.Scope, w.source, w.firstNote()} }),
		of(func(w way) []string { return []string{w.Entry.Path, w.Entry.Scope, w.source} }),
		// Its file or its function was renamed.
		of(func(w way) []string { return []string{w.Entry.Scope, w.source} }),
		of(func(w way) []string { return []string{w.Entry.Path, w.source} }),
		of(func(w way) []string { return []string{w.source} }),
		// The same function reads the data in another way.
		of(func(w way) []string { return []string{w.Entry.Path, w.Entry.Scope} }),
	}
}

func itemLikenesses() []func(*Item) string {
	of := func(parts func(*Item) []string) func(*Item) string {
		return func(item *Item) string {
			return keyOf(append(parts(item), item.Tool, item.Rule, item.identity.secret)...)
		}
	}
	return []func(*Item) string{
		// Where it was.
		of(func(i *Item) []string { return []string{i.Path, i.Scope, i.identity.code, i.identity.neighbours} }),
		of(func(i *Item) []string { return []string{i.Path, i.Scope, i.identity.code} }),
		// Moved to another function or file.
		of(func(i *Item) []string { return []string{i.Scope, i.identity.code} }),
		of(func(i *Item) []string { return []string{i.identity.code, i.identity.neighbours} }),
		of(func(i *Item) []string { return []string{i.identity.code} }),
		// With its variables renamed, and perhaps its file or its function too.
		of(func(i *Item) []string { return []string{i.Path, i.Scope, i.identity.shape} }),
		of(func(i *Item) []string { return []string{i.Scope, i.identity.shape, i.pathUnlessInFunction()} }),
		of(func(i *Item) []string { return []string{i.Path, i.identity.shape, i.scopeUnlessDistinctive()} }),
	}
}

func (item *Item) pathUnlessInFunction() string {
	if item.Scope == "" {
		return item.Path
	}
	return ""
}

// scopeUnlessDistinctive keeps a shape as common as "eval" from matching in any function of the file.
func (item *Item) scopeUnlessDistinctive() string {
	const distinctive = 16
	if len(item.identity.shape) < distinctive && item.Category == finding.Security {
		return item.Scope
	}
	return ""
}

// Lines counts the lines of some files by their words.
type Lines map[string]int

// Add counts the lines of a file.
func (l Lines) Add(file *File) {
	file.line(1)
	for number := range file.starts {
		l[file.exactWords(number+1)]++
	}
}

// Kept reports whether a line of a new file, whose lines are counted in now, stood as often in the old version.
func (l Lines) Kept(now Lines, file *File, number int) bool {
	line := file.exactWords(number)
	return l[line] >= now[line]
}

// exactWords keeps secrets, so it is for comparing in memory only.
func (f *File) exactWords(number int) string {
	line := f.line(number)
	code, _ := words(f.Text[line.Start:line.End], f.Language)
	return code
}
