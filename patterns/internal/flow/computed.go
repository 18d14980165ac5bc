package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file follows calls where the name of the method is computed: by the class that declares it, or by the caller.

// standIn runs the project's method that answers a call of a name which its receiver's class does not declare.
func (it *interpreter) standIn(callee *value, s *site) (*value, bool) {
	dialect := it.dialect()
	if dialect.MissingMethods == nil && dialect.CallMethod == "" || s.isNew || it.wiring != nil {
		return nil, false
	}
	for _, c := range instantiated(callee) {
		if methods, found := boundMethods(it.methodsOf(c, dialect.CallMethod), callee); found && dialect.CallMethod != "" {
			return it.callAll(closuresOf(methods), s), true
		}
	}
	if dialect.MissingMethods == nil {
		return nil, false
	}
	name, this := ir.LastName(s.callee), s.this
	if _, isBare := s.callee.(*ir.Name); isBare && dialect.ImplicitSelf {
		if _, isDeclared := it.resolve(name); !isDeclared {
			this = it.receiver()
		}
	}
	if len(callee.read().refs) > 0 {
		return nil, false
	}
	it.applyScope(name, s)
	for _, c := range slices.Concat(instantiated(this), classesOf(this)) {
		method, args := it.answering(c, name, len(classesOf(this)) > 0, s.args)
		if method == nil {
			continue
		}
		// A method for any name at all gives way to those that the language or a library has.
		isForAny := !method.fn.Computed || method.fn.Name == "*"
		if _, isOwn := it.ownMember(this, name); isOwn || isForAny && slices.ContainsFunc(it.rowsAt(callee, s), func(r applied) bool { return !r.guess }) {
			continue
		}
		given := &site{span: s.span, callee: s.callee, node: s.node, this: this, args: args}
		if !c.inherited.exact() {
			return it.callOne(method.boundTo(this), given), true
		}
		// The library's base class may well have the method.
		if holdsRemote(markedValue(marksOf(s.args))) {
			it.maybe(func() { it.callEntries([]*closure{method.boundTo(this)}, given) })
		}
	}
	return nil, false
}

// answering returns the method whose computed name fits best or else the one for missing names, with the arguments that it gets.
func (it *interpreter) answering(c *class, name string, onClass bool, args []argument) (best *closure, _ []argument) {
	for _, m := range it.methodsWhere(c, func(m *members) []*ir.Func { return m.computed }) {
		if m.fn.Static == onClass && ir.FitsGlob(m.fn.Name, name) && (best == nil || len(m.fn.Name) > len(best.fn.Name)) {
			best = m
		}
	}
	if best != nil {
		return best, args
	}
	for _, missing := range it.dialect().MissingMethods {
		for _, m := range it.methodsOn(c, missing, onClass) {
			if m.fn.Static == onClass {
				return m, append([]argument{{v: textValue(name)}}, args...)
			}
		}
	}
	return nil, nil
}

// methodsWhere returns what a function picks from the methods of a class and of each ancestor.
func (it *interpreter) methodsWhere(c *class, pick func(*members) []*ir.Func) (methods []*closure) {
	for _, owner := range it.lineage(c) {
		for _, fn := range pick(owner.index()) {
			methods = append(methods, &closure{fn: fn, unit: owner.unit, scope: owner.scope, class: owner})
		}
	}
	it.steps += len(methods)
	return methods
}

// applyScope runs the method with which a model adds to its queries, if a call of one is given request data.
func (it *interpreter) applyScope(name string, s *site) {
	prefix := it.dialect().ScopePrefix
	if prefix == "" || !holdsRemote(markedValue(marksOf(s.args))) {
		return
	}
	c := it.queried(&site{this: s.this})
	if c == nil {
		return
	}
	for _, scope := range it.methodsOf(c, prefix+name) {
		it.callBack(scope, &site{span: s.span, callee: s.callee, node: s.node, args: append([]argument{{}}, s.args...)})
	}
}

// missingOwnField runs the method with which one of the project's classes makes up a field.
func (it *interpreter) missingOwnField(v *value, name string, e ir.Expr) (*value, bool) {
	for _, c := range instantiated(v) {
		if readers := it.methodsOf(c, it.dialect().MissingField); len(readers) > 0 && it.frame.running(readers[0].fn) == 0 && it.wiring == nil {
			made := it.callBack(readers[0].boundTo(v), &site{span: e.Pos(), callee: e, this: v, args: []argument{{v: textValue(name)}}})
			return joinResults(made.inexact(), it.foreignMember(v, name)), true
		}
	}
	return nil, false
}

// send calls the methods that a text may name. Some part of the name must be known.
func (it *interpreter) send(s *site, o operands) *value {
	name, given := flat(o.at(0)), &site{span: s.span, callee: s.callee, node: s.node, this: s.this, args: o[1:]}
	if s.thisExpr == nil {
		given.this = it.receiver()
	}
	if only, isKnown := name.only(); isKnown {
		if method, isOwn := it.ownMember(given.this, only.text); isOwn && len(closuresOf(method)) > 0 {
			return it.callAll(closuresOf(method), given)
		}
	}
	fitting := it.methodsFitting(given.this, name, func(fn *ir.Func) bool { return takes(fn, len(given.args)) })
	if len(fitting) == 0 || !holdsOutsideData(markedValue(marksOf(given.args))) {
		return it.unknownCall(nil, given)
	}
	return it.callAll(fitting, given)
}

// methodsFitting returns the methods of a receiver whose names fit the known parts of a text.
func (it *interpreter) methodsFitting(this, name *value, isCandidate func(*ir.Func) bool) (fitting []*closure) {
	globs := []string{strings.ReplaceAll(name.read().text, hole, "*")}
	for _, c := range name.read().consts {
		globs = append(globs, c.text)
	}
	for _, c := range slices.Concat(instantiated(this), classesOf(this)) {
		for _, m := range it.methodsWhere(c, func(m *members) []*ir.Func { return m.all }) {
			fits := func(glob string) bool { return strings.Trim(glob, "*") != "" && ir.FitsGlob(glob, m.fn.Name) }
			if len(fitting) < maxTableEntries && isCandidate(m.fn) && slices.ContainsFunc(globs, fits) {
				fitting = append(fitting, m.boundTo(this))
			}
		}
	}
	return fitting
}

// computedMethods returns the methods of an instance that a text may name, as in this["on" + event].
func (it *interpreter) computedMethods(this, name *value) (*value, bool) {
	if it.wiring != nil || name.read().text == "" && len(name.read().consts) == 0 || len(instantiated(this)) == 0 {
		return nil, false
	}
	return boundMethods(it.methodsFitting(this, name, func(*ir.Func) bool { return true }), this)
}

// overloadedOperator runs the method that the class of an operand declares for an operator.
func (it *interpreter) overloadedOperator(e *ir.Op, operands []*value) (*value, bool) {
	if !it.dialect().OverloadsOperators || len(operands) != 2 || e.Op > ir.BitOr {
		return nil, false
	}
	for _, c := range slices.Concat(instantiated(operands[0]), instantiated(operands[1])) {
		if methods := it.methodsOf(c, ir.OperatorMethod(e.Op)); len(methods) > 0 {
			s := &site{span: e.Span, callee: e, args: []argument{{v: operands[0], expr: e.Args[0]}, {v: operands[1], expr: e.Args[1]}}}
			return it.callAll(methods, s), true
		}
	}
	return nil, false
}
