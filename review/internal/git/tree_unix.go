//go:build unix

package git

import (
	"path"
	"time"

	"golang.org/x/sys/unix"

	"lookover/review/internal/project"
)

// treeReader reads files of the work tree with four system calls each, from their open folder and into one buffer.
type treeReader struct {
	top          string
	indexWritten time.Time
	// dir is the name of the folder that is open, if one is.
	isOpen bool
	dir    string
	folder int
	buffer []byte
}

// read also reports whether the file is untouched since git read it.
func (r *treeReader) read(e entry) (raw []byte, untouched bool, err error) {
	dir, base := path.Split(e.name)
	if !r.isOpen || dir != r.dir {
		r.close()
		folder, err := unix.Open(r.top+"/"+dir, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
		if err != nil {
			return nil, false, err
		}
		r.dir, r.folder, r.isOpen = dir, folder, true
	}
	file, err := unix.Openat(r.folder, base, unix.O_RDONLY|unix.O_NOFOLLOW|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, false, err
	}
	defer unix.Close(file)
	const usualSize = 64 << 10
	if r.buffer == nil {
		r.buffer = make([]byte, usualSize)
	}
	n, err := unix.Read(file, r.buffer)
	if n == len(r.buffer) && n == usualSize {
		r.buffer = make([]byte, project.MaxFileSize+1)
		n, err = unix.Pread(file, r.buffer, 0)
	}
	if err == nil && n > project.MaxFileSize {
		err = project.ErrTooLarge
	}
	var stat unix.Stat_t
	return r.buffer[:max(n, 0)], unix.Fstat(file, &stat) == nil && hasStamp(&stat, e.stamp, r.indexWritten), err
}

func (r *treeReader) close() {
	if r.isOpen {
		_ = unix.Close(r.folder)
		r.isOpen = false
	}
}
