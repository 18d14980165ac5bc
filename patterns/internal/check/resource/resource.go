// Package resource finds code that a small input can make use far too much time or memory.
package resource

import (
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
)

// Named returns the check with a name, or nil.
func Named(name string) check.Func {
	var run check.Func
	switch name {
	case "catastrophic-regex":
		run = catastrophicRegexes
	case "unbounded-decompression":
		run = unboundedDecompressions
	case "server-without-timeouts":
		run = patientServers
	default:
		return nil
	}
	return check.OnCode(run)
}

// unboundedDecompressions drops the functions that look at an entry's size or limit their reader.
func unboundedDecompressions(f *check.File) []check.Match {
	return clue.Weigh(f, func(_ *check.Match, at clue.Place) bool {
		return !at.BodySpeaks("file_size get_size uncompressed_size* limit_reader")
	})
}

// patientServers drops a server whose time-outs are set after it is made.
func patientServers(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		return !clue.Of(m.Sink).EndsIn("server") || !at.BodyHas("read_timeout read_header_timeout")
	})
}
