package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// datum is the identity of one piece of data, such as one request parameter. A
// guard proves something of a datum, and so of every value that was made from it.
type datum struct {
	origin spec.Origin
	// owner is the function whose parameter the datum is.
	owner *ir.Func
	// name is that of the parameter or the field that the datum is, or was computed from.
	name string
	// reader is the source that a datum without a parent was read from, and field the key that was asked of it.
	reader *node
	field  string
	parent *datum
	// key tells it from its parent's other parts, which start at parts and go on by sibling.
	key            string
	parts, sibling *datum
	// index stands in for a search of the parts once there are many.
	index map[string]*datum
	depth int
	// computed marks the result of a call, as against a field of its parent.
	computed bool
	// segments marks the list of all the segments of its parent, a path.
	segments bool
	// vouches are the kinds for which proving this datum proves its parent.
	vouches bits
	// shows are the same for a copy, which hands on only what is proven of all of it.
	shows bits
	// never holds the kinds that its source cannot harm.
	never bits
	// checked holds the kinds for which the datum is proven safe on this path.
	checked cell
	// throughout holds those for which each of its elements is. That says nothing of its fields, as a map's elements are its keys.
	throughout *cell
}

// valueSegment is the key of the part that stands for any of a map's values, and keySegment for any of its keys.
const valueSegment, keySegment = "%value", "%key"

func (d *datum) part(key string, computed bool) *datum {
	if d.depth >= maxPartDepth {
		return d
	}
	if part := d.knownPart(key); part != nil {
		return part
	}
	part := &datum{origin: d.origin, owner: d.owner, never: d.never, parent: d, depth: d.depth + 1, computed: computed, key: key, sibling: d.parts}
	if part.name = key; !part.isField() || key == valueSegment {
		part.name = d.name
	}
	part.checked.ofElement = d.checked.ofElement || key == elementSegment || key == valueSegment
	if d.parts = part; d.index != nil {
		d.index[key] = part
	}
	return part
}

func (d *datum) knownPart(key string) *datum {
	if d.index != nil {
		return d.index[key]
	}
	count := 0
	for part := d.parts; part != nil; part = part.sibling {
		if count++; part.key == key {
			return part
		}
	}
	if count >= maxUnindexed {
		d.index = make(map[string]*datum, 2*count)
		for part := d.parts; part != nil; part = part.sibling {
			d.index[part.key] = part
		}
	}
	return nil
}

func (d *datum) proven() bits {
	var kinds bits
	for below := (*datum)(nil); d != nil; below, d = d, d.parent {
		if kinds |= d.checked.proven; d.throughout != nil && (below == nil || !below.isField()) {
			kinds |= d.throughout.proven
		}
	}
	return kinds
}

// isField reports whether a part was picked from its parent by a name, and not by a position.
func (d *datum) isField() bool {
	return !d.computed && d.key != elementSegment && strings.ContainsFunc(d.key, func(r rune) bool { return r < '0' || r > '9' })
}

// factsThroughout says that every element of a collection is safe for some kinds, given one of them.
func factsThroughout(element *datum, kinds bits) []fact {
	all := element.parent
	if element.key != elementSegment || kinds == 0 {
		return nil
	}
	if all.throughout == nil {
		all.throughout = &cell{ofElement: all.checked.ofElement}
	}
	facts := factsAbout([]mark{{from: all}}, kinds, 0)
	facts[0].checked = all.throughout
	return facts
}

// mark says that a value holds a datum, and what has happened to it on the way.
type mark struct {
	from  *datum
	trace *step
	// cleaned are the kinds for which it is safe, and doubted those for which it may be.
	cleaned, doubted bits
	// guesses is how far confidence drops: 0, 1 after a guess, 2 after a lookup.
	guesses uint8
	// spliced says that it was joined with literal text.
	spliced bool
	// remade says that it was an argument of a call that no model describes.
	remade  bool
	removed removals
	// inPage and inStatement say why its escaping did not hold where it was put, if that is HTML or a statement.
	inPage, inStatement misfit
}

func (m mark) safeFor() bits { return implied(m.cleaned | m.from.never | m.from.proven()) }

