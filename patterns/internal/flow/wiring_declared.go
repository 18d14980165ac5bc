package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file finds the routes that are declared by annotations.

// declaring is an annotation with the rows that hold of it.
type declaring struct {
	rows   []*routingRow
	callee *value
	site   *site
	// isOwn says that the project's own annotation stands for it, and may add guards.
	isOwn bool
	// handling is how it has the library call what it is on.
	handling handling
}

func (it *interpreter) readAnnotations(annotations []ir.Expr) (all []declaring) {
	for _, e := range annotations {
		all = append(all, it.declaringAt(it.annotation(e)))
	}
	return all
}

func (it *interpreter) declaringAt(callee *value, s *site) declaring {
	d := declaring{rows: it.routingAt(callee.read().names, s), callee: callee, site: s}
	for _, r := range it.rowsAt(callee, s) {
		if r.annotation != nil {
			d.handling = handling{r.annotation, s}
		}
	}
	return d
}

// declared returns the first row of some annotations with an act, or nil.
func declared(annotations []declaring, act spec.Act) *routingRow {
	for _, d := range annotations {
		if r := doing(d.rows, act); r != nil {
			return r
		}
	}
	return nil
}

// wireFunction deals with a function as it is defined.
func (it *interpreter) wireFunction(c *closure) {
	if w := it.wiring; w.surveyed != nil {
		w.surveyed.define(c)
		return
	}
	if !it.wireAnnotated(c, c, nil, nil) && (c.fn.Name != "" || it.frame.fn == nil) {
		it.await(c)
		if w := it.wiring; it.frame.fn == nil && w.sources[c.unit.file] && c.unit.file.Dialect.DecoratorsWrap && !c.fn.Private {
			w.unregistered = append(w.unregistered, c)
		}
	}
}

// wireAnnotated registers a function as the annotations of its declaration say, and reports whether they say anything.
func (it *interpreter) wireAnnotated(c, declaration *closure, prefixes []string, ofClass []part) (registered bool) {
	written := declaration.fn.Annotations
	read := it.readAnnotations(written)
	registered = it.wireByFactories(c, written, read)
	var others []ir.Expr
	for i, d := range read {
		if r := doing(d.rows, spec.Route, spec.UseLayer, spec.Prefix); r == nil || d.isOwn {
			others = append(others, written[i])
		} else if doing(d.rows, spec.Route, spec.UseLayer) == nil {
			prefixes = joinedPaths(prefixes, it.patternsAt(r.Routing, d.site))
		}
	}
	for _, d := range read {
		r := doing(d.rows, spec.Route, spec.UseLayer)
		if r == nil {
			continue
		}
		in := &reading{handling: d.handling, at: facts.Place{File: c.unit.file, Span: c.fn.Span}}
		early, late := others, []ir.Expr(nil)
		if at := slices.IndexFunc(others, func(e ir.Expr) bool { return e.Pos().Start >= d.site.span.Start }); c.unit.file.Dialect.DecoratorsWrap {
			if at < 0 {
				at = len(others)
			}
			late, early = others[:at], others[at:]
		}
		var own []ir.Expr
		if c.fn != declaration.fn {
			own = c.fn.Annotations
		}
		chain := slices.Concat(
			ofClass, it.filterParts(c.class, c.fn.Name), it.entered(it.chainAt(r.Routing, d.site, nil)), it.partsOfAnnotations(declaration.unit, declaration.scope, early, in),
			it.partsOfFunction(c, facts.Layer{Place: in.at}, in, own),
		)
		patterns := it.declaredPaths(prefixes, r.Routing, d.site)
		if len(patterns) == 0 && (r.Unsure || r.Method != "" && !words.OneOf(r.Method, httpMethods)) {
			patterns = []string{c.fn.Name}
		}
		step := it.addStep(it.routerAt(r.Routing, d.site), r.Does, r.Routing, d.site, patterns, chain)
		step.Late, registered = layersOf(it.partsOfAnnotations(c.unit, c.scope, late, in)), true
	}
	return registered
}

// joinedPaths returns each of some paths under each of some prefixes.
func joinedPaths(prefixes, paths []string) (joined []string) {
	if len(prefixes) == 0 || len(paths) == 0 {
		return slices.Concat(prefixes, paths)
	}
	for _, prefix := range prefixes {
		for _, path := range paths {
			joined = append(joined, strings.TrimSuffix(prefix, "/")+"/"+strings.TrimPrefix(path, "/"))
			if path == "" {
				joined[len(joined)-1] = prefix
			}
		}
	}
	return joined
}

