package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

func (it *interpreter) call(e *ir.Call) *value {
	s := &site{span: e.Span, callee: e.Fn, node: e, isNew: e.New}
	discarded := it.discarded
	if it.chained != nil && it.chained.X == ir.Expr(e) {
		s.then = it.chained.Name
	}
	callee := it.callee(s)
	s.args = make([]argument, 0, len(e.Args))
	for _, arg := range e.Args {
		v := it.eval(arg.Value)
		items, known := positionsOf(v)
		switch parts := v.more().parts; {
		case arg.Spread && known && arg.Name == "":
			for _, item := range items {
				s.args = append(s.args, argument{v: item, expr: arg.Value})
			}
		case len(parts) > 0 && len(v.names) == 0:
			s.args = append(s.args, argument{name: arg.Name, v: parts[0], expr: arg.Value})
		case arg.Spread:
			s.args = append(s.args, argument{v: v, expr: arg.Value, spread: true, keywords: arg.Name != ""})
		default:
			s.args = append(s.args, argument{name: arg.Name, v: v, expr: arg.Value})
		}
		if arg.Name != "" && len(v.read().marks) > 0 {
			it.namedSinks(arg.Name, e.Span, v)
		}
	}
	if it.exited {
		return nil
	}
	if it.dialect().ExtensionPrefix != "" {
		callee = it.extended(callee, s)
	}
	it.matchSpelled(s)
	it.discarded = discarded
	callee = it.methodByName(callee, s)
	if callee != nil {
		it.record(observation{expr: e, v: callee, isCallee: true})
	}
	if v, ok := it.standIn(callee, s); ok {
		return v
	}
	if it.dialect().FieldMark != "" {
		if v, ok := it.attribute(callee, s); ok {
			return v
		}
	}
	if self := it.defaultOf(callee); len(closuresOf(self)) > 0 {
		if it.record(observation{expr: e, v: self, isCallee: true}); it.wiring != nil {
			callee = self
		}
	}
	if it.wiring != nil {
		return it.wireCall(callee, s, func() *value { return it.apply(callee, s) })
	}
	if v, ok := it.soleMethod(s); ok {
		return v
	}
	if v, ok := it.recordMethod(callee, s); ok {
		return v
	}
	if v, ok := it.callTable(callee, s); ok {
		return v
	}
	isPromise := !e.Awaited && slices.ContainsFunc(closuresOf(callee), func(c *closure) bool { return c.fn.Async })
	if isPromise && discarded == ir.Expr(e) {
		// What it does may happen, but the caller goes on whatever it finds.
		it.maybe(func() { it.apply(callee, s) })
		return nil
	}
	v := it.apply(callee, s)
	if isPromise && v != nil {
		v = v.clone()
		v.traits |= promised
	}
	if len(closuresOf(callee)) > 0 && !it.exited {
		it.noteLookup(v, s)
	}
	named := it.wordsOf(ir.LastName(e.Fn))
	if functions := closuresOf(callee); len(functions) > 0 && named.vets {
		return it.passedCheck(functions[0].fn, v, s, discarded == ir.Expr(e))
	}
	if named.vetsTarget && len(it.rowsAt(callee, s)) == 0 {
		// It is most often a method of the project's, on an object that was not worked out.
		return proving(v, factsAbout(marksOf(s.args), vetted|hostVetted, 0), nil)
	}
	return v
}

