package routes

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/spec"
)

// stanceOfEither judges a layer that is several chains. It refuses a request only if each of them does.
func (r *Route) stanceOfEither(l facts.Layer, guard Test, depth int) stance {
	s := stance{guard: guard}
	s.guard.Kind = spec.Authorises
	var refusing, admitting int
	for _, chain := range l.Either {
		one := r.stanceOfAll(chain, depth)
		if !one.shuts && one.guard.Kind != spec.Authorises {
			s.guard.Kind = spec.Authenticates
		}
		if s.tests = append(s.tests, one.tests...); one.refuses || one.shuts {
			refusing++
		} else if one.unclear == "" {
			admitting++
		}
	}
	switch {
	case refusing == len(l.Either):
		s.refuses = true
	case admitting == len(l.Either), admitting > 0 && !l.Chosen:
		s.admits, s.tests = true, nil
	default:
		s.unclear = "is chosen at run time"
	}
	return s
}

// stanceOfAll judges some layers that a request must all pass.
func (r *Route) stanceOfAll(chain []facts.Layer, depth int) (all stance) {
	for _, l := range slices.DeleteFunc(slices.Clone(chain), func(l facts.Layer) bool { return l.Act == spec.Admits || l.Spares == r.Method }) {
		s := r.stanceAt(l, depth)
		if s.refuses && all.guard.Kind != spec.Authorises {
			all.refuses, all.guard = true, s.guard
		}
		all.shuts, all.unclear, all.tests = all.shuts || s.shuts, cmp.Or(all.unclear, s.unclear), append(all.tests, s.tests...)
	}
	return all
}
