package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file keeps the tie between a check and the variable that notes its result: a flag, a message or a list of errors.

// proofs returns what a path has proven. One element that passed a check says nothing of the others, so those are left out.
func (o outcome) proofs() []fact { return o.provenOf(false) }

// provenOf returns what a path has proven of single elements, or of all else.
func (o outcome) provenOf(elements bool) (facts []fact) {
	for _, ch := range o {
		if ch.proven != 0 && ch.cell.ofElement == elements && len(facts) < maxFacts {
			facts = append(facts, fact{checked: ch.cell, kinds: ch.proven})
		}
	}
	return facts
}

// flagging returns a variable's constants as they leave one of several paths. Whichever of them it is later
// found to hold, the code came by that path, and what was proven on it is true.
func flagging(v *value, proofs []fact) *value {
	if !v.is(exact) {
		return v
	}
	return proving(v, proofs, proofs)
}

// tally is a flag, or the size of a list, that a loop changes for each element which fails a check.
type tally struct {
	cell *cell
	// truth is the one that it starts with, and facts hold if it still has that when the loop has ended.
	truth bool
	facts []fact
}

// talliesOf finds the tallies among what a loop's pass has changed.
func (it *interpreter) talliesOf(t *target, pass outcome) (tallies []tally) {
	isFlag := func(c *cell) bool {
		return slices.ContainsFunc(indexed(&it.frame.unit.loops, t.loop, indexLoop).flags, func(name string) bool {
			b, _ := it.resolve(name)
			return b.cell == c
		})
	}
	for _, ch := range pass {
		truth := ch.cell.v.always(true)
		keepsTruth := func(o outcome) bool {
			return !slices.ContainsFunc(o, func(left change) bool { return left.cell == ch.cell && left.v.always(!truth) })
		}
		if ch.v.read().detail == nil || !ch.cell.v.always(truth) || slices.ContainsFunc(t.breaks, keepsTruth) {
			continue
		}
		if facts := ofEach(t.elements, ch.v.factsIf(truth)); len(facts) > 0 && (isNumber(ch.cell.v) || isFlag(ch.cell)) {
			tallies = append(tallies, tally{ch.cell, truth, facts})
		}
	}
	return tallies
}

func (s *store) settle(t tally) {
	if t.truth {
		s.set(t.cell, proving(t.cell.v, t.facts, nil))
	} else {
		s.set(t.cell, proving(t.cell.v, nil, t.facts))
	}
}

// widened returns what a variable may hold once a loop has assigned to it. A flag keeps its first
// value, as the passes that change it give values of their own, but rules out no branch.
func widened(v *value) *value {
	if c, _ := v.only(); c.kind == ir.Bool || v.isNull() {
		return v.softened()
	}
	return v.inexact()
}

// someItems is the size of a list that has been added to, where it is not known how often.
var someItems = join(numberValue(1), numberValue(2)).softened()

// forgetCount drops what a list's length proves, once a method that may take items from it is called.
func (it *interpreter) forgetCount(list *value, rows []applied) {
	keeps := func(r applied) bool {
		return r.Does == spec.Append || r.Does == spec.Length || r.Does == spec.Join || r.Does == spec.Any || r.Does == spec.None
	}
	if len(objectsOf(list)) > 0 && countOf(list) != nil && !slices.ContainsFunc(rows, keeps) {
		it.set(&objectsOf(list)[0].size, nil)
	}
}
