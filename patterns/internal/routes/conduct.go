package routes

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file walks a function as a request with no credentials would. A function
// is a guard if that request is turned away, whatever the function is called.

// maxDepth bounds the calls that are followed from a handler or a guard.
const maxDepth = 4

// fate is what becomes of the request in some code.
type fate uint8

const (
	goesOn fate = iota
	// leaves is a way out that has nothing to do with the caller.
	leaves
	admitted
	// answered is a refusal by a reply or a result, and thrown one that also ends the calling function.
	answered
	thrown
)

func (f fate) isRefusal() bool { return f >= answered }

// role is how a function is used.
type role uint8

const (
	asHandler role = iota
	asMiddleware
	// asPredicate admits the request by returning true.
	asPredicate
	asHelper
)

type conductKey struct {
	fn    *ir.Func
	role  role
	given uint32
	flags facts.Flags
	// depth is part of the key, so that no result depends on which route was judged first.
	depth int
}

// conduct is what a function does about its caller.
type conduct struct {
	grounds
	fate fate
	// wraps says that the refusal is that of a function which it makes, as a wrapper does.
	wraps bool
	// unclear says why the fate may be another.
	unclear string
	// Tests are all its tests of the caller, on any path, with those of its helpers.
	tests []Test
	// yields says that what it returns depends on the caller.
	yields bool
	// reads says that it, or a helper, asks who is calling, and mayDeny that one of them can refuse a request.
	reads, mayDeny bool
	// looks says that it, or a helper, has the request at hand.
	looks bool
	// informed are its calls of helpers that ask who is calling.
	informed []ir.Span
	// nearsDenial says that a refusal lies in code which this request may reach.
	nearsDenial bool
	// cut says that it, or a helper, was not surveyed to its end.
	cut bool
	// admits says that it was seen to choose to let this request in.
	admits bool
	// passes says that the request reaches the call which hands it on, and shuts that a predicate fails for the route's method or path.
	passes, shuts bool
	// knowingly says that it hands the request on after it has found the caller to be anonymous.
	knowingly bool
	// runsGiven and skipsGiven say that a wrapper may run the middleware that it was given, and may hand the request on without it.
	runsGiven, skipsGiven bool
	// sometimes says that the request is refused under a condition, and otherwise goes on to the code that follows.
	sometimes bool
	// denied says that a refusal says so in terms, as a 401 does and a redirect does not.
	denied bool
	// worked says that it went on to do something for a caller whom it knew to be anonymous.
	worked bool
	// rejects says that it does not answer the route's method.
	rejects bool
	// served says that the request may get its result before any refusal.
	served bool
	// tolerates says that it returns no error for the lack of a credential.
	tolerates bool
	// suspect names a call whose error it passes on, and that can refuse a request, though it was not seen to refuse this one.
	suspect string
	// isToldWhether says that an argument of unknown value decides whether it refuses this request. mayInsist names its call of such a helper.
	isToldWhether bool
	mayInsist     string
	// awaits names a setting for the lack of which it lets the request in.
	awaits string
	// answers are those to its questions about the request's path or method. It holds of the routes that give the same.
	answers []*answer
}

// walk is one such pass over a function.
type walk struct {
	Caller
	*conduct
	owner *Map
	file  *ir.File
	route *Route
	role  role
	depth int
	flags facts.Flags
	// handsOn says that the function has a call which hands the request on, so that leaving without it is a refusal.
	handsOn bool
	// calledBack says that a callback has handed it on.
	calledBack bool
	// cause is how surely the running code was reached for lack of a caller, and idle says that nothing has run since.
	cause bearing
	idle  bool
	// skipped are the statements that the request is sure not to reach.
	skipped []ir.Stmt
	// guesses counts the undecided conditions around the running code.
	guesses int
	// switched names a setting that has to be on for a refusal that was passed.
	switched string
	// isGated says that the request was let in for the lack of some other setting.
	isGated bool
	// heard are the helpers whose answers have been added to its own.
	heard map[*conduct]bool
}

func (m *Map) conductOf(key conductKey, route *Route) *conduct {
	if at := slices.IndexFunc(m.conducts[key], func(c *conduct) bool { return m.confirms(&c.grounds) && c.holdsFor(route) }); at >= 0 {
		m.uses(&m.conducts[key][at].grounds)
		return m.conducts[key][at]
	}
	c := &conduct{}
	if key.depth <= maxDepth && m.body(key.fn) != nil {
		m.workOut(&c.grounds, func() { m.walkThrough(c, key, route) })
		m.conducts[key] = append(slices.DeleteFunc(m.conducts[key], func(earlier *conduct) bool { return !earlier.holds }), c)
		m.uses(&c.grounds)
	}
	return c
}

