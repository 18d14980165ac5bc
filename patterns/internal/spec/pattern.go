package spec

import (
	"fmt"
	"slices"
	"strings"

	"lookover/review/finding"
)

// Pattern is a matcher that is the code which it finds. In it $NAME is a hole, and ... any number of things.
type Pattern struct {
	// ID tells the rule's check which matcher made a match.
	ID       string `yaml:"id"`
	Language string `yaml:"language"`
	Code     string `yaml:"code"`
	// Inside are patterns of which one must hold at the match or around it, and Not those of which none may.
	Inside Strings `yaml:"inside"`
	Not    Strings `yaml:"not"`
	// Where tests the holes.
	Where []Condition `yaml:"where"`
	// Confidence and Message replace the rule's for this matcher.
	Confidence finding.Confidence `yaml:"confidence"`
	Message    string             `yaml:"message"`
}

// maxPatternSize bounds the bytes of one pattern's code.
const maxPatternSize = 4 << 10

// Speaks reports whether the matcher runs on a language.
func (p *Pattern) Speaks(l Language) bool { return l.In([]string{p.Language}) }

func (p *Pattern) check(d *Document, at string, names Vocabulary) error {
	switch parsed := names.languageNames(true); {
	case !slices.Contains(parsed, p.Language):
		return d.Fault(at, fmt.Sprintf("a pattern needs a language, one of %s; for any other use text", strings.Join(parsed, ", ")))
	case strings.TrimSpace(p.Code) == "":
		return d.Fault(at, "a pattern needs code")
	case p.Confidence != "" && p.Confidence.Rank() == 0:
		return d.Fault(at+".confidence", fmt.Sprintf("confidence %q must be high, medium or low", p.Confidence))
	case len(p.Code)+len(strings.Join(slices.Concat(p.Inside, p.Not), "")) > maxPatternSize:
		return d.Fault(at, fmt.Sprintf("a pattern may have at most %d bytes of code", maxPatternSize))
	}
	if err := names.Pattern(p); err != nil {
		return d.Fault(at, err.Error())
	}
	return nil
}
