package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// punctuation is the characters that matter to some sink.
const punctuation = "'\"`<{()/\\;|&$*+=:._\n"

// removals is a set of punctuation, a bit for each, that was taken out of text or escaped in it.
type removals uint32

func removalsOf(chars string) (set removals) {
	for i := range len(punctuation) {
		if strings.IndexByte(chars, punctuation[i]) >= 0 {
			set |= 1 << i
		}
	}
	return set
}

func (s *charset) removals() (set removals) {
	for i := range len(punctuation) {
		if s.has[punctuation[i]] {
			set |= 1 << i
		}
	}
	return set
}

func (r removals) cleans() bits {
	var absent charset
	for i := range len(punctuation) {
		absent.has[punctuation[i]] = r&(1<<i) != 0
	}
	return absent.cleans()
}

var angle, singleQuote, liveInDoubleQuotes = removalsOf("<"), removalsOf("'"), removalsOf("\"$`\\")

// staysQuoted reports whether a shell reads the data as mere text, between the quotes that before leaves open.
func (r removals) staysQuoted(before string) bool {
	if r == 0 {
		return false
	}
	open := openQuote(before)
	return open == "'" && r&singleQuote != 0 || open == `"` && r&liveInDoubleQuotes == liveInDoubleQuotes
}

// openQuote returns the quote that a text leaves open, or "".
func openQuote(text string) (open string) {
	for i := range len(text) {
		if c := text[i : i+1]; c == open {
			open = ""
		} else if open == "" && (c == `"` || c == "'") {
			open = c
		}
	}
	return open
}

// replaceFirst is like replace, but a plain text, or a regex that is applied once, leaves all but its first occurrence.
func (it *interpreter) replaceFirst(text, old, replacement *value) *value {
	out := it.replace(text, old, replacement)
	if !isAppliedOnce(old) {
		return out
	}
	marks := mapMarks(deepMarks(text), func(m *mark) bool {
		gains := func(all mark) bool {
			return m.from.leadsTo(all.from) && all.cleaned&^m.cleaned&statementKinds&^shapedKinds != 0
		}
		if m.cleaned |= shapedKinds; slices.ContainsFunc(out.read().marks, gains) {
			m.cleaned |= replacedOnce
		}
		return true
	})
	replacing := deepMarks(replacement)
	inserted := mapMarks(out.read().marks, func(m *mark) bool {
		return slices.ContainsFunc(replacing, func(given mark) bool { return given.from == m.from })
	})
	return out.withMarks(mergeMarks(it.stripped(marks, old, replacement), inserted))
}

// stripped returns the marks of text whose leading slashes a replacement may take out, or turn into one.
func (it *interpreter) stripped(marks []mark, old, replacement *value) []mark {
	with, known := replacement.only()
	if len(marks) == 0 || !known || with.text != "" && with.text != "/" {
		return marks
	}
	switch pattern := it.regexFacts(old); {
	case with.text == "" && pattern.startAnchored:
		return cleaned(marks, pattern.strips)
	case with.text == "/" && pattern.strips != 0:
		return mapMarks(marks, func(m *mark) bool {
			if m.safeFor()&startsWithSlash != 0 {
				m.cleaned |= addressKinds
			}
			return true
		})
	}
	return marks
}

func appliedOnce(pattern *value) *value { return pattern.withDetail(func(d *detail) { d.once = true }) }

func isAppliedOnce(pattern *value) bool {
	c, known := pattern.only()
	return pattern.more().once || known && c.kind == ir.String && len(pattern.names) == 0
}

// staysIdentifier reports whether SQL reads the data as a name, between the quotes for one that before has just opened.
func (r removals) staysIdentifier(before string) bool {
	last := before[max(0, len(before)-1):]
	return (last == `"` || last == "`") && r&removalsOf(last) != 0 && strings.Count(before, last)%2 == 1 && strings.Count(before, "'")%2 == 0
}

