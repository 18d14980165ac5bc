package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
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
	if given := pickGiven(s, r.Pattern); len(given) == 1 && slices.Contains(rule.Patterns, facts.ComputedPath) {
		if listed := it.pathsListedBy(given[0].v.wire().made); listed != nil {
			rule.Patterns = listed
		}
	}
	hasOwnPaths := len(rule.Patterns) > 0 && !slices.Contains(rule.Patterns, facts.ComputedPath)
	if before := s.this.wire().last; before != nil && before.Row.Bypasses || r.Bypasses && hasOwnPaths {
		rule.Row = new(*r)
		rule.Row.Bypasses, rule.Chain = true, []facts.Layer{{Place: rule.Place, Name: ir.LastName(s.callee), Act: spec.Admits, Library: true}}
	}
	// A helper's rules have the scope and the conditions of the function that calls it.
	for f := it.frame; f != nil; f = f.caller {
		if rule.Optional = rule.Optional || it.dependsOnDeployment(f.method()); rule.Scope == nil {
			rule.Scope = it.wiring.scope[f.host()]
		}
	}
	rule.Owner = it.frame.host()
	if _, isKnown := it.wiring.scope[rule.Owner]; !isKnown {
		it.wiring.scope[rule.Owner] = nil
	}
	return rule
}

// pathsListedBy returns the paths that are written in the helper of a call, or nil if it may have others from elsewhere.
func (it *interpreter) pathsListedBy(made *making) (paths []string) {
	if made == nil || len(closuresOf(made.callee)) != 1 || closuresOf(made.callee)[0].class == nil {
		return nil
	}
	helper := closuresOf(made.callee)[0]
	it.noteRead(helper.fn)
	isGiven := func(name string) bool {
		_, field := it.fieldOf(helper.class, name)
		return field != nil || len(it.methodsOf(helper.class, name)) > 0 ||
			slices.ContainsFunc(helper.fn.Params, func(p ir.Param) bool { return p.Name == name && !words.In(p.Type).Has("bool*") })
	}
	takesOthers := ir.Holds(&ir.Block{Body: helper.fn.Body}, func(n ir.Node) bool {
		if text, isText := ir.StringOf(ir.AsExpr(n)); isText {
			paths = append(paths, text)
		}
		// Another class's paths are in a constant, or behind a getter.
		name := ir.LastName(ir.AsExpr(n))
		return name != "" && (isGiven(name) || len(name) > 1 && name == strings.ToUpper(name) || name != "get" && strings.HasPrefix(name, "get"))
	})
	if takesOthers || slices.ContainsFunc(paths, isRelative) {
		return nil
	}
	return paths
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

// dependsOnDeployment reports whether an annotation makes a running method, or its class, conditional.
func (it *interpreter) dependsOnDeployment(method *frame) (depends bool) {
	if method != nil && method.fn != nil {
		it.inClass(method.class, func() {
			depends = declared(it.readAnnotations(slices.Concat(method.fn.Annotations, method.class.decl.Annotations)), spec.Conditional) != nil
		})
	}
	return depends
}
