// Package index knows which files of a project import which, and from that which
// files a change can affect. It is built from a quick scan of each file, and
// asks the language's resolver only about the imports that could mean a given file.
package index

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// Index holds the imports of one language's files. Add is safe for parallel use; nothing else is.
type Index struct {
	// Resolvers see the project in each of its versions, since a change may add or delete what an import means.
	Resolvers []ir.Resolver
	// Settings returns the nearest folder whose manifest says what a folder's aliased imports mean.
	Settings func(dir string) string

	mu       sync.Mutex
	files    []*file
	byFolder map[string][]*file
	abstract map[string][]string
	// These look-ups are made on first use.
	byStem       map[string][]use
	aliased      map[string][]*file
	resolved     map[request][]string
	hasEveryStem bool
}

type file struct {
	path string
	lower.Header
}

// use is one file's import of one module.
type use struct {
	file   *file
	module string
}

type request struct{ dir, module string }

// Add notes a file.
func (x *Index) Add(path string, header lower.Header) {
	f, dir := &file{path, header}, cmp.Or(path[:max(0, strings.LastIndexByte(path, '/'))], ".")
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.files == nil {
		x.byFolder, x.abstract = map[string][]*file{}, map[string][]string{}
	}
	x.files, x.byFolder[dir] = append(x.files, f), append(x.byFolder[dir], f)
	for _, method := range f.Abstract {
		x.abstract[method] = append(x.abstract[method], path)
	}
}

func (x *Index) seal() {
	if x.byStem != nil {
		return
	}
	x.byStem, x.aliased, x.resolved = map[string][]use{}, map[string][]*file{}, map[request][]string{}
	for _, u := range x.usesOf(lower.AnyStem) {
		for _, target := range x.resolve(x.Settings(path.Dir(u.file.path)), u) {
			x.aliased[target] = append(x.aliased[target], u.file)
		}
	}
}

// fewStems is how many stems are searched for one by one, which is quicker than sorting all imports by theirs.
const fewStems = 24

// usesOf returns the imports with a stem.
func (x *Index) usesOf(stem string) []use {
	if _, known := x.byStem[stem]; known || x.hasEveryStem {
		return x.byStem[stem]
	}
	if x.hasEveryStem = len(x.byStem) == fewStems; x.hasEveryStem {
		clear(x.byStem)
	}
	x.byStem[stem] = nil
	for _, f := range x.files {
		for _, imported := range f.Imports {
			if x.hasEveryStem || imported.Stem == stem {
				x.byStem[imported.Stem] = append(x.byStem[imported.Stem], use{f, imported.Module})
			}
		}
	}
	return x.byStem[stem]
}

// resolve returns what an import means. It means the same to all the files that ask from one folder.
func (x *Index) resolve(from string, u use) []string {
	paths, known := x.resolved[request{from, u.module}]
	if known {
		return paths
	}
	for _, resolver := range x.Resolvers {
		if module, ok := resolver.Import(u.file.stub(), u.module); ok {
			paths = append(paths, resolver.Paths(module)...)
		}
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	x.resolved[request{from, u.module}] = paths
	return paths
}

func (f *file) stub() *ir.File { return &ir.File{Path: f.path, Package: f.Package} }

// Importers returns the files that import a file, or a folder as a package. Those
// of a folder include its own files, where they see one another without importing.
func (x *Index) Importers(target string) []string {
	x.seal()
	var importers []string
	for _, f := range x.aliased[target] {
		importers = append(importers, f.path)
	}
	stemOf := func(name string) string { stem, _, _ := strings.Cut(path.Base(name), "."); return stem }
	parent := path.Dir(target)
	for _, stem := range slices.Compact([]string{stemOf(target), stemOf(parent), ""}) {
		for _, u := range x.usesOf(stem) {
			isBelow := parent == "." || strings.HasPrefix(u.file.path, parent+"/")
			if (stem != "" || isBelow) && slices.Contains(x.resolve(path.Dir(u.file.path), u), target) {
				importers = append(importers, u.file.path)
			}
		}
	}
	importers = append(importers, x.packageOf(target)...)
	slices.Sort(importers)
	return slices.Compact(importers)
}

// packageOf returns the files that see a folder's files without importing them.
func (x *Index) packageOf(dir string) (members []string) {
	if len(x.byFolder[dir]) == 0 {
		return nil
	}
	resolver := x.Resolvers[0]
	if own, ok := resolver.Own(x.byFolder[dir][0].stub()); ok {
		for _, folder := range resolver.Paths(own) {
			for _, f := range x.byFolder[folder] {
				members = append(members, f.path)
			}
		}
	}
	return members
}