// callee evaluates what a site calls, and its receiver.
func (it *interpreter) callee(s *site) *value {
	name := ""
	switch fn := s.callee.(type) {
	case *ir.Member:
		it.chained = fn
		s.this, s.thisExpr, name = it.eval(fn.X), fn.X, fn.Name
	case *ir.Name:
		if it.dialect().Namespaces && (s.isNew || fn.Alias != nil && fn.Alias.Module == "") {
			return it.typeNamed(fn.ID) // It is constructed, or is an attribute.
		}
		b, found := it.resolve(fn.ID)
		switch {
		case b.owner != nil:
			s.this, name = b.owner, fn.ID
		case found:
			return b.cell.v
		case fn.ID == ir.Super:
			return it.super()
		default:
			return it.free(fn.ID)
		}
	default:
		if _, anonymous := fn.(*ir.Class); s.isNew && !anonymous {
			return it.typeOf(fn)
		}
		return it.eval(fn)
	}
	was := it.calling
	it.calling = true
	callee := it.lookupMember(s.this, name)
	it.calling = was
	return callee
}

// apply calls a value: the project's functions and classes, or else a library's.
func (it *interpreter) apply(callee *value, s *site) *value {
	if bound := callee.more().bound; bound != nil {
		return it.callBound(bound, s)
	}
	if len(callee.read().refs) == 0 {
		if v, ok := it.accessor(s); ok {
			return v
		}
		return it.callLibrary(callee, s)
	}
	// A team's model of its own function says more than the function's code.
	if slices.ContainsFunc(it.rowsAt(callee, s), func(r applied) bool { return !r.node.guess && r.movesData() }) && !it.inherits(callee, s) {
		return it.callLibrary(callee, s)
	}
	if functions := closuresOf(callee); len(functions) > 0 {
		if s.isNew {
			return it.constructWith(callee, functions, s)
		}
		return it.asModelled(it.callAll(functions, s), callee)
	}
	switch r := callee.refs[0].(type) {
	case *class:
		return it.construct(r, s)
	case *ancestry:
		if len(s.args) == 0 && it.dialect().CallsSuper || len(s.args) == 2 && len(classesOf(s.args[0].v)) > 0 {
			return callee
		}
		s.this = r.this
		if constructors := it.inheritedMethods(r, ""); len(constructors) > 0 {
			return it.callAll(constructors, s)
		}
	case *module:
		if self := it.defaultOf(callee); self != nil {
			return it.apply(self, s)
		}
	}
	return it.callLibrary(callee, s)
}

// defaultOf returns what a module exports as itself, or nil.
func (it *interpreter) defaultOf(v *value) *value {
	if refs := v.read().refs; len(refs) > 0 && isModule(refs[0]) {
		if self, found := it.exported(refs[0].(*module).id, it.dialect().Default, 0); found && !slices.ContainsFunc(self.read().refs, isModule) {
			return self
		}
	}
	return nil
}

func isModule(r ref) bool {
	_, ok := r.(*module)
	return ok
}

// inherits reports whether a callee has its names from a base class that the project overrides.
func (it *interpreter) inherits(callee *value, s *site) bool {
	return slices.ContainsFunc(objectsOf(s.this), func(o *object) bool { return o.class != nil && o.class.inherited.exact() }) ||
		slices.ContainsFunc(classesOf(s.this), func(c *class) bool { return c.inherited.exact() }) ||
		slices.ContainsFunc(callee.refs, func(r ref) bool { _, isSuper := r.(*ancestry); return isSuper })
}

// constructWith uses a plain function as a constructor.
func (it *interpreter) constructWith(callee *value, functions []*closure, s *site) *value {
	o := it.newObject(instanceShape)
	if prototype, found := it.ownMember(callee, it.dialect().Prototype); found {
		it.extend(o, prototype)
		it.set(&o.rest, nil)
	}
	s.this = refValue(o)
	it.callAll(functions, s)
	return s.this
}

// accessor reads or writes the field behind a getX or setX that the project
// leaves to a generator, and reports whether the site is one.
func (it *interpreter) accessor(s *site) (*value, bool) {
	name := ir.LastName(s.callee)
	reads, writes := strings.HasPrefix(name, "get") && len(s.args) == 0, strings.HasPrefix(name, "set") && len(s.args) == 1
	if len(name) < 4 || !reads && !writes {
		return nil, false
	}
	name = strings.ToLower(name[3:4]) + name[4:]
	for _, o := range objectsOf(s.this) {
		if o.class == nil {
			continue
		}
		if _, f := it.fieldOf(o.class, name); f != nil && reads {
			return it.member(s.this, name, s.node), true
		} else if f != nil {
			it.setMember(s.this, name, s.args[0].v)
			return s.this, true
		}
	}
	return nil, false
}

