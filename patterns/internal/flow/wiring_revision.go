package flow

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// This file lets a finished wiring serve later versions of its files. The interpreter keeps the
// version that it first read, and swaps a function for its counterpart when a survey comes to it.
// That holds while no code has changed that went into the wiring, or into a lasting definition.

// revisions is what a wiring knows of later versions.
type revisions struct {
	// settled are the functions whose code has gone into something that lasts.
	settled map[*ir.Func]bool
	// isSpoilt says that the code of a later version has, so that no other can take its place.
	isSpoilt bool
	// revised has the present version of each file that has changed, by its first.
	revised map[*ir.File]*ir.Revision
	// first leads from a function of a present version to its counterpart in the first.
	first map[*ir.Func]*ir.Func
}

// lasts reports whether what the running code does outlives the survey, if any.
func (it *interpreter) lasts() bool {
	return it.wiring != nil && (it.wiring.surveyed == nil || it.loading > 0)
}

// noteEntered records that a function is about to run.
func (it *interpreter) noteEntered(c *closure) {
	if w := it.wiring; it.lasts() {
		w.settled[c.fn], w.isSpoilt = true, w.isSpoilt || c.unit != c.unit.scope.unit
	}
}

// noteRead records that set-up code depends on what is written in a function, and in those inside it.
func (it *interpreter) noteRead(fn *ir.Func) {
	if w := it.wiring; w != nil && w.surveyed == nil {
		ir.Walk(fn, func(n ir.Node) bool {
			if inner, isFunc := n.(*ir.Func); isFunc {
				w.settled[inner] = true
			}
			return true
		})
	}
}

// present returns a function as its file now has it. A lasting definition keeps to the first version where it can.
func (it *interpreter) present(c *closure) *closure {
	if it.wiring == nil {
		return c
	}
	r := it.wiring.revisionOf(c.unit.file)
	if r == nil || r.Funcs[c.fn] == nil || it.lasts() && !r.Free[c.fn] {
		return c
	}
	later := *c
	later.fn, later.unit = r.Funcs[c.fn], it.presentUnit(c.unit)
	return &later
}

// presentUnit returns a file's present text with the variables of its first.
func (it *interpreter) presentUnit(u *unit) *unit {
	if it.wiring == nil {
		return u
	}
	r := it.wiring.revisionOf(u.file)
	if r == nil {
		return u
	}
	if it.units[r.File] == nil {
		later := *u
		later.file, later.fileIndex, later.opens = r.File, ir.Derived(r.File, indexFile), nil
		it.units[r.File] = &later
	}
	return it.units[r.File]
}

// revisionOf returns that of a file, or nil, and notes that the running survey depends on it.
func (w *wiring) revisionOf(file *ir.File) *ir.Revision {
	if w.surveyed != nil && w.surveyed.of != nil && file != nil {
		w.surveyed.paths[file.Path] = true
	}
	return w.revised[file]
}

// revise implements facts.Wiring.Revise.
func (it *interpreter) revise(ctx context.Context, first facts.Wiring, later map[*ir.File]*ir.File) (facts.Wiring, bool) {
	w := it.wiring
	if it.ctx = ctx; len(later) == 0 {
		return first, !w.isSpoilt
	}
	w.functions = maps.Clone(w.registered)
	for file, version := range later {
		if earlier := w.revised[file]; earlier != nil {
			delete(it.units, earlier.File)
		}
		delete(w.revised, file)
		maps.DeleteFunc(w.surveys, func(_ *ir.Func, s *survey) bool { return s.paths[file.Path] })
		if version == file {
			continue
		}
		r := ir.Revise(file, version, func(fn *ir.Func) bool { return w.settled[fn] })
		if r == nil || !it.wiresAlike(file, r) {
			return first, false
		}
		w.revised[file] = r
	}
	clear(w.first)
	for _, r := range w.revised {
		for fn, counterpart := range r.Funcs {
			w.first[counterpart] = fn
		}
	}
	m := &move{wiring: w, routers: map[*facts.Router]*facts.Router{nil: nil}}
	first.Routers = mapped(first.Routers, m.router)
	return first, !w.isSpoilt && !m.isLost
}

// wiresAlike compares what set-up code asks of all of a file's functions, without running them.
func (it *interpreter) wiresAlike(file *ir.File, r *ir.Revision) bool {
	for _, row := range it.routing.variables["*"] {
		if directive := []byte(row.Directive); bytes.Contains(file.Text, directive) != bytes.Contains(r.File.Text, directive) {
			return false
		}
	}
	for fn, later := range r.Funcs {
		if it.wiring.sources[file] && it.routing.isSpelledIn(fn) != it.routing.isSpelledIn(later) {
			return false
		}
	}
	return !slices.ContainsFunc(it.wiring.unregistered, func(c *closure) bool {
		return c.unit.file == file && ir.Derived(file, calledInFile)[c.fn.Name] != ir.Derived(r.File, calledInFile)[c.fn.Name]
	})
}

// move copies the records of a wiring into the present versions of their files.
type move struct {
	*wiring
	routers map[*facts.Router]*facts.Router
	// isLost says that some place has no counterpart.
	isLost bool
}

func mapped[T any](list []T, change func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = change(list[i])
	}
	return list
}

func (m *move) router(r *facts.Router) *facts.Router {
	moved, isKnown := m.routers[r]
	if !isKnown {
		moved = new(*r)
		m.routers[r] = moved
		moved.Place, moved.Steps = m.place(r.Place), mapped(r.Steps, m.step)
	}
	return moved
}

func (m *move) step(step *facts.Wire) *facts.Wire {
	moved := *step
	moved.Place, moved.Branch, moved.Router = m.place(step.Place), m.place(step.Branch), m.router(step.Router)
	moved.Chain, moved.Late, moved.Owner = m.layers(step.Chain), m.layers(step.Late), m.function(step.Owner)
	return &moved
}

func (m *move) function(fn *ir.Func) *ir.Func {
	for _, r := range m.revised {
		fn = cmp.Or(r.Funcs[fn], fn)
	}
	return fn
}

func (m *move) layers(layers []facts.Layer) []facts.Layer {
	return mapped(layers, func(l facts.Layer) facts.Layer {
		l.Place, l.Func, l.Either = m.place(l.Place), m.function(l.Func), mapped(l.Either, m.layers)
		if r := m.revisionOf(l.Home); r != nil {
			l.Home, l.Class = r.File, cmp.Or(r.Classes[l.Class], l.Class)
		}
		return l
	})
}

func (m *move) place(at facts.Place) facts.Place {
	r := m.revisionOf(at.File)
	if r == nil {
		return at
	}
	span, isFound := r.Span(at.Span)
	m.isLost = m.isLost || !isFound && at.Span != ir.Span{}
	return facts.Place{File: r.File, Span: span}
}
