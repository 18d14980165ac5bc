package clue

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/text"
)

// mentions answers whether a file's code holds a word. Most words are not even in its text, which is cheaper to have.
type mentions struct {
	text, code []byte
	known      map[string]bool
}

// Mentions reports whether a file's code holds any of some lower-case words, in
// any letter case. It spares most files a check's walk.
func Mentions(f *check.File, sought ...string) bool {
	m := check.Once(f, func(f *check.File) *mentions {
		return &mentions{text: text.AppendLower(nil, f.Text), known: map[string]bool{}}
	})
	return slices.ContainsFunc(sought, func(word string) bool {
		has, known := m.known[word]
		if known {
			return has
		}
		if text.Contains(m.text, word) {
			if m.code == nil {
				m.code = text.AppendLower(nil, f.Uncommented())
			}
			has = text.Contains(m.code, word)
		}
		m.known[word] = has
		return has
	})
}
