package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// isFixedByCallers reports whether other files call a function, and all of them give a parameter a fixed value.
// Anyone may call a function that a library publishes.
func (it *interpreter) isFixedByCallers(fn *ir.Func, parameter string) bool {
	resolver, findsCallers := it.resolver.(ir.CallerResolver)
	position := slices.IndexFunc(fn.Params, func(p ir.Param) bool { return p.Name == parameter && !p.Rest && !p.Keywords })
	if !findsCallers || fn.Name == "" || fn.Self != "" || position < 0 {
		return false
	}
	if surface, ok := it.resolver.(ir.Surface); ok && !fn.Private && surface.IsPublic(it.reviewed, fn) {
		return false
	}
	called, fixed := false, true
	for _, file := range resolver.Calling(it.reviewed, fn.Name) {
		file.Walk(func(n ir.Node) bool {
			if call, ok := n.(*ir.Call); ok && ir.LastName(call.Fn) == fn.Name {
				called = true
				for i, arg := range call.Args {
					mayFill := arg.Spread || arg.Name == parameter || arg.Name == "" && i == position
					fixed = fixed && (!mayFill || isFixedValue(arg.Value))
				}
			}
			return fixed
		})
	}
	return called && fixed
}

// isFixedValue reports whether an expression is a literal, or what a plain function makes of literals.
func isFixedValue(e ir.Expr) bool {
	call, isCall := e.(*ir.Call)
	if !isCall {
		return isLiteral(e)
	}
	_, isPlain := call.Fn.(*ir.Name)
	return isPlain && len(call.Args) > 0 && !slices.ContainsFunc(call.Args, func(a ir.Arg) bool { return !isLiteral(a.Value) })
}

// root returns the datum that d is a part of, or d itself.
func (d *datum) root() *datum {
	for d.parent != nil {
		d = d.parent
	}
	return d
}
