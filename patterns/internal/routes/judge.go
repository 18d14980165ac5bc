package routes

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file works out a condition for an anonymous request to one route, and tells a refusal from other replies.

// bearing is how closely a condition is about the caller.
type bearing uint8

const (
	unrelated bearing = iota
	// derived is something that was looked up or computed with the caller's help.
	derived
	direct
)

// judgement is what a condition comes to.
type judgement struct {
	truth  truth
	caller bearing
	// request says that it asks for the path or the method.
	request bool
}

func (w *walk) judge(e ir.Expr) judgement { return w.judgeWithin(e, 0) }

func (w *walk) judgeWithin(e ir.Expr, depth int) judgement {
	if lit, ok := e.(*ir.Lit); ok {
		return judgement{truth: truthOf(!isEmpty(lit))}
	}
	// A helper's flags count only once it has found the caller to be anonymous. Before that, it may also be asking whether a record is public.
	if at := w.Func.ParamIndex(ir.Dotted(e)); at >= 0 && at < 32 && (w.role != asHelper || w.cause == direct) {
		if bit := uint32(1) << at; (w.flags.True|w.flags.False)&bit != 0 && len(w.Of(e).Definitions) == 0 {
			return judgement{truth: truthOf(w.flags.True&bit != 0)}
		}
	}
	// A variable may name a condition.
	if defined := w.Of(e).Definitions; len(defined) == 1 && depth < maxDepth && (isCondition(defined[0]) || w.hasFallback(defined[0])) {
		return w.judgeWithin(defined[0], depth+1)
	}
	op, _ := e.(*ir.Op)
	switch {
	case op == nil:
	case op.Op == ir.Not:
		j := w.judgeWithin(op.Args[0], depth)
		j.truth = j.truth.not()
		return j
	case op.Op == ir.And || op.Op == ir.Or:
		return w.judgeAll(op, depth)
	}
	about := w.bearingOf(e)
	if about != direct {
		// A request that has been given its session still has its path.
		if j := w.judgeRequest(e); about == unrelated || j.caller == unrelated && (j.request || j.truth != maybe) {
			return j
		}
	}
	return judgement{truth: w.forAnonymous(e), caller: about}
}

func isCondition(e ir.Expr) bool {
	op, ok := e.(*ir.Op)
	return ok && op.Op >= ir.Equal && op.Op <= ir.And
}

// hasFallback reports whether an expression is the caller or else something that a visitor can have: an ordinary field, or the result of an unrelated call.
func (w *walk) hasFallback(e ir.Expr) bool {
	op, isOp := e.(*ir.Op)
	if !isOp || op.Op != ir.Or {
		return false
	}
	last := op.Args[len(op.Args)-1]
	if field, isField := w.Of(last).Field(); isField {
		return field.Part == facts.Data && !words.Of(field.Key).Has(proofs+" key")
	}
	_, isCall := last.(*ir.Call)
	return isCall && !w.Within(last) && !w.Derives(last, w.IsContext)
}

func (w *walk) judgeAll(op *ir.Op, depth int) judgement {
	decisive := truthOf(op.Op == ir.Or)
	all, decided := judgement{truth: decisive.not()}, judgement{truth: maybe}
	for _, operand := range op.Args {
		j := w.judgeWithin(operand, depth)
		if j.truth == decisive {
			decided = judgement{truth: decisive, caller: max(decided.caller, j.caller)}
		}
		if j.truth == maybe {
			all.truth, all.request = maybe, all.request || j.request
		}
		all.caller = max(all.caller, j.caller)
	}
	if decided.truth == decisive {
		return decided
	}
	return all
}

// subjects returns what a test is about: the operands of a comparison, or else the test itself.
func subjects(e ir.Expr) []ir.Expr {
	if op, ok := e.(*ir.Op); ok && op.Op >= ir.Equal && op.Op <= ir.Is {
		return op.Args
	}
	return []ir.Expr{e}
}

