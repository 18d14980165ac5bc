package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file carries data between functions that are each reviewed alone but
// work on one object: middleware and its handler, or a component's methods.

// sharedField is a field of the library's object that a row calls shared, or of a class's instances.
type sharedField struct {
	row   *row
	class *class
	name  string
}

func isShared(r *row) bool { return r.Shared }

// sharedFieldOf reports whether other functions see a member of owner.
func (it *interpreter) sharedFieldOf(owner *value, name string) (sharedField, bool) {
	for _, r := range typeRows(&value{names: owner.read().names.union(aliasesOf(owner.read().names))}) {
		if r.Shared {
			return sharedField{row: r, name: name}, true
		}
	}
	for _, o := range objectsOf(owner) {
		if o.assumed && (it.sharesInstances(o.class) || slices.Contains(it.queues, o.class)) {
			return sharedField{class: o.class, name: name}, true
		}
	}
	return sharedField{}, false
}

func (it *interpreter) sharesInstances(c *class) bool {
	return c != nil && c.unit.file == it.reviewed && len(c.decl.Methods) > 0 &&
		slices.ContainsFunc(it.variables[c.decl.Methods[0].Self], isShared)
}

// share remembers the outside data, or the kind of object, that is assigned to a member, if other functions see it.
func (it *interpreter) share(owner *value, name string, v *value) {
	if classes := instantiated(v); len(classes) == 1 && !holdsOutsideData(v) {
		if field, ok := it.sharedFieldOf(owner, name); ok && field.row != nil && it.handedOn[field] == nil {
			it.handedOn[field] = it.assumedInstance(classes[0])
		}
	}
	if !holdsOutsideData(v) {
		return
	}
	if field, ok := it.sharedFieldOf(owner, name); ok {
		if left := it.leftBehind(v, 0); len(deepMarks(left)) > 0 {
			it.handedOn[field] = joinResults(it.handedOn[field], left)
			clear(it.remembered)
		}
	}
}

// enqueue leaves what is put into a queue for the methods that take from it, if it is a field of one of the project's classes.
func (it *interpreter) enqueue(queue ir.Expr, elements []*value) {
	member, isField := queue.(*ir.Member)
	if !isField || !isPlace(member.X) || len(elements) != 1 || !holdsOutsideData(elements[0]) {
		return
	}
	for _, c := range instantiated(it.eval(member.X)) {
		field := sharedField{class: c, name: member.Name}
		it.handedOn[field] = it.listOf(joinResults(elementOf(it.handedOn[field]), it.leftBehind(elements[0], 0)))
		clear(it.remembered)
		it.queues = including(it.queues, c)
	}
}

// leftBehind copies the outside data of a value, field by field. That a request's
// data is still there when another function runs is a guess.
func (it *interpreter) leftBehind(v *value, depth int) *value {
	objects := objectsOf(v)
	if len(objects) == 1 && objects[0].shape == mapShape && len(ownMarks(v)) == 0 && depth < maxObjectDepth/2 {
		record := it.newObject(mapShape)
		for _, f := range objects[0].fields {
			record.ensureField(f.key, it.leftBehind(f.cell.v, depth+1).read())
		}
		return refValue(record)
	}
	return markedValue(mapMarks(deepMarks(v), func(m *mark) bool {
		m.cleaned |= m.from.proven()
		certain := m.guesses == 0 && m.live()
		if m.from.origin == spec.Remote {
			m.guesses = 1
			return certain
		}
		return certain && (m.from.origin == spec.Stored || m.from.origin == spec.Generated)
	}))
}

// withShared adds what other functions may have left in a member to what it is known to hold.
func (it *interpreter) withShared(v, owner *value, name string) *value {
	if len(it.handedOn) == 0 || slices.ContainsFunc(objectsOf(owner), func(o *object) bool {
		return o.field(name) != nil && o.field(name).v != nil
	}) {
		return v
	}
	if field, ok := it.sharedFieldOf(owner, name); ok && it.handedOn[field] != nil {
		return joinResults(v, it.handedOn[field])
	}
	return v
}
