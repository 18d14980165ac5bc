package finding

// Schema is the version of the report's JSON form.
const Schema = 1

// Verdict sums up a report.
type Verdict string

// The verdicts.
const (
	// Findings means that at least one finding is shown.
	Findings Verdict = "findings"
	// Incomplete means that none is shown, but something was not reviewed.
	Incomplete Verdict = "incomplete"
	// Clean means that everything asked for was reviewed and none is shown.
	Clean Verdict = "clean"
)

// Report is the result of one review. Its lists are never nil.
type Report struct {
	Schema        int     `json:"schema"`
	Verdict       Verdict `json:"verdict"`
	Root          string  `json:"root"`
	FilesReviewed int     `json:"files_reviewed"`
	// Findings are the shown ones, worst first.
	Findings []Finding `json:"findings"`
	Gaps     []Gap     `json:"gaps"`
	Skipped  Skipped   `json:"skipped"`
	Hidden   Hidden    `json:"hidden"`
	// TextOnly counts, by language, the source files that got the text rules and no more.
	TextOnly map[string]int `json:"text_only,omitempty"`
	// Dependencies has the ecosystems of the lock files and manifests that were met.
	Dependencies []Dependencies `json:"dependencies,omitempty"`
	// Standards are the ids of the selected standards.
	Standards []string `json:"standards,omitempty"`
	// Summaries count the findings, or tests, by the categories of the selected standards.
	Summaries []Summary `json:"summaries,omitempty"`
	// Scanners has the outcome of each outside scanner that was considered.
	Scanners []ScannerOutcome `json:"scanners,omitempty"`
	// Change is set when only a change was reviewed.
	Change *Change `json:"change,omitempty"`

	// Lessons holds the lessons of the shown findings, by rule id.
	Lessons map[string]Lesson `json:"-"`
	// Blocking counts the shown findings that fail the review.
	Blocking int `json:"-"`
	// Strict is set if a gap lies in a project whose config says that gaps fail the review.
	Strict bool `json:"-"`
	// ScannerFailed is set if a scanner that was asked for by name did not do its work.
	ScannerFailed bool `json:"-"`
	// RepositoryPrefix is Root relative to the repository's top: "" or ending in "/".
	RepositoryPrefix string `json:"-"`
}

// Gap is something that should have been reviewed and was not, or only in part.
type Gap struct {
	Path string `json:"path"`
	// Reason is a short fixed word, such as "too-large" or "parse-error".
	Reason string `json:"reason"`
	Detail string `json:"detail"`
	// Language and Files are set if the gap stands for a number of source files in one language.
	Language string `json:"-"`
	Files    int    `json:"-"`
}

// OtherWorktree is the reason of a gap for changes in a worktree that the call may have meant.
const OtherWorktree = "other-worktree"

// Skipped counts what a review leaves out by design.
type Skipped struct {
	Binary   int `json:"binary"`
	Excluded int `json:"excluded"`
}

// WeakEvidence is the reason for hiding a finding that no doubt has lowered.
const WeakEvidence = "weak-evidence"

// Hidden counts the findings that were made but are not shown.
type Hidden struct {
	Suppressed    int `json:"suppressed"`
	Baselined     int `json:"baselined"`
	LowConfidence int `json:"low_confidence"`
	Unchanged     int `json:"unchanged"`
	// Reasons counts LowConfidence by Finding.Lowered. WeakEvidence stands for those that were never surer.
	Reasons map[string]int `json:"reasons,omitempty"`
	// BelowSeverity counts findings under the severity that the caller asked for.
	BelowSeverity int `json:"below_severity,omitempty"`
}

// ScannerOutcome says what became of one outside scanner.
type ScannerOutcome struct {
	Name string `json:"name"`
	// Outcome is ran, cached, not-installed, not-applicable, needs-local-rules, timed-out or failed.
	Outcome string `json:"outcome"`
	Detail  string `json:"detail,omitempty"`
}

// Change is what a reviewed change did besides introducing findings.
type Change struct {
	// Fixed are the findings of the old version that the new one lacks.
	Fixed []Finding `json:"fixed"`
	// Suppressions are what the change adds that silences findings.
	Suppressions []Suppression `json:"suppressions"`
	// Skipped are the changed files that are left out by design.
	Skipped []Skip `json:"skipped,omitempty"`
}

// Skip is a file that a review leaves out by design.
type Skip struct {
	Path string `json:"path"`
	// Reason is "secrets-only" for a generated or copied file, "excluded", "binary" or "not-a-file".
	Reason string `json:"reason"`
}

// Suppression is a comment or a setting that silences findings. For a setting,
// Comment says what it does, such as "turns weak-hash off".
type Suppression struct {
	Path    string `json:"path"`
	Line    int    `json:"line"`
	Comment string `json:"comment"`
}
