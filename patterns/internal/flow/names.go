package flow

import (
	"math"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// node is one qualified name in the tree of all names that models and rules
// mention. A value holds nodes, so extending a name is a lookup and builds no text.
type node struct {
	// parent and segment spell the name.
	parent  *node
	segment string
	// labels say what the models take it for.
	labels   []string
	children map[string]*node
	// star matches one segment of any spelling; deep matches any number.
	star, deep *node
	// partial are the children whose segment has a "*" among other text.
	partial []*node
	// repeats marks a deep node, which also matches every further segment.
	repeats     bool
	ignoresCase bool
	// guess marks a name under "?", and depth counts its segments.
	guess bool
	depth int
	// unread is set on the name of what the project defines in code that was not read.
	unread *ir.File
	// aliases are the names that the rows' unconditional Returns give it.
	aliases names
	// standsFor adds the aliases of those in turn.
	standsFor names
	rows      []*row
	routing   []*routingRow
	matchers  []*matcher
	// typeRows are the rows that hold of it as a type. They make it data, and clean it for some kinds.
	typeRows []*row
	data     bool
	cleans   bits
}

// names is a small set of nodes.
type names []*node

// undescribed is the name of everything in a library that no model mentions.
var undescribed = &node{guess: true, repeats: true}

const elementSegment = "[]"

func (ns names) with(n *node) names {
	for ; n != nil; n = n.deep {
		if len(ns) < maxNames && !slices.Contains(ns, n) {
			ns = append(ns, n)
		}
	}
	return ns
}

// union returns the nodes of both sets and changes neither.
func (ns names) union(other names) names {
	if len(ns) == 0 {
		return other
	}
	ns = slices.Clip(ns)
	for _, n := range other {
		ns = ns.with(n)
	}
	return ns
}

// child extends each name, and each of its aliases, by a segment.
func (ns names) child(segment string) (out names) {
	for _, n := range ns {
		out = out.withChildren(n, segment)
		for _, alias := range n.standsFor {
			out = out.withChildren(alias, segment)
		}
	}
	return out
}

// withWildcards returns the names that a row lists together with the ** that may follow each, which any row may have added.
func (ns names) withWildcards() (out names) {
	for _, n := range ns {
		out = out.with(n)
	}
	return out
}

func (ns names) withChildren(n *node, segment string) names {
	for _, child := range n.partial {
		if ir.FitsGlob(child.segment, segment) {
			ns = ns.with(child)
		}
	}
	if ns = ns.with(n.childNamed(segment)).with(n.star); n.repeats {
		return ns.with(n)
	}
	return ns
}

// maxAliases bounds the names that one name also stands for.
const maxAliases = 4 * maxNames

// closeAliases works out what a node stands for, nearest first. Aliases may form
// cycles, which would multiply if they were followed at each lookup.
func (n *node) closeAliases() {
	depths := map[*node]int{n: 0}
	var follow func(from *node, depth int)
	follow = func(from *node, depth int) {
		for _, alias := range from.aliases {
			earlier, seen := depths[alias]
			if seen && earlier <= depth || !seen && len(n.standsFor) == maxAliases {
				continue
			}
			if depths[alias] = depth; !seen {
				n.standsFor = append(n.standsFor, alias)
			}
			if depth < maxBases {
				follow(alias, depth+1)
			}
		}
	}
	follow(n, 1)
}

// path extends the names by each segment of a dotted path.
func (ns names) path(dotted string) names {
	if dotted == "" {
		return ns
	}
	for segment := range strings.SplitSeq(dotted, ".") {
		ns = ns.child(segment)
	}
	return ns
}

// includes reports whether a name, or one of its aliases, is among wanted.
func (ns names) includes(wanted names) bool {
	for _, n := range ns {
		if slices.Contains(wanted, n) || slices.ContainsFunc(n.aliases, func(a *node) bool { return slices.Contains(wanted, a) }) {
			return true
		}
	}
	return false
}

// exact reports whether any name is more than a guess.
func (ns names) exact() bool {
	return slices.ContainsFunc(ns, func(n *node) bool { return !n.guess })
}

// rank orders names by how much their rows count: exact ones, then the longest guesses.
func (n *node) rank() int {
	if n.guess {
		return n.depth
	}
	return math.MaxInt
}

// names adds the names that some patterns spell and returns their nodes.
func (c *compiler) names(patterns []string) (out names) {
	for _, spelling := range c.spellings(patterns) {
		n := c.root
		if rest, ok := strings.CutPrefix(spelling, "?."); ok {
			n, spelling = c.anything, rest
		}
		out = append(out, n.growPath(spelling))
	}
	return out
}

func (n *node) growPath(dotted string) *node {
	for segment := range strings.SplitSeq(dotted, ".") {
		n = n.grow(strings.TrimSpace(segment))
	}
	return n
}

func (n *node) grow(segment string) *node {
	fresh := func() *node {
		return &node{parent: n, segment: segment, guess: n.guess, depth: n.depth + 1, repeats: segment == "**"}
	}
	switch segment {
	case "*":
		if n.star == nil {
			n.star = fresh()
		}
		return n.star
	case "**":
		if n.deep == nil {
			n.deep = fresh()
		}
		return n.deep
	}
	if n.children[segment] == nil {
		if n.children == nil {
			n.children = map[string]*node{}
		}
		if n.children[segment] = fresh(); strings.Contains(segment, "*") {
			n.partial = append(n.partial, n.children[segment])
		}
	}
	return n.children[segment]
}
