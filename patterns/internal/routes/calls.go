package routes

import (
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file follows a request's walk into the calls and the functions of an expression.

// calls follows the calls and the functions in an expression.
func (w *walk) calls(e ir.Expr, isResult bool) (f fate) {
	ir.Walk(e, func(n ir.Node) bool {
		if f != goesOn {
			return false
		}
		switch n := n.(type) {
		case *ir.Func:
			f = w.inner(n)
			return false
		case *ir.Op:
			// Only the first operand is sure to be evaluated.
			if n.Op == ir.And || n.Op == ir.Or || n.Op == ir.Coalesce {
				f = w.calls(n.Args[0], false)
				return false
			}
		case *ir.Cond:
			return false
		case *ir.Assign:
			// A function that is kept as a method does not run yet.
			_, isField := n.Target.(*ir.Member)
			return (!isField || !isFunction(n.Value)) && (w.role != asHelper || !hasMethods(n.Value))
		case *ir.Record:
			return w.role != asHelper || !isResult || ir.Expr(n) != e || !hasMethods(n)
		case *ir.Call:
			for _, arg := range n.Args {
				f = max(f, w.calls(arg.Value, false))
			}
			if f == goesOn {
				f = max(w.calls(n.Fn, false), w.call(n, isResult && ir.Expr(n) == e))
			}
			return false
		}
		return true
	})
	return f
}

// inner walks a function that is written in this one: a wrapper's result, or a callback.
func (w *walk) inner(fn *ir.Func) fate {
	before, role, handsOn := w.cause, w.role, w.handsOn
	if role == asHelper && ir.Holds(fn, w.isHandingOn) {
		w.role, w.handsOn = asMiddleware, true
	}
	w.handsOn = w.handsOn && ir.Holds(fn, w.isHandingOn)
	f := w.function(fn)
	w.calledBack = w.calledBack || f == admitted
	w.wraps = w.wraps || f.isRefusal() && w.role == asMiddleware
	if w.cause, w.role, w.handsOn = before, role, handsOn; f.isRefusal() {
		return f
	}
	return goesOn
}

func (w *walk) call(call *ir.Call, isResult bool) fate {
	known := w.Of(call)
	if known.Is(string(spec.Authenticates)) || known.Is(string(spec.Authorises)) {
		return thrown
	}
	if w.handsOn && w.isHandingOn(call) {
		isGiven := w.callsGiven(call)
		w.knowingly = w.knowingly || w.cause == direct
		w.passes, w.runsGiven, w.skipsGiven = true, w.runsGiven || isGiven, w.skipsGiven || !isGiven && ir.Holds(w.Func, w.callsGiven)
		return admitted
	}
	if w.role == asMiddleware && len(known.Callees) == 1 && w.takesOver(call, known.Callees[0]) && w.cause == unrelated {
		c := w.hear(conductKey{fn: known.Callees[0], role: asMiddleware, depth: w.depth + 1})
		w.unclear, w.awaits = cmp.Or(w.unclear, c.unclear), cmp.Or(w.awaits, c.awaits)
		w.admits, w.passes, w.tests = w.admits || c.admits, w.passes || c.passes, append(w.tests, c.tests...)
		if c.fate.isRefusal() && !c.wraps || c.fate == admitted {
			return c.fate
		}
	}
	if w.cause == direct && known.Is(facts.Exits) {
		return thrown
	}
	if w.cause == direct && w.role == asMiddleware && w.abortsChain(call) {
		return answered
	}
	callees := w.callees(call)
	if len(callees) == 0 {
		if demandsByName(call) && !isLenient(call) {
			return thrown
		}
		return goesOn
	}
	f := thrown
	for _, c := range callees {
		w.rejects = w.rejects || c.rejects && w.guesses == 0
		if c.isToldWhether && w.guesses == 0 {
			w.mayInsist = cmp.Or(w.mayInsist, lastNames(call))
		}
		if c.unclear != "" && w.role != asHandler {
			w.unclear = c.unclear
		}
		if w.wraps, w.admits = w.wraps || c.wraps, w.admits || c.admits; c.fate == thrown || c.fate == answered && (c.wraps || isResult) {
			f, w.served = min(f, c.fate), w.served || c.served
		} else {
			f = goesOn
		}
	}
	return f
}

// abortsChain reports whether a call keeps the later handlers from running, in a framework that otherwise runs them by itself.
func (w *walk) abortsChain(call *ir.Call) bool {
	method, isMethod := call.Fn.(*ir.Member)
	if isMethod && method.Name == "send" && !w.handsOn {
		return w.Of(call).IsSink("response")
	}
	return isMethod && strings.HasPrefix(method.Name, "Abort") && w.IsContext(method.X)
}

// demandsByName reports whether a call whose code is out of sight is named like one that throws at an unknown caller.
func demandsByName(call *ir.Call) bool {
	name := words.Of(ir.LastName(call))
	return name.Has("require* ensure* assert* enforce* must") && name.Has("auth* login logged user session "+Privileged) ||
		words.OneOf(string(name), "_protect_ _authorize_ _authorise_")
}

const handingOn = "next Next ServeHTTP call_next get_response doFilter"

// isHandingOn reports whether a node is the call by which middleware lets a request go on.
func (w *walk) isHandingOn(n ir.Node) bool {
	call, isCall := n.(*ir.Call)
	if !isCall || slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return isError(arg.Value) || w.denies(arg.Value) }) {
		return false
	}
	if words.OneOf(ir.LastName(call), handingOn+" done resolve") || words.Of(ir.Dotted(call)).EndsIn("next_invoke") {
		return len(w.Of(call).Callees) == 0
	}
	// aiohttp's middleware is given the request and then the handler.
	isHandler := len(w.Func.Params) == 2 && w.Func.Params[1].Name == "handler" && ir.Dotted(call.Fn) == "handler"
	return isHandler || w.callsGiven(call)
}

// callsGiven reports whether a node is a wrapper's call of the function that it was given.
func (w *walk) callsGiven(n ir.Node) bool {
	call, isCall := n.(*ir.Call)
	if !isCall {
		return false
	}
	name, isName := call.Fn.(*ir.Name)
	return isName && ir.Holds(w.Func, func(n ir.Node) bool {
		fn, isFunc := n.(*ir.Func)
		return isFunc && slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Name == name.ID }) &&
			slices.ContainsFunc(fn.Body, func(s ir.Stmt) bool {
				return ir.Holds(s, func(inner ir.Node) bool { return isFunction(inner) && inner.Pos().Contains(call.Span) })
			})
	})
}

// takesOver reports whether middleware leaves its work to a function: one that is given the next handler, or a context that hands the request on.
func (w *walk) takesOver(call *ir.Call, fn *ir.Func) bool {
	if last := len(fn.Params) - 1; last > 0 && words.OneOf(fn.Params[last].Name, "next call_next chain filterChain") {
		return true
	}
	at := slices.IndexFunc(call.Args, func(arg ir.Arg) bool { return w.IsContext(arg.Value) })
	return at >= 0 && at < len(fn.Params) && ir.Holds(fn, func(n ir.Node) bool {
		inner, isCall := n.(*ir.Call)
		return isCall && ir.Dotted(inner.Fn) == fn.Params[at].Name+".Next"
	})
}

func isFunction(n ir.Node) bool {
	_, ok := n.(*ir.Func)
	return ok
}

func hasMethods(e ir.Expr) bool {
	record, isRecord := e.(*ir.Record)
	return isRecord && slices.ContainsFunc(record.Items, func(item ir.Item) bool { return isFunction(item.Value) })
}
