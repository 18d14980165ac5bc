package flow

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file carries out the calls that make routers and add to them.

// wired is what a value is to the set-up code.
type wired struct {
	router *facts.Router
	// last is the route that the value's call added, or the rule that it has begun.
	last   *facts.Wire
	made   *making
	joined *combination
	// bare is the function that it is on the paths where nothing was made of it.
	bare *value
}

// making is the call that a value came from.
type making struct {
	callee *value
	site   *site
	unit   *unit
	// inner is what the project's function returned, if a call made that in turn.
	inner *value
}

var notWired wired

func (v *value) wire() *wired { return cmp.Or(v.more().wired, &notWired) }

func (v *value) router() *facts.Router { return v.wire().router }

func (v *value) wiredAs(w *wired) *value { return v.withDetail(func(d *detail) { d.wired = w }) }

// looseRouter identifies a router by the variable of a function, or the field of a class, that holds it.
type looseRouter struct {
	owner ir.Node
	file  *ir.File
	name  string
}

// wireCall carries out a call, and remembers in its result where that came from.
func (it *interpreter) wireCall(callee *value, s *site, call func() *value) *value {
	w := it.wiring
	rows := it.routingAt(it.withInherited(callee), s)
	if w.surveyed != nil {
		it.surveyCall(callee, s, rows)
	} else if v := it.routeCall(rows, callee, s); v != nil {
		return v
	} else if v := it.decorateByCall(callee, s); v != nil {
		return v
	} else if c := w.setUpByName(callee, s); c != nil {
		return it.callWiring(c.boundTo(it.assumedInstance(c.class)), s)
	}
	isDiscarded, steps := s.node == it.discarded, len(w.addedBy)
	v := call()
	setsUp := len(w.addedBy) > steps && len(closuresOf(callee)) > 0
	if v.router() != nil || isText(v) && len(v.refs) == 0 || setsUp && v.wire().made != nil {
		return v
	}
	made := &wired{made: &making{callee: callee, site: s, unit: it.frame.unit}}
	if len(closuresOf(callee)) > 0 && v.wire().made != nil {
		made.made.inner = v
	}
	if parts := v.more().parts; len(parts) > 0 && len(v.names) == 0 {
		if parts[0].wire() != &notWired {
			return v
		}
		return v.withDetail(func(d *detail) { d.parts = append([]*value{parts[0].wiredAs(made)}, parts[1:]...) })
	}
	v = v.wiredAs(made)
	if !isDiscarded && !setsUp && len(objectsOf(v)) == 0 {
		for _, arg := range s.args {
			if r := new(descent).wrappedRouter(arg.v, 0); r != nil {
				w.wrapped[r] = v
			}
		}
	}
	return v
}

func (d *descent) wrappedRouter(v *value, depth int) *facts.Router {
	if made := v.wire().made; made != nil && d.enters(depth) {
		for _, arg := range made.site.args {
			if r := d.wrappedRouter(arg.v, depth+1); r != nil {
				return r
			}
		}
	}
	return v.router()
}

// withInherited returns a value's names and, for a class, those of its library bases.
func (it *interpreter) withInherited(v *value) names {
	ns := v.read().names
	for _, c := range classesOf(v) {
		it.resolveBases(c)
		ns = ns.union(c.inherited)
	}
	return ns
}

// routeCall returns nil for a call that is not about routing.
func (it *interpreter) routeCall(rows []*routingRow, callee *value, s *site) *value {
	w := it.wiring
	if b := w.building; b != nil && (isAncestry(callee) || isAncestry(s.this)) {
		it.fillRouter(b.router, b.last.Row, s)
		return &nothing
	}
	if loader, isCall := s.callee.(*ir.Call); isCall && ir.LastName(loader) == "require" && len(s.args) > 0 && s.args[0].v.router() != nil {
		// A module whose name is worked out at run time is given the router.
		it.mount(s.args[0].v.router(), &spec.Routing{}, s, nil, nil)
		return &nothing
	}
	if rule := s.this.wire().last; rule != nil && rule.Act == spec.Select && !rule.Row.Bypasses {
		r := doing(rows, spec.Authenticates, spec.Authorises, spec.Admits, spec.Obscures)
		if r == nil {
			return nil
		}
		rule.Chain = []facts.Layer{{Place: rule.Place, Name: ir.LastName(s.callee), Act: r.Does, Args: describeArguments(s), Library: true}}
		return &value{traits: foreign}
	}
	var out *value
	for i, r := range rows {
		repeats := slices.ContainsFunc(rows[:i], func(earlier *routingRow) bool { return earlier.Does == r.Does && earlier.Method == r.Method })
		// What the project overrides is its own code, which ends in the library's call.
		if (r.addsToRouter() || r.Does == spec.Itself) && len(closuresOf(callee)) == 0 && !repeats {
			out = cmp.Or(it.act(r, callee, s), out)
		}
	}
	return out
}

