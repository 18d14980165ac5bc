package web

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

const (
	identifying = "sess* sid token* auth* jwt user* uid login logged remember* admin role account identity secret key password csrf* xsrf*"
	preferences = "theme pref* flash message* lang language locale culture timezone tz consent banner sidebar layout color colour mode view sort currency dismiss* seen"
)

// insecureCookies leaves out cookies that are being deleted or that scripts must
// read, and lowers those that hold a preference.
func insecureCookies(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		said := at.InStatement()
		if at.Call != nil && len(at.Call.Args) > 1 && isEmpty(at.Call.Args[1].Value) || said.Has("max_age_0 max_age_1 expires_0 value_true value_false") {
			return false
		}
		if at.Call == nil && words.Of(m.Sink).EndsIn("set_cookie") {
			return false // The method is being replaced, not called.
		}
		// A function of the same name that is given the handler is not the framework's.
		if at.Call != nil && len(at.Call.Args) > 0 && words.OneOf(ir.Dotted(at.Call.Args[0].Value), "self handler response") {
			return false
		}
		if m.Matcher == "readable" && (said + words.Of(f.Path)).Has("csrf* xsrf*") {
			return false
		}
		if at.Call != nil && len(at.Call.Args) > 1 {
			// The value of user.language is a language, and no user.
			value := words.Of(clue.ValueName(at.Call.Args[1].Value))
			if !value.EndsIn(preferences) {
				value = words.In(at.Call.Args[1].Value)
			}
			said = words.In(at.Call.Args[0].Value) + value
		}
		// A store of cookies that is told to let scripts read one has a reason.
		forScripts := m.Matcher == "readable" && at.Call != nil && at.InStatement().Has("http_only_false httponly_false") && strings.Contains(ir.Dotted(at.Call), "cookies")
		m.Doubt(facts.HarmlessPurpose, (said.Has(preferences) || forScripts || isDefault(m, at)) && !said.Has(identifying))
		at.DoubtOutsideProduction(m)
		return true
	})
}

// isDefault reports whether a cookie that is set by name only leaves a flag out. Few mend that unless it says who the user is.
func isDefault(m *check.Match, at clue.Place) bool {
	return m.Confidence != finding.HighConfidence && at.Call != nil && len(at.Call.Args) > 1 && !at.InStatement().Has("false") &&
		!at.InNames().Has(identifying)
}

func isEmpty(e ir.Expr) bool {
	lit, ok := e.(*ir.Lit)
	return ok && (lit.Text == "" || lit.Kind == ir.Null)
}
