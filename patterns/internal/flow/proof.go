package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// fact says that a datum is safe for some kinds.
type fact struct {
	checked *cell
	kinds   bits
	// holder is set if the fact is only that this variable does not hold the datum.
	holder *cell
}

// maxFacts bounds what one condition proves.
const maxFacts = 24

func (s *store) assume(facts []fact) {
	for _, f := range facts {
		if f.holder != nil {
			s.release(f)
		} else {
			s.write(f.checked, state{proven: f.checked.proven | f.kinds})
		}
	}
}

// factsAbout says that the data in marks is safe for kinds, where it has the state needs.
func factsAbout(marks []mark, kinds, needs bits) []fact {
	var facts []fact
	for _, m := range marks {
		if kinds == 0 || m.safeFor()&needs != needs {
			continue
		}
		kinds := kinds
		if kinds&lacksDots != 0 && m.cleaned&relative != 0 {
			kinds |= pathKind
		}
		facts = append(facts, fact{checked: &m.from.checked, kinds: kinds})
		if m.from.segments && kinds&lacksDots != 0 {
			facts = append(facts, fact{checked: &m.from.parent.checked, kinds: kinds & (lacksDots | pathKind)})
		}
		vouched := bits(0)
		for d := m.from; d.parent != nil && (d == m.from || d.computed || d.vouchesFor()&vouched != 0); d = d.parent {
			switch {
			case d == m.from && d.shows != 0:
				vouched = kinds & d.shows
			case d.shows != 0:
				vouched &= d.shows | addressKinds | hostless | publicAddress
			case d.key == chosenCopy:
				vouched = 0
			}
			if vouched |= d.vouchesFor() & kinds; vouched != 0 {
				facts = append(facts, fact{checked: &d.parent.checked, kinds: vouched})
			}
		}
	}
	for i, f := range facts {
		if f.kinds&pathKind != 0 {
			// So that a path which passes this check or one for ".." has passed the weaker.
			facts[i].kinds |= lacksDots
		}
	}
	return facts
}

// vouchesFor returns what proving a datum proves of its parent. A host that is checked is as good as none.
func (d *datum) vouchesFor() bits {
	kinds := d.vouches
	if kinds&redirectKind != 0 {
		kinds |= hostless
	}
	if kinds&urlKind != 0 {
		kinds |= publicAddress
	}
	return kinds
}

// factsIf returns what is proven when a value has this truth. Data that is
// false, being empty or null, is harmless.
func (v *value) factsIf(truth bool) []fact {
	switch {
	case v == nil:
		return nil
	case v.detail == nil && len(v.refs) == 1:
		return countOf(v).factsIf(truth)
	case truth:
		return v.more().yes
	case len(v.marks) == 1 && len(v.refs) == 0 && !v.is(sometimes):
		return allOf(v.more().no, emptied(v.marks))
	}
	return v.more().no
}

func allOf(a, b []fact) []fact { return unite(a, b, maxFacts) }

// eitherOf returns what both lists prove.
func eitherOf(a, b []fact) []fact {
	var out []fact
	for _, f := range a {
		both := fact{checked: f.checked, kinds: provenIn(a, f.checked) & provenIn(b, f.checked)}
		// Data that is either absent or checked counts as checked.
		if slices.Contains(b, f) {
			both.holder = f.holder
		}
		if both.kinds != 0 && !slices.Contains(out, both) {
			out = append(out, both)
		}
	}
	return out
}

func provenIn(facts []fact, checked *cell) (kinds bits) {
	for _, f := range facts {
		if f.checked == checked {
			kinds |= f.kinds
		}
	}
	return kinds
}

// factsOfEither returns what is proven when a value that may be a or b has this truth.
func factsOfEither(a, b *value, truth bool) []fact {
	side := func(v *value) []fact {
		if truth {
			return v.more().yes
		}
		return v.more().no
	}
	// Beside a literal null, a value that proves nothing itself is an error or a
	// result, and so is not the false one.
	never := func(v, other *value) bool {
		return v.always(!truth) || !truth && other.isNull() && v.is(foreign)
	}
	switch {
	case never(a, b):
		return side(b)
	case never(b, a):
		return side(a)
	}
	return eitherOf(side(a), side(b))
}

// proving returns v with more that its truth or falsehood proves.
func proving(v *value, yes, no []fact) *value {
	if len(yes)+len(no) == 0 {
		return v
	}
	return v.withDetail(func(d *detail) { d.yes, d.no = allOf(d.yes, yes), allOf(d.no, no) })
}

func negated(v *value) *value {
	var out *value
	if v.always(true) || v.always(false) {
		out = boolValue(v.always(false))
		out.traits |= v.traits & soft
	}
	return proving(out, v.factsIf(false), v.factsIf(true))
}