// replaceEach is replace for what PHP also takes: a list of texts with one replacement or a list of them, or a table of both.
func (it *interpreter) replaceEach(text, old, replacement *value) *value {
	tables := objectsOf(old)
	if len(tables) != 1 || tables[0].shape != listShape && tables[0].shape != mapShape {
		return it.replace(text, old, replacement)
	}
	out := markedValue(deepMarks(text))
	for _, f := range tables[0].fields {
		switch {
		case tables[0].shape == mapShape:
			out = it.replace(out, textValue(f.key), f.cell.v)
		case hasShape(replacement, listShape):
			out = it.replace(out, f.cell.v, stored(replacement, f.key))
		default:
			out = it.replace(out, f.cell.v, replacement)
		}
	}
	return out.plusMarks(mergeMarks(deepMarks(replacement), deepMarks(tables[0].rest.v)))
}

// classOf returns the regex for any one of some characters.
func classOf(characters *value) *value {
	if c, known := characters.only(); known {
		return constantValue(ir.Regex, "["+strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(c.text)+"]")
	}
	return nil
}

// replace is text with something replaced. It is clean for what can no longer be in it, by this replacement and those before.
func (it *interpreter) replace(text, old, replacement *value) *value {
	var sought charset
	c, known := flat(old).only()
	// harmless are the kinds for which what is taken out does no harm.
	var harmless bits
	if c.kind == ir.Regex || len(c.text) > 1 && strings.ContainsAny(c.text, `[\|`) {
		pattern := it.regexFacts(old)
		sought, harmless = pattern.sought, pattern.matched
	} else {
		harmless = absentFrom(c.text).cleans()
		for _, c := range flat(old).read().consts {
			sought.addText(c.text)
		}
		if whole, ok := text.only(); ok && known && replacement.is(exact) {
			return textValue(strings.ReplaceAll(whole.text, c.text, replacement.consts[0].text)).inexact()
		}
	}
	with, _ := replacement.only()
	if known && with.text == c.text {
		sought = charset{}
	}
	removed, restored := sought.removals(), removalsOf(with.text)
	if strings.HasPrefix(with.text, `\`) {
		// A backslash escapes nothing between a shell's single quotes.
		removed, restored = removed&^singleQuote, 0
	}
	kept := mapMarks(deepMarks(text), func(m *mark) bool {
		m.removed = m.removed&^restored | removed
		kinds := sought.cleans() | m.removed.cleans()
		if spelled := strings.ReplaceAll(c.text, `\`, ""); strings.Contains(spelled, "..") && (spelled != ".." || with.text != "") {
			// Removing "../" once turns "....//" into "../".
			kinds, m.doubted = kinds&^(pathKind|lacksDots), m.doubted|pathKind
		}
		if strings.Contains(with.text, "<") {
			kinds &^= htmlKind
		}
		if m.cleaned |= kinds | shapedKinds; known && harmless&usualKinds != usualKinds {
			m.from = m.from.without(c.text, harmless)
		}
		return true
	})
	kept = it.stripped(kept, old, replacement)
	if template := literalParts(text); template != hole {
		return concat(markedValue(kept), &value{text: template}, replacement)
	}
	return concat(markedValue(kept), markedValue(deepMarks(replacement)))
}

// absentFrom returns the characters that a text lacks.
func absentFrom(text string) *charset {
	var absent charset
	for i := range absent.has {
		absent.has[i] = !strings.ContainsRune(text, rune(i))
	}
	return &absent
}

// isTextFilter reports whether a function takes one value and replaces text. Only reading it tells what it lets through.
func (it *interpreter) isTextFilter(c *closure) bool {
	return len(c.fn.Params) == 1 && slices.ContainsFunc(c.calledNames(), func(name string) bool { return it.replacers[name] })
}

// calledNames returns the last names of what a function calls.
func (c *closure) calledNames() []string {
	return indexed(&c.unit.callees, c.fn, func(fn *ir.Func) (called []string) {
		ir.WalkAll(fn.Body, func(n ir.Node) bool {
			if call, ok := n.(*ir.Call); ok {
				called = append(called, ir.LastName(call.Fn))
			}
			return true
		})
		slices.Sort(called)
		return slices.Compact(called)
	})
}

// missingFrom returns what is proven of a character that is none of a table's keys.
func missingFrom(table *value, key []mark) []fact {
	var absent charset
	for _, o := range objectsOf(table) {
		for _, f := range o.fields {
			absent.addText(f.key)
		}
	}
	characters := mapMarks(key, func(m *mark) bool { return m.from.key == elementSegment })
	return factsAbout(characters, absent.cleans()&^addressKinds, 0)
}
