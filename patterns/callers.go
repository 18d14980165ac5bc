package patterns

import (
	"path"
	"regexp"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lower"
)

// mayBeCalled reports whether a unit hands its function to other code, or another file of the
// product names it. In a project that is too large to search at once, it may always be.
func (r *fileReview) mayBeCalled(u *unit, fn *ir.Func) bool {
	isHandedOver := false
	u.code.Walk(func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok && !isHandedOver {
			isHandedOver = slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return ir.LastName(arg.Value) == fn.Name })
		}
		return !isHandedOver
	})
	family := lang.FrontendOf(u.language).Name()
	isOtherProduct := func(other string) bool {
		return other != r.file.path && lang.Describe(lang.Of(other, nil)).Family == family && !lang.IsTest(other)
	}
	name := regexp.MustCompile(regexp.QuoteMeta(fn.Name) + `\b`)
	return isHandedOver || !lower.Nowhere(r.neighbours, path.Dir(r.file.path), isOtherProduct, name.Match)
}
