//go:build unix

package project

import (
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

// listEntries lists an open folder by a copy of its descriptor. One that was opened
// in a root looks up every entry's size and times, which takes most of the time.
func listEntries(dir *os.File) ([]fs.DirEntry, error) {
	descriptor, err := unix.FcntlInt(dir.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return dir.ReadDir(-1)
	}
	plain := os.NewFile(uintptr(descriptor), dir.Name()) //nolint:gosec // a descriptor is not negative
	defer func() { _ = plain.Close() }()
	return plain.ReadDir(-1)
}