// unknownCall is a call that neither the project nor a model describes. Its
// receiver's data passes to its result, and its arguments' as a guess.
func (it *interpreter) unknownCall(callee *value, s *site) *value {
	it.reachUnknownRunner(s)
	received := it.received(callee, s)
	passed := s.computedFrom(marksOf(s.args))
	if len(passed) > 0 && it.wordsOf(ir.LastName(s.callee)).looksUp {
		passed = guessed(passed, 2)
	}
	if len(passed) > 0 && s.this != nil && it.hasWords(ir.LastName(s.callee), []string{"escape", "quote", "literal"}) {
		passed = cleaned(passed, quoted)
	}
	// A constructor and a builder keep what they are given.
	_, isChained := s.thisExpr.(*ir.Call)
	data := mergeMarks(received, mapMarks(guessed(passed, 1), func(m *mark) bool {
		m.remade = m.remade || !s.isNew && !isChained
		return true
	}))
	out := markedValue(data)
	for _, arg := range s.args {
		for _, fn := range closuresOf(arg.v) {
			// It may be a wrapper, which stands for the function that it is given.
			if len(out.read().refs) < maxRefs && arg.name == "" && s.this.read().marks == nil {
				out = out.plusRef(fn)
			}
		}
	}
	if !slices.ContainsFunc(s.args, argument.isFunction) {
		return out
	}
	return out.plusMarks(guessed(it.runCallbacks(s, guessed(data, 1)), 1))
}

// received returns the data that an unknown call takes from its receiver.
func (it *interpreter) received(callee *value, s *site) []mark {
	contents, received := it.contents(s.this), ownMarks(callee)
	if s.this != nil && len(objectsOf(s.this)) == 0 {
		received = nil
	}
	if it.dialect().FieldMark != "" && slices.ContainsFunc(objectsOf(s.this), func(o *object) bool { return o.shape == instanceShape && o.class == nil }) {
		contents = mergeMarks(contents, guessed(deepMarks(s.this), 1)) // The method may read another attribute than the one with the data.
	}
	if len(contents) > 0 {
		received = mergeMarks(received, partsOf(contents, s.key(), true))
	}
	return it.narrowed(mapMarks(received, func(m *mark) bool {
		if m.from.owner != nil {
			// A parameter may be any object, and its methods may return anything.
			m.guesses = max(m.guesses, 1)
		}
		return true
	}), s.span)
}

// contents returns the data in a receiver, leaving out the fields of an instance or a library's object.
func (it *interpreter) contents(this *value) []mark {
	if hasShape(this, listShape) || hasShape(this, mapShape) {
		return deepMarks(this)
	}
	marks := ownMarks(this)
	for _, o := range objectsOf(this) {
		marks = mergeMarks(marks, deepMarks(o.rest.v))
	}
	return marks
}

// runCallbacks runs the function literals that a call is given, each with the
// same data in every parameter, and returns the data in their results.
func (it *interpreter) runCallbacks(s *site, data []mark) (results []mark) {
	for _, arg := range s.args {
		_, isLiteral := arg.expr.(*ir.Func)
		for _, fn := range closuresOf(arg.v) {
			if !isLiteral && len(data) == 0 || it.handlerByConvention(fn) != nil {
				continue
			}
			given := &site{span: s.span, callee: arg.expr}
			for range fn.fn.Params {
				given.args = append(given.args, argument{v: markedValue(partsOf(data, spanKey(fn.fn.Span), true))})
			}
			results = mergeMarks(results, deepMarks(it.callBack(fn, given)))
		}
	}
	return results
}
