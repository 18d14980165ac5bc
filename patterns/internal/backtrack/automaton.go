package backtrack

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// The bounds on a regex that is looked into.
const (
	maxPattern = 2000
	maxStates  = 200
	maxEdges   = 4000
	// manyTimes is the count from which a bounded repeat is as bad as a free one, if what it repeats is ambiguous.
	manyTimes = 10
)

// The symbols beyond ASCII.
const (
	nonASCII = 128 + iota
	// assertion is consumed by an anchor or a look-around. No text holds it, so what depends on one is never reported.
	assertion
	endOfText
)

type charset [3]uint64

func (s *charset) add(c rune)           { s[c/64] |= 1 << (c % 64) }
func (s charset) has(c byte) bool       { return s[c/64]&(1<<(c%64)) != 0 }
func (s charset) and(t charset) charset { return charset{s[0] & t[0], s[1] & t[1], s[2] & t[2]} }
func (s charset) isEmpty() bool         { return s[0]|s[1] == 0 }

// rangesOf returns the characters between pairs of bounds.
func rangesOf(pairs ...rune) (s charset) {
	for pair := range slices.Chunk(pairs, 2) {
		for c := min(pair[0], nonASCII); c <= min(pair[1], nonASCII); c++ {
			s.add(c)
		}
	}
	return s
}

// state is one character of the regex. An edge is listed once for each way in which the engine can take it.
type state struct {
	chars charset
	next  []int
	final bool
}

// skipping is the state in which a search passes over the text before a match.
const skipping = 0

// automaton is the position automaton of a regex.
type automaton struct {
	states []state
	whole  bool
	// reaches says that a state is, or leads to, another, and repeats that it lies on a cycle.
	reaches     [][]bool
	repeats     []bool
	edges, work int
}

// fragment is a part of the regex, by the states that it can start and end with.
type fragment struct {
	first, last []int
	optional    bool
}

func build(pattern string, anchoring Anchoring) *automaton {
	if len(pattern) > maxPattern || !strings.ContainsAny(pattern, "*+{") {
		return nil
	}
	re, err := syntax.Parse(portable(pattern), syntax.Perl)
	if err != nil {
		return nil
	}
	a := &automaton{whole: anchoring == Whole}
	a.symbol(rangesOf(0, unicode.MaxRune))
	all := a.fragment(re)
	if anchoring == Anywhere {
		a.link([]int{skipping}, append([]int{skipping}, all.first...))
	}
	if a.isTooLarge() {
		return nil
	}
	for _, q := range all.last {
		a.states[q].final = true
	}
	a.states[skipping].final = all.optional
	a.findCycles()
	return a
}

func (a *automaton) isTooLarge() bool { return len(a.states) > maxStates || a.edges > maxEdges }

func (a *automaton) symbol(chars charset) fragment {
	a.states = append(a.states, state{chars: chars})
	only := []int{len(a.states) - 1}
	return fragment{first: only, last: only}
}

func (a *automaton) link(from, to []int) {
	if a.edges += len(from) * len(to); a.isTooLarge() {
		return
	}
	for _, q := range from {
		a.states[q].next = append(a.states[q].next, to...)
	}
}

func (a *automaton) sequence(x, y fragment) fragment {
	a.link(x.last, y.first)
	if x.optional {
		x.first = slices.Concat(x.first, y.first)
	}
	if y.optional {
		y.last = slices.Concat(x.last, y.last)
	}
	return fragment{x.first, y.last, x.optional && y.optional}
}

func (a *automaton) fragment(re *syntax.Regexp) fragment {
	out := fragment{optional: true}
	if a.isTooLarge() {
		return out
	}
	switch re.Op { //nolint:exhaustive // the others are assertions
	case syntax.OpEmptyMatch:
	case syntax.OpLiteral:
		for _, r := range re.Rune {
			out = a.sequence(out, a.symbol(literal(r, re.Flags)))
		}
	case syntax.OpCharClass:
		return a.symbol(rangesOf(re.Rune...))
	case syntax.OpAnyChar:
		return a.symbol(rangesOf(0, unicode.MaxRune))
	case syntax.OpAnyCharNotNL:
		return a.symbol(rangesOf(0, '\n'-1, '\n'+1, unicode.MaxRune))
	case syntax.OpCapture, syntax.OpConcat:
		for _, sub := range re.Sub {
			out = a.sequence(out, a.fragment(sub))
		}
	case syntax.OpAlternate:
		out.optional = false
		for _, sub := range re.Sub {
			one := a.fragment(sub)
			out = fragment{append(out.first, one.first...), append(out.last, one.last...), out.optional || one.optional}
		}
	case syntax.OpQuest, syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		return a.repeat(re)
	default:
		var chars charset
		if chars.add(assertion); re.Op == syntax.OpEndText || re.Op == syntax.OpEndLine {
			chars.add(endOfText)
		}
		return a.symbol(chars)
	}
	return out
}

func literal(r rune, flags syntax.Flags) charset {
	if flags&syntax.FoldCase == 0 {
		return rangesOf(r, r)
	}
	return rangesOf(unicode.ToLower(r), unicode.ToLower(r), unicode.ToUpper(r), unicode.ToUpper(r))
}

func (a *automaton) repeat(re *syntax.Regexp) fragment {
	least, most := re.Min, re.Max
	switch re.Op { //nolint:exhaustive // a count has its own bounds
	case syntax.OpQuest:
		least, most = 0, 1
	case syntax.OpStar:
		least, most = 0, -1
	case syntax.OpPlus:
		least, most = 1, -1
	}
	// A count is spelled out as far as it must be met. Further rounds, unless they are free, add no ambiguity that grows.
	out, edges := fragment{optional: true}, a.edges
	for range least - 1 {
		out = a.sequence(out, a.fragment(re.Sub[0]))
	}
	last := a.fragment(re.Sub[0])
	if most < 0 || most-least >= manyTimes && a.edges > edges && hasFreeRepeat(re.Sub[0]) {
		a.link(last.last, last.first)
	}
	last.optional = last.optional || least == 0
	return a.sequence(out, last)
}

func hasFreeRepeat(re *syntax.Regexp) bool {
	return re.Op == syntax.OpStar || re.Op == syntax.OpPlus || slices.ContainsFunc(re.Sub, hasFreeRepeat)
}

func (a *automaton) findCycles() {
	a.reaches, a.repeats = make([][]bool, len(a.states)), make([]bool, len(a.states))
	for from := range a.states {
		seen := make([]bool, len(a.states))
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, to := range a.states[queue[0]].next {
				if !seen[to] {
					seen[to], queue = true, append(queue, to)
				}
			}
		}
		a.repeats[from], seen[from] = seen[from], true
		a.reaches[from] = seen
	}
}
