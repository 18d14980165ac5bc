package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file runs the middleware that a route's registration lists before its handler, for what it checks of the request.

// assumeMiddleware takes for proven what each function that is registered before a handler proves before it lets a request go on.
func (it *interpreter) assumeMiddleware(c *closure, h handling) {
	for _, arg := range h.at.args {
		for _, before := range it.functionsIn(arg.v, h.handler) {
			if before.fn == c.fn {
				return
			}
			key := handled{before.fn, before.scope, h.handler}
			if _, known := it.middleware[key]; !known {
				it.middleware[key] = it.provenBy(before, h)
			}
			it.assume(it.middleware[key])
		}
	}
}

// provenBy returns what is proven wherever middleware calls the next handler, its last parameter, without an error.
func (it *interpreter) provenBy(c *closure, h handling) []fact {
	position := len(c.fn.Params) - 1
	if position < 1 || !decidesItself(c.fn, c.fn.Params[position].Name) {
		return nil
	}
	var calls []*site
	given := it.callbackSite(h.handler, h.at, argument{expr: c.fn}, position)
	given.span = c.fn.Span
	start := it.open()
	given.args = append(given.args, argument{v: refValue(&closure{fn: c.fn, unit: c.unit, scope: c.scope, calls: &calls, since: &start})})
	it.runAside(refValue(c), given)
	it.undo(start)
	it.followed = 0
	return provenAtEach(slices.DeleteFunc(calls, passesError))
}

// provenAtEach returns what was proven on the way to every one of some gathered calls.
func provenAtEach(calls []*site) (proven []fact) {
	for i, call := range calls {
		if i == 0 {
			proven = call.proofs
		}
		proven = eitherOf(proven, call.proofs)
	}
	return proven
}

// decidesItself reports whether middleware calls the next handler, and does not leave it to other code to let the request go on.
func decidesItself(fn *ir.Func, next string) bool {
	isNext := func(e ir.Expr) bool {
		variable, isVariable := e.(*ir.Name)
		return isVariable && variable.ID == next
	}
	calls := func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		return isCall && isNext(call.Fn)
	}
	handsOn := func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		return isCall && ir.LastName(call) != "catch" && slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return isNext(arg.Value) })
	}
	return ir.Holds(fn, calls) && !ir.Holds(fn, handsOn)
}

// passesError reports whether a call of the next handler is given what is surely an error: one that is made there, or was caught.
func passesError(call *site) bool {
	return slices.ContainsFunc(call.args, func(arg argument) bool {
		_, isMade := arg.expr.(*ir.Call)
		return isMade || slices.ContainsFunc(arg.v.read().marks, func(m mark) bool { return m.from.origin == spec.Exception })
	})
}

// requestField is a field, such as "age", in a part of the request, such as "body".
type requestField struct {
	part, key string
}

func pickField(_ *interpreter, s *site, o operands) *value {
	key, isConstant := o.at(0).only()
	if !isConstant {
		return nil
	}
	return &value{detail: &detail{checks: &requestField{ir.LastName(s.callee), key.text}}}
}

// assumeValidators takes for proven what the validators that a route lists accept of a source's data. They only
// note their verdict, so the handler, or middleware of the route, must ask for it.
func (it *interpreter) assumeValidators(source *node, s *site, data *value) {
	var proven []fact
	asksVerdict := false
	for _, listed := range wordsIn(it.registration.at.args) {
		if field := listed.more().checks; field != nil && strings.HasPrefix(source.segment, field.part) {
			proven = append(proven, it.provenByAccepting(listed, stored(data, field.key), s.span, 0)...)
		}
		asksVerdict = asksVerdict || slices.ContainsFunc(closuresOf(listed), func(c *closure) bool {
			return slices.ContainsFunc(c.calledNames(), func(name string) bool { return it.verdicts[name] })
		})
	}
	if asksVerdict {
		it.assume(proven)
	}
}
