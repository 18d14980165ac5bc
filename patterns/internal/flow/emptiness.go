package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// This file says what a false or empty value proves. If the value is some data, that data is harmless.
// If it only sometimes is, as when a helper returns its argument or else null, the data may be anything.

// emptied says that data is empty. An empty host does not make a URL local, as browsers find one where parsers do not.
func emptied(marks []mark) []fact {
	// A number may be false because its text was none.
	facts := factsAbout(mapMarks(marks, func(m *mark) bool { return m.cleaned&wholly == 0 }), everyKind, 0)
	if len(marks) == 1 && marks[0].from.vouches&redirectKind != 0 {
		for i := 1; i < len(facts); i++ {
			facts[i].kinds &^= redirectKind
		}
	}
	return facts
}

// tested evaluates an expression whose truth is asked.
func (it *interpreter) tested(e ir.Expr) *value { return it.asTested(e, it.eval(e)) }

// asTested adds what the emptiness of a variable or a field proves, though it only sometimes holds some data.
func (it *interpreter) asTested(e ir.Expr, v *value) *value {
	if v.more().isSelection && !it.dialect().EmptyIsFalse {
		return nil
	}
	if call, isCall := e.(*ir.Call); isCall && !call.Awaited && v.is(promised) {
		return nil
	}
	if len(v.read().marks) == 0 || len(v.refs) > 0 || len(v.marks) == 1 && !v.is(sometimes) {
		return v
	}
	switch e := e.(type) {
	case *ir.Name:
		if b, found := it.resolve(e.ID); found && b.owner == nil {
			facts := make([]fact, len(v.marks))
			for i, m := range v.marks {
				facts[i] = fact{checked: &m.from.checked, kinds: everyKind, holder: b.cell}
			}
			return proving(v, nil, facts)
		}
		return v.takenAsSure()
	case *ir.Member, *ir.Index:
		return v.takenAsSure()
	}
	return v
}

// takenAsSure returns a value whose data is taken to be there always, where it cannot be told from the place that holds it.
func (v *value) takenAsSure() *value {
	if !v.is(sometimes) || len(v.marks) == 0 {
		return v
	}
	c := v.clone()
	c.traits &^= sometimes
	return c
}

// release takes a fact's datum out of its holder.
func (s *store) release(f fact) {
	v := f.holder.v
	kept := slices.DeleteFunc(slices.Clone(v.read().marks), func(m mark) bool { return &m.from.checked == f.checked })
	if len(kept) < len(v.read().marks) {
		s.write(f.holder, state{v: v.withMarks(kept), proven: f.holder.proven})
	}
}

// orElse returns a value that may be v, or something that is not known.
func (v *value) orElse() *value {
	if len(v.read().marks) == 0 || v.is(sometimes) {
		return v.inexact()
	}
	c := v.clone()
	c.traits = c.traits&^exact | sometimes
	return c
}
