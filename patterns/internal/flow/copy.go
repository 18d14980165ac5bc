package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file keeps a check of one value from clearing another that it has not seen all of. What is proven of some data
// holds for its copies, but what is proven of a copy holds for the data only as far as the copy vouches.

// usualKinds are the sinks that a check of text is most often for.
const usualKinds = sqlKind | commandKind | htmlKind | pathKind

// The keys of the copies that still stand for their request's field.
const (
	copyKey        = "%copy"
	rewrittenCopy  = copyKey + " rewritten"
	normalisedCopy = copyKey + " normalised"
	chosenCopy     = copyKey + " chosen"
)

// without returns the copy of a datum from which some text was taken out. A check of the copy has not seen that text,
// and so holds for the datum only where that is harmless.
func (d *datum) without(text string, harmless bits) *datum {
	rest := d.part("%without "+text, true)
	if rest != d {
		rest.shows = harmless &^ (addressKinds | wholly)
	}
	return rest
}

// harmlessAs returns the kinds for which some characters do no harm, wherever they are put into text that does none.
func harmlessAs(characters string) bits {
	if strings.Contains(characters, ".") {
		return absentFrom(characters).cleans() &^ pathKind
	}
	return absentFrom(characters).cleans() | lacksDots
}

// trimmed is text whose ends have lost some characters, or else their white space.
func trimmed(text *value, characters []*value, s *site) *value {
	out := keepingText(markedValue(deepMarks(text)), text)
	var taken string
	for _, v := range characters {
		for _, c := range flat(v).read().consts {
			if c.kind == ir.String {
				taken += c.text
			}
		}
	}
	harmless := harmlessAs(taken)
	if strings.Trim(taken, "/ \t\r\n") == "" {
		return out
	}
	return out.withMarks(mapMarks(out.read().marks, func(m *mark) bool {
		m.from = m.from.without(s.key(), harmless)
		return true
	}))
}

// rewritten returns the marks of a sanitizer's result, which no longer shows what made its argument harmful.
func rewritten(marks []mark, cleans bits) []mark {
	key := rewrittenCopy
	switch {
	case cleans&wholly != 0:
		return marks
	case cleans&(usualKinds|domKind|encoded|sqlString|ldapKind|xpathKind) != 0:
	case cleans&normalised != 0:
		key = normalisedCopy
	default:
		return marks
	}
	return mapMarks(marks, func(m *mark) bool {
		m.from = m.from.copied(key)
		return true
	})
}

// copied returns a copy of the datum. One that says something of the whole that it is a piece of stays as it is.
func (d *datum) copied(key string) *datum {
	if d.key == key || d.vouches != 0 || d.segments || d.key == elementSegment {
		return d
	}
	made := d.part(key, true)
	if made != d && key == normalisedCopy {
		// It has lost whole segments, which lead nowhere but may hold anything.
		made.shows = everyKind &^ (wholly | statementKinds | headerKind | logKind)
	}
	return made
}

// under returns the elements of unknown keys as one key reads them, so that a check under it says nothing of another.
func (v *value) under(key string) *value {
	return v.withMarks(mapMarks(v.read().marks, func(m *mark) bool {
		m.from = m.from.part(copyKey+" "+key, true)
		return true
	}))
}

// insteadOf returns a value as it stands in for another with other data, so that a check of whichever was chosen does not clear it.
func (v *value) insteadOf(other *value) *value {
	own, others := v.read().marks, other.read().marks
	isApart := func(m mark) bool {
		return !slices.ContainsFunc(others, func(o mark) bool { return o.from.input() == m.from.input() })
	}
	if len(others) == 0 || !slices.ContainsFunc(own, isApart) {
		return v
	}
	return v.withMarks(mapMarks(own, func(m *mark) bool {
		if isApart(*m) {
			m.from = m.from.copied(chosenCopy)
		}
		return true
	}))
}

// oneOf returns a value that is one of two, as a condition has chosen.
func oneOf(a, b *value) *value { return join(a.insteadOf(b), b.insteadOf(a)) }

// original returns the datum that one is a copy of, or itself.
func (d *datum) original() *datum {
	for strings.HasPrefix(d.key, copyKey) {
		d = d.parent
	}
	return d
}
