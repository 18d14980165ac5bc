package pollution

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// body is what one function does, without regard to order.
type body struct {
	f       *ir.Func
	assigns []*ir.Assign
	calls   []*ir.Call
	// tests are the operands that decide a branch.
	tests []ir.Expr
	// given holds the variables that come from the function's parameters.
	given map[string]bool
}

func read(f *ir.Func) *body {
	b := &body{f: f, given: map[string]bool{}}
	b.giveParams(f.Params)
	ir.WalkAll(f.Body, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Assign:
			b.assigns = append(b.assigns, n)
			if _, keyed := n.Target.(*ir.Index); !keyed && b.isGiven(n.Value) {
				b.give(n.Target)
			}
		case *ir.Call:
			b.calls = append(b.calls, n)
			b.giveCallbacks(n)
		case *ir.If:
			b.tests = append(b.tests, n.Cond)
		case *ir.Cond:
			b.tests = append(b.tests, n.If)
		}
		return true
	})
	return b
}

func (b *body) give(target ir.Expr) {
	ir.Walk(target, func(n ir.Node) bool {
		if variable, ok := n.(*ir.Name); ok {
			b.given[variable.ID] = true
		}
		_, isField := n.(*ir.Member)
		return !isField
	})
}

func (b *body) giveParams(params []ir.Param) {
	for _, p := range params {
		// A schema's keys are the program's own.
		b.given[p.Name] = !words.Of(p.Name).Has("schema*")
		b.give(p.Pattern)
	}
}

// giveCallbacks follows given data into the callback of forEach and its kind.
func (b *body) giveCallbacks(call *ir.Call) {
	for _, arg := range call.Args {
		if callback, ok := arg.Value.(*ir.Func); ok && (b.isGiven(call.Fn) || b.isGiven(call.Args[0].Value)) {
			b.giveParams(callback.Params)
		}
	}
}

// isGiven reports whether an expression draws on a parameter, other than to
// compute a number or to build text around it.
func (b *body) isGiven(e ir.Expr) bool {
	found := false
	ir.Walk(e, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Name:
			found = found || b.given[n.ID]
		case *ir.Index:
			found = found || b.isGiven(n.X)
			return false
		case *ir.Member:
			return n.Name != "length"
		case *ir.Op:
			return n.Op != ir.Delete && n.Op != ir.Arithmetic && n.Op != ir.Subtract && n.Op != ir.Add
		case *ir.Func, *ir.Text:
			return false
		}
		return !found
	})
	return found
}

// keyed takes apart object[key], where object is a variable and key is given.
func (b *body) keyed(e ir.Expr) (object string, ok bool) {
	if index, ok := uncast(e).(*ir.Index); ok {
		if variable, ok := uncast(index.X).(*ir.Name); ok && b.isGiven(index.Key) {
			return variable.ID, true
		}
	}
	return "", false
}

func uncast(e ir.Expr) ir.Expr {
	if cast, ok := e.(*ir.Cast); ok {
		return uncast(cast.X)
	}
	return e
}

// isChild reports whether an expression may be object[key], through at most
// hops variables.
func (b *body) isChild(e ir.Expr, object string, hops int) bool {
	child := func(e ir.Expr) bool { return b.isChild(e, object, hops) }
	switch e := uncast(e).(type) {
	case *ir.Index:
		parent, ok := b.keyed(e)
		return ok && parent == object
	case *ir.Assign:
		return child(e.Value)
	case *ir.Cond:
		return child(e.Then) || child(e.Else)
	case *ir.Op:
		return (e.Op == ir.Or || e.Op == ir.Coalesce || e.Op == ir.Sequence) && slices.ContainsFunc(e.Args, child)
	case *ir.Name:
		return hops > 0 && b.assignsChild(e.ID, object, hops-1)
	}
	return false
}

func (b *body) assignsChild(variable, object string, hops int) bool {
	return slices.ContainsFunc(b.assigns, func(a *ir.Assign) bool {
		target, ok := a.Target.(*ir.Name)
		return ok && target.ID == variable && b.isChild(a.Value, object, hops)
	})
}

// recursesInto reports whether the function is given object and something else,
// and passes object[key] to itself or to a function that calls it back.
func (b *body) recursesInto(object string, code *ir.File) bool {
	position := b.f.ParamIndex(object)
	// As in "const target = arguments[0]".
	variadic := b.f.Params[len(b.f.Params)-1].Rest && b.given[object]
	if !variadic && (position < 0 || len(b.f.Params) < 2) {
		return false
	}
	return slices.ContainsFunc(b.calls, func(call *ir.Call) bool {
		callee := ir.LastName(call.Fn)
		at := slices.IndexFunc(call.Args, func(a ir.Arg) bool { return b.isChild(a.Value, object, 2) })
		return at >= 0 && len(call.Args) > 1 && (at == position || variadic || !isNameOf(code, callee, b.f)) && callsBack(code, callee, b.f)
	})
}

// stepsInto reports whether a loop or a reduce replaces object by object[key],
// along a path that is split from text.
func (b *body) stepsInto(object string) bool {
	if !slices.ContainsFunc(b.calls, func(call *ir.Call) bool { return ir.LastName(call.Fn) == "split" }) && len(b.f.Params) < 3 {
		return false
	}
	return b.assignsChild(object, object, 1) || slices.ContainsFunc(b.calls, func(call *ir.Call) bool {
		return ir.LastName(call.Fn) == "reduce" && len(call.Args) == 2 && b.returnsChild(call.Args[0].Value, object)
	})
}

func (b *body) returnsChild(step ir.Expr, object string) bool {
	found := false
	ir.Walk(step, func(n ir.Node) bool {
		if exit, ok := n.(*ir.Exit); ok && b.isChild(exit.Value, object, 1) {
			found = true
		}
		return !found
	})
	return found
}

// testsOwnKeys reports whether a branch asks if object itself has a key, which
// is false for __proto__.
func (b *body) testsOwnKeys(object string) bool {
	is := func(e ir.Expr) bool {
		variable, ok := uncast(e).(*ir.Name)
		return ok && variable.ID == object
	}
	found := false
	ir.WalkAll(b.tests, func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok && len(call.Args) > 0 {
			switch method, _ := call.Fn.(*ir.Member); ir.LastName(call.Fn) {
			case "hasOwnProperty", "hasOwn", "has", "call":
				found = found || is(call.Args[0].Value) || method != nil && is(method.X)
			}
		}
		return !found
	})
	return found
}

// testsChildType reports whether a branch asks what kind of thing object[key] is. That
// stops the way through constructor, which is a function.
func (b *body) testsChildType(object string) bool {
	found := false
	ir.WalkAll(b.tests, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Op:
			found = found || n.Op == ir.TypeOf && b.isChild(n.Args[0], object, 2)
		case *ir.Call:
			found = found || slices.ContainsFunc(n.Args, func(a ir.Arg) bool { return b.isChild(a.Value, object, 2) })
		}
		return !found
	})
	return found
}
