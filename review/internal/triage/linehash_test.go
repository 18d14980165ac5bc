package triage

import (
	"strings"
	"testing"

	"lookover/patterns"
)

func lineHash(file *File, line int) string {
	items := make([]Item, 1)
	items[0].Line = line
	Identify(file, items)
	return items[0].LineHash
}

func TestALineHasTheHashThatGitHubGivesIt(t *testing.T) {
	file := &File{Text: []byte(strings.Repeat("\teval(ü + \"🙂\")\n", 12))}
	for line, want := range map[int]string{1: "c0ac91ecf03e5d85:1", 2: "c0ac91ecf03e5d85:2", 12: "9dd23e4d4694eb5c:1", 13: "c129715d7a2bc9a3:1", 14: ""} {
		if got := lineHash(file, line); got != want {
			t.Errorf("line %d has the hash %q, want %q", line, got, want)
		}
	}
}

func TestALinesHashSaysNothingOfAPasswordBelowIt(t *testing.T) {
	withPassword := func(password string) string {
		const before = "eval(x)\npassword = "
		return lineHash(&File{Text: []byte(before + password), Secrets: []patterns.Span{{Start: len(before), End: len(before + password)}}}, 1)
	}
	if one, other := withPassword("quince"), withPassword("harbour7"); one != other {
		t.Errorf("the hashes %s and %s differ", one, other)
	}
}
