package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// render calls a component of the project with one record of the named arguments.
func (it *interpreter) render(s *site, o operands) *value {
	functions := closuresOf(it.callable(o.at(0)))
	if len(functions) == 0 {
		return nil
	}
	properties := it.newObject(mapShape)
	record := refValue(properties)
	for _, arg := range s.args {
		if arg.spread {
			it.extend(properties, arg.v)
		} else if arg.name != "" {
			it.put(record, textValue(arg.name), arg.v)
		}
	}
	// Most components are given nothing from outside, and are reviewed on their own.
	if holdsOutsideData(record) {
		it.callBack(functions[0], &site{span: s.span, callee: o[0].expr, node: s.node, args: []argument{{v: record}}})
	}
	return nil
}

// callable returns the value that calling v would call: a module's own value, or else v.
func (it *interpreter) callable(v *value) *value {
	for _, r := range v.read().refs {
		if m, ok := r.(*module); ok {
			self, _ := it.exported(m.id, it.dialect().Default, 0)
			return self
		}
	}
	return v
}

func holdsOutsideData(v *value) bool {
	return slices.ContainsFunc(deepMarks(v), func(m mark) bool {
		origin := m.from.origin
		return m.guesses == 0 && m.live() && (origin == spec.Remote || origin == spec.Stored || origin == spec.Generated)
	})
}

// attributeOf returns the attribute that holds an operand, if the site is an element of markup.
func (s *site) attributeOf(o argument) (argument, bool) {
	if callee, ok := s.callee.(*ir.Name); ok && callee.ID == ir.Markup && o.expr != nil {
		for _, arg := range s.args {
			if arg.name != "" && arg.expr.Pos().Contains(o.expr.Pos()) {
				return arg, true
			}
		}
	}
	return argument{}, false
}
