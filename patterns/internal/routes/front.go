package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file compares what stands in front of two versions of a route as it is written: by the names
// of its guards and by their arguments. That tells of guards whose code was not understood.

// frontLoss returns a guard that has been dropped, swapped for a laxer one or given laxer arguments, or nil.
func frontLoss(old, r *Route) *Loss {
	lost, gained := unwrittenIn(old.linked().front, r.linked().front), unwrittenIn(r.front, old.front)
	asksLess := len(r.Verdict().Tests) < len(old.Verdict().Tests)
	asksElsewhere := slices.ContainsFunc(without(r.Verdict().Tests, old.Verdict().Tests), func(t Test) bool { return !t.inFront })
	for _, was := range lost {
		if was.doubt != "" || asksElsewhere || !old.mayGuard(was) {
			continue
		}
		if len(gained) == 0 && demandOf(*was.Layer).Has(Privileged) && !slices.ContainsFunc(r.front, asksForRuler) {
			return &Loss{Route: r, Test: testOf(*was.Layer)}
		}
		isLaxer := func(is *link) bool { return isWrittenLaxer(*is.Layer, *was.Layer, asksLess) }
		if at := slices.IndexFunc(gained, isLaxer); at >= 0 && len(gained) <= len(lost) {
			return &Loss{Route: r, Test: testOf(*was.Layer), Instead: new(testOf(*gained[at].Layer))}
		}
	}
	return nil
}

// unwrittenIn returns the layers that none of some others is written like.
func unwrittenIn(links, others []*link) []*link {
	return slices.DeleteFunc(slices.Clone(links), func(l *link) bool {
		return slices.ContainsFunc(others, func(other *link) bool { return other.Name == l.Name && slices.Equal(other.Args, l.Args) })
	})
}

// mayGuard reports whether a layer was seen to turn callers away, or is written like one that does.
func (r *Route) mayGuard(l *link) bool {
	isDoor := slices.ContainsFunc(r.Verdict().doors, func(t Test) bool { return t.Name == l.Name })
	return isDoor || l.Act != spec.Ignores && !words.Of(l.Name).Has(notGuarding) && words.Of(l.Name).Has(guarding+" "+Privileged+" "+insisting+" allow* sso")
}

func asksForRuler(l *link) bool { return l.doubt == "" && demandOf(*l.Layer).Has(ruling) }

func demandOf(l facts.Layer) words.Text { return words.Of(l.Name + " " + strings.Join(l.Args, " ")) }

func testOf(l facts.Layer) Test {
	return Test{Name: l.Name, Kind: spec.Authorises, Place: l.Place, At: l.Place}
}

// isWrittenLaxer reports whether a layer's name or arguments say that it lets more in than another does.
// AsksLess says that the route makes fewer tests of its caller with it.
func isWrittenLaxer(l, than facts.Layer, asksLess bool) bool {
	if l.Name == than.Name {
		spell := func(args, others []string) words.Text {
			return words.Of(strings.Join(slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return slices.Contains(others, arg) }), " "))
		}
		added, dropped, none := spell(l.Args, than.Args), spell(than.Args, l.Args), words.Of("")
		switch {
		case added.Has(ruling + " " + changing):
			return false
		case added == none && dropped.Has(ruling):
			// A role has gone as a whole, and not from a list of those that may enter.
			return len(l.Args) == 0 || dropped.Has("role true") && !demandOf(l).Has(ruling+" role")
		case dropped == none:
			// Every user has joined a list of roles.
			return added.Has(everyone) && words.Of(strings.Join(than.Args, " ")).Has(ruling)
		}
		return added.Has(viewing) && !dropped.Has(viewing+" "+everyone) || added.Has(everyone) && dropped.Has(ruling)
	}
	name, earlier := words.Of(l.Name), words.Of(than.Name)
	if demandOf(l).Has(Privileged) || !name.Has(following+" auth session") {
		return false
	}
	return earlier.Has(Privileged) || asksLess && strings.Contains(string(earlier), string(name))
}

// everyone words name the role that any user has.
const everyone = "user users member viewer guest client customer"

// HasUnreadGuard reports whether a layer in front is written like a guard, and was not seen to let an anonymous caller in.
func (r *Route) HasUnreadGuard() bool {
	likely := slices.DeleteFunc(slices.Clone(r.linked().front), func(l *link) bool { return !r.mayGuard(l) })
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	return slices.ContainsFunc(likely, func(l *link) bool {
		s := r.stanceOf(l)
		return !s.admits && !s.exempts && (l.Func == nil || !r.owner.conductOf(conductKey{fn: l.Func, role: asMiddleware, flags: l.Flags}, r).passes)
	})
}
