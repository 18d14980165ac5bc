package access

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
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
	// Only a guard's words can decide anything, so the others are left out.
	isNew := func(u use) bool {
		u.start = 0
		fresh := !seen[u] && u.said.Has(guarding)
		seen[u] = true
		return fresh
	}
	for _, fn := range outline.All[*ir.Func](f.Code) {
		if outline.Annotated(fn.Annotations, "before_request", "before_app_request", "middleware") && mayRefuse(fn) {
			if said := words.Of(fn.Name) + clue.NamesIn(fn); isNew(use{said: said}) {
				guards.everywhere += said
			}
		}
	}
	for _, call := range outline.All[*ir.Call](f.Code) {
		if words.OneOf(ir.LastName(call), "use Use Group addHook before_request add_middleware APIRouter FastAPI Namespace Api") {
			if u := useOf(call); isNew(u) {
				guards.uses = append(guards.uses, u)
			}
		}
	}
	return guards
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
