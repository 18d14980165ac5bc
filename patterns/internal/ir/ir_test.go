package ir

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEnclosuresFindWhatASearchDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(longest int32) Span {
		start := random.Int32N(500)
		return Span{start, start + random.Int32N(longest)}
	}
	var spans []Span
	var index Enclosures[int]
	for i := range 300 {
		spans = append(spans, some(80))
		index.Add(spans[i], i)
	}
	index.Seal()
	for range 1000 {
		sought := some(20)
		var want []int
		for i, span := range spans {
			if span.Contains(sought) {
				want = append(want, i)
			}
		}
		if got := index.Around(sought); !slices.Equal(got, want) {
			t.Fatalf("around %v: %v, want %v", sought, got, want)
		}
	}
}

func TestDerivedIsWorkedOutOnceForEachFileAndType(t *testing.T) {
	type size int
	type name string
	calls := 0
	sizeOf := func(f *File) size { calls++; return size(len(f.Text)) }
	a, b := &File{Path: "a", Text: []byte("x")}, &File{Text: []byte("xy")}
	sizes := []size{Derived(a, sizeOf), Derived(b, sizeOf), Derived(a, sizeOf)}
	if got := Derived(a, func(f *File) name { return name(f.Path) }); got != "a" || calls != 2 || !slices.Equal(sizes, []size{1, 2, 1}) {
		t.Errorf("name %q and sizes %v in %d calls", got, sizes, calls)
	}
}
