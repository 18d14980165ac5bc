package routes

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// This file carries what is known of functions over to the map of a later version. Each result
// lists what it was worked out from, so a route is judged again only as far as its chain has changed.

// grounds are the bodies and the earlier results that a result was worked out from.
type grounds struct {
	bodies []*facts.Body
	parts  []*grounds
	// unsurveyed are the functions of which it asked in vain.
	unsurveyed []*ir.Func
	// checkedIn is the version of the map for which holds was last worked out.
	checkedIn int
	holds     bool
}

// workOut runs the code that makes a result, and notes its grounds.
func (m *Map) workOut(g *grounds, run func()) {
	outer := m.working
	m.working, g.checkedIn, g.holds = g, m.version, true
	run()
	m.working = outer
}

// uses adds a result to the grounds of the one that is being worked out.
func (m *Map) uses(g *grounds) {
	if outer := m.working; outer != nil && !slices.Contains(outer.parts, g) {
		outer.parts = append(outer.parts, g)
	}
}

// confirms reports whether a result holds of this version.
func (m *Map) confirms(g *grounds) bool {
	if g.checkedIn != m.version {
		// A function can be surveyed once its caller has been, so the bodies come first.
		g.checkedIn, g.holds = m.version, !slices.ContainsFunc(g.bodies, func(b *facts.Body) bool { return m.surveyed(b.Func) != b }) &&
			!slices.ContainsFunc(g.unsurveyed, func(fn *ir.Func) bool { return m.surveyed(fn) != nil }) &&
			!slices.ContainsFunc(g.parts, func(part *grounds) bool { return !m.confirms(part) })
	}
	return g.holds
}

func (m *Map) surveyed(fn *ir.Func) *facts.Body {
	body := m.bodies[fn]
	if body == nil && fn != nil {
		body = m.survey(fn)
		m.bodies[fn] = body
	}
	return body
}

// body returns what is known of a function, or nil, and adds that to the grounds of the result that is being worked out.
func (m *Map) body(fn *ir.Func) *facts.Body {
	body := m.surveyed(fn)
	switch g := m.working; {
	case g == nil || fn == nil:
	case body == nil:
		g.unsurveyed = append(g.unsurveyed, fn)
	case !slices.Contains(g.bodies, body):
		g.bodies = append(g.bodies, body)
	}
	return body
}
