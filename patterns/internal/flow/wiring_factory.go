package flow

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file finds the routes that a project's own decorators register.

// decoratorOf returns what a project's annotation comes to, if its code may set up routes.
func (it *interpreter) decoratorOf(e ir.Expr, d declaring) *value {
	functions := closuresOf(d.callee)
	if len(d.rows) > 0 || len(functions) != 1 || !it.maySetUpRoutes(functions[0]) {
		return nil
	}
	if _, isCall := e.(*ir.Call); !isCall {
		return d.callee
	}
	return it.callWiring(functions[0], d.site)
}

// routeDecoratorIn returns the library's decorator of a route that a value is, or that it joins with others, or nil.
func (it *interpreter) routeDecoratorIn(v *value, depth int) *declaring {
	made := v.wire().made
	if made == nil || depth >= maxWrapping {
		return nil
	}
	if made.inner != nil {
		return it.routeDecoratorIn(made.inner, depth+1)
	}
	d := it.declaringAt(made.callee, made.site)
	if doing(d.rows, spec.Route) != nil {
		return &d
	}
	for i := 0; doing(d.rows, spec.Ignores) != nil && i < len(made.site.args); i++ {
		if found := it.routeDecoratorIn(made.site.args[i].v, depth+1); found != nil {
			return found
		}
	}
	return nil
}

// decorateByCall registers the function in app.post(path)(handler). It is nil for any other call.
func (it *interpreter) decorateByCall(callee *value, s *site) *value {
	d := it.routeDecoratorIn(callee, 0)
	if d == nil || len(s.args) != 1 || !it.dialect().DecoratorsWrap {
		return nil
	}
	r, in := doing(d.rows, spec.Route).Routing, &reading{handling: d.handling, at: it.placeOf(s)}
	chain := slices.Concat(it.chainAt(r, d.site, nil), it.partsOf(s.args[0], in))
	if len(chain) == 0 {
		return nil
	}
	moved := *d.site
	moved.span = s.span
	it.route(it.routerAt(r, d.site), r, &moved, it.patternsAt(r, d.site), chain)
	return s.args[0].v
}

// wireByFactories runs a function's own decorators that may register it, and reports whether one did.
// Where one only returns a library's decorator, that takes its place among those that were read.
func (it *interpreter) wireByFactories(c *closure, written []ir.Expr, read []declaring) (registered bool) {
	w := it.wiring
	for i, e := range written {
		decorator := it.decoratorOf(e, read[i])
		if d := it.routeDecoratorIn(decorator, 0); d != nil {
			read[i], read[i].site, read[i].isOwn = *d, new(*d.site), true
			read[i].site.span = e.Pos()
			continue
		}
		if len(closuresOf(decorator)) != 1 {
			continue
		}
		// It is given the function behind the decorators below it. Those above come too late.
		outer := []ir.Expr{e}
		if it.dialect().DecoratorsWrap {
			outer = written[:i+1]
		}
		steps, before := len(w.addedBy), w.unapplied
		w.unapplied = outer
		it.callWiring(closuresOf(decorator)[0], &site{span: e.Pos(), callee: e, args: it.decorated(c)})
		if w.unapplied = before; len(w.addedBy) == steps+1 && w.latest.Act == spec.Route {
			w.latest.Place = facts.Place{File: it.frame.unit.file, Span: e.Pos()}
			w.latest.Late = layersOf(it.partsOfAnnotations(c.unit, c.scope, outer[:len(outer)-1], &reading{}))
		}
		registered = registered || len(w.addedBy) > steps
	}
	return registered
}

// decorated returns the arguments of a function's decorator. One that does not wrap is given a method's class, name and descriptor.
func (it *interpreter) decorated(c *closure) []argument {
	if it.dialect().DecoratorsWrap || c.class == nil {
		return []argument{{v: refValue(c)}}
	}
	descriptor := refValue(it.newObject(mapShape))
	it.put(descriptor, textValue("value"), refValue(c))
	return []argument{{v: it.assumedInstance(c.class)}, {v: textValue(c.fn.Name)}, {v: descriptor}}
}
