package flow

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file carries out the calls that pick the paths for a rule of access or for middleware.

// beginRule adds a rule of access, which a later call says the demand of.
func (it *interpreter) beginRule(r *spec.Routing, s *site) *facts.Wire {
	rule := it.addStep(it.routerAt(r, s), spec.Select, r, s, it.patternsAt(r, s), nil)
	if given := pickGiven(s, r.Pattern); len(given) > len(rule.Methods) && len(rule.Patterns) == 0 {
		rule.Patterns = []string{facts.ComputedPath}
		if isLibraryMade(given[len(given)-1].v) {
			rule.Patterns = []string{libraryPaths}
		}
	}
	if before := s.this.wire().last; before != nil && before.Row.Bypasses {
		rule.Row = new(*r)
		rule.Row.Bypasses, rule.Chain = true, []facts.Layer{{Place: rule.Place, Name: ir.LastName(s.callee), Act: spec.Admits, Library: true}}
	}
	rule.Owner, rule.Optional = it.frame.host(), it.dependsOnDeployment()
	// A helper's rules have the scope of the function that calls it.
	for f := it.frame; f != nil && rule.Scope == nil; f = f.caller {
		rule.Scope = it.wiring.scope[f.host()]
	}
	if _, isKnown := it.wiring.scope[rule.Owner]; !isKnown {
		it.wiring.scope[rule.Owner] = nil
	}
	return rule
}

// limitLayer adds to the paths that the middleware of a site's receiver covers, or to those that it omits.
func (it *interpreter) limitLayer(r *routingRow, s *site) *value {
	step, patterns := s.this.wire().last, it.patternsAt(r.Routing, s)
	if step == nil || step.Act != spec.UseLayer {
		return nil
	}
	if len(patterns) == 0 {
		patterns = []string{facts.ComputedPath}
	}
	if r.Does == spec.Covers {
		step.Patterns = append(step.Patterns, patterns...)
	} else {
		step.Except = append(step.Except, patterns...)
	}
	return s.this
}

// libraryPaths stands for the paths that a library serves itself, which are no route of the project's.
const libraryPaths = "/%library"

// isLibraryMade reports whether a value comes from a chain of calls that starts at a library's class.
func isLibraryMade(v *value) bool {
	for range maxBases {
		made := v.wire().made
		if made == nil {
			break
		}
		v = made.site.this
	}
	return v.is(static) && len(v.read().refs) == 0
}

// dependsOnDeployment reports whether an annotation makes the running method, or its class, conditional.
func (it *interpreter) dependsOnDeployment() bool {
	method := it.frame.method()
	if method == nil || method.fn == nil {
		return false
	}
	return declared(it.readAnnotations(slices.Concat(method.fn.Annotations, method.class.decl.Annotations)), spec.Conditional) != nil
}
