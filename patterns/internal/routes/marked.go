package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file reads the rules of access whose paths an application collects from the annotations of its own handlers.

// covers reports whether a rule of access takes a route.
func (m *Map) covers(rule *facts.Wire, r *Route) truth {
	covers := r.isCoveredBy(rule, "")
	if covers != maybe || !slices.Equal(rule.Patterns, []string{facts.ComputedPath}) {
		return covers
	}
	markers, isKnown := m.markers[rule]
	if !isKnown {
		markers = m.markersOf(rule)
		m.markers[rule] = markers
	}
	if len(markers) == 0 {
		return maybe
	}
	return truthOf(slices.ContainsFunc(r.Step.Chain, func(l facts.Layer) bool { return slices.Contains(markers, l.Name) }))
}

// markersOf returns the annotations that the code which gives a rule its paths looks for on each handler.
func (m *Map) markersOf(rule *facts.Wire) (markers []string) {
	body := m.body(rule.Owner)
	if body == nil {
		return nil
	}
	readCallees := func(e ir.Expr) bool {
		for _, fn := range body.Of(e).Callees {
			if source := m.body(fn); source != nil {
				markers = append(markers, ir.Derived(source.File, soughtAnnotations)...)
			}
		}
		return false
	}
	ir.Walk(rule.Owner, func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		switch {
		case isCall && call.End == rule.Span.End:
			for _, arg := range call.Args {
				body.Derives(arg.Value, readCallees)
			}
		case isCall && ir.LastName(call) == "forEach" && call.Contains(rule.Span):
			body.Derives(call.Fn, readCallees)
		}
		return true
	})
	return markers
}

type annotationNames []string

// soughtAnnotations returns those that a file looks up, if it goes through all of an application's handlers.
func soughtAnnotations(file *ir.File) (names annotationNames) {
	listsHandlers := false
	file.Walk(func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		if !isCall {
			return true
		}
		name := words.Of(ir.LastName(call))
		listsHandlers = listsHandlers || name.Has("handler_methods")
		for _, arg := range call.Args {
			if class, isClass := strings.CutSuffix(ir.Dotted(arg.Value), ".class"); isClass && name.Has("annotation") {
				names = append(names, class[strings.LastIndexByte(class, '.')+1:])
			}
		}
		return true
	})
	if !listsHandlers {
		return nil
	}
	return names
}
