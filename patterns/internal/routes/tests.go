package routes

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// Privileged words name a role or a permission.
const Privileged = "admin* staff superuser role* permission* perm perms permit* privilege* policy acl rbac scope* moderator manager owner* can " +
	"authorize* authorise* passes_test"

// Test is one demand on the caller.
type Test struct {
	Name string
	// Kind is Authenticates or Authorises.
	Kind spec.Act
	// Place is where it is written, and At where it is attached to the route.
	facts.Place
	At facts.Place
	// Demand has the words of what it asks for.
	Demand words.Text
	// Owner marks a tie between the caller and a record: a comparison or, if Narrows, a query for the caller's own.
	Owner, Narrows bool
	// Modelled marks a guard that the models describe.
	Modelled bool
	// incidental marks a test in a helper that is called for the work that it does.
	incidental bool
	// args has the words of the arguments that its layer was made with.
	args words.Text
	// inFront marks a test that a request meets before the handler.
	inFront bool
}

// collectTests lists the function's tests of its caller, and notes whether it returns anything about them.
func (w *walk) collectTests() {
	ir.WalkAll(w.Func.Body, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.If:
			w.testsOfBranch(n.Cond, n.Then, n.Else)
		case *ir.Switch:
			for rest := asBranches(n); len(rest) == 1; {
				branch, isBranch := rest[0].(*ir.If)
				if !isBranch {
					break
				}
				w.testsOfBranch(branch.Cond, branch.Then, branch.Else)
				rest = branch.Else
			}
		case *ir.Cond:
			w.testsOfBranch(n.If, []ir.Stmt{&ir.Eval{X: n.Then}}, []ir.Stmt{&ir.Eval{X: n.Else}})
		case *ir.Exit:
			if n.Kind == ir.Return && n.Value != nil {
				w.testsOfResult(n.Value)
			}
		case *ir.Call:
			w.testsOfCall(n)
		}
		return true
	})
	w.conduct.yields = w.conduct.yields || w.demands() && w.fate != thrown && w.fate != goesOn
}

func (w *walk) testsOfResult(result ir.Expr) {
	if parts, ok := result.(*ir.Record); ok && parts.Kind != ir.List {
		w.conduct.yields = w.conduct.yields || slices.ContainsFunc(parts.Items, func(item ir.Item) bool { return w.Is(item.Value) })
		return
	}
	// The caller's own record is looked up by what the request says of the caller, and by nothing else.
	w.conduct.yields = w.conduct.yields || w.Is(result) || w.Within(result) && words.Of(w.Func.Name).Has(identity+" "+Privileged+" member caller")
	if op, isOp := result.(*ir.Op); w.role == asPredicate || isOp && (isCondition(op) || op.Op == ir.Or) {
		w.testsIn(result, direct)
	}
}

// testsOfBranch adds a condition's tests if one of its sides turns the caller away.
func (w *walk) testsOfBranch(cond ir.Expr, then, otherwise []ir.Stmt) {
	j := w.judge(cond)
	if j.caller == unrelated && !w.Within(cond) {
		return
	}
	least := direct + 1
	for _, side := range [][]ir.Stmt{then, otherwise} {
		block := &ir.Block{Body: side}
		leaves := len(side) > 0 && ir.Holds(side[len(side)-1], func(n ir.Node) bool { _, ok := n.(*ir.Exit); return ok })
		switch {
		case slices.ContainsFunc(side, func(s ir.Stmt) bool { _, nested := s.(*ir.If); return !nested && w.denies(s) }):
			least = derived
		case leaves || w.redirects(block) || ir.Holds(block, w.endsRequest) || w.handsOn && ir.Holds(block, w.isHandingOn):
			least = min(least, direct)
		}
	}
	w.testsIn(cond, least)
}

func (w *walk) endsRequest(n ir.Node) bool { return w.Of(ir.AsExpr(n)).Is(facts.Exits) }

