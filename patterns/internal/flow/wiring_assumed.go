package flow

import (
	"cmp"
	"maps"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file lists what looks like a view, though nothing was seen to register it.

// assumeViews gives a router of their own to the functions that look like views, and that nothing registers or calls.
func (it *interpreter) assumeViews() {
	w := it.wiring
	for _, c := range w.unregistered {
		it.afresh(c.unit, func(u *unit) {
			if w.functions[c.fn] != nil || ir.Derived(u.file, calledInFile)[c.fn.Name] {
				return
			}
			h := it.handlerByConvention(c)
			if h == nil || !h.Route {
				return
			}
			s := &site{span: c.fn.Span}
			in := &reading{at: it.placeOf(s), handling: handling{handler: h}}
			chain := it.partsOfFunction(c, facts.Layer{Place: in.at}, in, c.fn.Annotations)
			it.newRouter(s, false).Steps = []*facts.Wire{{Place: in.at, Act: spec.Route, Chain: layersOf(chain)}}
		})
	}
}

type calledNames map[string]bool

func calledInFile(file *ir.File) calledNames {
	called := calledNames{}
	file.Walk(func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok {
			called[ir.Dotted(call.Fn)] = true
		}
		return true
	})
	return called
}

// assumeClasses does the same for classes.
func (it *interpreter) assumeClasses() {
	for _, c := range it.wiring.classes {
		it.afresh(c.unit, func(*unit) {
			if actions := it.actionsOf(c); len(actions) > 0 && !it.wiring.routed[c] && !it.mapServlet(c) {
				s := &site{span: c.decl.Span}
				router := it.newRouter(s, false)
				it.routeView(router, &spec.Routing{Actions: actions}, s, nil, nil, c.asPart())
				for _, step := range router.Steps {
					step.Row = nil
				}
			}
		})
	}
}

// actionsOf returns the methods of a class that a library would call for a request, each with its route.
func (it *interpreter) actionsOf(c *class) map[string]string {
	actions, kind := map[string]string{}, ""
	it.resolveBases(c)
	for _, base := range it.routingAt(c.inherited, &site{}) {
		if base.Does == spec.Serves {
			kind = cmp.Or(kind, base.Method)
			maps.Copy(actions, base.Actions)
		}
	}
	it.inClass(c, func() {
		for _, h := range it.classHandlers(c) {
			for _, fn := range c.decl.Methods {
				switch verbs := it.methodsAt(&spec.Routing{Does: spec.Route}, &site{callee: &ir.Name{ID: fn.Name}}); {
				case h.at != nil || !h.covers(fn.Name) || actions[fn.Name] != "" || fn.Private && h.Methods == nil:
				case kind != "":
					actions[fn.Name] = kind + " " + c.decl.Name + "/" + fn.Name
				case h.Route:
					actions[fn.Name] = append(verbs, "*")[0]
				}
			}
		}
	})
	return actions
}
