package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/markup"
	"lookover/patterns/internal/spec"
)

// This file judges text from which some characters were removed, or in which they were escaped, by where it stands.

// misfit is a way in which escaping does not suit a place.
type misfit uint8

const (
	fits misfit = iota
	inText
	endsAttribute
	bareInTag
	inHandler
	inScript
	startsAddress
	bareInStatement
	escapesQuote
	quotedTwice
)

func (m misfit) kinds() bits {
	switch m {
	case fits:
		return 0
	case bareInStatement:
		return sqlKind | xpathKind
	case escapesQuote:
		return sqlKind
	case quotedTwice:
		return sqlKind | commandKind
	default:
		return htmlKind | domKind
	}
}

func (m misfit) note() string {
	return [...]string{
		inText:          "The value is escaped for a script, which lets tags through.",
		endsAttribute:   "The escaping lets through the quote that ends the attribute.",
		bareInTag:       "The value stands in a tag without quotes, where a space starts another attribute.",
		inHandler:       "The browser undoes HTML escaping in an event handler before it runs the script.",
		inScript:        "The escaping does not keep the value from being read as part of the script.",
		startsAddress:   "The escaping lets through an address that starts with javascript:.",
		bareInStatement: "Escaping quotes does nothing for a value that stands outside quotes.",
		escapesQuote:    "HTML escaping lets through a backslash, which in MySQL undoes the closing quote, so that the next value is read as SQL.",
		quotedTwice:     "The escaping adds quotes of its own, which end those around it.",
	}[m]
}

// escaped returns marks as a library's escaper leaves them. What was safe in any part of a page stays so.
func escaped(marks []mark, kinds bits, chars removals) []mark {
	return mapMarks(marks, func(m *mark) bool {
		if (m.cleaned|m.from.never|m.from.proven())&htmlKind == 0 || m.removed&angle != 0 {
			m.removed |= chars
		}
		m.cleaned |= kinds
		return true
	})
}

// leadsOf returns the texts that may stand before a mark of a part, given the text before the part. The data lies
// in one of the part's holes. It returns nothing if the data was joined with text that is no longer known.
func leadsOf(m *mark, before string, part *value) (leads []string) {
	if !m.spliced {
		return []string{before}
	}
	text := flat(part).read().text
	for at := range len(text) {
		if text[at:at+1] == hole && text != hole {
			leads = append(leads, appendText(before, text[:at]))
		}
	}
	return leads
}

func (m mark) isEscaped() bool {
	return m.cleaned&wholly == 0 && (m.removed != 0 || m.cleaned&(scriptString|sqlString|ownQuotes) != 0)
}

// placeEscaped takes from a mark the kinds for which its escaping suits none of the places where it may stand.
func placeEscaped(m *mark, before string, part *value) {
	if !m.isEscaped() {
		return
	}
	leads := leadsOf(m, before, part)
	judged := func(judge func(*mark, string) misfit) misfit {
		if len(leads) == 0 || slices.ContainsFunc(leads[1:], func(lead string) bool { return judge(m, lead) == fits }) {
			return fits
		}
		return judge(m, leads[0])
	}
	if why := judged(misfitInPage); why != fits {
		m.inPage, m.cleaned = why, m.cleaned&^(why.kinds()|scriptString)
	}
	if why := judged(misfitInStatement); why != fits {
		m.inStatement, m.cleaned = why, m.cleaned&^why.kinds()
	}
	if !m.spliced && openQuote(before) == "'" && (m.removed&singleQuote != 0 || m.cleaned&sqlString != 0) {
		m.cleaned |= codeKind
	}
}

