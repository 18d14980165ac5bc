package pollution

import (
	"slices"

	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
)

// edge is a call of a name from the function of another.
type edge struct{ from, to string }

type edges map[edge]bool

// callsBack reports whether the function of a name is f, or calls it.
func callsBack(code *ir.File, name string, f *ir.Func) bool {
	return name != "" && (isNameOf(code, name, f) || ir.Derived(code, edgesOf)[edge{name, f.Name}])
}

// isNameOf reports whether a function goes by a name, also in a chain such as "merge = module.exports = function".
func isNameOf(code *ir.File, name string, f *ir.Func) bool {
	return name == f.Name || ir.Derived(code, aliasesOf)[alias{name, f}]
}

type alias struct {
	name string
	f    *ir.Func
}

func aliasesOf(code *ir.File) map[alias]bool {
	found := map[alias]bool{}
	for _, outer := range outline.All[*ir.Assign](code) {
		value := outer.Value
		for inner, chained := value.(*ir.Assign); chained; inner, chained = value.(*ir.Assign) {
			value = inner.Value
		}
		if f, ok := value.(*ir.Func); ok {
			found[alias{ir.LastName(outer.Target), f}] = true
		}
	}
	return found
}

func edgesOf(code *ir.File) edges {
	found := edges{}
	var visit func(n ir.Node, within string)
	visit = func(root ir.Node, within string) {
		ir.Walk(root, func(n ir.Node) bool {
			switch n := n.(type) {
			case *ir.Func:
				if n != root && n.Name != "" {
					visit(n, n.Name)
					return false
				}
			case *ir.Call:
				found[edge{within, ir.LastName(n.Fn)}] = true
			}
			return true
		})
	}
	for _, s := range code.Body {
		visit(s, "")
	}
	return found
}

// passedOn reports whether another function calls f with what it was given itself.
func passedOn(code *ir.File, f *ir.Func) bool {
	return slices.ContainsFunc(ir.Derived(code, passingCallsOf)[f.Name], func(call ir.Span) bool { return !f.Contains(call) })
}

// passingCalls has, by callee, the calls that are given what their outermost function was.
type passingCalls map[string][]ir.Span

func passingCallsOf(code *ir.File) passingCalls {
	found := passingCalls{}
	code.Walk(func(n ir.Node) bool {
		caller, ok := n.(*ir.Func)
		if !ok {
			return true
		}
		body := read(caller)
		for _, call := range body.calls {
			if slices.ContainsFunc(call.Args, func(a ir.Arg) bool { return body.isGiven(a.Value) }) {
				found[ir.LastName(call.Fn)] = append(found[ir.LastName(call.Fn)], call.Span)
			}
		}
		return false
	})
	return found
}
