package feedback

import (
	"fmt"
	"strings"
	"time"

	"lookover/review/finding"
)

// NoAdvisories says that none are imported for any ecosystem.
const NoAdvisories = `none are imported, so dependencies are not checked; see "lookover advisories import --help"`

// Advisories describes one ecosystem's in a line, without its name.
func Advisories(a finding.Advisories) string {
	if a.Problem != "" {
		return a.Problem
	}
	line := fmt.Sprintf("%s, %s old (newest from %s)", count(a.Records, "record"), count(a.AgeDays, "day"), a.Newest.Format(time.DateOnly))
	if a.Stale {
		return line + ", stale"
	}
	return line
}

// dependencyNotes says, a sentence each, which dependencies were not checked, or against old advisories.
func dependencyNotes(report *finding.Report) (notes []string) {
	var unchecked, stale []string
	unpinned := 0
	for _, d := range report.Dependencies {
		if unpinned += d.Unpinned; d.Advisories == nil {
			unchecked = append(unchecked, d.Ecosystem)
		} else if d.Advisories.Stale {
			stale = append(stale, fmt.Sprintf("%s %s old", d.Ecosystem, count(d.Advisories.AgeDays, "day")))
		}
	}
	if len(unchecked) > 0 {
		notes = append(notes, fmt.Sprintf(`Dependencies not checked: no advisories for %s; see "lookover advisories import --help".`, strings.Join(unchecked, ", ")))
	}
	if len(stale) > 0 {
		notes = append(notes, "Advisories are stale: "+strings.Join(stale, ", ")+"; import new ones.")
	}
	if unpinned > 0 {
		notes = append(notes, fmt.Sprintf("Not pinned, so advisories may apply: %s.", count(unpinned, "package")))
	}
	return notes
}
