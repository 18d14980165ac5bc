package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file works out the methods that a framework runs before a controller's action, and runs or lists them.

// filter is one that stands before an action, with the class that declares it.
type filter struct {
	ir.Filter
	owner *class
}

// filtering gathers the filters of one action, in the order in which they run.
type filtering struct {
	it     *interpreter
	action string
	seen   []*class
	// macros are the filters that wait for a call of the class method that holds them.
	macros, active []filter
}

func (it *interpreter) filtersOf(c *class, action string) []filter {
	if c == nil || len(c.decl.Filters) == 0 {
		return nil
	}
	all := filtering{it: it, action: action}
	all.gather(c)
	return all.active
}

func (all *filtering) gather(c *class) {
	if slices.Contains(all.seen, c) || len(all.seen) >= maxFields {
		return
	}
	all.seen = append(all.seen, c)
	all.it.resolveBases(c)
	for _, declared := range c.decl.Filters {
		switch f := (filter{declared, c}); {
		case f.Macro != "":
			all.macros = append(all.macros, f)
		case f.Kind == ir.Inherits || f.Kind == ir.Includes:
			all.inherit(f)
		case f.Kind == ir.CallsMacro:
			all.expand(f)
		default:
			all.apply(f)
		}
	}
}

// inherit keeps a base class that is neither the project's nor modelled in the list, as it may have any filter.
func (all *filtering) inherit(f filter) {
	base := all.it.types[f.Base]
	for _, c := range classesOf(base) {
		all.gather(c)
	}
	if f.Kind == ir.Inherits && len(classesOf(base)) == 0 && !base.read().names.exact() {
		all.active = append(all.active, f)
	}
}

func (all *filtering) expand(call filter) {
	isOwn := false
	for _, f := range all.macros {
		if f.Macro != call.Name {
			continue
		}
		if isOwn, f.Conditional = true, f.Conditional || call.Conditional; call.Only != nil || call.Except != nil {
			f.Only, f.Except = call.Only, call.Except
		}
		all.apply(f)
	}
	if !isOwn && len(all.it.routingAt(all.it.globalNames(call.owner.unit, call.Name), &site{})) > 0 {
		all.apply(call)
	}
}

// apply adds a filter or takes one away. Declaring a method again replaces its earlier declaration.
func (all *filtering) apply(f filter) {
	covers := f.Covers(all.action)
	at := slices.IndexFunc(all.active, func(other filter) bool { return other.Name == f.Name && f.Func == nil })
	switch {
	case f.Kind == ir.Skips && !covers:
	case f.Kind == ir.Skips && f.Conditional:
		if at >= 0 {
			all.active[at].Conditional = true
		}
	default:
		if at >= 0 {
			all.active = slices.Delete(all.active, at, at+1)
		}
		if covers {
			all.active = append(all.active, f)
		} else if slices.Contains(f.Except, all.action) {
			f.Kind = ir.Skips
			all.active = append(all.active, f)
		}
	}
}

// filterMethod returns the project's code for a filter of a class, or nil.
func (it *interpreter) filterMethod(c *class, f filter) *closure {
	if f.Kind != ir.Runs {
		return nil
	}
	if f.Func != nil {
		return &closure{fn: f.Func, unit: f.owner.unit, scope: f.owner.scope, class: f.owner}
	}
	if methods := it.methodsOn(c, f.Name, false); len(methods) > 0 {
		return methods[0]
	}
	return nil
}

// runFilters leaves in the receiver of the running action what its filters put there. A filter's own flaws are found by its own review.
func (it *interpreter) runFilters(action *closure) {
	for _, f := range it.filtersOf(action.class, action.fn.Name) {
		method := it.filterMethod(action.class, f)
		if method == nil || method.unit.file != it.reviewed && !setsField(method.fn) || it.steps > it.budget/2 {
			continue
		}
		run := func() {
			it.run(method, it.frame.this, &site{span: action.fn.Span}, func(inner *frame) { inner.aside = method.unit.file != it.reviewed })
			it.exited = false
		}
		if it.isFiltering, it.followed = true, 0; f.Conditional {
			it.maybe(run)
		} else {
			run()
		}
	}
	it.isFiltering, it.followed = false, 0
}

func setsField(fn *ir.Func) bool {
	return ir.Holds(fn, func(n ir.Node) bool {
		assign, ok := n.(*ir.Assign)
		return ok && strings.HasPrefix(ir.Dotted(assign.Target), fn.Self+".")
	})
}

// filterParts returns the filters of an action as layers of its route.
func (it *interpreter) filterParts(c *class, action string) (parts []part) {
	for _, f := range it.filtersOf(c, action) {
		layer := facts.Layer{Place: facts.Place{File: f.owner.unit.file, Span: f.Span}, Name: f.Name}
		var p part
		switch method := it.filterMethod(c, f); {
		case f.Kind == ir.Inherits:
			p.Layer, p.Act = layer, spec.Unseen
		case f.Kind == ir.Skips:
			// To skip the sign-in by name says that the action is meant to be open.
			if said := words.Of(f.Name); !said.Has("auth authenticat* authoriz* login logged* sign_in signin signed_in user") {
				continue
			}
			p.Layer, p.Act = layer, spec.Admits
		case method != nil:
			p = it.functionPart(method.boundTo(it.assumedInstance(c)), layer, handling{})
			p.Called = true
		default:
			p = it.libraryPart(&value{names: it.globalNames(f.owner.unit, f.Name)}, &site{}, layer)
			p.Called = true
		}
		if f.Conditional {
			p = either(layer.Place, [][]part{{p}, nil})
			p.Chosen = true
		}
		parts = append(parts, p)
	}
	return parts
}

// routeAction adds the route of a call that names a class and one of its methods. It reports false if the class is not in sight.
func (it *interpreter) routeAction(to *facts.Router, r *spec.Routing, s *site, chain []part) bool {
	controller, named := chain[len(chain)-1], s.pick(r.Action)
	if controller.class == nil || len(named) == 0 {
		return false
	}
	action, _ := named[0].v.only()
	it.resolveBases(controller.class)
	methods := it.methodsOn(controller.class, action.text, false)
	if len(methods) == 0 && len(it.viewsOf(controller.class.unit.file, refValue(controller.class), action.text)) == 0 || len(methods) > 0 && methods[0].fn.Private {
		return true // Nothing answers it.
	}
	for _, ancestor := range it.lineage(controller.class) {
		it.wiring.routed[ancestor] = true
	}
	controller.Name += "." + action.text
	if len(methods) > 0 {
		controller = it.functionPart(methods[0], controller.Layer, it.viewHandling(controller.class))
		controller.Class = nil
	}
	front := slices.Concat(it.entered(chain[:len(chain)-1]), it.filterParts(chain[len(chain)-1].class, action.text))
	it.addStep(to, spec.Route, r, s, it.patternsAt(r, s), append(front, controller))
	return true
}
