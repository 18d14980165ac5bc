package web

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// debugModes keeps a variable called DEBUG only where it is a web application's setting.
func debugModes(f *check.File) []check.Match {
	f = withMatches(f, clue.InProduction(f))
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		if m.Net() == finding.HighConfidence && at.InStatement().Has("127_0_0_1 localhost") {
			m.Confidence = finding.MediumConfidence
		}
		return m.Sink != "`DEBUG`" || (words.Of(f.Path) + at.InNames() + at.InStatement()).Has("settings config configuration") ||
			clue.Mentions(f, "installed_apps", "secret_key", "flask")
	})
}

// permissiveOrigins drops an origin that is echoed after a test, and lowers a
// wildcard on one response, which is how public data is served.
func permissiveOrigins(f *check.File) []check.Match {
	shown := false
	matches := weighOrigins(withMatches(f, clue.InProduction(f)))
	for i, m := range matches {
		// A file's wildcards are one decision.
		if m.Message == "" && m.Net() != finding.LowConfidence {
			if shown {
				matches[i].Confidence = finding.LowConfidence
			}
			shown = true
		}
	}
	return matches
}

func weighOrigins(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		if !at.InStatement().Has("access_control_allow_origin") {
			// A loop over a table of headers pairs each name with its own value only.
			return !words.Of(m.Sink).Has("header set add append") || !at.InStatement().Has("key name") || at.InStatement().Has("cors*")
		}
		says := func(list string) bool {
			return at.BodyHas(list) || at.Func != nil && clue.NamesIn(at.Func.Annotations...).Has(list)
		}
		if strings.Contains(m.Message, "echoes") {
			return !at.InConditions().Has("in includes contains has is test match* allowed* trusted* valid*") && !says("allowed* whitelist allowlist trusted")
		}
		if !says("allow_credentials after_request middleware next set_default_headers") {
			m.Confidence = finding.LowConfidence
		}
		return true
	})
}

// unescapedTemplates lowers Jinja's default in a file that shows no sign of making HTML.
func unescapedTemplates(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		if m.Message != "" && !clue.Mentions(f, ".html", "<html", "<div", "<h1", "<p>") || (at.InStatement() + at.InNames()).Has("text txt plain subject yaml sql") ||
			words.Of(f.Path).Has("cli latex constants configs") {
			m.Confidence = finding.LowConfidence
		}
		return true
	})
}

func withMatches(f *check.File, matches []check.Match) *check.File {
	narrowed := *f
	narrowed.Matches = matches
	return &narrowed
}
