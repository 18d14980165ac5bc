package flow

import (
	"context"
	"maps"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file runs a project's set-up code, in one interpreter, so that a router
// is the same object in every file. No handler runs until it is surveyed.

// wiringSteps is what one file's top level, one set-up function or one survey may spend.
const wiringSteps = 400_000

// wiring is the state of such a run.
type wiring struct {
	// sources are the files whose set-up code is run.
	sources   map[*ir.File]bool
	documents Documents
	// extensions are the functions that they add to a framework's objects.
	extensions map[string]*extension

	routers []*facts.Router
	mounted map[*facts.Router]bool
	// apps are the routers that frameworks keep themselves, and belongs says which takes a router that nothing mounts.
	apps    map[string]*facts.Router
	belongs map[*facts.Router]string
	// loose are the routers that were not seen being made.
	loose map[looseRouter]*facts.Router
	// wrapped has the last call that was given a router and may have returned it behind middleware.
	wrapped  map[*facts.Router]*value
	defaults map[string][]facts.Layer

	// entry is the set-up function that is run as if called from outside. What it adds is dropped if its caller turns up.
	entry    *ir.Func
	addedBy  map[*facts.Wire]*ir.Func
	followed map[*ir.Func]bool
	// latest is the step that was added last.
	latest *facts.Wire
	// waiting are the functions that may set up routes, and entered those of them that have been run.
	waiting []*closure
	entered map[*ir.Func]bool
	// unregistered are the top-level functions that no annotation registers.
	unregistered []*closure
	// classes are those of the sources, and routed has the ones that a route leads to, with their ancestors.
	classes []*class
	routed  map[*class]bool
	seen    map[ir.Node]bool
	// building is the router whose own class's constructor is running.
	building *wired
	branch   facts.Place
	// unapplied are the decorators that the function which is being registered does not have yet.
	unapplied []ir.Expr
	// scope has an entry for each function that states rules of access: the paths that they apply to, or nil for all.
	scope map[*ir.Func][]string
	// enablers says, of each class that puts annotations in force, whether it does so in all deployments.
	enablers []bool
	programs []string
	bases    []basePath
	// elements holds the item of each loop over a list that is being unrolled.
	elements map[*ir.Op]*value

	// functions can be surveyed. Those that set-up code has met are registered, and surveys add more.
	functions, registered map[*ir.Func]*entry
	surveys               map[*ir.Func]*survey
	revisions
	// surveyed is the function under survey. Once one has been, nothing is added to any router.
	surveyed *survey
	cut      []*ir.File
}

// Wire runs the set-up code of some files, and of what they import. The library must come from CompileRouting.
func (l *Library) Wire(ctx context.Context, files []*ir.File, resolver ir.Resolver, documents Documents) facts.Wiring {
	it := l.newInterpreter(ctx, &ir.File{}, resolver)
	w := &wiring{
		sources: map[*ir.File]bool{}, mounted: map[*facts.Router]bool{}, apps: map[string]*facts.Router{},
		belongs: map[*facts.Router]string{}, loose: map[looseRouter]*facts.Router{}, wrapped: map[*facts.Router]*value{},
		defaults: map[string][]facts.Layer{}, addedBy: map[*facts.Wire]*ir.Func{}, followed: map[*ir.Func]bool{},
		routed: map[*class]bool{}, seen: map[ir.Node]bool{}, scope: map[*ir.Func][]string{}, elements: map[*ir.Op]*value{}, functions: map[*ir.Func]*entry{},
		entered: map[*ir.Func]bool{}, surveys: map[*ir.Func]*survey{},
		revisions: revisions{settled: map[*ir.Func]bool{}, revised: map[*ir.File]*ir.Revision{}, first: map[*ir.Func]*ir.Func{}},
	}
	it.wiring, it.keepsItems, w.documents, w.extensions = w, true, documents, l.routing.findExtensions(files)
	for _, file := range files {
		w.sources[file] = true
	}
	for _, file := range files {
		it.afresh(it.unitOf(file), it.wireFile)
	}
	// What looks like a handler comes last, by when it has most likely been registered as one.
	for _, isLast := range []bool{false, true} {
		for i := 0; i < len(w.waiting); i++ {
			it.runWaiting(w.waiting[i], isLast)
		}
	}
	w.entry = nil
	for _, c := range w.waiting {
		// The function that states rules of access may be asked where their paths come from.
		if _, hasRules := w.scope[c.fn]; hasRules && w.functions[c.fn] == nil {
			w.functions[c.fn] = &entry{fn: c}
		}
	}
	it.assumeViews()
	it.assumeClasses()
	w.deploy()
	routers := it.finishWiring()
	w.surveyed, w.registered = &survey{}, maps.Clone(w.functions)
	first := facts.Wiring{Routers: routers, Survey: it.survey, Switched: len(w.enablers) > 0 && !slices.Contains(w.enablers, true), Cut: w.cut}
	first.Programs = w.programs
	first.Revise = func(ctx context.Context, later map[*ir.File]*ir.File) (facts.Wiring, bool) {
		return it.revise(ctx, first, later)
	}
	return first
}

func (it *interpreter) runWaiting(c *closure, isLast bool) {
	w := it.wiring
	if w.followed[c.fn] || w.functions[c.fn] != nil || w.entered[c.fn] {
		return
	}
	w.entry = c.fn
	it.afresh(c.unit, func(*unit) {
		if !isLast && it.handlerByConvention(c) != nil {
			return
		}
		if w.entered[c.fn] = true; !it.makeReceiver(c) || !c.fn.Constructor {
			it.runEntry(c, handling{})
		}
	})
}

// afresh runs code at the top level of a file, with a budget of its own.
func (it *interpreter) afresh(u *unit, run func(*unit)) {
	it.frame, it.scope, it.exited = &frame{unit: u, scope: u.scope, aside: true}, u.scope, false
	it.steps, it.followed, it.nextCancelCheck, it.budget, it.exhausted = 0, 0, 0, wiringSteps, false
	if run(u); it.exhausted {
		it.wiring.cut = including(it.wiring.cut, u.file)
	}
}

func (it *interpreter) wireFile(u *unit) {
	for i, s := range u.file.Body {
		if !onlyImports(s) {
			it.followed = 0
			it.runTopLevel(u, i)
		}
	}
	for _, fn := range u.file.Methods {
		c := &closure{fn: fn, unit: u, scope: u.scope}
		if classes := it.receiverClasses(u, fn); len(classes) > 0 {
			c.class = classes[0]
		}
		if !it.wireResolver(c) {
			it.await(c)
		}
	}
	it.wireConventions(u)
}

// await notes a function that may set up routes though nothing is seen to call it.
func (it *interpreter) await(c *closure) {
	if w := it.wiring; !w.seen[c.fn] && it.maySetUpRoutes(c) {
		w.seen[c.fn], w.waiting = true, append(w.waiting, c)
	}
}

func (it *interpreter) maySetUpRoutes(c *closure) bool {
	return it.wiring.sources[c.unit.file] && it.routing.isSpelledIn(c.fn)
}

// callWiring follows a call in full only if it may set up routes.
func (it *interpreter) callWiring(c *closure, s *site) *value {
	w := it.wiring
	if c = it.present(c); it.frame.running(c.fn) > 0 || it.frame.depth >= 2*maxCallDepth {
		return it.unfollowed(c, s)
	}
	_, isLiteral := s.callee.(*ir.Func)
	if w.surveyed != nil || !isLiteral && !it.maySetUpRoutes(c) && !it.handsOverRouter(c, s) {
		return it.callPlain(c, s)
	}
	w.followed[c.fn] = w.followed[c.fn] || c.fn != w.entry
	if slices.ContainsFunc(objectsOf(c.receiver(s)), func(o *object) bool { return o.assumed }) {
		it.makeReceiver(c)
	}
	// It ends no path, so that a fatal error or a server that never returns hides no route.
	steps := len(w.addedBy)
	v := it.run(c, c.receiver(s), s, nil)
	if it.exited = false; len(w.addedBy) == steps+1 && !isLiteral {
		it.adopt(w.latest, s)
	}
	return v
}

// setUpByName returns the one set-up method with the name of a call that is given a router, and whose receiver was not worked out.
func (w *wiring) setUpByName(callee *value, s *site) (found *closure) {
	isRouter := func(a argument) bool { return a.v.router() != nil }
	if len(callee.read().refs) > 0 || callee.read().names.exact() || isUnmodelled(callee) || !slices.ContainsFunc(s.args, isRouter) {
		return nil
	}
	for _, c := range w.waiting {
		if c.class != nil && c.fn.Name == ir.LastName(s.callee) && len(c.fn.Params) == len(s.args) {
			if found != nil {
				return nil
			}
			found = c
		}
	}
	return found
}

// makeReceiver runs the one constructor of a set-up method's class, and reports whether there is one. Left until a field is
// first read, it might be cut short with some lesser call, and lose the routers that it keeps.
func (it *interpreter) makeReceiver(method *closure) bool {
	if method.class == nil || method.fn.Static || len(it.constructors(method.class)) != 1 {
		return false
	}
	outer := it.wiring.entry
	it.wiring.entry = it.constructors(method.class)[0].fn
	it.typicalInstance(method.class)
	it.wiring.entry = outer
	return true
}

// adopt gives a step the functions that its helper was handed, and hid in adapters of its own.
func (it *interpreter) adopt(step *facts.Wire, s *site) {
	var hidden []facts.Layer
	for _, arg := range s.args {
		for _, p := range it.entered(it.partsOf(arg, &reading{at: it.placeOf(s)})) {
			if p.Func != nil && !it.wiring.followed[p.Func] && !slices.ContainsFunc(step.Chain, func(l facts.Layer) bool { return l.Func == p.Func && l.Called == p.Called }) {
				hidden = append(hidden, p.Layer)
			}
		}
	}
	if step.Act == spec.Route && len(hidden) > 0 {
		// Such a helper takes the handler first.
		step.Place, step.Chain = it.placeOf(s), slices.Concat(step.Chain, hidden[1:], hidden[:1])
	} else if step.Act == spec.UseLayer || step.Act == spec.Mount {
		step.Chain = append(slices.Clip(step.Chain), hidden...)
	}
}

// handsOverRouter reports whether a call gives a router to code that may add to it or keep it, unlike a wrapper.
func (it *interpreter) handsOverRouter(c *closure, s *site) bool {
	holdsRouter := func(v *value) bool {
		return v.router() != nil || slices.ContainsFunc(objectsOf(v), func(o *object) bool {
			return slices.ContainsFunc(o.fields, func(f field) bool { return f.cell.v.router() != nil })
		})
	}
	if !holdsRouter(c.receiver(s)) && !slices.ContainsFunc(s.args, func(a argument) bool { return holdsRouter(a.v) }) {
		return false
	}
	it.noteEntered(c)
	return c.fn.Constructor || s.node == nil || s.node == it.discarded || it.routing.isSpelledIn(c.fn) || passesOnParameter(c.fn) ||
		c.fn.Result != nil && len(classesOf(it.resultType(c))) > 0
}

// passesOnParameter reports whether one of a function's own statements is a call that is given a parameter.
func passesOnParameter(fn *ir.Func) bool {
	isParameter := func(arg ir.Arg) bool {
		return slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Name == ir.Dotted(arg.Value) })
	}
	return slices.ContainsFunc(fn.Body, func(s ir.Stmt) bool {
		eval, _ := s.(*ir.Eval)
		if eval == nil {
			return false
		}
		call, isCall := eval.X.(*ir.Call)
		return isCall && slices.ContainsFunc(call.Args, isParameter)
	})
}

