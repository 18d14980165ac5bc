package flow

import "lookover/patterns/internal/ir"

// This file is about numbers that answer a question: how many there are, where something is, or which text comes first.

// measure is such a number, with the test that comparing it makes.
type measure struct {
	kind measureKind
	// test is true if there are some, if it was found, or if the texts differ. atStart is true if it was found there.
	test, atStart *value
}

type measureKind uint8

const (
	count measureKind = iota
	position
	order
)

// measured returns a number that stands for a test. Unless it is a position, it is true just if that is.
func measured(m measure) *value {
	if len(m.test.factsIf(true))+len(m.test.factsIf(false)) == 0 {
		return nil
	}
	d := &detail{measure: &m}
	if m.kind != position {
		d.yes, d.no = m.test.factsIf(true), m.test.factsIf(false)
	}
	return &value{detail: d}
}

// countOf returns a list's length, as far as testing it for zero proves something.
func countOf(list *value) *value {
	some := list.more()
	if !some.isSelection {
		if !hasShape(list, listShape) || len(objectsOf(list)) != 1 {
			return nil
		}
		some = objectsOf(list)[0].size.v.more()
	}
	return measured(measure{kind: count, test: proving(nil, some.yes, some.no)})
}

// comparedWith adds to a comparison what it proves if it is of a measure with a number, or with false for "nowhere".
func comparedWith(result *value, op ir.Operator, number, other *value) *value {
	m := number.more().measure
	if m == nil {
		return result
	}
	n, known := other.integer()
	if c, _ := other.only(); c == boolConstant(false) && m.kind == position {
		n, known = -1, true
	}
	// none is the number that stands for a false test. Only an order may lie below it.
	none := 0
	if m.kind == position {
		none = -1
	}
	var test *value
	switch {
	case !known:
	case op == ir.Equal && n == none:
		test = negated(m.test)
	case op == ir.Equal && n == 0:
		test = m.atStart
	case m.kind == order:
	case op == ir.Greater && n == none, op == ir.GreaterEqual && n == none+1:
		test = m.test
	case op == ir.LessEqual && n == none, op == ir.Less && n == none+1:
		test = negated(m.test)
	}
	return proving(result, test.more().yes, test.more().no)
}