func isAncestry(v *value) bool {
	return slices.ContainsFunc(v.read().refs, func(r ref) bool { _, ok := r.(*ancestry); return ok })
}

func (it *interpreter) act(r *routingRow, callee *value, s *site) *value {
	if r.Attaches {
		return it.attach(r, callee, s)
	}
	result := &wired{}
	switch r.Does {
	case spec.NewRouter:
		return it.makeRouter(r, callee, s)
	case spec.Table:
		result.router = it.table(r, s)
	case spec.Limit:
		if last := s.this.wire().last; last != nil {
			last.Methods = it.methodsAt(r.Routing, s)
			return s.this
		}
		fallthrough
	case spec.Group:
		result.router = it.group(r, s)
	case spec.Route:
		chain := it.chainAt(r.Routing, s, it.rowsAt(callee, s))
		if len(chain) == 0 {
			return nil
		}
		result.router = it.routerAt(r.Routing, s)
		if r.Action == nil || !it.routeAction(result.router, r.Routing, s, chain) {
			result.last = it.route(result.router, r.Routing, s, it.patternsAt(r.Routing, s), chain)
		}
	case spec.UseLayer:
		result.router = it.routerAt(r.Routing, s)
		steps := len(result.router.Steps)
		it.use(result.router, r.Routing, s, it.patternsAt(r.Routing, s), it.chainAt(r.Routing, s, it.rowsAt(callee, s)))
		if len(result.router.Steps) == steps+1 {
			result.last = it.wiring.latest
		}
	case spec.Covers, spec.Omits:
		return it.limitLayer(r, s)
	case spec.Mount:
		result.router = it.routerAt(r.Routing, s)
		it.mount(result.router, r.Routing, s, it.patternsAt(r.Routing, s), it.chainAt(r.Routing, s, nil))
	case spec.Prefix:
		if r.App == "" {
			result.router = it.routerAt(r.Routing, s)
		}
		result.last = it.addStep(it.routerAt(r.Routing, s), r.Does, r.Routing, s, it.patternsAt(r.Routing, s), nil)
		for _, folder := range pickGiven(s, r.Folder) {
			result.last.Folder = literalParts(folder.v)
		}
	case spec.Select:
		result.last = it.beginRule(r.Routing, s)
	case spec.Scope:
		patterns := it.patternsAt(r.Routing, s)
		if len(patterns) == 0 {
			patterns = []string{facts.ComputedPath}
		}
		it.wiring.scope[it.frame.host()] = patterns
	case spec.Default:
		it.wiring.defaults[r.App] = layersOf(it.entered(it.chainAt(r.Routing, s, nil)))
	default:
		result.router, result.last = it.routerAt(r.Routing, s), s.this.wire().last
	}
	out := &value{names: r.returns, traits: foreign}
	if len(out.names) == 0 && !s.this.is(static) {
		out.names = s.this.read().names
	}
	if len(out.names) == 0 {
		out.names = callee.read().names
	}
	return out.wiredAs(result)
}

func (it *interpreter) placeOf(s *site) facts.Place {
	return facts.Place{File: it.frame.unit.file, Span: s.place(it.frame.unit.file)}
}

func (it *interpreter) newRouter(s *site, root bool) *facts.Router {
	r := &facts.Router{Place: it.placeOf(s), Root: root}
	it.wiring.routers = append(it.wiring.routers, r)
	return r
}

func (it *interpreter) appRouter(name string, s *site) *facts.Router {
	if it.wiring.apps[name] == nil {
		it.wiring.apps[name] = it.newRouter(s, true)
		it.wiring.apps[name].Shared = true
	}
	return it.wiring.apps[name]
}

// belong has a framework's own router take another, unless something mounts that.
func (it *interpreter) belong(router *facts.Router, app string, s *site) {
	if it.wiring.belongs[router] = app; app != "" {
		it.appRouter(app, s)
	}
}

