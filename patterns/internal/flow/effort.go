package flow

import (
	"slices"

	"lookover/patterns/internal/spec"
)

// A library of combinators takes functions and returns functions, so every call of it seems worth following and
// leads through all of it. What came of following another file's function so far decides whether to go on.

// effort is what following one function, with data in the same operands, has cost and given.
type effort struct {
	steps    int
	fruitful bool
}

// isFutile reports whether a call has been followed at length, each time for nothing.
func (it *interpreter) isFutile(t trial, why interest) bool {
	most := futileSteps
	if why == untrusted {
		most = futileTaintedSteps
	}
	e := it.efforts[t]
	return !e.fruitful && e.steps >= most
}

// attempt follows a call, and notes what came of it if it calls a combinator of another file, or what one made.
func (it *interpreter) attempt(c *closure, s *site, t trial, prepare func(*frame)) *value {
	steps, met := it.steps, it.events+it.reached
	v := it.metered(func() *value { return it.run(c, c.receiver(s), s, prepare) })
	if c.unit.file == it.reviewed || !c.isNested() && !slices.ContainsFunc(s.args, argument.isFunction) {
		return v
	}
	e := it.efforts[t]
	e.fruitful = e.fruitful || it.events+it.reached > met || bringsData(v, s)
	if cost := it.steps - steps; cost >= longCallSteps {
		e.steps += cost
	}
	it.efforts[t] = e
	return v
}

// bringsData reports whether a call's result holds outside data of an origin that it was not given.
func bringsData(result *value, s *site) bool {
	return slices.ContainsFunc(deepMarks(result), func(m mark) bool {
		origin := m.from.origin
		isAlike := func(given mark) bool { return given.from.origin == origin }
		return origin != spec.Parameter && origin != spec.Local && !m.transient() &&
			!slices.ContainsFunc(marksOf(s.args), isAlike) && !slices.ContainsFunc(deepMarks(s.this), isAlike)
	})
}
