package syntax

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Tree is a parsed text. It never changes, so it is safe for parallel use.
type Tree struct {
	text    string
	records []record
	names   *names
}

// record mirrors lo_node in flatten.h.
type record struct {
	start, end    uint32
	parent, after uint32
	symbol        uint16
	field, flags  uint8
}

// Over returns the same tree with its nodes' text taken from another text of the same length.
func (t *Tree) Over(text []byte) *Tree {
	return &Tree{text: shared(text), records: t.records, names: t.names}
}

// Within returns the same tree as that of a part of a longer text, which starts at an offset.
func (t *Tree) Within(text []byte, offset int) *Tree {
	records := slices.Clone(t.records)
	for i := range records {
		records[i].start += uint32(offset)
		records[i].end += uint32(offset)
	}
	return &Tree{text: shared(text), records: records, names: t.names}
}

// Root returns the node that spans the whole text.
func (t *Tree) Root() Node { return Node{t, 0} }

// Nodes yields every node and token, parents first, however deep the tree is.
func (t *Tree) Nodes() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i := range t.records {
			if !yield(Node{t, uint32(i)}) {
				return
			}
		}
	}
}

// Comments returns every comment, in order. No other method yields them.
func (t *Tree) Comments() []Node {
	var comments []Node
	for i := range t.records {
		if n := (Node{t, uint32(i)}); n.has(flagExtra) && strings.HasSuffix(n.Kind(), "comment") {
			comments = append(comments, n)
		}
	}
	return comments
}

// Errors returns, in order, the outermost stretches that could not be parsed
// and the tokens that the parser had to make up.
func (t *Tree) Errors() []Node {
	var found []Node
	for i := uint32(0); int(i) < len(t.records); {
		n := Node{t, i}
		switch {
		case !n.HasError():
			i = n.record().after
		case n.IsError() || n.IsMissing() || !n.errorInChild():
			found = append(found, n)
			i = n.record().after
		default:
			i++
		}
	}
	return found
}

// errorInChild is false for a node whose only fault is a missing token that
// the grammar hides, such as Python's end of line.
func (n Node) errorInChild() bool {
	for child := range n.All() {
		if child.HasError() {
			return true
		}
	}
	return false
}

// Node is a place in a Tree; pass it by value. The zero Node stands for
// "absent": every method accepts it and returns a zero result, so that lookups
// can be chained over incomplete code.
type Node struct {
	tree  *Tree
	index uint32
}

var absent record

func (n Node) record() *record {
	if n.tree == nil {
		return &absent
	}
	return &n.tree.records[n.index]
}

func (n Node) has(flag uint8) bool { return n.record().flags&flag != 0 }

// Exists reports whether n is a node rather than "absent".
func (n Node) Exists() bool { return n.tree != nil }

// Kind is the grammar's name for the node, such as "call", or a token's own
// spelling, such as "+=". It is "ERROR" for text that could not be parsed.
func (n Node) Kind() string {
	if n.tree == nil {
		return ""
	}
	if symbol := int(n.record().symbol); symbol < len(n.tree.names.kinds) {
		return n.tree.names.kinds[symbol]
	}
	return "ERROR"
}

// FieldName is the role that n plays in its parent, or "".
func (n Node) FieldName() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.names.fields[n.record().field]
}

// Text is the source of the node. It shares the tree's text.
func (n Node) Text() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.text[n.Start():n.End()]
}

// Start is the offset of the node's first byte.
func (n Node) Start() int { return int(n.record().start) }

// End is the offset just past the node's last byte.
func (n Node) End() int { return int(n.record().end) }

// IsNamed is false for punctuation, operators and keywords.
func (n Node) IsNamed() bool { return n.has(flagNamed) }

// IsError reports text that could not be parsed. Its children may be whole
// statements and expressions.
func (n Node) IsError() bool { return n.has(flagError) }

// IsMissing reports an empty token that the parser made up in order to go on.
func (n Node) IsMissing() bool { return n.has(flagMissing) }

// HasError reports an error or a missing token at or below n.
func (n Node) HasError() bool { return n.has(flagHasError) }

// Parent returns the node that holds n; the root has none.
func (n Node) Parent() Node {
	if n.index == 0 {
		return Node{}
	}
	return Node{n.tree, n.record().parent}
}

// All yields the children of n, tokens included.
func (n Node) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i, end := n.index+1, n.record().after; i < end; i = n.tree.records[i].after {
			if n.tree.records[i].flags&flagExtra == 0 && !yield(Node{n.tree, i}) {
				return
			}
		}
	}
}

// Children yields the named children of n, error nodes among them.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i, end := n.index+1, n.record().after; i < end; i = n.tree.records[i].after {
			if n.tree.records[i].flags&(flagNamed|flagExtra) == flagNamed && !yield(Node{n.tree, i}) {
				return
			}
		}
	}
}

// Child returns the named child at position i, from 0. It takes time in
// proportion to i: range over Children to visit them all.
func (n Node) Child(i int) Node {
	for child := range n.Children() {
		if i == 0 {
			return child
		}
		i--
	}
	return Node{}
}

// ChildCount is the number of named children.
func (n Node) ChildCount() int {
	count := 0
	for range n.Children() {
		count++
	}
	return count
}

// Field returns the first child, named or not, that plays the given role.
func (n Node) Field(name string) Node {
	for child := range n.All() {
		if child.FieldName() == name {
			return child
		}
	}
	return Node{}
}

// Fields yields every child, named or not, that plays the given role.
func (n Node) Fields(name string) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := range n.All() {
			if child.FieldName() == name && !yield(child) {
				return
			}
		}
	}
}

// OfKind returns the first child, named or not, of the given kind.
func (n Node) OfKind(kind string) Node {
	for child := range n.All() {
		if child.Kind() == kind {
			return child
		}
	}
	return Node{}
}

// Has reports whether a child is of the given kind, such as the token "async".
func (n Node) Has(kind string) bool { return n.OfKind(kind).Exists() }

// String renders the subtree as an S-expression, for tests and debugging.
func (n Node) String() string {
	var out strings.Builder
	var open []uint32
	for i := n.index; i < n.record().after; i++ {
		at := Node{n.tree, i}
		if i > n.index {
			out.WriteByte(' ')
			if field := at.FieldName(); field != "" {
				out.WriteString(field + ":")
			}
		}
		if at.IsNamed() {
			out.WriteString("(" + at.Kind())
			open = append(open, at.record().after)
		} else {
			out.WriteString(strconv.Quote(at.Kind()))
		}
		for len(open) > 0 && open[len(open)-1] == i+1 {
			out.WriteByte(')')
			open = open[:len(open)-1]
		}
	}
	return out.String()
}
