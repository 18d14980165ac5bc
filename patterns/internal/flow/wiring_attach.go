package flow

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// attach puts a call that is a guard, or the middleware that it is given, in front of the route or the router that it is called on.
func (it *interpreter) attach(r *routingRow, callee *value, s *site) *value {
	chain := []part{{Layer: facts.Layer{Place: it.placeOf(s), Name: ir.LastName(s.callee), Act: r.Does, Args: describeArguments(s), Called: true, Library: true}}}
	if r.Does == spec.UseLayer {
		chain = it.entered(it.chainAt(r.Routing, s, it.rowsAt(callee, s)))
	}
	if route := s.this.wire().last; route != nil && route.Act == spec.Route && r.App == "" {
		route.Chain = slices.Insert(route.Chain, len(route.Chain)-1, layersOf(chain)...)
		return s.this
	}
	row := *r.Routing
	row.AnyOrder = true
	router := it.routerAt(&row, s)
	it.addStep(router, spec.UseLayer, &row, s, it.patternsAt(&row, s), chain)
	if r.App != "" {
		return s.this.clone()
	}
	return s.this.wiredAs(&wired{router: router})
}