func (w *walk) bearingOf(test ir.Expr) bearing {
	about := unrelated
	if w.isOfVisit(test) || slices.ContainsFunc(subjects(test), w.isOfVisit) {
		return unrelated
	}
	if _, isOp := test.(*ir.Op); isOp && w.names(test) {
		return direct
	}
	for _, e := range subjects(test) {
		call, _ := w.Resolved(e).(*ir.Call)
		switch isErr := isError(e) && call != nil; {
		case isErr && slices.ContainsFunc(w.callees(call), func(c *conduct) bool { return c.tolerates }):
		case isErr && w.mayRefuse(call), !isErr && w.Is(e):
			return direct
		case isErr && slices.ContainsFunc(w.Of(call).Callees, hasBody) && !slices.ContainsFunc(call.Args, func(a ir.Arg) bool { return w.Is(a.Value) }):
		case w.Within(e), call != nil && w.asksAboutRequest(call):
			about = derived
		}
	}
	return about
}

// mayRefuse reports whether a call's failure is a verdict on the caller.
func (w *walk) mayRefuse(call *ir.Call) bool {
	callees := w.callees(call)
	name := words.Of(ir.Dotted(call))
	readsToken := name.Has("token jwt") && name.Has("parse verify validate decode") && !name.Has("csrf* xsrf*") &&
		slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return w.IsContext(arg.Value) })
	return !isLenient(call) && (readsToken || len(callees) == 0 && w.names(call)) ||
		slices.ContainsFunc(callees, func(c *conduct) bool { return c.fate.isRefusal() || c.reads && c.mayDeny })
}

// passedOnError names the call whose error a branch only passes on, if that call was not seen to refuse this request. It may fail for any reason.
func (w *walk) passedOnError(cond ir.Expr, j judgement, then []ir.Stmt) string {
	if op, isOp := cond.(*ir.Op); isOp && op.Op == ir.Not {
		cond = op.Args[0]
	}
	failure := subjects(cond)[0]
	call, isCall := w.Resolved(failure).(*ir.Call)
	if !isCall || !isError(failure) || j.caller != direct || j.truth != yes || w.denies(&ir.Block{Body: then}) {
		return ""
	}
	callees := w.callees(call)
	if len(callees) == 0 || slices.ContainsFunc(callees, func(c *conduct) bool { return c.fate.isRefusal() && c.suspect == "" && !c.served }) {
		return ""
	}
	return lastNames(call)
}

// asksAboutRequest reports whether a call that is out of sight is given the request, and is named like a check of access.
func (w *walk) asksAboutRequest(call *ir.Call) bool {
	return slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return w.IsContext(arg.Value) }) &&
		words.Of(ir.Dotted(call)).Has("auth* allowed access "+Privileged) && !isLenient(call)
}

// forAnonymous returns a test's outcome when the caller, and all that is made of the caller, is empty.
func (w *walk) forAnonymous(test ir.Expr) truth {
	op, _ := test.(*ir.Op)
	if op == nil || len(subjects(test)) < 2 {
		return truthOf(isError(test))
	}
	own, other := op.Args[0], op.Args[1]
	flipped := !w.Is(own) && (w.Is(other) || !w.Within(own) && w.Within(other))
	if flipped {
		own, other = other, own
	}
	switch op.Op {
	case ir.Equal:
		if kind, _ := own.(*ir.Op); kind != nil && kind.Op == ir.TypeOf {
			text, _ := ir.StringOf(other)
			return truthOf(text == "undefined")
		}
		return truthOf(isEmpty(other) != isError(own) || isMinusOne(other) || words.In(other).Has("anonymous* guest unauthenticated nil empty"))
	case ir.Less, ir.LessEqual:
		return truthOf(!flipped)
	case ir.Greater, ir.GreaterEqual:
		return truthOf(flipped)
	case ir.Is:
		return truthOf(words.In(other).Has("anonymous* response error"))
	}
	return no
}

func isEmpty(e ir.Expr) bool {
	lit, ok := e.(*ir.Lit)
	return ok && (lit.Kind == ir.Null || lit.Text == "" || lit.Kind != ir.String && (lit.Text == "0" || lit.Text == "false")) ||
		ir.Dotted(e) == "undefined"
}

