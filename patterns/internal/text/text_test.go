package text

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"lookover/patterns/internal/spec"
)

func found(t *testing.T, matcher *spec.Text, text string) []string {
	t.Helper()
	set, err := NewSet([]*spec.Text{matcher})
	if err != nil {
		t.Fatal(err)
	}
	hits, err := set.Find([]byte(text), func(int) []byte { return []byte(text) })
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, h := range hits {
		texts = append(texts, text[h.Start:h.End])
	}
	return texts
}

func TestFind(t *testing.T) {
	key := []string{"key"}
	for name, c := range map[string]struct {
		matcher *spec.Text
		text    string
		want    []string
	}{
		"only the keyword's lines": {&spec.Text{Keywords: key, Regex: `\d`}, "1\nKey 2 key 3\n4", []string{"2", "3"}},
		"context lines":            {&spec.Text{Keywords: key, Regex: `\d`, Before: 1, After: 1}, "0\n1\nkey\n2\n3", []string{"1", "2"}},
		"except":                   {&spec.Text{Keywords: key, Regex: `\d`, Except: "ok"}, "key 1 ok\nkey 2", []string{"2"}},
		"group":                    {&spec.Text{Keywords: key, Regex: `=(?P<at>\d)`}, "key=1", []string{"1"}},
		"no keywords":              {&spec.Text{Regex: `^\d$`}, "1\na2\n3", []string{"1", "3"}},
		"no regex":                 {&spec.Text{Keywords: []string{"a.b"}}, "a.b axb A.B", []string{"a.b"}},
		"a prefix inside a word":   {&spec.Text{Keywords: key, Regex: `\b(?:KEY|KEEP)\d`}, "aKEY1 key2 KEY3\nkey KEEP4\n_KEY5", []string{"KEY3", "KEEP4"}},
		"a boundary after a word":  {&spec.Text{Keywords: key, Regex: `\b=key\d`}, "a=key1 =key2", []string{"=key1"}},
		"an optional literal":      {&spec.Text{Keywords: key, Regex: `(?:secret)?\d|other`}, "key 1", []string{"1"}},
		"a literal in any case":    {&spec.Text{Keywords: key, Regex: `(?i)\bkey=\d`}, "KEY=1", []string{"KEY=1"}},
		"a cut is no line start":   {&spec.Text{Keywords: key, Regex: `^x+key`}, "y" + strings.Repeat("x", 2*reachBack) + "key", nil},
	} {
		if got := found(t, c.matcher, c.text); !slices.Equal(got, c.want) {
			t.Errorf("%s: found %q, want %q", name, got, c.want)
		}
	}
}

func TestKeywordAcrossChunksIsFoundOnce(t *testing.T) {
	for pad := chunkSize - 5; pad <= chunkSize+1; pad++ {
		if got := found(t, &spec.Text{Keywords: []string{"key"}}, strings.Repeat(" ", pad)+"key"); len(got) != 1 {
			t.Errorf("at %d: found %q", pad, got)
		}
	}
}

func TestAppendLowerChangesOnlyASCIICapitals(t *testing.T) {
	for b := range 256 {
		want := byte(b)
		if 'A' <= b && b <= 'Z' {
			want += 'a' - 'A'
		}
		if got := AppendLower([]byte("X"), bytes.Repeat([]byte{byte(b)}, 11)); string(got) != "X"+string(bytes.Repeat([]byte{want}, 11)) {
			t.Errorf("byte %#x became %q", b, got)
		}
	}
}

func TestOnlyRenumbersItsMatchers(t *testing.T) {
	set, err := NewSet([]*spec.Text{{Keywords: []string{"a"}}, {Regex: "b"}, {Keywords: []string{"a", "c"}, Regex: "c"}})
	if err != nil {
		t.Fatal(err)
	}
	hits, err := set.Only([]int{2}).Find([]byte("abc"), func(int) []byte { return []byte("abc") })
	if err != nil || len(hits) != 1 || hits[0].Matcher != 0 || hits[0].Start != 2 {
		t.Errorf("hits %+v and error %v, want matcher 0 at offset 2", hits, err)
	}
}

func TestContainsAgreesWithTheLibrary(t *testing.T) {
	const text = "a noqa: q nosec noqa"
	for cut := range len(text) + 1 {
		for _, word := range []string{"", "a", "noqa:", "q n", "nosem", "c noqa", "qa: z"} {
			for _, part := range []string{text[:cut], text[cut:]} {
				if got := Contains([]byte(part), word); got != strings.Contains(part, word) {
					t.Errorf("Contains(%q, %q) = %v", part, word, got)
				}
			}
		}
	}
}