func (m *Map) walkThrough(c *conduct, key conductKey, route *Route) {
	body := m.body(key.fn)
	c.cut = body.Cut
	w := &walk{conduct: c, owner: m, file: body.File, route: route, role: key.role, depth: key.depth, flags: key.flags, heard: map[*conduct]bool{}}
	w.Caller = Caller{Table: body.Table, Func: key.fn, given: key.given, named: map[ir.Expr]bool{}}
	w.Caller.yields = func(fn *ir.Func) bool { return w.helper(fn).yields }
	w.handsOn = key.role == asMiddleware && ir.Holds(key.fn, w.isHandingOn)
	c.fate = w.function(key.fn)
	if c.sometimes && !c.fate.isRefusal() || w.isGated && c.fate.isRefusal() {
		c.unclear = cmp.Or(c.unclear, conditional)
	}
	if !c.fate.isRefusal() {
		c.awaits = cmp.Or(c.awaits, w.switched)
	}
	w.collectTests()
	reads := ir.Holds(key.fn, func(n ir.Node) bool { return w.names(ir.AsExpr(n)) })
	c.reads, c.mayDeny = c.reads || reads, c.mayDeny || ir.Holds(key.fn, w.refusesAt)
	c.looks = c.looks || ir.Holds(key.fn, func(n ir.Node) bool { return w.IsContext(ir.AsExpr(n)) })
	c.nearsDenial = c.mayDeny && w.reachesDenial()
	if key.role == asHelper {
		w.passWrappers(body.Wrappers)
	}
}

func (w *walk) reachesDenial() (found bool) {
	ir.Walk(w.Func, func(n ir.Node) bool {
		if s, isStatement := n.(ir.Stmt); found || isStatement && slices.Contains(w.skipped, s) {
			return false
		}
		call, isCall := n.(*ir.Call)
		found = w.refusesAt(n) || isCall && slices.ContainsFunc(w.callees(call), func(c *conduct) bool { return c.nearsDenial })
		return true
	})
	return found
}

// passWrappers applies the guards that decorate a helper.
func (w *walk) passWrappers(layers []facts.Layer) {
	for _, l := range layers {
		if s := w.route.stanceAt(l, w.depth+1); s.refuses {
			w.fate, w.tests = max(w.fate, answered), append(s.tests, w.tests...)
			if l.Func == nil {
				w.fate = thrown
			}
		}
	}
}

func (w *walk) helper(fn *ir.Func) *conduct {
	return w.hear(conductKey{fn: fn, role: asHelper, depth: w.depth + 1})
}

// hear returns the conduct of a function that this one calls, and takes over what that asks and reads.
func (w *walk) hear(key conductKey) *conduct {
	c := w.owner.conductOf(key, w.route)
	if len(c.answers) > 0 && !w.heard[c] {
		w.heard[c], w.answers = true, append(w.answers, c.answers...)
	}
	w.reads, w.looks, w.mayDeny, w.cut = w.reads || c.reads, w.looks || c.looks, w.mayDeny || c.mayDeny, w.cut || c.cut
	w.denied = w.denied || c.denied
	return c
}

// callees returns the conduct of what a call may call, given the arguments that are the caller.
func (w *walk) callees(call *ir.Call) (all []*conduct) {
	for _, fn := range w.Of(call).Callees {
		var given uint32
		for i, arg := range call.Args {
			if arg.Name != "" {
				i = slices.IndexFunc(fn.Params, func(p ir.Param) bool { return p.Name == arg.Name })
			}
			if i >= 0 && i < 32 && w.Is(arg.Value) {
				given |= 1 << i
			}
		}
		// A callback that is written in the call is walked where it stands, with all that is known there.
		isInline := call.Contains(fn.Span) && ir.Holds(call.Fn, func(n ir.Node) bool { return n == ir.Node(fn) })
		if hasBody(fn) && !isLenient(call) && !isInline {
			all = append(all, w.hear(conductKey{fn: fn, role: asHelper, given: given, flags: facts.FlagsOf(fn, call.Args), depth: w.depth + 1}))
		}
	}
	return all
}

func (w *walk) function(fn *ir.Func) fate {
	f := w.statements(fn.Body)
	if f == goesOn && w.cause != unrelated && (w.handsOn && !w.calledBack || w.idle && w.role == asHandler) {
		return answered
	}
	return f
}

func (w *walk) statements(body []ir.Stmt) fate {
	for _, s := range body {
		if f := w.statement(s); f != goesOn {
			return f
		}
	}
	return goesOn
}

