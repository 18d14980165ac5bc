package flow

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file takes apart what is given as a handler or as middleware: lists, wrappers, decorators and classes.

// part is one layer of a chain, or a router or a class that stands in it.
type part struct {
	facts.Layer
	router   *facts.Router
	function *closure
	class    *class
	// row is the library's word on it, and methods are the HTTP methods that a decorator of a view names.
	row         *routingRow
	methods     []string
	isEmptyList bool
}

func (p part) isUnknown() bool { return p.Func == nil && p.class == nil && p.Act == "" && !p.Library }

func layersOf(parts []part) (layers []facts.Layer) {
	for _, p := range parts {
		if p.router == nil && !p.isEmptyList {
			layers = append(layers, p.Layer)
		}
	}
	return layers
}

// reading is the context in which a chain is taken apart.
type reading struct {
	row *spec.Routing
	// handling is how the library calls the functions.
	handling handling
	at       facts.Place
	depth    int
}

// maxWrapping bounds how deep wrappers and providers nest.
const maxWrapping = 12

func (it *interpreter) chainAt(r *spec.Routing, s *site, rows []applied) (parts []part) {
	in := &reading{row: r, at: it.placeOf(s)}
	for _, one := range rows {
		if h := cmp.Or(one.annotation, one.callback); h != nil {
			in.handling = handling{h, s}
		}
	}
	for _, arg := range pickGiven(s, r.Chain) {
		if arg.expr != nil && s.span.Contains(arg.expr.Pos()) {
			in.at.Span = arg.expr.Pos()
		}
		parts = append(parts, it.partsOf(arg, in)...)
	}
	return parts
}

// partsOf returns the layers of a value, outermost first.
func (it *interpreter) partsOf(arg argument, in *reading) (parts []part) {
	if in.depth >= maxWrapping || it.spent() {
		return nil
	}
	in.depth++
	defer func() { in.depth-- }()
	v, layer := it.whole(arg.v, in.row), facts.Layer{Place: in.at, Name: shortName(arg.expr)}
	v = cmp.Or(it.namesake(v, ir.LastName(arg.expr)), v)
	switch functions := it.concrete(closuresOf(v)); {
	case v.router() != nil:
		return []part{{router: v.router()}}
	case v.wire().joined != nil:
		return it.partsOfCombination(v.wire().joined, in)
	case len(itemsOf(v)) > 0:
		return it.partsOfList(v, arg.expr, in)
	case v.wire().bare != nil:
		return it.partsOfSometimesWrapped(v, layer, in)
	case v.wire().made != nil:
		if _, isCall := arg.expr.(*ir.Call); isCall {
			layer.Name = "" // A function that sets up routes may return the middleware around them.
		}
		return it.partsOfCall(v, layer, in)
	case len(functions) > 0:
		return it.partsOfFunction(functions[len(functions)-1], layer, in, functions[len(functions)-1].fn.Annotations)
	case len(classesOf(v))+len(instantiated(v)) > 0:
		c := slices.Concat(classesOf(v), instantiated(v))[0]
		layer.Name, layer.Class, layer.Home = c.decl.Name, c.decl, c.unit.file
		return []part{{Layer: layer, class: c}}
	case hasShape(v, listShape):
		return []part{{isEmptyList: true}}
	case isText(v) || v.is(exact) || hasShape(v, mapShape):
		return nil
	}
	p := it.libraryPart(v, &site{}, layer)
	if dotted, isNamed := ir.StringOf(arg.expr); isNamed && p.Act == "" && words.Of(dotted).Has("login_required auth_required") {
		// A library's middleware that a setting lists has its exceptions in other settings.
		p.Name, p.Act = dotted, spec.Obscures
	}
	return []part{p}
}

// concrete puts the one implementation of an abstract method in its place. Of several, the one that is written beside it counts.
func (it *interpreter) concrete(functions []*closure) []*closure {
	if len(functions) != 1 || !functions[0].fn.Abstract {
		return functions
	}
	found := it.implementations(functions[0])
	if len(found) > 1 {
		found = slices.DeleteFunc(found, func(c *closure) bool { return path.Dir(c.unit.file.Path) != path.Dir(functions[0].unit.file.Path) })
	}
	if len(found) == 1 {
		return found
	}
	return functions
}

