// Package project finds a project's root, reads its settings, and reads its
// files without leaving it.
package project

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// MaxFileSize is the size of the largest file that is read whole.
const MaxFileSize = 5 << 20

// The reasons, besides the system's, why a file is not read.
var (
	ErrTooLarge   = fmt.Errorf("the file is larger than %d MB", MaxFileSize>>20)
	ErrBinary     = errors.New("the file is not text")
	ErrEncrypted  = fmt.Errorf("%w but encrypted", ErrBinary)
	ErrNotRegular = errors.New("it is a pipe, socket or device, not a file")
	ErrOutside    = errors.New("it leads outside the project")
)

// Source is one version of a tree of files: on disk, in git's index, or either
// with some files replaced. Names are as in io/fs. It is safe for parallel use.
type Source interface {
	// ReadFile returns a file's bytes as they are stored. The caller must not change them.
	ReadFile(name string) ([]byte, error)
	// Stream gives the bytes of a file of any size. The caller closes it.
	Stream(name string) (io.ReadCloser, error)
	// ReadDir lists a folder, sorted by name.
	ReadDir(name string) ([]fs.DirEntry, error)
	Stat(name string) (fs.FileInfo, error)
}

// Oversized says why a file over MaxFileSize is not read, given its content:
// ErrBinary if it would not have been reviewed anyway, else ErrTooLarge.
func Oversized(content io.Reader) error {
	head := make([]byte, sniffSize)
	n, _ := io.ReadFull(content, head) // What could not be read is not known to be binary.
	if _, ok := Decode(head[:n]); !ok {
		return ErrBinary
	}
	return ErrTooLarge
}

// ReadText returns the decoded text of a file.
func ReadText(source Source, name string) ([]byte, error) {
	raw, err := source.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(raw, []byte("\x00GITCRYPT\x00")) {
		return nil, &fs.PathError{Op: "read", Path: name, Err: ErrEncrypted}
	}
	text, ok := Decode(raw)
	if !ok {
		return nil, &fs.PathError{Op: "read", Path: name, Err: ErrBinary}
	}
	return text, nil
}

// Exists reports whether a source has a file or folder.
func Exists(source Source, name string) bool {
	_, err := source.Stat(name)
	return err == nil
}

// Cause strips the operation and the path from a file system's error.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Info describes a file or folder that is not on disk.
type Info struct {
	Base   string
	Folder bool
	Bytes  int64
}

// Name returns the last element of the path.
func (i Info) Name() string { return i.Base }

// Size is 0 where the size is not known.
func (i Info) Size() int64 { return i.Bytes }

// IsDir reports whether it is a folder.
func (i Info) IsDir() bool { return i.Folder }

// ModTime is the zero time.
func (i Info) ModTime() time.Time { return time.Time{} }

// Sys is nil.
func (i Info) Sys() any { return nil }

// Mode is read-only.
func (i Info) Mode() fs.FileMode {
	if i.Folder {
		return fs.ModeDir | 0o555
	}
	return 0o444
}

// SortEntries sorts a folder's entries by name.
func SortEntries(entries []fs.DirEntry) {
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
}

// TextFS shows a folder of a source as a file system whose files are decoded.
func TextFS(source Source, dir string) fs.FS { return textFS{source, dir} }

type textFS struct {
	source Source
	dir    string
}

func (t textFS) ReadFile(name string) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrInvalid}
	}
	return ReadText(t.source, path.Join(t.dir, name))
}

func (t textFS) ReadDir(name string) ([]fs.DirEntry, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "list", Path: name, Err: fs.ErrInvalid}
	}
	return t.source.ReadDir(path.Join(t.dir, name))
}

func (t textFS) Stat(name string) (fs.FileInfo, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrInvalid}
	}
	return t.source.Stat(path.Join(t.dir, name))
}

func (t textFS) Open(name string) (fs.File, error) {
	info, err := t.Stat(name)
	if err != nil {
		return nil, err
	}
	opened := &openFile{info: info}
	if info.IsDir() {
		opened.entries, err = t.ReadDir(name)
	} else {
		var text []byte
		text, err = t.ReadFile(name)
		opened.Reset(text)
	}
	if err != nil {
		return nil, err
	}
	return opened, nil
}

type openFile struct {
	bytes.Reader
	info    fs.FileInfo
	entries []fs.DirEntry
}

func (f *openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFile) Close() error               { return nil }

func (f *openFile) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(f.entries) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(f.entries) {
		n = len(f.entries)
	}
	next := f.entries[:n:n]
	f.entries = f.entries[n:]
	return next, nil
}
