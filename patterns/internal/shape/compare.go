package shape

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
)

// comparison compares patterns with the code of one file.
type comparison struct {
	code  *ir.File
	facts func() facts.Table
	// pattern holds the nodes that are being compared.
	pattern *ir.File
	bound   []binding
	// where are the pattern's conditions.
	where []condition
	// steps is how many more comparisons may be made.
	steps int
}

// binding is what a hole stands for. One in the place of a member's or a function's name has no expression.
type binding struct {
	hole, text string
	expr       ir.Expr
}

// attempt undoes what a test has bound if it fails.
func (c *comparison) attempt(test func() bool) bool {
	before := len(c.bound)
	if test() {
		return true
	}
	c.bound = c.bound[:before]
	return false
}

func (c *comparison) lookup(hole string) (binding, bool) {
	if at := slices.IndexFunc(c.bound, func(b binding) bool { return b.hole == hole }); at >= 0 {
		return c.bound[at], true
	}
	return binding{}, false
}

func (c *comparison) bind(hole, text string, e ir.Expr) bool {
	if earlier, known := c.lookup(hole); known && hole != "$_" {
		return unspaced(earlier.text) == unspaced(text)
	}
	c.bound = append(c.bound, binding{hole, text, e})
	// A condition on one hole is tested at once, so that an ellipsis goes on to the next candidate if it fails.
	return !slices.ContainsFunc(c.where, func(when condition) bool { return when.isOnlyAbout(hole) && !c.holds(when) })
}

func unspaced(text string) string { return strings.Join(strings.Fields(text), "") }

// name compares two names. Those that a lowering invents are all alike.
func (c *comparison) name(want, got string) bool {
	if hole := holeNamed(want); hole != "" {
		return c.bind(hole, got, nil)
	}
	sigil := c.code.Dialect.Sigil
	return strings.TrimPrefix(want, sigil) == strings.TrimPrefix(got, sigil) || strings.HasPrefix(want, "%") && strings.HasPrefix(got, "%")
}

// optional compares a part that a pattern may leave out.
func (c *comparison) optional(want, got ir.Expr) bool { return want == nil || c.expr(want, got) }

func (c *comparison) node(want, got ir.Node) bool {
	if g, ok := got.(*ir.Field); ok {
		return c.field(want, g)
	}
	if w, ok := want.(ir.Expr); ok {
		g, ok := got.(ir.Expr)
		return ok && c.expr(w, g)
	}
	w, _ := want.(ir.Stmt)
	g, ok := got.(ir.Stmt)
	return ok && c.stmt(w, g)
}

// field compares a class's field with a pattern that is one, or that is an assignment, as a field may be written.
func (c *comparison) field(want ir.Node, got *ir.Field) bool {
	switch w := want.(type) {
	case *ir.Field:
		return c.name(w.Name, got.Name) && c.optional(w.Type, got.Type) && c.optional(w.Value, got.Value) &&
			among(c, w.Annotations, got.Annotations, c.annotation)
	case *ir.Assign:
		name, ok := w.Target.(*ir.Name)
		return ok && (w.Binding == ir.Reassign || w.Type != nil) &&
			c.name(name.ID, got.Name) && c.optional(w.Type, got.Type) && c.optional(w.Value, got.Value)
	}
	return false
}

// annotation lets one without arguments stand for the same with any.
func (c *comparison) annotation(want, got ir.Expr) bool {
	call, hasArguments := got.(*ir.Call)
	return c.attempt(func() bool { return c.expr(want, got) }) || hasArguments && isPlainName(want) && c.expr(want, call.Fn)
}

// withHead compares the head of a with statement, whose "as" a pattern may leave out.
func (c *comparison) withHead(want, got ir.Node) bool {
	head, ok := got.(*ir.Eval)
	if !ok || c.code.Withs[head].End == 0 {
		return false
	}
	bound, named := head.X.(*ir.Assign)
	return c.attempt(func() bool { return c.node(want, head.X) }) || named && c.node(want, bound.Value)
}

