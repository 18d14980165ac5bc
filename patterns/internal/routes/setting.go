package routes

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file finds the guards that wait for a setting: a password, a key or a switch. Until then their routes are open.

// awaitedBy names the value that a step is added only if it is set, and that the step's own code is then given or compares. It is "" if there is none.
func awaitedBy(step *facts.Wire) (name string) {
	step.Branch.File.Walk(func(n ir.Node) bool {
		branch, isBranch := n.(*ir.If)
		if isBranch && len(branch.Then) > 0 && len(branch.Else) == 0 && branch.Then[0].Pos().Start == step.Branch.Span.Start {
			name = usedIn(&ir.Block{Body: branch.Then}, testedForPresence(branch.Cond, true), step.Chain)
		}
		return name == "" && n.Pos().Contains(step.Branch.Span)
	})
	return name
}

// awaitedAt names the setting that a branch lets a request through for the lack of: a switch, or one that the function goes on to use.
func (w *walk) awaitedAt(cond ir.Expr) string {
	settings := w.settingsIn(cond, false)
	if at := slices.IndexFunc(settings, isSwitch); at >= 0 {
		return ir.LastName(settings[at])
	}
	rest := &ir.Block{}
	ir.Walk(w.Func, func(n ir.Node) bool {
		s, isStatement := n.(ir.Stmt)
		if isStatement && s.Pos().Start > cond.Pos().End {
			rest.Body = append(rest.Body, s)
			return false
		}
		return len(settings) > 0
	})
	return usedIn(rest, settings, nil)
}

// settingsIn returns the settings that have to be on for a condition to come out in one way.
func (w *walk) settingsIn(cond ir.Expr, outcome bool) []ir.Expr {
	return slices.DeleteFunc(testedForPresence(cond, outcome), func(e ir.Expr) bool { return !w.isSetting(e) })
}

// isAboutStrangers reports whether a condition is named for letting in those without an account. A mark on the route is another matter.
func (w *walk) isAboutStrangers(cond ir.Expr) bool {
	var said words.Text
	w.Derives(cond, func(e ir.Expr) bool {
		text, _ := ir.StringOf(e)
		if name := words.Of(ir.LastName(e) + " " + text); !name.EndsIn("key keys url host ip dir id error") {
			said += name
		}
		return false
	})
	return said.Has("anonym* guest* visitor* stranger* unauthenticated public* private without_login without_auth") &&
		!said.Has("handler reflector metadata route routes path paths endpoint* view* annotation* getattr")
}

// isSwitch reports whether a value is named for turning sign-in on.
func isSwitch(e ir.Expr) bool {
	name := words.Of(ir.LastName(e))
	return name.Has("enable* require* must use") && name.Has("auth authenticat* login password security token")
}

func firstName(values []ir.Expr) string {
	if len(values) == 0 {
		return ""
	}
	return ir.LastName(values[0])
}

// isSetting reports whether a value comes from the environment or the configuration, and not from the request.
func (w *walk) isSetting(e ir.Expr) bool {
	// Settings that are stored are fetched with the request's context, though with none of its data.
	isOfRequest := w.Derives(e, w.IsContext) && (!isSwitch(e) || w.Within(e) || len(w.Fields(e)) > 0)
	return !isOfRequest && w.Derives(e, func(x ir.Expr) bool {
		return w.Of(x).Is(facts.Secrets) || words.In(x).Has("env environ getenv config conf cfg settings site")
	})
}

// testedForPresence returns the values without any of which a condition cannot come out in one way.
func testedForPresence(cond ir.Expr, outcome bool) (values []ir.Expr) {
	op, isOp := cond.(*ir.Op)
	switch {
	case !isOp && outcome:
		return []ir.Expr{cond}
	case !isOp:
	case op.Op == ir.Not:
		return testedForPresence(op.Args[0], !outcome)
	case op.Op == ir.Equal && !outcome && isEmpty(op.Args[1]):
		return []ir.Expr{op.Args[0]}
	case op.Op == ir.And && outcome, op.Op == ir.Or && !outcome:
		for _, operand := range op.Args {
			values = append(values, testedForPresence(operand, outcome)...)
		}
	}
	return values
}

// usedIn names the first of some values that code compares or passes on, unless that is itself one of some layers.
func usedIn(code ir.Node, values []ir.Expr, layers []facts.Layer) (name string) {
	uses := func(e ir.Expr) bool {
		isValue := func(v ir.Expr) bool { return ir.Dotted(v) != "" && ir.Dotted(v) == ir.Dotted(e) }
		if _, isCall := e.(*ir.Call); isCall || !slices.ContainsFunc(values, isValue) ||
			slices.ContainsFunc(layers, func(l facts.Layer) bool { return l.Span == e.Pos() }) {
			return false
		}
		name = ir.LastName(e)
		return true
	}
	ir.Holds(code, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Call:
			return slices.ContainsFunc(n.Args, func(arg ir.Arg) bool { return uses(arg.Value) })
		case *ir.Record:
			return slices.ContainsFunc(n.Items, func(item ir.Item) bool { return uses(item.Value) })
		case *ir.Op:
			return (n.Op == ir.Equal || n.Op == ir.In) && slices.ContainsFunc(n.Args, uses)
		case *ir.Text:
			return slices.ContainsFunc(n.Parts, uses)
		}
		return false
	})
	return name
}
