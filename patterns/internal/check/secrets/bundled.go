package secrets

import (
	"bytes"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

// givenValue finds what a setting is set to, or falls back to, after its name.
var givenValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("^[\"'\\]! \\t]*(?:=+|:-?|\\|\\||\\?\\?)[ \\t]*(?:\"([^\"\\n]+)|'([^'\\n]+)|`([^`\\n]+)|([^\\s\"'`#]\\S*))")
})

// bundledSecrets judges the variables that a bundler writes into the page. The rule's matchers find their names.
func bundledSecrets(f *check.File) (matches []check.Match) {
	seen := map[string]bool{}
	for _, m := range f.Matches {
		variable := string(f.Text[m.Span.Start:m.Span.End])
		if m.Matcher == "any" && !namesServerSecret(variable) || strings.HasPrefix(variable, "PUBLIC_") && !bundlesPublic(f) {
			continue
		}
		m.Secret = valueAfter(f, m.Span)
		isSwitch := words.OneOf(secretOf(f, m), "true false 0 1")
		if isSwitch || m.Secret == (ir.Span{}) && (seen[variable] || isInSentence(f, m.Span)) {
			continue
		}
		seen[variable] = true
		m.Message = "`" + variable + "` holds a secret, but its prefix has the bundler write it into the code that every visitor gets."
		// A sample's value is no secret, but its name is the one that the real value gets.
		m.Doubt(facts.PerhapsNotLive, lang.IsSample(f.Path))
		m.Doubt(facts.ForDevelopment, f.IsForDevelopment() || words.Of(variable).Has("dev local test e2e demo mock"))
		matches = append(matches, m)
	}
	return matches
}

func namesServerSecret(variable string) bool {
	_, name, _ := strings.Cut(variable, "_")
	if !strings.HasPrefix(variable, "PUBLIC_") {
		name = strings.TrimPrefix(strings.TrimPrefix(name, "PUBLIC_"), "APP_")
	}
	kind := words.CredentialOf(name)
	return (kind == password || kind == secret || kind == signingKey) && !words.Of(name).Has("allow* enable* disable* show hide with no")
}

// bundlesPublic reports whether the nearest package is built by a tool for which PUBLIC_ is the prefix.
func bundlesPublic(f *check.File) bool {
	if clue.Mentions(f, "import.meta.env", "$env/static/public", "$env/dynamic/public") {
		return true
	}
	for dir := range outline.Upward(f.Path) {
		if text, err := fs.ReadFile(f.Project, path.Join(dir, "package.json")); err == nil {
			for _, tool := range []string{`"@sveltejs/kit"`, `"astro"`, `"@rsbuild/core"`, `"@builder.io/qwik"`} {
				if bytes.Contains(text, []byte(tool)) {
					return true
				}
			}
			break
		}
	}
	return false
}

// valueAfter returns the value to mask. In code, only a quoted one is a value.
func valueAfter(f *check.File, name ir.Span) ir.Span {
	at := givenValue().FindSubmatchIndex(f.Text[name.End:])
	for i := 2; i < len(at); i += 2 {
		if isBare := i == len(at)-2; at[i] >= 0 && (!isBare || f.Code == nil) {
			return spanOf(int(name.End)+at[i], int(name.End)+at[i+1])
		}
	}
	return ir.Span{}
}

// isInSentence reports whether code only speaks of a variable, as an error's message does.
func isInSentence(f *check.File, name ir.Span) bool {
	if f.Code == nil {
		return false
	}
	const longestSentence = 512
	for _, lit := range outline.Starting[*ir.Lit](f.Code, ir.Span{Start: name.Start - longestSentence, End: name.End}) {
		if lit.Contains(name) && strings.Contains(lit.Text, " ") {
			return true
		}
	}
	return false
}
