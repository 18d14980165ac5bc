package flow

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file finds the routes of classes that are views, and the guards in classes.

// entered replaces each class in a chain with what a request meets in it.
func (it *interpreter) entered(chain []part) (parts []part) {
	for _, p := range chain {
		if p.class == nil {
			parts = append(parts, p)
		} else if inside := it.partsOfClass(p); len(inside) > 0 {
			parts = append(parts, inside...)
		} else {
			p.class = nil
			parts = append(parts, p)
		}
	}
	return parts
}

func (c *class) asPart() part {
	return part{Layer: facts.Layer{Name: c.decl.Name, Class: c.decl, Home: c.unit.file}, class: c}
}

func (it *interpreter) isMiddleware(c *class) bool {
	return len(it.partsOfClass(part{class: c})) > 0
}

// partsOfClass returns a class's library bases that guard, and its methods that a request passes through.
func (it *interpreter) partsOfClass(of part) (parts []part) {
	c := of.class
	it.resolveBases(c)
	for _, n := range c.inherited {
		layer := facts.Layer{Place: of.Place, Name: cmp.Or(of.Name, n.segment), Args: of.Args, Called: true}
		if isView := of.Span == c.decl.Span; isView {
			layer.Name = n.segment
		}
		if p := it.libraryPart(&value{names: names{n}}, &site{}, layer); p.Act != "" && p.Act != spec.Serves {
			if p.Act == spec.Authenticates {
				p.Act = it.overridden(c)
			}
			parts = append(parts, p)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(it.routing.variables)) {
		r := doing(it.routing.variables[name], spec.Enters, spec.Decides, spec.Narrows, spec.Obscures)
		// Only a view chooses its guards. Another class may have a method of that name.
		if r == nil || r.Does == spec.Obscures && of.Span != c.decl.Span {
			continue
		}
		// Each mixin's method calls the next one's.
		for _, ancestor := range it.lineage(c) {
			for _, method := range it.ownMethods(ancestor, name) {
				in := &reading{at: of.Place, depth: maxWrapping / 2}
				own := it.partsOfFunction(method, of.Layer, in, method.fn.Annotations)
				last := &own[len(own)-1]
				last.Name, last.Act, last.Class, last.Home = of.Name, r.Does, nil, method.unit.file
				parts = append(parts, own...)
			}
			if r.Does != spec.Enters && len(it.ownMethods(ancestor, name)) > 0 {
				break
			}
		}
	}
	return parts
}

// overridden returns what is left of a library's guard in a class that extends it, and that may keep its refusal from being thrown.
func (it *interpreter) overridden(c *class) spec.Act {
	isThrow := func(n ir.Node) bool { exit, isExit := n.(*ir.Exit); return isExit && exit.Kind == ir.Throw }
	swallows := func(n ir.Node) bool {
		try, isTry := n.(*ir.Try)
		return isTry && slices.ContainsFunc(try.Catches, func(catch ir.Catch) bool {
			block := &ir.Block{Body: catch.Body}
			return !ir.Holds(block, isThrow) && !words.In(block).Has("false")
		})
	}
	for _, method := range it.declaredMethods(c) {
		rows := it.routing.variables[method.fn.Name]
		if doing(rows, spec.Concludes, spec.Decides) != nil {
			it.noteRead(method.fn)
		}
		switch {
		case doing(rows, spec.Concludes) != nil && !ir.Holds(method.fn, isThrow) && !words.In(method.fn).Has("super"):
			return spec.Ignores
		case doing(rows, spec.Decides) != nil && ir.Holds(method.fn, swallows):
			return spec.Obscures
		}
	}
	return spec.Authenticates
}

// verbActions are the methods of a view that are named after an HTTP method.
var verbActions = func() map[string]string {
	actions := map[string]string{}
	for _, method := range strings.Fields(httpMethods)[:5] {
		actions[strings.ToLower(method)] = method
	}
	return actions
}()

// routeView adds a route for each action of a class, and reports whether it has any.
func (it *interpreter) routeView(to *facts.Router, r *spec.Routing, s *site, patterns []string, front []part, view part) (found bool) {
	c := view.class
	it.resolveBases(c)
	bases := it.routingAt(c.inherited, &site{})
	for _, ancestor := range it.lineage(c) {
		it.wiring.routed[ancestor] = true
	}
	view.Place = facts.Place{File: c.unit.file, Span: c.decl.Span}
	at := it.placeOf(s) // An extra action is added from inside its class, which may be in another file.
	served := it.servedVerbs(c)
	add := func(action string, methods []string, path string, method *closure, own []part) {
		if len(methods) == 1 && len(served) > 0 && !slices.Contains(served, methods[0]) {
			found = true
			return
		}
		last := []part{{Layer: view.Layer}}
		if method != nil {
			in := &reading{at: view.Place, handling: it.viewHandling(c)}
			last = it.partsOfFunction(method, facts.Layer{Place: view.Place, Class: c.decl}, in, method.fn.Annotations)
			last[len(last)-1].Name = c.decl.Name + "." + method.fn.Name
		}
		route := guardChoice{action: action}
		if len(methods) == 1 {
			route.verb = methods[0]
		}
		chain := slices.Concat(it.entered(front), it.guardsOfView(view, bases, own, route), last)
		paths := patterns
		if path != "" {
			paths = joinedPaths(patterns, []string{path})
		}
		step := it.addStep(to, spec.Route, r, s, paths, chain)
		step.Place, step.Methods, found = at, methods, true
	}
	actions := r.Actions
	if actions == nil {
		actions = verbActions
	}
	for _, name := range slices.Sorted(maps.Keys(actions)) {
		verb, path, _ := strings.Cut(actions[name], " ")
		if own := it.methodsOf(c, name); len(own) > 0 {
			add(name, []string{verb}, path, own[0], nil)
		} else if slices.ContainsFunc(bases, func(base *routingRow) bool { return base.Does != spec.Mapped && base.Actions[name] != "" }) {
			add(name, []string{verb}, path, nil, nil)
		}
	}
	if r.Actions != nil {
		it.extraActions(c, add)
	}
	if !found && doing(bases, spec.Serves) != nil {
		add("", nil, "", nil, nil)
	}
	return found
}

// servedVerbs returns the HTTP methods that a field of a view limits it to, or none if it has no such field.
func (it *interpreter) servedVerbs(c *class) (verbs []string) {
	for _, name := range slices.Sorted(maps.Keys(it.routing.variables)) {
		if _, f := it.fieldOf(c, name); f != nil && doing(it.routing.variables[name], spec.Serves) != nil {
			list, _ := f.Value.(*ir.Record)
			for i := 0; list != nil && i < len(list.Items); i++ {
				verb, isConstant := ir.StringOf(list.Items[i].Value)
				if !isConstant {
					return nil
				}
				verbs = append(verbs, strings.ToUpper(verb))
			}
		}
	}
	return verbs
}

// extraActions adds the methods that an annotation makes actions.
func (it *interpreter) extraActions(c *class, add func(action string, methods []string, path string, method *closure, own []part)) {
	for _, ancestor := range it.lineage(c) {
		for _, method := range it.declaredMethods(ancestor) {
			it.inClass(ancestor, func() {
				for _, d := range it.readAnnotations(method.fn.Annotations) {
					r := doing(d.rows, spec.Serves)
					if r == nil || it.overriding(c, method) != method {
						continue
					}
					path := append(it.patternsAt(r.Routing, d.site), method.fn.Name)[0]
					add(method.fn.Name, it.methodsAt(r.Routing, d.site), strings.ReplaceAll(r.Actions["*"], "*", path), method, it.chainAt(r.Routing, d.site, nil))
				}
			})
		}
	}
}

func (it *interpreter) viewHandling(c *class) (h handling) {
	it.inClass(c, func() {
		for _, one := range it.classHandlers(c) {
			if one.Route {
				h = one
			}
		}
	})
	return h
}

// guardsOfView returns what stands before an action of a class. An action's own list replaces the class's.
func (it *interpreter) guardsOfView(view part, bases []*routingRow, own []part, route guardChoice) (parts []part) {
	for _, ancestor := range it.lineage(view.class) {
		parts = append(parts, it.partsOfAnnotations(ancestor.unit, ancestor.scope, ancestor.decl.Annotations, &reading{})...)
	}
	parts = slices.Concat(parts, it.partsOfClass(view), it.unmodelledGuards(view), it.filterParts(view.class, route.action))
	listed := part{Layer: facts.Layer{Place: view.Place, Act: spec.Lists}}
	guards, isListed := it.entered(own), len(own) > 0
	route.isList = func(name string) bool { return doing(it.routing.variables[name], spec.Lists) != nil }
	for _, name := range slices.Sorted(maps.Keys(it.routing.variables)) {
		if owner, f := it.fieldOf(view.class, name); f != nil && route.isList(name) && len(own) == 0 {
			it.inClass(owner, func() {
				in := &reading{at: facts.Place{File: owner.unit.file, Span: f.Span}}
				list := argument{v: it.declaredField(owner, f).v, expr: f.Value}
				if table, isTable := f.Value.(*ir.Record); isTable && table.Kind != ir.List {
					list = listOfAction(table, list.v, route.action)
				}
				guards, isListed = append(guards, it.entered(it.partsOf(list, in))...), true
			})
		}
	}
	at := slices.IndexFunc(bases, func(base *routingRow) bool { return base.Does == spec.Serves && base.App != "" })
	if at >= 0 && !isListed && !slices.ContainsFunc(parts, func(p part) bool { return p.Act == spec.Lists }) {
		guards = withDefault(nil, bases[at])
	}
	if at := slices.IndexFunc(parts, func(p part) bool { return p.Act == spec.Obscures && p.function != nil }); at >= 0 {
		var isUnderstood bool
		route.fn = parts[at].Func
		if guards, isUnderstood = it.chosenGuards(parts[at], &route, guards); isUnderstood {
			parts = slices.Delete(parts, at, at+1)
		}
	}
	return slices.Concat(parts, []part{listed}, guards)
}

// listOfAction returns an action's entry in a table of lists, or the whole value if the table has no names for keys.
func listOfAction(table *ir.Record, v *value, action string) argument {
	for _, item := range table.Items {
		if key, isNamed := ir.StringOf(item.Key); !isNamed {
			return argument{v: v, expr: table}
		} else if key == action {
			return argument{v: stored(v, key), expr: item.Value}
		}
	}
	return argument{}
}

// unmodelledGuards returns the bases of a view that are a library's, have no model, and are named for what they demand.
func (it *interpreter) unmodelledGuards(view part) (parts []part) {
	for _, ancestor := range it.lineage(view.class) {
		for _, base := range ancestor.decl.Bases {
			name := ir.LastName(base)
			if !words.Of(name).Has("required permission permissions protected restricted authenticated authorized secured") {
				continue
			}
			it.inClass(ancestor, func() {
				it.scope = ancestor.scope.parent
				if t := it.typeOf(base); len(classesOf(t)) == 0 && len(it.routingAt(t.read().names, &site{})) == 0 {
					parts = append(parts, part{Layer: facts.Layer{Place: view.Place, Name: name, Act: spec.Unseen}})
				}
			})
		}
	}
	return parts
}