// element compares markup, which may have more attributes and children than a pattern lists.
func (c *comparison) element(want, got []ir.Arg) bool {
	listed := slices.DeleteFunc(slices.Clone(want[1:]), func(arg ir.Arg) bool { return arg.Name == ellipsis || isEllipsis(arg.Value) })
	return len(got) > 0 && c.expr(want[0].Value, got[0].Value) && among(c, listed, got[1:], c.argument)
}

func (c *comparison) argument(want, got ir.Arg) bool {
	return want.Spread == got.Spread && c.name(want.Name, got.Name) && c.expr(want.Value, got.Value)
}

func (c *comparison) expr(want, got ir.Expr) bool {
	if c.steps--; want == nil || got == nil || c.steps < 0 {
		return want == nil && got == nil
	}
	if hole := holeOf(want); hole != "" {
		return c.bind(hole, c.code.Source(got), got)
	}
	switch w := want.(type) {
	case *ir.Name:
		g, ok := got.(*ir.Name)
		return ok && c.name(w.ID, g.ID) || c.goesBy(want, got)
	case *ir.Import:
		return ir.Dotted(w) == ir.Dotted(got) || c.goesBy(want, got)
	case *ir.Member:
		g, ok := got.(*ir.Member)
		return ok && c.attempt(func() bool { return c.name(w.Name, g.Name) && c.expr(w.X, g.X) }) || c.goesBy(want, got)
	case *ir.Lit:
		g, ok := got.(*ir.Lit)
		return ok && w.Kind == g.Kind && (w.Text == g.Text || w.Kind == ir.String && w.Text == "...")
	case *ir.Index:
		g, ok := got.(*ir.Index)
		return ok && c.expr(w.X, g.X) && c.expr(w.Key, g.Key)
	case *ir.Call:
		g, ok := got.(*ir.Call)
		if ok && w.IsMarkup() {
			return g.IsMarkup() && c.element(w.Args, g.Args)
		}
		return ok && w.New == g.New && c.callee(w, g) && c.arguments(w.Args, g.Args)
	case *ir.Op:
		g, ok := got.(*ir.Op)
		return ok && w.Op == g.Op && sign(c.pattern, w) == sign(c.code, g) && c.exprs(w.Args, g.Args)
	case *ir.Text:
		g, ok := got.(*ir.Text)
		return ok && c.exprs(w.Parts, g.Parts)
	case *ir.Cond:
		g, ok := got.(*ir.Cond)
		return ok && c.expr(w.If, g.If) && c.expr(w.Then, g.Then) && c.expr(w.Else, g.Else)
	case *ir.Record:
		g, ok := got.(*ir.Record)
		return ok && w.Kind == g.Kind && c.items(w, g)
	case *ir.Assign:
		g, ok := got.(*ir.Assign)
		return ok && (w.Binding == ir.Reassign || w.Binding == g.Binding && w.Const == g.Const) &&
			c.expr(w.Target, g.Target) && c.expr(w.Value, g.Value) && c.optional(w.Type, g.Type)
	case *ir.Cast:
		g, ok := got.(*ir.Cast)
		return ok && c.expr(w.X, g.X) && c.expr(w.Type, g.Type)
	case *ir.Func:
		g, ok := got.(*ir.Func)
		return ok && c.function(w, g)
	case *ir.Class:
		g, ok := got.(*ir.Class)
		return ok && c.name(w.Name, g.Name) && among(c, w.Bases, g.Bases, c.expr) && among(c, w.Annotations, g.Annotations, c.annotation)
	}
	return false
}

// goesBy reports whether code has a pattern's dotted name as it is imported, or as the models know it.
func (c *comparison) goesBy(want, got ir.Expr) bool {
	_, isCall := got.(*ir.Call)
	name := ir.Dotted(want)
	if _, isIndex := got.(*ir.Index); isCall || isIndex || !isPlainName(want) || ir.LastName(got) != ir.LastName(want) {
		return false
	}
	return slices.Contains(flow.Spellings(c.code, got), name) || slices.Contains(c.facts().Of(got).Names, name)
}