// unroll runs a loop over a list once for each item, and reports whether it could.
func (it *interpreter) unroll(s *ir.Loop) bool {
	var element *ir.Op
	for _, first := range s.Body[:min(len(s.Body), 2)] {
		if assign := assignmentIn(first); assign != nil {
			if op, ok := assign.Value.(*ir.Op); ok && op.Op == ir.Element {
				element = op
			}
		}
	}
	if !s.Each || element == nil || it.wiring.surveyed != nil {
		return false
	}
	items := it.entriesOf(element.Args[0])
	for _, item := range items {
		it.wiring.elements[element] = item
		it.pass(s, counting{})
	}
	delete(it.wiring.elements, element)
	return len(items) > 0
}

// entriesOf returns the items of a list, or the values or the pairs that a call takes from a table of routers.
func (it *interpreter) entriesOf(e ir.Expr) (entries []*value) {
	if isPlace(e) || isRecord(e) {
		return itemsOf(it.eval(e))
	}
	call, isCall := e.(*ir.Call)
	if !isCall || !words.OneOf(ir.LastName(call), "items entries values") {
		return nil
	}
	var table ir.Expr
	if len(call.Args) == 1 {
		table = call.Args[0].Value
	} else if method, isMethod := call.Fn.(*ir.Member); isMethod {
		table = method.X
	}
	if !isPlace(table) {
		return nil
	}
	for _, o := range objectsOf(it.eval(table)) {
		for _, f := range o.fields {
			key := &ir.Lit{Span: call.Span, Kind: ir.String, Text: f.key}
			var entry ir.Expr = &ir.Index{Span: call.Span, X: table, Key: key}
			if ir.LastName(call) != "values" {
				entry = &ir.Record{Span: call.Span, Items: []ir.Item{{Value: key}, {Value: entry}}}
			}
			if f.cell.v.router() != nil {
				entries = append(entries, it.eval(entry))
			}
		}
	}
	return entries
}