func (w *walk) statement(s ir.Stmt) fate {
	w.idle = false
	switch s := s.(type) {
	case *ir.Block:
		return w.statements(s.Body)
	case *ir.Eval:
		w.worked = w.worked || w.role == asHandler && w.cause != unrelated && w.writes(s)
		return w.expression(s.X, false)
	case *ir.If:
		if f := w.calls(s.Cond, false); f != goesOn {
			return f
		}
		return w.branch(s.Cond, s.Then, s.Else)
	case *ir.Switch:
		return w.statements(asBranches(s))
	case *ir.Loop:
		// What a loop does for each of some permissions it does for none as well, which is no refusal of this request.
		return goesOn
	case *ir.Try:
		return w.try(s)
	case *ir.Exit:
		return w.exit(s)
	}
	return goesOn
}

func (w *walk) try(s *ir.Try) fate {
	before := w.cause
	// A library's reading of a credential throws if there is none.
	throws := len(s.Catches) > 0 && slices.ContainsFunc(s.Body, w.surelyVerifies)
	f := w.statements(s.Body)
	// A predicate may return the verdict of a library's guard, which refuses by throwing.
	mayThrow := f == thrown || f != answered && throws || f == answered && w.role == asPredicate && words.In(s.Body...).Has("super")
	if !mayThrow || len(s.Catches) == 0 {
		return f
	}
	w.cause = direct
	worst := thrown
	for _, c := range s.Catches {
		f := w.statements(c.Body)
		if f == leaves && w.role == asHandler {
			f = answered
		}
		worst = min(worst, f)
	}
	if worst == goesOn && !w.serves(s.Body) {
		w.cause = before
	}
	return worst
}

// surelyVerifies reports whether a statement reads a credential whatever the request, and lets the failure through.
func (w *walk) surelyVerifies(s ir.Stmt) bool {
	switch s := s.(type) {
	case *ir.If:
		return ir.Holds(s.Cond, w.verifiesCredential)
	case *ir.Block:
		return slices.ContainsFunc(s.Body, w.surelyVerifies)
	case *ir.Try:
		return false
	}
	return ir.Holds(s, w.verifiesCredential)
}

func (w *walk) verifiesCredential(n ir.Node) bool {
	call, isCall := n.(*ir.Call)
	return isCall && w.names(call) && words.Of(ir.LastName(call)).Has("verify* decode parse* validate* authenticate*")
}

func (w *walk) exit(s *ir.Exit) fate {
	if s.Kind == ir.Break || s.Kind == ir.Continue {
		return goesOn
	}
	if s.Kind == ir.Throw {
		if w.cause == direct || w.cause == derived && w.denies(s) {
			return thrown
		}
		return leaves
	}
	if f := w.expression(s.Value, true); f != goesOn {
		return f
	}
	if w.role == asPredicate && s.Value != nil {
		v := w.judge(s.Value)
		switch {
		case v.truth == no && max(v.caller, w.cause) != unrelated:
			return answered
		case v.truth == maybe && v.caller != unrelated:
			w.unclear = conditional
		case v.truth == no && len(w.answers) > 0:
			w.shuts = true
		}
		return admitted
	}
	if results, _ := s.Value.(*ir.Record); w.cause == direct && w.guesses == 0 && results != nil && len(results.Items) > 1 {
		last, _ := results.Items[len(results.Items)-1].Value.(*ir.Lit)
		w.tolerates = last != nil && last.Kind == ir.Null
	}
	if w.cause == direct && (w.handsOn || s.Value != nil && w.fails(s.Value) || s.Value == nil && w.role == asHandler && w.mayDeny) {
		return answered
	}
	if w.role == asMiddleware && !w.handsOn && (s.Value == nil || isEmpty(s.Value)) {
		return admitted
	}
	return leaves
}

func (w *walk) expression(e ir.Expr, isResult bool) fate {
	switch e := e.(type) {
	case nil:
		return goesOn
	case *ir.Cond:
		arm := func(x ir.Expr) []ir.Stmt {
			if isResult {
				return []ir.Stmt{&ir.Exit{Span: x.Pos(), Value: x}}
			}
			return []ir.Stmt{&ir.Eval{Span: x.Pos(), X: x}}
		}
		return w.branch(e.If, arm(e.Then), arm(e.Else))
	case *ir.Do:
		return w.statements(e.Body)
	}
	w.rejects = w.rejects || w.guesses == 0 && len(w.answers) > 0 && rejectsMethod(e)
	if w.cause != unrelated && !ir.Holds(e, isFunction) {
		if w.denies(e) || w.cause == direct && w.redirects(e) {
			w.denied = w.denied || !w.redirects(e)
			if ir.Holds(e, func(n ir.Node) bool { return w.Of(ir.AsExpr(n)).Is(facts.Exits) }) {
				return thrown
			}
			return answered
		}
	}
	return w.calls(e, isResult)
}
