package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// This file is about the data that a function returns beside an error. A caller who tests that error never gets it.

// noteFailure makes the data among some results a datum of its own, if the last is surely an error.
func (it *interpreter) noteFailure(results []*value) {
	last := len(results) - 1
	failure := results[last].read()
	mayBeNil := len(failure.names) != 1 || slices.ContainsFunc(failure.consts, func(c constant) bool { return c.kind == ir.Null })
	if mayBeNil || failure.tags&it.tags.words["failure"] == 0 {
		return
	}
	for i, v := range results[:last] {
		if len(v.read().marks) == 0 || slices.ContainsFunc(v.marks, func(m mark) bool { return m.from.depth >= maxPartDepth }) {
			continue
		}
		results[i] = v.withMarks(mapMarks(v.marks, func(m *mark) bool {
			m.from = m.from.part("%refused", true)
			return true
		}))
		it.frame.refused = allOf(it.frame.refused, factsAbout(results[i].marks, everyKind, 0))
	}
}

// unlessFailed returns a function's results with what the lack of an error proves of the data that it refused.
func (f *frame) unlessFailed(v *value) *value {
	results := v.more().parts
	if len(f.refused) == 0 || len(results) < 2 {
		return v
	}
	results = slices.Clone(results)
	results[len(results)-1] = proving(results[len(results)-1], nil, f.refused)
	return v.withDetail(func(d *detail) { d.parts = results })
}
