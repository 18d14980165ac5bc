// Package weakness knows which CWEs name the same flaw. Tools pick different
// members of a family for it: one says 95 for eval where another says 94.
package weakness

import (
	"cmp"
	"slices"

	"lookover/review/finding"
)

var families = [][]int{
	{22, 23, 24, 29, 35, 36, 73, 99},         // paths
	{77, 78, 88},                             // commands
	{79, 80, 83, 87},                         // markup
	{89, 564},                                // SQL
	{91, 643},                                // XPath
	{93, 113},                                // headers
	{94, 95, 96, 917, 1336},                  // code and templates
	{185, 730, 1333},                         // regular expressions
	{209, 497},                               // error details
	{215, 489},                               // debug modes
	{256, 259, 260, 321, 547, 798},           // secrets in source
	{276, 277, 281, 732},                     // permissions
	{295, 296, 297, 599},                     // certificates
	{310, 326, 327, 328, 759, 760, 780, 916}, // ciphers and hashes
	{311, 319, 523},                          // clear text in transit
	{329, 1204},                              // initialisation vectors
	{330, 331, 335, 336, 337, 338},           // randomness
	{346, 942},                               // cross-origin access
	{377, 378, 379},                          // temporary files
	{494, 829, 1357},                         // unpinned dependencies
	{611, 776, 827},                          // XML entities
	{918, 939},                               // requests to a chosen URL
}

// isBroad reports whether a CWE covers so many flaws that sharing it means nothing.
func isBroad(id int) bool {
	return slices.Contains([]int{20, 74, 116, 200, 284, 400, 664, 693, 703, 707}, id)
}

func related(a, b int) bool {
	return a == b || slices.ContainsFunc(families, func(family []int) bool {
		return slices.Contains(family, a) && slices.Contains(family, b)
	})
}

// Same reports whether two lists of CWEs, each with the most exact first, name the same flaw.
func Same(a, b []int) bool {
	for i, x := range a {
		for j, y := range b {
			if related(x, y) && (!isBroad(x) || i == 0 && j == 0) {
				return true
			}
		}
	}
	return false
}

// RuleForLesson returns the id of the rule whose lesson best fits a flaw in a
// language, or "". Among equals, the rule with the most languages, then the most
// CWEs, is taken as the most general.
func RuleForLesson(rules []finding.Rule, cwe []int, language string) string {
	inLanguage := slices.DeleteFunc(slices.Clone(rules), func(rule finding.Rule) bool { return !slices.Contains(rule.Languages, language) })
	return cmp.Or(nearest(inLanguage, cwe), nearest(rules, cwe))
}

func nearest(rules []finding.Rule, cwe []int) string {
	for _, id := range cwe {
		best, bestFit := "", 0
		for _, rule := range rules {
			if len(rule.CWE) == 0 || isBroad(id) || !related(rule.CWE[0], id) {
				continue
			}
			fit := 4*len(rule.Languages) + len(rule.CWE)
			if rule.CWE[0] == id {
				fit += 1000
			} else if slices.Contains(rule.CWE, id) {
				fit += 500
			}
			if fit > bestFit {
				best, bestFit = rule.ID, fit
			}
		}
		if best != "" {
			return best
		}
	}
	return ""
}