// combination is what operators make of guards, as in Staff & Verified.
type combination struct {
	operands []argument
	// needsAll says that each of them must let a request pass.
	needsAll bool
}

// combine remembers the operands of an operator that joins classes in set-up code, and is nil for any other.
func (it *interpreter) combine(e *ir.Op, args []*value) *value {
	if it.wiring == nil || len(e.Args) != 2 {
		return nil
	}
	isGuard := func(v *value) bool {
		return len(classesOf(v)) > 0 || v.wire().joined != nil || v.is(static) && len(v.read().names) > 0
	}
	if !isGuard(args[0]) || !isGuard(args[1]) {
		return nil
	}
	written := it.frame.unit.file.Text[e.Args[0].Pos().End:max(e.Args[0].Pos().End, e.Args[1].Pos().Start)]
	if !bytes.ContainsAny(written, "&|") {
		return nil
	}
	operands := []argument{{v: args[0], expr: e.Args[0]}, {v: args[1], expr: e.Args[1]}}
	return (&value{traits: foreign}).wiredAs(&wired{joined: &combination{operands, bytes.Contains(written, []byte("&"))}})
}

func (it *interpreter) partsOfCombination(c *combination, in *reading) (parts []part) {
	var options [][]part
	for _, operand := range c.operands {
		own := it.partsOf(operand, in)
		parts, options = append(parts, own...), append(options, it.entered(own))
	}
	if c.needsAll || len(parts) == 0 {
		return parts
	}
	return []part{either(in.at, options)}
}

// whole returns what a module, or the dotted name of one or of its member, stands for.
func (it *interpreter) whole(v *value, r *spec.Routing) *value {
	member := it.dialect().Default
	if c, isConstant := v.only(); r != nil && r.Imports {
		member = r.Member
		if dot := strings.LastIndexByte(c.text, '.'); isConstant && c.kind == ir.String && member == "" && dot > 0 {
			v = it.imported(&ir.Import{Module: c.text[:dot], Member: c.text[dot+1:]})
		} else if _, inProject := it.resolver.Import(it.frame.unit.file, c.text); isConstant && inProject {
			v = it.imported(&ir.Import{Module: c.text})
		}
	}
	for _, r := range v.read().refs {
		if m, isModule := r.(*module); isModule && member != "" {
			if inner, found := it.exported(m.id, member, 0); found {
				return inner
			}
		}
	}
	return v
}

// namesake returns the router that a module exports under the module's own name, or nil. A package that imports it has it in the module's place.
func (it *interpreter) namesake(v *value, name string) *value {
	for _, r := range v.read().refs {
		if m, isModule := r.(*module); isModule && name != "" {
			if inner, found := it.exported(m.id, name, 0); found && inner.router() != nil {
				return inner
			}
		}
	}
	return nil
}

func (it *interpreter) partsOfList(v *value, e ir.Expr, in *reading) (parts []part) {
	items := itemsOf(v)
	written, _ := e.(*ir.Record)
	for i, item := range items {
		arg := argument{v: item}
		if written != nil && len(written.Items) == len(items) {
			arg.expr = written.Items[i].Value
		}
		parts = append(parts, it.partsOf(arg, in)...)
	}
	return parts
}

func (it *interpreter) libraryPart(v *value, s *site, layer facts.Layer) part {
	p := part{Layer: layer}
	p.Library = v.read().names.exact() || isUnmodelled(v) || v.is(static) && len(v.read().names) > 0
	if rows := it.routingAt(v.read().names, s); len(rows) > 0 && !rows[0].addsToRouter() {
		p.row, p.Act, p.Spares = rows[0], rows[0].Does, rows[0].Spares
		p.methods = it.methodsAt(p.row.Routing, s)
	}
	if p.Name == "" && v.read().names.exact() {
		p.Name = v.names[0].segment
	}
	return p
}