func (m mark) live() bool { return (m.cleaned|m.from.never|m.from.proven())&wholly == 0 }

// transient data is of interest only as it stands, not in what is computed from it.
func (m mark) transient() bool {
	return m.from.origin == spec.Credential || m.from.origin == spec.Exception
}

// mapMarks returns the marks as change leaves them, without those it rejects.
func mapMarks(marks []mark, change func(*mark) bool) []mark {
	if len(marks) == 0 {
		return nil
	}
	out := make([]mark, 0, len(marks))
	for _, m := range marks {
		out = append(out, m)
		if !change(&out[len(out)-1]) {
			out = out[:len(out)-1]
		}
	}
	return out
}

// partsOf returns the marks of a field, an element or a computed part.
func partsOf(marks []mark, key string, computed bool) []mark {
	return mapMarks(marks, func(m *mark) bool {
		m.from = m.from.part(key, computed)
		if !computed && m.cleaned&wholly == 0 {
			m.cleaned &^= listedKeys
		}
		if computed && m.cleaned&wholly == 0 {
			m.cleaned &^= startsWithSlash
		}
		switch {
		case computed:
		case m.from.origin == spec.Parameter:
			m.doubted &^= sqlKind // What has fields is no statement.
		case m.from.origin == spec.Remote && namesRecord(key):
			m.doubted |= keyKinds
		}
		return m.from.origin != spec.Credential && (m.from.origin != spec.Stored || !isRowKey(key))
	})
}

// isRowKey reports whether a stored field is named like a key, which a database makes up and no user words.
func isRowKey(field string) bool {
	return field == "id" || field == "ID" || field == "uuid" || strings.HasSuffix(field, "_id") || strings.HasSuffix(field, "Id") ||
		strings.HasSuffix(field, "ID")
}

// keyKinds are the sinks that a record's key has seldom reached without being looked up.
const keyKinds = pathKind | redirectKind

// namesRecord reports whether request data is named like a key. That has most
// often been looked up, out of sight, by the time that it names a file. A
// token's "kid" is read before anything is checked.
func namesRecord(name string) bool {
	return isRowKey(name) || len(name) == 3 && strings.HasSuffix(name, "id") && name != "kid"
}

func cleaned(marks []mark, kinds bits) []mark {
	if kinds == 0 {
		return marks
	}
	return mapMarks(marks, func(m *mark) bool {
		if m.cleaned |= kinds; kinds&htmlKind != 0 {
			// A library's escaper sees to quotes too.
			m.removed &^= angle
		}
		if kinds&(relative|wholly) == relative {
			m.cleaned &^= prefixed
		}
		if kinds&wholly == 0 {
			return true
		}
		// Checking a number or a digest proves nothing of the text that it came from.
		m.from = m.from.part("%clean", true)
		return m.from.origin != spec.Parameter && !m.transient()
	})
}

func guessed(marks []mark, guesses uint8) []mark {
	if !slices.ContainsFunc(marks, func(m mark) bool { return m.guesses < guesses || m.transient() }) {
		return marks
	}
	return mapMarks(marks, func(m *mark) bool {
		m.guesses = max(m.guesses, guesses)
		return !m.transient()
	})
}

// decoded undoes cleaning, and cuts the tie to what was proven of the encoded form.
func decoded(marks []mark) []mark {
	return mapMarks(marks, func(m *mark) bool {
		if m.from.proven()&wholly == 0 {
			m.from = &datum{origin: m.from.origin, owner: m.from.owner, never: m.from.never}
			m.cleaned, m.doubted, m.removed = m.cleaned&addressKinds, 0, 0
			if !m.spliced {
				m.cleaned = 0
			}
		}
		return true
	})
}

// settled writes what is proven on this path into the value's marks, so that it
// outlasts the path.
func settled(v *value) *value {
	if v == nil || !slices.ContainsFunc(v.marks, func(m mark) bool { return m.from.proven()&^m.cleaned != 0 }) {
		return v
	}
	return v.withMarks(mapMarks(v.marks, func(m *mark) bool {
		m.cleaned |= m.from.proven()
		return true
	}))
}
