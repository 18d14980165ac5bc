// Package yamltree reads YAML into a tree that knows the place of each value in the file.
// It takes what projects keep: several documents, aliases, merge keys, and the actions of Helm's and Jinja's templates.
package yamltree

import (
	"iter"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// Kind is the form of a node.
type Kind uint8

// The kinds.
const (
	Absent Kind = iota
	Scalar
	List
	Map
)

// Node is one value. An alias shares the Children of its anchor.
type Node struct {
	Kind Kind
	// Key is the name that it has in a map.
	Key   string
	Value string
	// Span bounds a scalar as it is written, without quotes. That of a list or a map is empty, at its start.
	Span ir.Span
	// KeyStart is the offset of its key, or of itself if it has none.
	KeyStart int32
	Children []*Node

	text []byte
	// repeats says that it is an alias, or was merged in, so that a walk has met it elsewhere.
	repeats bool
}

var absent = &Node{}

// Get follows keys, and returns a node that is Absent if one is missing.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		parent := n
		n = absent
		for _, child := range parent.Children {
			if child.Key == key {
				n = child
				break
			}
		}
	}
	return n
}

// Entry bounds a scalar with its key, or else the key alone.
func (n *Node) Entry() ir.Span {
	if n.Kind == Scalar && n.KeyStart <= n.Span.Start {
		return ir.Span{Start: n.KeyStart, End: n.Span.End}
	}
	return ir.Span{Start: n.KeyStart, End: n.KeyStart + offset(len(n.Key))}
}

// IsTrue reports whether a scalar is true to YAML 1.1, which most tools read.
func (n *Node) IsTrue() bool {
	return strings.EqualFold(n.Value, "true") || strings.EqualFold(n.Value, "yes") || strings.EqualFold(n.Value, "on")
}

// Scalars returns the scalars in a list, or the node itself if it is one.
func (n *Node) Scalars() (scalars []*Node) {
	if n.Kind == Scalar {
		return []*Node{n}
	}
	for _, child := range n.Children {
		if child.Kind == Scalar && n.Kind == List {
			scalars = append(scalars, child)
		}
	}
	return scalars
}

// Written returns the items of a list that are no aliases, so that reading lists of lists takes no longer than their text.
func (n *Node) Written() []*Node {
	if n.repeats {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.Children), func(item *Node) bool { return item.repeats })
}

// All yields each node below this one where it is written, with those above it, the nearest last.
func (n *Node) All() iter.Seq2[*Node, []*Node] {
	return func(yield func(*Node, []*Node) bool) { n.walk([]*Node{n}, yield) }
}

func (n *Node) walk(above []*Node, yield func(*Node, []*Node) bool) bool {
	for _, child := range n.Children {
		if !child.repeats && (!yield(child, above) || !child.walk(append(above, child), yield)) {
			return false
		}
	}
	return true
}

// Offsets returns the place in the file of each byte of a scalar's value.
func (n *Node) Offsets() []int32 {
	offsets := make([]int32, 0, len(n.Value))
	align(n.text, int(n.Span.Start), n.Value, func(at int) { offsets = append(offsets, offset(at)) })
	return offsets
}

// align finds each byte of a value in the text, past indentation, folding and escapes, and returns where the value ends.
func align(text []byte, at int, value string, place func(at int)) (end int) {
	const longestEscape = 10
	for i := range len(value) {
		next, skipped := at, 0
		for ; value[i] > ' ' && next < len(text) && text[next] != value[i] && skipped < longestEscape; next++ {
			if text[next] > ' ' {
				skipped++
			}
		}
		if value[i] > ' ' && next < len(text) && text[next] == value[i] {
			place(next)
			at = next + 1
		} else {
			place(min(at, len(text)-1))
		}
	}
	return at
}

func offset(n int) int32 { return int32(n) } //nolint:gosec // a reviewed file is far below 2 GiB
