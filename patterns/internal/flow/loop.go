package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// loop runs a loop's body once, and once more if that spread data to where the
// next pass could read it.
func (it *interpreter) loop(s *ir.Loop) {
	if !s.TestsLast && isPlace(s.Cond) && it.eval(s.Cond).certainly(false) || it.wiring != nil && it.unroll(s) {
		return
	}
	counts := it.countingOf(s)
	it.widen(s)
	if spread := it.pass(s, counts); spread && it.secondPasses < maxSecondPasses && !it.exited {
		it.secondPasses++
		it.pass(s, counts)
		it.secondPasses--
	}
}

// widen forgets the constants of the variables that a loop assigns to.
func (it *interpreter) widen(s *ir.Loop) {
	assigned, known := it.loopAssigns[s]
	if !known {
		facts := indexed(&it.frame.unit.loops, s, indexLoop)
		assigned, it.steps = facts.assigned, it.steps+facts.size
		it.loopAssigns[s] = assigned
	}
	it.changeVariables(assigned, widened)
}

func (it *interpreter) changeVariables(names []string, change func(*value) *value) {
	for _, name := range names {
		for sc := it.scope; sc != nil; sc = sc.parent {
			if c := sc.own(name); c != nil {
				it.set(c, change(c.v))
				break
			}
		}
	}
}

// pass runs the body once and continues from every way to leave the loop. It
// reports whether a variable or field from outside the loop gained data.
func (it *interpreter) pass(s *ir.Loop, counts counting) (spread bool) {
	it.frame.branches++
	t := target{loop: s, counting: counts, branches: it.frame.branches}
	var refuted []fact
	isEndless, refusals := false, it.refusals
	ends := it.leavable(&t, func() {
		if !s.TestsLast {
			cond := it.eval(s.Cond)
			refuted, isEndless = cond.more().no, isLiteral(s.Cond) && cond.certainly(true)
			it.assume(cond.factsIf(true))
		}
		it.block(s.Body)
	})
	it.frame.branches--
	again := paths{it: it}
	if ends = append(ends, t.continues...); len(ends) > 0 {
		again.try(func() {
			it.merge(ends)
			if it.block(s.Post); s.TestsLast {
				it.eval(s.Cond)
			}
		})
	}
	var tallies []tally
	for _, o := range again.outcomes {
		spread, tallies = spread || slices.ContainsFunc(o, gainsData), it.talliesOf(&t, o)
	}
	checked := checkedThroughout(&t, again.outcomes, it.refusals > refusals)
	exits := slices.Concat(t.breaks, again.outcomes)
	if isEndless && len(t.breaks) > 0 && !spread {
		exits = t.breaks
	} else if (s.Cond != nil || s.Each) && !s.TestsLast || len(exits) == 0 {
		exits = append(exits, nil)
	}
	it.merge(exits)
	it.finishSweep(&t)
	for _, tally := range tallies {
		it.settle(tally)
	}
	if len(t.breaks) == 0 {
		it.assume(checked)
	}
	if len(t.breaks) == 0 && !s.TestsLast {
		it.afterCleaning(s, refuted)
	}
	return spread
}

// afterCleaning applies what a loop that rewrites text until it lacks something has proven of the variables that it assigns to.
func (it *interpreter) afterCleaning(s *ir.Loop, refuted []fact) {
	// Data that ends a loop by being empty is not the data of the earlier passes.
	refuted = slices.DeleteFunc(slices.Clone(refuted), func(f fact) bool { return f.kinds&wholly != 0 })
	if len(refuted) > 0 {
		it.changeVariables(it.loopAssigns[s], func(v *value) *value { return given(v, refuted) })
	}
}

// gainsData reports whether a change brings a cell data of an origin that it lacked.
func gainsData(ch change) bool {
	before := ch.cell.v.read().marks
	return slices.ContainsFunc(ch.v.read().marks, func(m mark) bool {
		return m.live() && !slices.ContainsFunc(before, func(b mark) bool { return b.from.origin == m.from.origin && b.live() })
	})
}

// checkedThroughout returns what is proven of a collection whose every element
// must pass a check for the loop to go on. One that cannot refuse
// only tells characters apart, as an escaper does, unless a library has thrown for it.
func checkedThroughout(t *target, outcomes []outcome, mayRefuse bool) []fact {
	var facts []fact
	for _, m := range t.elements {
		kinds := everyKind
		for _, o := range outcomes {
			at := slices.IndexFunc(o, func(ch change) bool { return ch.cell == &m.from.checked })
			if at < 0 {
				kinds = 0
				break
			}
			kinds &= o[at].proven
		}
		switch {
		case len(outcomes) == 0, !mayRefuse && kinds&wholly == 0:
		case t.isListed:
			if m.from.key == chosenCopy {
				m.from = m.from.parent
			}
			facts = append(facts, factsAbout([]mark{m}, kinds, 0)...)
		default:
			facts = append(facts, factsThroughout(m.from, kinds)...)
		}
	}
	return facts
}

// loopElement returns what iterating over a collection gives.
func (it *interpreter) loopElement(collection *value, e *ir.Op) *value {
	if it.wiring != nil && it.wiring.elements[e] != nil {
		return it.wiring.elements[e]
	}
	v := elementOf(collection)
	if it.dialect().IteratesKeys && hasShape(collection, mapShape) {
		v = keysOf(collection)
	}
	if pair := it.entryIn(collection); pair != nil {
		return pair
	}
	if targets := it.frame.targets; len(targets) > 0 {
		t := targets[len(targets)-1]
		if _, isListed := positionsOf(collection); isListed || len(objectsOf(collection)) == 0 {
			if isListed && len(v.read().marks) > 1 {
				v = v.withMarks(mapMarks(v.marks, func(m *mark) bool {
					m.from = m.from.copied(chosenCopy)
					return true
				}))
			}
			t.elements, t.isListed = append(t.elements, v.read().marks...), isListed
		}
	}
	if text, isText := collection.only(); isText && text.kind == ir.String && len(text.text) <= maxConstants {
		return charactersOf(text.text)
	}
	return it.asElement(v, collection, it.memberNames(collection, elementSegment), e)
}

// entryIn returns any entry of a map, where going through one gives those, or else nil.
func (it *interpreter) entryIn(collection *value) *value {
	names := it.dialect().EntryFields
	if names == nil || !hasShape(collection, mapShape) {
		return nil
	}
	entry := it.newList(keysOf(collection).read(), valueOf(collection).read())
	for i, name := range names {
		it.put(entry, textValue(name), objectsOf(entry)[0].fields[i].cell.v)
	}
	return entry
}

// charactersOf returns any one character of a short text.
func charactersOf(text string) *value {
	var out choice
	for _, c := range text {
		out.add(textValue(string(c)))
	}
	return out.v.softened()
}

// unfilteredElements returns the data that the innermost loop takes from its collection, unless a test has let only some come here.
func (f *frame) unfilteredElements() []mark {
	if n := len(f.targets); n > 0 && f.targets[n-1].branches == f.branches {
		return f.targets[n-1].elements
	}
	return nil
}