// wireClass deals with a class as it is defined.
func (it *interpreter) wireClass(c *class) {
	w := it.wiring
	if w.surveyed != nil || !w.sources[c.unit.file] || c.decl.Interface {
		return
	}
	w.classes = append(w.classes, c)
	branch, outer := w.branch, it.scope
	it.inClass(c, func() {
		it.scope, w.branch = outer, branch
		self := c.asPart()
		self.Place = facts.Place{File: c.unit.file, Span: c.decl.Span}
		annotations := it.readAnnotations(c.decl.Annotations)
		if declared(annotations, spec.Starts) != nil {
			w.programs = append(w.programs, c.unit.file.Path)
		}
		if declared(annotations, spec.Enables) != nil {
			w.enablers = append(w.enablers, declared(annotations, spec.Conditional) == nil)
		}
		for _, d := range annotations {
			if r := doing(d.rows, spec.Bases); r != nil {
				w.bases = append(w.bases, basePath{manifest.ModuleOf(c.unit.file.Path), r.Family, strings.Join(it.patternsAt(r.Routing, d.site), "")})
			}
			if r := doing(d.rows, spec.Route); r != nil && doing(d.rows, spec.Prefix) == nil {
				it.route(it.routerAt(r.Routing, d.site), r.Routing, d.site, it.patternsAt(r.Routing, d.site), []part{self})
			}
		}
		it.resolveBases(c)
		if r := doing(it.routingAt(c.inherited, &site{}), spec.UseLayer); r != nil {
			s, row := &site{span: c.decl.Span}, *r.Routing
			// An annotation of the project's own may bind it to the routes that have the same.
			row.Unsure = row.Unsure || slices.ContainsFunc(c.decl.Annotations, func(e ir.Expr) bool {
				v, _ := it.annotation(e)
				return len(v.read().refs) > 0
			})
			it.use(it.routerAt(&row, s), &row, s, nil, []part{self})
		}
		it.wireMethods(c)
	})
	for i, f := range c.decl.Fields {
		if _, isNested := f.Value.(*ir.Class); isNested && f.Static {
			it.declaredField(c, &c.decl.Fields[i])
		}
	}
}

func (it *interpreter) wireMethods(c *class) {
	var prefixes []string
	var front []part
	line := it.lineage(c)
	if !slices.ContainsFunc(line, hasAnnotatedMethod) {
		line = nil
	}
	for _, ancestor := range line {
		it.inClass(ancestor, func() {
			var others []ir.Expr
			for i, d := range it.readAnnotations(ancestor.decl.Annotations) {
				if r := doing(d.rows, spec.Prefix, spec.Route); r == nil {
					others = append(others, ancestor.decl.Annotations[i])
				} else if prefixes == nil && r.Does == spec.Prefix {
					prefixes = it.patternsAt(r.Routing, d.site)
				}
			}
			front = append(front, it.partsOfAnnotations(ancestor.unit, ancestor.scope, others, &reading{})...)
			for _, f := range ancestor.decl.Fields {
				front = append(front, it.provisions(f.Span, f.Type, []ir.Expr{f.Value}, &reading{})...)
			}
		})
	}
	// A decorator has registered an inherited method already, and a class with no annotation is only a base.
	if c.unit.file.Dialect.DecoratorsWrap {
		line = line[:min(len(line), 1)]
	} else if len(c.decl.Annotations) == 0 && slices.ContainsFunc(c.decl.Methods, func(fn *ir.Func) bool { return fn.Abstract }) {
		line = nil
	}
	registered := map[*ir.Func]bool{}
	for _, ancestor := range line {
		for _, declaration := range it.declaredMethods(ancestor) {
			method := it.overriding(c, declaration)
			if !registered[method.fn] && !method.fn.Abstract && len(declaration.fn.Annotations) > 0 {
				it.inClass(ancestor, func() { registered[method.fn] = it.wireAnnotated(method, declaration, prefixes, front) })
			}
		}
	}
	for _, method := range it.declaredMethods(c) {
		if !registered[method.fn] && !it.wireOperation(method, prefixes, front) {
			it.await(method)
		}
	}
}

func hasAnnotatedMethod(c *class) bool {
	return slices.ContainsFunc(c.decl.Methods, func(fn *ir.Func) bool { return len(fn.Annotations) > 0 })
}

// overriding returns the method that a class has in place of an ancestor's.
func (it *interpreter) overriding(c *class, inherited *closure) *closure {
	for _, method := range it.methodsOf(c, inherited.fn.Name) {
		if method.class != inherited.class && len(method.fn.Params) == len(inherited.fn.Params) {
			return method
		}
	}
	return inherited
}
