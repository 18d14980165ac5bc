// Package flow interprets the IR abstractly. One walk computes constants,
// qualified names and the spread of untrusted data, and matches every flow and
// call rule. It knows no language by name: facts come from models.
package flow

import (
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
	// Confidence is that of a call's match.
	Confidence finding.Confidence
}

// Match is one place where a rule holds. A place that untrusted data reaches in several ways has a match for each.
type Match struct {
	Rule string
	// File holds the place. It is another file when a flow ends there.
	File *ir.File
	Span ir.Span
	// Func encloses the place, and is nil at the top level.
	Func       *ir.Func
	Confidence finding.Confidence
	// Source and Sink fill {source} and {sink} in the rule's message. Both may quote code.
	Source, Sink string
	// Message replaces the rule's when it is set.
	Message string
	// Values are the constants that the first argument, or the assigned value, may be.
	Values []string
	// Trace ends at the sink. ByHelper says that the match stands before that, at
	// the call of a helper which only runs the statement that it is given.
	Trace    []Step
	ByHelper bool
	// Entry is the function by which untrusted data comes in. It is nil for other data, such as a caller's parameter.
	Entry *Step
}

// Step is one place on a trace.
type Step struct {
	File *ir.File
	Span ir.Span
	Note string
}

// Route is a function that answers requests.
type Route struct {
	// File holds Handler.
	File    *ir.File
	Handler *ir.Func
	// Class is the handler's class, if it is a method.
	Class *ir.Class
	// Registration is the call or annotation of the reviewed file that makes it a
	// route. It is nil for a route known by its base class or its parameters.
	Registration ir.Expr
}

// Result is what interpreting one file gives.
type Result struct {
	Matches []Match
	Routes  []Route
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
}
