package clue

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Handlers lists each function that answers requests once, with its registration if the file has
// one. Beside the routes, those are the ones that are exported in a wrapper or take no request.
func Handlers(f *check.File) []facts.Route { return check.Once(f, findHandlers) }

type handlers []facts.Route

func findHandlers(f *check.File) (found handlers) {
	places := map[*ir.Func]int{}
	add := func(route facts.Route) {
		if at, known := places[route.Handler]; !known {
			places[route.Handler], found = len(found), append(found, route)
		} else if found[at].Registration == nil {
			found[at] = route
		}
	}
	for _, route := range f.Routes {
		add(route)
	}
	for _, fn := range outline.All[*ir.Func](f.Code) {
		_, known := places[fn]
		isVerb := (fn.Exported || fn.WrappedAs != "") && words.OneOf(cmp.Or(fn.WrappedAs, fn.Name), "GET POST PUT PATCH DELETE")
		// A directive, such as that of a server action, is an annotation with no text of its own.
		hasDirective := slices.ContainsFunc(fn.Annotations, func(a ir.Expr) bool { return a.Pos().Start == a.Pos().End })
		if !known && (isVerb || hasDirective || fn.WrappedAs != "" && len(fn.Params) > 1 && words.OneOf(fn.Params[0].Name, "req request")) {
			add(facts.Route{File: f.Code, Handler: fn})
		}
	}
	return found
}