// partsOfCall returns the layers of what a call has made: those that it builds on, its own, and those that it was given.
func (it *interpreter) partsOfCall(v *value, layer facts.Layer, in *reading) (parts []part) {
	made := v.wire().made
	s := made.site
	variable := layer.Name
	layer.Name, layer.Called, layer.Args = cmp.Or(layer.Name, shortName(s.callee)), true, describeArguments(s)
	it.timeless(&frame{unit: made.unit, scope: made.unit.scope, aside: true}, func() {
		functions := it.concrete(closuresOf(made.callee))
		switch {
		case len(classesOf(made.callee)) > 0 || len(functions) > 0 && len(instantiated(v)) > 0 && len(closuresOf(v)) == 0:
			if parts = it.partsOf(argument{v: v.wiredAs(nil)}, in); isAnnotationType(made.callee) || len(classesOf(made.callee)) > 0 && len(v.refs) == 0 {
				parts = it.partsOf(argument{v: made.callee}, in)
			}
			for i := range parts {
				parts[i].Args = layer.Args
			}
		case len(functions) > 0:
			layer.Flags = flagsAt(functions[0].fn, s)
			parts = []part{it.functionPart(functions[0], layer, handling{})}
			parts = append(parts, it.providersIn(v, functions[0], in)...)
			if made.inner != nil {
				// A function that is written in this one is judged as part of it.
				isOwn := func(p part) bool {
					return p.Home == functions[0].unit.file && p.Func != nil && functions[0].fn.Contains(p.Func.Span)
				}
				inner := it.partsGiven(&site{args: []argument{{v: made.inner}}}, nil, in)
				for i, p := range inner {
					if isOwn(p) && p.Act == spec.Decides {
						inner[i].Name, inner[i].Args = layer.Name, layer.Args
					}
				}
				parts = append(slices.DeleteFunc(inner, func(p part) bool { return isOwn(p) && p.Act != spec.Decides }), parts...)
			}
		case len(classesOf(s.this)) > 0:
			// A library's method makes a view of the class.
			parts = it.partsOf(argument{v: s.this, expr: s.thisExpr}, in)
			return
		default:
			if s.this.wire().made != nil {
				parts = it.partsOf(argument{v: s.this, expr: s.thisExpr}, in)
			}
			layer.Name = shortName(s.callee)
			own := it.libraryPart(made.callee, s, layer)
			own.Library = own.Library || s.this.is(static) && s.this.read().names.exact()
			parts = append(parts, own)
		}
		given := it.partsGiven(s, parts, in)
		if last := len(parts) - 1; last >= 0 && parts[last].Act == spec.Decides && parts[last].Func == nil &&
			!slices.ContainsFunc(given, func(p part) bool { return p.Func != nil && !p.Called }) {
			// The test that decides is out of sight, so the name that the project has given the guard is all there is.
			parts[last].Name, parts[last].Act, given = cmp.Or(variable, parts[last].Name), "", nil
		}
		if len(given) == 1 && given[0].Func != nil && given[0].Name == "" {
			given[0].Name = variable // A wrapper's result is named for the function that it wraps.
		}
		parts = append(parts, given...)
	})
	return parts
}

// partsOfSometimesWrapped returns a function behind wrappers that it is given only under a condition.
func (it *interpreter) partsOfSometimesWrapped(v *value, layer facts.Layer, in *reading) []part {
	bare := it.partsOf(argument{v: v.wire().bare}, in)
	wrappers := slices.DeleteFunc(it.partsOfCall(v, layer, in), func(p part) bool {
		return slices.ContainsFunc(bare, func(own part) bool { return own.Func == p.Func && own.Name == p.Name })
	})
	if len(wrappers) == 0 {
		return bare
	}
	choice := either(in.at, [][]part{it.entered(wrappers), nil})
	choice.Chosen, choice.Called = true, true
	return append([]part{choice}, bare...)
}

