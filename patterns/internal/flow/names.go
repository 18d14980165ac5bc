package flow

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// node is one qualified name in the tree of all names that models and rules
// mention. A value holds nodes, so extending a name is a lookup and builds no text.
type node struct {
	children map[string]*node
	// star matches one segment of any spelling; deep matches any number.
	star, deep *node
	// repeats marks a deep node, which also matches every further segment.
	repeats bool
	// guess marks a name under "?", and depth counts its segments.
	guess bool
	depth int
	// aliases are the names that the rows' unconditional Returns give it.
	aliases  names
	rows     []*row
	matchers []*matcher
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
func (ns names) child(segment string) names { return ns.addChildren(nil, segment, 0) }

func (ns names) addChildren(out names, segment string, depth int) names {
	for _, n := range ns {
		out = out.with(n.children[segment]).with(n.star)
		if n.repeats {
			out = out.with(n)
		}
		if depth < maxBases {
			out = n.aliases.addChildren(out, segment, depth+1)
		}
	}
	return out
}

// path extends the names by each segment of a dotted path.
func (ns names) path(dotted string) names {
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

// insert adds the names that a pattern spells and returns their nodes.
func (l *Library) insert(patterns []string) (names, error) {
	var out names
	for _, pattern := range patterns {
		spellings, err := expandBraces(pattern)
		if err != nil {
			return nil, err
		}
		for _, spelling := range spellings {
			n := l.root
			if rest, ok := strings.CutPrefix(spelling, "?."); ok {
				n, spelling = l.anything, rest
			}
			for segment := range strings.SplitSeq(spelling, ".") {
				n = n.grow(strings.TrimSpace(segment))
			}
			out = append(out, n)
		}
	}
	return out, nil
}

func (n *node) grow(segment string) *node {
	fresh := func() *node { return &node{guess: n.guess, depth: n.depth + 1, repeats: segment == "**"} }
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
		n.children[segment] = fresh()
	}
	return n.children[segment]
}

// maxSpellings bounds what one pattern expands to, since braces multiply.
const maxSpellings = 4096

// expandBraces spells out every choice in "a.{b,c{d,e}}".
func expandBraces(pattern string) ([]string, error) {
	open := strings.IndexByte(pattern, '{')
	if open < 0 {
		if pattern == "" || strings.ContainsAny(pattern, "},") {
			return nil, fmt.Errorf("name %q is empty or has a stray brace or comma; quote a name that has braces in it", pattern)
		}
		return []string{pattern}, nil
	}
	choices, end := splitChoices(pattern[open+1:])
	if end < 0 {
		return nil, fmt.Errorf("name %q has a brace that is not closed", pattern)
	}
	var out []string
	for _, choice := range choices {
		spellings, err := expandBraces(pattern[:open] + strings.TrimSpace(choice) + pattern[open+end+2:])
		if err != nil {
			return nil, err
		}
		if out = append(out, spellings...); len(out) > maxSpellings {
			return nil, fmt.Errorf("name %q has more than %d spellings; split it", pattern, maxSpellings)
		}
	}
	return out, nil
}

// splitChoices splits text at its top-level commas, up to the brace that closes
// it, and returns that brace's position or -1.
func splitChoices(text string) (choices []string, end int) {
	depth, start := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == '}':
			return append(choices, text[start:i]), i
		case c == ',' && depth == 0:
			choices, start = append(choices, text[start:i]), i+1
		}
	}
	return nil, -1
}
