// Package lower is what the front ends share: limits, recovery from syntax errors,
// and a resolver's view of the project.
package lower

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// MaxDepth is the deepest nesting that is lowered. Go cannot recover from a stack
// overflow, so anything deeper becomes an Unknown and one of File.Errors.
const MaxDepth = 400

// Nesting counts how deep a lowering is, and holds it to MaxDepth.
type Nesting struct{ depth int }

// Enter goes one level deeper, or notes in the file that a part lies too deep
// to lower. A caller that gets true must call Leave.
func (n *Nesting) Enter(file *ir.File, part ir.Span) bool {
	if n.depth >= MaxDepth {
		file.NoteTooDeep(part)
		return false
	}
	n.depth++
	return true
}

// Leave goes back up one level.
func (n *Nesting) Leave() { n.depth-- }

// Files is a resolver's view of the project. Paths use "/" and are relative to
// the root. Answers are shared across a review, so asking again is cheap.
type Files interface {
	// Text returns a file's decoded text. It reports false if there is no such file.
	Text(path string) ([]byte, bool)
	// List returns the sorted names in a folder, those of folders ending in "/".
	List(dir string) []string
	// Code returns a lowered file, the same one each time within one file's
	// review. It is nil for a file that is missing, and ir.Unreadable for one that cannot be parsed.
	Code(path string) *ir.File
}

// Digest works something out from a file's text alone, and reports false if there
// is no such file. Where files is an ir.Shelf, that is done once for a whole review.
func Digest[T any](files Files, path string, digest func(text []byte) T) (result T, ok bool) {
	if shelf, keeps := files.(ir.Shelf); keeps {
		return ir.Digest(shelf, path, digest)
	}
	text, ok := files.Text(path)
	if ok {
		result = digest(text)
	}
	return result, ok
}

// Group is the files of a folder that see one another's names.
type Group struct {
	Dir string
	// Kind tells the groups of one folder apart. It must decide Holds and Scan.
	Kind  string
	Holds func(name string) bool
	// Scan reports each name that a text may declare.
	Scan func(text []byte, declare func(name []byte))
	// Names, if set, replaces Scan. It says what a file declares by its path alone, so that no file is read.
	Names func(path string) []string
	// Enters, if set, picks by their names the folders below Dir that belong to the group too.
	Enters func(folder string) bool
}

// Index lists the files and folders that were read for a group, and by name the files that may declare it. The lists are sorted.
type Index struct {
	Paths     []string
	Declaring map[string][]string
	// unread are the files that have no text, and so may declare anything.
	unread []string
}

// Find returns the files that may declare a name.
func (x Index) Find(name string) []string {
	if paths := x.Declaring[name]; paths != nil {
		return paths
	}
	return x.unread
}

// maxFolders bounds a group that takes in the folders below its own.
const maxFolders = 5000

// Index reads the group's files.
func (g Group) Index(files Files) Index {
	index := Index{Declaring: map[string][]string{}}
	for dirs, i := []string{g.Dir}, 0; i < min(len(dirs), maxFolders); i++ {
		if i > 0 {
			index.Paths = append(index.Paths, dirs[i])
		}
		for _, name := range files.List(dirs[i]) {
			if folder, isFolder := strings.CutSuffix(name, "/"); isFolder && g.Enters != nil && g.Enters(folder) {
				dirs = append(dirs, path.Join(dirs[i], folder))
			} else if g.Holds(name) {
				g.add(&index, files, path.Join(dirs[i], name))
			}
		}
	}
	if g.Enters != nil {
		slices.Sort(index.Paths)
		for _, list := range index.Declaring {
			slices.Sort(list)
		}
	}
	return index
}

func (g Group) add(index *Index, files Files, file string) {
	if g.Names != nil {
		for _, name := range g.Names(file) {
			index.Declaring[name] = append(index.Declaring[name], file)
		}
		return
	}
	text, ok := files.Text(file)
	if index.Paths = append(index.Paths, file); !ok {
		index.unread = append(index.unread, file)
	}
	g.Scan(text, func(name []byte) {
		if list := index.Declaring[string(name)]; len(list) == 0 || list[len(list)-1] != file {
			index.Declaring[string(name)] = append(list, file)
		}
	})
}

// IndexKeeper is a Files that indexes each group once for a whole review, so
// that a package of thousands of files does not cost their square.
type IndexKeeper interface {
	Declarers(g Group) func(name string) []string
}

// Declarers returns a look-up of the group's files that may declare a name.
func Declarers(files Files, g Group) func(name string) []string {
	if keeper, ok := files.(IndexKeeper); ok {
		return keeper.Declarers(g)
	}
	return g.Index(files).Find
}
