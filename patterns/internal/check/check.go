// Package check is the contract for checks that a rule's data cannot express.
// A rule names its check in YAML; the checks live in the packages below this
// one, each of which exports a Named function that finds them by that name.
package check

import (
	"io/fs"

	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/review/finding"
)

// Func is one check. It is called for each file that its rule applies to, and
// what it returns replaces the rule's other matches in that file.
type Func func(*File) []Match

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
	// Matches are what the rule's text, call and flow matchers found.
	Matches []Match
	Routes  []flow.Route
	// Project reads the project's other files. What is read becomes part of the cache key.
	Project  fs.FS
	Resolver ir.Resolver
	// Thresholds are the project's own limits, by name.
	Thresholds map[string]int
	// Layers are the project's own layers, innermost first.
	Layers []Layer

	shared map[string]any
}

// Once computes something about a file for the first check that asks, and gives the others the same.
func Once[T any](f *File, key string, compute func(*File) T) T {
	value, known := f.shared[key].(T)
	if !known {
		if f.shared == nil {
			f.shared = map[string]any{}
		}
		value = compute(f)
		f.shared[key] = value
	}
	return value
}

// Layer is one ring of an architecture.
type Layer struct {
	Name string
	// Paths are globs relative to the project's root.
	Paths []string
}

// Match is one place where a rule holds. Only Span is required: an empty
// Confidence or Message is the rule's, and a nil File is the checked one.
type Match struct {
	flow.Match
	// Secret is the part of the file to mask, if the match is a secret.
	Secret ir.Span
}

// At returns a match of a span. An empty message or confidence is the rule's.
func At(span ir.Span, confidence finding.Confidence, message string) Match {
	return Match{Match: flow.Match{Span: span, Confidence: confidence, Message: message}}
}

// OnCode runs a check only on files that were parsed.
func OnCode(run Func) Func {
	return func(f *File) []Match {
		if f.Code == nil {
			return f.Matches
		}
		return run(f)
	}
}

// OnProductCode runs a check only on parsed files, and finds nothing in tests, fixtures and examples.
func OnProductCode(run Func) Func {
	return func(f *File) []Match {
		if f.IsTest() {
			return nil
		}
		return OnCode(run)(f)
	}
}
