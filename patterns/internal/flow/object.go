package flow

import (
	"slices"
	"strconv"
)

// object is one allocation: a collection, an instance of a project's class, or
// a box for what is written into a library's object.
type object struct {
	shape objectShape
	born  int64
	class *class
	// outer is the instance of the enclosing class that made this one.
	outer *value
	// assumed marks an instance known only by its declared type. Fields that it
	// lacks are those of the class's typical instance.
	assumed bool
	// validated says that a framework made its fields fit their declared types.
	validated bool
	// bound says that it was filled by a binder, which checks only the constraints that are written for it.
	bound bool
	// declared says that a class lists its keys, so that the data in it is in its values.
	declared bool
	// shuffled says that a list's rest may stand at any position, not only after its fields.
	shuffled bool
	fields   []field
	// surplus holds a class's declared fields past maxFields.
	surplus map[string]*cell
	// rest holds the elements under unknown keys, and keys those keys.
	rest, keys cell
	// size is a list's length while that is known.
	size cell
	// whole holds what was written into the object as such: text, data and tags.
	whole cell
	// settledPositions is how many elements a list was made with, before any of unknown number.
	settledPositions int
	// items are all that was put into a list, on whatever path, if the store keeps those.
	items []*value
	// tests are the elements that a comprehension gave it, on whatever path.
	tests choice
	// tested is the data in the elements that those were computed from.
	tested []mark
}

type objectShape uint8

const (
	boxShape objectShape = iota
	listShape
	mapShape
	instanceShape
)

type field struct {
	key  string
	cell *cell
}

func (*object) isRef() {}

func (s *store) newObject(shape objectShape) *object {
	o := &object{shape: shape, born: s.clock}
	o.rest.born, o.keys.born, o.size.born, o.whole.born = s.clock, s.clock, s.clock, s.clock
	if shape == listShape {
		o.size.v = numberValue(0)
	}
	return o
}

func (o *object) field(key string) *cell {
	for _, f := range o.fields {
		if f.key == key {
			return f.cell
		}
	}
	return o.surplus[key]
}

// addField adds a field that must be told apart, however many there are.
func (o *object) addField(key string, c *cell) {
	if len(o.fields) < maxFields {
		o.fields = append(o.fields, field{key, c})
		return
	}
	if o.surplus == nil {
		o.surplus = map[string]*cell{}
	}
	o.surplus[key] = c
}

// ensureField returns a field's cell. A new one starts as what reading it gave
// before, which is what other paths still see.
func (o *object) ensureField(key string, before *value) *cell {
	if c := o.field(key); c != nil {
		return c
	}
	if len(o.fields) >= maxFields {
		return &o.rest
	}
	c := &cell{state: state{v: before}, born: o.born}
	o.fields = append(o.fields, field{key, c})
	return c
}

func objectsOf(v *value) []*object {
	var objects []*object
	for _, r := range v.read().refs {
		if o, ok := r.(*object); ok {
			objects = append(objects, o)
		}
	}
	return objects
}

func outerOf(v *value) *value {
	for _, r := range v.read().refs {
		if o, ok := r.(*object); ok && o.outer != nil {
			return o.outer
		}
	}
	return nil
}

func hasShape(v *value, shape objectShape) bool {
	return slices.ContainsFunc(v.read().refs, func(r ref) bool {
		o, ok := r.(*object)
		return ok && o.shape == shape
	})
}

// flat returns the value with what was written into its objects.
func flat(v *value) *value {
	out := v
	for _, r := range v.read().refs {
		if o, ok := r.(*object); ok && o.whole.v != nil {
			if len(v.refs) == 1 && o.whole.v.is(exact) && len(v.marks) == 0 {
				return o.whole.v
			}
			out = join(out, o.whole.v)
		}
	}
	return out
}

// ownMarks returns the data in a value, leaving out its fields and elements.
func ownMarks(v *value) []mark {
	marks := v.read().marks
	for _, r := range v.read().refs {
		if o, ok := r.(*object); ok && o.whole.v != nil {
			marks = mergeMarks(marks, o.whole.v.marks)
		}
	}
	return marks
}

// shapingMarks returns the data in a value itself and in its keys.
func shapingMarks(v *value) []mark {
	marks := ownMarks(v)
	for _, o := range objectsOf(v) {
		if o.shape == mapShape {
			marks = mergeMarks(marks, o.keys.v.read().marks)
		}
	}
	return marks
}

