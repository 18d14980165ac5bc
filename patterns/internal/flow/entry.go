package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file reviews each function and class of the file as if it were used from outside.

type progress uint8

const (
	unseen progress = iota
	queued
	entered
)

// entry is a function or a class that waits to be reviewed.
type entry struct {
	fn    *closure
	class *class
	handling
}

func (it *interpreter) queueMethod(u *unit, fn *ir.Func) {
	c := &closure{fn: fn, unit: u, scope: u.scope}
	if classes := it.receiverClasses(u, fn); len(classes) > 0 {
		c.class = classes[0]
		it.inClass(c.class, func() {
			it.frame.aside = false
			it.annotate(c, it.classHandlers(c.class))
		})
	}
	it.progress[fn] = max(it.progress[fn], queued)
	it.pending = append(it.pending, entry{fn: c})
}

// queueUnreached reviews the functions that no path defined, such as those in dead code.
func (it *interpreter) queueUnreached(u *unit) {
	u.file.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			if it.progress[n] == unseen {
				it.defineFunc(n)
				it.drain()
			}
		case *ir.Class:
			if !it.seenClasses[n] {
				it.defineClass(n)
				it.drain()
			}
		}
		return it.steps <= it.budget
	})
}

// drain reviews what is pending, and what that defines in turn.
// Handlers, methods and workers, which take no parameters, are reviewed again
// if a later one leaves outside data where they may read it.
func (it *interpreter) drain() {
	handlers, stale := it.timers, 0
	it.timers = nil
	for len(it.pending) > 0 && it.steps <= it.budget {
		batch := it.pending
		it.pending = nil
		for _, e := range batch {
			switch {
			case e.class != nil:
				it.reviewClass(e.class)
			case it.leftToItsFile(e.fn):
			case it.reviewedOnce[e.fn.fn] && it.steps > it.budget/4:
				// A wrapper is registered anew for each handler that it wraps.
			case e.handler != nil || it.progress[e.fn.fn] != entered:
				if fields := len(it.handedOn); it.reviewFunc(e.fn, e.handling) || len(it.handedOn) > fields {
					stale = len(handlers)
				}
				handlers = append(handlers, e)
			}
		}
	}
	for _, e := range handlers[:stale] {
		if it.steps <= it.budget/4 && it.mayRunAnyTime(e) {
			it.reviewFunc(e.fn, e.handling)
		}
	}
}

func (it *interpreter) mayRunAnyTime(e entry) bool {
	c := e.fn.class
	return e.handler != nil || it.sharesInstances(c) || slices.Contains(it.queues, c) || len(e.fn.fn.Params) == 0 && c == nil
}

func (it *interpreter) reviewClass(c *class) {
	it.followed = 0
	it.inClass(c, func() {
		handlers := it.classHandlers(c)
		for i := range c.decl.Fields {
			f := &c.decl.Fields[i]
			for _, e := range f.Annotations {
				it.annotation(e)
			}
			it.declaredField(c, f)
		}
		it.statements(c.decl.Init)
		it.exited = false
		for _, m := range it.declaredMethods(c) {
			it.progress[m.fn] = max(it.progress[m.fn], queued)
			it.annotate(m, handlers)
			it.pending = append(it.pending, entry{fn: m})
		}
	})
}

// reviewFunc runs a function as if called from outside, and then the functions
// that it defined. Only the request data that it leaves in shared places stays.
func (it *interpreter) reviewFunc(c *closure, h handling) (leftData bool) {
	if h.handler == nil {
		if h.handler = it.handlerByConvention(c); h.handler != nil {
			it.noteRoute(c, h)
		}
	}
	it.progress[c.fn], it.reviewedOnce[c.fn] = entered, true
	waiting := it.pending
	exposed, registration := it.exposed, it.registration
	defer func() { it.exposed, it.registration = exposed, registration }()
	if h.handler != nil {
		it.registration = h
	}
	it.pending, it.followed, it.thrown, it.shared, it.resolvedURLs = nil, 0, nil, false, nil
	start := it.open()
	it.runEntry(c, h)
	it.exited = false
	left := it.since(start)
	for _, ch := range left {
		// What was proven on the way out says nothing about when an inner function runs.
		if ch.v == nil && h.handler == nil {
			it.write(ch.cell, state{})
		}
	}
	it.drain()
	lasting := make([][]mark, len(left))
	for i, ch := range left {
		lasting[i] = requestDataIn(ch.v)
	}
	it.undo(start)
	for i, ch := range left {
		if kept := lasting[i]; len(kept) > 0 {
			leftData = true
			it.set(ch.cell, ch.cell.v.plusMarks(leftBehind(kept)))
			it.sharedWrite(ch.cell.v)
		} else if ch.cell.v.blank() && !ch.v.blank() && len(deepMarks(ch.v)) == 0 {
			// A set-up function tells what a shared variable holds.
			it.set(ch.cell, join(ch.cell.v, ch.v))
		}
	}
	for _, ch := range left {
		if _, counts := ch.cell.v.integer(); counts && leftData && ch.v != nil {
			// A list that was given the data no longer has the length that it started with.
			it.set(ch.cell, nil)
		}
	}
	it.pending = waiting
	return leftData
}

// leftBehind returns data as another request finds it in a shared place, where it may have been taken for a neighbour.
func leftBehind(marks []mark) []mark {
	return mapMarks(guessed(marks, 1), func(m *mark) bool {
		further := *m.trace
		further.distance += 3
		m.trace = &further
		return true
	})
}

// requestDataIn returns the request data in a value or, if it is a record or a list of the project's own, inside it.
func requestDataIn(v *value) []mark {
	marks := v.read().marks
	if hasShape(v, mapShape) && !v.is(foreign) || hasShape(v, listShape) {
		marks = deepMarks(v)
	}
	return slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return m.from.origin != spec.Remote })
}

func (it *interpreter) runEntry(c *closure, h handling) *value {
	c = it.present(c)
	caller, outer := it.frame, it.scope
	this := c.this
	if c.class != nil && !c.fn.Static && len(objectsOf(this)) == 0 {
		this = it.assumedInstance(c.class)
	}
	var calls []*site
	if h.handler != nil {
		calls = it.decoratorArguments(c)
	}
	if h.handler != nil && h.Route && h.at != nil && it.wiring == nil {
		it.assumeMiddleware(c, h)
	}
	f := it.enter(c, this)
	f.handling = h
	for i := range c.fn.Params {
		v, passed := passedByDecorator(calls, &c.fn.Params[i], i)
		if !passed {
			v = it.entryValue(c.fn, i, h)
		}
		it.bindParam(&c.fn.Params[i], v)
	}
	if h.handler != nil && h.Route && it.wiring == nil {
		it.runFilters(c)
	}
	v := it.finish(c, f)
	it.frame, it.scope = caller, outer
	return v
}
