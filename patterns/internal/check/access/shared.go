package access

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// sharedGuards are the guards that a file puts in front of many routes.
type sharedGuards struct {
	everywhere words.Text
	// uses are in source order, and none repeats an earlier one.
	uses []use
}

// use is a call that adds middleware, or makes a router with some.
type use struct {
	start int32
	// prefix is what the paths that it covers start with.
	prefix string
	said   words.Text
}

// shared returns the words of the shared guards in front of a route, or "" if none of them guards.
func (e *endpoint) shared(f *check.File) words.Text {
	guards := check.Once(f, findSharedGuards)
	said := guards.everywhere
	for _, u := range guards.uses {
		if (e.call == nil || u.start <= e.call.Start) && strings.HasPrefix(e.path, u.prefix) {
			said += u.said
		}
	}
	if !said.Has(guarding) {
		return ""
	}
	return said
}

func findSharedGuards(f *check.File) *sharedGuards {
	guards, seen := &sharedGuards{}, map[use]bool{}
	isMiddleware := func(e ir.Expr) bool { return f.Facts().Of(e).Is(facts.Middleware) }
	// Only a guard's words can decide anything, so the others are left out.
	isNew := func(u use) bool {
		u.start = 0
		fresh := !seen[u] && u.said.Has(guarding)
		seen[u] = true
		return fresh
	}
	for _, fn := range outline.All[*ir.Func](f.Code) {
		if slices.ContainsFunc(fn.Annotations, isMiddleware) && mayRefuse(fn) {
			if said := words.Of(fn.Name) + clue.NamesIn(fn); isNew(use{said: said}) {
				guards.everywhere += said
			}
		}
	}
	for _, call := range outline.All[*ir.Call](f.Code) {
		if slices.Contains(f.Labels(call), facts.Middleware) {
			if u := useOf(call); isNew(u) {
				guards.uses = append(guards.uses, u)
			}
		}
	}
	if said := wrappers(f); isNew(use{said: said}) {
		guards.everywhere += said
	}
	return guards
}

// wrappers returns the words of the calls that are given a whole router of this file.
func wrappers(f *check.File) (said words.Text) {
	routers := map[string]bool{}
	for _, route := range f.Routes {
		if call, ok := route.Registration.(*ir.Call); ok {
			if method, ok := call.Fn.(*ir.Member); ok {
				routers[ir.Dotted(method.X)] = true
			}
		}
	}
	var wraps func(arg ir.Arg) bool
	wraps = func(arg ir.Arg) bool {
		if call, ok := arg.Value.(*ir.Call); ok {
			return slices.ContainsFunc(call.Args, wraps)
		}
		name, ok := arg.Value.(*ir.Name)
		return ok && routers[name.ID]
	}
	for _, call := range outline.All[*ir.Call](f.Code) {
		// What is set up with an application, such as a login manager, does not stand in front of it.
		if f.Facts().Of(call).Callees != nil && slices.ContainsFunc(call.Args, wraps) && !isStatement(f, call) {
			said += clue.NamesIn(call.Fn)
		}
	}
	return said
}

func isStatement(f *check.File, call *ir.Call) bool {
	return clue.At(f.Code, call.Span).Statement == call.Span
}

func mayRefuse(fn *ir.Func) bool {
	return len(fn.Annotations) > 1 || words.Of(fn.Name).Has("require* check* auth*") || clue.NamesIn(fn.Body...).Has("abort redirect 401 403")
}

func useOf(call *ir.Call) use {
	u := use{start: call.Start}
	for _, arg := range call.Args {
		text, isText := ir.StringOf(arg.Value)
		switch name := words.Of(ir.Dotted(arg.Value)); {
		case isText && ir.LastName(call) == "use":
			u.prefix = text
		case isText, arg.Name != "" && !words.OneOf(arg.Name, "dependencies decorators"):
		case name.EndsIn("session session_middleware initialize router routes"):
			// These load a session or mount other routes, and refuse nobody.
		default:
			u.said += clue.NamesIn(arg.Value)
		}
	}
	return u
}