// routerAt returns the router that a site adds to.
func (it *interpreter) routerAt(r *spec.Routing, s *site) *facts.Router {
	on := argument{v: s.this, expr: s.thisExpr}
	if picked := s.pick(r.On); r.On != nil && len(picked) > 0 {
		on = picked[0]
	}
	switch w := it.wiring; {
	case r.App != "" && !r.Root:
		return it.appRouter(r.App, s)
	case on.v.router() != nil:
		return on.v.router()
	case on.expr == nil || on.v.is(static) && on.v.names.exact():
		// The call is its own table of one route.
		own := it.newRouter(s, r.Root)
		it.belong(own, r.App, s)
		return own
	default:
		key := looseRouter{file: it.frame.unit.file, name: ir.Dotted(on.expr)}
		if _, isField := on.expr.(*ir.Member); isField && it.frame.method() != nil {
			key = looseRouter{owner: it.frame.method().class.decl, name: ir.LastName(on.expr)}
		} else if fn := it.frame.host(); fn != nil {
			key.owner = fn
		}
		if w.loose[key] == nil {
			w.loose[key] = it.newRouter(s, false)
			w.loose[key].Handed = it.isApplicationParameter(key)
		}
		return w.loose[key]
	}
}

// isApplicationParameter reports whether a router is held by a parameter whose type is that of a whole application.
func (it *interpreter) isApplicationParameter(key looseRouter) bool {
	fn, isFunction := key.owner.(*ir.Func)
	return isFunction && slices.ContainsFunc(fn.Params, func(p ir.Param) bool {
		if p.Name == key.name && p.Type == nil {
			return p.Name == "app" && it.dialect().DecoratorsWrap // Python's frameworks have other words for the parts of one.
		}
		// A type that only has the methods of an application may well be a part of one.
		return p.Name == key.name && slices.ContainsFunc(it.typeOf(p.Type).read().names, func(n *node) bool {
			return slices.ContainsFunc(n.routing, func(r *routingRow) bool { return r.Does == spec.Application || r.Does == spec.NewRouter && r.Root })
		})
	})
}

func (it *interpreter) makeRouter(r *routingRow, callee *value, s *site) *value {
	made := &wired{router: it.newRouter(s, r.Root)}
	it.belong(made.router, r.App, s)
	out := &value{names: r.returns.union(it.withInherited(callee)), traits: foreign}
	if classes := classesOf(callee); len(classes) > 0 {
		_, out = it.newInstance(classes[0])
		if constructors := it.constructors(classes[0]); len(constructors) > 0 {
			outer := it.wiring.building
			it.wiring.building, it.wiring.followed[constructors[0].fn] = &wired{router: made.router, last: &facts.Wire{Row: r.Routing}}, true
			it.run(constructors[0], out.wiredAs(made), s, nil)
			it.wiring.building = outer
			return out.wiredAs(made)
		}
	}
	it.fillRouter(made.router, r.Routing, s)
	return out.wiredAs(made)
}

func (it *interpreter) fillRouter(router *facts.Router, r *spec.Routing, s *site) {
	if patterns := it.patternsAt(r, s); len(patterns) > 0 {
		router.Prefix = patterns[0]
	}
	if chain := it.chainAt(r, s, nil); r.Imports {
		it.mount(router, r, s, nil, chain)
	} else {
		it.use(router, r, s, nil, chain)
	}
}

func (it *interpreter) group(r *routingRow, s *site) *facts.Router {
	parent, patterns := it.routerAt(r.Routing, s), it.patternsAt(r.Routing, s)
	child := it.newRouter(s, false)
	step := it.addStep(parent, spec.Mount, r.Routing, s, patterns, it.entered(it.chainAt(r.Routing, s, nil)))
	step.Router, it.wiring.mounted[child] = child, true
	for _, arg := range pickGiven(s, r.Gives) {
		given := child
		if arg.v.wire().made != nil && len(patterns) == 0 {
			// A plug-in is wrapped so that what it adds holds outside it.
			given = parent
		}
		for _, p := range it.partsOf(arg, &reading{}) {
			if p.function != nil && !p.Called {
				router := (&value{names: r.returns, traits: foreign}).wiredAs(&wired{router: given})
				it.callBack(p.function, &site{span: s.span, callee: &ir.Func{}, args: []argument{{v: router}}})
			}
		}
	}
	return child
}

