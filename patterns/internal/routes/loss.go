package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// Loss is a demand that a route has stopped making of its callers.
type Loss struct {
	// Route is the route as it is now, and Test the demand as it was.
	Route *Route
	Test  Test
	// Opens says that anyone can now call the route.
	Opens bool
	// Instead is the laxer demand that has taken its place, if one has.
	Instead *Test
}

// Losses compares the maps of two versions of a project. A guard that has only moved is no loss.
func Losses(before, after *Map) (losses []Loss) {
	type key struct{ method, pattern, file, handler string }
	keysOf := func(r *Route) []key {
		file := r.Home().File.Path
		keys := []key{{r.Method, r.Pattern, file, r.Handler.Name}}
		if r.Handler.Name != "" {
			keys = append(keys, key{r.Method, "", file, r.Handler.Name})
		}
		if !r.IsAssumed() {
			keys = append(keys, key{r.Method, r.Pattern, r.Step.File.Path, ""})
		}
		if r.rooted && !r.IsAssumed() {
			keys = append(keys, key{r.Method, r.Pattern, "", ""})
		}
		return keys
	}
	now := map[key][]*Route{}
	for _, r := range after.Routes {
		for _, k := range keysOf(r) {
			now[k] = append(now[k], r)
		}
	}
	for _, old := range before.Routes {
		keys := keysOf(old)
		at := slices.IndexFunc(keys, func(k key) bool { return len(now[k]) > 0 })
		if at < 0 {
			continue
		}
		// Of several that may be the same route, any that keeps the demand will do.
		var loss *Loss
		for _, r := range now[keys[at]] {
			if loss = lossOf(old, r); loss == nil && old.rooted == r.rooted {
				loss = frontLoss(old, r)
			}
			if loss == nil {
				break
			}
		}
		if loss != nil {
			losses = append(losses, *loss)
		}
	}
	return append(losses, laxerRules(before, after)...)
}

// laxerRules compares the rules of access themselves, which may also cover a library's routes.
func laxerRules(before, after *Map) (losses []Loss) {
	testIn := func(rule *facts.Wire) Test {
		l := rule.Chain[0]
		return Test{Name: l.Name, Kind: l.Act, Place: l.Place, At: l.Place}
	}
	for _, old := range before.rules {
		at := slices.IndexFunc(after.rules, func(rule *facts.Wire) bool {
			return rule.File.Path == old.File.Path && slices.Equal(rule.Patterns, old.Patterns) && slices.Equal(rule.Methods, old.Methods) &&
				slices.Equal(rule.Scope, old.Scope)
		})
		if at < 0 || len(old.Patterns) == 0 || !isLaxerRule(after.rules[at], old) {
			continue
		}
		rule := after.rules[at]
		if !slices.ContainsFunc(after.Routes, func(r *Route) bool { return r.isCoveredBy(rule, "") == yes }) {
			paths := &Route{Method: AnyMethod, Pattern: rule.Patterns[0], Step: rule}
			losses = append(losses, Loss{paths, testIn(old), rule.Chain[0].Act == spec.Admits, new(testIn(rule))})
		}
	}
	return losses
}

func lossOf(old, r *Route) *Loss {
	was := old.Verdict()
	if len(was.doors)+len(was.Guards)+len(was.Tests) == 0 || old.rooted != r.rooted {
		return nil
	}
	is := r.Verdict()
	lost, gained := without(was.Tests, is.Tests), without(is.Tests, was.Tests)
	lostDoors, newDoors := unnamedIn(was.doors, is.doors), unnamedIn(is.doors, was.doors)
	switch {
	case len(lostDoors) > 0 && len(newDoors) > 0 && isRelaxed(newDoors[0], lostDoors[0]):
		return &Loss{Route: r, Test: lostDoors[0], Instead: &newDoors[0]}
	case is.Access == finding.UnknownAccess && (len(newDoors) > 0 || !IsSubsequence(r.doubted(), old.doubted()) && len(lostDoors) == 0):
		return nil // Something new may do the work.
	case was.Access == finding.Guarded && is.Access != finding.Guarded:
		if len(gained) > 0 && !is.Exempt && len(unnamedIn(was.Guards[:1], gained)) > 0 {
			return nil
		}
		return &Loss{Route: r, Test: was.Guards[0], Opens: true}
	// A layer is not missed where one that asks for more still stands.
	case len(lostDoors) > 0 && len(newDoors)+len(gained) == 0 && !slices.ContainsFunc(is.doors, asksMore):
		return &Loss{Route: r, Test: lostDoors[0]}
	}
	lost = slices.DeleteFunc(lost, func(t Test) bool {
		asksToWrite := words.Of(t.Name).Has("rw write* writable edit*") && len(unnamedIn([]Test{t}, is.Tests)) > 0
		return t.Kind != spec.Authorises && !asksToWrite || r.hasNoUseFor(t, old)
	})
	for _, t := range lost {
		if len(gained) == 0 {
			return &Loss{Route: r, Test: t}
		}
		if !slices.ContainsFunc(gained, func(other Test) bool { return !isLaxer(other, t) }) {
			return &Loss{Route: r, Test: t, Instead: &gained[0]}
		}
	}
	return nil
}

