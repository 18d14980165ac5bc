package review

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/triage"
)

// isFixed gives no credit for a finding that is silenced, or whose way leads through what could not be reviewed in full.
func (j *job) isFixed(pair triage.Pair) bool {
	before := pair.Before
	if before.Suppressed || !j.shown(&before.Finding) || pair.After != nil && j.shown(&pair.After.Finding) {
		return false
	}
	// What leaves a manifest stays installed until the lock file is written again, and is not mended by deleting that.
	if _, isLock := patterns.EcosystemOf(before.Path); before.Package != nil && isLock && j.now.audits[before.Path] == nil {
		return false
	}
	if j.mayHideFlaw(before.Path) || slices.ContainsFunc(before.Trace, func(step finding.Step) bool { return j.mayHideFlaw(step.Path) }) {
		return false
	}
	return j.targetOf(before.Path) != nil || j.request.Edited
}

// mayHideFlaw reports whether a flaw that a file had may still be there unseen.
func (j *job) mayHideFlaw(name string) bool {
	if _, err := j.now.source.Stat(name); errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		// It is gone, but may have moved to where nothing was read.
		return slices.ContainsFunc(j.report.Gaps, func(gap finding.Gap) bool { return gap.Reason == "unreadable" })
	} else if err != nil {
		return true
	}
	if a := j.now.audits[name]; a != nil {
		return a.Fault != nil || a.Failure != nil || len(a.Gaps) > 0
	}
	f := j.now.files[name]
	return f != nil && (len(f.gaps) > 0 || f.unread != nil)
}
