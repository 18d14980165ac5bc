package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// typeOf evaluates a type. The result has the type's names or class, and its element's type.
func (it *interpreter) typeOf(e ir.Expr) *value {
	if e == nil {
		return nil
	}
	t, known := it.types[e]
	if !known {
		it.types[e] = nil
		t = it.evalType(e)
		it.types[e] = t
	}
	return t
}

func (it *interpreter) evalType(e ir.Expr) *value {
	if name, isName := e.(*ir.Name); isName && it.dialect().Namespaces {
		return it.observe(e, it.typeNamed(name.ID))
	}
	switch e := e.(type) {
	case *ir.Index:
		return it.typeOf(e.X).withDetail(func(d *detail) { d.element = it.typeOf(e.Key) })
	case *ir.Record:
		if e.Kind == ir.List && len(e.Items) == 1 {
			return &value{detail: &detail{element: it.typeOf(e.Items[0].Value)}}
		}
	case *ir.Op:
		// A union is of interest only where its other members are null.
		members := slices.DeleteFunc(slices.Clone(e.Args), ir.IsNull)
		if e.Op == ir.BitOr && len(members) == 1 {
			return it.typeOf(members[0])
		}
	case *ir.Member:
		return it.lookupMember(it.typeOf(e.X), e.Name).withMarks(nil)
	case *ir.Name, *ir.Import, *ir.Call, *ir.Class:
		return it.eval(e).withMarks(nil)
	}
	return nil
}

// typeRows returns the unconditional rows about a type or an annotation.
func typeRows(t *value) []*row {
	var rows []*row
	for _, n := range t.read().names {
		if rows == nil {
			rows = slices.Clip(n.typeRows)
		} else {
			rows = append(rows, n.typeRows...)
		}
	}
	return rows
}

// cleanByType returns the kinds for which any value of a type is safe.
func (it *interpreter) cleanByType(t *value) (kinds bits) {
	kinds = t.more().ensures
	for _, n := range t.read().names {
		kinds |= n.cleans
	}
	for _, c := range classesOf(t) {
		if c.decl.Enum {
			return everyKind
		}
		kinds |= it.shapeCheckedFor(c)
		if it.resolveBases(c); len(c.decl.Fields) == 0 {
			kinds |= it.cleanByType(&value{names: c.inherited})
		}
	}
	if element := t.more().element; element != nil && len(t.refs) == 0 && (!t.is(foreign) || isData(t)) {
		kinds |= it.cleanByType(element) &^ shapedKinds
	}
	return kinds
}

func isData(t *value) bool {
	return slices.ContainsFunc(t.read().names, func(n *node) bool { return n.data })
}

// declared gives a variable's value what its declared type says.
func (it *interpreter) declared(v *value, declaredType ir.Expr) *value {
	if declaredType == nil {
		return v
	}
	return it.typed(v, it.typeOf(declaredType), it.dialect().TypesEnforced)
}

// typed gives a value a type. Where the type is not enforced, it speaks only for
// the parameters of callers, who are taken to respect it.
func (it *interpreter) typed(v, t *value, enforced bool) *value {
	if t == nil {
		return v
	}
	out := *v.read()
	if len(out.marks) > 0 {
		if kinds := it.cleanByType(t); enforced {
			out.marks = cleaned(out.marks, kinds)
		} else if kinds&wholly != 0 {
			out.marks = mapMarks(out.marks, func(m *mark) bool { return m.from.origin == spec.Remote })
		}
	}
	out.names = out.names.union(t.names)
	out.traits = out.traits&^static | t.traits&foreign
	if t.names.exact() {
		out.traits &^= guessedName
	}
	if element, had := t.more().element, out.more(); element != nil && (had.element != element || enforced && !had.enforced) {
		d := *had
		d.element, d.enforced = element, d.enforced || enforced
		out.detail = &d
	}
	if classes := classesOf(t); len(classes) > 0 && len(out.refs) == 0 {
		instance := it.assumedInstance(classes[0])
		out.refs, out.names = instance.refs, out.names.union(instance.names)
		*instance = out
		return instance
	}
	if v != nil && out.traits == v.traits && out.detail == v.detail && len(out.names) == len(v.names) && sameMarks(out.marks, v.marks) {
		return v
	}
	return out.clone()
}

// isType tests a value's type, which proves it as clean as that type is.
func (it *interpreter) isType(v, t *value) *value {
	marks := ownMarks(v)
	if len(marks) == 0 {
		return nil
	}
	kinds := it.cleanByType(t)
	if alternatives, ok := positionsOf(t); ok && len(alternatives) > 0 {
		kinds = everyKind
		for _, alternative := range alternatives {
			kinds &= it.cleanByType(alternative)
		}
	}
	return proving(nil, factsAbout(marks, kinds, 0), nil)
}