// flagsAt returns the parameters to which a call gives, or leaves, a constant truth value.
func flagsAt(fn *ir.Func, s *site) facts.Flags {
	written := make([]ir.Arg, len(s.args))
	for i, arg := range s.args {
		written[i] = ir.Arg{Name: arg.name, Value: arg.expr, Spread: arg.spread}
	}
	return facts.FlagsOf(fn, written)
}

// providersIn returns what the framework runs for the parameters of a function that a factory has returned.
func (it *interpreter) providersIn(v *value, factory *closure, in *reading) (parts []part) {
	for _, c := range closuresOf(v) {
		if factory.unit == c.unit && factory.fn.Contains(c.fn.Span) {
			parts = append(parts, it.providersOf(c, in)...)
		}
	}
	return parts
}

// partsGiven returns the layers among a call's arguments.
func (it *interpreter) partsGiven(s *site, own []part, in *reading) (parts []part) {
	var row *routingRow
	if len(own) > 0 {
		row = own[len(own)-1].row
	}
	args := s.args
	if row != nil && row.Chain != nil {
		args = pickGiven(s, row.Chain)
	}
	for _, arg := range args {
		for _, p := range it.partsOf(arg, in) {
			if row != nil && row.Does == spec.Decides && p.Func != nil {
				p.Act = spec.Decides
			}
			isCode := p.router != nil || p.Act != "" || p.Func != nil || p.class != nil && it.isMiddleware(p.class)
			if isCode || row != nil && row.Chain != nil {
				parts = append(parts, p)
			}
		}
	}
	return parts
}

func (it *interpreter) functionPart(c *closure, layer facts.Layer, h handling) part {
	if w := it.wiring; w.surveyed != nil {
		w.meet(&entry{fn: c, handling: h})
	} else if known := w.functions[c.fn]; known == nil || known.handler == nil {
		w.functions[c.fn] = &entry{fn: c, handling: h}
	}
	layer.Name, layer.Func, layer.Home = cmp.Or(layer.Name, c.fn.Name), c.fn, c.unit.file
	return part{Layer: layer, function: c}
}

// partsOfFunction returns a function behind some of its annotations, and behind what provides its parameters.
func (it *interpreter) partsOfFunction(c *closure, layer facts.Layer, in *reading, annotations []ir.Expr) (parts []part) {
	parts = append(it.partsOfAnnotations(c.unit, c.scope, annotations, in), it.providersOf(c, in)...)
	if serves := slices.IndexFunc(parts, func(p part) bool { return p.Act == spec.Serves }); serves >= 0 {
		parts = withDefault(parts, parts[serves].row)
	}
	layer.Name = cmp.Or(c.fn.Name, layer.Name)
	return append(parts, it.functionPart(c, layer, in.handling))
}

// withDefault leaves room for the guards of a view that lists none.
func withDefault(parts []part, serves *routingRow) []part {
	if serves == nil || serves.App == "" || slices.ContainsFunc(parts, func(p part) bool { return p.Act == spec.Lists }) {
		return parts
	}
	return append(parts, part{Layer: facts.Layer{Name: serves.App, Act: spec.Default}})
}

// annotationValue evaluates an annotation as the call that it is.
func (it *interpreter) annotationValue(e ir.Expr) *value {
	v, s := it.annotation(e)
	if _, isCall := e.(*ir.Call); isCall || len(v.read().refs) == 0 && v.wire().made == nil {
		return it.wireCall(v, s, func() *value {
			if functions := closuresOf(v); len(functions) > 0 {
				return it.callPlain(functions[0], s)
			}
			return nil
		})
	}
	return v
}

func (it *interpreter) partsOfAnnotations(u *unit, in *scope, annotations []ir.Expr, outer *reading) (parts []part) {
	it.timeless(&frame{unit: u, scope: in, aside: true}, func() {
		for _, e := range annotations {
			if slices.Contains(it.wiring.unapplied, e) {
				continue
			}
			inner := &reading{at: facts.Place{File: u.file, Span: e.Pos()}, depth: outer.depth}
			for _, p := range it.partsOf(argument{v: it.annotationValue(e), expr: e}, inner) {
				// A decorator is given the function, and so makes the layer.
				p.Called = true
				parts = append(parts, it.composed(p, inner)...)
			}
		}
	})
	return it.entered(parts)
}

