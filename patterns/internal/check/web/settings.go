package web

import (
	"path"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// debugModes keeps a variable called DEBUG only where it is a web application's setting.
func debugModes(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		at.DoubtOutsideProduction(m)
		m.Doubt(facts.ForDevelopment, at.InStatement().Has("127_0_0_1 localhost"))
		return m.Matcher != "variable" || (words.Of(f.Path) + at.InNames() + at.InStatement()).Has("settings config configuration") ||
			clue.Mentions(f, "installed_apps", "secret_key", "flask")
	})
}

// permissiveOrigins drops an origin that is echoed after a test, and lowers a
// wildcard without credentials, which is how public data is served.
func permissiveOrigins(f *check.File) []check.Match {
	shown := false
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		says := func(list string) bool {
			return at.BodyHas(list) || at.Func != nil && words.In(at.Func.Annotations...).Has(list)
		}
		at.DoubtOutsideProduction(m)
		if m.Matcher == "echo" || m.Matcher == "header" {
			// A loop over a table of headers pairs each name with its own value only.
			if said := at.InStatement(); said.Has("key name") && !said.Has("access_control_allow_origin cors*") {
				return false
			}
		}
		switch m.Matcher {
		case "signed-in":
			return true
		case "echo":
			return !at.InConditions().Has("in includes contains has is test match* allowed* trusted* valid*") && !says("allowed* whitelist allowlist trusted")
		}
		// Browsers send no cookies under a wildcard, so it opens only what anyone can fetch.
		m.Doubt(facts.HarmlessPurpose, says("credentials_false") ||
			!says("allow_credentials") && !at.InStatement().Has("credentials") && !clue.Mentions(f, "cors_allow_credentials"))
		// A file's wildcards are one decision.
		m.Doubt(facts.Repeated, shown)
		shown = shown || m.Net() != finding.LowConfidence
		return true
	})
}

// unescapedTemplates lowers a library's default in a file that shows no sign of making HTML.
func unescapedTemplates(f *check.File) []check.Match {
	makesHTML := len(f.Matches) > 0 && clue.Mentions(f, ".html", "<html", "<div", "<h1", "<p>")
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		m.Doubt(facts.HarmlessPurpose, m.Matcher == "default" && !makesHTML ||
			(at.InStatement()+at.InNames()).Has("text txt plain subject yaml sql") || words.Of(f.Path).Has("cli latex constants configs"))
		return true
	})
}

// openHosts lowers a wildcard that only stands in until an operator names the hosts.
func openHosts(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		at.DoubtOutsideProduction(m)
		m.Doubt(facts.BySetting, len(at.Conditions) > 0 || words.OneOf(path.Base(f.Path), "base.py common.py default.py defaults.py"))
		return true
	})
}

// sessionData shows what a sender stores under a name of their choice, or as who they are. The rest is their own state.
func sessionData(f *check.File) []check.Match {
	const identity = "user* uid role* admin* auth* login logged* account* member* tenant* permission* privilege* email verified " +
		"plan tier level price amount balance credit*"
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		key := sessionKey(at, m.Span)
		isChosen := key == nil || len(f.Facts().Of(key).Inputs) > 0
		m.Doubt(facts.HarmlessPurpose, !isChosen && (!words.In(key).Has(identity) || words.In(key).EndsIn("referer referrer url next agent") ||
			words.In(key).Has("return_to")))
		// Another file's function that fills the session is the one that signs a user in, after their password was checked.
		m.Doubt(facts.Checked, at.File != f.Code)
		return true
	})
}

// sessionKey returns the name under which a call or an assignment stores a value, or nil.
func sessionKey(at clue.Place, sink ir.Span) ir.Expr {
	for _, a := range outline.Starting[*ir.Assign](at.File, at.Statement) {
		switch target := a.Target.(type) {
		case *ir.Index:
			return target.Key
		case *ir.Member:
			return &ir.Lit{Span: target.Span, Kind: ir.String, Text: target.Name}
		}
	}
	if at.Call != nil && at.Call.Contains(sink) && len(at.Call.Args) == 2 {
		return at.Call.Args[0].Value
	}
	return nil
}
