package scanners

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"lookover/review/finding"
)

// mostProblems bounds the problems taken from one log.
const mostProblems = 1000

// add takes in a result as a tool gave it, with whatever it left out filled
// in. written is the tool's spelling of the result's path.
func (r *reading) add(m *manifest, result Result, written string) {
	if slices.Contains(m.ErrorRules, result.Rule) {
		r.problems = append(r.problems, problem{Path: result.Path, Detail: "syntax error: " + result.Message, Lasting: true})
		return
	}
	if result.Path == "" {
		if !result.Suppressed {
			r.unplaced = append(r.unplaced, cmp.Or(written, "no file at all"))
		}
		return
	}
	m.complete(&result)
	result.Tool = m.Name
	result.Rule = ruleName(cmp.Or(result.Rule, m.Name))
	result.Severity = cmp.Or(result.Severity, finding.Medium)
	result.Confidence = cmp.Or(result.Confidence, finding.MediumConfidence)
	result.Line = max(result.Line, 1)
	result.EndLine = max(result.EndLine, result.Line)
	result.Message = cmp.Or(strings.TrimSpace(result.Message), result.Rule)
	result.Secret = isAboutSecret(result)
	if !strings.HasPrefix(result.Link, "https://") || len(result.Link) > 300 || strings.ContainsFunc(result.Link, breaksLink) {
		result.Link = ""
	}
	r.results = append(r.results, result)
}

func breaksLink(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("<>()[]`\"\\", r) }

// ruleName makes an id safe to print, and possible to write in a suppression comment.
func ruleName(id string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._/:@", r) {
			return r
		}
		return '-'
	}, id)
}

// severityNamed maps the words that tools use to our scale. It returns "" for any other.
func severityNamed(word string) finding.Severity {
	switch strings.ToLower(word) {
	case "critical", "blocker":
		return finding.Critical
	case "high", "important", "error":
		return finding.High
	case "medium", "moderate", "warning":
		return finding.Medium
	case "low", "bestpractice", "note":
		return finding.Low
	case "info", "informational", "manualreview", "none":
		return finding.Info
	}
	return ""
}

// severityScored maps a score by the bands of CVSS.
func severityScored(score float64) finding.Severity {
	switch {
	case score >= 9:
		return finding.Critical
	case score >= 7:
		return finding.High
	case score >= 4:
		return finding.Medium
	case score > 0:
		return finding.Low
	}
	return ""
}

func confidenceNamed(word string) finding.Confidence {
	switch strings.ToLower(word) {
	case "very-high", "high":
		return finding.HighConfidence
	case "medium":
		return finding.MediumConfidence
	case "low":
		return finding.LowConfidence
	}
	return ""
}