func isAnnotationType(v *value) bool {
	return slices.ContainsFunc(classesOf(v), func(c *class) bool { return c.decl.Interface })
}

// composed returns the guards that an annotation of the project's is itself annotated with, or else the annotation.
func (it *interpreter) composed(p part, in *reading) []part {
	if p.class == nil || !p.class.decl.Interface {
		return []part{p}
	}
	guards := it.partsOfAnnotations(p.class.unit, p.class.scope, p.class.decl.Annotations, &reading{depth: in.depth + maxWrapping/2})
	guards = slices.DeleteFunc(guards, func(g part) bool { return g.Act == "" || g.Act == spec.Ignores })
	for i := range guards {
		guards[i].Place, guards[i].Name = p.Place, p.Name
	}
	if len(guards) == 0 {
		return []part{p}
	}
	return guards
}

// providersOf returns the functions that a framework runs to get a function's parameters.
func (it *interpreter) providersOf(c *closure, outer *reading) (parts []part) {
	it.timeless(&frame{unit: c.unit, scope: c.scope, aside: true}, func() {
		for _, p := range c.fn.Params {
			parts = append(parts, it.provisions(p.Span, p.Type, append(slices.Clip(p.Annotations), p.Default), outer)...)
		}
	})
	return parts
}

// provisions returns the providers among the type, the annotations and the default of a parameter or a field.
func (it *interpreter) provisions(span ir.Span, declared ir.Expr, written []ir.Expr, outer *reading) (parts []part) {
	values := slices.Clone(it.typeOf(declared).more().annotations)
	for _, e := range written {
		// An enum's constant with a body is a subclass, whose making would read all the constants again.
		if call, isCall := e.(*ir.Call); isCall && !isClass(call.Fn) {
			values = append(values, it.annotationValue(e))
		}
	}
	in := &reading{at: facts.Place{File: it.frame.unit.file, Span: span}, handling: outer.handling, depth: outer.depth}
	if t := it.typeOf(declared); len(classesOf(t)) > 0 && doing(it.routingAt(it.withInherited(t), &site{}), spec.Decides) != nil {
		// The framework asks the parameter's own class whether the request may pass.
		parts = slices.DeleteFunc(it.entered(it.partsOf(argument{v: t, expr: declared}, in)), func(p part) bool { return p.Act != spec.Decides || p.Func == nil })
		for i := range parts {
			parts[i].Called = true
		}
	}
	for _, v := range values {
		made := v.wire().made
		if made != nil && slices.ContainsFunc(typeRows(made.callee), func(r *row) bool { return r.Provides != nil }) {
			for _, p := range it.entered(it.partsOf(argument{v: v}, in)) {
				p.Called = true
				parts = append(parts, p)
			}
		}
	}
	return parts
}

// shortName spells an expression by its last two names.
func shortName(e ir.Expr) string {
	names := strings.Split(ir.Dotted(e), ".")
	if len(names) > 1 && slices.Contains([]string{"this", "self"}, names[len(names)-2]) {
		return names[len(names)-1]
	}
	return strings.Join(names[max(0, len(names)-2):], ".")
}

// describeArguments returns the constants and the names in a call's arguments, which tell one demand from another.
func describeArguments(s *site) (described []string) {
	for _, arg := range s.args {
		if _, isFunction := arg.expr.(*ir.Func); isFunction || arg.expr == nil || len(closuresOf(arg.v)) > 0 || arg.v.router() != nil {
			continue
		}
		if arg.name != "" {
			described = append(described, arg.name)
		}
		ir.Walk(arg.expr, func(n ir.Node) bool {
			switch n := n.(type) {
			case *ir.Lit:
				described = append(described, n.Text)
			case *ir.Name, *ir.Member:
				described = append(described, ir.LastName(ir.AsExpr(n)))
				return false
			case *ir.Func, *ir.Call:
				return false
			}
			return true
		})
	}
	return described
}
