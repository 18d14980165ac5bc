package flow

import (
	"slices"
	"strconv"

	"lookover/patterns/internal/ir"
)

func (it *interpreter) newList(elements ...*value) *value {
	list := it.newObject(listShape)
	for _, e := range elements {
		it.push(list, e, true)
	}
	return refValue(list)
}

func (it *interpreter) newMap(_ *site, o operands) *value {
	m := it.newObject(mapShape)
	out := refValue(m)
	if pair := elementOf(o.at(0)); len(o) == 1 && hasShape(o.at(0), listShape) {
		if !hasShape(pair, listShape) {
			pair = o.at(0) // What a callback has made of each element stands for the list of them.
		}
		it.put(out, stored(pair, "0").inexact(), stored(pair, "1"))
	} else if len(o) == 1 && !isNumber(o.at(0)) {
		it.extend(m, o.at(0))
	}
	for i := 0; i+1 < len(o); i += 2 {
		it.put(out, o.at(i), o.at(i+1))
	}
	return out
}

// listOf returns a list of unknown length whose elements are all like one.
func (it *interpreter) listOf(element *value) *value {
	list := it.newObject(listShape)
	list.size.v, list.rest.v = nil, settled(element)
	return refValue(list)
}

func (it *interpreter) zip(_ *site, o operands) *value {
	elements := make([]*value, len(o))
	for i, collection := range o {
		if collection.spread {
			return it.listOf(it.listOf(markedValue(marksOf(o))))
		}
		elements[i] = elementOf(collection.v).read()
	}
	return it.listOf(it.newList(elements...))
}

// push appends to a list. It keeps the position only when it is certain which list is meant.
func (it *interpreter) push(list *object, v *value, certain bool) {
	if it.keepsItems && len(list.items) < maxItems {
		list.items = append(list.items, v)
	}
	size, known := list.size.v.integer()
	if !known || !certain || size >= maxPositions {
		if it.set(&list.size, nil); certain {
			it.set(&list.size, someItems)
		}
		it.add(&list.rest, v.read())
		return
	}
	it.set(list.ensureField(strconv.Itoa(size), nil), v)
	it.set(&list.size, numberValue(size+1))
}

// extend adds the contents of a collection to an object.
func (it *interpreter) extend(to *object, from *value) {
	items, known := positionsOf(from)
	if !known && it.keepsItems && len(to.items) < maxItems {
		if to.items = append(to.items, itemsOf(from)...); from.router() != nil {
			to.items = append(to.items, from)
		}
	}
	if known && to.shape != mapShape {
		for _, item := range items {
			it.push(to, item, true)
		}
		return
	}
	it.set(&to.size, nil)
	if to.shape == listShape && !hasShape(from, mapShape) {
		it.add(&to.rest, elementOf(from).read())
		return
	}
	sources := objectsOf(from)
	for _, o := range sources {
		for _, f := range o.fields {
			it.add(to.ensureField(f.key, nil), f.cell.v)
		}
		if o.keys.v != nil {
			it.add(&to.keys, o.keys.v)
		}
		if o.rest.v != nil {
			it.add(&to.rest, o.rest.v)
		}
	}
	if len(sources) == 0 || hasShape(from, boxShape) || hasShape(from, instanceShape) {
		// It may bring any key, so none is certain to be absent.
		it.add(&to.rest, &nothing)
	}
	it.fillObject(to, ownMarks(from))
}

// fillObject lets any field of an object hold a part of some data.
func (it *interpreter) fillObject(o *object, marks []mark) {
	if len(marks) == 0 {
		return
	}
	it.set(&o.whole, o.whole.v.plusMarks(marks))
	for _, f := range o.fields {
		it.set(f.cell, f.cell.v.plusMarks(partsOf(marks, f.key, false)))
	}
}

// keyText returns the field that a constant key selects in a collection.
func keyText(collection, key *value) (string, bool) {
	c, ok := key.only()
	if !ok || c.kind == ir.Number && key.is(soft) {
		return "", false
	}
	if n, isInteger := key.integer(); isInteger && n < 0 {
		items, known := positionsOf(collection)
		return strconv.Itoa(len(items) + n), known || len(objectsOf(collection)) == 0
	}
	return c.text, true
}

// stored returns what a collection holds under a constant key, with no regard to names.
func stored(v *value, key string) *value {
	var out choice
	overwritten := false
	objects := objectsOf(v)
	for _, o := range objects {
		if c := o.field(key); c != nil && c.v != nil {
			out.add(c.v)
			// A list that stands beside data, as its default does, hides none of it.
			isAlone := !slices.ContainsFunc(objects, func(other *object) bool { return other != o && !other.size.v.always(false) })
			overwritten = isAlone && (o.shape != listShape || len(v.marks) == 0)
			if o.shape == listShape && !o.shuffled && c.v.is(exact) {
				continue
			}
		}
		if o.rest.v != nil && !o.wasMadeWith(key) {
			out.add(o.rest.v.under(key))
		}
	}
	if overwritten {
		return out.v.softened()
	}
	own := partsOf(ownMarks(v), key, false)
	return out.v.softened().insteadOf(markedValue(own)).plusMarks(own)
}

