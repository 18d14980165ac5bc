package flow

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file finds the routes and the middleware that a framework knows by their names.

// wireRecord deals with a record that holds a library's token for middleware.
func (it *interpreter) wireRecord(e *ir.Record, record *value) {
	if it.wiring.surveyed != nil {
		return
	}
	for _, f := range objectsOf(record)[0].fields {
		if r := doing(it.routingAt(f.cell.v.read().names, &site{}), spec.UseLayer); r != nil && r.App != "" && f.cell.v.is(static) {
			it.act(r, nil, &site{span: e.Span, args: []argument{{v: record, expr: e}}})
		}
	}
}

// wireConventions deals with the top-level names that a framework looks for in a file.
func (it *interpreter) wireConventions(u *unit) {
	for _, name := range slices.Sorted(maps.Keys(u.defining)) {
		known := name
		if name == u.file.Dialect.Default {
			known = "default"
		}
		for _, r := range it.routing.variables[known] {
			if r.addsToRouter() && r.Does != spec.Resolves && (r.file == nil || r.file().MatchString(u.file.Path)) {
				it.wireName(u, name, r)
			}
		}
		for _, r := range it.routing.variables["*"] {
			if hasDirective(u.file.Body[u.defining[name][0]], r.Directive) {
				it.wireName(u, name, r)
			}
		}
	}
	for _, r := range it.routing.variables["*"] {
		if r.Directive != "" && bytes.Contains(u.file.Text, []byte(r.Directive)) {
			it.wireInlineActions(u, r)
		}
	}
}

// wireInlineActions registers the functions with a directive that are written inside others, such as a page's server actions.
func (it *interpreter) wireInlineActions(u *unit, r *routingRow) {
	u.file.Walk(func(n ir.Node) bool {
		outer, isFunc := n.(*ir.Func)
		if isFunc && !hasDirective(outer, r.Directive) {
			it.noteRead(outer)
			ir.WalkAll(outer.Body, func(n ir.Node) bool {
				if fn, isFunc := n.(*ir.Func); isFunc && hasDirective(fn, r.Directive) {
					s := &site{span: fn.Span, args: []argument{{v: refValue(&closure{fn: fn, unit: u, scope: u.scope})}}}
					it.route(it.routerAt(r.Routing, s), r.Routing, s, []string{cmp.Or(fn.Name, outer.Name)}, it.chainAt(r.Routing, s, nil))
				}
				return true
			})
		}
		return !isFunc
	})
}

// hasDirective reports whether some code is a function, perhaps a wrapped one, that its language marks with a directive.
func hasDirective(code ir.Node, directive string) (found bool) {
	ir.Walk(code, func(n ir.Node) bool {
		fn, isFunc := n.(*ir.Func)
		found = found || isFunc && slices.ContainsFunc(fn.Annotations, func(a ir.Expr) bool { return strings.HasPrefix(ir.Dotted(a), directive) })
		return !isFunc
	})
	return found
}

func (it *interpreter) wireName(u *unit, name string, r *routingRow) {
	variable := it.topLevel(u, name)
	if variable == nil {
		return
	}
	written := u.file.Body[u.defining[name][len(u.defining[name])-1]]
	s := &site{span: written.Pos(), callee: &ir.Name{ID: name}, args: []argument{{v: variable.v}}}
	if assign := assignmentIn(written); assign != nil {
		s.args[0].expr = assign.Value
	}
	for _, selector := range r.Pattern {
		if neighbour := it.topLevel(u, selector.Keyword); neighbour != nil {
			s.args = append(s.args, argument{name: selector.Keyword, v: neighbour.v, expr: &ir.Name{ID: selector.Keyword}})
		}
	}
	if !it.holds(r.where, s) {
		return
	}
	path := name
	if r.file != nil && r.file().NumSubexp() > 0 {
		path = "/" + r.file().FindStringSubmatch(u.file.Path)[1]
	}
	switch r.Does {
	case spec.Route:
		if chain := it.chainAt(r.Routing, s, nil); len(chain) > 0 {
			it.route(it.routerAt(r.Routing, s), r.Routing, s, []string{path}, chain)
		}
	case spec.Starts:
		it.wiring.waiting = slices.Concat(closuresOf(variable.v), it.wiring.waiting)
	case spec.Table:
		it.addStep(it.routerAt(r.Routing, s), spec.Mount, r.Routing, s, []string{path}, nil).Router = it.table(r, s)
	default:
		it.act(r, nil, s)
	}
}
