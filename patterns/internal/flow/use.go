package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file answers whether a function uses a name anywhere, even further on than the running code.

// use is a compiled spec.Use.
type use struct {
	to    names
	where []condition
}

// useIn is a use that was looked for in one function.
type useIn struct {
	*use
	fn *ir.Func
}

func (c *compiler) use(source *spec.Use) *use {
	if source == nil {
		return nil
	}
	return &use{to: c.names(source.To), where: c.conditions(source.Where)}
}

// makesUse searches the running function, and the annotations of the method and class that it is written in.
func (it *interpreter) makesUse(u *use) bool {
	fn := it.frame.fn
	if fn == nil && it.dialect().Sigil != "" {
		fn = ir.Derived(it.frame.unit.file, scriptOf).Func
	}
	found, known := it.used[useIn{u, fn}]
	if known || fn == nil {
		return found
	}
	it.noteRead(fn)
	// Reading a name on the way may ask the same question.
	it.used[useIn{u, fn}] = false
	visit := func(n ir.Node) bool {
		found = found || it.isUse(u, n)
		return !found
	}
	ir.Walk(fn, visit)
	if m := it.frame.method(); m != nil && m.fn != nil {
		ir.WalkAll(m.fn.Annotations, visit)
		ir.WalkAll(m.class.decl.Annotations, visit)
	}
	it.used[useIn{u, fn}] = found
	return found
}

func (it *interpreter) isUse(u *use, n ir.Node) bool {
	var used ir.Expr
	switch n := n.(type) {
	case *ir.Call:
		used = n.Fn
	case *ir.Assign:
		if pattern, ok := n.Target.(*ir.Record); ok {
			// Taking a record apart reads its members.
			return slices.ContainsFunc(pattern.Items, func(item ir.Item) bool {
				key, named := ir.StringOf(item.Key)
				return named && it.isUse(u, &ir.Member{Span: n.Span, X: n.Value, Name: key})
			})
		}
		used = n.Target
	case *ir.Name, *ir.Member, *ir.Import:
		if len(u.where) == 0 {
			used = ir.AsExpr(n)
		}
	}
	if used == nil {
		return false
	}
	// Resolving a name may load a file, so its last segment is compared first.
	last := it.lastSegment(used)
	if !slices.ContainsFunc(u.to, func(to *node) bool { return to.segment == last }) || !it.sketch(used).read().names.includes(u.to) {
		return false
	}
	s := &site{span: n.Pos(), callee: used}
	switch n := n.(type) {
	case *ir.Call:
		for _, arg := range n.Args {
			s.args = append(s.args, argument{name: arg.Name, v: it.sketch(arg.Value), expr: arg.Value, spread: arg.Spread})
		}
	case *ir.Assign:
		s.assigns, s.args = true, []argument{{name: "value", v: it.sketch(n.Value), expr: n.Value}}
		if index, ok := n.Target.(*ir.Index); ok {
			s.args = append(s.args, argument{name: "key", v: it.sketch(index.Key), expr: index.Key})
		}
	}
	return it.holds(u.where, s)
}

// lastSegment returns how an expression's qualified name ends, whatever it was imported as.
func (it *interpreter) lastSegment(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Index:
		return elementSegment
	case *ir.Name:
		u := it.frame.unit
		for _, at := range u.defining[e.ID] {
			if imported := importIn(u.file.Body[at]); imported != nil && imported.Member != "" {
				return imported.Member
			}
		}
	}
	return ir.LastName(e)
}

// sketch returns the names and constants of an expression, and makes none of its calls.
func (it *interpreter) sketch(e ir.Expr) *value {
	switch e := e.(type) {
	case *ir.Lit, *ir.Name, *ir.Import:
		return it.eval(e).withMarks(nil)
	case *ir.Member:
		return it.lookupMember(it.sketch(e.X), e.Name)
	case *ir.Index:
		return &value{names: it.memberNames(it.sketch(e.X), elementSegment)}
	case *ir.Call:
		return &value{names: it.sketch(e.Fn).read().names}
	case *ir.Text:
		return concat(it.sketchAll(e.Parts)...)
	case *ir.Op:
		if e.Op == ir.Add || e.Op == ir.Modulo {
			return concat(it.sketchAll(e.Args)...)
		}
	case *ir.Record:
		var items []*value
		for _, item := range e.Items {
			items = append(items, it.sketch(item.Value))
		}
		return it.newList(items...)
	}
	return nil
}

func (it *interpreter) sketchAll(list []ir.Expr) []*value {
	values := make([]*value, len(list))
	for i, e := range list {
		values[i] = it.sketch(e)
	}
	return values
}
