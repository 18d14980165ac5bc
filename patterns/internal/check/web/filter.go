package web

import (
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
)

// filterOperators groups the typed filters whose values are not checked to be plain. To trust a declared type is one habit.
func filterOperators(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, _ clue.Place) bool {
		if m.Doubts&facts.MinorUse != 0 {
			m.Repeat.Kind = "typed filter"
		}
		return true
	})
}