// isMinusOne reports whether an expression is the number that stands for no id.
func isMinusOne(e ir.Expr) bool {
	lit, isLiteral := e.(*ir.Lit)
	return isLiteral && lit.Kind == ir.Number && lit.Text == "-1"
}

// isError reports whether an expression is named for something that an anonymous caller has, and a known one lacks.
func isError(e ir.Expr) bool {
	name := words.Of(ir.LastName(e))
	return name.EndsIn("err error errors exception denied") || name.Has("anonymous guest unauthori* is_empty is_blank is_null is_zero is_nil")
}

// denial words are the names that libraries and projects give to HTTP's 401 and 403.
const denial = "401 403 unauthori* unauthenticated* forbidden permission_denied access_denied not_authenticated not_authori* " +
	"authentication_error authentication_failed authentication_required authorization_error credentials_exception invalid_credential* no_permission deny"

// denies reports whether some code says that the caller is not let in.
func (w *walk) denies(n ir.Node) bool {
	if w.Derives(n, func(e ir.Expr) bool { return saysDenial(e) || slices.ContainsFunc(w.Of(e).Constants, isDenialStatus) }) ||
		w.redirects(n) && words.In(n).Has("login signin sign_in") {
		return true
	}
	// A short helper may do nothing else.
	return ir.Holds(n, func(n ir.Node) bool {
		return slices.ContainsFunc(w.Of(ir.AsExpr(n)).Callees, func(fn *ir.Func) bool {
			return sendsToSignIn(fn) || !ir.Holds(fn, func(n ir.Node) bool { _, ok := n.(*ir.If); return ok }) && words.In(fn.Body...).Has(denial)
		})
	})
}

// refusesAt reports whether a node itself names a refusal, or sends the caller to sign in.
func (w *walk) refusesAt(n ir.Node) bool {
	call, isCall := n.(*ir.Call)
	return saysDenial(ir.AsExpr(n)) || isCall && words.Of(ir.LastName(call)).Has("redirect*") && words.In(call).Has("login signin sign_in")
}

func isDenialStatus(text string) bool { return text == "401" || text == "403" }

func saysDenial(e ir.Expr) bool {
	if lit, ok := e.(*ir.Lit); ok {
		return len(lit.Text) < 40 && words.Of(lit.Text).Has(denial)
	}
	// A name may also ask whether the unauthenticated are allowed, or do something as one.
	name := words.Of(ir.LastName(e))
	return name.Has(denial) && !name.Has("allow allows as_unauthenticated")
}

func (w *walk) redirects(n ir.Node) bool {
	return ir.Holds(n, func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		return isCall && (isRedirect(call) || slices.ContainsFunc(w.Of(call).Callees, sendsToSignIn))
	})
}

func isRedirect(call *ir.Call) bool { return words.Of(ir.LastName(call)).Has("redirect*") }

// sendsToSignIn reports whether a helper ends, whatever happens, in a redirect to the page for signing in.
func sendsToSignIn(fn *ir.Func) bool {
	if len(fn.Body) == 0 {
		return false
	}
	last := fn.Body[len(fn.Body)-1]
	_, isChoice := last.(*ir.If)
	return !isChoice && ir.Holds(last, func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		return isCall && isRedirect(call) && words.In(call).Has("login signin sign_in new_session new_user_session")
	})
}

// fails reports whether a result is an error of some kind.
func (w *walk) fails(result ir.Expr) bool {
	return ir.Holds(result, func(n ir.Node) bool {
		if lit, ok := n.(*ir.Lit); ok {
			return lit.Kind == ir.Number && len(lit.Text) == 3 && (lit.Text[0] == '4' || lit.Text[0] == '5') || lit.Text == "error"
		}
		return words.Of(ir.LastName(ir.AsExpr(n))).Has("err error errorf fail* not_found reject* bad_request invalid") || w.Of(ir.AsExpr(n)).Is(facts.Exits)
	})
}
