// Package check is the contract for checks: the policy that a rule's data cannot
// express. A rule names its check in YAML. Each package below this one lists
// its own in Checks. A check reads facts, and works out none from spellings.
package check

import (
	"io/fs"
	"reflect"

	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/routes"
	"lookover/review/finding"
)

// Check is one check.
type Check struct {
	Name  string
	Scope Scope
	// Languages, if any, are the only ones that it runs in. JavaScript takes in TypeScript.
	Languages []string
	// Run returns what replaces the rule's other matches.
	Run Func
	// Inherited says that a project inside a repository passes if the repository does.
	Inherited bool
	// AwaitsMore says that it finds the lack of something which a later edit may add, such as a test.
	AwaitsMore bool
	// Affects, if set, returns the files whose matches may depend on a changed one, though none imports it.
	Affects func(project fs.FS, changed string) []string
	// Summary, if set, says what the check has to go on in a whole project. It may return the zero value.
	Summary func(*File) finding.Summary
	// InRuleExamples says that its matches hold even in a team's rule files, whose examples are flawed on purpose.
	InRuleExamples bool
}

// UnreadImport is the reason of a gap at a file that a review needed, and that was not read.
const UnreadImport = "unread-import"

// Func is the body of a check.
type Func func(*File) []Match

// Scope is what a check is run on. Elsewhere, the rule's other matches stand as they are.
type Scope uint8

// The scopes. Those from Project on are no part of a file's own review.
const (
	// AnyFile is each file that the rule applies to.
	AnyFile Scope = iota
	// Code is each of those that was parsed.
	Code
	// ProductCode is Code without tests, fixtures and examples. In those the rule finds nothing.
	ProductCode
	// Project is a whole project, once, with File.Paths set.
	Project
	// Change is a whole change, once, with File.Changed set.
	Change
	// Edits are the source files that a change edits or deletes, once, with File.Edits set. Each match names its File.
	Edits
	// Dependencies are the packages of one file to which advisories apply, with File.Dependencies set. Each match has a Verdict.
	Dependencies
)

// File is what a check may look at. It must change none of it.
type File struct {
	Path     string
	Language string
	// Text has the comments, for the checks that review them. Uncommented is for all other questions.
	Text        []byte
	Uncommented func() []byte
	// Code is nil for a file that was not parsed.
	Code *ir.File
	// IsTest reports whether the file is a test, a fixture or an example.
	IsTest func() bool
	// IsForDevelopment reports whether it only serves the project's developers.
	IsForDevelopment func() bool
	// Matches are what the rule's text, call and flow matchers found.
	Matches []Match
	// Routes are the functions that answer requests, of those that the file defines or registers.
	Routes []facts.Route
	// OwnRoutes maps the routes that the file's own code sets up, and AllRoutes those of the project, which costs far more.
	OwnRoutes, AllRoutes func() *routes.Map
	// Facts returns what the interpreter knows of the code's expressions. The first call has a cost.
	Facts func() facts.Table
	// Labels returns what the models take a call for, also in code that never runs. It is cheap enough for every call.
	Labels func(*ir.Call) []string
	facts.Declarations
	// Project reads the project's other files. What is read becomes part of the cache key.
	Project  fs.FS
	Resolver ir.Resolver
	// Unread makes a gap of the parts of the file that a check's own parser could not read as some language.
	Unread func(parts []ir.Span, language string)
	// Gap reports anything else that a check had to leave unread.
	Gap func(finding.Gap)
	// Thresholds are the rule's limits, by name. OwnThresholds are those that the project has set, and so means exactly.
	Thresholds, OwnThresholds map[string]int
	// Layers are the project's own layers, innermost first.
	Layers []Layer

	// Paths are all of a project's files.
	Paths []string
	// Changed counts, by path, the lines that a change adds and removes.
	Changed      map[string]int
	Edits        []Edit
	Dependencies []*Dependency

	memo map[reflect.Type]reflect.Value
}

// Edit is one source file before and after a change. A deleted one is empty afterwards.
type Edit struct{ Before, After Version }

// Version is a file's code at one time, with the maps that File describes.
type Version struct {
	Code                 *ir.File
	OwnRoutes, AllRoutes func() *routes.Map
}

// Conventions returns those of the language of a file that was parsed.
func (f *File) Conventions() *frontend.Conventions { return &lang.FrontendOf(f.Language).Conventions }

// IsDefault reports a threshold that the project has not set.
func (f *File) IsDefault(threshold string) bool {
	_, own := f.OwnThresholds[threshold]
	return !own
}

// Calls yields the matches of calls in the file itself, each with its call.
func (f *File) Calls(yield func(Match, *ir.Call) bool) {
	for _, m := range f.Matches {
		if m.File != nil && m.File != f.Code {
			continue
		}
		if call := outline.CallAt(f.Code, m.Span); call != nil && !yield(m, call) {
			return
		}
	}
}

// Once computes something about a file for the first check that asks, and gives
// the others the same. The type T names the result.
func Once[T any](f *File, compute func(*File) T) T {
	key := reflect.TypeFor[T]()
	if _, known := f.memo[key]; !known {
		if f.memo == nil {
			f.memo = map[reflect.Type]reflect.Value{}
		}
		f.memo[key] = reflect.ValueOf(compute(f))
	}
	result, _ := reflect.TypeAssert[T](f.memo[key])
	return result
}

// Layer is one ring of an architecture.
type Layer struct {
	Name string
	// Paths are globs relative to the project's root.
	Paths []string
}

// Match is one place where a rule holds.
type Match struct {
	facts.Match
	// Secret is the part of the file to mask, if the match is a secret.
	Secret ir.Span
	// Path is the file that a match about a project or a change concerns most.
	Path   string
	Repeat finding.Repeat
	// Verdict is set for a match about a dependency.
	Verdict *Verdict
}

// At returns a match of a span. An empty message or confidence is the rule's.
func At(span ir.Span, confidence finding.Confidence, message string) Match {
	return Match{Match: facts.Match{Span: span, Belief: facts.Belief{Confidence: confidence}, Message: message}}
}

// About returns a match of a project or a change, at the file that it concerns most.
func About(path, message string) Match {
	return Match{Match: facts.Match{Message: message}, Path: path}
}

// Weighing returns the match with a weight.
func (m Match) Weighing(weight int) Match {
	m.Repeat.Weight = weight
	return m
}

// Doubted returns the match with a doubt, if that applies.
func (m Match) Doubted(doubt facts.Doubts, applies bool) Match {
	m.Doubt(doubt, applies)
	return m
}

// IsNear reports a measure that is at most a quarter over a limit which the project did not set. Few would act on that.
func (f *File) IsNear(threshold string, measure int) bool {
	return f.IsDefault(threshold) && 4*measure <= 5*f.Thresholds[threshold]
}
