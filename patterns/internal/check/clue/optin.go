package clue

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Weigh lets a function change each of a rule's matches, and drops those that it rejects.
func Weigh(f *check.File, weigh func(m *check.Match, at Place) bool) []check.Match {
	var kept []check.Match
	for _, m := range f.Matches {
		file := f.Code
		if m.File != nil {
			file = m.File
		}
		if weigh(&m, At(file, m.Span)) {
			kept = append(kept, m)
		}
	}
	return kept
}

// OptIn lowers the matches that run only when an operator asks for them.
func OptIn(f *check.File) []check.Match {
	return Weigh(f, func(m *check.Match, at Place) bool {
		// In `verify = false if skip else true`, the switch stands inside the match.
		for _, choice := range outline.Starting[*ir.Cond](at.File, m.Span) {
			if isSwitch(choice.Then) && isSwitch(choice.Else) {
				at.Conditions = append(at.Conditions, choice.If)
			}
		}
		if m.Span.Start > 0 && at.File.Text[m.Span.Start-1] == '~' {
			return false // The flag is being cleared.
		}
		m.Doubt(facts.BySetting, at.IsOptIn())
		m.Doubt(facts.HarmlessPurpose, words.Of(f.Path).Has("healthcheck*"))
		return true
	})
}

func isSwitch(e ir.Expr) bool {
	lit, ok := e.(*ir.Lit)
	return ok && words.OneOf(strings.ToLower(lit.Text), "true false 0 1") || strings.HasPrefix(ir.LastName(e), "VERIFY_")
}

// IsOptIn reports whether a place lies behind a switch for development or for doing without a protection.
func (p Place) IsOptIn() bool {
	return p.InConditions().Has("insecure* unsafe skip* ignore* disable* verif* noverify validat* allow* trust* strict self_signed " +
		"reject_unauthorized cert* dev development debug* test* local* prod production env environment")
}

// IsForDevelopment reports whether the file, class or function is named for settings other than production's.
func (p Place) IsForDevelopment() bool {
	return (words.Of(p.File.Path) + p.InNames()).Has("dev devel devserver development local test testing smoketest ci")
}

// InProduction lowers the matches that are not meant to run in production.
func InProduction(f *check.File) []check.Match {
	return Weigh(f, func(m *check.Match, at Place) bool {
		at.DoubtOutsideProduction(m)
		return true
	})
}

// DoubtOutsideProduction doubts a match at a place that is not meant to run in production.
func (p Place) DoubtOutsideProduction(m *check.Match) {
	m.Doubt(facts.BySetting, p.IsOptIn())
	m.Doubt(facts.ForDevelopment, p.IsForDevelopment())
}
