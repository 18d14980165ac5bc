package access

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// endpoint is a handler in the reviewed file, with what is known of its expressions.
type endpoint struct {
	facts.Route
	f   *check.File
	who routes.Caller
}

func endpointsOf(f *check.File) (all []*endpoint) {
	for _, route := range clue.Handlers(f) {
		if route.File == f.Code {
			all = append(all, &endpoint{route, f, routes.Caller{Table: f.Facts(), Func: route.Handler}})
		}
	}
	return all
}

// lacks returns a route of the handler that a test does not excuse, or nil. The file's own routes are asked first.
func (e *endpoint) lacks(excuses func(*routes.Route) bool) *routes.Route {
	for i, m := range []func() *routes.Map{e.f.OwnRoutes, e.f.AllRoutes} {
		answering := slices.DeleteFunc(m().Answering(e.File.Path, e.Handler.Span), func(r *routes.Route) bool { return r.Handler.Func.Span != e.Handler.Span })
		at := slices.IndexFunc(answering, func(r *routes.Route) bool { return !excuses(r) && !isObscure(r) })
		switch isMounted := i > 0; {
		case at < 0 && len(answering) > 0:
			return nil
		case at >= 0 && isMounted:
			return answering[at]
		}
	}
	return nil
}

// isObscure reports whether something that was not understood stands in front of a route.
func isObscure(r *routes.Route) bool {
	return r.Verdict().Access == finding.UnknownAccess && !r.Verdict().Unseen
}

// suspects returns the routes that stand in the reviewed file and pass a test, both by themselves and as they are mounted.
func suspects(f *check.File, test func(*routes.Route) bool) []*routes.Route {
	isSuspect := func(r *routes.Route) bool { return placeOf(r).File.Path == f.Path && test(r) }
	if len(clue.Handlers(f)) == 0 || !slices.ContainsFunc(f.OwnRoutes().In(f.Path), isSuspect) {
		return nil
	}
	return standingIn(f, f.AllRoutes(), test)
}

// standingIn returns a route that passes a test for each place of the reviewed file at which one stands.
func standingIn(f *check.File, m *routes.Map, test func(*routes.Route) bool) (found []*routes.Route) {
	seen := map[ir.Span]bool{}
	for _, r := range m.In(f.Path) {
		if at := placeOf(r).Span; !seen[at] && placeOf(r).File.Path == f.Path && test(r) {
			seen[at], found = true, append(found, r)
		}
	}
	return found
}

// placeOf returns where a route's guard would be written: at its handler, or at the call that registers that.
func placeOf(r *routes.Route) facts.Place {
	at, h := r.Home(), r.Handler
	switch {
	case h.Func == nil && h.Class != nil:
		at.Span, _ = outline.Name(at.File, at.Span, h.Class.Name, h.Class.Annotations)
	case h.Func != nil && (at.File.Dialect.DecoratorsWrap || isDeclared(r) || !r.IsAssumed() && r.Step.Row.Action != nil):
		at.Span, _ = outline.Name(at.File, at.Span, h.Func.Name, h.Func.Annotations)
	default:
		at = r.Step.Place
		if call := outline.CallAt(at.File, at.Span); call != nil {
			if method, ok := call.Fn.(*ir.Member); ok {
				at.Span.Start = method.End - int32(len(method.Name)) //nolint:gosec // a name is short
			}
		}
	}
	at.Span = outline.FirstLine(at.File, at.Span)
	return at
}

// isDeclared reports whether a handler is a route by an annotation or by a convention, and not by a call.
func isDeclared(r *routes.Route) bool {
	fn, at := r.Handler.Func, r.Step.Span
	isAnnotation := func(e ir.Expr) bool { return e.Pos().Contains(at) }
	return r.Step.File == r.Handler.Home && (fn.Contains(at) || slices.ContainsFunc(fn.Annotations, isAnnotation))
}

func matchAt(r *routes.Route, message string) check.Match {
	m := check.At(placeOf(r).Span, "", message)
	m.Sink = r.Title()
	return m
}

// isForVisitors reports whether a route is named for something that is done without an account, or is reached by a secret link.
func isForVisitors(r *routes.Route) bool {
	_, parameters, _ := strings.Cut(r.Pattern, "{")
	return r.Words().Has(routes.Public) || words.Of(parameters).Has("code key signature signed secret hash nonce") && r.Verdict().Access != finding.Guarded
}

func removesOrEdits(r *routes.Route) bool {
	return (r.Words() + words.Of(r.Method)).Has("change update edit delete remove destroy purge close put patch")
}
