package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file sees that a loop goes through all of a collection by its positions or its keys.

// counting names the variable with which a loop counts from zero in ones, and the collection to whose length it counts.
type counting struct{ counter, counted string }

// countingOf reads a loop that is about to start.
func (it *interpreter) countingOf(s *ir.Loop) counting {
	bound, isBounded := s.Cond.(*ir.Op)
	if !isBounded || bound.Op != ir.Less || len(s.Post) != 1 || !isPlace(bound.Args[0]) {
		return counting{}
	}
	step := strings.ReplaceAll(it.frame.unit.file.Source(s.Post[0]), " ", "")
	if start, known := it.eval(bound.Args[0]).integer(); !known || start != 0 || !strings.Contains(step, "++") && !strings.HasSuffix(step, "+=1") {
		return counting{}
	}
	length := bound.Args[1]
	if call, isCall := length.(*ir.Call); isCall && len(call.Args) == 1 {
		return counting{ir.Dotted(bound.Args[0]), ir.Dotted(call.Args[0].Value)}
	} else if isCall && len(call.Args) == 0 {
		length = call.Fn
	}
	if member, isMember := length.(*ir.Member); isMember {
		return counting{ir.Dotted(bound.Args[0]), ir.Dotted(member.X)}
	}
	return counting{}
}

// sweeps returns the innermost loop if a key stands for each of a collection's in turn.
func (it *interpreter) sweeps(collection, key argument) *target {
	targets := it.frame.targets
	if len(targets) == 0 || len(ownMarks(collection.v)) == 0 {
		return nil
	}
	t, name := targets[len(targets)-1], ir.Dotted(collection.expr)
	if t.loop == nil {
		return nil
	}
	if name != "" && t.counter == ir.Dotted(key.expr) && t.counted == name {
		return t
	}
	isKey := func(k mark) bool {
		return k.from.key == keySegment && slices.ContainsFunc(ownMarks(collection.v), func(m mark) bool { return m.from == k.from.parent })
	}
	if t.loop.Each && (isOwnKey(key.v, collection.v) || slices.ContainsFunc(key.v.read().marks, isKey)) {
		return t
	}
	return nil
}

// noteSwept counts what is read at each position among the elements of the loop.
func (it *interpreter) noteSwept(collection, key, element *value, e ir.Expr) {
	at := [...]argument{{v: collection}, {v: key}}
	switch e := e.(type) {
	case *ir.Index:
		at[0].expr, at[1].expr = e.X, e.Key
	case *ir.Call:
		if method, isMethod := e.Fn.(*ir.Member); isMethod && len(e.Args) == 1 {
			at[0].expr, at[1].expr = method.X, e.Args[0].Value
		}
	}
	if t := it.sweeps(at[0], at[1]); t != nil && !t.loop.Each {
		t.elements = mergeMarks(t.elements, element.read().marks)
	}
}

// rewrite is a collection in which a loop gives each key a new value.
type rewrite struct {
	place       ir.Expr
	keys, value *value
}

// noteRewritten notes an assignment to an element that the loop makes for each of them.
func (it *interpreter) noteRewritten(e *ir.Index, collection, key, v *value) {
	if t := it.sweeps(argument{v: collection, expr: e.X}, argument{v: key, expr: e.Key}); t != nil && t.branches == it.frame.branches {
		t.rewrites = append(t.rewrites, rewrite{e.X, key, settled(v)})
	}
}

// finishSweep replaces the collections that a loop has rewritten, unless it may have passed over some elements.
func (it *interpreter) finishSweep(t *target) {
	for _, r := range t.rewrites {
		if len(t.breaks)+len(t.continues) == 0 {
			o := it.newObject(mapShape)
			o.keys.v, o.rest.v = markedValue(deepMarks(r.keys)).read(), r.value.read()
			it.replaceAt(r.place, refValue(o))
		}
	}
}
