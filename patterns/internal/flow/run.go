package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// run interprets a function's body for one site. prepare may adjust the new frame.
func (it *interpreter) run(c *closure, this *value, s *site, prepare func(*frame)) *value {
	c = it.present(c)
	caller, outer := it.frame, it.scope
	args := s.args
	if len(classesOf(this)) > 0 && c.fn.Self != "" && !c.fn.Static && it.dialect().UnboundMethods && len(args) > 0 {
		// Base.method(self, ...) passes its receiver as an argument.
		this, args = args[0].v, args[1:]
	}
	args = slices.Clone(args)
	for i := range args {
		args[i].v = it.traced(args[i].v, s.span, "passed to", c.displayName())
	}
	f := it.enter(c, this)
	f.call = s
	if _, isLiteral := s.callee.(*ir.Func); isLiteral {
		f.depth--
	}
	if prepare != nil {
		prepare(f)
	}
	it.bindParams(c.fn, it.withOptions(c.fn, args))
	it.bindReferences(args)
	if len(it.resolvedURLs) > 0 {
		it.noteResolved(marksOf(args))
	}
	v := it.finish(c, f)
	it.frame, it.scope = caller, outer
	it.writeBack(f.references)
	// A function that it made keeps the frame alive, and needs none of these.
	f.caller, f.call, f.exits, f.result, f.yielded = nil, nil, nil, choice{}, choice{}
	if it.exited && !endsCaller(c, caller) {
		it.exited = false
	}
	return v
}

// endsCaller reports whether a function that never returns is taken to end the
// path that calls it. A stub that only throws, or one called outright, does
// not: the code after it would go unread.
func endsCaller(c *closure, caller *frame) bool {
	return (caller.branches > 0 || caller.caller != nil) && (c.class == nil || len(c.fn.Params) > 0 && c.fn.Private || len(c.fn.Body) > 1)
}

func (c *closure) displayName() string {
	if c.fn.Name == "" {
		return "%"
	}
	if c.fn.Constructor && c.class != nil {
		return c.class.decl.Name
	}
	return c.fn.Name
}

// enter makes a function's frame the running one.
func (it *interpreter) enter(c *closure, this *value) *frame {
	it.noteEntered(c)
	caller := it.frame
	f := &frame{fn: c.fn, unit: c.unit, class: c.class, caller: caller, depth: caller.depth + 1, plain: caller.plain, aside: caller.aside}
	f.start = it.open()
	f.scope = &scope{parent: c.scope, born: it.clock, frame: f}
	it.frame, it.scope = f, f.scope
	if c.fn.Self == "" {
		return f
	}
	if c.class != nil && len(objectsOf(this)) == 0 {
		switch {
		case !c.fn.Static:
			this = it.assumedInstance(c.class).plusMarks(this.read().marks)
		case len(classesOf(this)) == 0 || !it.dialect().ClassMethodsApart:
			this = refValue(c.class)
		}
	}
	if c.fn.CopiesSelf {
		this = it.copiedRecord(this)
	}
	f.this = this
	f.scope.declare(c.fn.Self).v = this
	return f
}

// noResult is what a function returns by reaching its end.
var noResult = nullValue.softened()

// finish runs the body and continues from every way in which it returns.
func (it *interpreter) finish(c *closure, f *frame) *value {
	it.statements(c.fn.Body)
	if !it.exited {
		it.returns(noResult, nil)
	}
	it.undo(f.start)
	it.merge(f.exits)
	it.exited = len(f.exits) == 0
	v := f.unlessFailed(f.result.v)
	if f.yielded.some {
		v = join(it.listOf(f.yielded.v), f.yielded.v)
	}
	if c.class != nil || c.unit != f.caller.unit {
		// A subclass may override it, and another file's constants are its settings.
		v = v.softened()
	}
	return it.asResult(c, v)
}

