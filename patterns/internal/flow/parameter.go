package flow

import (
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// entryValue returns what a parameter holds when no call of the project is followed into it.
func (it *interpreter) entryValue(fn *ir.Func, position int, h handling) *value {
	p := &fn.Params[position]
	t := it.typeOf(p.Type)
	declaration := it.readDeclaration(p, t)
	given := supply{origin: spec.Parameter}
	if h.handler != nil {
		var converted bool
		if given, converted = h.supplyOf(p, position, declaration); converted {
			declaration.cleans = everyKind
		}
	}
	if h.handler != nil && h.Declared {
		declaration.cleans |= it.cleanByType(it.declaredArgument(fn, p.Name))
	}
	if h.handler != nil && h.Constrained {
		declaration.cleans |= it.regexFacts(constraintOn(fn, cmp.Or(declaration.key, p.Name), h)).matched
	}
	if declaration.origin != "" {
		given = supply{origin: declaration.origin}
	}
	if given.origin == spec.Parameter && it.holdsSettings(t) {
		given.origin = spec.Local
	}
	if declaration.origin == "" && t == nil && declaration.names != nil && len(p.Annotations) > 0 {
		given = supply{names: declaration.names}
	}
	v := it.supplied(given, h.at)
	isRequest := given.origin == spec.Parameter && it.leadsToSource(t)
	if given.origin != "" && !isRequest {
		d := &datum{origin: given.origin, name: p.Name, reader: declaration.reader, field: cmp.Or(declaration.key, p.Name)}
		if given.origin == spec.Parameter || given.guess && h.at == nil && h.Methods == nil {
			// Its callers, once seen, say more than a convention does.
			d.owner = fn
		}
		marks := it.sourceMarks(d, p.Span, parameterName(p), given.guess)
		if given.origin == spec.Stored || given.origin == spec.Parameter && it.wordsOf(p.Name).statement {
			marks[0].doubted = sqlKind
		}
		if given.origin == spec.Remote && namesRecord(p.Name) {
			marks[0].doubted = keyKinds
		}
		if _, isKnown := h.route(); h.handler != nil && (h.routeNames(h.segment, p.Name) || h.segment != nil && given.guess && !isKnown) {
			marks[0].doubted = pathKind | addressKinds
		}
		if h.handler != nil && h.routeNames(h.named, p.Name) {
			declaration.cleans |= relative
		}
		if h.handler != nil && h.Route && given.origin == spec.Remote && (h.named != nil || h.numeric != nil) {
			// The parameters of such a handler are parts of its path, and so are text.
			declaration.cleans |= nosqlKind | massAssignmentKind
		}
		if h.handler != nil && h.numeric != nil && h.numeric().MatchString(p.Name) {
			declaration.cleans |= everyKind &^ (wholly | sqlKind | commandKind | codeKind | partialChecks)
		}
		v = markedValue(cleaned(marks, declaration.cleans))
	}
	if declaration.injected && h.handler != nil && it.wiring == nil {
		v = joinResults(v, it.provided(p, t, h))
	}
	if position == 0 && h.at != nil && h.Schema != nil {
		for _, schema := range h.at.pick(h.Schema) {
			if hasShape(schema.v, mapShape) {
				v = it.conform(schema.v, v, p.Span, 0)
			}
		}
	}
	v = it.typed(v, t, true)
	for _, o := range objectsOf(v) {
		o.validated = declaration.validated || given.origin != spec.Remote || !it.dialect().OptInValidation
	}
	if v.is(foreign) && len(v.refs) == 0 && !isData(t) && it.cleanByType(t) == 0 {
		v = v.plusRef(it.newObject(boxShape))
	}
	if given.origin == spec.Parameter && declaration.fallback != nil {
		v = join(v, declaration.fallback)
	}
	return v
}

// holdsSettings reports whether a type is the project's class for what an operator has configured.
func (it *interpreter) holdsSettings(t *value) bool {
	endings := []string{"config", "configuration", "settings"}
	return slices.ContainsFunc(classesOf(t), func(c *class) bool { return it.hasWords(c.decl.Name, endings) })
}

// provided runs the function that a framework calls to get a parameter's value.
func (it *interpreter) provided(p *ir.Param, t *value, h handling) *value {
	var out choice
	for _, e := range append(slices.Clip(p.Annotations), p.Default) {
		if _, isCall := e.(*ir.Call); !isCall {
			continue
		}
		v, s := it.annotation(e)
		for _, r := range typeRows(v) {
			if r.Provides == nil {
				continue
			}
			providers := s.pick(r.Provides)
			if len(providers) == 0 && len(classesOf(t)) > 0 && h.rest.origin != "" {
				if constructors := it.constructors(classesOf(t)[0]); len(constructors) > 0 {
					_, instance := it.newInstance(classesOf(t)[0])
					it.runProviders([]*closure{constructors[0].boundTo(instance)}, h, &choice{})
					return instance
				}
				// The type is its own provider, and its fields come from the request.
				return markedValue(it.sourceMarks(&datum{origin: h.rest.origin}, p.Span, parameterName(p), !isData(&value{names: classesOf(t)[0].inherited})))
			}
			for _, provider := range providers {
				it.runProviders(closuresOf(provider.v), h, &out)
			}
		}
	}
	return out.v
}

func (it *interpreter) runProviders(functions []*closure, h handling, results *choice) {
	// A provider's result goes to the handler, not to the client.
	inner := *h.handler
	inner.result = 0
	for _, c := range functions {
		if it.followed < plainSteps && it.frame.running(c.fn) == 0 && it.frame.depth < maxCallDepth {
			it.maybe(func() { results.add(it.metered(func() *value { return it.runEntry(c, handling{&inner, h.at}) })) })
		}
	}
}

func parameterName(p *ir.Param) string {
	if p.Name == "" {
		return "a parameter"
	}
	return "parameter `" + p.Name + "`"
}

// declaration is what a parameter's type, annotations and default say about it.
type declaration struct {
	origin spec.Origin
	// reader is the annotation that makes it a source, and key the name that this gives it in the request.
	reader *node
	key    string
	cleans bits
	// names are what its annotations say that it is.
	names names
	// injected says that a framework supplies it, and not the request.
	injected bool
	// validated says that an annotation asks for its fields to be checked.
	validated bool
	fallback  *value
}

func (it *interpreter) readDeclaration(p *ir.Param, t *value) declaration {
	d := declaration{fallback: it.eval(p.Default), cleans: it.patternKinds(p.Annotations, p.Default)}
	marks := append([]*value{t}, t.more().annotations...)
	if d.fallback.is(foreign) {
		marks = append(marks, d.fallback)
		d.fallback = d.fallback.withMarks(nil)
	}
	for _, e := range p.Annotations {
		v, s := it.annotation(e)
		marks = append(marks, v)
		if slices.ContainsFunc(typeRows(v), func(r *row) bool { return r.Source != "" }) {
			d.key = s.fieldAsked()
		}
		for _, arg := range s.args {
			d.cleans |= it.cleanByType(arg.v)
		}
	}
	isService, isByName := it.isService(p.Type, t)
	for i, v := range marks {
		for _, r := range typeRows(v) {
			if r.Source != "" && r.Into == nil {
				d.origin, d.reader = r.Source, v.names[0]
			}
			d.validated = d.validated || r.Validates
			if i > 0 || r.Source != "" {
				d.cleans, d.names = d.cleans|r.cleans, d.names.union(r.returns)
			}
		}
		if i == 0 && isByName {
			d.injected = isService
			continue
		}
		d.injected = d.injected || v.is(foreign) && !isData(v) && it.cleanByType(v) == 0 || (i > 0 || it.dialect().InjectsClasses) && len(v.read().refs) > 0
	}
	return d
}

// route returns the pattern of the route that the function answers, if that is known.
func (h handling) route() (string, bool) {
	if h.handler == nil || !h.Route || h.at == nil || len(h.at.args) == 0 {
		return "", false
	}
	c, ok := h.at.args[0].v.only()
	return c.text, ok
}

// routeNames reports whether a regex finds a parameter's name in the route's pattern.
func (h handling) routeNames(regex pattern, name string) bool {
	route, _ := h.route()
	return regex != nil && slices.ContainsFunc(regex().FindAllStringSubmatch(route, -1), func(groups []string) bool {
		return len(groups) > 1 && groups[1] == name
	})
}

// constraintOn returns the regex that the route's pattern has for a variable, or nil.
func constraintOn(fn *ir.Func, name string, h handling) *value {
	route, known := h.route()
	for _, a := range fn.Annotations {
		// The pattern may stand in an annotation of its own.
		if call, isCall := a.(*ir.Call); isCall && !known && len(call.Args) == 1 {
			route, known = ir.StringOf(call.Args[0].Value)
			known = known && strings.Contains(route, "{"+name)
		}
	}
	return constraintIn(route, name)
}

// constraintIn returns the regex of {name:regex} or :name(regex) in a route's pattern, or nil.
func constraintIn(route, name string) *value {
	opener, closer := '{', '}'
	_, rest, found := strings.Cut(route, "{"+name+":")
	if !found {
		_, rest, _ = strings.Cut(route, ":"+name+"(")
		opener, closer = '(', ')'
	}
	depth := 0
	for i, c := range rest {
		switch {
		case c == opener:
			depth++
		case c == closer && depth == 0:
			return textValue(strings.TrimSpace(rest[:i]))
		case c == closer:
			depth--
		}
	}
	return nil
}

// supplyOf returns what a handler's parameter is given, and whether the framework
// first converts it to a safe type.
func (h handling) supplyOf(p *ir.Param, position int, d declaration) (given supply, converted bool) {
	given = h.supplyFor(position)
	if position < len(h.params) {
		return given, false
	}
	route, known := h.route()
	switch {
	case d.injected:
		return supply{}, false
	case h.routeNames(h.typed, p.Name):
		return given, true
	case h.named == nil || !known || h.routeNames(h.named, p.Name):
		return given, false
	case strings.Contains(route, p.Name):
		// The pattern has it in a form other than plain text.
		return given, true
	case p.Default == nil && !isRowKey(p.Name):
		// A decorator supplies it, most often from the signed-in user's record.
		return supply{origin: spec.Stored}, false
	}
	return supply{}, false
}
