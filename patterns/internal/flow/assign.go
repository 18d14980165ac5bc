package flow

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

func (it *interpreter) assign(e *ir.Assign) *value {
	v := it.declared(it.eval(e.Value), e.Type)
	if e.Value == nil && v.is(foreign) && len(v.refs) == 0 && it.cleanByType(v) == 0 && !isData(v) {
		v = v.plusRef(it.newObject(boxShape))
	}
	switch {
	case e.Copies:
		v = it.copiedRecord(v)
	case isPlace(e.Value):
		v = it.byValue(v, variableName(e.Target), variableName(e.Value))
	}
	it.bind(e.Target, v, assignment{span: e.Span, from: e.Value, binding: e.Binding})
	return v
}

// assignment is the statement on whose behalf a target is bound.
type assignment struct {
	span    ir.Span
	from    ir.Expr
	binding ir.Binding
	// whole is the expression that a pattern takes apart.
	whole ir.Expr
}

func (it *interpreter) bind(target ir.Expr, v *value, a assignment) {
	if _, isPattern := target.(*ir.Record); !isPattern && len(v.more().parts) > 0 && len(v.names) == 0 {
		v = v.detail.parts[0]
	}
	switch t := target.(type) {
	case *ir.Name:
		it.named(t.ID, a.span, v, a.from)
		it.assignedBare(t, v, a)
		it.setName(t.ID, it.traced(v, a.span, assignedTo, t.ID), a.binding)
		it.define(t.ID, a)
	case *ir.Member:
		owner := it.eval(t.X)
		it.named(t.Name, a.span, v, a.from)
		if ns := it.memberNames(owner, t.Name); len(ns) > 0 && (ns.exact() || !isOwnInstance(owner)) {
			it.assignedTo(ns, t, t.X, owner, textValue(t.Name), v, a)
			if ns.exact() && len(objectsOf(owner)) == 0 && isPlace(t.X) {
				owner = it.eval(t.X) // A row may have tagged it.
			}
		}
		v = it.traced(v, a.span, "stored in", t.Name)
		if it.setAttribute(t, owner, v, a) {
			return
		}
		it.share(owner, t.Name, v)
		if it.runSetter(owner, t.Name, v, a.span) {
			return
		}
		shape := mapShape
		if it.dialect().FieldMark != "" {
			shape = instanceShape // Only a record has attributes there, and each is apart from the others.
		}
		it.setMember(it.container(t.X, owner, shape), t.Name, v)
	case *ir.Index:
		owner, key := it.eval(t.X), it.eval(t.Key)
		ns := it.memberNames(owner, elementSegment)
		if name, ok := ir.StringOf(t.Key); ok {
			it.named(name, a.span, v, a.from)
			ns = ns.union(owner.read().names.child(name))
		} else if len(v.read().marks) > 0 {
			it.namedSinks(ir.LastName(t.X), a.span, v)
		}
		it.assignedTo(ns, t, t.X, owner, key, v, a)
		it.noteRewritten(t, owner, key, v)
		it.runSetter(owner, indexer, v, a.span, key)
		it.put(it.container(t.X, owner, mapShape), key, it.traced(v, a.span, "stored in", ir.LastName(t.X)))
	case *ir.Record:
		it.destructure(t, v, a)
	case *ir.Op:
		if t.Op == ir.Coalesce && len(t.Args) == 2 {
			it.bind(t.Args[0], join(v, it.eval(t.Args[1])), a)
		}
	case *ir.Cast:
		it.bind(t.X, it.declared(v, t.Type), a)
	}
}

// isOwnInstance reports whether a value is of a class that has no members but the project's.
func isOwnInstance(v *value) bool {
	classes := instantiated(v)
	return len(classes) > 0 && !slices.ContainsFunc(classes, func(c *class) bool { return c.foreignBase || c.decl.Interface })
}

func (it *interpreter) destructure(pattern *ir.Record, v *value, a assignment) {
	a.whole, a.from = cmp.Or(a.from, a.whole), nil
	parts := v.more().parts
	for i, item := range pattern.Items {
		if item.Value == nil {
			continue
		}
		var part *value
		switch name, isName := ir.StringOf(item.Key); {
		case pattern.Kind == ir.Results && i < len(parts):
			part = parts[i]
		case pattern.Kind == ir.Results && i == 0:
			part = v
		case pattern.Kind == ir.Results:
			part = it.laterResult(v, i, ir.LastName(item.Value))
		case item.Spread && pattern.Kind == ir.Map:
			part = it.withoutFields(v, pattern.Items[:i])
		case item.Spread:
			part = v
		case isName:
			part = it.member(v, name, item.Value)
		case item.Key != nil:
			part = it.index(v, it.eval(item.Key), item.Value)
		case slices.ContainsFunc(pattern.Items[:i], func(before ir.Item) bool { return before.Spread }):
			part = elementOf(v)
		default:
			part = it.index(v, constantValue(ir.Number, strconv.Itoa(i)), item.Value)
		}
		it.bind(item.Value, part, a)
	}
}

