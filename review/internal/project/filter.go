package project

import (
	"path"
	"sync"
)

// Filter decides what a review leaves out by design. It serves one review.
type Filter struct {
	Source Source
	// Settings returns the root and the exclude patterns of the project that a folder belongs to.
	Settings func(dir string) (root string, exclude Globs, err error)
	// Role, if set, returns the role that the config gives a file, or "".
	Role func(name string) string
	// Gitignore makes .gitignore files and .git/info/exclude count.
	Gitignore bool
	// Unmarked, if set, is told of each folder that a walk finds no dot file in, before Settings is asked about it.
	Unmarked func(dir string)

	mu      sync.Mutex
	ignores map[string]*ignoreLayer
	// copies and attributes remember, by folder, what isCopy and vendoredPatterns found.
	copies, attributes sync.Map
}

// ignoreLayer is one ignore file, over those of the folders above.
type ignoreLayer struct {
	dir   string
	globs Globs
	outer *ignoreLayer
}

// Omission is why a name is left out of a review. Of two, the greater holds.
type Omission uint8

// The omissions.
const (
	// Kept is reviewed in full.
	Kept Omission = iota
	// Derived was generated or copied in. It is searched for secrets and no more.
	Derived
	// Local is ignored by git or installed by a tool. It is not read unless git tracks it.
	Local
	// Excluded is covered by the project's exclude, and never read.
	Excluded
)

// Omits judges a name by itself, whatever is said of the folders above it.
func (f *Filter) Omits(name string, folder bool) (Omission, error) {
	root, exclude, err := f.Settings(path.Dir(name))
	if err != nil {
		return Kept, err
	}
	verdictOn := func(name string, folder bool) Verdict {
		inProject, _ := Under(root, name)
		return exclude.Match(inProject, folder)
	}
	switch verdict := verdictOn(name, folder); {
	case verdict == Matched:
		return Excluded, nil
	case verdict == TakenBack:
		return Kept, nil
	case f.Gitignore && f.ignored(name, folder), folder && isInstalled(f.Source, name):
		return Local, nil
	case !folder && f.hasRole(name, Generated), isOutput(f.Source, name, folder):
		return Derived, nil
	}
	if shelf := vendorFolder(root, name, folder); shelf != "" && verdictOn(shelf, true) != TakenBack && f.isCopy(shelf, name, folder) {
		return Derived, nil
	}
	return Kept, nil
}

// OmitsBelow judges a name as a walk from a folder above it would.
func (f *Filter) OmitsBelow(from, name string, folder bool) (Omission, error) {
	omission := Kept
	for at := name; at != from && at != "." && omission != Excluded; at = path.Dir(at) {
		own, err := f.Omits(at, folder || at != name)
		if err != nil {
			return Kept, err
		}
		omission = max(omission, own)
	}
	if omission == Derived && !folder && f.hasRole(name, Production) {
		return Kept, nil
	}
	return omission, nil
}

func (f *Filter) hasRole(name, role string) bool { return f.Role != nil && f.Role(name) == role }

// SkipsFile reports whether a walk from a folder would leave the code of a file under it unanalysed.
func (f *Filter) SkipsFile(from, file string) (bool, error) {
	omission, err := f.OmitsBelow(from, file, false)
	return omission != Kept, err
}

// IgnoresFile reports whether git's ignore rules cover a file or a folder above it.
func (f *Filter) IgnoresFile(file string) bool {
	for name := file; name != "."; name = path.Dir(name) {
		if f.ignored(name, name != file) {
			return true
		}
	}
	return false
}

func (f *Filter) ignored(name string, folder bool) bool {
	for layer := f.layer(path.Dir(name)); layer != nil; layer = layer.outer {
		relative, _ := Under(layer.dir, name)
		if verdict := layer.globs.Match(relative, folder); verdict != Unmatched {
			return verdict == Matched
		}
	}
	return false
}

func (f *Filter) layer(dir string) *ignoreLayer {
	f.mu.Lock()
	layer, ok := f.ignores[dir]
	f.mu.Unlock()
	if ok {
		return layer
	}
	files := []string{".gitignore"}
	if Exists(f.Source, path.Join(dir, ".git")) {
		files = []string{".git/info/exclude", ".gitignore"}
	} else if dir != "." {
		layer = f.layer(path.Dir(dir))
	}
	for _, file := range files {
		// An ignore file that cannot be read ignores nothing, so more is reviewed.
		if text, err := ReadText(f.Source, path.Join(dir, file)); err == nil {
			layer = &ignoreLayer{dir: dir, globs: parseIgnoreFile(text), outer: layer}
		}
	}
	f.remember(dir, layer)
	return layer
}

func (f *Filter) remember(dir string, layer *ignoreLayer) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.ignores == nil {
		f.ignores = map[string]*ignoreLayer{}
	}
	f.ignores[dir] = layer
}

// inherit notes that a folder holds no dot file, which saves looking for .git, .gitignore and .claude there.
func (f *Filter) inherit(dir string) {
	if dir == "." {
		return
	}
	if f.Unmarked != nil {
		f.Unmarked(dir)
	}
	if f.Gitignore {
		f.remember(dir, f.layer(path.Dir(dir)))
	}
}
