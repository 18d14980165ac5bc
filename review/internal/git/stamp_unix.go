//go:build unix

package git

import (
	"strconv"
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
	appendTime := func(text []byte, label string, at unix.Timespec) []byte {
		seconds, nanoseconds := at.Unix()
		return strconv.AppendInt(append(strconv.AppendInt(append(text, label...), seconds, 10), ':'), nanoseconds, 10)
	}
	times := append(appendTime(appendTime(make([]byte, 0, 80), "  ctime: ", stat.Ctim), "\n  mtime: ", stat.Mtim), '\n')
	_, size, _ := strings.Cut(stamp, "  size: ")
	return time.Unix(stat.Mtim.Unix()).Before(indexWritten) && strings.HasPrefix(stamp, string(times)) &&
		strings.HasPrefix(size, strconv.FormatInt(stat.Size, 10)+"\t")
}
