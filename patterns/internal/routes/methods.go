package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// This file judges a route that takes any method, and whose code tells them apart.

var usualMethods = []string{Get, Post, "PUT", "PATCH", "DELETE"}

// judgeByMethod calls the route guarded only if each method that it answers is. It is nil if the route answers none.
func (r *Route) judgeByMethod() (v *Verdict) {
	var guarded []string
	var guards []Test
	for _, method := range usualMethods {
		one := *r
		one.Method, one.ofFront = method, nil
		if r.Handler.Func != nil && r.owner.conductOf(conductKey{fn: r.Handler.Func}, &one).rejects {
			continue
		}
		own := one.judge()
		if own.Access == finding.Guarded {
			guarded, guards = append(guarded, method), append(guards, unnamedIn(own.Guards, guards)...)
		}
		if v == nil || slices.Index(laxness, own.Access) > slices.Index(laxness, v.Access) {
			v = own
		}
	}
	if v != nil && v.Access != finding.Guarded && len(guarded) > 0 {
		v.doors, v.Exempt = slices.Concat(v.doors, unnamedIn(guards, v.doors)), true
		v.Note = strings.TrimSuffix("guarded only for "+strings.Join(guarded, ", ")+"; "+v.Note, "; ")
	}
	return v
}

var laxness = []finding.Access{finding.Guarded, finding.UnknownAccess, finding.Open}

// rejectsMethod reports whether a reply says that the method is not allowed.
func rejectsMethod(e ir.Expr) bool {
	return ir.Holds(e, func(n ir.Node) bool {
		lit, isLiteral := n.(*ir.Lit)
		return isLiteral && lit.Text == "405" || words.Of(ir.LastName(ir.AsExpr(n))).Has("method_not_allowed response_not_allowed")
	})
}
