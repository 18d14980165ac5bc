package patterns

import (
	"path"
	"regexp"
	"slices"
	"strings"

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

// mayBeCalled reports whether a unit calls its function or hands it to other code, or another file of
// the product names it. In a project that is too large to search at once, it may always be.
func (r *fileReview) mayBeCalled(u *unit, fn *ir.Func) bool {
	// A page calls the functions of its scripts from its markup.
	isHandedOver := u != r.file && lang.IsTemplate(r.file.language)
	u.code.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Call:
			isHandedOver = isHandedOver || slices.ContainsFunc(n.Args, func(arg ir.Arg) bool { return ir.LastName(arg.Value) == fn.Name }) ||
				ir.LastName(n) == fn.Name && !fn.Contains(n.Span)
		case *ir.Exit:
			isHandedOver = isHandedOver || n.Value == ir.Expr(fn)
		}
		return !isHandedOver
	})
	spelling := regexp.QuoteMeta(fn.Name) + `\b`
	if isDefaultExport(u.code, fn) {
		// Those who use it name its file.
		stem, _, _ := strings.Cut(path.Base(r.file.path), ".")
		spelling += "|/" + regexp.QuoteMeta(stem) + `(?:\.\w+)?['"]`
	}
	name := regexp.MustCompile(spelling)
	return isHandedOver || !lower.Nowhere(r.neighbours, path.Dir(r.file.path), r.isOtherProduct(u), name.Match)
}

// isDefaultExport reports whether a function is what its file gives to those who import it whole.
func isDefaultExport(code *ir.File, fn *ir.Func) bool {
	return fn.Exported && slices.ContainsFunc(code.Body, func(s ir.Stmt) bool {
		return ir.Holds(s, func(n ir.Node) bool {
			a, assigns := n.(*ir.Assign)
			return assigns && ir.Dotted(a.Target) == code.Dialect.Default && (a.Value == ir.Expr(fn) || ir.Dotted(a.Value) == fn.Name)
		})
	})
}
