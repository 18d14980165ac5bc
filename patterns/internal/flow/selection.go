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
	case h.Filters:
		return it.filtered(collection, passed)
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
	refuted := quantified(accepted, element.read().marks, spec.Any).more().no
	if len(facts)+len(refuted) == 0 || len(element.read().refs) > 0 {
		return collection
	}
	return selected(given(element, facts).read().marks, refuted)
}

// selected returns some elements of a collection, with what their being none proves.
func selected(marks []mark, refuted []fact) *value {
	if len(refuted) == 0 {
		return markedValue(marks)
	}
	return &value{marks: marks, detail: &detail{no: refuted, isSelection: true}}
}

// intersect returns the elements of one collection that are in another.
func (it *interpreter) intersect(a, b *value) *value {
	return it.filtered(a, contains(b, elementOf(a)))
}

// difference returns what one set has beyond another, which is empty if it is a subset.
func difference(a, b *value) *value {
	return selected(partsOf(deepMarks(a), "%beyond", true), isSubset(a, b).more().yes)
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
