package git

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"sort"
	"strings"
	"time"

	"lookover/review/internal/project"
)

// Index is the Source of the staged files. Links and submodules are not in it.
type Index struct {
	repository *Repository
	// entries are sorted by name, as git keeps them.
	entries    []entry
	submodules []entry
	// written is when git last wrote the index.
	written time.Time
}

type entry struct {
	name, id string
	// absent is set for a file that a sparse checkout leaves out.
	absent bool
	// stamp is git's note of the file's times and size when it last read it.
	stamp string
}

// ReadIndex lists the index, without the names that keep refuses.
func (r *Repository) ReadIndex(ctx context.Context, keep func(name string) bool) (*Index, error) {
	list := &listing{index: &Index{repository: r}, keep: keep}
	if info, err := os.Stat(r.indexFile); err == nil {
		// The listing spells out what the file holds in binary.
		const leastEntrySize = 80
		size := int(min(info.Size(), 64<<20))
		list.text.Grow(3 * size)
		list.index.written, list.index.entries = info.ModTime(), make([]entry, 0, size/leastEntrySize)
	}
	if err := r.runInto(ctx, list, &bytes.Buffer{}, "ls-files", "-z", "--stage", "-t", "--debug"); err != nil {
		return nil, err
	}
	if list.parse(true); list.isMalformed {
		return nil, fmt.Errorf("git ls-files gave an answer that is not understood in %s", r.top)
	}
	return list.index, nil
}

// listing fills an Index from git's answer while git is still writing it.
type listing struct {
	index       *Index
	keep        func(name string) bool
	text        strings.Builder
	parsed      int
	isMalformed bool
}

func (l *listing) Write(part []byte) (int, error) {
	defer l.parse(false)
	return l.text.Write(part)
}

// parse takes the records that are whole. The last may go on until the answer has ended.
func (l *listing) parse(hasEnded bool) {
	for out := l.text.String()[l.parsed:]; out != ""; l.parsed = l.text.Len() - len(out) {
		// A record is "TAG MODE ID STAGE\tNAME\0", then the indented lines of its stamp.
		record, rest, _ := strings.Cut(out, "\x00")
		for out = rest; strings.HasPrefix(out, " "); {
			_, out, _ = strings.Cut(out, "\n")
		}
		if out == "" && !hasEnded {
			return
		}
		head, name, ok := strings.Cut(record, "\t")
		if !ok || len(head) < len("H 100644 0 0") {
			l.isMalformed = true
			continue
		}
		e := entry{name, head[9 : len(head)-2], head[0] == 'S', rest[:len(rest)-len(out)]}
		switch mode := head[2:8]; {
		case !strings.HasSuffix(head, " 0") || !l.keep(name):
		case isFileMode(mode):
			l.index.entries = append(l.index.entries, e)
		case mode == submoduleMode:
			l.index.submodules = append(l.index.submodules, e)
		}
	}
}

func isFileMode(mode string) bool { return strings.HasPrefix(mode, "100") }

// search returns the position that a name has or would have.
func (x *Index) search(name string) int {
	return sort.Search(len(x.entries), func(i int) bool { return x.entries[i].name >= name })
}

func (x *Index) find(name string) (entry, bool) {
	if i := x.search(name); i < len(x.entries) && x.entries[i].name == name {
		return x.entries[i], true
	}
	return entry{}, false
}

// under returns the entries in a folder and below, and the prefix of their names.
func (x *Index) under(dir string) ([]entry, string) {
	if dir == "." {
		return x.entries, ""
	}
	return x.entries[x.search(dir+"/"):x.search(dir+"0")], dir + "/" // "0" follows "/".
}

// ReadFile returns a file's staged bytes.
func (x *Index) ReadFile(name string) ([]byte, error) {
	e, ok := x.find(name)
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	return x.repository.Blob(e.id).Read()
}

// Stream gives a file's staged bytes, whatever their size.
func (x *Index) Stream(name string) (io.ReadCloser, error) {
	e, ok := x.find(name)
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return x.repository.Blob(e.id).Stream()
}

// Stat takes a folder to exist if it holds a staged file.
func (x *Index) Stat(name string) (fs.FileInfo, error) {
	if _, ok := x.find(name); ok {
		return project.Info{Base: path.Base(name)}, nil
	}
	if entries, _ := x.under(name); len(entries) > 0 || name == "." {
		return project.Info{Base: path.Base(name), Folder: true}, nil
	}
	return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
}

// ReadDir lists the staged files and folders in a folder.
func (x *Index) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, prefix := x.under(name)
	if len(entries) == 0 && name != "." {
		return nil, &fs.PathError{Op: "list", Path: name, Err: fs.ErrNotExist}
	}
	var listed []fs.DirEntry
	for len(entries) > 0 {
		child, _, folder := strings.Cut(entries[0].name[len(prefix):], "/")
		listed = append(listed, fs.FileInfoToDirEntry(project.Info{Base: child, Folder: folder}))
		next := 1
		if folder {
			next, _ = slices.BinarySearchFunc(entries, prefix+child+"0", func(e entry, end string) int { return strings.Compare(e.name, end) })
		}
		entries = entries[max(next, 1):]
	}
	project.SortEntries(listed)
	return listed, nil
}