func isPlainName(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Member:
		return holeNamed(e.Name) == "" && isPlainName(e.X)
	case *ir.Name:
		return holeOf(e) == ""
	}
	_, isImport := e.(*ir.Import)
	return isImport
}

func (c *comparison) callee(want, got *ir.Call) bool {
	return c.attempt(func() bool { return c.expr(want.Fn, got.Fn) }) ||
		isPlainName(want.Fn) && ir.LastName(want.Fn) == ir.LastName(got.Fn) && slices.Contains(c.facts().Of(got).Names, ir.Dotted(want.Fn))
}

// sign returns an operator as it is written, since the IR has one form for == and ===, and one for most arithmetic.
func sign(file *ir.File, op *ir.Op) string {
	if len(op.Args) < 2 || op.Args[0].Pos().End > op.Args[1].Pos().Start || op.Op == ir.Slice || op.Op == ir.Put {
		return ""
	}
	between := file.Source(ir.Span{Start: op.Args[0].Pos().End, End: op.Args[1].Pos().Start})
	return strings.Trim(strings.TrimSuffix(unspaced(between), "await"), `()\`)
}

// sequence compares two lists in order. An ellipsis stands for any number of entries.
func sequence[T any](c *comparison, want, got []T, isRest func(T) bool, same func(want, got T) bool) bool {
	switch {
	case len(want) == 0 || c.steps < 0:
		return len(want) == 0 && len(got) == 0
	case !isRest(want[0]):
		return len(got) > 0 && c.attempt(func() bool { return same(want[0], got[0]) && sequence(c, want[1:], got[1:], isRest, same) })
	case len(want) == 1:
		return true
	}
	for skipped := range len(got) + 1 {
		if c.steps--; sequence(c, want[1:], got[skipped:], isRest, same) {
			return true
		}
	}
	return false
}

// among reports whether each wanted entry is in a list, in any order.
func among[T any](c *comparison, want, got []T, same func(want, got T) bool) bool {
	return len(want) == 0 || slices.ContainsFunc(got, func(g T) bool {
		return c.attempt(func() bool { return same(want[0], g) && among(c, want[1:], got, same) })
	})
}

func (c *comparison) exprs(want, got []ir.Expr) bool {
	return sequence(c, want, got, func(e ir.Expr) bool { return isEllipsis(e) }, c.expr)
}

// arguments compares those without a name in order, and the others in any.
func (c *comparison) arguments(want, got []ir.Arg) bool {
	isRest := func(arg ir.Arg) bool { return isEllipsis(arg.Value) }
	part := func(args []ir.Arg, named bool) []ir.Arg {
		return slices.DeleteFunc(slices.Clone(args), func(arg ir.Arg) bool { return (arg.Name != "") != named })
	}
	wantNamed, gotNamed := part(want, true), part(got, true)
	return (len(wantNamed) == len(gotNamed) || slices.ContainsFunc(want, isRest)) &&
		sequence(c, part(want, false), part(got, false), isRest, c.argument) && among(c, wantNamed, gotNamed, c.argument)
}

func (c *comparison) items(want, got *ir.Record) bool {
	isRest := func(item ir.Item) bool { return isEllipsis(item.Value) }
	same := func(w, g ir.Item) bool {
		return w.Spread == g.Spread && c.key(w.Key, g.Key) && c.expr(w.Value, g.Value)
	}
	if want.Kind != ir.Map {
		return sequence(c, want.Items, got.Items, isRest, same)
	}
	listed := slices.DeleteFunc(slices.Clone(want.Items), isRest)
	return (len(listed) < len(want.Items) || len(listed) == len(got.Items)) && among(c, listed, got.Items, same)
}

func (c *comparison) key(want, got ir.Expr) bool {
	if w, isText := ir.StringOf(want); isText && holeNamed(w) != "" {
		g, ok := ir.StringOf(got)
		return ok && c.name(w, g)
	}
	return c.expr(want, got)
}

func (c *comparison) function(want, got *ir.Func) bool {
	isRest := func(p ir.Param) bool { return p.Name == ellipsis || isEllipsis(p.Type) }
	same := func(w, g ir.Param) bool {
		return c.name(w.Name, g.Name) && c.optional(w.Type, g.Type) && c.optional(w.Default, g.Default) && among(c, w.Annotations, g.Annotations, c.annotation)
	}
	return (want.Name == "" || c.name(want.Name, got.Name)) && among(c, want.Annotations, got.Annotations, c.annotation) &&
		sequence(c, want.Params, got.Params, isRest, same) && c.optional(want.Result, got.Result) && c.body(want.Body, got.Body)
}

func (c *comparison) body(want, got []ir.Stmt) bool {
	return sequence(c, want, got, func(s ir.Stmt) bool { return isEllipsis(s) }, c.stmt)
}

func (c *comparison) stmt(want, got ir.Stmt) bool {
	c.steps--
	switch w := want.(type) {
	case *ir.Eval:
		if last, ok := got.(*ir.Exit); ok && last.Kind == ir.Return && last.Value != nil && last.Span == last.Value.Pos() {
			return c.expr(w.X, last.Value) // It is returned without a word.
		}
		g, ok := got.(*ir.Eval)
		return ok && c.expr(w.X, g.X)
	case *ir.Exit:
		g, ok := got.(*ir.Exit)
		return ok && w.Kind == g.Kind && (w.Value != nil && isEllipsis(w.Value) || c.expr(w.Value, g.Value))
	case *ir.Block:
		g, ok := got.(*ir.Block)
		return ok && c.body(w.Body, g.Body)
	case *ir.If:
		g, ok := got.(*ir.If)
		return ok && c.expr(w.Cond, g.Cond) && c.body(w.Then, g.Then) && (len(w.Else) == 0 || c.body(w.Else, g.Else))
	case *ir.Loop:
		g, ok := got.(*ir.Loop)
		return ok && w.Each == g.Each && c.expr(w.Cond, g.Cond) && c.loopBody(w.Body, g.Body) && c.body(w.Post, g.Post)
	case *ir.Try:
		g, ok := got.(*ir.Try)
		return ok && c.body(w.Body, g.Body) && among(c, w.Catches, g.Catches, c.catch) && (len(w.Finally) == 0 || c.body(w.Finally, g.Finally))
	}
	return false
}

// loopBody compares the variables that loops bind apart from the rest, as either may leave out the key.
func (c *comparison) loopBody(want, got []ir.Stmt) bool {
	wantBound, gotBound := loopVariables(want), loopVariables(got)
	named := slices.DeleteFunc(slices.Clone(wantBound), func(a *ir.Assign) bool { return len(wantBound) > 1 && holeOf(a.Target) == "$_" })
	same := func(w, g *ir.Assign) bool { return c.expr(w.Target, g.Target) && c.expr(w.Value, g.Value) }
	return among(c, named, gotBound, same) && c.body(want[len(wantBound):], got[len(gotBound):])
}

func loopVariables(body []ir.Stmt) (bound []*ir.Assign) {
	for _, s := range body {
		var a *ir.Assign
		if eval, ok := s.(*ir.Eval); ok {
			a, _ = eval.X.(*ir.Assign)
		}
		if a == nil {
			break
		}
		if op, ok := a.Value.(*ir.Op); !ok || op.Op != ir.Element && op.Op != ir.Key {
			break
		}
		bound = append(bound, a)
	}
	return bound
}

func (c *comparison) catch(want, got ir.Catch) bool {
	return (want.Name == "" || c.name(want.Name, got.Name)) && (len(want.Types) > 0 || len(got.Types) == 0) &&
		among(c, want.Types, got.Types, c.expr) && c.body(want.Body, got.Body)
}
