package resource

import (
	"path"
	"slices"

	"lookover/patterns/internal/backtrack"
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// catastrophicRegexes keeps the patterns that can backtrack exponentially, and adds such regex literals.
func catastrophicRegexes(f *check.File) []check.Match {
	matches := clue.Weigh(f, func(m *check.Match, _ clue.Place) bool {
		anchoring := backtrack.AtStart
		if words.Of(m.Sink).EndsIn("fullmatch matches") {
			anchoring = backtrack.Whole
		}
		return slices.ContainsFunc(m.Values, func(pattern string) bool { return backtrack.IsExponential(pattern, anchoring) })
	})
	if !f.Conventions().RegexLiterals {
		return matches
	}
	for _, lit := range outline.All[*ir.Lit](f.Code) {
		if lit.Kind == ir.Regex && backtrack.IsExponential(lit.Text, backtrack.AtStart) {
			// A component runs in the browser of whoever typed the text.
			matches = append(matches, check.At(lit.Span, "", "").Doubted(facts.MinorUse, words.OneOf(path.Ext(f.Path), ".vue .svelte .jsx .tsx")))
		}
	}
	return matches
}

// polynomialRegexes doubts a match in a function that has already compared a length with a limit.
func polynomialRegexes(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		m.Doubt(facts.Checked, at.Func != nil && clue.Holds(at.Func, func(e ir.Expr) bool {
			return e.Pos().End <= m.Span.Start && limitsLength(e)
		}))
		return true
	})
}

func limitsLength(e ir.Expr) bool {
	op, ok := e.(*ir.Op)
	if !ok || !slices.Contains([]ir.Operator{ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual}, op.Op) {
		return false
	}
	isLimit := func(side ir.Expr) bool {
		lit, isLiteral := side.(*ir.Lit)
		return isLiteral && len(lit.Text) > 1 || words.In(side).Has("max* limit*")
	}
	return words.In(op).Has("len length") && slices.ContainsFunc(op.Args, isLimit)
}
