// Package scanners finds, runs and bounds outside scanners, and reads what
// they report. A scanner is a YAML manifest, built in or in the user's own
// config folder: a project can name one, but never says what is run.
package scanners

import (
	"runtime"
	"sync"

	"lookover/review/finding"
)

// The outcomes of a scanner. The last two appear only in a status.
const (
	Ran             = "ran"
	Cached          = "cached"
	NotInstalled    = "not-installed"
	NotApplicable   = "not-applicable"
	NeedsLocalRules = "needs-local-rules"
	TimedOut        = "timed-out"
	Failed          = "failed"
	ready           = "ready"
	notSelected     = "not-selected"
)

// Options says where a Runner finds the user's files.
type Options struct {
	// ConfigDir holds scanners/*.yaml and the user's local rules. It may be "".
	ConfigDir string
	// CacheDir holds the disk cache, for the requests that ask for it.
	CacheDir string
}

// Runner runs scanners and remembers their results. It is safe for parallel use.
type Runner struct {
	options Options
	// slots bounds the scanner processes of all requests together.
	slots  chan struct{}
	memory func() *memoryCache

	mu       sync.Mutex
	flights  map[cacheKey]*flight
	versions map[string]knownVersion
	latest   map[rootedName]finding.ScannerOutcome
}

type rootedName struct{ root, name string }

// New returns a Runner. It reads nothing and looks for no program yet.
func New(options Options) *Runner {
	return &Runner{
		options:  options,
		slots:    make(chan struct{}, max(8, runtime.NumCPU())),
		memory:   sync.OnceValue(newMemoryCache),
		flights:  map[cacheKey]*flight{},
		versions: map[string]knownVersion{},
		latest:   map[rootedName]finding.ScannerOutcome{},
	}
}

// File is a file under review.
type File struct {
	// Path uses "/" and is relative to the project's root.
	Path string
	// Text is what is reviewed, in UTF-8 with LF line ends. It need not be what is on disk.
	Text []byte
	// Derived says that it is a lock file or generated, and was not named.
	Derived bool
}

// Result is one flaw that a scanner reported, on Lookover's scales.
type Result struct {
	Tool       string
	Rule       string
	Severity   finding.Severity
	Confidence finding.Confidence
	CWE        []int
	// Security is false for a result of a general linter.
	Security bool
	Path     string
	Line     int
	EndLine  int
	// Column and EndColumn are hints, as tools count them differently. They are 0 if unknown.
	Column    int
	EndColumn int
	Message   string
	// Link leads to the tool's own page on the rule.
	Link  string
	Trace []finding.Step
	// Suppressed is set if the tool's own comment or setting silences the result.
	Suppressed bool
	// Secret is set if the result's lines hold a secret; see Secrets.
	Secret bool
}

// Scan is what became of one scanner, or of one imported log.
type Scan struct {
	Outcome finding.ScannerOutcome
	Results []Result
	Gaps    []finding.Gap
	// Failed is set if the scanner was asked for by name and did not do its work.
	Failed bool
}

// Mask hides the secrets in text, which a scanner wrote about the file at
// path. The path is "" for text about no one file.
type Mask func(path, text string) string

// problem is something that a scanner says it could not do.
type problem struct {
	// Path is "" if the problem concerns every file of the run.
	Path   string
	Detail string
	// Unread is set if the file was not scanned at all.
	Unread bool
	// Lasting is set if the same bytes will give the same problem again.
	Lasting bool
}

// reading is what one output of a scanner says.
type reading struct {
	results  []Result
	problems []problem
	// read has the files that the scanner says it read. It is nil if it does not say.
	read map[string]bool
	// unplaced are the paths of the results that lie in no known file.
	unplaced []string
	tools    []string
}
