package clue

import (
	"bytes"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/text"
)

// Mentions reports whether a file's code holds any of some lower-case words, in
// any letter case. It spares most files a check's walk.
func Mentions(f *check.File, words ...string) bool {
	lowered := check.Once(f, "lower case", func(f *check.File) []byte { return text.AppendLower(nil, f.Text) })
	mentioned := check.Once(f, "mentions", func(*check.File) map[string]bool { return map[string]bool{} })
	return slices.ContainsFunc(words, func(word string) bool {
		has, known := mentioned[word]
		if !known {
			has = bytes.Contains(lowered, []byte(word)) && bytes.Contains(check.Once(f, "lower case code", lowerCode), []byte(word))
			mentioned[word] = has
		}
		return has
	})
}

func lowerCode(f *check.File) []byte { return text.AppendLower(nil, f.Uncommented()) }
