// Package flow interprets the IR abstractly. One walk computes constants,
// qualified names and the spread of untrusted data, and matches every flow and
// call rule. It knows no language by name: facts come from models.
package flow

import (
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// Rule is the part of a rule that the interpreter matches.
type Rule struct {
	ID   string
	Flow *spec.Flow
	// Calls are the matchers for the language that is being compiled.
	Calls []spec.Call
	// Spelled makes their names match as they are written or imported too.
	Spelled bool
	// Confidence is that of a call's match.
	Confidence finding.Confidence
}

// Result is what interpreting one file gives.
type Result struct {
	Matches []facts.Match
	Routes  []facts.Route
	// Values makes the table of facts when it is first asked for, which for most files is never.
	Values func() facts.Table
	// Labels returns what the models take a call for.
	Labels func(*ir.Call) []string
	facts.Declarations
	// Exhausted says that the step budget ran out or ctx ended, so code went unread.
	Exhausted bool
	// Lost are the calls into which untrusted data could not be followed, one for each callee's file.
	Lost []Loss
}

// Loss is a call that gives untrusted data to code that was not read.
type Loss struct {
	// File and Span place the call, and Callee names what it calls.
	File   *ir.File
	Span   ir.Span
	Callee string
	// Unread is the file whose code is missing. It is nil if the call lay past a budget.
	Unread *ir.File
	// Evaluated says that the code is text which is put together at run time. There is then no Unread file.
	Evaluated bool
}
