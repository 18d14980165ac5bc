package git

import (
	"slices"
	"testing"
)

func TestAListingIsTheSameInPartsOfAnySize(t *testing.T) {
	const stamp = "  ctime: 1:2\n  size: 3\tflags: 0\n"
	const answer = "H 100644 aa 0\t a\nb\x00" + stamp + "H 160000 bb 0\tlib\x00" + stamp + "M 100644 cc 2\tmerged\x00" + stamp + "S 100755 dd 0\tz\x00" + stamp
	files, submodules := []entry{{" a\nb", "aa", false, stamp}, {"z", "dd", true, stamp}}, []entry{{"lib", "bb", false, stamp}}
	for size := 1; size <= len(answer); size++ {
		list := &listing{index: &Index{}, keep: func(string) bool { return true }}
		for part := range slices.Chunk([]byte(answer), size) {
			if _, err := list.Write(part); err != nil {
				t.Fatal(err)
			}
		}
		if list.parse(true); list.isMalformed || !slices.Equal(list.index.entries, files) || !slices.Equal(list.index.submodules, submodules) {
			t.Fatalf("in parts of %d: %+v", size, list.index)
		}
	}
}