// itemsOf returns all that was ever put into the lists of a value.
func itemsOf(v *value) (items []*value) {
	for _, o := range objectsOf(v) {
		items = append(items, o.items...)
	}
	return items
}

// inArm runs one arm of a condition.
func (it *interpreter) inArm(body []ir.Stmt) {
	if w := it.wiring; w != nil && len(body) > 0 {
		outer := w.branch
		w.branch = facts.Place{File: it.frame.unit.file, Span: ir.Span{Start: body[0].Pos().Start, End: body[len(body)-1].Pos().End}}
		defer func() { w.branch = outer }()
	}
	it.block(body)
}

// finishWiring returns the routers that no other mounts.
func (it *interpreter) finishWiring() (top []*facts.Router) {
	w := it.wiring
	for _, r := range slices.Clone(w.routers) {
		if v := w.wrapped[r]; v != nil && !w.mounted[r] && !r.Shared {
			it.afresh(v.wire().made.unit, func(*unit) {
				outer := it.newRouter(&site{span: v.wire().made.site.span}, r.Root)
				it.mount(outer, &spec.Routing{}, &site{span: outer.Span}, nil, it.partsOf(argument{v: v}, &reading{}))
			})
		}
	}
	clear(w.mounted)
	for _, r := range w.routers {
		r.Steps = slices.DeleteFunc(r.Steps, func(step *facts.Wire) bool { return w.followed[w.addedBy[step]] })
		r.Steps = withoutRegistered(r.Steps)
		for _, step := range r.Steps {
			w.mounted[step.Router] = true
			step.Chain = w.withDefaults(step.Chain)
		}
	}
	for _, r := range w.routers {
		if name := w.belongs[r]; !w.mounted[r] && name != "" {
			app := w.apps[name]
			app.Steps = append(app.Steps, &facts.Wire{Place: r.Place, Act: spec.Mount, Row: &spec.Routing{}, Router: r})
		} else if !w.mounted[r] && (len(r.Steps) > 0 || r.Shared) {
			top = append(top, r)
		}
	}
	return top
}

// withoutRegistered drops the middleware that was only assumed from its class, where a call says what it covers.
func withoutRegistered(steps []*facts.Wire) []*facts.Wire {
	registered := map[*ir.Func]bool{}
	for _, step := range steps {
		for _, l := range step.Chain {
			if step.Act == spec.UseLayer && !step.Row.Unsure && l.Func != nil {
				registered[l.Func] = true
			}
		}
	}
	return slices.DeleteFunc(steps, func(step *facts.Wire) bool {
		return step.Act == spec.UseLayer && step.Row.Unsure && slices.ContainsFunc(step.Chain, func(l facts.Layer) bool { return registered[l.Func] })
	})
}

// withDefaults fills in the guards of a view that lists none.
func (w *wiring) withDefaults(chain []facts.Layer) []facts.Layer {
	for _, l := range chain {
		for i := range l.Either {
			l.Either[i] = w.withDefaults(l.Either[i])
		}
	}
	at := slices.IndexFunc(chain, func(l facts.Layer) bool { return l.Act == spec.Default })
	if at < 0 {
		return chain
	}
	return slices.Concat(chain[:at], w.defaults[chain[at].Name], chain[at+1:])
}
