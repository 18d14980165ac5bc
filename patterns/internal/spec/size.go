package spec

import (
	"errors"
	"regexp/syntax"
)

// MaxSize bounds what a team's rules and models compile to, as a few bytes can
// spell out megabytes. A unit is a byte of a name or an instruction of a regex.
const MaxSize = 1_000_000

// ErrTooLarge says that MaxSize was passed.
var ErrTooLarge = errors.New("the team's rules and models are too large once {a,b} choices and {n} repeats are spelled out; shorten those")

// RegexSize returns about how many instructions a regex compiles to, without compiling it.
func RegexSize(source string) (int, error) {
	const least = 20 // what even an empty one takes
	re, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return 0, err
	}
	return least + instructions(re), nil
}

func instructions(re *syntax.Regexp) int {
	size := 1
	if re.Op == syntax.OpLiteral {
		size = len(re.Rune)
	}
	for _, sub := range re.Sub {
		size += instructions(sub)
	}
	if re.Op == syntax.OpRepeat {
		size *= max(1, re.Min, re.Max)
	}
	return size
}

// TextSize returns what the rule's text matchers take of MaxSize.
func (r *Rule) TextSize() (size int) {
	const perKeywordByte = 10 // each is a row of the keyword search's table
	for _, t := range r.Text {
		if t == nil {
			continue
		}
		// A regex that does not parse is reported when it is compiled.
		regex, _ := RegexSize(t.Regex)
		except, _ := RegexSize(t.Except)
		size += regex + except
		for _, keyword := range t.Keywords {
			size += perKeywordByte * len(keyword)
		}
	}
	return size
}
