// Package routes joins a project's wiring into the route map: each entry point
// with its whole path, what stands in front of it, and whether that turns an
// anonymous caller away. It reads facts only, and knows no framework.
package routes

import (
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// Map is the routes of one language's code. It is safe for parallel use.
type Map struct {
	Routes []*Route

	// mutex serialises the surveys, which are made when a verdict first needs them.
	mutex    sync.Mutex
	survey   func(*ir.Func) *facts.Body
	bodies   map[*ir.Func]*facts.Body
	conducts map[conductKey][]*conduct
	effects  map[conductKey]*knownEffects
	// version counts the maps before this one that those were carried over from, and working is the result that is being worked out.
	version int
	working *grounds
	// packageOf returns the folder of the package that holds a file.
	packageOf func(path string) string
	// programs are the packages that run by themselves, and so share no middleware.
	programs map[string]bool
	hasRoot  bool
	// switched says that a library's guards among annotations apply only in some deployments.
	switched bool
	links    map[link]*link
	// byFile lists the routes by the paths of their handlers and of their registrations.
	byFile map[string][]*Route
	// routers are all of them, and rules are the rules of access.
	routers []*facts.Router
	rules   []*facts.Wire
	// awaited names the settings without which middleware is not added.
	awaited map[*facts.Wire]string
	// markers has the annotations that give a rule of access its paths.
	markers map[*facts.Wire][]string
	// paths has what joinPaths has made of each prefix and pattern.
	paths map[[2]string]string
}

// Route is one method of one entry point.
type Route struct {
	Method, Pattern string
	// Step is the call or the declaration that adds it.
	Step    *facts.Wire
	Handler facts.Layer
	// Mounts are the places at which its routers are made and mounted, outermost first.
	Mounts []facts.Place

	owner *Map
	// front is all that a request meets before the handler, and late what was added after the route.
	front, late []*link
	// stages lead to it. They are nil once those have been filled in from them.
	stages []stage
	rooted bool
	// below is its path under the router of the layer that is being judged.
	below string
	// variesByMethod says that its code, or a layer's, has been seen to ask for the request's method.
	variesByMethod bool
	// ofFront is the verdict before the handler is read.
	ofFront, verdict *Verdict
}

// Shadow is a rule of access with the earlier one that takes all its paths.
type Shadow struct{ Rule, By *facts.Wire }

// maxRoutes bounds a map, as routers that are mounted many times multiply.
const maxRoutes = 50_000

// Link builds the map. PackageOf tells one application of a repository from another.
func Link(wiring facts.Wiring, packageOf func(path string) string) *Map {
	first := &Map{packageOf: packageOf, conducts: map[conductKey][]*conduct{}, effects: map[conductKey]*knownEffects{}, paths: map[[2]string]string{}}
	return first.Relink(wiring)
}

// Relink builds the map of a later version of the wiring, with all that still holds of this one, which is of no more use.
func (m *Map) Relink(wiring facts.Wiring) *Map {
	m = &Map{
		version: m.version + 1, packageOf: m.packageOf, conducts: m.conducts, effects: m.effects, paths: m.paths,
		survey: wiring.Survey, switched: wiring.Switched, awaited: map[*facts.Wire]string{}, markers: map[*facts.Wire][]string{},
		bodies: map[*ir.Func]*facts.Body{}, links: map[link]*link{},
	}
	m.programs = map[string]bool{}
	for _, path := range wiring.Programs {
		m.programs[m.packageOf(path)] = true
	}
	m.routers = allRouters(wiring.Routers)
	for _, router := range m.routers {
		m.rules = append(m.rules, slices.Concat(ruleLists(router.Steps)...)...)
		for _, step := range router.Steps {
			if step.Act == spec.UseLayer && step.Branch.File != nil {
				m.awaited[step] = awaitedBy(step)
			}
		}
	}
	m.hasRoot = slices.ContainsFunc(wiring.Routers, func(r *facts.Router) bool { return r.Root && len(r.Steps) > 0 })
	for _, router := range wiring.Routers {
		// Where no application is in sight, a router is all that there is.
		w := way{rooted: router.Root || router.Handed || !m.hasRoot}
		if router.Handed {
			w.outer = middlewareOfApplications(wiring.Routers, router)
		}
		m.visit(router, w, false)
	}
	type identity struct {
		method, pattern string
		at              facts.Place
		handler         *ir.Func
	}
	seen := map[identity]bool{}
	identify := func(r *Route, pattern string) identity {
		if r.Handler.Func != nil {
			return identity{r.Method, pattern, facts.Place{}, r.Handler.Func}
		}
		return identity{r.Method, pattern, r.Step.Place, nil}
	}
	m.Routes = slices.DeleteFunc(m.Routes, func(r *Route) bool {
		repeats := seen[identify(r, r.Pattern)]
		seen[identify(r, r.Pattern)] = true
		return repeats
	})
	// An application that may stand under a base path from its settings is listed without one.
	m.Routes = slices.DeleteFunc(m.Routes, func(r *Route) bool {
		rest, isBased := strings.CutPrefix(r.Pattern, "/"+facts.ComputedPath)
		return isBased && seen[identify(r, rest)]
	})
	m.byFile = map[string][]*Route{}
	for _, r := range m.Routes {
		for _, path := range slices.Compact([]string{r.Home().File.Path, r.Step.File.Path}) {
			m.byFile[path] = append(m.byFile[path], r)
		}
	}
	return m
}

// In returns the routes that a file defines or registers. The result must not be changed.
func (m *Map) In(path string) []*Route { return m.byFile[path] }

// Answering returns the routes whose handler holds a span of a file.
func (m *Map) Answering(path string, span ir.Span) []*Route {
	return slices.DeleteFunc(slices.Clone(m.In(path)), func(r *Route) bool {
		return r.Handler.Func == nil || r.Handler.Home.Path != path || !r.Handler.Func.Contains(span)
	})
}

// Package returns the folder of the package that registers the route.
func (r *Route) Package() string {
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	return r.owner.packageOf(r.Step.File.Path)
}

// Front returns the words of the names of all that stands in front of the handler.
func (r *Route) Front() (said words.Text) {
	for _, l := range r.linked().front {
		switch {
		case l.Library && l.Act == spec.Authenticates: // ASP.NET's Authorize is named like a check of roles, and asks only for a sign-in.
		case l.Act == spec.Ignores:
			said += words.Of(l.Name)
		default:
			said += words.Of(l.Name + " " + strings.Join(l.Args, " "))
		}
	}
	return said
}

// FrontSays reports whether the code of a layer in front of the handler has any of some words.
func (r *Route) FrontSays(sought string) bool {
	return slices.ContainsFunc(r.linked().front, func(l *link) bool { return l.Func != nil && words.In(l.Func).Has(sought) })
}

// allRouters returns some routers and all that they mount, each once.
func allRouters(top []*facts.Router) []*facts.Router {
	all, seen := slices.Clone(top), map[*facts.Router]bool{nil: true}
	for i := 0; i < len(all); i++ {
		for _, step := range all[i].Steps {
			if !seen[step.Router] {
				seen[step.Router], all = true, append(all, step.Router)
			}
		}
	}
	return all
}

// IsFull reports whether routes were left out for their number.
func (m *Map) IsFull() bool { return len(m.Routes) >= maxRoutes }

// way is how a request gets to a router.
type way struct {
	prefix  string
	methods []string
	// stages are the routers on the way, each with the step that leads on.
	stages []stage
	rooted bool
	// outer is what may stand in front of the first of them.
	outer []*link
}

// middlewareOfApplications returns that of all the other applications, any of which may be the one that a function is handed.
func middlewareOfApplications(routers []*facts.Router, handed *facts.Router) (links []*link) {
	for _, router := range routers {
		for _, step := range router.Steps {
			if step.Act != spec.UseLayer || router == handed || !router.Root && !router.Handed {
				continue
			}
			for i := range step.Chain {
				links = append(links, &link{Layer: &step.Chain[i], doubt: "may or may not be added to the application first"})
			}
		}
	}
	return links
}

type stage struct {
	router *facts.Router
	prefix string
	step   int
}

func (m *Map) visit(router *facts.Router, w way, replacesPrefix bool) {
	if slices.ContainsFunc(w.stages, func(s stage) bool { return s.router == router }) {
		return
	}
	if !replacesPrefix {
		w.prefix = m.joined(w.prefix, router.Prefix)
	}
	for i, step := range router.Steps {
		if step.Act != spec.Route && step.Act != spec.Mount || m.IsFull() {
			continue
		}
		on := w
		on.stages = append(slices.Clip(w.stages), stage{router, w.prefix, i})
		if len(step.Methods) > 0 {
			on.methods = step.Methods
		}
		for _, other := range prefixesOf(step, m.stepsFor(router, step.Place, spec.Prefix)) {
			on.prefix = joinPaths(on.prefix, strings.Join(other.Patterns[:min(1, len(other.Patterns))], ""))
		}
		patterns := step.Patterns
		if len(patterns) == 0 {
			patterns = []string{""}
		}
		for _, pattern := range patterns {
			m.follow(step, on, pattern)
		}
	}
}

func (m *Map) follow(step *facts.Wire, w way, written string) {
	method, path := splitMethod(written)
	if method != "" {
		w.methods = []string{method}
	}
	w.prefix = m.joined(w.prefix, path)
	if step.Router != nil {
		m.visit(step.Router, w, step.Row.Replaces && written != "")
		return
	}
	if len(w.methods) == 0 {
		w.methods = []string{AnyMethod}
	}
	for _, method := range w.methods {
		m.Routes = append(m.Routes, m.newRoute(step, w, method))
	}
}

func (m *Map) joined(prefix, written string) string {
	key := [2]string{prefix, written}
	if m.paths[key] == "" {
		m.paths[key] = joinPaths(prefix, written)
	}
	return m.paths[key]
}

func (m *Map) newRoute(step *facts.Wire, w way, method string) *Route {
	r := &Route{Method: method, Pattern: "/" + strings.TrimPrefix(w.prefix, "/"), Step: step, owner: m, rooted: w.rooted}
	r.front, r.stages = slices.Clone(w.outer), w.stages
	if !r.IsHTTP() {
		r.Pattern = strings.ReplaceAll(strings.Trim(w.prefix, "/"), "/", ".")
	}
	if step.Act == spec.Mount || r.IsAssumed() && r.IsHTTP() {
		r.Pattern = joinPaths(r.Pattern, facts.ComputedPath)
		if r.IsAssumed() {
			r.Pattern = joinPaths("/"+facts.ComputedPath, w.prefix)
		}
	}
	for _, s := range w.stages {
		r.Mounts = append(r.Mounts, s.router.Place, s.router.Steps[s.step].Place)
	}
	if step.Act == spec.Route {
		r.Handler, _, _ = aroundHandler(step.Chain)
	}
	return r
}

// The methods that rules ask about. AnyMethod is that of a route which answers all.
const (
	AnyMethod = "*"
	Get       = "GET"
	Post      = "POST"
	Options   = "OPTIONS"
)

// IsHTTP reports whether the route is a path, and not an action, a tool, a query or a mutation.
func (r *Route) IsHTTP() bool { return r.Method == AnyMethod || isHTTPMethod(r.Method) }

// IsAssumed reports whether the route is only a function that looks like a view, and that nothing was seen to register.
func (r *Route) IsAssumed() bool { return r.Step.Row == nil }

// Title names the route in a message.
func (r *Route) Title() string {
	switch {
	case r.IsAssumed():
		return "`" + r.Handler.Name + "`"
	case r.Method == AnyMethod:
		return "`" + r.Pattern + "`"
	}
	return "`" + r.Method + " " + r.Pattern + "`"
}

// Body returns what is known of the route's handler, or nil if its code is not the project's.
func (r *Route) Body() *facts.Body {
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	return r.owner.body(r.Handler.Func)
}

// Between runs a function between surveys, which may read files.
func (m *Map) Between(run func()) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	run()
}

// Listed returns the routes without the functions that only look like views, unless there are no others.
func (m *Map) Listed() []*Route {
	sure := slices.DeleteFunc(slices.Clone(m.Routes), func(r *Route) bool { return r.IsAssumed() && r.Handler.Class == nil })
	if len(sure) == 0 {
		return m.Routes
	}
	return sure
}
