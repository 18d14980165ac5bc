package project

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"slices"
	"time"
)

// Overlay is a Source with some files replaced, added or removed.
type Overlay struct {
	base Source
	// files has nil for a removed file.
	files map[string]Content
	// added lists, by folder, what the overlay puts there.
	added map[string]map[string]Info
	// removes says that some folder lacks a file of the base.
	removes bool
}

// NewOverlay returns an overlay that changes nothing yet. Fill it before reading from it.
func NewOverlay(base Source) *Overlay {
	return &Overlay{base: base, files: map[string]Content{}, added: map[string]map[string]Info{}}
}

// Content is a file's bytes, fetched when they are read. Its methods are those of a Source.
type Content interface {
	Read() ([]byte, error)
	Stream() (io.ReadCloser, error)
}

// InMemory is Content that is already at hand.
type InMemory []byte

func (m InMemory) Read() ([]byte, error) {
	if len(m) > MaxFileSize {
		return nil, Oversized(bytes.NewReader(m))
	}
	return m, nil
}

func (m InMemory) Stream() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(m)), nil }

// Put gives a file new content.
func (o *Overlay) Put(name string, content []byte) { o.PutLazy(name, InMemory(content)) }

// PutLazy gives a file content that is fetched when it is read.
func (o *Overlay) PutLazy(name string, content Content) {
	o.files[name] = content
	for child := name; child != "."; child = path.Dir(child) {
		dir := path.Dir(child)
		if o.added[dir] == nil {
			o.added[dir] = map[string]Info{}
		}
		o.added[dir][path.Base(child)] = Info{Base: path.Base(child), Folder: child != name}
	}
}

// Remove hides a file.
func (o *Overlay) Remove(name string) { o.files[name], o.removes = nil, true }

// ReadFile reads from the overlay, else from its base.
func (o *Overlay) ReadFile(name string) ([]byte, error) {
	content, ok := o.files[name]
	switch {
	case !ok:
		return o.base.ReadFile(name)
	case content == nil:
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	return content.Read()
}

// Stream reads from the overlay, else from its base.
func (o *Overlay) Stream(name string) (io.ReadCloser, error) {
	content, ok := o.files[name]
	switch {
	case !ok:
		return o.base.Stream(name)
	case content == nil:
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return content.Stream()
}

// Stat describes what is in the overlay, else in its base.
func (o *Overlay) Stat(name string) (fs.FileInfo, error) {
	if info, ok := o.added[path.Dir(name)][path.Base(name)]; ok {
		return info, nil
	}
	if _, removed := o.files[name]; removed {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
	}
	return o.base.Stat(name)
}

// ReadDir lists the base's folder with the overlay's changes.
func (o *Overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	added := o.added[name]
	entries, err := o.base.ReadDir(name)
	if err != nil && added == nil {
		return nil, err
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry fs.DirEntry) bool {
		_, replaced := added[entry.Name()]
		_, changed := o.files[path.Join(name, entry.Name())]
		return replaced || changed
	})
	for _, info := range added {
		entries = append(entries, fs.FileInfoToDirEntry(info))
	}
	SortEntries(entries)
	return entries, nil
}

// Changes reports whether the overlay replaces, adds or removes a file.
func (o *Overlay) Changes(name string) bool {
	_, ok := o.files[name]
	return ok
}

// stamp implements stamper.
func (o *Overlay) stamp(name string) (stamp, time.Time) {
	if o.Changes(name) || o.added[name] != nil || o.removes {
		return 0, time.Time{}
	}
	return stampOf(o.base, name)
}
