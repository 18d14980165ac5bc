package flow

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file finds the project's methods on the records that an ORM returns. A
// query remembers the class that it started from, and so does what it yields.

// modelClass returns the class that a value is, if a library's class is among its bases.
func (it *interpreter) modelClass(v *value) *class {
	for _, c := range classesOf(v) {
		if it.resolveBases(c); c.inherited.exact() && c.unit.file.Dialect.ClassesQuery {
			return c
		}
	}
	return nil
}

func ofModel(v *value, c *class) *value {
	if c == nil || v == nil || len(v.refs) > 0 {
		return v
	}
	return v.withDetail(func(d *detail) { d.model = c })
}

// queried returns the class that a library's call is about: its receiver's, or its first argument.
func (it *interpreter) queried(s *site) *class {
	if c := cmp.Or(s.this.more().model, it.modelClass(s.this)); c != nil || len(s.args) == 0 {
		return c
	}
	return it.modelClass(s.args[0].v)
}

// recordMethod follows a call that gives outside data to a method of a stored record.
func (it *interpreter) recordMethod(callee *value, s *site) (*value, bool) {
	c := s.this.more().model
	isStored := func(m mark) bool { return m.from.origin == spec.Stored }
	if c == nil || len(callee.read().refs) > 0 || !slices.ContainsFunc(ownMarks(s.this), isStored) ||
		!holdsRemote(markedValue(marksOf(s.args))) || slices.ContainsFunc(it.rowsAt(callee, s), func(r applied) bool { return !r.node.guess }) {
		return nil, false
	}
	methods, found := boundMethods(it.methodsOf(c, ir.LastName(s.callee)), it.assumedInstance(c))
	if !found {
		return nil, false
	}
	return it.callAll(closuresOf(methods), s), true
}
