//go:build unix

package git

import (
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// untouched reports whether a file still has the times and the size that git
// noted. Like git, it does not trust a time that is no older than the index:
// the file may have changed again within the same tick. If git ever prints its
// stamps differently, every file is compared by content.
func untouched(file, stamp string, indexWritten time.Time) bool {
	var stat unix.Stat_t
	return unix.Lstat(file, &stat) == nil && hasStamp(&stat, stamp, indexWritten)
}

func hasStamp(stat *unix.Stat_t, stamp string, indexWritten time.Time) bool {
	// takes passes a label and the number after it, which must be the wanted one.
	takes := func(label string, wanted int64) bool {
		_, stamp, _ = strings.Cut(stamp, label)
		digits, number := 0, int64(0)
		for ; digits < len(stamp) && '0' <= stamp[digits] && stamp[digits] <= '9'; digits++ {
			number = number*10 + int64(stamp[digits]-'0')
		}
		stamp = stamp[digits:]
		return digits > 0 && number == wanted
	}
	takesTime := func(label string, at unix.Timespec) bool {
		seconds, nanoseconds := at.Unix()
		return takes(label, seconds) && takes(":", nanoseconds)
	}
	return time.Unix(stat.Mtim.Unix()).Before(indexWritten) && takesTime("ctime: ", stat.Ctim) && takesTime("mtime: ", stat.Mtim) && takes("size: ", stat.Size)
}
