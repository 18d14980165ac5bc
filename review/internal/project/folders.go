package project

import (
	"errors"
	"io/fs"
	"os"
	"path"

	lru "github.com/hashicorp/golang-lru/v2"
)

// keptFolders is how many folders one review holds open.
const keptFolders = 48

// openFolders reaches each file from its own folder. A root opens every folder
// on the way to a file anew, which takes longer than reading the file does.
type openFolders struct {
	root *os.Root
	kept *lru.Cache[string, *os.Root]
}

func newOpenFolders(root *os.Root) *openFolders {
	kept, _ := lru.NewWithEvict(keptFolders, func(_ string, folder *os.Root) { _ = folder.Close() }) // fails only for no room
	return &openFolders{root, kept}
}

func (f *openFolders) close() { f.kept.Purge() }

// inFolder applies an operation to a name in its folder. If that fails the root
// decides, as a link may lead out of the folder and yet stay under the root.
func inFolder[T any](f *openFolders, name string, operation func(*os.Root, string) (T, error)) (result T, err error) {
	dir, base := path.Split(name)
	if dir == "" || !fs.ValidPath(name) {
		return operation(f.root, name)
	}
	folder, err := f.folder(dir[:len(dir)-1])
	if err == nil {
		result, err = operation(folder, base)
	}
	switch {
	case err == nil:
		return result, nil
	case errors.Is(err, fs.ErrNotExist):
		return result, &fs.PathError{Op: "open", Path: name, Err: Cause(err)}
	}
	return operation(f.root, name)
}

func (f *openFolders) folder(dir string) (*os.Root, error) {
	if dir == "." {
		return f.root, nil
	}
	if folder, known := f.kept.Get(dir); known {
		return folder, nil
	}
	parent, err := f.folder(path.Dir(dir))
	if err != nil {
		return nil, err
	}
	// The dot keeps a pipe in the folder's place from being waited on.
	folder, err := parent.OpenRoot(path.Base(dir) + "/.")
	if err != nil {
		return nil, err
	}
	if earlier, known, _ := f.kept.PeekOrAdd(dir, folder); known {
		_ = folder.Close()
		return earlier, nil
	}
	return folder, nil
}