// testsIn adds the parts of a condition that bear on the caller at least so closely.
func (w *walk) testsIn(cond ir.Expr, least bearing) {
	if defined := w.Of(cond).Definitions; len(defined) == 1 && isCondition(defined[0]) && defined[0].Pos().End <= cond.Pos().Start {
		cond = defined[0]
	}
	if op, ok := cond.(*ir.Op); ok && (op.Op == ir.Not || op.Op == ir.And || op.Op == ir.Or) {
		for _, operand := range op.Args {
			w.testsIn(operand, least)
		}
		return
	}
	if w.bearingOf(cond) < least {
		return
	}
	sides := subjects(cond)
	subject := sides[max(0, slices.IndexFunc(sides, func(e ir.Expr) bool { return w.Within(e) }))]
	t := w.newTest(cond, cmp.Or(lastNames(subject), lastNames(sides[len(sides)-1]), "if"))
	if call, isCall := w.Resolved(subject).(*ir.Call); isCall && (isError(subject) || len(sides) == 1) {
		t.Name, t.Demand = lastNames(call), t.Demand+words.In(call)
		if len(call.Args) == 1 && words.Of(ir.LastName(call)).Has("equal*") {
			sides = []ir.Expr{call.Fn, call.Args[0].Value}
		}
	}
	isProof := slices.ContainsFunc(w.Of(subject).Inputs, isCredential)
	op, _ := cond.(*ir.Op)
	_, hasKey := ir.StringOf(sides[0])
	compares := len(sides) == 2 && (!hasKey || op == nil || op.Op != ir.In) && !slices.ContainsFunc(sides, isEmpty) && !isError(subject) && !isProof &&
		!slices.ContainsFunc(sides, func(e ir.Expr) bool { lit, ok := e.(*ir.Lit); return ok && lit.Kind != ir.String })
	asksAccess := t.Demand.Has("has_access can_access access_to")
	if (t.Demand.Has(Privileged) || asksAccess) && !isProof || compares && t.Demand.Has("id owner* author* creator user member* level type group*") {
		t.Kind, t.Owner = spec.Authorises, compares && !t.Demand.Has("role* admin* permission*")
	}
	w.add(t)
}

func (w *walk) newTest(e ir.Expr, name string) Test {
	at := facts.Place{File: w.file, Span: e.Pos()}
	return Test{Name: name, Kind: spec.Authenticates, Place: at, At: at, Demand: words.In(e)}
}

func (w *walk) add(t Test) {
	if !slices.ContainsFunc(w.tests, func(other Test) bool { return other.Place == t.Place }) {
		w.tests = append(w.tests, t)
	}
}

func (w *walk) testsOfCall(call *ir.Call) {
	known, callees := w.Of(call), w.callees(call)
	t := w.newTest(call, lastNames(call))
	for _, c := range callees {
		if c.reads {
			w.informed = append(w.informed, call.Span)
		}
		for _, inner := range c.tests {
			inner.At, inner.Name = t.At, t.Name
			inner.incidental = w.changesRecords(call)
			w.add(inner)
		}
	}
	givenCaller := slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return w.holdsCaller(arg.Value) })
	name := words.Of(ir.LastName(call))
	switch {
	case known.Is(string(spec.Authenticates)):
	case known.Is(string(spec.Authorises)):
		t.Kind = spec.Authorises
	case len(callees) == 0 && demandsByName(call), givenCaller && name.Has("authoriz* authoris* check* assert* ensure* verify*") && name.Has(Privileged+" access"):
		if name.Has(Privileged + " access") {
			t.Kind = spec.Authorises
		}
	case givenCaller && name.Has("check assert ensure require") && !slices.ContainsFunc(callees, (*conduct).demands) &&
		slices.ContainsFunc(known.Callees, throws):
		t.Kind = spec.Authorises
	case givenCaller && LooksUp(w.Table, call):
		t.Kind, t.Owner, t.Narrows = spec.Authorises, true, true
	default:
		return
	}
	w.add(t)
}

func (c *conduct) demands() bool {
	return slices.ContainsFunc(c.tests, func(t Test) bool { return !t.Narrows })
}

// throws reports whether a function that has no result can throw.
func throws(fn *ir.Func) bool {
	exits := func(test func(*ir.Exit) bool) bool {
		return ir.Holds(fn, func(n ir.Node) bool { exit, isExit := n.(*ir.Exit); return isExit && test(exit) })
	}
	return exits(func(e *ir.Exit) bool { return e.Kind == ir.Throw }) && !exits(func(e *ir.Exit) bool { return e.Kind == ir.Return && e.Value != nil })
}

// holdsCaller reports whether an argument is the caller, or a record, a comparison or a query that is written around them.
func (w *walk) holdsCaller(arg ir.Expr) bool {
	return ir.Holds(arg, func(n ir.Node) bool {
		e := ir.AsExpr(n)
		if record := w.Resolved(e); record != e && facts.IsLiteral(record) {
			return w.Within(record)
		}
		return e != nil && w.Is(e)
	})
}

// lastNames spells an expression by its last two names, and so never quotes a literal.
func lastNames(e ir.Expr) string {
	if member, ok := e.(*ir.Member); ok && ir.LastName(member.X) != "" {
		return ir.LastName(member.X) + "." + member.Name
	}
	if index, ok := e.(*ir.Index); ok {
		return lastNames(index.X)
	}
	if op, ok := e.(*ir.Op); ok && len(op.Args) > 0 {
		return lastNames(op.Args[0])
	}
	return ir.LastName(e)
}