// returns records one way out of the running function. What is proven on this
// path is proven whenever the function returns this value.
func (it *interpreter) returns(v *value, s *ir.Exit) {
	f := it.frame
	if f.fn == nil {
		return
	}
	f.noteReferences()
	exit := it.since(f.start)
	var facts []fact
	for _, ch := range exit {
		if ch.proven != 0 && len(facts) < maxFacts {
			facts = append(facts, fact{checked: ch.cell, kinds: ch.proven})
		}
	}
	if s != nil && s.Value != nil {
		it.returned(v, s)
		it.answered(v, s)
	}
	leave := func(v *value) *value {
		if s != nil && f.fn.Name != "" {
			v = it.traced(v, s.Span, "returned by", f.fn.Name)
		}
		return proving(settled(v), facts, facts)
	}
	if parts := slices.Clone(v.more().parts); len(parts) > 0 && len(v.names) == 0 {
		for i := range parts {
			parts[i] = leave(parts[i])
		}
		it.noteFailure(parts)
		parts[0] = it.declared(parts[0], f.fn.Result)
		v = &value{detail: &detail{parts: parts}}
	} else if v = leave(v); len(f.result.v.more().parts) > 0 {
		v = &value{detail: &detail{parts: []*value{v}}}
	}
	f.result.add(v)
	f.exits = append(f.exits, exit)
}

func (it *interpreter) bindParams(fn *ir.Func, args []argument) {
	s := site{args: args}
	position := 0
	for i := range fn.Params {
		// Each parameter searches the arguments.
		if it.steps += len(args) / 32; it.steps > it.budget {
			args, s.args = nil, nil
		}
		p := &fn.Params[i]
		var v *value
		switch {
		case p.Keywords:
			v = it.keywordsValue(fn, args)
		case p.Rest:
			positional := s.positional()
			rest := positional[min(position, len(positional)):]
			if v = it.restValue(rest); len(rest) == 1 && it.dialect().PassesArrays && hasShape(rest[0].v, listShape) {
				v = rest[0].v
			}
			position = len(args)
		default:
			v = it.argumentFor(p, &s, position)
			position++
		}
		switch {
		case p.Copied:
			v = it.copiedRecord(v)
		case !p.ByReference:
			v = it.byValue(v, p.Name)
		}
		it.bindParam(p, it.declared(v, p.Type))
	}
}

func (it *interpreter) argumentFor(p *ir.Param, s *site, position int) *value {
	for _, arg := range s.args {
		if arg.name == p.Name && p.Name != "" {
			return arg.v
		}
		if arg.keywords && hasField(arg.v, p.Name) && it.dialect().KeywordsAsRecord {
			return stored(arg.v, p.Name).inexact()
		}
	}
	if at := s.at(position); len(at) > 0 && !at[0].spread {
		return at[0].v
	}
	var v choice
	for _, arg := range s.args {
		if arg.spread && !arg.keywords {
			v.add(elementOf(arg.v))
		} else if arg.spread {
			v.add(stored(arg.v, p.Name).inexact())
		}
	}
	if p.Default != nil {
		v.add(it.eval(p.Default))
	}
	return v.v
}

func (it *interpreter) restValue(args []argument) *value {
	list := it.newObject(listShape)
	for _, arg := range args {
		if arg.spread {
			it.extend(list, arg.v)
		} else {
			it.push(list, arg.v, true)
		}
	}
	return refValue(list)
}

func (it *interpreter) keywordsValue(fn *ir.Func, args []argument) *value {
	o := it.newObject(mapShape)
	out := refValue(o)
	for _, arg := range args {
		if arg.keywords {
			it.extend(o, arg.v)
		} else if arg.name != "" && arg.name != ir.BlockName && !slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Name == arg.name }) {
			it.put(out, textValue(arg.name), arg.v)
		}
	}
	return out
}

func (it *interpreter) bindParam(p *ir.Param, v *value) {
	if len(it.variables[p.Name]) > 0 && v.blank() && !holdsOutsideData(v) {
		if conventional := it.conventional(p.Name, p.Span); conventional != nil {
			v = conventional.plusRef(it.newObject(boxShape))
		}
	}
	if len(it.variables[p.Name]) > 0 && v.read().names.exact() && isUnmodelled(it.typeOf(p.Type)) && it.conventional(p.Name, p.Span) == nil {
		// The caller went by the variable's name, which the declared type overrules.
		v = v.clone()
		v.names = it.typeOf(p.Type).names
	}
	if p.Pattern != nil {
		it.bind(p.Pattern, v, assignment{span: p.Span, binding: ir.DeclareBlock})
	}
	if p.Name != "" {
		// What a function finds out about its parameter must hold for its caller.
		it.set(it.scope.declare(p.Name), v.takenAsSure())
	}
}
