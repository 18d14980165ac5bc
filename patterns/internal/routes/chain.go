package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file works out which layers stand in front of a route's handler, and which come too late.

// link is a layer in front of a route. It must not be changed once it is in a route's list.
type link struct {
	*facts.Layer
	// prefix is the path at which it is mounted.
	prefix string
	// doubt says why it may not cover the route.
	doubt string
	// awaits names the setting without which it is not added.
	awaits string
	// isRule marks a rule of access, from which no handler can exempt itself.
	isRule bool
}

// aroundHandler takes a route's own chain apart. A guard that is listed after the handler never runs.
func aroundHandler(chain []facts.Layer) (handler facts.Layer, front []facts.Layer, late []*link) {
	for last := chain[len(chain)-1]; isGuard(last); last = chain[len(chain)-1] {
		rest := chain[:slices.IndexFunc(chain, func(l facts.Layer) bool { return l.Place == last.Place })]
		if !hasHandler(rest) {
			break
		}
		late, chain = append(late, &link{Layer: &last}), rest
	}
	at := handlerIn(chain)
	return chain[at], slices.Delete(slices.Clone(chain), at, at+1), late
}

// linked returns the route with its front and its late layers in place.
func (r *Route) linked() *Route {
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	return r.link()
}

// link is linked for a caller that holds the map's mutex. A review asks about few routes, so the others are spared the work.
func (r *Route) link() *Route {
	m, stages := r.owner, r.stages
	if stages == nil {
		return r
	}
	r.stages = nil
	for _, s := range stages {
		through := s.router.Steps[s.step]
		m.addMiddleware(r, s)
		if r.IsHTTP() {
			r.front = append(r.front, m.ruleFor(r, s.router)...)
		}
		chain := through.Chain
		if through == r.Step && through.Act == spec.Route {
			var late []*link
			_, chain, late = aroundHandler(chain)
			r.late = append(r.late, late...)
		}
		for _, layer := range chain {
			l := &link{Layer: &layer, prefix: s.prefix}
			if m.switched && layer.Library && isGuard(layer) {
				l.doubt = optional
			}
			r.front = append(r.front, l)
		}
	}
	for _, layer := range r.Step.Late {
		r.late = append(r.late, &link{Layer: &layer})
	}
	return r
}

func isGuard(l facts.Layer) bool { return l.Act == spec.Authenticates || l.Act == spec.Authorises }

func hasHandler(chain []facts.Layer) bool {
	return slices.ContainsFunc(chain, func(l facts.Layer) bool { return l.Func != nil && !l.Called })
}

// handlerIn returns the position of the handler in a chain that is not empty.
func handlerIn(chain []facts.Layer) int {
	last := len(chain) - 1
	if chain[last].Func == nil && !chain[last].Called {
		return last
	}
	// A wrapper may take the handler before its middleware, or before its other arguments.
	first := slices.IndexFunc(chain, func(l facts.Layer) bool { return l.Place == chain[last].Place })
	if fn := chain[last].Func; fn != nil && looksLikeMiddleware(fn) {
		for i := last; i > first; i-- {
			if chain[i].Func != nil && !looksLikeMiddleware(chain[i].Func) {
				return i
			}
		}
	}
	for i := last; i >= first; i-- {
		if chain[i].Func != nil && !chain[i].Called {
			return i
		}
	}
	return last
}

// looksLikeMiddleware reports whether a function makes another that hands a request on.
func looksLikeMiddleware(fn *ir.Func) bool {
	return ir.Holds(fn, func(inner ir.Node) bool {
		return inner != ir.Node(fn) && isFunction(inner) && ir.Holds(inner, func(n ir.Node) bool {
			call, isCall := n.(*ir.Call)
			return isCall && words.OneOf(ir.LastName(call), handingOn)
		})
	})
}

// stepsFor returns a router's steps of one kind that bear on a place. A framework's
// own router stands for all the applications of a repository, so each package has its own.
func (m *Map) stepsFor(router *facts.Router, at facts.Place, act spec.Act) (steps []*facts.Wire) {
	var others []*facts.Wire
	for _, step := range router.Steps {
		switch {
		case step.Act != act:
		case !router.Shared || m.packageOf(step.File.Path) == m.packageOf(at.File.Path):
			steps = append(steps, step)
		case step.Row.File == "" && (!m.programs[m.packageOf(step.File.Path)] || !m.programs[m.packageOf(at.File.Path)]):
			others = append(others, step)
		}
	}
	if len(steps) == 0 && act != spec.Prefix {
		return others
	}
	return steps
}

func (m *Map) addMiddleware(r *Route, s stage) {
	through := s.router.Steps[s.step]
	for _, use := range m.stepsFor(s.router, r.Step.Place, spec.UseLayer) {
		covers := r.isCoveredBy(use, s.prefix)
		if covers == no {
			continue
		}
		doubt, awaits := "", ""
		switch {
		case covers == maybe || use.Row.Unsure || s.router.Shared && m.inSeveralPackages(s.router, use, r):
			doubt = "may or may not cover this path"
		case use.Branch.File != nil && use.Branch != through.Branch && !holds(use.Branch, through.Place):
			doubt, awaits = "is added only under a condition", m.awaited[use]
		}
		to := &r.front
		if !use.Row.AnyOrder && !s.router.Shared && slices.Index(s.router.Steps, use) > s.step {
			to = &r.late
		}
		prefix := s.prefix
		if len(use.Patterns) == 1 && !strings.Contains(use.Patterns[0], "*") {
			prefix = joinPaths(prefix, use.Patterns[0])
		}
		for i := range use.Chain {
			*to = append(*to, m.shared(link{Layer: &use.Chain[i], prefix: prefix, doubt: doubt, awaits: awaits}))
		}
	}
}

// shared returns the one copy of a link, since an application's middleware stands before each of its routes.
func (m *Map) shared(l link) *link {
	known := m.links[l]
	if known == nil {
		known = new(l)
		m.links[l] = known
	}
	return known
}

// inSeveralPackages reports whether a step of another package than a route's has a rival in a third.
func (m *Map) inSeveralPackages(router *facts.Router, step *facts.Wire, r *Route) bool {
	home := m.packageOf(step.File.Path)
	return home != m.packageOf(r.Step.File.Path) &&
		slices.ContainsFunc(router.Steps, func(other *facts.Wire) bool { return other.Act == step.Act && m.packageOf(other.File.Path) != home })
}

func holds(outer, inner facts.Place) bool {
	return outer.File == inner.File && outer.Span.Contains(inner.Span)
}

func (r *Route) isCoveredBy(step *facts.Wire, prefix string) truth {
	if len(step.Methods) > 0 && r.Method != AnyMethod && !slices.Contains(step.Methods, r.Method) || !r.IsHTTP() && step.Row.File != "" {
		return no
	}
	if family := step.Row.Family; family != "" && (r.Step == nil || r.IsAssumed() || r.Step.Row.Family != family) {
		return no
	}
	covers := yes
	if len(step.Patterns) > 0 {
		covers = no
	}
	for _, pattern := range step.Patterns {
		if step.Row.Regex {
			covers = covers.or(matchRegex(pattern, r.Pattern))
		} else {
			covers = covers.or(matchPath(prefix, pattern, r.Pattern, step.Row.Exact))
		}
	}
	for _, pattern := range step.Except {
		covers = covers.and(matchPath(prefix, pattern, r.Pattern, step.Row.Exact).not())
	}
	if len(step.Methods) > 0 && r.Method == AnyMethod {
		return covers.and(maybe)
	}
	return covers
}
