package flow

import (
	"bytes"
	"slices"

	"lookover/patterns/internal/ir"
)

// This file finds the functions that a project adds to its framework's application, requests and replies.
// They are found by how they are written, as the code that uses one may be run before the code that adds it.

// extension is such a function as it is written in a file, and then its value.
type extension struct {
	file    *ir.File
	written ir.Expr
	v       *value
}

// findExtensions indexes those of some files by their names.
func (x routingIndex) findExtensions(files []*ir.File) map[string]*extension {
	found := map[string]*extension{}
	for _, file := range files {
		if !slices.ContainsFunc(x.extenders, func(name string) bool { return bytes.Contains(file.Text, []byte("."+name)) }) {
			continue
		}
		functions := map[string]ir.Expr{}
		var calls []*ir.Call
		file.Walk(func(n ir.Node) bool {
			if fn, isFunc := n.(*ir.Func); isFunc && fn.Name != "" {
				functions[fn.Name] = fn
			} else if call, isCall := n.(*ir.Call); isCall && len(call.Args) > 1 && slices.Contains(x.extenders, ir.LastName(call)) {
				calls = append(calls, call)
			}
			return true
		})
		for _, call := range calls {
			if name, isConstant := ir.StringOf(call.Args[0].Value); isConstant {
				written := call.Args[1].Value
				if named := functions[ir.Dotted(written)]; named != nil {
					written = named
				}
				found[name] = &extension{file: file, written: written}
			}
		}
	}
	return found
}

// extension returns the function that the project has added under a name, if a value is one of a library's objects.
func (it *interpreter) extension(of *value, name string) (*value, bool) {
	e := it.wiring.extensions[name]
	if e == nil || of.router() == nil && (!of.read().names.exact() || of.is(static)) {
		return nil, false
	}
	if u := it.unitOf(e.file); e.v == nil {
		e.v = &nothing
		if _, isFunc := e.written.(*ir.Func); isFunc || isPlace(e.written) {
			it.timeless(&frame{unit: u, scope: u.scope, aside: true}, func() { e.v = it.eval(e.written) })
		}
	}
	if len(closuresOf(e.v)) == 0 {
		return nil, false
	}
	return e.v, true
}
