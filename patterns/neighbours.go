package patterns

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"syscall"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// neighbours is the rest of the project as one file's review sees it. It notes
// every path that is asked about. It is a lower.Files for resolvers and an
// fs.FS for checks, and serves one goroutine.
type neighbours struct {
	project *Project
	// path and text are the reviewed file's, which may differ from the one on disk.
	path string
	text []byte

	asked map[string]bool
	// sorted lists asked, and is nil once that has grown. The results that rest on one route map share it.
	sorted []string
	// groups are the files of each index that was used.
	groups [][]string
	// code keeps what the project's cache may forget in the middle of a review.
	code map[string]*ir.File
	// listed spares a resolver, which asks about the same folders for each import, the project's lock.
	listed map[string][]string
}

func newNeighbours(p *Project, path string, text []byte) *neighbours {
	return &neighbours{project: p, path: path, text: text, asked: map[string]bool{}, code: map[string]*ir.File{}, listed: map[string][]string{}}
}

func (n *neighbours) note(path string) bool {
	if n.project.files == nil || !fs.ValidPath(path) {
		return false
	}
	if path != n.path && !n.asked[path] {
		n.asked[path], n.sorted = true, nil
	}
	return true
}

func (n *neighbours) drewOn() []string {
	if n.sorted == nil {
		n.sorted = slices.Sorted(maps.Keys(n.asked))
	}
	return n.sorted
}

// Text returns a file's decoded text.
func (n *neighbours) Text(path string) ([]byte, bool) {
	file, err := n.read(path)
	if err != nil {
		return nil, false
	}
	return file.Text, true
}

// Unparsed implements ir.Shelf.
func (n *neighbours) Unparsed(path string) *ir.File {
	file, _ := n.read(path)
	return file
}

func (n *neighbours) read(path string) (*ir.File, error) {
	if path == n.path {
		return &ir.File{Path: path, Text: n.text}, nil
	}
	if !n.note(path) {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return n.project.texts.get(path, func() (*ir.File, error) {
		text, err := fs.ReadFile(n.project.files, path)
		if err != nil {
			return nil, err
		}
		return &ir.File{Path: path, Text: text}, nil
	})
}

// List returns the sorted names in a folder, those of folders ending in "/".
func (n *neighbours) List(dir string) []string {
	if dir == "" {
		dir = "."
	}
	names, known := n.listed[dir]
	if known || !n.note(dir) {
		return names
	}
	names, _ = n.project.listings.get(dir, func() ([]string, error) {
		entries, err := fs.ReadDir(n.project.files, dir)
		names := make([]string, len(entries))
		for i, entry := range entries {
			if names[i] = entry.Name(); entry.IsDir() {
				names[i] += "/"
			}
		}
		slices.Sort(names)
		return names, err
	})
	n.listed[dir] = names
	return names
}

// Code returns a lowered file, a stand-in for one that cannot be lowered, or nil if there is none.
func (n *neighbours) Code(path string) *ir.File {
	code, known := n.code[path]
	if known {
		return code
	}
	file, err := n.read(path)
	if err == nil {
		if front := lang.Lowering(path, file.Text); front != nil {
			code, err = lowered(front, path, file.Text)
		}
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		code = ir.Unreadable(path, err)
	}
	n.code[path] = code
	return code
}

// Declarers implements lower.IndexKeeper.
func (n *neighbours) Declarers(g lower.Group) func(name string) []string {
	n.note(g.Dir)
	index, _ := n.project.indexes.get([2]string{g.Dir, g.Kind}, func() (lower.Index, error) {
		return g.Index(newNeighbours(n.project, "", nil)), nil
	})
	if len(index.Paths) > 0 {
		n.groups = append(n.groups, index.Paths)
	}
	if _, holdsReviewed := slices.BinarySearch(index.Paths, n.path); !holdsReviewed {
		return index.Find
	}
	own := map[string]bool{}
	g.Scan(n.text, func(name []byte) { own[string(name)] = true })
	return func(name string) []string {
		paths := index.Find(name)
		switch at, listed := slices.BinarySearch(paths, n.path); {
		case own[name] && !listed:
			return slices.Insert(slices.Clone(paths), at, n.path)
		case listed && !own[name]:
			return slices.Delete(slices.Clone(paths), at, at+1)
		}
		return paths
	}
}

// sharedResult is what Share worked out, with the groups of paths that it drew on.
type sharedResult struct {
	value  any
	groups [][]string
}

// Share implements ir.Sharer.
func (n *neighbours) Share(key string, compute func(ir.Shelf) any) any {
	result, _ := n.project.shared.get(key, func() (sharedResult, error) {
		saved := newNeighbours(n.project, "", nil)
		value := compute(saved)
		return sharedResult{value, saved.drewOnGroups()}, nil
	})
	for _, group := range result.groups {
		if !slices.ContainsFunc(n.groups, func(known []string) bool { return &known[0] == &group[0] }) {
			n.groups = append(n.groups, group)
		}
	}
	return result.value
}

// drewOnGroups returns all that has been asked about, in groups of which none is empty.
func (n *neighbours) drewOnGroups() [][]string {
	if len(n.asked) == 0 {
		return slices.Clone(n.groups)
	}
	return append(slices.Clone(n.groups), n.drewOn())
}

// Open implements fs.FS.
func (n *neighbours) Open(path string) (fs.File, error) {
	if !n.note(path) {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return n.project.files.Open(path)
}

// ReadFile implements fs.ReadFileFS.
func (n *neighbours) ReadFile(path string) ([]byte, error) {
	file, err := n.read(path)
	if err != nil {
		return nil, err
	}
	return slices.Clone(file.Text), nil
}

// ReadDir implements fs.ReadDirFS. The list is shared, and must not be changed.
func (n *neighbours) ReadDir(path string) ([]fs.DirEntry, error) {
	if !n.note(path) {
		return nil, &fs.PathError{Op: "readdir", Path: path, Err: fs.ErrNotExist}
	}
	return n.project.entries.get([2]string{path}, func() ([]fs.DirEntry, error) { return fs.ReadDir(n.project.files, path) })
}

// Sift implements check.Sifter.
func (n *neighbours) Sift(dir, key string, keep func(fs.DirEntry) bool) []fs.DirEntry {
	entries, _ := n.ReadDir(dir)
	kept, _ := n.project.entries.get([2]string{dir, key}, func() ([]fs.DirEntry, error) {
		return slices.DeleteFunc(slices.Clone(entries), func(e fs.DirEntry) bool { return !keep(e) }), nil
	})
	return kept
}

// Stat implements fs.StatFS.
func (n *neighbours) Stat(path string) (fs.FileInfo, error) {
	if !n.note(path) {
		return nil, &fs.PathError{Op: "stat", Path: path, Err: fs.ErrNotExist}
	}
	return fs.Stat(n.project.files, path)
}

// packages returns a look-up of the nearest folder, from a given one up, that has one of the language's manifests.
func (n *neighbours) packages(front *frontend.Frontend) func(dir string) string {
	known := map[string]string{".": "."}
	var find func(dir string) string
	find = func(dir string) string {
		if known[dir] != "" {
			return known[dir]
		}
		known[dir] = dir
		if !slices.ContainsFunc(n.List(dir), func(name string) bool {
			return front.IsManifest(name) && !manifest.IsModule(n, path.Join(dir, name))
		}) {
			known[dir] = find(path.Dir(dir))
		}
		return known[dir]
	}
	return find
}
