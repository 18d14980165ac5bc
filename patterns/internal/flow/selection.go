package flow

import (
	"slices"

	"lookover/patterns/internal/spec"
)

// This file says what testing each element of a collection proves: of those that pass, and of all if none does.

// tests applies what a handler says of a callback that tests the elements of a collection.
func (it *interpreter) tests(h *handler, s *site, passed *value) *value {
	collection := s.this
	if h.Of != nil {
		collection = operands(s.pick(h.Of)).at(0)
	}
	switch {
	case h.Filters && h.KeepsKeys && len(objectsOf(collection)) == 0:
		kept, o := it.filtered(collection, passed), it.newObject(mapShape)
		o.keys.v, o.rest.v = keysOf(collection).read(), markedValue(kept.read().marks).read()
		return kept.withMarks(nil).plusRef(o)
	case h.Filters:
		return it.filtered(collection, passed)
	case h.Finds:
		// It may be false and still have been found, so only its truth proves anything.
		element := elementOf(collection)
		found := it.asElement(given(element, passed.factsIf(true)), collection, it.memberNames(collection, elementSegment), s.expression())
		found = found.withMarks(s.computedFrom(found.read().marks)).inexact()
		return proving(found, quantified(passed, element.read().marks, spec.Any).more().yes, nil)
	case h.Rejects:
		return it.filtered(collection, negated(passed))
	}
	return quantified(passed, elementOf(collection).read().marks, h.Tests)
}

// filtered returns the elements of a collection that passed a test, each as clean as the test proves it.
// If there are none, all have failed it.
func (it *interpreter) filtered(collection, accepted *value) *value {
	element, facts := elementOf(collection), accepted.factsIf(true)
	if pair, isPair := positionsOf(element); isPair && len(pair) == 2 && len(facts) > 0 {
		return it.listOf(it.newList(given(pair[0], facts), given(pair[1], facts)))
	}
	some := quantified(accepted, element.read().marks, spec.Any).more()
	if len(facts)+len(some.no) == 0 || len(element.read().refs) > 0 || hasShape(collection, mapShape) {
		// What is proven of each of those that are left does not hold for the others.
		return collection.under("some").withoutCut()
	}
	return selected(given(element, facts).read().marks, some)
}

// selected returns some elements of a collection, with what their being some or none proves.
func selected(marks []mark, some *detail) *value {
	if len(some.yes)+len(some.no) == 0 {
		return markedValue(marks)
	}
	return &value{marks: marks, detail: &detail{yes: some.yes, no: some.no, isSelection: true}}
}

// intersect returns the elements of one collection that are in another.
func (it *interpreter) intersect(a, b *value) *value {
	return it.filtered(a, contains(b, elementOf(a)))
}

// difference returns what one set has beyond another, which is empty if it is a subset.
func difference(a, b *value) *value {
	return selected(partsOf(deepMarks(a), "%beyond", true), negated(isSubset(a, b)).more())
}

// isSubset tests that a collection holds every element of another.
func isSubset(part, whole *value) *value {
	if len(deepMarks(part)) == 0 || len(objectsOf(whole)) == 0 {
		return nil
	}
	element := membersOf(part)
	return quantified(contains(whole, element), element.read().marks, spec.All)
}

// quantified is the result of testing the elements of a collection. What the test proves holds for the
// collection if all must pass and the result is true, or if any may and it is false.
func quantified(test *value, elements []mark, how spec.Operation) *value {
	yes, no := test.more().yes, test.more().no
	ofOthers := func(facts []fact) []fact {
		return slices.DeleteFunc(slices.Clone(facts), func(f fact) bool {
			return slices.ContainsFunc(elements, func(m mark) bool { return f.checked == &m.from.checked })
		})
	}
	if how == spec.All {
		return proving(nil, allOf(yes, ofEach(elements, yes)), ofOthers(no))
	}
	some := proving(nil, ofOthers(yes), allOf(no, ofEach(elements, no)))
	if how == spec.None {
		return negated(some)
	}
	return some
}

// ofEach returns what holds for a collection, given facts that hold for each of its elements.
func ofEach(elements []mark, facts []fact) (ofAll []fact) {
	for _, m := range elements {
		ofAll = append(ofAll, factsThroughout(m.from, provenIn(facts, &m.from.checked))...)
	}
	return ofAll
}

// quantifiedList is quantified for a comprehension of tests. Of a selection, it asks whether that has any element.
func quantifiedList(tests *value, how spec.Operation) *value {
	if lists := objectsOf(tests); len(lists) == 1 && len(lists[0].tested) > 0 && len(deepMarks(tests)) == 0 || countOf(tests) == nil {
		if len(lists) != 1 {
			return nil
		}
		return quantified(lists[0].tests.v, lists[0].tested, how)
	}
	if how == spec.All {
		return nil
	}
	return sided(countOf(tests), how == spec.Any)
}
