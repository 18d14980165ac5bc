// Package lowertest holds the checks that every lowering must pass, and a
// project in memory for the tests of resolvers.
package lowertest

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns/internal/ir"
)

// Lowering is a language's Lower function.
type Lowering func(path string, text []byte) (*ir.File, error)

// Parse lowers text that must have no error in it.
func (lower Lowering) Parse(t testing.TB, source string) *ir.File {
	t.Helper()
	file := lower.Survive(t, source)
	if file == nil {
		t.Fatalf("the parser gave up on %s", source)
	} else if len(file.Errors) > 0 {
		t.Errorf("%s does not parse at %q", source, file.Source(file.Errors[0]))
	}
	return file
}

// ParseArchive checks that each file of a txtar archive lowers with no error, and that no part of one panics.
func (lower Lowering) ParseArchive(t *testing.T, path string) {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("no files in %s: %v", path, err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			named := Lowering(func(_ string, text []byte) (*ir.File, error) { return lower(file.Name, text) })
			named.Parse(t, string(file.Data))
			for cut := 0; cut < len(file.Data); cut += 7 {
				named.Survive(t, string(file.Data[:cut]))
				named.Survive(t, string(file.Data[cut:]))
			}
		})
	}
}

// Survive lowers any text, and checks that every span lies within it. It is nil
// if the parser gave up.
func (lower Lowering) Survive(t testing.TB, source string) *ir.File {
	t.Helper()
	file, err := lower("file", []byte(source))
	if err != nil {
		return nil
	}
	file.Walk(func(n ir.Node) bool {
		if s := n.Pos(); s.Start < 0 || s.End < s.Start || int(s.End) > len(source) {
			t.Fatalf("%T has span %v in %q", n, s, source)
		}
		return true
	})
	return file
}

// Alike checks that two spellings lower to the same IR.
func (lower Lowering) Alike(t testing.TB, written, plain string) {
	t.Helper()
	want, got := lower.Parse(t, plain).Body, lower.Parse(t, written).Body
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(ir.Span{}), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s:\n%s", written, diff)
	}
}

// All returns the nodes of one type in a file.
func All[N ir.Node](file *ir.File) (found []N) {
	file.Walk(func(n ir.Node) bool {
		if n, ok := n.(N); ok {
			found = append(found, n)
		}
		return true
	})
	return found
}

// Project is a lower.Files over the given texts, by path.
type Project struct {
	Lower Lowering
	Texts map[string]string
}

// Text implements lower.Files.
func (p Project) Text(path string) ([]byte, bool) {
	text, ok := p.Texts[path]
	return []byte(text), ok
}

// List implements lower.Files.
func (p Project) List(dir string) (names []string) {
	tree := fstest.MapFS{}
	for path := range p.Texts {
		tree[path] = &fstest.MapFile{}
	}
	entries, _ := fs.ReadDir(tree, dir)
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name()+"/")
		} else {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Code implements lower.Files.
func (p Project) Code(path string) *ir.File {
	text, ok := p.Text(path)
	if !ok {
		return nil
	}
	file, _ := p.Lower(path, text)
	return file
}

// Paths lists the paths of files, separated by spaces.
func Paths(files []*ir.File) string {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.Path
	}
	return strings.Join(paths, " ")
}