// equal compares two values. Data that equals something safe is as safe as that.
func equal(a, b *value) *value {
	out := fold(a, b, func(x, y constant) (constant, bool) {
		// Languages disagree on whether 1 equals "1" or 1.0.
		fractional := x.kind == ir.Number && strings.ContainsAny(x.text+y.text, ".eE")
		oneNull := (x.kind == ir.Null) != (y.kind == ir.Null)
		return boolConstant(x.kind == y.kind && (x.text == y.text || x.kind == ir.Null)), x.kind == y.kind && !fractional || oneNull
	})
	out = provenByEquality(out, a, b)
	return provenByEquality(out, b, a)
}

func provenByEquality(out, v, other *value) *value {
	c, isConstant := other.only()
	switch {
	case v == nil:
		return out
	case isConstant && (c.kind == ir.Null || c.kind == ir.Bool):
		return proving(out, v.factsIf(c.truthy()), v.factsIf(!c.truthy()))
	case isConstant && v.more().typeOf != nil:
		return proving(out, factsAbout(ownMarks(v.more().typeOf), cleanAsType(v.more().typeIn, c.text), 0), nil)
	case isConstant && c.text == "" && v.is(sometimes):
		return proving(out, v.factsIf(false), nil)
	case isConstant && c.text == "":
		return proving(out, emptied(ownMarks(v)), nil)
	}
	marks := ownMarks(v)
	for i := range marks {
		kinds := everyKind
		for _, rival := range rivalsOf(marks[i:i+1], ownMarks(other)) {
			kinds &= rival.safeFor()
		}
		out = proving(out, factsAbout(marks[i:i+1], kinds, 0), nil)
	}
	if !isConstant {
		// A path may be the folder itself, beside those that start with it.
		out = proving(out, heldAgainstFolder(mapMarks(marks, func(m *mark) bool { return m.cleaned&normalised != 0 })), nil)
	}
	if c.text == `\` {
		out = proving(out, nil, factsAbout(wholesOf(marks, "1"), lacksBackslash, 0))
	}
	if c.text == ".." {
		segments := mapMarks(marks, func(m *mark) bool {
			return m.cleaned&segment != 0 || m.from.parent != nil && m.from.parent.vouches&pathKind != 0
		})
		out = proving(out, nil, factsAbout(segments, pathKind, 0))
		out = proving(out, nil, factsAbout(wholesOf(marks, elementSegment), lacksDots, 0))
	}
	if c.text == "-" {
		out = proving(out, nil, factsAbout(wholesOf(marks, "0"), optionKind, 0))
	}
	if c.text == "/" {
		out = proving(out, factsAbout(wholesOf(marks, "0"), startsWithSlash, 0), factsAbout(wholesOf(marks, "1"), lacksDoubleSlash, 0))
		out = proving(out, nil, factsAbout(wholesOf(marks, "0"), relative, 0))
	}
	return proving(out, nil, factsAbout(marks, cleanUnlessEqual(c.text), 0))
}

// rivalsOf returns the data in a list of allowed values that is no more trusted than what is held against it.
// A request that equals a setting, a record's field or what a caller passed, is no worse than those.
func rivalsOf(tested, allowed []mark) []mark {
	if slices.ContainsFunc(tested, func(m mark) bool { return m.from.origin != spec.Remote }) {
		return allowed
	}
	return mapMarks(allowed, func(m *mark) bool {
		return m.from.origin != spec.Parameter && m.from.origin != spec.Local && m.guesses < 2
	})
}

// wholesOf returns the data of which marks are the character at a position.
func wholesOf(marks []mark, position string) []mark {
	return mapMarks(marks, func(m *mark) bool {
		character := m.from
		m.from = character.parent
		return m.from != nil && character.key == position
	})
}

// cleanAsType returns the kinds for which a value of a named run-time type is safe.
func cleanAsType(dialect *ir.Dialect, name string) bits {
	switch {
	case slices.Contains(dialect.ScalarTypes, name):
		return everyKind
	case name != "" && name == dialect.TextType:
		return nosqlKind | massAssignmentKind
	}
	return 0
}

func cleanUnlessEqual(text string) bits {
	switch text {
	case "__proto__":
		return prototypeKind
	case "*":
		return ldapKind
	case "<", "'", "\n":
		// Only an escaping loop compares with these, and what it compares is one character.
		var absent charset
		absent.addText(text)
		return absent.cleans()
	}
	return 0
}

// contains tests that a collection or a text holds an element.
func contains(collection, element *value) *value {
	out := fold(collection, element, func(whole, part constant) (constant, bool) {
		return boolConstant(strings.Contains(whole.text, part.text)), whole.kind == ir.String && part.kind == ir.String
	})
	if !element.is(exact) && !holdsRemote(element) {
		// A folder among the parents of a normalised path.
		out = proving(out, factsAbout(ownMarks(collection), pathKind, normalised), nil)
	}
	if sought := ownMarks(element); len(sought) > 0 {
		members := membersOf(collection)
		if rivals := rivalsOf(sought, deepMarks(members)); slices.ContainsFunc(rivals, mark.live) {
			if holdsRemote(markedValue(rivals)) {
				return out
			}
			kinds := vetted
			if !slices.ContainsFunc(rivals, func(m mark) bool { return m.from.origin != spec.Stored }) {
				// One of a folder's names, or of the addresses on record, is no worse than those.
				kinds |= pathKind | addressKinds
			}
			return proving(out, factsAbout(sought, kinds, 0), nil)
		}
		var refused bits
		if characters, isText := collection.only(); isText && sought[0].from.key == elementSegment {
			refused = charsetOf(characters.text).cleans()
		}
		for _, c := range members.read().consts {
			refused |= cleanUnlessEqual(c.text)
			out = proving(out, nil, factsAbout(wholesOf(sought, "1"), refusedByPrefix("/"+c.text), 0))
		}
		return proving(out, factsAbout(sought, everyKind, 0), factsAbout(sought, refused, 0))
	}
	if c, _ := element.only(); c.text != "" {
		out = proving(out, nil, factsAbout(ownMarks(collection), refusedByPrefix(c.text), 0))
	}
	// Testing each of several constants, as a loop does, rules out all of them.
	var absent charset
	for _, c := range element.read().consts {
		absent.addText(c.text)
	}
	searched := ownMarks(collection)
	if collection.is(numbered) {
		// That no piece is some character does not keep one from holding it.
		absent = charset{dots: absent.dots}
	}
	if absent.dots {
		searched = keepingDots(searched)
	}
	return proving(out, nil, factsAbout(searched, absent.cleans(), 0))
}

func containsAny(text, characters *value) *value {
	return proving(nil, nil, factsAbout(ownMarks(text), charsetOf(constantText(characters)).cleans(), 0))
}

// constantText returns a constant, or those of a list one after another.
func constantText(v *value) (text string) {
	items, isList := positionsOf(v)
	if !isList {
		items = []*value{v}
	}
	for _, item := range items {
		if c, _ := item.only(); !isList || len(c.text) == 1 {
			text += c.text
		}
	}
	return text
}

// endsWith proves a host safe when it lies under a fixed domain.
func endsWith(text, suffix *value) *value {
	var facts []fact
	for _, m := range ownMarks(text) {
		if c, isConstant := suffix.only(); m.from.vouches != 0 && (!isConstant || strings.HasPrefix(c.text, ".")) {
			facts = append(facts, factsAbout([]mark{m}, m.from.vouches, 0)...)
		}
	}
	return proving(nil, facts, nil)
}

// given returns a value that is used only where some facts hold.
func given(v *value, facts []fact) *value {
	if len(facts) == 0 {
		return v
	}
	return v.withMarks(mapMarks(v.read().marks, func(m *mark) bool {
		m.cleaned |= provenIn(facts, &m.from.checked)
		return true
	}))
}

// foundRecord returns the result of a lookup, whose truth shows that the keys it was given are those of a record.
func (it *interpreter) foundRecord(record *value, s *site) *value {
	keys := keysIn(s)
	if it.hasWords(ir.LastName(s.callee), findsOne) {
		keys = mapMarks(marksOf(s.args), func(m *mark) bool { return m.from.origin == spec.Remote && !m.spliced && m.from.name != "" })
	}
	return proving(record, factsAbout(keys, recorded, 0), nil)
}

// findsOne are the last words of lookups that give one record or none, by whatever field.
var findsOne = []string{"one", "first", "unique", "by"}

// keysIn returns the request data among a call's arguments that is named like the key of a record.
func keysIn(s *site) []mark {
	return mapMarks(marksOf(s.args), func(m *mark) bool { return m.from.origin == spec.Remote && !m.spliced && namesRecord(m.from.name) })
}

// noteLookup takes a call into the project that turns a key into something else for the lookup of its
// record. Most such functions throw if there is none, in a library's code that is not read.
func (it *interpreter) noteLookup(result *value, s *site) {
	keys := keysIn(s)
	if len(keys) == 0 || s.node == it.discarded || isText(result) {
		return
	}
	if said := it.wordsOf(ir.LastName(s.callee)); said.looksUp || strings.HasSuffix(said.joined, "_id") {
		it.assume(factsAbout(slices.DeleteFunc(keys, func(key mark) bool {
			return slices.ContainsFunc(result.read().marks, func(m mark) bool { return m.guesses == 0 && key.from.leadsTo(m.from) })
		}), recorded, 0))
	}
}

// boundedBy adds what comparing one character of some data with a literal one proves: that it is none of those on the other side.
func boundedBy(result *value, op ir.Operator, a, b *value) *value {
	isUpper := op == ir.Less || op == ir.LessEqual
	if a.is(exact) {
		a, b, isUpper = b, a, !isUpper
	}
	bound, _ := b.only()
	if bound.kind != ir.String || len(bound.text) != 1 {
		return result
	}
	characters := mapMarks(a.read().marks, func(m *mark) bool { return m.from.key == elementSegment })
	var below, above charset
	for c := range byte(len(below.has)) {
		below.has[c], above.has[c] = c < bound.text[0], c > bound.text[0]
	}
	if !isUpper {
		below, above = above, below
	}
	return proving(result, factsAbout(characters, above.cleans(), 0), factsAbout(characters, below.cleans(), 0))
}
