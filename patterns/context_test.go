package patterns_test

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns"
)

// TestContext reviews projects in which the same construct is a flaw at one place and none at
// another. The marks are those of TestModels, but each archive is held only to the rules that it marks.
func TestContext(t *testing.T) {
	engine, err := patterns.Load(patterns.Options{})
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob("testdata/context/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no archives found")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			marked := map[string]bool{}
			for _, mark := range wantMark.FindAllSubmatch(txtar.Format(archive), -1) {
				marked[string(mark[1])] = true
			}
			compareMarks(t, archive, shownIn(t, engine, archive, marked))
		})
	}
}
