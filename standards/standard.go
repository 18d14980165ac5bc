// Package standards turns the standards that a project selects into rules to
// run and citations for findings. A standard is a Markdown file with front
// matter; the built-in ones are embedded in the same format that teams write.
package standards

import (
	"cmp"
	"slices"

	"lookover/review/finding"
)

// Standard is one standard: a built-in one, a team's, or a built-in one with a team's extension.
type Standard struct {
	ID       string
	Name     string
	Category string
	// Summary says in one sentence what is checked.
	Summary string
	// Rules are the rules that the front matter names.
	Rules []RuleName
	// Inline are the rules fenced in the text.
	Inline []InlineRule
	// NotChecked is what the standard asks for that no rule judges.
	NotChecked []string
	// Documents are the files that it was read from, the built-in one first.
	Documents []Document
	// Unread says why an extension in a foreign folder was left out, if one was.
	Unread error

	cites []citation
	tally bool
}

// RuleName is a rule's id and the place where a standard names it.
type RuleName struct {
	ID   string
	Path string
	Line int
	// Foreign is set when the file lies in a folder that other programs own.
	Foreign bool
}

// InlineRule is a "yaml lookover" block. Path and Line place its first line of YAML.
type InlineRule struct {
	// ID is "" if the block has none or is not YAML; loading the rule says what is wrong.
	ID   string
	Path string
	Line int
	YAML []byte
}

// Document is one Markdown file of a standard.
type Document struct {
	Path    string
	BuiltIn bool
	// FrontMatter starts on the file's first line, so its line numbers are the file's.
	FrontMatter []byte
	Body        string
}

// citation is one section of a standard and the findings that belong to it.
type citation struct {
	As       string `yaml:"as"`
	Rules    list   `yaml:"rules"`
	CWE      []int  `yaml:"cwe"`
	Category string `yaml:"category"`
}

// sectionOf names the part of the standard that a rule's findings fall under,
// such as "A05:2025 Injection", or returns "". A section that names the rule wins,
// then the rule's own OWASP category, then its weaknesses in order, then its category.
func (s *Standard) sectionOf(rule finding.Rule) string {
	category := cmp.Or(rule.OWASP, finding.OWASPOf(rule.CWE))
	tests := []func(citation) bool{
		func(c citation) bool { return slices.Contains(c.Rules, rule.ID) },
		func(c citation) bool { return category != "" && c.As == category },
	}
	for _, cwe := range rule.CWE {
		tests = append(tests, func(c citation) bool { return slices.Contains(c.CWE, cwe) })
	}
	// A team's standard may name its sections as the Top 10 of 2021 does.
	tests = append(tests, func(c citation) bool { return category != "" && finding.OWASPNamed(c.As) == category })
	tests = append(tests, func(c citation) bool { return c.Category != "" && c.Category == rule.Category })
	for _, test := range tests {
		if i := slices.IndexFunc(s.cites, test); i >= 0 {
			return s.cites[i].As
		}
	}
	return ""
}

// Cite returns the citation for a rule's findings, such as "owasp-web A05:2025
// Injection". It is the bare id for a rule that the standard runs under no
// section, and "" for a rule that it neither runs nor cites.
func (s *Standard) Cite(rule finding.Rule) string {
	if section := s.sectionOf(rule); section != "" {
		return s.ID + " " + section
	}
	named := slices.ContainsFunc(s.Rules, func(r RuleName) bool { return r.ID == rule.ID })
	if named || slices.ContainsFunc(s.Inline, func(r InlineRule) bool { return r.ID == rule.ID }) {
		return s.ID
	}
	return ""
}

// Tally counts cited findings by section, in the standard's order, leaving out
// sections with none. It is nil for a standard that asks for no summary.
func (s *Standard) Tally(findings []finding.Finding) []finding.Count {
	if !s.tally {
		return nil
	}
	var counts []finding.Count
	seen := map[string]bool{}
	for _, c := range s.cites {
		if seen[c.As] {
			continue
		}
		seen[c.As] = true
		count := 0
		for _, f := range findings {
			if slices.Contains(f.Citations, s.ID+" "+c.As) {
				count++
			}
		}
		if count > 0 {
			counts = append(counts, finding.Count{Category: c.As, Count: count})
		}
	}
	return counts
}

// extend adds a team's document to a built-in standard. The built-in name and
// summary stay, since they describe the checks that still run.
func (s *Standard) extend(with *Standard) {
	s.Rules = append(s.Rules, with.Rules...)
	s.Inline = append(s.Inline, with.Inline...)
	s.NotChecked = append(s.NotChecked, with.NotChecked...)
	s.Documents = append(s.Documents, with.Documents...)
	s.cites = append(s.cites, with.cites...)
	s.tally = s.tally || with.tally
}
