package flow

import (
	"context"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// interpreter is the state of one file's review.
type interpreter struct {
	*Library
	store
	ctx      context.Context
	resolver ir.Resolver
	reviewed *ir.File

	// The running path.
	frame *frame
	scope *scope
	// exited says that the path has left the code that is running.
	exited bool
	// thrown is the data in what the innermost try's body has thrown.
	thrown []mark
	// calling says that the member being looked up is about to be called.
	calling bool
	// discarded is the expression of the running statement, whose value nothing uses.
	discarded ir.Expr
	// exposed says that the function under review has met untrusted data.
	exposed bool
	// shared says that it has left request data in a variable that any function may read.
	shared bool
	// kept is the request data in contexts, by key.
	kept map[string][]mark
	// unsettled counts the classes whose bases or checks are being worked out.
	unsettled int
	// events counts the times that data reached a sink or a handler was registered.
	events int

	// The budgets. followed counts the steps that the present entry spent in calls.
	budget, followed                         int
	loading, lookups, secondPasses, invoking int
	nextCancelCheck                          int
	exhausted                                bool

	// The functions and classes of the reviewed file.
	pending      []entry
	progress     map[*ir.Func]progress
	called       map[*ir.Func]bool
	handled      map[handled]bool
	reviewedOnce map[*ir.Func]bool
	seenClasses  map[*ir.Class]bool

	// handedOn holds what functions have left for one another.
	handedOn map[sharedField]*value

	// What is worked out once.
	units         map[*ir.File]*unit
	modules       map[ir.Module]*value
	types         map[ir.Expr]*value
	remembered    map[variant]*value
	variants      map[*ir.Func]int
	searched      map[keyInFile]bool
	fruitless     map[trial]bool
	sources       map[sourceKey]*datum
	undefinedData *datum
	sourceHolders map[*node]bool
	loopAssigns   map[*ir.Loop][]string
	regexes       map[string]regexFacts
	conventions   map[*ir.Func]*handler
	templates     map[templateKey]*ir.Template
	words         map[string]wording

	found      findings
	routes     []Route
	seenRoutes map[Route]bool
}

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

// Interpret reviews a file, following calls into the files that resolver finds.
// With no resolver, it reads no other file.
func (l *Library) Interpret(ctx context.Context, file *ir.File, resolver ir.Resolver) Result {
	if resolver == nil {
		resolver = alone{}
	}
	it := &interpreter{
		Library: l, ctx: ctx, resolver: resolver, reviewed: file,
		store: store{clock: runningClock}, budget: min(mostSteps, fileSteps+stepsPerByte*len(file.Text)),
		progress: map[*ir.Func]progress{}, called: map[*ir.Func]bool{}, handled: map[handled]bool{},
		seenClasses: map[*ir.Class]bool{}, units: map[*ir.File]*unit{}, modules: map[ir.Module]*value{},
		types: map[ir.Expr]*value{}, remembered: map[variant]*value{}, variants: map[*ir.Func]int{},
		sources: map[sourceKey]*datum{}, sourceHolders: map[*node]bool{}, loopAssigns: map[*ir.Loop][]string{},
		reviewedOnce: map[*ir.Func]bool{}, kept: map[string][]mark{}, searched: map[keyInFile]bool{},
		conventions:   map[*ir.Func]*handler{},
		handedOn:      map[sharedField]*value{},
		templates:     map[templateKey]*ir.Template{},
		undefinedData: &datum{origin: spec.Parameter, owner: outside},
		fruitless:     map[trial]bool{}, regexes: map[string]regexFacts{}, words: map[string]wording{}, seenRoutes: map[Route]bool{},
	}
	u := it.unitOf(file)
	it.frame, it.scope = &frame{unit: u, scope: u.scope}, u.scope
	for i, s := range file.Body {
		if !onlyImports(s) {
			it.followed = 0
			it.runTopLevel(u, i)
		}
	}
	for _, fn := range file.Methods {
		it.queueMethod(u, fn)
	}
	it.drain()
	it.queueUnreached(u)
	return Result{Matches: it.found.matches(it.called), Routes: it.routes, Exhausted: it.exhausted}
}

func (it *interpreter) dialect() *ir.Dialect { return it.frame.unit.file.Dialect }

// spent counts a step and reports whether the review must stop.
func (it *interpreter) spent() bool {
	it.steps++
	if it.steps >= it.nextCancelCheck {
		it.nextCancelCheck = it.steps + 4096
		if it.ctx.Err() != nil {
			it.budget = 0
		}
	}
	if it.steps > it.budget {
		it.exhausted = true
		return true
	}
	return false
}

// surfeited counts the steps of going through a list that a team can make
// as long as it likes, and reports whether those ended the review.
func (it *interpreter) surfeited(length int) bool {
	const perStep = 32
	if length < perStep {
		return false
	}
	it.steps += length / perStep
	return it.spent()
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
// Handlers and methods are reviewed again if a later one leaves outside data where they may read it.
func (it *interpreter) drain() {
	var handlers []entry
	stale := 0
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
				if e.handler != nil || it.sharesInstances(e.fn.class) {
					handlers = append(handlers, e)
				}
			}
		}
	}
	for _, e := range handlers[:stale] {
		if it.steps <= it.budget/4 {
			it.reviewFunc(e.fn, e.handling)
		}
	}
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
	exposed := it.exposed
	defer func() { it.exposed = exposed }()
	it.pending, it.followed, it.thrown, it.shared = nil, 0, nil, false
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
			it.set(ch.cell, ch.cell.v.plusMarks(guessed(kept, 1)))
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

// requestDataIn returns the request data in a value or, if it is a record of the project's own, in its fields.
func requestDataIn(v *value) []mark {
	marks := v.read().marks
	if hasShape(v, mapShape) && !v.is(foreign) {
		marks = deepMarks(v)
	}
	return slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return m.from.origin != spec.Remote })
}

func (it *interpreter) runEntry(c *closure, h handling) *value {
	caller, outer := it.frame, it.scope
	this := c.this
	if c.class != nil && !c.fn.Static && len(objectsOf(this)) == 0 {
		this = it.assumedInstance(c.class)
	}
	var calls []*site
	if h.handler != nil {
		calls = it.decoratorArguments(c)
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
	v := it.finish(c, f)
	it.frame, it.scope = caller, outer
	return v
}