// inert are the characters without which text cannot be a script that does anything.
var inert, backslash, equals = removalsOf("(=`"), removalsOf(`\`), removalsOf("=")

func misfitInPage(m *mark, lead string) misfit {
	// JSON in which no tag can start is as good as a script's own literal.
	isJSON := m.cleaned&codeKind != 0 && m.removed == angle
	forScript, forText := m.cleaned&scriptString != 0 || isJSON, m.cleaned&htmlKind != 0
	if forText && m.removed&angle == 0 || !forText && !forScript || m.from.proven()&htmlKind != 0 || !strings.Contains(lead, "<") {
		return fits
	}
	if len(lead) >= maxText {
		lead = lead[len(lead)-maxText/2:] // Its middle is lost.
	}
	at := markup.Place{}.After(lead)
	switch {
	case at.Part == markup.Text && !forText:
		return inText
	case m.removed == 0:
		return fits // No model says which quotes this escaper for scripts leaves.
	case at.Part == markup.Value && at.Quote != 0 && m.removed&removalsOf(string(at.Quote)) == 0:
		return endsAttribute
	case m.from.origin != spec.Remote && m.from.origin != spec.Generated, m.removed&inert == inert:
		// What is kept in a database and written in the other places is most often a number, a name or the site's own address.
		return fits
	case at.Part <= markup.Text && strings.HasSuffix(lead, "<") && m.removed&equals == 0:
		return bareInTag
	case at.Part == markup.Tag && !strings.HasSuffix(lead, hole), at.Part == markup.Value && at.Quote == 0 && !strings.HasSuffix(lead, hole):
		if m.removed&equals == 0 {
			return bareInTag
		}
	case at.IsHandler() && m.cleaned&(scriptString|sqlString) == 0 && m.removed&backslash == 0:
		return inHandler
	case at.StartsAddress() && m.safeFor()&redirectKind == 0 && m.removed&removalsOf(":") == 0:
		return startsAddress
	case at.Part == markup.Script && !forScript && !at.InScriptComment() && !m.staysInString(at.Quote):
		return inScript
	}
	return fits
}

// staysInString reports whether data cannot leave a script's string that a quote has opened.
func (m *mark) staysInString(quote byte) bool {
	needed := removalsOf(string(quote))
	if quote == '`' {
		needed |= removalsOf("$")
	}
	return quote != 0 && (m.removed&needed == needed || quote != '`' && m.cleaned&sqlString != 0)
}

func misfitInStatement(m *mark, lead string) misfit {
	onlyQuotes := m.cleaned&sqlString != 0 || m.removed&singleQuote != 0 && m.removed&(equals|removalsOf("(")) == 0 && m.from.origin == spec.Remote
	switch {
	case m.cleaned&ownQuotes != 0:
		if quote := openQuote(lead); quote != "" && (strings.HasSuffix(lead, quote) || !strings.Contains(lead, hole)) && !m.spliced {
			return quotedTwice
		}
	case onlyQuotes && m.cleaned&(sqlKind|xpathKind) != 0 && isBareValue(lead):
		return bareInStatement
	}
	return fits
}

// beforeQuotedValue returns the marks of a statement's start once more of a request follows in a string of its own.
// One value that was escaped only for HTML can break such a statement, but it takes two to rewrite it.
func beforeQuotedValue(marks []mark, before string, next []mark) []mark {
	leaks := func(m mark) bool {
		return m.removed&(angle|singleQuote|backslash) == angle|singleQuote && m.cleaned&(sqlKind|sqlString|wholly) == sqlKind && m.from.origin == spec.Remote
	}
	isWorded := func(m mark) bool { return m.from.origin == spec.Remote && m.live() }
	if !slices.ContainsFunc(marks, leaks) || !slices.ContainsFunc(next, isWorded) || openQuote(before) != "'" || strings.Count(before, "'") == 1 {
		return marks
	}
	return mapMarks(marks, func(m *mark) bool {
		if leaks(*m) && m.from.proven()&sqlKind == 0 {
			m.cleaned, m.inStatement = m.cleaned&^sqlKind, escapesQuote
		}
		return true
	})
}

// writtenAfter returns the marks of a value that stands behind some text.
func writtenAfter(before string, v *value, marks []mark) []mark {
	if before == "" || !slices.ContainsFunc(marks, mark.isEscaped) {
		return marks
	}
	return mapMarks(marks, func(m *mark) bool {
		placeEscaped(m, before, v)
		return true
	})
}
