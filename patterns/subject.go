package patterns

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// layout holds the regions of a unit that take several lines, to tell which of them a comment is about.
type layout struct {
	unit  *unit
	lines *lineIndex
	// regions are found by their lines, not their offsets.
	regions ir.Enclosures[*region]
}

type regionKind int

const (
	statementRegion regionKind = iota
	functionRegion
	collectionRegion
	argumentsRegion
)

type region struct {
	kind regionKind
	lineRange
	// start is the offset of its first byte in the file. That of arguments is their call's.
	start   int
	entries []lineRange
}

type lineRange struct{ first, last int }

func newLayout(u *unit, lines *lineIndex) *layout {
	l := &layout{unit: u, lines: lines}
	if u.code != nil {
		u.code.Walk(l.visit)
	}
	l.regions.Seal()
	return l
}

func (l *layout) visit(n ir.Node) bool {
	statementsOf(n, func(span ir.Span) { l.add(statementRegion, span, span.Start, nil) })
	var entries []lineRange
	switch n := n.(type) {
	case *ir.Func:
		l.add(functionRegion, n.Span, n.Start, nil)
	case *ir.Record:
		for _, item := range n.Items {
			entries = l.appendEntry(entries, item.Key, item.Value)
		}
		l.add(collectionRegion, n.Span, n.Start, entries)
	case *ir.Call:
		for _, arg := range n.Args {
			entries = l.appendEntry(entries, nil, arg.Value)
		}
		arguments := n.Span
		if n.Fn != nil && n.Contains(n.Fn.Pos()) && n.Fn.Pos().End < n.End {
			arguments.Start = n.Fn.Pos().End
		}
		l.add(argumentsRegion, arguments, n.Start, entries)
	}
	return true
}

func (l *layout) appendEntry(entries []lineRange, key, value ir.Expr) []lineRange {
	if value == nil {
		return entries
	}
	span := value.Pos()
	if key != nil && key.Pos().End > 0 {
		span.Start = min(span.Start, key.Pos().Start)
	}
	return append(entries, l.linesOf(span))
}

func (l *layout) linesOf(span ir.Span) lineRange {
	return lineRange{l.lines.line(l.unit.origin(int(span.Start))), l.lines.line(l.unit.origin(int(max(span.Start, span.End-1))))}
}

func (l *layout) add(kind regionKind, span ir.Span, start int32, entries []lineRange) {
	if lines := l.linesOf(span); lines.first < lines.last {
		l.regions.Add(lines.span(), &region{kind, lines, l.unit.origin(int(start)), entries})
	}
}

func (r lineRange) span() ir.Span {
	return ir.Span{Start: int32(r.first), End: int32(r.last)} //nolint:gosec // a reviewed file is far below 2 GiB
}

// findSubjects gives comments, which are in order, their subjects. One on a
// line of its own is about the next line, past any others stacked under it.
func (l *layout) findSubjects(comments []Comment) {
	for i := len(comments) - 1; i >= 0; i-- {
		switch c, below := &comments[i], comments[i+1:]; {
		case c.Trailing:
			c.Subject = l.subject(c.Line, true)
		case len(below) > 0 && !below[0].Trailing && below[0].Line <= c.EndLine+1:
			c.Subject = below[0].Subject
		default:
			c.Subject = l.subject(c.EndLine+1, false)
		}
	}
}

// subject narrows from the outermost region around a line to the innermost.
func (l *layout) subject(line int, trailing bool) Subject {
	s := Subject{Line: line, EndLine: line}
	if l.unit.code != nil {
		s.OuterLine = line
	}
	for _, p := range l.regions.Around(lineRange{line, line}.span()) {
		lines, inside := p.narrow(line, trailing)
		if !inside {
			continue
		}
		s.Line, s.EndLine = lines.first, lines.last
		switch closed := trailing && line == p.last; {
		case p.kind == statementRegion && s.OuterLine == line, p.kind == argumentsRegion && !closed:
			s.OuterLine, s.OuterColumn = l.lines.line(p.start), l.lines.column(p.start)
		case !closed:
			s.OuterLine, s.OuterColumn = lines.first, 0
		}
	}
	return s
}

// narrow returns the lines of the region that a comment at a line is about. It
// reports false if the comment stands above the region, or at a bracket with no entry beside it.
func (p *region) narrow(line int, trailing bool) (lineRange, bool) {
	own := lineRange{line, line}
	switch {
	case p.kind == statementRegion:
		return p.lineRange, true
	case line == p.first && (p.kind == functionRegion || !trailing):
		return own, false
	}
	next, _ := slices.BinarySearchFunc(p.entries, line, func(entry lineRange, line int) int { return entry.last - line })
	beside := next < len(p.entries) && p.entries[next].first <= line
	switch {
	case trailing && !beside && p.kind != functionRegion && (line == p.first || line == p.last):
		return own, false
	case next == len(p.entries):
		return own, true
	}
	return lineRange{min(line, p.entries[next].first), p.entries[next].last}, true
}
