package clue

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Place is what encloses a span. Each part may be missing.
type Place struct {
	File *ir.File
	// Statement is the innermost statement, field or condition.
	Statement ir.Span
	// Call is the innermost call that ends where the span does, or later.
	Call *ir.Call
	// Func is the innermost function that has a name, or else the innermost one.
	Func  *ir.Func
	Class *ir.Class
	// Conditions decide whether the place is reached, outermost first.
	Conditions []ir.Expr
}

// holder is a part of a file that says something of what stands in it. One of its fields is set.
type holder struct {
	node  ir.Node
	field *ir.Field
	// decorated is the function that the part is a decorator of.
	decorated *ir.Func
}

func holdersOf(file *ir.File) *ir.Enclosures[holder] {
	holders := &ir.Enclosures[holder]{}
	file.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			holders.Add(n.Span, holder{node: n})
			for _, a := range n.Annotations {
				holders.Add(a.Pos(), holder{decorated: n})
			}
		case *ir.Class:
			holders.Add(n.Span, holder{node: n})
			for i := range slices.Backward(n.Fields) {
				holders.Add(n.Fields[i].Span, holder{field: &n.Fields[i]})
			}
		case *ir.Call, *ir.If, *ir.Switch, *ir.Cond, *ir.Op, *ir.Eval, *ir.Exit:
			holders.Add(n.Pos(), holder{node: n})
		}
		return true
	})
	holders.Seal()
	return holders
}

// At finds what encloses a span.
func At(file *ir.File, span ir.Span) Place {
	p := Place{File: file, Statement: span}
	var decorated *ir.Func
	for _, h := range ir.DerivedForNow(file, holdersOf).Around(span) {
		decorated = cmp.Or(h.decorated, decorated)
		if h.field != nil {
			p.Statement = h.field.Span
		}
		switch n := h.node.(type) {
		case *ir.Func:
			if n.Name != "" || p.Func == nil || p.Func.Name == "" {
				p.Func = n
			}
			p.Statement, p.Call = span, nil
		case *ir.Class:
			p.Class, p.Statement = n, span
		case *ir.Call:
			p.Call = n
		case *ir.If:
			p.branch(n.Cond, span)
		case *ir.Switch:
			at, _ := slices.BinarySearchFunc(n.Cases, span.End, func(c ir.Case, end int32) int { return cmp.Compare(c.End, end) })
			if at < len(n.Cases) && n.Cases[at].Contains(span) {
				p.Conditions = append(p.Conditions, n.Cases[at].Values...)
			}
		case *ir.Cond:
			p.branch(n.If, span)
		case *ir.Op:
			if n.Op == ir.And && len(n.Args) > 1 && !n.Args[0].Pos().Contains(span) {
				p.Conditions = append(p.Conditions, n.Args[0])
			}
		case *ir.Eval, *ir.Exit:
			p.Statement = n.Pos()
		}
	}
	// A decorator stands before its function, and is about it.
	p.Func = cmp.Or(decorated, p.Func)
	return p
}

func (p *Place) branch(condition ir.Expr, span ir.Span) {
	switch {
	case condition == nil:
	case condition.Pos().Contains(span):
		p.Statement = condition.Pos()
	default:
		p.Conditions = append(p.Conditions, condition)
	}
}

// InStatement returns the words of the statement.
func (p Place) InStatement() words.Text { return words.Of(p.File.Source(p.Statement)) }

// InNames returns the words in the names of the function and the class.
func (p Place) InNames() words.Text {
	names := ""
	if p.Func != nil {
		names = p.Func.Name
	}
	if p.Class != nil {
		names += " " + p.Class.Name
	}
	return words.Of(names)
}

// InFunctionName returns the words in the name of the function alone.
func (p Place) InFunctionName() words.Text {
	if p.Func == nil {
		return ""
	}
	return words.Of(p.Func.Name)
}

// reach is how many bytes from a statement its neighbours are looked for. It
// spans any ordinary function, and keeps a huge one from costing its square.
const reach = 8 << 10

// Near returns the part of the function, or of the file at the top level, that is within reach of the statement.
func (p Place) Near() ir.Span {
	near := ir.Span{Start: p.Statement.Start - reach, End: p.Statement.End + reach}
	if p.Func == nil {
		return near
	}
	return ir.Span{Start: max(near.Start, p.Func.Start), End: min(near.End, p.Func.End)}
}

// bodyQuestion asks whether a function, or else the file, has an entry of a list among its words.
type bodyQuestion struct {
	fn   *ir.Func
	list string
	// spoken leaves out comments and sentences.
	spoken bool
}

// bodyAnswers maps a bodyQuestion to its answer, so that a body is read once however many matches it holds.
type bodyAnswers struct{ sync.Map }

func (p Place) answer(q bodyQuestion, said func() words.Text) bool {
	answers := ir.Derived(p.File, func(*ir.File) *bodyAnswers { return &bodyAnswers{} })
	has, known := answers.Load(q)
	if !known {
		has = said().Has(q.list)
		answers.Store(q, has)
	}
	return has == true
}

// BodyHas is Words.Has for the text of the function, or of the file at the top level.
func (p Place) BodyHas(list string) bool {
	return p.answer(bodyQuestion{p.Func, list, false}, func() words.Text {
		if p.Func == nil {
			return words.Of(string(p.File.Uncommented()))
		}
		return words.Of(p.File.Source(p.Func))
	})
}

// BodyMentions is Words.Has for what is words.In in the function's body. It is false at the top level.
func (p Place) BodyMentions(list string) bool {
	return p.Func != nil && p.answer(bodyQuestion{p.Func, list, true}, func() words.Text { return words.In(p.Func.Body...) })
}

// FileMentions is Words.Has for what is words.In in the whole file.
func (p Place) FileMentions(list string) bool {
	return p.answer(bodyQuestion{nil, list, true}, func() words.Text { return words.In(p.File.Body...) })
}

// InConditions returns the words of the conditions.
func (p Place) InConditions() words.Text {
	var text strings.Builder
	for _, c := range p.Conditions {
		text.WriteString(p.File.Source(c) + " ")
	}
	return words.Of(text.String())
}
