package flow

import (
	"slices"

	"lookover/patterns/internal/spec"
)

// This file joins lists of marks, and keeps the weightiest of those that do not fit.

// covers reports whether m leads to every finding that other does.
func (m *mark) covers(other *mark) bool {
	return m.from == other.from && m.cleaned&^other.cleaned == 0 && m.doubted&^other.doubted == 0 &&
		m.guesses <= other.guesses && (m.spliced || !other.spliced) && (!m.remade || other.remade) && m.removed&^other.removed == 0
}

// overlap reports whether one of the marks covers m, and otherwise whether m covers one of them.
func (m *mark) overlap(marks []mark) (covered, covering bool) {
	for i := range marks {
		if have := &marks[i]; have.from != m.from {
			continue
		} else if have.covers(m) {
			return true, false
		} else if m.covers(have) {
			covering = true
		}
	}
	return false, covering
}

// weight orders marks by how much would be lost with them.
func (m *mark) weight() int {
	weight, isRare := m.liveWeight()
	if !isRare && !m.live() {
		return 0
	}
	return weight
}

// liveWeight is the most that a mark can weigh. It is quick, as it does not ask what has been proven of the data.
func (m *mark) liveWeight() (weight int, isRare bool) {
	switch m.from.origin {
	case spec.Remote:
		weight = 8
	case spec.Generated, spec.Stored:
		weight = 4
	case spec.Local, spec.Parameter, spec.Credential:
		weight = 2
	default:
		// Data of the other origins is rare, and nothing else in the value stands in for it.
		return 14 - int(m.guesses), true
	}
	if m.cleaned&^shapedKinds == 0 {
		weight++
	}
	return 4 + weight - 2*int(m.guesses), false
}

// mergeMarks returns the marks of both lists and changes neither.
func mergeMarks(a, b []mark) []mark {
	if len(a) == 0 {
		return b
	}
	if len(b) == 0 {
		return a
	}
	all := merger{marks: a}
	all.add(b)
	return all.marks
}

// merger gathers lists of marks, while nothing new is proven of their data. It changes none of them.
type merger struct {
	marks   []mark
	isOwned bool
	// floor is the least weight among the marks, if isWeighed.
	floor     int
	isWeighed bool
}

func (g *merger) add(marks []mark) {
	if len(g.marks) == 0 {
		g.marks = marks
	}
	if sameMarks(g.marks, marks) {
		return
	}
	for i := range marks {
		m := &marks[i]
		covered, covering := m.overlap(g.marks)
		if covered || len(g.marks) == maxMarks && !covering && !g.outweighs(m) {
			continue
		}
		if g.isWeighed = false; !g.isOwned {
			room := min(len(g.marks)+len(marks)-i, max(len(g.marks), maxMarks)+1)
			g.marks, g.isOwned = append(make([]mark, 0, room), g.marks...), true
		}
		if covering {
			g.marks = slices.DeleteFunc(g.marks, func(have mark) bool { return m.covers(&have) })
		}
		if g.marks = append(g.marks, *m); len(g.marks) > maxMarks {
			sortByWeight(g.marks)
			g.marks = g.marks[:maxMarks]
		}
	}
}

// outweighs reports whether a mark weighs more than the least of those that were gathered.
func (g *merger) outweighs(m *mark) bool {
	if !g.isWeighed {
		g.floor, g.isWeighed = g.marks[0].weight(), true
		for i := 1; i < len(g.marks); i++ {
			g.floor = min(g.floor, g.marks[i].weight())
		}
	}
	most, _ := m.liveWeight()
	return most > g.floor && m.weight() > g.floor
}

// sortByWeight puts the weightiest marks first, and weighs each once.
func sortByWeight(marks []mark) {
	weights := make([]int, 0, 2*maxMarks)
	for i := range marks {
		weights = append(weights, marks[i].weight())
		for ; i > 0 && weights[i-1] < weights[i]; i-- {
			weights[i-1], weights[i], marks[i-1], marks[i] = weights[i], weights[i-1], marks[i], marks[i-1]
		}
	}
}

// sameMarks reports whether two lists are one and the same.
func sameMarks(a, b []mark) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }
