package check

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// Waivable doubts a check's matches where a comment switches off the same rule of another linter, since the team has
// then weighed that place. The names are those of that rule in the usual linters.
func Waivable(names string, run Func) Func {
	return func(f *File) []Match {
		matches := run(f)
		if len(matches) == 0 {
			return nil
		}
		waived := &ir.Enclosures[struct{}]{}
		for _, comment := range f.Code.Comments {
			if text := f.Code.Text[comment.Start:comment.End]; Holds(text, "disable noqa nolint -ignore") && Holds(text, names) {
				waived.Add(reachOf(f.Code, comment), struct{}{})
			}
		}
		waived.Seal()
		for i, m := range matches {
			matches[i].Doubt(facts.Waived, len(waived.Around(ir.Span{Start: m.Span.Start, End: m.Span.Start})) > 0)
		}
		return matches
	}
}

// reachOf returns what a linter's comment covers: the line that it ends, else the next line or the rest of the file.
func reachOf(file *ir.File, comment ir.Span) ir.Span {
	start := int32(bytes.LastIndexByte(file.Text[:comment.Start], '\n') + 1)
	said := strings.Fields(strings.Trim(file.Written(comment), "/*#"))
	if len(bytes.Trim(file.Text[start:comment.Start], " \t{")) > 0 {
		return ir.Span{Start: start, End: comment.End}
	}
	reach := ir.Span{Start: start, End: int32(len(file.Text))}
	if slices.Contains([]string{"eslint-disable", "oxlint-disable", "biome-ignore-all", "ruff:", "flake8:"}, said[0]) {
		return reach
	}
	_, next, _ := bytes.Cut(file.Text[comment.End:], []byte("\n"))
	if end := bytes.IndexByte(next, '\n'); end >= 0 {
		reach.End -= int32(len(next) - end + 1)
	}
	return reach
}
