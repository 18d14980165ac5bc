package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

func (it *interpreter) newInstance(c *class) (*object, *value) {
	it.resolveBases(c)
	o := it.newObject(instanceShape)
	// A schema's class checks its fields however it is made.
	v := refValue(o)
	v.names = c.inherited
	o.class, o.validated = c, isData(v)
	return o, v
}

func (it *interpreter) assumedInstance(c *class) *value {
	o, v := it.newInstance(c)
	o.assumed = true
	return v
}

// typicalInstance returns an instance as its constructor leaves it when nothing is known of the arguments.
func (it *interpreter) typicalInstance(c *class) *value {
	if c.typical == nil {
		it.inClass(c, func() {
			_, c.typical = it.newInstance(c)
			it.frame.aside = true
			if constructors := it.constructors(c); len(constructors) > 0 {
				fullest := slices.MaxFunc(constructors, func(a, b *closure) int { return len(a.fn.Params) - len(b.fn.Params) })
				it.run(fullest, c.typical, &site{args: it.typicalArguments(fullest)}, nil)
			}
		})
	}
	return c.typical
}

// typicalArguments are unknown. In the reviewed file they are a caller's data for
// a shell or an evaluator, but not for SQL, where they mostly name a table.
func (it *interpreter) typicalArguments(constructor *closure) []argument {
	var args []argument
	for i := range constructor.fn.Params {
		p := &constructor.fn.Params[i]
		if t := it.typeOf(p.Type); constructor.unit.file != it.reviewed || p.Rest || p.Keywords {
			break
		} else if len(t.read().refs) > 0 || t.is(foreign) && !isData(t) {
			args = append(args, argument{})
			continue
		}
		d := &datum{origin: spec.Parameter, owner: constructor.fn, never: everyKind &^ (commandKind | codeKind | wholly | partialChecks)}
		args = append(args, argument{v: join(markedValue(it.sourceMarks(d, p.Span, parameterName(p), false)), it.eval(p.Default))})
	}
	return append(args, argument{spread: true})
}

func (it *interpreter) constructors(c *class) []*closure {
	for _, ancestor := range it.lineage(c) {
		var found []*closure
		for _, fn := range ancestor.index().methods[ir.Constructor] {
			found = append(found, &closure{fn: fn, unit: ancestor.unit, scope: ancestor.scope, class: ancestor})
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// construct calls a class.
func (it *interpreter) construct(c *class, s *site) *value {
	constructors := it.constructors(c)
	if len(constructors) == 0 && !s.isNew && it.dialect().TypesEnforced && len(s.args) == 1 {
		return it.typed(s.args[0].v, refValue(c), true)
	}
	o, this := it.newInstance(c)
	if c.decl.Enum {
		// It throws unless it is given what names one of its constants.
		it.assume(factsAbout(marksOf(s.args), everyKind, 0))
		return this
	}
	if m, in := it.frame.method(), c.scope.parent.frame; m != nil && in != nil && m.class == in.class && it.dialect().InnerClasses {
		o.outer = m.this
	}
	if len(constructors) > 0 {
		if o.assumed = it.isOrdinary(constructors[0], s); !o.assumed {
			s.this = this
			it.callAll(constructors, s)
		}
		return this
	}
	it.fillFields(o, this, s)
	if after, found := boundMethods(it.methodsOf(c, it.dialect().AfterFields), this); found && it.dialect().AfterFields != "" {
		it.callAll(closuresOf(after), &site{span: s.span, callee: s.callee, this: this})
	}
	if c.foreignBase {
		// The library's constructor decides what becomes of the arguments.
		base := it.callLibrary(&value{names: c.inherited, traits: foreign}, s)
		return this.plusMarks(ownMarks(base))
	}
	return this
}

// fillFields makes arguments the fields of an object that has no constructor.
func (it *interpreter) fillFields(o *object, this *value, s *site) {
	for i, arg := range s.args {
		name := arg.name
		if name == "" && o.class != nil && i < len(o.class.decl.Fields) && !o.class.decl.Fields[i].Const {
			name = o.class.decl.Fields[i].Name
		}
		switch {
		case arg.spread:
			it.extend(o, arg.v)
			o.validated = true
		case name != "":
			it.put(this, textValue(name), arg.v)
		case o.class != nil && slices.ContainsFunc(o.class.decl.Bases, isRecord): // a named type of list
			it.add(&o.rest, arg.v.read())
		}
	}
}

func isRecord(e ir.Expr) bool {
	_, ok := e.(*ir.Record)
	return ok
}
