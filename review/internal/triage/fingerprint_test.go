package triage

import (
	"fmt"
	"strings"
	"testing"

	"lookover/patterns"
	"lookover/review/finding"
)

// fingerprints returns those of a secret and of another finding on its line.
func fingerprints(secret string) (own, neighbour string) {
	const before = `connect(password="`
	file := &File{Text: []byte(before + secret + "\", verify=False)\n"), Secrets: []patterns.Span{{Start: len(before), End: len(before) + len(secret)}}}
	line := finding.Finding{Tool: finding.Lookover, Category: finding.Security, Line: 1, Column: 1, EndLine: 1, EndColumn: 1000}
	items := []Item{{Match: patterns.Match{Finding: line, Secret: []byte(secret)}}, {Match: patterns.Match{Finding: line}}}
	Identify(file, items)
	Fingerprint(items)
	return items[0].Fingerprint, items[1].Fingerprint
}

func TestAFingerprintCannotConfirmAGuessedPassword(t *testing.T) {
	for _, stem := range []string{"hunter", "Correct-Horse-Battery-Staple-"} {
		const guesses = 16_000
		target, neighbour := fingerprints(stem + "2")
		fitting := 0
		for i := range guesses {
			own, other := fingerprints(fmt.Sprint(stem, i+10))
			if own == target {
				fitting++
			}
			if other != neighbour {
				t.Fatal("another finding's fingerprint depends on the password")
			}
		}
		if fitting < 1 || fitting > guesses/1000 {
			t.Errorf("%d of %d wrong guesses fit; want a few", fitting, guesses)
		}
	}
}

func TestRuleLists(t *testing.T) {
	for text, want := range map[string]string{
		"# lookover:ignore xss":                      "xss",
		"/* LOOKOVER:IGNORE XSS, sql_injection. */":  "xss sql-injection",
		"<!-- lookover:ignore xss-->":                "xss",
		"# noqa # lookover:ignore bandit/B602 later": "bandit/b602",
		"// lookover:ignore xss, ":                   "xss",
		"// lookover:ignore":                         "",
	} {
		directives := Directives([]patterns.Comment{{Line: 1, EndLine: 1, Text: text}})
		if len(directives) != 1 || !directives[0].Deliberate || strings.Join(directives[0].Rules, " ") != want {
			t.Errorf("%q: got %+v, want rules %q", text, directives, want)
		}
	}
	for _, text := range []string{"# 20 nanoseconds", "# we never write nosec here", "// nosecret", "// lookover:ignored"} {
		if directives := Directives([]patterns.Comment{{Line: 1, Text: text}}); len(directives) > 0 {
			t.Errorf("%q is a directive", text)
		}
	}
}
