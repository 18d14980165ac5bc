package patterns

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"lookover/patterns/internal/ir"
)

// lineIndex turns offsets into lines and columns, both from 1.
type lineIndex struct {
	text   []byte
	starts []int
}

func newLineIndex(text []byte) *lineIndex {
	starts := make([]int, 1, bytes.Count(text, []byte("\n"))+1)
	for line := range bytes.Lines(text) {
		if line[len(line)-1] == '\n' {
			starts = append(starts, starts[len(starts)-1]+len(line))
		}
	}
	return &lineIndex{text, starts}
}

func (x *lineIndex) line(offset int) int {
	line, _ := slices.BinarySearch(x.starts, max(0, offset)+1)
	return line
}

func (x *lineIndex) column(offset int) int {
	offset = min(max(0, offset), len(x.text))
	return utf8.RuneCount(x.text[x.starts[x.line(offset)-1]:offset]) + 1
}

// span returns a line's range without its line end.
func (x *lineIndex) span(line int) Span {
	if line < len(x.starts) {
		return Span{x.starts[line-1], x.starts[line] - 1}
	}
	return Span{x.starts[line-1], len(x.text)}
}

// outline lists a file's statements and named scopes.
type outline struct {
	// statements holds simple statements whole, and only the heads of those that have a body.
	statements ir.Enclosures[ir.Span]
	scopes     ir.Enclosures[scope]
}

type scope struct {
	ir.Span
	name string
}

func newOutline(code *ir.File) *outline {
	o := &outline{}
	code.Walk(func(n ir.Node) bool {
		statementsOf(n, func(span ir.Span) { o.statements.Add(span, span) })
		switch n := n.(type) {
		case *ir.Func:
			if n.Name != "" {
				o.scopes.Add(n.Span, scope{n.Span, strings.TrimPrefix(n.Receiver+"."+n.Name, ".")})
			}
		case *ir.Class:
			o.scopes.Add(n.Span, scope{n.Span, n.Name})
		}
		return true
	})
	o.statements.Seal()
	o.scopes.Seal()
	return o
}

// statementsOf yields a simple statement whole, the head of one that has a body, and the fields of a class.
func statementsOf(n ir.Node, yield func(ir.Span)) {
	head := func(whole ir.Span, last ir.Expr) {
		if last != nil && whole.Contains(last.Pos()) {
			yield(ir.Span{Start: whole.Start, End: last.Pos().End})
		}
	}
	switch n := n.(type) {
	case *ir.Eval:
		if !declares(n.X) {
			yield(n.Span)
		}
	case *ir.Exit:
		yield(n.Span)
	case *ir.If:
		head(n.Span, n.Cond)
	case *ir.Loop:
		head(n.Span, n.Cond)
	case *ir.Switch:
		head(n.Span, n.Subject)
	case *ir.Class:
		for _, field := range n.Fields {
			if !declares(field.Value) {
				yield(field.Span)
			}
		}
	}
}

// declares reports whether an expression only gives a name to a function or a class.
func declares(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Assign:
		return declares(e.Value)
	case *ir.Func, *ir.Class:
		return true
	}
	return false
}

// statement returns the innermost statement around a span. Outside any, such
// as on a whole function, it returns the span's start.
func (o *outline) statement(span ir.Span) ir.Span {
	if around := o.statements.Around(span); len(around) > 0 {
		slices.Reverse(around)
		return slices.MaxFunc(around, func(a, b ir.Span) int { return int(a.Start - b.Start) })
	}
	return ir.Span{Start: span.Start, End: span.Start + 1}
}

// scope names the classes and functions around a span: "Orders.find".
func (o *outline) scope(span ir.Span) string {
	around := o.scopes.Around(span)
	slices.SortStableFunc(around, func(a, b scope) int { return int(a.Start - b.Start) })
	var names []string
	for _, s := range around {
		names = append(names, s.name)
	}
	return strings.Clone(strings.Join(names, ".")) // A name is a slice of the file, which a cached match must not keep alive.
}
