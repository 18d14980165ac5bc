package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file is about the constraints that a class declares for its fields.

// checkedFor returns the kinds for which a field's annotations make it safe.
func (it *interpreter) checkedFor(c *class, f *ir.Field) bits {
	kinds, known := c.checked[f]
	if known || len(f.Annotations) == 0 && f.Value == nil && !c.index().annotated {
		return kinds
	}
	if c.checked == nil {
		c.checked = map[*ir.Field]bits{}
	}
	c.checked[f] = 0
	it.unsettled++
	defer func() { it.unsettled-- }()
	it.inClass(c, func() {
		kinds = it.patternKinds(f.Annotations, f.Value) | it.validatorKinds(c, f)
		for _, e := range f.Annotations {
			if call, ok := e.(*ir.Call); ok {
				e = call.Fn
			}
			for _, r := range typeRows(it.typeOf(e)) {
				kinds |= r.cleans
			}
		}
	})
	c.checked[f] = kinds
	return kinds
}

// validate records that a call has checked a record's constraints. An error that is dropped has stopped nothing.
func (it *interpreter) validate(r *row, s *site) {
	if s.node != nil && s.node == it.discarded && it.dialect().ZeroValues {
		return
	}
	for _, o := range objectsOf(operands(s.pick(r.Into)).at(0)) {
		if r.Source == "" {
			o.validated = true
		} else {
			o.bound = true
		}
	}
}

// boundFor returns the kinds for which a field is safe by the constraints that a binder checks.
func (it *interpreter) boundFor(c *class, f *ir.Field) (kinds bits) {
	it.inClass(c, func() {
		for _, e := range f.Annotations {
			for _, r := range typeRows(it.typeOf(e)) {
				if r.Validates {
					kinds |= r.cleans
				}
			}
		}
	})
	return kinds
}

// trialOrigin is that of data which is followed only to see what becomes of it. No rule asks about it.
const trialOrigin spec.Origin = "trial"

// validatorKinds returns the kinds for which a field is safe once its class's validators have let it pass.
func (it *interpreter) validatorKinds(c *class, f *ir.Field) (kinds bits) {
	for _, fn := range c.decl.Methods {
		if !slices.ContainsFunc(fn.Annotations, func(e ir.Expr) bool { return it.validates(e, f.Name) }) {
			continue
		}
		method := &closure{fn: fn, unit: c.unit, scope: c.scope, class: c}
		trial := markedValue(it.sourceMarks(&datum{origin: trialOrigin}, f.Span, f.Name, false))
		var passed []mark
		it.maybe(func() {
			passed = ownMarks(it.run(method, nil, &site{span: f.Span, args: []argument{{v: trial}}}, func(f *frame) { f.aside = true }))
		})
		safe := everyKind &^ wholly
		for _, m := range passed {
			safe &= m.safeFor()
		}
		if len(passed) > 0 {
			kinds |= safe
		}
	}
	return kinds
}

// validates reports whether an annotation makes its method the validator of a field.
func (it *interpreter) validates(annotation ir.Expr, field string) bool {
	call, ok := annotation.(*ir.Call)
	return ok && slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		name, _ := ir.StringOf(arg.Value)
		return name == field
	}) && slices.ContainsFunc(typeRows(it.typeOf(call.Fn)), func(r *row) bool { return r.Validates })
}

// patternKinds returns the kinds that are ruled out by a regex in a declaration's annotations or default.
func (it *interpreter) patternKinds(annotations []ir.Expr, fallback ir.Expr) (kinds bits) {
	for _, e := range append(slices.Clip(annotations), fallback) {
		if call, ok := e.(*ir.Call); !ok || len(call.Args) == 0 {
			continue
		}
		v, s := it.annotation(e)
		for _, r := range typeRows(v) {
			if r.Pattern == nil {
				continue
			}
			for _, regex := range s.pick(r.Pattern) {
				if facts := it.regexFacts(regex.v); r.Does == spec.MatchWhole || facts.startAnchored && facts.endAnchored {
					kinds |= facts.matched
				}
			}
		}
	}
	return kinds
}

// shapeCheckedFor returns the kinds that a class rules out by having its fields checked.
func (it *interpreter) shapeCheckedFor(c *class) bits {
	if c.shapeChecked != nil {
		return *c.shapeChecked
	}
	var kinds bits
	for _, ancestor := range it.lineage(c) {
		for i := range ancestor.decl.Fields {
			kinds |= it.checkedFor(ancestor, &ancestor.decl.Fields[i]) & shapedKinds
		}
	}
	if it.unsettled == 0 {
		c.shapeChecked = &kinds
	}
	return kinds
}

// byDeclaredFields makes a form's data a record whose fields are as clean as the form's class declares them.
func (it *interpreter) byDeclaredFields(data, form *value) *value {
	forms := objectsOf(form)
	if data == nil || len(forms) != 1 || forms[0].class == nil {
		return data
	}
	record := it.newObject(mapShape)
	record.whole.v, record.declared = markedValue(data.marks), true
	for _, c := range it.lineage(forms[0].class) {
		for i := range c.decl.Fields {
			f := &c.decl.Fields[i]
			if kinds := it.cleanByType(it.declaredField(c, f).v); kinds != 0 {
				name := strings.TrimPrefix(f.Name, ir.Hidden)
				record.ensureField(name, markedValue(cleaned(partsOf(data.marks, name, false), kinds)).read())
			}
		}
	}
	return data.withMarks(nil).plusRef(record)
}

// declaredResult is byDeclaredFields for a call, which may ask for one field.
func (it *interpreter) declaredResult(data *value, s *site) *value {
	if len(s.args) == 0 || len(deepMarks(s.args[0].v)) > 0 || hasShape(s.args[0].v, listShape) || hasShape(s.args[0].v, mapShape) {
		return it.byDeclaredFields(data, s.this)
	}
	if key, known := s.args[0].v.only(); known {
		for _, record := range objectsOf(it.byDeclaredFields(data, s.this)) {
			if at := slices.IndexFunc(record.fields, func(f field) bool { return f.key == key.text }); at >= 0 {
				return record.fields[at].cell.v
			}
		}
	}
	return data
}

// declaredArgument returns the type that the running method's class declares for one of its parameters.
func (it *interpreter) declaredArgument(method *ir.Func, name string) *value {
	c := it.frame.class
	if c == nil {
		return nil
	}
	for _, f := range c.decl.Fields {
		switch declared := f.Value.(type) {
		case *ir.Class:
			if at := slices.IndexFunc(declared.Fields, func(f ir.Field) bool { return f.Name == name }); at >= 0 {
				return it.typeOf(declared.Fields[at].Value)
			}
		case *ir.Call:
			at := slices.IndexFunc(declared.Args, func(arg ir.Arg) bool { return arg.Name == name })
			if at >= 0 && strings.HasSuffix(method.Name, "_"+f.Name) {
				return it.typeOf(declared.Args[at].Value)
			}
		}
	}
	return nil
}
