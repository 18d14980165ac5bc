package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// A context carries values from middleware to handlers along a chain that is not
// followed. So a value is found again by its key alone, and counts as a guess.

// maxKeepers is how many functions of a file are run to learn what a key holds.
const maxKeepers = 4

// keyInFile is a context's key, with a file that was searched for it.
type keyInFile struct {
	key  string
	file *ir.File
}

// contextKey returns a key as it is written: its text, or the name of its constant or type.
func contextKey(e ir.Expr) string {
	if text, ok := ir.StringOf(e); ok {
		return text
	}
	if call, ok := e.(*ir.Call); ok {
		if len(call.Args) == 1 {
			return contextKey(call.Args[0].Value)
		}
		e = call.Fn
	}
	return ir.LastName(e)
}

// keep notes the request data that is put under a key.
func (it *interpreter) keep(_ *site, o operands) *value {
	marks := requestDataIn(settled(o.at(1)))
	marks = slices.DeleteFunc(marks, func(m mark) bool { return m.guesses > 0 || !m.live() })
	if key := contextKey(o[0].expr); key != "" && len(marks) > 0 {
		it.kept[key] = mergeMarks(it.kept[key], guessed(marks, 1))
	}
	return nil
}

// recall returns the request data under a key. What puts it there is looked for
// in the running file and in the one that declares the key.
func (it *interpreter) recall(_ *site, o operands) *value {
	key := contextKey(o[0].expr)
	if key == "" || !it.wanted[spec.Remote] {
		return nil
	}
	files := []*ir.File{it.frame.unit.file}
	switch e := o[0].expr.(type) {
	case *ir.Lit:
	case *ir.Member:
		for _, r := range it.eval(e.X).read().refs {
			if m, ok := r.(*module); ok {
				files = append(files, it.resolver.Declaring(m.id, key)...)
			}
		}
	default:
		files = append(files, it.packageFiles(it.frame.unit, key)...)
	}
	for _, file := range files {
		if searched := (keyInFile{key, file}); !it.searched[searched] {
			it.searched[searched] = true
			it.runKeepers(it.presentUnit(it.unitOf(file)), key)
		}
	}
	return markedValue(it.kept[key])
}

// runKeepers runs the functions that pass a key and then a value, for nothing but what they keep.
func (it *interpreter) runKeepers(u *unit, key string) {
	found, caller, outer, followed := it.found, it.frame, it.scope, it.followed
	it.found = findings{}
	for _, fn := range keepersIn(u.file, key) {
		it.frame, it.scope, it.followed = &frame{unit: u, scope: u.scope, aside: true, depth: caller.depth}, u.scope, 0
		start := it.open()
		it.runEntry(&closure{fn: fn, unit: u, scope: u.scope}, handling{})
		it.undo(start)
		it.exited = false
	}
	it.found, it.frame, it.scope, it.followed = found, caller, outer, followed
}

func keepersIn(file *ir.File, key string) (keepers []*ir.Func) {
	var open []*ir.Func
	file.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			open = append(open, n)
		case *ir.Call:
			if len(n.Args) < 2 || contextKey(n.Args[len(n.Args)-2].Value) != key {
				break
			}
			for len(open) > 0 && !open[len(open)-1].Contains(n.Span) {
				open = open[:len(open)-1]
			}
			keepers = unite(keepers, slices.Clone(open[max(0, len(open)-1):]), maxKeepers)
		}
		return true
	})
	return keepers
}