// laterResult is a result of a library's call other than the first. Only the
// name that it is given tells an error or a truth value from more data.
func (it *interpreter) laterResult(first *value, position int, name string) *value {
	words := strings.Split(it.wordsOf(name).joined, "_")
	if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(it.dialect().ErrorNames, word) }) {
		return proving(&value{traits: foreign}, nil, first.more().succeeded)
	}
	// The ok of a lookup proves what the value's truth does.
	out := proving(&value{traits: first.read().traits & foreign}, first.more().yes, first.more().no)
	if slices.Contains(it.dialect().TruthNames, words[0]) {
		return out
	}
	// What is proven of one piece that a call has cut does not hold for the next.
	pieces := mapMarks(ownMarks(first), func(m *mark) bool {
		if m.from.computed && m.from.vouches == 0 {
			m.from = m.from.parent.part(m.from.key+"%", true)
		}
		return true
	})
	return out.withMarks(partsOf(pieces, "%"+strconv.Itoa(position), false))
}

// container returns a value that can be written into. Where the value at a place
// has no object, it gains one.
func (it *interpreter) container(place ir.Expr, v *value, shape objectShape) *value {
	if slices.ContainsFunc(v.read().refs, func(r ref) bool { _, isFunc := r.(*closure); return !isFunc }) {
		return v
	}
	if !v.blank() && shape != instanceShape {
		shape = boxShape
	}
	// What is given fields is a form's password field, say, and no password.
	v = v.withMarks(mapMarks(v.read().marks, func(m *mark) bool { return m.from.origin != spec.Credential }))
	o := it.newObject(shape)
	// It was not seen being made, so it may hold more than what is written here.
	o.size.v, o.rest.v = nil, &nothing
	v = v.plusRef(o)
	it.replaceAt(place, v)
	return v
}

// replaceAt changes the value at a place, without the checks of an assignment.
func (it *interpreter) replaceAt(place ir.Expr, v *value) {
	switch p := place.(type) {
	case *ir.Name:
		it.overwrite(p.ID, v)
	case *ir.Member:
		if isPlace(p.X) {
			it.setMember(it.container(p.X, it.eval(p.X), mapShape), p.Name, v)
		}
	case *ir.Index:
		if isPlace(p.X) && isPlace(p.Key) {
			it.put(it.container(p.X, it.eval(p.X), mapShape), it.eval(p.Key), v)
		}
	case *ir.Cast:
		it.replaceAt(p.X, v)
	case *ir.Op:
		if (p.Op == ir.Address || p.Op == ir.Slice) && len(p.Args) > 0 {
			it.replaceAt(p.Args[0], v)
		}
	}
}

// maxPlaceLength bounds a chain of members that is written through, as each link evaluates the rest again.
const maxPlaceLength = 6

// isPlace reports whether evaluating an expression again changes nothing.
func isPlace(e ir.Expr) bool {
	for range maxPlaceLength {
		switch x := e.(type) {
		case *ir.Name, *ir.Lit:
			return true
		case *ir.Member:
			e = x.X
		case *ir.Index:
			if !isPlace(x.Key) {
				return false
			}
			e = x.X
		default:
			return false
		}
	}
	return false
}

// behind returns the variable behind a chain of calls: w in w.Header().Set(...).
func (it *interpreter) behind(o argument) argument {
	for {
		call, ok := o.expr.(*ir.Call)
		if !ok {
			return o
		}
		method, ok := call.Fn.(*ir.Member)
		if !ok {
			return o
		}
		if o.expr = method.X; isPlace(o.expr) {
			if v := it.eval(o.expr); !v.is(static) {
				o.v = v
			} else {
				o.expr = nil
			}
			return o
		}
	}
}

// fill puts data into an argument, as a decoder or a builder does.
func (it *interpreter) fill(target argument, marks []mark) {
	if len(marks) == 0 {
		return
	}
	if len(objectsOf(target.v)) == 0 {
		target = it.behind(target)
	}
	objects := objectsOf(target.v)
	for _, o := range objects {
		o.validated = o.validated || !it.dialect().OptInValidation
		it.fillObject(o, marks)
	}
	if len(objects) == 0 {
		it.replaceAt(target.expr, it.typed(target.v.plusMarks(marks), target.v, it.dialect().TypesEnforced))
	}
}

// address lets a callee fill a variable, by giving it an object that both sides see.
func (it *interpreter) address(place ir.Expr) *value {
	v := it.eval(place)
	if len(v.read().refs) > 0 || !isPlace(place) {
		return v
	}
	v = v.inexact()
	if it.cleanByType(v)&wholly == 0 {
		v = v.plusRef(it.newObject(boxShape))
	}
	it.replaceAt(place, v)
	return v
}
