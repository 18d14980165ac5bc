// Package clue reads what the code around a place suggests about its purpose:
// the statement, conditions, function and class that hold it, and their words.
package clue

import (
	"path"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Passwords returns the variables, fields and keys at or below a node that are named like a password.
func Passwords(root ir.Node) []ir.Expr {
	var found []ir.Expr
	ir.Walk(root, func(n ir.Node) bool {
		if e, ok := n.(ir.Expr); ok && words.IsPassword(ValueName(e)) {
			found = append(found, e)
			return false
		}
		_, isFunc := n.(*ir.Func)
		return !isFunc || n == root
	})
	return found
}

// ValueName returns the name by which an expression reads a value: that of a
// variable or field, a constant key, the key given to a getter, or the getter's own.
func ValueName(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Name, *ir.Index:
		return ir.LastName(e)
	case *ir.Member:
		if e.Name == "data" || e.Name == "value" {
			return ValueName(e.X)
		}
		return e.Name
	case *ir.Cast:
		return ValueName(e.X)
	case *ir.Call:
		called := words.Of(ir.LastName(e.Fn))
		if len(e.Args) > 0 && called.Has("get param query form header cookie cookies pop") {
			key, _ := ir.StringOf(e.Args[0].Value)
			return key
		}
		if len(e.Args) == 0 && strings.HasPrefix(string(called), "_get_") {
			return ir.LastName(e.Fn)[len("get"):]
		}
	}
	return ""
}

// authored words start the names of what any user writes. A message or a description is more often the application's own.
const authored = "user username name comment comments post review reply answer question note feedback bio " +
	"search query q term keyword input raw markdown profile author email"

// IsAuthored reports whether a variable or a field is named for what any user writes.
func IsAuthored(name string) bool {
	said := words.Split(name)
	return len(said) > 0 && words.OneOf(said[0], authored)
}

// IsRendered reports whether a stored field is named for markup that the application has rendered, and so has escaped or cleaned.
func IsRendered(field string) bool {
	return words.Of(field).EndsIn("html rendered") && !words.Of(field).Has("raw user custom input")
}

// IsComputed reports whether a field is named for what a program counts, picks or makes, and no person words.
func IsComputed(field string) bool {
	return words.Of(field).EndsIn("id pk uuid guid count total size rating status state kind type date time timestamp at version")
}

// RunsInBrowser reports whether a script is a component, or lies in an application's front end.
func RunsInBrowser(f *check.File) bool {
	packages, knows := f.Resolver.(ir.Applications)
	return words.OneOf(path.Ext(f.Path), ".vue .svelte .jsx .tsx") ||
		knows && !packages.IsLibrary(f.Code) && words.Of(path.Dir(f.Path)).Has("frontend front_end client mobile static")
}
