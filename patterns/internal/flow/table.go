package flow

import (
	"lookover/patterns/internal/ir"
)

// This file follows calls through tables of functions: command.Run(input),
// where commands are made elsewhere and the one at hand was not seen being made.

// maxTableEntries is how many functions one such call is followed into.
const maxTableEntries = 12

// callTable calls each function that the project stores in the field that a
// site calls. Which of them is there is unknown, so their data is a guess.
func (it *interpreter) callTable(callee *value, s *site) (*value, bool) {
	member, isMember := s.callee.(*ir.Member)
	finder, canFind := it.resolver.(ir.FieldResolver)
	if !isMember || !canFind || it.wiring != nil {
		return nil, false
	}
	for _, o := range objectsOf(s.this) {
		if !o.assumed || !holdsOutsideData(markedValue(guessless(marksOf(s.args)))) {
			continue
		}
		if owner, f := it.fieldOf(o.class, member.Name); f != nil {
			entries := unite(closuresOf(callee), it.tableEntries(finder, owner, f), maxTableEntries)
			return it.callEntries(entries, s), len(entries) > 0
		}
	}
	return nil, false
}

// guessless forgives one guess, so that a table may lead into another.
func guessless(marks []mark) []mark {
	return mapMarks(marks, func(m *mark) bool {
		m.guesses = max(m.guesses, 1) - 1
		return true
	})
}

func (it *interpreter) callEntries(entries []*closure, s *site) *value {
	if len(entries) == 0 {
		return nil
	}
	given := &site{span: s.span, callee: s.callee, node: s.node}
	for _, arg := range s.args {
		arg.v = arg.v.withMarks(guessed(arg.v.read().marks, 1))
		given.args = append(given.args, arg)
	}
	var out choice
	p := paths{it: it}
	for _, fn := range entries {
		p.try(func() { out.add(it.callOne(fn, given)) })
	}
	p.meet()
	return out.v
}

func (it *interpreter) tableEntries(finder ir.FieldResolver, c *class, f *ir.Field) []*closure {
	entries, known := c.methods["%table "+f.Name]
	if known {
		return entries
	}
	c.methods["%table "+f.Name] = nil
	for _, file := range finder.Setting(c.unit.file, c.decl.Name, f.Name) {
		u := it.unitOf(file)
		for _, e := range valuesGiven(u.file, c.decl.Name, f.Name) {
			entries = append(entries, it.functionsAt(u, e)...)
		}
	}
	c.methods["%table "+f.Name] = entries
	return entries
}

// functionsAt returns the functions that an expression is, with none of the variables around it.
func (it *interpreter) functionsAt(u *unit, e ir.Expr) (functions []*closure) {
	if literal, ok := e.(*ir.Func); ok {
		return []*closure{{fn: literal, unit: u, scope: u.scope}}
	}
	f := &frame{unit: u, aside: true}
	f.scope = &scope{parent: u.scope, frame: f}
	it.timeless(f, func() {
		v := it.eval(e)
		if parts := v.more().parts; len(parts) > 0 {
			v = parts[0]
		}
		functions = closuresOf(v)
	})
	return functions
}

// valuesGiven returns what a file gives to a field, in a literal of its class or by assignment.
func valuesGiven(file *ir.File, class, field string) (values []ir.Expr) {
	file.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Call:
			for _, arg := range n.Args {
				if arg.Name == field && ir.LastName(n.Fn) == class {
					values = append(values, arg.Value)
				}
			}
		case *ir.Assign:
			target := n.Target
			if several, ok := target.(*ir.Record); ok && len(several.Items) > 0 {
				target = several.Items[0].Value
			}
			if member, ok := target.(*ir.Member); ok && member.Name == field {
				values = append(values, n.Value)
			}
		}
		return true
	})
	return values
}
