package flow

import (
	"slices"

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
