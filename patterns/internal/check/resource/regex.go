package resource

import (
	"path"
	"slices"
	"sync"

	"lookover/patterns/internal/backtrack"
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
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
			matches = append(matches, check.At(lit.Span, "", ""))
		}
	}
	for i := range matches {
		// In a browser a slow regex holds up only whoever typed the text.
		matches[i].Doubt(facts.MinorUse, clue.RunsInBrowser(f))
	}
	return matches
}

// polynomialRegexes doubts a match in a function that has already compared a length with a limit. A library cannot
// know how long its text is or who wrote it, so there an ambiguous regex needs no flow.
func polynomialRegexes(f *check.File) []check.Match {
	isLibrary := sync.OnceValue(func() bool {
		packages, knows := f.Resolver.(ir.Applications)
		return knows && packages.IsLibrary(f.Code) && !lang.IsTooling(f.Path) && !words.Of(path.Dir(f.Path)).Has("bin")
	})
	matches := clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		if m.Origin == spec.Remote && m.Doubts != 0 && isLibrary() {
			m.Doubts, m.Uncalled = m.Doubts&^(facts.MinorUse|facts.GuessedCall|facts.GuessedName), nil
		}
		m.Doubt(facts.Checked, hasLimit(at, m.Span))
		if regex := namedRegex(f, at); regex != nil {
			m.Span = regex.Pos() // That is where the fix goes.
		}
		return true
	})
	if !f.Conventions().RegexLiterals || slices.ContainsFunc(matches, func(m check.Match) bool { return m.Net() != finding.LowConfidence }) {
		return matches
	}
	for _, lit := range outline.All[*ir.Lit](f.Code) {
		if lit.Kind == ir.Regex && isLibrary() && backtrack.Of(lit.Text, backtrack.Anywhere) == backtrack.Polynomial {
			const message = "Two repeats of this regex can take the same characters, so its time grows with the square of the length of a caller's text, or faster."
			matches = append(matches, check.At(lit.Span, finding.MediumConfidence, message).Doubted(facts.Checked, hasLimit(clue.At(f.Code, lit.Span), lit.Span)))
		}
	}
	return matches
}

// namedRegex returns the regex literal that a call uses by a variable's name, or nil.
func namedRegex(f *check.File, at clue.Place) ir.Expr {
	if at.File != f.Code || at.Call == nil {
		return nil
	}
	for _, variable := range outline.Starting[*ir.Name](f.Code, at.Call.Span) {
		given := f.Facts().Resolved(variable)
		if file, declared := outline.Definition(f.Resolver, f.Code, variable); file == f.Code && declared != nil {
			given = declared
		}
		if lit, ok := given.(*ir.Lit); ok && lit.Kind == ir.Regex {
			return lit
		}
	}
	return nil
}

func hasLimit(at clue.Place, use ir.Span) bool {
	return at.Func != nil && clue.Holds(at.Func, func(e ir.Expr) bool { return e.Pos().End <= use.Start && limitsLength(e) })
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
