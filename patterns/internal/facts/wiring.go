package facts

import (
	"context"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// Wiring is what a project's set-up code does to its routers.
type Wiring struct {
	// Routers are those that no other mounts.
	Routers []*Router
	// Survey returns what is known of a function that a Layer or a Body names. It is not for parallel use.
	Survey func(*ir.Func) *Body
	// Revise returns the wiring of some later versions of its files, given by their first, without running any set-up code.
	// Versions that were given before stay in force. It reports false if they may be wired differently, and then no version of the wiring is of any more use.
	Revise func(ctx context.Context, later map[*ir.File]*ir.File) (Wiring, bool)
	// Switched says that the library's guards among annotations are put in force only in some deployments.
	Switched bool
	// Programs are the paths of the classes at which one starts.
	Programs []string
	// Cut lists the files whose set-up code took too many steps to finish.
	Cut []*ir.File
}

// Operation is an entry of an OpenAPI document.
type Operation struct{ Method, Path string }

// Place is a span of a file.
type Place struct {
	File *ir.File
	Span ir.Span
}

// ComputedPath stands in a path for a part that is not constant.
const ComputedPath = "{…}"

// Router is a list of routes, middleware and other routers, in the order in which they were added.
type Router struct {
	Place
	Prefix string
	Steps  []*Wire
	// Root says that it serves requests by itself. Shared says that it stands for all of a framework's applications.
	Root, Shared bool
	// Handed says that it is an application which a function is given by code that was not followed.
	Handed bool
}

// Wire is one thing that is added to a router.
type Wire struct {
	Place
	// Act is Route, UseLayer, Mount, Prefix or, for a rule of access, Select.
	Act spec.Act
	// Row has the framework's traits. It is nil for a function that only looks like a view.
	Row      *spec.Routing
	Patterns []string
	// Except are the paths that middleware leaves out.
	Except []string
	// Methods is empty for all.
	Methods []string
	Chain   []Layer
	// Router is the one that is mounted. It is nil if that could not be followed.
	Router *Router
	// Branch is the arm of a condition that holds the step, if any.
	Branch Place
	// Rules with one Owner form one list, which applies to the paths in Scope, or to all.
	Owner *ir.Func
	Scope []string
	// Folder, if any, holds the routes that a Prefix is for.
	Folder string
	// Optional says that a rule is in force only in some deployments.
	Optional bool
	// Late are the decorators that wrap a handler after it was registered, and so never run.
	Late []Layer
}

// Layer is a handler, or something that stands in front of one.
type Layer struct {
	// Place is where it is attached.
	Place
	Name string
	// Act is what the models say of it, if anything.
	Act spec.Act
	// Spares is the HTTP method that it does not guard, if any.
	Spares string
	// Func is its code, if that is the project's, and Class the view or middleware that it belongs to.
	Func  *ir.Func
	Class *ir.Class
	// Home is the file of Class, or else of Func.
	Home *ir.File
	// Called says that the layer is what a call of Func returns. Args are that call's constants and names.
	Called bool
	Args   []string
	// Flags are the parameters that that call sets to true or false.
	Flags Flags
	// Library says that a library defines it.
	Library bool
	// Either has chains of which a request need pass only one: any or, if Chosen, one that is picked at run time.
	Either [][]Layer
	Chosen bool
}

// Flags has a bit for each of a function's first parameters.
type Flags struct{ True, False uint32 }

// FlagsOf returns the parameters that some arguments set to true or to false, or leave at such a default.
func FlagsOf(fn *ir.Func, args []ir.Arg) (flags Flags) {
	for i, p := range fn.Params[:min(len(fn.Params), 32)] {
		given := p.Default
		for at, arg := range args {
			if arg.Name == "" && at == i || arg.Name != "" && arg.Name == p.Name || arg.Spread && at <= i {
				given = arg.Value
			}
		}
		if lit, isLiteral := given.(*ir.Lit); isLiteral && lit.Kind != ir.String && lit.Text == "true" {
			flags.True |= 1 << i
		} else if isLiteral && lit.Kind != ir.String && lit.Text == "false" {
			flags.False |= 1 << i
		}
	}
	return flags
}

// Body is a function with what its expressions may be when it is called from outside.
type Body struct {
	File *ir.File
	Func *ir.Func
	Table
	// Reaches has the kinds of sink that each call is, with the arguments that it is given.
	Reaches map[*ir.Call][]string
	// Wrappers are the layers among its annotations.
	Wrappers []Layer
	// Cut says that it was not run to its end.
	Cut bool
}
