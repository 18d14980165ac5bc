//go:build unix

package project

import (
	"hash/maphash"
	"time"

	"golang.org/x/sys/unix"
)

// stamp implements stamper. No program can set a change time, and it moves with every write and every new entry.
func (d *Disk) stamp(name string) (stamp, time.Time) {
	var stat unix.Stat_t
	if unix.Lstat(d.dir+"/"+name, &stat) != nil || stat.Mode&unix.S_IFMT == unix.S_IFLNK {
		return 0, time.Time{}
	}
	marks := [...]int64{int64(stat.Dev), int64(stat.Ino), stat.Size, stat.Mtim.Nano(), stat.Ctim.Nano()} //nolint:gosec // only hashed
	return stamp(maphash.Comparable(seeds[0], marks)), time.Unix(stat.Ctim.Unix())
}