func asksMore(t Test) bool { return t.Kind == spec.Authorises && t.Demand.Has(ruling+" permission*") }

// isRelaxed reports whether a layer's name says that it lets more in than another's does.
func isRelaxed(t, than Test) bool {
	return words.Of(t.Name).Has(Relaxing) && !words.Of(than.Name).Has(Relaxing)
}

// doubted names the layers that may or may not cover the route.
func (r *Route) doubted() (names []string) {
	for _, l := range r.linked().front {
		if l.doubt != "" {
			names = append(names, l.Name)
		}
	}
	return names
}

// unnamedIn returns the tests whose names none of some others has.
func unnamedIn(tests, others []Test) []Test {
	return slices.DeleteFunc(slices.Clone(tests), func(t Test) bool {
		return slices.ContainsFunc(others, func(other Test) bool { return other.Name == t.Name })
	})
}

// without returns the tests that have no like among some others, each of which matches once.
func without(tests, others []Test) (rest []Test) {
	others = slices.Clone(others)
	for _, t := range tests {
		if at := slices.IndexFunc(others, func(o Test) bool { return o.Kind == t.Kind && o.Demand == t.Demand }); at >= 0 {
			others = slices.Delete(others, at, at+1)
		} else {
			rest = append(rest, t)
		}
	}
	return rest
}

// hasNoUseFor reports whether a test of the route's earlier version went with the query or the work that it was part of.
func (r *Route) hasNoUseFor(t Test, old *Route) bool {
	if !t.Narrows && !t.incidental || r.Handler.Func == nil || old.Handler.Func == nil {
		return false
	}
	isKept := countCalls(r.Handler.Func, t.Name) >= countCalls(old.Handler.Func, t.Name)
	switch {
	case t.Narrows && t.Place == t.At && isKept:
		return false
	case !t.Narrows || !isKept && t.incidental:
		return !isKept
	}
	return slices.ContainsFunc(r.Verdict().Tests, func(kept Test) bool { return kept.Kind == spec.Authorises && !kept.inFront }) || !r.Effects().Reads
}

func countCalls(fn *ir.Func, name string) (count int) {
	ir.Walk(fn, func(n ir.Node) bool {
		if call, isCall := n.(*ir.Call); isCall && lastNames(call) == name {
			count++
		}
		return true
	})
	return count
}

// The words by which one demand is known to ask less than another.
const (
	ruling    = "admin* superuser staff root owner moderator manager"
	following = "user member viewer guest read* authenticated login logged* client signed_in"
	changing  = "update delete edit write rw manage create transfer remove"
	viewing   = "view read get list see"
)

func isLaxer(t, than Test) bool {
	none := words.Of("")
	asks, asked := t.Demand+words.Of(t.Name), than.Demand+words.Of(than.Name)
	switch name, earlier := words.Of(t.Name), words.Of(than.Name); {
	case earlier.Has(changing) && name.Has(viewing) && !name.Has(changing), name == earlier && t.args == none && than.args != none && !than.args.Has(lenient):
		return true
	case t.Owner:
		return false
	case t.Kind == spec.Authenticates:
		return words.Of(t.Name).Has(following+" auth session") && !asks.Has(Privileged)
	}
	return asked.Has(ruling) && !asks.Has(ruling) && asks.Has(following) && !asks.Has(changing) ||
		asked.Has(changing) && !asks.Has(changing+" "+ruling) && asks.Has(viewing)
}

// Code that guards a route is likely to have one of the Guarding words, and code that opens one a Relaxing word.
const (
	Guarding = denial + " " + signedIn + " " + Privileged + " auth* login* session user_id creator* author_id token* jwt secur* guard* matcher"
	Relaxing = exempting + " " + lenient + " not_required exempt* bypass* whitelist* allowlist* unless"
)

// HasSameLayers reports whether another map has, in the same order, all the middleware and the rules of access that this one has.
func (m *Map) HasSameLayers(other *Map) bool {
	return IsSubsequence(spellLayers(m.routers), spellLayers(other.routers))
}

// IsSubsequence reports whether a list has all of some items, in their order.
func IsSubsequence(items, list []string) bool {
	for _, item := range items {
		at := slices.Index(list, item)
		if at < 0 {
			return false
		}
		list = list[at+1:]
	}
	return true
}

// spellLayers spells what some routers' steps put in front of routes, and what they mount between.
func spellLayers(routers []*facts.Router) (spelled []string) {
	var steps []*facts.Wire
	for _, router := range routers {
		steps = append(steps, router.Steps...)
	}
	for _, step := range steps {
		chain := step.Chain
		if step.Act == spec.Route {
			chain = chain[:max(0, len(chain)-1)]
		} else {
			spelled = append(spelled, strings.Join(step.Patterns, " "))
		}
		for _, l := range chain {
			spelled = append(spelled, l.Name+" "+strings.Join(l.Args, " "))
		}
	}
	return spelled
}
