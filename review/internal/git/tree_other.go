//go:build !unix

package git

import (
	"os"
	"path/filepath"
)

// treeReader reads files of the work tree.
type treeReader struct{ top string }

func (r *treeReader) read(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(r.top, name))
}

func (r *treeReader) close() {}