// deepMarks returns the data in a value and anywhere inside it.
func deepMarks(v *value) []mark {
	if v == nil {
		return nil
	}
	if len(v.refs) == 0 {
		return v.marks
	}
	var all merger
	walk := markWalk{visit: func(marks []mark) bool {
		all.add(marks)
		return true
	}}
	walk.value(v, 0)
	return all.marks
}

// markWalk gives visit the marks of a value and of all inside it, until that returns false.
type markWalk struct {
	visit  func([]mark) bool
	visits int
}

func (w *markWalk) value(v *value, depth int) (goesOn bool) {
	if v == nil {
		return true
	}
	if len(v.marks) > 0 && !w.visit(v.marks) {
		return false
	}
	for i := 0; i < len(v.refs) && depth < maxObjectDepth && w.visits < maxObjectVisits; i++ {
		if o, isObject := v.refs[i].(*object); isObject && !w.object(o, depth+1) {
			return false
		}
	}
	return true
}

func (w *markWalk) object(o *object, depth int) (goesOn bool) {
	w.visits++
	goesOn = w.value(o.whole.v, depth) && w.value(o.rest.v, depth) && w.value(o.keys.v, depth)
	for i := 0; goesOn && i < len(o.fields); i++ {
		goesOn = w.value(o.fields[i].cell.v, depth)
	}
	return goesOn
}

func tagsOf(v *value) bits {
	tags := v.read().tags
	for _, r := range v.read().refs {
		if o, ok := r.(*object); ok {
			tags |= o.whole.v.read().tags
		}
	}
	return tags
}

// positionsOf returns the elements of a list whose length is known.
func positionsOf(v *value) ([]*value, bool) {
	if v == nil || len(v.refs) != 1 || len(v.marks) > 0 {
		return nil, false
	}
	o, ok := v.refs[0].(*object)
	if !ok || o.rest.v != nil || len(o.whole.v.read().marks) > 0 {
		return nil, false
	}
	size, known := o.size.v.integer()
	items := make([]*value, size)
	for i := range items {
		if c := o.field(strconv.Itoa(i)); c != nil {
			items[i] = c.v
		}
	}
	return items, known
}

// elementOf returns any one element of a collection.
func elementOf(v *value) *value { return anyIn(v, elementSegment) }

// valueOf is elementOf for what is known to be a map.
func valueOf(v *value) *value { return anyIn(v, valueSegment) }

func anyIn(v *value, segment string) *value {
	var out choice
	for _, o := range objectsOf(v) {
		for _, f := range o.fields {
			if f.cell.v != nil {
				out.add(f.cell.v)
			}
		}
		if o.rest.v != nil {
			out.add(o.rest.v)
		}
	}
	return out.v.softened().plusMarks(partsOf(ownMarks(v), segment, false))
}

// isOwnKey reports whether a key came from iterating over the data that it is looked up in, which is then a map.
func isOwnKey(key, collection *value) bool {
	return slices.ContainsFunc(key.read().marks, func(k mark) bool {
		return k.from.key == elementSegment && slices.ContainsFunc(collection.read().marks, func(m mark) bool { return m.from == k.from.parent })
	})
}

// keysOf returns any one key of a collection.
func keysOf(v *value) *value {
	if v.is(numbered) && len(v.refs) == 0 {
		return nil
	}
	var out choice
	for _, o := range objectsOf(v) {
		if o.shape == listShape {
			continue
		}
		for _, f := range o.fields {
			out.add(textValue(f.key))
		}
		if o.keys.v != nil {
			out.add(o.keys.v)
		}
	}
	chosen := cleaned(partsOf(mapMarks(ownMarks(v), func(m *mark) bool { return m.cleaned&listedKeys == 0 }), keySegment, false), nosqlKind)
	if objects := objectsOf(v); len(objects) == 1 && objects[0].declared && len(v.marks) == 0 {
		chosen = guessed(chosen, 2) // Few classes are told to keep the keys that they do not list.
	}
	return out.v.inexact().plusMarks(chosen)
}

// membersOf returns what a membership test compares with: a map's keys, or else the elements.
func membersOf(v *value) *value {
	if hasShape(v, mapShape) {
		return keysOf(v)
	}
	return elementOf(v)
}
