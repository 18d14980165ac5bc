package advisory

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

// Limits on what one import reads. OSV's largest archive is a small part of each.
const (
	maxRecord  = 32 << 20
	maxArchive = 4 << 30
	maxFiles   = 1_500_000
	// maxUnpacked bounds the time that an archive can take, and maxIndexed the memory.
	maxUnpacked = 32 << 30
	maxIndexed  = 512 << 20
)

// source is an archive or a folder, and the records in it.
type source struct {
	name  string
	files []file
	close func() error
	// changed dates records that have no date of their own.
	changed time.Time
}

type file struct {
	name string
	open func() (io.ReadCloser, error)
}

// mayBeRecord passes over hidden files, such as those that macOS adds to an archive.
func mayBeRecord(name string) bool {
	ending := path.Ext(name)
	return !strings.HasPrefix(path.Base(name), ".") && (ending == ".json" || ending == ".yaml" || ending == ".yml")
}

func onDisk(name string) file {
	return file{name, func() (io.ReadCloser, error) { return os.Open(name) }}
}

// openSources returns an archive, a single record, or a folder's records and each archive in it. The caller closes them, also after an error.
func openSources(name string) ([]*source, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
	case info.IsDir():
		return openFolder(name)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is no file or folder; save the archive first", name)
	case mayBeRecord(filepath.ToSlash(name)):
		return []*source{{name: name, files: []file{onDisk(name)}, changed: info.ModTime()}}, nil
	case info.Size() > maxArchive:
		return nil, fmt.Errorf("%s is larger than %d GB; import each ecosystem's own all.zip", name, maxArchive>>30)
	}
	archive, err := zip.OpenReader(name)
	if _, unopened := errors.AsType[*fs.PathError](err); unopened {
		return nil, fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
	} else if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // Nothing is unpacked to disk.
		return nil, fmt.Errorf("%s is cut short or is no zip archive; download it again", name)
	}
	s := &source{name: name, close: archive.Close, changed: info.ModTime()}
	var unpacked uint64
	for _, f := range archive.File {
		if mayBeRecord(f.Name) {
			s.files, unpacked = append(s.files, file{f.Name, f.Open}), unpacked+min(f.UncompressedSize64, maxRecord)
		}
	}
	if unpacked > maxUnpacked {
		return []*source{s}, fmt.Errorf("%s unpacks to more than %d GB; import each ecosystem's own all.zip", name, maxUnpacked>>30)
	}
	return []*source{s}, nil
}

func openFolder(dir string) (sources []*source, err error) {
	loose := &source{name: dir}
	// The separator makes the walk enter a link to a folder.
	root := filepath.Clean(dir) + string(filepath.Separator)
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", name, errors.Unwrap(err))
		case entry.IsDir() && name != root && strings.HasPrefix(entry.Name(), "."):
			return filepath.SkipDir
		case !entry.IsDir() && filepath.Ext(name) == ".zip":
			archives, err := openSources(name)
			sources = append(sources, archives...)
			return err
		case !mayBeRecord(entry.Name()):
			return nil
		}
		if info, err := os.Stat(name); err != nil || info.Mode().IsRegular() {
			if loose.files = append(loose.files, onDisk(name)); err == nil && info.ModTime().After(loose.changed) {
				loose.changed = info.ModTime()
			}
		}
		return nil
	})
	if len(loose.files) > 0 || len(sources) == 0 {
		sources = append(sources, loose)
	}
	return sources, err
}

// read decodes one file, in a buffer that the next may use again. It returns nil for one that is no record.
func (s *source) read(f file, buffer *bytes.Buffer) (r *record, err error) {
	defer func() {
		if err != nil && s.close != nil {
			err = fmt.Errorf("%s: %.200s: %w", s.name, f.name, err)
		} else if err != nil {
			err = fmt.Errorf("%s: %w", f.name, err)
		}
	}()
	content, err := f.open()
	if err == nil {
		buffer.Reset()
		_, err = buffer.ReadFrom(io.LimitReader(content, maxRecord+1))
		_ = content.Close()
	}
	switch {
	case err != nil && s.close != nil:
		return nil, fmt.Errorf("the archive is damaged (%w); download it again", err)
	case err != nil:
		return nil, err
	case buffer.Len() > maxRecord:
		return nil, fmt.Errorf("it is larger than %d MB, which no record is", maxRecord>>20)
	}
	return decodeRecord(f.name, buffer.Bytes())
}
