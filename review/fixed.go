package review

import (
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// isFixed gives no credit for a finding that is silenced, or whose file could not be reviewed in full.
func (j *job) isFixed(pair triage.Pair) bool {
	before := pair.Before
	if before.Suppressed || !j.shown(&before.Finding) || pair.After != nil && j.shown(&pair.After.Finding) {
		return false
	}
	if f := j.now.files[before.Path]; f != nil && (len(f.gaps) > 0 || f.unread != nil && project.Exists(j.now.source, before.Path)) {
		return false
	}
	return j.targetOf(before.Path) != nil || j.request.Edited
}
