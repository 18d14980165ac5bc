package project

import (
	"errors"
	"io/fs"
	"os"
	"path"

	lru "github.com/hashicorp/golang-lru/v2"
)

// keptFolders is how many folders one review holds open.
const keptFolders = 16

// openFolders opens files from their own folder. A root opens every folder on
// the way to a file anew, which takes longer than reading the file does.
type openFolders struct {
	root *os.Root
	kept *lru.Cache[string, *os.Root]
}

func newOpenFolders(root *os.Root) *openFolders {
	kept, _ := lru.NewWithEvict(keptFolders, func(_ string, folder *os.Root) { _ = folder.Close() }) // fails only for no room
	return &openFolders{root, kept}
}

func (f *openFolders) close() { f.kept.Purge() }

func (f *openFolders) open(name string, flags int) (*os.File, error) {
	if folder := f.folder(path.Dir(name)); folder != nil {
		// A link may lead out of the folder and yet stay under the root, which then decides.
		if file, err := folder.OpenFile(path.Base(name), flags, 0); err == nil {
			return file, nil
		} else if errors.Is(err, fs.ErrNotExist) {
			return nil, &fs.PathError{Op: "open", Path: name, Err: Cause(err)}
		}
	}
	return f.root.OpenFile(name, flags, 0)
}

func (f *openFolders) folder(dir string) *os.Root {
	folder, known := f.kept.Get(dir)
	if known || dir == "." {
		return folder
	}
	// The last element keeps a pipe in the folder's place from being waited on.
	folder, err := f.root.OpenRoot(dir + "/.")
	if err != nil {
		return nil
	}
	if earlier, known, _ := f.kept.PeekOrAdd(dir, folder); known {
		_ = folder.Close()
		return earlier
	}
	return folder
}
