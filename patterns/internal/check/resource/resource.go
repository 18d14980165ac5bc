// Package resource finds code that a small input can make use far too much time or memory.
package resource

import (
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "catastrophic-regex", Scope: check.Code, Run: catastrophicRegexes},
	{Name: "polynomial-regex", Scope: check.Code, Run: polynomialRegexes},
	{Name: "unbounded-decompression", Scope: check.Code, Run: unboundedDecompressions},
	{Name: "server-without-timeouts", Scope: check.Code, Run: patientServers},
}

// unboundedDecompressions drops the functions that look at an entry's size or limit their reader.
func unboundedDecompressions(f *check.File) []check.Match {
	return clue.Weigh(f, func(_ *check.Match, at clue.Place) bool {
		return !at.BodyMentions("file_size get_size uncompressed_size* limit_reader")
	})
}

// patientServers drops a server whose time-outs are set after it is made, and lowers one that the public does not reach.
func patientServers(f *check.File) []check.Match {
	const internal = "metrics telemetry pprof debug profil* prometheus health* localhost 127_0_0_1 callback"
	shown := false
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		if words.Of(m.Sink).EndsIn("server") && at.BodyHas("read_timeout read_header_timeout") {
			return false
		}
		m.Doubt(facts.HarmlessPurpose, (at.InStatement() + at.InNames() + words.Of(f.Path)).Has(internal))
		m.Doubt(facts.Repeated, shown)
		shown = shown || m.Doubts == 0
		return true
	})
}
