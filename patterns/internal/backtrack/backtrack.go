// Package backtrack works out how long a backtracking engine can take over a
// regex. It looks for text that can be repeated, that the regex can consume in
// more than one way, and after which the match fails.
package backtrack

import "slices"

// Growth is how the time of a match grows with the length of the text.
type Growth uint8

// The growths, slowest first.
const (
	// Linear also stands for a regex that is too large, or has syntax that is not understood.
	Linear Growth = iota
	// Rescanning is quadratic only because a search starts again at each character of a run.
	Rescanning
	Polynomial
	Exponential
)

// Anchoring is how much of the text a match must cover.
type Anchoring uint8

// The anchorings.
const (
	Anywhere Anchoring = iota
	AtStart
	Whole
)

// maxWork bounds the edges that are tried for one regex.
const maxWork = 200_000

// Of returns the worst growth that was shown for a regex.
func Of(pattern string, anchoring Anchoring) Growth {
	a := build(pattern, anchoring)
	switch {
	case a == nil:
		return Linear
	case a.isExponential():
		return Exponential
	}
	growth := Linear
	for from := range a.states {
		for to := range a.states {
			if from == to || !a.repeats[from] || !a.repeats[to] || !a.reaches[from][to] || !a.handsOver(from, to) {
				continue
			}
			if from != skipping {
				return Polynomial
			}
			growth = Rescanning
		}
	}
	return growth
}

// IsExponential is Of for a caller that needs to know no more.
func IsExponential(pattern string, anchoring Anchoring) bool {
	a := build(pattern, anchoring)
	return a != nil && a.isExponential()
}

// walkers are the states of three paths over one text.
type walkers struct {
	at [3]int
	// parted says that the first two have taken different edges.
	parted bool
}

// isExponential looks for two different ways from a state back to itself over one text.
func (a *automaton) isExponential() bool {
	for q := range a.states {
		if q == skipping || !a.repeats[q] {
			continue
		}
		pump := a.shortest(walkers{at: [3]int{q, q}}, walkers{[3]int{q, q}, true}, func(w walkers, try func(walkers, charset)) {
			for i, x := range a.states[w.at[0]].next {
				for j, y := range a.states[w.at[1]].next {
					if a.reaches[x][q] && a.reaches[y][q] {
						try(walkers{[3]int{x, y}, w.parted || i != j}, a.states[x].chars.and(a.states[y].chars))
					}
				}
			}
		})
		if a.failsAfter(q, pump) {
			return true
		}
	}
	return false
}

// handsOver looks for a text that each of two states can repeat, and that also leads from the first to the second.
func (a *automaton) handsOver(from, to int) bool {
	if a.states[from].chars.and(a.states[to].chars).isEmpty() {
		return false
	}
	pump := a.shortest(walkers{at: [3]int{from, from, to}}, walkers{at: [3]int{from, to, to}}, func(w walkers, try func(walkers, charset)) {
		for _, x := range a.states[w.at[0]].next {
			for _, y := range a.states[w.at[1]].next {
				both := a.states[x].chars.and(a.states[y].chars)
				if !a.reaches[x][from] || !a.reaches[y][to] || both.isEmpty() {
					continue
				}
				for _, z := range a.states[w.at[2]].next {
					if a.reaches[z][to] {
						try(walkers{at: [3]int{x, y, z}}, both.and(a.states[z].chars))
					}
				}
			}
		}
	})
	return a.failsAfter(from, pump)
}

// shortest returns the shortest text, as the characters that each place may hold, that takes walkers to a goal.
func (a *automaton) shortest(start, goal walkers, moves func(from walkers, try func(walkers, charset))) []charset {
	texts := map[walkers][]charset{start: nil}
	for queue := []walkers{start}; len(queue) > 0 && texts[goal] == nil && a.work < maxWork; queue = queue[1:] {
		moves(queue[0], func(next walkers, chars charset) {
			if a.work++; chars.isEmpty() {
				return
			}
			if _, seen := texts[next]; !seen {
				texts[next] = append(slices.Clip(texts[queue[0]]), chars)
				queue = append(queue, next)
			}
		})
	}
	return texts[goal]
}

// failsAfter reports whether a match can still fail once a state has been given a text many times.
func (a *automaton) failsAfter(state int, pump []charset) bool {
	if pump == nil {
		return false
	}
	const rounds = 8
	active := []int{state}
	for range rounds {
		for _, chars := range pump {
			if active = a.step(active, a.leastWanted(active, chars)); !a.whole && a.accepts(active) {
				return false
			}
		}
	}
	// The ending has no line break, as most of a request cannot hold one.
	for ending := range byte(assertion) {
		if after := a.step(active, ending); ending != '\n' && !a.accepts(after) && !a.accepts(a.step(after, endOfText)) {
			return true
		}
	}
	return false
}

// leastWanted picks the character that leaves the fewest ways open, as an attacker would.
func (a *automaton) leastWanted(active []int, chars charset) (best byte) {
	fewest := -1
	for c := range byte(endOfText + 1) {
		if !chars.has(c) {
			continue
		}
		if ways := len(a.step(active, c)); fewest < 0 || ways < fewest {
			best, fewest = c, ways
		}
	}
	return best
}

func (a *automaton) step(active []int, c byte) (after []int) {
	for _, from := range active {
		a.work++
		for _, to := range a.states[from].next {
			if a.states[to].chars.has(c) && !slices.Contains(after, to) {
				after = append(after, to)
			}
		}
	}
	return after
}

func (a *automaton) accepts(active []int) bool {
	return slices.ContainsFunc(active, func(q int) bool { return a.states[q].final })
}
