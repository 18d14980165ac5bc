package finding

import (
	"slices"
	"strings"
	"unicode"
)

// Rule describes one check in the catalogue.
type Rule struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Category string   `json:"category"`
	Severity Severity `json:"severity"`
	CWE      []int    `json:"cwe"`
	// Languages are those that the rule has examples for.
	Languages []string `json:"languages"`
	// Standards are the ids of the standards that run or cite the rule.
	Standards []string `json:"standards"`
	// OWASP is the rule's category in the OWASP Top 10 of 2025: "A05:2025 Injection".
	OWASP string `json:"owasp,omitempty"`
	// Thresholds are the default limits of a rule that measures, by name.
	Thresholds map[string]int `json:"thresholds,omitempty"`
	// Once, if set, says which of its findings have one cause.
	Once Cause `json:"-"`
}

// Cause is what findings share if one decision mends them all.
type Cause string

// The causes.
const (
	SameMessage  Cause = "message"
	SameFile     Cause = "file"
	SameFolder   Cause = "folder"
	SameLanguage Cause = "language"
	// SameSource is for data that is checked where it comes in, however many places it then reaches.
	SameSource Cause = "source"
)

// Lesson teaches why a rule matters and how to fix what it finds.
type Lesson struct {
	Rule Rule     `json:"rule"`
	Why  string   `json:"why"`
	Fix  []string `json:"fix"`
	// Links lead to further reading, best first.
	Links    []string  `json:"links"`
	Examples []Example `json:"examples"`
}

// Example is flawed code beside its fix.
type Example struct {
	Language string `json:"language"`
	Bad      string `json:"bad"`
	Good     string `json:"good"`
}

// writtenIn gives the language whose examples serve for a dialect or a template.
var writtenIn = map[string]string{"typescript": "javascript", "razor": "csharp", "erb": "ruby"}

// ExampleFor returns the example in a language, else in the one that it is
// written in, else the first. It reports false if the lesson has none.
func (l Lesson) ExampleFor(language string) (Example, bool) {
	if len(l.Examples) == 0 {
		return Example{}, false
	}
	best := l.Examples[0]
	for i := len(l.Examples) - 1; i >= 0; i-- {
		e := l.Examples[i]
		if e.Language == language || e.Language == writtenIn[language] && best.Language != language {
			best = e
		}
	}
	return best, true
}

// ExampleAt returns the example that teaches a finding.
func (l Lesson) ExampleAt(f Finding) (Example, bool) {
	if f.Example != nil {
		return *f.Example, true
	}
	return l.ExampleFor(f.Language)
}

// ExampleLike chooses among a lesson's examples in one language, which differ by framework. It takes the one with the most
// names of its own that a file has too; those in the finding itself count for more. It is nil if there is nothing to choose.
func (l Lesson) ExampleLike(f Finding, file []byte) *Example {
	const weightInFinding = 3
	first, _ := l.ExampleFor(f.Language)
	rivals := slices.DeleteFunc(slices.Clone(l.Examples), func(e Example) bool { return e.Language != first.Language })
	if len(rivals) < 2 {
		return nil
	}
	users := map[string]int{}
	for _, e := range rivals {
		for name := range namesIn(e.Bad) {
			users[name]++
		}
	}
	inFile, inFinding := namesIn(string(file)), namesIn(f.Snippet+" "+f.Message)
	best, most := 0, 0
	for i, e := range rivals {
		score := 0
		for name := range namesIn(e.Bad) {
			if users[name] < len(rivals) && inFinding[name] {
				score += weightInFinding
			} else if users[name] < len(rivals) && inFile[name] {
				score++
			}
		}
		if score > most {
			best, most = i, score
		}
	}
	return &rivals[best]
}

// namesIn returns the names that code calls or looks into, which tell more of its framework than those of its variables.
func namesIn(code string) map[string]bool {
	names := map[string]bool{}
	start := 0
	for i, r := range code {
		if r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			continue
		}
		if i > start && strings.ContainsRune("(.[", r) {
			names[code[start:i]] = true
		}
		start = i + 1
	}
	return names
}
