//go:build unix

package git

import (
	"path"

	"golang.org/x/sys/unix"

	"lookover/review/internal/project"
)

// treeReader reads files of the work tree with three system calls each, from their open folder and into one buffer.
type treeReader struct {
	top string
	// dir is the name of the open folder, or "".
	dir    string
	folder int
	buffer []byte
}

func (r *treeReader) read(name string) ([]byte, error) {
	dir, base := path.Split(name)
	if dir = "/" + dir; dir != r.dir {
		r.close()
		folder, err := unix.Open(r.top+dir, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
		if err != nil {
			return nil, err
		}
		r.dir, r.folder = dir, folder
	}
	file, err := unix.Openat(r.folder, base, unix.O_RDONLY|unix.O_NOFOLLOW|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer unix.Close(file)
	if r.buffer == nil {
		r.buffer = make([]byte, project.MaxFileSize+1)
	}
	n, err := unix.Read(file, r.buffer)
	if err == nil && n > project.MaxFileSize {
		err = project.ErrTooLarge
	}
	return r.buffer[:max(n, 0)], err
}

func (r *treeReader) close() {
	if r.dir != "" {
		_ = unix.Close(r.folder)
		r.dir = ""
	}
}
