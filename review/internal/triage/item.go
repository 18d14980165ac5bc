// Package triage decides what becomes of a match: it merges duplicates, gives
// each an identity that outlives edits, and finds the comments, baseline
// entries and earlier versions that hide it.
package triage

import (
	"bytes"
	"cmp"
	"slices"
	"unicode/utf8"

	"lookover/patterns"
	"lookover/review/finding"
)

// Item is a match on its way to the report.
type Item struct {
	patterns.Match
	Suppressed, Baselined, Unchanged bool
	// Unplaced is set for a finding about a whole project or change, which only borrows a file to stand at.
	Unplaced bool

	identity identity
	// ways are its flows, or else one way that stands for the item. The flags above are those of the presented one.
	ways []way
}

// File is the reviewed text of a file, with what its analysis found in it.
type File struct {
	Text     []byte
	Language string
	Secrets  []patterns.Span
	Comments []patterns.Comment
	// Suspected is Secrets with those that only a scanner found, or nil if there are
	// none. It stands apart so that our own fingerprints do not depend on scanners.
	Suspected []patterns.Span

	// starts has the offset of each line, once one was asked for.
	starts []int
}

// Merge keeps one item for each rule and place. Several files may lead data to
// one place; it has the flows of all, and is worded as the first of the surest.
func Merge(items []Item) []Item {
	type place struct {
		tool, rule, path, message        string
		line, column, endLine, endColumn int
	}
	placeOf := func(f *finding.Finding) place {
		return place{f.Tool, f.Rule, f.Path, "", f.Line, f.Column, f.EndLine, f.EndColumn}
	}
	merged := items[:0]
	index := make(map[place]int, len(items))
	for _, item := range items {
		key := placeOf(&item.Finding)
		if item.Category != finding.Security {
			key.message = item.Message // One rule may have several things to say about a file.
		} else if item.Package != nil {
			key.message = item.Package.Name + " " + item.Package.Version
		}
		if i, seen := index[key]; !seen {
			index[key] = len(merged)
			merged = append(merged, item)
		} else if item.Confidence.Rank() > merged[i].Confidence.Rank() {
			item.Flows = slices.Concat(item.Flows, merged[i].Flows)
			merged[i] = item
		} else {
			merged[i].Flows = slices.Concat(merged[i].Flows, item.Flows)
		}
	}
	// A helper's parameter is no finding of its own beside those of the places that build its statements.
	// Nor is what a template's text suggests, beside the flow that was followed there.
	helpers, traced := map[place]bool{}, map[place]finding.Confidence{}
	startOf := func(f *finding.Finding) place {
		return place{tool: f.Tool, rule: f.Rule, path: f.Path, line: f.Line, column: f.Column}
	}
	for _, item := range merged {
		if start := startOf(&item.Finding); len(item.Trace) > 0 && item.Category == finding.Security && item.Confidence.Rank() > traced[start].Rank() {
			traced[start] = item.Confidence
		}
		for _, flow := range item.Flows {
			if sink := flow.Sink; sink != nil {
				helpers[placeOf(&sink.Finding)] = true
			}
		}
	}
	return slices.DeleteFunc(merged, func(item Item) bool {
		surest, isTraced := traced[startOf(&item.Finding)]
		return item.Confidence == finding.LowConfidence && helpers[placeOf(&item.Finding)] ||
			isTraced && len(item.Trace) == 0 && item.Package == nil && item.Confidence.Rank() <= surest.Rank()
	})
}

// Sort puts findings worst first, then in the order of their places.
func Sort(findings []finding.Finding) {
	slices.SortStableFunc(findings, func(a, b finding.Finding) int {
		return cmp.Or(
			cmp.Compare(b.Severity.Rank(), a.Severity.Rank()),
			cmp.Compare(b.Confidence.Rank(), a.Confidence.Rank()),
			cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Tool, b.Tool), cmp.Compare(a.Message, b.Message),
		)
	})
}

// line returns the bounds of a line without its line end. A line that the file lacks is empty.
func (f *File) line(number int) patterns.Span {
	if f.starts == nil {
		offset := 0
		for line := range bytes.Lines(f.Text) {
			f.starts = append(f.starts, offset)
			offset += len(line)
		}
	}
	switch {
	case number < 1:
		return patterns.Span{}
	case number > len(f.starts):
		return patterns.Span{Start: len(f.Text), End: len(f.Text)}
	case number == len(f.starts):
		return patterns.Span{Start: f.starts[number-1], End: len(bytes.TrimSuffix(f.Text, []byte("\n")))}
	}
	return patterns.Span{Start: f.starts[number-1], End: f.starts[number] - 1}
}

// offset returns the byte at a line and a column that counts code points.
func (f *File) offset(line, column int) int {
	bounds := f.line(line)
	at := bounds.Start
	for ; column > 1 && at < bounds.End; column-- {
		_, size := utf8.DecodeRune(f.Text[at:])
		at += size
	}
	return at
}
