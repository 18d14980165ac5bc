package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"lookover/review/finding"
)

// Rule is one rule file: what to match, the lesson, and the examples that test it.
type Rule struct {
	ID    string `yaml:"id"`
	Title string `yaml:"title"`
	// Category is the rule's folder unless the file says otherwise.
	Category string           `yaml:"category"`
	Severity finding.Severity `yaml:"severity"`
	// Confidence is that of a match whose matcher gives none. It defaults to high.
	Confidence finding.Confidence `yaml:"confidence"`
	CWE        []int              `yaml:"cwe"`
	// OWASP overrules the category of the Top 10 that the weaknesses give: "A05:2025", or "A03" of 2021.
	OWASP string `yaml:"owasp"`
	// Message may hold names in braces, which the matcher fills.
	Message string `yaml:"message"`

	// Languages and Files, if set, limit the whole rule to those languages and globs.
	Languages []string `yaml:"languages"`
	Files     Globs    `yaml:"files"`
	// InTests is "keep" for a security rule whose confidence holds in tests,
	// fixtures and examples. Other categories are never lowered there.
	InTests string `yaml:"in_tests"`
	// Once says which of the rule's findings have one cause, and so are shown as one.
	Once finding.Cause `yaml:"once"`
	// Thresholds are the default limits of a check that measures.
	Thresholds map[string]int `yaml:"thresholds"`

	Text    Texts     `yaml:"text"`
	Call    []Call    `yaml:"call"`
	Flow    *Flow     `yaml:"flow"`
	Pattern []Pattern `yaml:"pattern"`
	// Check names a Go function that adds matches, and may drop the other matchers' ones.
	Check string `yaml:"check"`

	// Lesson and Examples come last in a built-in file, and are empty in a rule from ParseMatchers.
	Lesson   Lesson    `yaml:"lesson"`
	Examples []Example `yaml:"examples"`

	// Path and Line place the rule, for errors.
	Path string `yaml:"-"`
	Line int    `yaml:"-"`
}

// Lesson says why a flaw matters and how to fix it.
type Lesson struct {
	Why   string   `yaml:"why"`
	Fix   []string `yaml:"fix"`
	Links []string `yaml:"links"`
}

// Example is flawed code and its fix in one language, with more cases that are only tested.
type Example struct {
	Language string `yaml:"language"`
	// Path names the example's file, where the name matters.
	Path string `yaml:"path"`
	// Files are the other files of the example's project, by path.
	Files map[string]string `yaml:"files"`
	// Setup goes before each case in tests, and Closing after it.
	Setup   string `yaml:"setup"`
	Closing string `yaml:"closing"`
	// Bad and each of Fires must yield exactly the lines marked "want".
	Bad   string   `yaml:"bad"`
	Fires []string `yaml:"fires"`
	// Good must pass every rule, and each of Quiet this one.
	Good  string   `yaml:"good"`
	Quiet []string `yaml:"quiet"`

	// Lines give the line in the rule file of Bad, Good and each of Fires and Quiet.
	Lines ExampleLines `yaml:"-"`
}

// ExampleLines place an example's cases in their rule file.
type ExampleLines struct {
	Bad, Good    int
	Fires, Quiet []int
}

// Globs select files. A glob without a slash matches the file's name in any
// folder, and one that starts with "!" leaves files out.
type Globs []string

// Match reports whether the globs select a path. No globs select every path.
func (g Globs) Match(path string) bool {
	selects, selected := false, false
	for _, glob := range g {
		negated := len(glob) > 0 && glob[0] == '!'
		if negated {
			glob = glob[1:]
		}
		if !slices.Contains([]byte(glob), '/') {
			glob = "**/" + glob
		}
		matches := doublestar.MatchUnvalidated(glob, path)
		if negated && matches {
			return false
		}
		selects = selects || !negated
		selected = selected || matches
	}
	return selected || !selects
}

// Language is what rules need to know of a language.
type Language struct {
	Name string
	// Family is the language whose models and rules also hold in this one, as JavaScript's
	// do in TypeScript. It is "" for a language that is not parsed.
	Family string
}

// Analysed stands, in a list of languages, for all that are parsed.
const Analysed = "analysed"

// In reports whether a list of languages takes in this one. An empty list takes in all, and "!name" leaves that one out.
func (l Language) In(list []string) bool {
	isIn := len(list) == 0
	for _, name := range list {
		if left, isLeftOut := strings.CutPrefix(name, "!"); isLeftOut && left == l.Name {
			return false
		}
		isIn = isIn || name == l.Name || l.Family != "" && (name == l.Family || name == Analysed)
	}
	return isIn
}

// Speaks reports whether the rule can match anything in a language.
func (r *Rule) Speaks(l Language) bool {
	return l.In(r.Languages) && (r.Check != "" || r.Flow != nil && l.Family != "" ||
		slices.ContainsFunc(r.Call, func(c Call) bool { return c.Speaks(l) }) ||
		slices.ContainsFunc(r.Pattern, func(p Pattern) bool { return p.Speaks(l) }) ||
		slices.ContainsFunc(r.Text, func(t *Text) bool { return l.In(t.Languages) }))
}

// Speaks reports whether the matcher runs on a language. Without one it runs on all that are parsed.
func (c *Call) Speaks(l Language) bool { return l.Family != "" && l.In(c.Language) }

// Describe returns the rule's entry in the catalogue.
func (r *Rule) Describe(known []Language) finding.Rule {
	languages := []string{}
	for _, e := range r.Examples {
		for _, l := range known {
			if l.In([]string{e.Language}) {
				languages = append(languages, l.Name)
			}
		}
	}
	slices.Sort(languages)
	return finding.Rule{
		ID: r.ID, Title: r.Title, Category: r.Category, Severity: r.Severity,
		CWE: append([]int{}, r.CWE...), Languages: slices.Compact(languages),
		Standards: []string{}, OWASP: cmp.Or(finding.OWASPNamed(r.OWASP), finding.OWASPOf(r.CWE)), Thresholds: r.Thresholds,
		Once: r.Once,
	}
}
