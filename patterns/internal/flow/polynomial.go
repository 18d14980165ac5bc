package flow

import (
	"lookover/patterns/internal/backtrack"
	"lookover/patterns/internal/spec"
)

// regexUse is a regex with the way in which it is tried.
type regexUse struct {
	pattern string
	how     spec.Operation
}

var anchorings = map[spec.Operation]backtrack.Anchoring{spec.MatchStart: backtrack.AtStart, spec.MatchWhole: backtrack.Whole}

// isPolynomial reports whether a value is a regex that is slow on long text. An exponential one is a finding wherever it stands.
func (it *interpreter) isPolynomial(regex *value, how spec.Operation) bool {
	if pair := regex.more().parts; len(pair) == 2 {
		regex = flat(pair[0])
	}
	c, known := regex.only()
	return known && indexed(&it.polynomial, regexUse{c.text, how}, func(use regexUse) bool {
		growth := backtrack.Of(use.pattern, anchorings[use.how])
		return growth == backtrack.Polynomial || growth == backtrack.Rescanning
	})
}
