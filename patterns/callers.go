package patterns

import (
	"path"
	"regexp"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/spec"
)

// hasCallers reports whether the function whose parameter is a hit's source gets its arguments from the project.
func (r *fileReview) hasCallers(h *hit) bool {
	if h.Origin != spec.Remote {
		return r.mayBeCalled(h.unit, h.Uncalled)
	}
	// What looks like a handler is one if a table of routes names it, and a helper if it is called.
	called := regexp.MustCompile(`(?:[=(,]|return)\s*(?:\w+\.)*` + regexp.QuoteMeta(h.Uncalled.Name) + `\(`)
	return len(lower.Nearby(r.neighbours, path.Dir(r.file.path), ".", r.isOtherProduct(h.unit), called.Match)) > 0
}

// isOtherProduct accepts the product's other files in a unit's language.
func (r *fileReview) isOtherProduct(u *unit) func(string) bool {
	family := lang.FrontendOf(u.language).Name()
	return func(other string) bool {
		return other != r.file.path && lang.Describe(lang.Of(other, nil)).Family == family && !lang.IsTest(other)
	}
}

// mayBeCalled reports whether a unit hands its function to other code, or another file of the
// product names it. In a project that is too large to search at once, it may always be.
func (r *fileReview) mayBeCalled(u *unit, fn *ir.Func) bool {
	// A page calls the functions of its scripts from its markup.
	isHandedOver := u != r.file && lang.IsTemplate(r.file.language)
	u.code.Walk(func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok && !isHandedOver {
			isHandedOver = slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return ir.LastName(arg.Value) == fn.Name })
		}
		return !isHandedOver
	})
	name := regexp.MustCompile(regexp.QuoteMeta(fn.Name) + `\b`)
	return isHandedOver || !lower.Nowhere(r.neighbours, path.Dir(r.file.path), r.isOtherProduct(u), name.Match)
}
