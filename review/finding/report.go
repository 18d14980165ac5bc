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
	// Schema is the version of this format, 1.
	Schema int `json:"schema"`
	// Verdict is "findings", "incomplete" or "clean".
	Verdict Verdict `json:"verdict"`
	// Root is the folder that paths are relative to.
	Root string `json:"root"`
	// FilesReviewed is the number of files that were reviewed.
	FilesReviewed int `json:"files_reviewed"`
	// Findings are the shown findings, worst first.
	Findings []Finding `json:"findings"`
	// Gaps are what should have been reviewed and was not, or only in part.
	Gaps []Gap `json:"gaps"`
	// Skipped counts the files that are left out by design.
	Skipped Skipped `json:"skipped"`
	// Hidden counts the findings that are not shown.
	Hidden Hidden `json:"hidden"`
	// TextOnly counts, by language, the source files that got the text rules and no more.
	TextOnly map[string]int `json:"text_only,omitempty"`
	// Dependencies says, for each ecosystem that was met, how far its packages were checked.
	Dependencies []Dependencies `json:"dependencies,omitempty"`
	// Standards are the ids of the selected standards.
	Standards []string `json:"standards,omitempty"`
	// Summaries are counts of the findings, or tests, by the categories of the selected standards.
	Summaries []Summary `json:"summaries,omitempty"`
	// Scanners is the outcome of each outside scanner that was considered.
	Scanners []ScannerOutcome `json:"scanners,omitempty"`
	// Change is set in the review of a change.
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
	// Path is the file or folder concerned.
	Path string `json:"path"`
	// Reason is a short fixed word, such as "too-large" or "parse-error".
	Reason string `json:"reason"`
	// Detail is the cause, in a sentence for people.
	Detail string `json:"detail"`
	// Language and Files are set if the gap stands for a number of source files in one language.
	Language string `json:"-"`
	Files    int    `json:"-"`
}

// OtherWorktree is the reason of a gap for changes in a worktree that the call may have meant.
const OtherWorktree = "other-worktree"

// Skipped counts what a review leaves out by design.
type Skipped struct {
	// Binary counts files that are not text.
	Binary int `json:"binary"`
	// Excluded counts files that the config, git or the defaults leave out. A folder counts once.
	Excluded int `json:"excluded"`
}

// WeakEvidence is the reason for hiding a finding that no doubt has lowered.
const WeakEvidence = "weak-evidence"

// Hidden counts the findings that were made but are not shown.
type Hidden struct {
	// Suppressed counts findings under an ignore comment or in an excluded file.
	Suppressed int `json:"suppressed"`
	// Baselined counts findings that the baseline accepts.
	Baselined int `json:"baselined"`
	// LowConfidence counts findings under the confidence that the caller asked for.
	LowConfidence int `json:"low_confidence"`
	// Unchanged counts findings that were there before the change.
	Unchanged int `json:"unchanged"`
	// Reasons splits "low_confidence" by the findings' "lowered". Those that were never higher count as "weak-evidence".
	Reasons map[string]int `json:"reasons,omitempty"`
	// BelowSeverity counts findings under the severity that the caller asked for.
	BelowSeverity int `json:"below_severity,omitempty"`
}

// ScannerOutcome says what became of one outside scanner.
type ScannerOutcome struct {
	// Name is the scanner's name.
	Name string `json:"name"`
	// Outcome is "ran", "cached", "not-installed", "not-applicable", "needs-local-rules", "timed-out" or "failed".
	Outcome string `json:"outcome"`
	// Detail is more about the outcome, for people.
	Detail string `json:"detail,omitempty"`
}

// Change is what a reviewed change did besides introducing findings.
type Change struct {
	// Fixed are the findings of the old version that the new one lacks.
	Fixed []Finding `json:"fixed"`
	// Suppressions are the comments and settings that the change adds to silence findings.
	Suppressions []Suppression `json:"suppressions"`
	// Skipped are the changed files that are left out by design.
	Skipped []Skip `json:"skipped,omitempty"`
}

// Skip is a file that a review leaves out by design.
type Skip struct {
	// Path is the changed file.
	Path string `json:"path"`
	// Reason is "secrets-only" for a generated or copied file, "excluded", "binary" or "not-a-file".
	Reason string `json:"reason"`
}

// Suppression is a comment or a setting that silences findings.
type Suppression struct {
	// Path is the file with the comment or setting.
	Path string `json:"path"`
	// Line is its line.
	Line int `json:"line"`
	// Comment is the comment, or what the setting does, such as "turns weak-hash off".
	Comment string `json:"comment"`
}
