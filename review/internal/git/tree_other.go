//go:build !unix

package git

import (
	"os"
	"path/filepath"
	"time"
)

// treeReader reads files of the work tree.
type treeReader struct {
	top          string
	indexWritten time.Time
}

// read also reports whether the file is untouched since git read it.
func (r *treeReader) read(e entry) ([]byte, bool, error) {
	file := filepath.Join(r.top, e.name)
	raw, err := os.ReadFile(file)
	return raw, untouched(file, e.stamp, r.indexWritten), err
}

func (r *treeReader) close() {}
