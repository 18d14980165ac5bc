package check

import (
	"io/fs"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// Sifter is a File.Project that sifts each folder once for all the files of a
// review, so that a folder of thousands of files does not cost their square.
type Sifter interface {
	Sift(dir, key string, keep func(fs.DirEntry) bool) []fs.DirEntry
}

// Sift lists the entries of a folder that keep accepts, or none if it cannot be
// read. Calls with one key must keep the same entries, and not change the list.
func Sift(files fs.FS, dir, key string, keep func(fs.DirEntry) bool) []fs.DirEntry {
	if sifter, ok := files.(Sifter); ok {
		return sifter.Sift(dir, key, keep)
	}
	entries, _ := fs.ReadDir(files, dir)
	return slices.DeleteFunc(slices.Clone(entries), func(e fs.DirEntry) bool { return !keep(e) })
}

// Entry finds a name in a folder's sorted listing, or returns nil.
func Entry(entries []fs.DirEntry, name string) fs.DirEntry {
	if at, found := slices.BinarySearchFunc(entries, name, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) }); found {
		return entries[at]
	}
	return nil
}

// Digest works something out from the text of one of the project's files, and
// reports false if it cannot be read. Where files is an ir.Shelf, that is done once for a whole review.
func Digest[T any](files fs.FS, path string, digest func(text []byte) T) (result T, ok bool) {
	if shelf, keeps := files.(ir.Shelf); keeps {
		return ir.Digest(shelf, path, digest)
	}
	text, err := fs.ReadFile(files, path)
	if err == nil {
		result = digest(text)
	}
	return result, err == nil
}
