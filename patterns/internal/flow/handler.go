package flow

import (
	"cmp"
	"path"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// handling is a function that a library calls, with how it does so.
type handling struct {
	*handler
	// at is the call or annotation that registers the function, if there is one.
	at *site
}

// handled identifies one function, with the variables it sees, as one kind of handler.
type handled struct {
	fn      *ir.Func
	scope   *scope
	handler *handler
}

// register deals with the functions that a call is given, and returns what they
// return if that is the call's result.
func (it *interpreter) register(h *handler, s *site) (*value, bool) {
	given := s.args
	if h.Arg != nil {
		given = s.pick(h.Arg)
	}
	var results choice
	for _, arg := range given {
		if len(arg.v.read().refs) == 0 && arg.v.is(static) && (h.Yields || h.testsElements() || it.dialect().MethodReferences && h.params != nil) && (h.Arg != nil || len(given) == 1) {
			// A library's function as the callback: names.map(escape).
			given := it.callbackSite(h, s, arg, 1)
			if it.dialect().MethodReferences {
				// A method reference may take its receiver as its argument: String::trim.
				given.this = given.args[0].v
			}
			results.add(it.apply(arg.v, given))
		}
		for _, fn := range it.functionsIn(arg.v, h) {
			switch bound := arg.v.more().bound; {
			case h.deferred, it.wiring != nil && it.wiring.surveyed == nil && it.suppliesRequest(h):
				it.handle(fn, handling{h.after(bound), s})
			case h.suppliesData():
				it.handleNow(fn, handling{h.after(bound), s}, &results)
			case bound != nil:
				it.maybe(func() {
					results.add(it.callBound(bound, it.callbackSite(h, s, arg, max(0, len(fn.fn.Params)-len(bound.args)))))
				})
			case len(classesOf(fn.this)) > 0 && fn.fn.Self != "" && len(fn.fn.Params) == 0 && it.dialect().MethodReferences:
				results.add(it.callBack(fn.boundTo(it.supplied(h.supplyFor(0), s)), it.callbackSite(h, s, arg, 0)))
			default:
				results.add(it.callBack(fn, it.callbackSite(h, s, arg, len(fn.fn.Params))))
			}
		}
	}
	if h.testsElements() {
		return it.tests(h, s, results.v), true
	}
	return results.v.inexact(), h.Yields && results.some
}

func (h *handler) testsElements() bool { return h.Tests != "" || h.Filters || h.Rejects || h.Finds }

// suppliesData reports whether a handler's parameters are sources, which only an entry can bind.
func (h *handler) suppliesData() bool {
	return h.result != 0 || h.rest.origin != "" || slices.ContainsFunc(h.params, func(p supply) bool { return p.origin != "" })
}

// suppliesRequest reports whether a handler is given a request, and so is no part of an application's set-up.
func (it *interpreter) suppliesRequest(h *handler) bool {
	return h.Route || slices.ContainsFunc(h.params, func(p supply) bool {
		return slices.ContainsFunc(p.names, func(n *node) bool { return it.holdsSource(n, 0) })
	})
}

func (it *interpreter) callbackSite(h *handler, s *site, callback argument, params int) *site {
	given := &site{span: s.span, callee: callback.expr}
	for i := range params {
		given.args = append(given.args, argument{v: it.supplied(h.supplyFor(i), s)})
	}
	if entry := it.entryIn(s.this); entry != nil && params == 1 && h.Yields {
		given.args[0].v = entry
	}
	return given
}

func (h *handler) supplyFor(position int) supply {
	if position < len(h.params) {
		return h.params[position]
	}
	return h.rest
}

// supplied returns the value that a library passes, unless that is a source.
func (it *interpreter) supplied(p supply, s *site) *value {
	if p.names != nil {
		return &value{names: p.names.withWildcards(), traits: foreign, refs: []ref{it.newObject(boxShape)}}
	}
	var v choice
	if p.from != nil && s != nil {
		for _, o := range s.pick(p.from) {
			v.add(o.v)
		}
	}
	return v.v
}

// functionsIn returns the functions in a value: itself, those in a list or a
// record, and the methods of a class or an instance that the handler names.
func (it *interpreter) functionsIn(v *value, h *handler) []*closure {
	functions := closuresOf(v)
	classes := classesOf(v)
	for _, r := range v.read().refs {
		switch r := r.(type) {
		case *module:
			self, _ := it.exported(r.id, it.dialect().Default, 0)
			functions = append(functions, closuresOf(self)...)
		case *object:
			if r.class != nil {
				classes = append(classes, r.class)
			}
			for _, f := range r.fields {
				if r.shape == listShape || r.shape == mapShape && (h.Arg != nil && h.Methods == nil || h.covers(f.key) && h.Methods != nil) {
					functions = append(functions, closuresOf(f.cell.v)...)
				}
			}
		}
	}
	for _, c := range classes {
		isFunctional := c.decl.Name == "" || it.dialect().MethodReferences && h.Yields && len(c.decl.Bases) > 0 && len(c.decl.Methods) == 1
		for _, fn := range it.declaredMethods(c) {
			if h.Methods != nil && h.covers(fn.fn.Name) || h.Methods == nil && isFunctional {
				functions = append(functions, fn)
			}
		}
	}
	return functions
}

func (it *interpreter) declaredMethods(c *class) []*closure {
	methods := make([]*closure, len(c.decl.Methods))
	for i, fn := range c.decl.Methods {
		methods[i] = &closure{fn: fn, unit: c.unit, scope: c.scope, class: c}
	}
	return methods
}

func (h *handler) covers(method string) bool {
	return h.Methods == nil || slices.ContainsFunc(h.methods, func(spelling string) bool {
		matches, _ := path.Match(spelling, method)
		return matches
	})
}

// handle queues a function to be reviewed as a library calls it.
func (it *interpreter) handle(c *closure, h handling) {
	if it.wiring != nil || it.frame.unit.file != it.reviewed && it.frame.aside || c.fn.Abstract {
		return
	}
	it.events++
	it.noteRoute(c, h)
	if key := (handled{c.fn, c.scope, h.handler}); !it.handled[key] {
		it.handled[key], it.progress[c.fn], it.called[c.fn] = true, entered, true
		it.pending = append(it.pending, entry{fn: c, handling: h})
	}
}

// handleNow runs a callback whose parameters are sources, in the midst of the code that registers it.
func (it *interpreter) handleNow(c *closure, h handling, results *choice) {
	if it.frame.running(c.fn) > 0 || it.frame.depth >= maxTaintedDepth || it.wiring != nil {
		return
	}
	it.progress[c.fn], it.called[c.fn] = entered, true
	it.maybe(func() { results.add(it.runEntry(c, h)) })
}

func (it *interpreter) noteRoute(c *closure, h handling) {
	// What guards a handler behind a wrapper is unknown.
	if !h.Route || h.at == nil && c.fn.WrappedAs != "" {
		return
	}
	route := facts.Route{File: c.unit.file, Handler: c.fn}
	if c.class != nil {
		route.Class = c.class.decl
	}
	if h.at != nil && it.frame.unit.file == it.reviewed {
		route.Registration = h.at.node
	}
	if !it.seenRoutes[route] {
		it.seenRoutes[route] = true
		it.routes = append(it.routes, route)
	}
}

// annotation evaluates a decorator or an annotation, which is a call whether or not it is written as one.
func (it *interpreter) annotation(e ir.Expr) (*value, *site) {
	s := &site{span: e.Pos(), callee: e, node: e}
	call, isCall := e.(*ir.Call)
	if isCall {
		s.callee = call.Fn
	}
	v := it.callee(s)
	it.record(observation{expr: e, v: v, isCallee: true})
	if isCall {
		for _, arg := range call.Args {
			s.args = append(s.args, argument{name: arg.Name, v: it.eval(arg.Value), expr: arg.Value, spread: arg.Spread})
		}
	}
	it.matchCalls(v, s, false)
	return v, s
}

// annotationHandlers returns the ways in which annotations have a library call what they are on.
func (it *interpreter) annotationHandlers(annotations []ir.Expr) []handling {
	var found []handling
	for _, e := range annotations {
		v, s := it.annotation(e)
		for _, r := range it.rowsAt(v, s) {
			if r.annotation != nil {
				found = append(found, handling{r.annotation, s})
			}
		}
	}
	return found
}

// annotate registers a function as what its annotations, or else its class, make it.
func (it *interpreter) annotate(c *closure, ofClass []handling) {
	own := it.annotationHandlers(c.fn.Annotations)
	for _, h := range own {
		it.handle(c, h)
	}
	for _, h := range ofClass {
		switch {
		case !h.covers(c.fn.Name) || c.fn.Constructor || c.fn.Private && h.Methods == nil:
		case h.at != nil && h.Route && h.Methods == nil && len(c.fn.Annotations) == 0:
			// The class's annotation gives only the start of its methods' paths.
		case len(own) == 0:
			it.handle(c, h)
		}
	}
}

// classHandlers returns the ways in which a library calls a class's methods.
func (it *interpreter) classHandlers(c *class) []handling {
	found := it.annotationHandlers(c.decl.Annotations)
	it.resolveBases(c)
	for _, n := range c.inherited.union(aliasesOf(c.inherited)) {
		for _, r := range n.rows {
			if r.subclass != nil {
				found = append(found, handling{handler: r.subclass})
			}
		}
	}
	return found
}

func aliasesOf(ns names) (aliases names) {
	for _, n := range ns {
		aliases = aliases.union(n.aliases)
	}
	return aliases
}

// handlerByConvention returns the handler that a function's parameters make it, if any.
func (it *interpreter) handlerByConvention(c *closure) *handler {
	found, known := it.conventions[c.fn]
	if known || len(c.fn.Params) == 0 {
		return found
	}
	f := &frame{fn: c.fn, unit: c.unit, class: c.class, aside: true}
	f.scope = &scope{parent: c.scope, frame: f}
	it.timeless(f, func() {
		rows := it.variables[c.fn.Params[0].Name]
		for i, p := range c.fn.Params {
			t := it.typeOf(p.Type)
			if i == 0 && t != nil && (len(t.refs) > 0 && !it.extendsRequest(t) || isData(t)) {
				rows = nil
			}
			rows = slices.Concat(typeRows(t), rows)
		}
		for _, r := range slices.Concat(rows, it.variables["*"]) {
			if found == nil && r.handler != nil && r.handler.covers(cmp.Or(c.fn.WrappedAs, c.fn.Name)) && it.holds(r.where, &site{}) {
				found = r.handler
			}
		}
		it.conventions[c.fn] = found
	})
	return found
}

// extendsRequest reports whether a type is the project's own subclass of a library's request.
func (it *interpreter) extendsRequest(t *value) bool {
	return len(classesOf(t)) > 0 && slices.ContainsFunc(it.withInherited(t), func(n *node) bool { return !n.guess && it.holdsSource(n, 0) })
}
