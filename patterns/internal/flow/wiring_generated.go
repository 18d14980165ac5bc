package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// wireOperation adds the route of a controller's method that implements an interface which the build generates from an
// OpenAPI document, and reports whether it is one. The method is named for the operation.
func (it *interpreter) wireOperation(method *closure, prefixes []string, front []part) bool {
	c, fn := method.class, method.fn
	overrides := slices.ContainsFunc(fn.Annotations, func(e ir.Expr) bool { return ir.LastName(e) == "Override" })
	isGenerated := func(base ir.Expr) bool { return len(classesOf(it.typeOf(base))) == 0 }
	if !overrides || !slices.ContainsFunc(c.decl.Bases, isGenerated) {
		return false
	}
	row := declared(it.readAnnotations(c.decl.Annotations), spec.Operations)
	if row == nil {
		return false
	}
	operation, isKnown := it.wiring.documents.Operation(fn.Name)
	if !isKnown {
		isNamedSo := func(base ir.Expr) bool { return isGenerated(base) && strings.HasSuffix(ir.LastName(base), "Api") }
		if operation.Path = facts.ComputedPath; !slices.ContainsFunc(c.decl.Bases, isNamedSo) {
			return false
		}
	}
	s := &site{span: fn.Span}
	in := &reading{at: it.placeOf(s)}
	chain := slices.Concat(front, it.partsOfFunction(method, facts.Layer{Place: in.at}, in, fn.Annotations))
	step := it.addStep(it.routerAt(row.Routing, s), spec.Route, row.Routing, s, joinedPaths(prefixes, []string{operation.Path}), chain)
	step.Methods = strings.Fields(operation.Method)
	return true
}

// wireResolver adds the route of a method that a generated GraphQL server calls, and reports whether it is one.
func (it *interpreter) wireResolver(method *closure) bool {
	fn := method.fn
	row := doing(it.routing.variables[fn.Receiver], spec.Resolves)
	if row == nil || fn.Private || len(fn.Params) == 0 || ir.LastName(fn.Params[0].Type) != "Context" {
		return false
	}
	s := &site{span: fn.Span}
	in := &reading{at: it.placeOf(s)}
	field := strings.ToLower(fn.Name[:1]) + fn.Name[1:]
	step := it.addStep(it.routerAt(row.Routing, s), spec.Route, row.Routing, s, []string{field}, it.partsOfFunction(method, facts.Layer{Place: in.at}, in, nil))
	step.Methods = []string{row.Method}
	return true
}
