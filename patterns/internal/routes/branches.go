package routes

import (
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file follows a request's walk through the conditions of a function.

// asBranches spells a switch as the conditions that it stands for.
func asBranches(s *ir.Switch) (rest []ir.Stmt) {
	if at := slices.IndexFunc(s.Cases, func(c ir.Case) bool { return len(c.Values) == 0 }); at >= 0 {
		rest = s.Cases[at].Body
	}
	for _, c := range slices.Backward(s.Cases) {
		either := &ir.Op{Span: c.Span, Op: ir.Or}
		for _, v := range c.Values {
			if s.Subject != nil {
				v = &ir.Op{Span: v.Pos(), Op: ir.Equal, Args: []ir.Expr{s.Subject, v}}
			}
			either.Args = append(either.Args, v)
		}
		if len(c.Values) > 0 {
			rest = []ir.Stmt{&ir.If{Span: c.Span, Cond: either, Then: c.Body, Else: rest}}
		}
	}
	return rest
}

func (w *walk) branch(cond ir.Expr, then, otherwise []ir.Stmt) fate {
	asked := len(w.answers)
	v, before := w.judge(cond), w.cause
	if suspect := w.passedOnError(cond, v, then); suspect != "" {
		if w.suspect = cmp.Or(w.suspect, suspect); w.role == asHandler {
			v = judgement{truth: maybe}
		}
	}
	taken, skipped := then, otherwise
	if v.truth == no {
		taken, skipped = otherwise, then
	}
	// What was only looked up for the caller may be there after all, unless its absence is a refusal.
	if v.caller == derived && v.truth != maybe && !w.serves(skipped) && !w.denies(&ir.Block{Body: taken}) && w.role != asPredicate {
		v = judgement{truth: maybe}
	}
	if v.truth != maybe {
		// What is looked up by the caller, or else by a field, may be a visitor's to find.
		w.worked = w.worked || w.role == asHandler && v.caller == derived && w.Derives(cond, w.hasFallback)
		w.cause, w.skipped = max(before, v.caller), append(w.skipped, skipped...)
		f := w.statements(taken)
		w.admits = w.admits || f == admitted || len(w.answers) > asked && v.caller == unrelated && w.denies(&ir.Block{Body: skipped})
		// After a branch that served a known caller, the rest is for an unknown one.
		served := w.serves(skipped) && (w.role != asHandler || !w.onlyRedirects(skipped))
		if w.idle = len(taken) == 0 && served; !served {
			w.cause = before
		}
		return f
	}
	return w.undecided(cond, v, then, otherwise)
}

// undecided walks both arms of a condition that may come out either way.
func (w *walk) undecided(cond ir.Expr, v judgement, then, otherwise []ir.Stmt) fate {
	before := w.cause
	w.cause, w.guesses = max(before, v.caller), w.guesses+1
	a := w.statements(then)
	w.cause = max(before, v.caller)
	b := w.statements(otherwise)
	w.cause, w.guesses = before, w.guesses-1
	if v.caller == unrelated && !v.request && !a.isRefusal() && w.isBlind(cond) {
		// A site that is closed to everyone, as for maintenance, has no guard by that.
		w.skipped = append(w.skipped, then...)
	}
	if w.role != asHandler && v.caller == unrelated && (w.letsIn(a, then) || w.letsIn(b, otherwise) || before != unrelated && max(a, b).isRefusal()) &&
		w.isAboutStrangers(cond) {
		w.unclear = forStrangers
	}
	if w.role == asHelper && before == direct && v.caller == unrelated && max(a, b) == thrown && w.isOption(cond) {
		w.isToldWhether = true
	}
	switch {
	case w.role == asHandler || w.role == asHelper:
		w.served = w.served || a == leaves && w.mayServe(cond, then, true) || b == leaves && w.mayServe(cond, otherwise, false)
		w.worked = w.worked || w.role == asHandler && before != unrelated && !a.isRefusal() && !b.isRefusal() && max(a, b) == leaves
	case before != unrelated || v.request:
	case a == admitted && v.caller == unrelated && w.isForOtherRequests(cond):
		w.unclear = conditional
	case a == admitted && v.caller == unrelated:
		w.awaits = cmp.Or(w.awaits, w.awaitedAt(cond))
		w.isGated = w.isGated || w.awaits == "" && len(w.settingsIn(cond, false)) > 0
	case b == admitted && v.caller == unrelated && len(w.settingsIn(cond, true)) > 0 && !a.isRefusal():
		w.isGated = true
	case !b.isRefusal() && (a.isRefusal() || v.caller == direct && w.denies(&ir.Block{Body: then})):
		w.switched = cmp.Or(w.switched, firstName(w.settingsIn(cond, true)))
	}
	switch {
	case a.isRefusal() && b.isRefusal(), a.isRefusal() && b == leaves, b.isRefusal() && a == leaves:
		return max(answered, min(a, b))
	case v.request && (max(a, b) >= admitted):
		w.unclear = "decides by the request's path or method in a way that was not understood"
	case (a.isRefusal() || b.isRefusal()) && w.role != asHandler && before == unrelated:
		if w.sometimes = true; min(a, b) != goesOn {
			w.unclear = conditional
		}
	case a != goesOn && b != goesOn:
		return max(a, b)
	}
	return goesOn
}

// isOption reports whether a condition is a parameter, or an entry of one, other than the request.
func (w *walk) isOption(cond ir.Expr) bool {
	if op, isOp := cond.(*ir.Op); isOp && op.Op == ir.Not {
		cond = op.Args[0]
	}
	name, _, _ := strings.Cut(ir.Dotted(cond), ".")
	_, isCall := cond.(*ir.Call)
	return !isCall && name != "" && w.Func.ParamIndex(name) >= 0 && !w.Derives(cond, w.IsContext)
}

// What may be unclear about a guard.
const (
	conditional  = "turns a caller away only under a condition"
	forStrangers = "asks a setting or a record whether strangers may enter"
)

// letsIn reports whether an arm of a guard, with its fate, ends in anything but a failure.
func (w *walk) letsIn(f fate, arm []ir.Stmt) bool {
	if f != leaves {
		return f == admitted
	}
	exit, isExit := arm[len(arm)-1].(*ir.Exit)
	return isExit && exit.Kind == ir.Return && !w.handsOn && (exit.Value == nil || !w.fails(exit.Value))
}

// isBlind reports whether a test is a call of the project's code that is given nothing, and looks at nothing of the request.
func (w *walk) isBlind(cond ir.Expr) bool {
	call, isCall := cond.(*ir.Call)
	if !isCall || len(call.Args) > 0 {
		return false
	}
	_, isPlain := call.Fn.(*ir.Name)
	callees := w.callees(call)
	return isPlain && len(callees) > 0 && !slices.ContainsFunc(callees, func(c *conduct) bool { return c.reads || c.cut || c.looks })
}

// serves reports whether some statements end the function or hand the request on.
func (w *walk) serves(body []ir.Stmt) bool {
	return slices.ContainsFunc(body, func(s ir.Stmt) bool {
		return ir.Holds(s, func(n ir.Node) bool {
			exit, isExit := n.(*ir.Exit)
			return isExit && exit.Kind == ir.Return || w.handsOn && w.isHandingOn(n)
		})
	})
}
