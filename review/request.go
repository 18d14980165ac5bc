package review

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"lookover/review/finding"
	"lookover/review/internal/project"
)

// Place says which project a call is about.
type Place struct {
	// Dir is a folder in the project. It defaults to the working directory or,
	// for a confined Reviewer, to the root that the client works in.
	Dir string
	// Roots are the folders that the client offers, the one that it works in first.
	Roots []string
}

// Request asks for one review. The zero value reviews the working directory.
type Request struct {
	// Dir is the folder that relative paths start from; see Place.Dir.
	Dir string
	// Roots are the folders that the client offers; see Place.Roots.
	Roots []string
	// StaleRoots says that Roots are an earlier answer, so the client may have moved since.
	StaleRoots bool
	// Paths are the files and folders to review, by default Dir. The review of
	// a change is limited to them.
	Paths []string
	// Listed says that a program listed Paths and no person named them, so the
	// project's exclusions apply to them too.
	Listed bool
	// Name, if set, reviews Content under that path. The file need not exist.
	Name    string
	Content []byte

	// Staged reviews what the staged change introduces, read from the index.
	Staged bool
	// Since reviews what is new since the merge base with this revision.
	Since string
	// Changes reviews everything that is not yet committed.
	Changes bool
	// Start has Changes review what is new since then instead, committed or not. It comes from StartOf.
	Start *Start
	// Repository widens a change without Paths to every project of the repository.
	// A project whose settings are broken is then a gap, and stops no other's review.
	Repository bool
	// Edited reviews what an edit introduced into the one file in Paths, which
	// held Before until then. A file that a walk would leave out is left out.
	Edited bool
	Before []byte
	// OnlyNew says that the caller of a change's review shows neither what is fixed nor how much is hidden, which may then be left out.
	OnlyNew bool

	// Standards, if any, replace the project's selection.
	Standards []string
	// Scanners are run by name; the failure of one is an error.
	Scanners []string
	// NoExternal runs no outside scanner.
	NoExternal bool
	// Imports are SARIF files whose results join the report.
	Imports []string

	// MinConfidence hides findings that are less sure. It defaults to medium.
	MinConfidence finding.Confidence
	// MinSeverity hides findings that are less severe.
	MinSeverity finding.Severity
	// FailOn is the least severity that blocks, or "none". It defaults to the
	// project's fail_on, else to high.
	FailOn finding.Severity
	// NoBaseline shows accepted findings too.
	NoBaseline bool

	// Progress, if set, is called as files are finished, never by two goroutines at once.
	Progress func(done, total int)
}

func (q *Request) isChange() bool { return q.Staged || q.Since != "" || q.Changes || q.Edited }

// namesItsFolder reports whether the request means the same wherever the caller works.
func (q *Request) namesItsFolder() bool {
	isRelative := func(given string) bool { return !filepath.IsAbs(given) && !strings.HasPrefix(given, "~/") }
	return q.Name != "" || !isRelative(q.Dir) || len(q.Paths) > 0 && !slices.ContainsFunc(q.Paths, isRelative)
}

func (q *Request) minConfidence() finding.Confidence {
	return cmp.Or(q.MinConfidence, finding.MediumConfidence)
}

func (q *Request) validate() error {
	const severities = "critical, high, medium, low or info"
	switch {
	case q.Staged && q.Since != "":
		return errors.New("staged and since are two different reviews; ask for one of them")
	case q.Name != "" && (q.isChange() || len(q.Paths) > 0):
		return errors.New("text that is passed in is reviewed by itself; leave out the paths, staged and since")
	case q.Edited && (len(q.Paths) != 1 || q.Staged || q.Since != "" || q.Changes):
		return errors.New("the review of an edit takes one path and no other kind of change")
	case q.Start != nil && (!q.Changes || q.Staged || q.Since != ""):
		return errors.New("a start is for the review of changes, without staged or since")
	case q.minConfidence().Rank() == 0:
		return fmt.Errorf("unknown confidence %.40q; use high, medium or low", q.MinConfidence)
	case q.MinSeverity != "" && q.MinSeverity.Rank() == 0:
		return fmt.Errorf("unknown severity %.40q; use %s", q.MinSeverity, severities)
	case q.FailOn != "" && q.FailOn != project.Never && q.FailOn.Rank() == 0:
		return fmt.Errorf("unknown severity %.40q to fail on; use none, %s", q.FailOn, severities)
	}
	return nil
}
