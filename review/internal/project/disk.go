package project

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
)

// Disk is the Source of a folder on disk. No name and no link leads out of it.
type Disk struct {
	dir     string
	root    *os.Root
	folders *openFolders
	// allowed, if not nil, are the only parts of dir that may be read.
	allowed []string
}

// OpenDisk opens a folder, given by its real path. The caller closes it.
func OpenDisk(dir string) (*Disk, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &Disk{dir: dir, root: root, folders: newOpenFolders(root)}, nil
}

// Close releases the folder.
func (d *Disk) Close() {
	d.folders.close()
	_ = d.root.Close()
}

// Only returns a view of the same open folder that refuses whatever is not
// under one of the given real paths.
func (d *Disk) Only(allowed []string) *Disk {
	if Holder(allowed, d.dir) != "" {
		return d
	}
	return &Disk{dir: d.dir, root: d.root, folders: d.folders, allowed: append([]string{}, allowed...)}
}

// Resolve follows the links in a name and returns the name of what they lead to.
func (d *Disk) Resolve(name string) (string, error) {
	target, err := filepath.EvalSymlinks(filepath.Join(d.dir, filepath.FromSlash(name)))
	if err != nil {
		return "", err
	}
	if !Within(d.dir, target) || d.allowed != nil && Holder(d.allowed, target) == "" {
		return "", &fs.PathError{Op: "open", Path: name, Err: ErrOutside}
	}
	return Relative(d.dir, target), nil
}

// confined applies an operation of the root to a name. The root refuses every
// absolute link, also one that stays inside, so those are resolved first.
func confined[T any](d *Disk, name string, operation func(*os.Root, string) (T, error)) (T, error) {
	if d.allowed == nil {
		result, err := inFolder(d.folders, name, operation)
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			return result, err
		}
	}
	target, err := d.Resolve(name)
	if err != nil {
		var none T
		return none, err
	}
	return inFolder(d.folders, target, operation)
}

// open does not wait for a writer if the name turns out to be a pipe.
func (d *Disk) open(name string) (*os.File, error) {
	return confined(d, name, func(folder *os.Root, name string) (*os.File, error) {
		return folder.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	})
}

// Stat follows links.
func (d *Disk) Stat(name string) (fs.FileInfo, error) {
	return confined(d, name, (*os.Root).Stat)
}

// ReadDir lists links as links.
func (d *Disk) ReadDir(name string) ([]fs.DirEntry, error) {
	dir, err := d.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }()
	entries, err := listEntries(dir)
	SortEntries(entries)
	return entries, err
}

// ReadFile reads a regular file of at most MaxFileSize.
func (d *Disk) ReadFile(name string) ([]byte, error) { return d.ReadUpTo(name, MaxFileSize) }

// Stream opens a file of any size.
func (d *Disk) Stream(name string) (io.ReadCloser, error) { return d.open(name) }

// ReadUpTo is ReadFile with another limit.
func (d *Disk) ReadUpTo(name string, limit int64) ([]byte, error) {
	file, err := d.open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	switch {
	case err != nil:
	case info.IsDir():
		err = syscall.EISDIR
	case !info.Mode().IsRegular():
		err = ErrNotRegular
	case info.Size() > limit:
		err = Oversized(file)
	}
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: name, Err: Cause(err)}
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, err
	}
	if int64(content.Len()) > limit {
		return nil, &fs.PathError{Op: "read", Path: name, Err: ErrTooLarge}
	}
	return content.Bytes(), nil
}

// WriteFile replaces a file in one step, so that no reader sees half of it.
func (d *Disk) WriteFile(name string, content []byte) error {
	if err := d.root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	draft := name + "." + rand.Text() + ".tmp"
	file, err := d.root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = d.root.Rename(draft, name)
	}
	if err != nil {
		_ = d.root.Remove(draft)
	}
	return err
}

// Within reports whether a clean, absolute path is dir or lies under it.
func Within(dir, file string) bool {
	const separator = string(filepath.Separator)
	rest, ok := strings.CutPrefix(file, strings.TrimSuffix(dir, separator))
	return ok && dir != "" && (rest == "" || strings.HasPrefix(rest, separator))
}

// Holder returns the first of dirs that holds a file, or "".
func Holder(dirs []string, file string) string {
	for _, dir := range dirs {
		if Within(dir, file) {
			return dir
		}
	}
	return ""
}

// Relative returns the way from dir to file, with "/" between its elements.
func Relative(dir, file string) string {
	relative, err := filepath.Rel(dir, file)
	if err != nil {
		relative = file
	}
	return filepath.ToSlash(relative)
}

// Under returns a name of a Source relative to one of its folders, or false if it lies elsewhere.
func Under(dir, name string) (string, bool) {
	switch {
	case dir == ".":
		return name, true
	case dir == name:
		return ".", true
	case len(name) > len(dir) && name[len(dir)] == '/' && name[:len(dir)] == dir:
		return name[len(dir)+1:], true
	}
	return name, false
}
