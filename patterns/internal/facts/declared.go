package facts

import "lookover/patterns/internal/ir"

// Declarations find what the project declares, in whichever file. They take an
// expression of any file that they have led to, and may read more files.
type Declarations struct {
	// Types returns the classes that a type names, its type arguments included, or
	// those that a value of the reviewed file is, or lists, instances of.
	Types func(in *ir.File, e ir.Expr) []Type
	// Functions returns those that a call may run. In other files, it follows only imports and top-level names.
	Functions func(in *ir.File, call *ir.Call) []Function
}

// NoDeclarations finds nothing.
var NoDeclarations = Declarations{
	Types:     func(*ir.File, ir.Expr) []Type { return nil },
	Functions: func(*ir.File, *ir.Call) []Function { return nil },
}

// Type is a class of the project, with its file.
type Type struct {
	File *ir.File
	*ir.Class
}

// Function is a function of the project, with its file.
type Function struct {
	File *ir.File
	*ir.Func
}

// The labels of libraries' checks and queries.
const (
	// AsyncCheck checks a credential or a session, and gives a promise of its answer.
	AsyncCheck = "async-check"
	// Verdict gives what the validators that a route lists have found.
	Verdict = "verdict"
	// WholeRows reads all columns of a table unless it is told which.
	WholeRows = "whole-rows"
)