// wasMadeWith reports whether a position of a list holds what it did at first, whatever was appended since.
func (o *object) wasMadeWith(key string) bool {
	if o.shape != listShape || o.shuffled || o.settledPositions == 0 {
		return false
	}
	position, err := strconv.Atoi(key)
	return err == nil && position >= 0 && position < o.settledPositions
}

// put stores under a key. It overwrites only when the object and the key are certain.
func (it *interpreter) put(collection, key, v *value) {
	text, constantKey := keyText(collection, key)
	objects := objectsOf(collection)
	for _, o := range objects {
		if !constantKey {
			o.shuffled = true
			it.add(&o.rest, v.read())
			it.add(&o.keys, markedValue(deepMarks(key)).read())
			if o.shape == mapShape && holdsRemote(key) && len(deepMarks(v)) > 0 {
				// The sender may name any of its fields.
				for _, f := range o.fields {
					it.set(f.cell, f.cell.v.plusMarks(deepMarks(v)))
				}
			}
			continue
		}
		c := o.ensureField(text, markedValue(partsOf(ownMarks(collection), text, false)))
		if len(objects) == 1 && c != &o.rest {
			it.set(c, v.read())
		} else {
			it.add(c, v.read())
		}
	}
}

// remove takes an entry out of a collection and returns it. Later positions of a list move up.
func (it *interpreter) remove(s *site, collection, key *value) *value {
	items, isList := positionsOf(collection)
	at, isPosition := key.integer()
	if key == nil {
		// Some languages take the last element and some the first.
		isPosition = false
	}
	if at < 0 {
		at += len(items)
	}
	objects := objectsOf(collection)
	if isList && isPosition && !key.is(soft) && at >= 0 && at < len(items) {
		list := objects[0]
		for i := at; i < len(items); i++ {
			var next *value
			if i+1 < len(items) {
				next = items[i+1]
			}
			it.set(list.ensureField(strconv.Itoa(i), nil), next)
		}
		it.set(&list.size, numberValue(len(items)-1))
		return items[at]
	}
	if c, ok := key.only(); ok && !hasShape(collection, listShape) && (c.kind != ir.Number || len(objects) > 0) {
		was := stored(collection, c.text)
		it.put(collection, key, nil)
		return was
	}
	was := elementOf(it.reorder(collection))
	return was.withMarks(s.computedFrom(was.read().marks))
}

// reorder lets any element of a list stand at any position, and returns the list.
func (it *interpreter) reorder(list *value) *value {
	for _, o := range objectsOf(list) {
		if o.shape == listShape && len(o.fields) > 0 {
			o.shuffled = true
			it.set(&o.size, nil)
			it.add(&o.rest, elementOf(list).read())
		}
	}
	return list
}

// putNew stores a value under a key that may be taken, and returns what is there then.
func (it *interpreter) putNew(s *site, o operands) *value {
	v := joinResults(it.index(o.at(0), o.at(1), s.expression()), o.at(2))
	it.put(it.container(o[0].expr, o.at(0), mapShape), o.at(1), v)
	return v
}

func (it *interpreter) recordValue(e *ir.Record) *value {
	if e.Kind == ir.Results {
		parts := make([]*value, len(e.Items))
		for i, item := range e.Items {
			parts[i] = it.eval(item.Value)
		}
		return &value{detail: &detail{parts: parts}}
	}
	shape := listShape
	if e.Kind == ir.Map {
		shape = mapShape
	}
	o := it.newObject(shape)
	out := refValue(o)
	for i, item := range e.Items {
		if i > maxFields && isLiteral(item.Value) && (item.Key == nil || isLiteral(item.Key)) {
			// The rest of a table of constants adds nothing to what is known of it.
			it.add(&o.rest, &nothing)
			continue
		}
		v := settled(it.eval(item.Value))
		switch {
		case item.Spread:
			it.extend(o, v)
		case item.Key == nil:
			it.push(o, v, true)
		default:
			key := it.eval(item.Key)
			if name, ok := ir.StringOf(item.Key); ok && item.Value != nil {
				it.named(name, ir.Span{Start: item.Key.Pos().Start, End: item.Value.Pos().End}, v, item.Value)
			}
			if _, isMethod := item.Value.(*ir.Func); isMethod {
				v.refs[0].(*closure).this = out
			}
			it.put(out, key, v)
		}
	}
	if o.settledPositions = len(o.fields); it.wiring != nil && shape == mapShape {
		it.wireRecord(e, out)
	}
	return out
}

func isLiteral(e ir.Expr) bool {
	_, ok := e.(*ir.Lit)
	return ok
}