// table makes a router of the records in a site's chain.
func (it *interpreter) table(r *routingRow, s *site) *facts.Router {
	router := it.newRouter(s, r.Root)
	var search descent
	var fill func(v *value, prefix string, depth int)
	fill = func(v *value, prefix string, depth int) {
		for _, o := range objectsOf(v) {
			for _, f := range o.fields {
				if entry := f.cell.v; hasShape(entry, mapShape) && entry.wire() == &notWired && search.enters(depth) {
					fill(entry, prefix+f.key+"/", depth+1)
				} else if parts := it.partsOf(argument{v: entry}, &reading{}); len(parts) > 0 {
					it.tableEntry(router, r.Routing, s, prefix+f.key, parts)
				}
			}
		}
	}
	for _, arg := range pickGiven(s, r.Chain) {
		fill(arg.v, "", 0)
	}
	return router
}

func (it *interpreter) tableEntry(router *facts.Router, r *spec.Routing, s *site, key string, parts []part) {
	entry := *r
	for _, p := range parts {
		if p.row != nil && p.row.Does == spec.Serves {
			entry.Method = p.row.Method
		}
	}
	last := parts[len(parts)-1]
	if step := it.route(router, &entry, s, []string{key}, parts); step != nil && last.Func != nil {
		step.Place = facts.Place{File: last.Home, Span: last.Func.Span}
	}
}

// pickGiven is pick without its default.
func pickGiven(s *site, selectors spec.Args) []argument {
	if selectors == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.pick(selectors)), func(a argument) bool { return a.spread && a.v == nil })
}

func (it *interpreter) addStep(to *facts.Router, act spec.Act, r *spec.Routing, s *site, patterns []string, chain []part) *facts.Wire {
	step := &facts.Wire{Place: it.placeOf(s), Act: act, Row: r, Patterns: patterns, Chain: layersOf(chain), Branch: it.wiring.branch}
	for i := range step.Chain {
		// What a table or a setting lists is attached where that is.
		step.Chain[i].Place = cmp.Or(step.Chain[i].Place, step.Place)
	}
	if act == spec.Route || r.Methods != nil {
		step.Methods = it.methodsAt(r, s)
	}
	it.wiring.latest = step
	to.Steps, it.wiring.addedBy[step] = append(to.Steps, step), it.wiring.entry
	return step
}

// route adds a route for a chain that ends in a function, several for one that ends in a class, or else a mount.
func (it *interpreter) route(to *facts.Router, r *spec.Routing, s *site, patterns []string, chain []part) *facts.Wire {
	if slices.ContainsFunc(chain, func(p part) bool { return p.router != nil }) {
		if r.WholePath {
			patterns = nil
		}
		it.mount(to, r, s, patterns, chain)
		return nil
	}
	if last := len(chain) - 1; chain[last].class != nil && it.routeView(to, r, s, patterns, chain[:last], chain[last]) {
		return nil
	}
	step := it.addStep(to, spec.Route, r, s, patterns, it.entered(chain))
	for _, p := range chain {
		if p.row != nil && p.row.Does == spec.Serves && len(step.Methods) == 0 {
			step.Methods = p.methods
		}
	}
	return step
}

// use adds middleware. What follows a router among it stands behind that.
func (it *interpreter) use(to *facts.Router, r *spec.Routing, s *site, patterns []string, chain []part) {
	for i, p := range chain {
		switch isLast := i == len(chain)-1; {
		case p.router != nil:
			it.mount(to, r, s, patterns, chain[i:i+1])
		case isLast && len(patterns) > 0 && (p.Name == "require" || p.isUnknown() && words.Of(p.Name).Has("route* api controller*")):
			it.mount(to, r, s, patterns, nil)
		default:
			it.addStep(to, spec.UseLayer, r, s, patterns, it.entered(chain[i:i+1]))
		}
	}
}

// mount puts each router of a chain behind the rest of it.
func (it *interpreter) mount(to *facts.Router, r *spec.Routing, s *site, patterns []string, chain []part) {
	front := it.entered(slices.DeleteFunc(slices.Clone(chain), func(p part) bool { return p.router != nil }))
	mounted := false
	for _, p := range chain {
		if p.router != nil && p.router != to {
			it.addStep(to, spec.Mount, r, s, patterns, front).Router = p.router
			it.wiring.mounted[p.router], mounted = true, true
		}
	}
	if !mounted && !slices.ContainsFunc(chain, func(p part) bool { return p.isEmptyList }) {
		it.addStep(to, spec.Mount, r, s, patterns, front)
	}
}
