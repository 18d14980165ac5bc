package ir

import (
	"bytes"
	"cmp"
	"slices"
)

// Source returns the text of a node, with spaces for its comments and docstrings:
// they say what code should do, and must decide nothing.
func (f *File) Source(n Node) string {
	s := n.Pos()
	if s.Start < 0 || s.End < s.Start || int(s.End) > len(f.Text) {
		return ""
	}
	switch n.(type) {
	case *Func, *Class:
		return string(f.Uncommented()[s.Start:s.End])
	}
	next, _ := slices.BinarySearchFunc(f.Comments, s.Start, func(c Span, start int32) int { return cmp.Compare(c.End, start+1) })
	if next < len(f.Comments) && f.Comments[next].Start < s.End {
		return string(f.Uncommented()[s.Start:s.End])
	}
	return string(f.Text[s.Start:s.End])
}

// Written returns the text of a node with its comments, for a check that asks whether its author explained it.
func (f *File) Written(n Node) string { return string(f.Text[n.Pos().Start:n.Pos().End]) }

// Uncommented returns the text with spaces for its comments and docstrings. It must not be changed.
func (f *File) Uncommented() []byte { return DerivedForNow(f, uncomment) }

type uncommented []byte

func uncomment(f *File) uncommented {
	spans := slices.Clone(f.Comments)
	f.Walk(func(n Node) bool {
		if eval, ok := n.(*Eval); ok {
			if _, isDocstring := StringOf(eval.X); isDocstring {
				spans = append(spans, eval.Span)
			}
		}
		_, isDeferred := n.(*Deferred)
		return !isDeferred
	})
	return Blanked(f.Text, spans)
}

// Blanked returns a copy of a text with spaces in some spans. Lines and offsets stay as they are.
func Blanked(text []byte, spans []Span) []byte {
	text = bytes.Clone(text)
	for _, span := range spans {
		for i := span.Start; i < span.End; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
	return text
}
