// Package facts is what the interpreter knows of a file once it has run: plain
// data, with no pointer into the run. Checks read these and never the interpreter.
package facts

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// Match is one place where a rule holds. Only Span is required. A place that
// untrusted data reaches in several ways has a match for each.
type Match struct {
	Rule string
	// Matcher is the id of the rule's matcher that made it, if that has one.
	Matcher string
	// File holds the place. It is another file when a flow ends there, and nil stands for the reviewed one.
	File *ir.File
	Span ir.Span
	// Func encloses the place, and is nil at the top level.
	Func *ir.Func
	Belief
	// Source and Sink fill {source} and {sink} in the rule's message. Both may quote code.
	Source, Sink string
	// Message replaces the rule's when it is set.
	Message string
	// Bypass follows the message. It says what gets through a check that the data has passed.
	Bypass string
	// Values are the constants that the first argument, or the assigned value, may be.
	Values []string
	// Trace ends at the sink. ByHelper says that the match stands before that, at
	// the call of a helper which only runs the statement that it is given.
	Trace    []Step
	ByHelper bool
	// Origin is that of the traced data, and Whole says that no text was built around it.
	Origin spec.Origin
	Whole  bool
	// Field is the name of the parameter or field that the data was read from, if that is known.
	Field string
	// Clause says that the data is pasted into SQL as more SQL, and not where a value stands.
	Clause bool
	// Entry is the function by which untrusted data comes in. It is nil for other data, such as a caller's parameter.
	Entry *Step
	// Uncalled is the function whose parameter is the source, if the match counts only while no other file calls that.
	Uncalled *ir.Func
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
