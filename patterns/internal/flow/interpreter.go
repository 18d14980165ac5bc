package flow

import (
	"context"
	"sync"

	"lookover/patterns/internal/facts"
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
	// wiring is set in a run of a project's set-up code, which reviews no file.
	wiring *wiring

	// The running path.
	frame *frame
	scope *scope
	// registration is how the library came to call the function under review, or the one that it is written in.
	registration handling
	// exited says that the path has left the code that is running.
	exited bool
	// refusals counts the paths that have ended so, for a loop to tell whether it can turn an element down.
	refusals int
	// thrown is the data in what the innermost try's body has thrown.
	thrown []mark
	// calling says that the member being looked up is about to be called.
	calling bool
	// isFiltering says that the running code stands before an action.
	isFiltering bool
	// discarded is the expression of the running statement, whose value nothing uses.
	discarded ir.Expr
	// chained is the method whose receiver is about to be evaluated.
	chained *ir.Member
	// exposed says that the function under review has met untrusted data.
	exposed bool
	// shared says that it has left request data in a variable that any function may read.
	shared bool
	// kept is the request data in contexts, by key.
	kept map[string][]mark
	// resolvedURLs are those whose hosts the function under review has looked up.
	resolvedURLs []lookup
	// unsettled counts the classes whose bases or checks are being worked out.
	unsettled int
	// events counts the times that data reached a sink or a handler was registered.
	events int
	// reached counts the flows that may be shown, and the calls at which one was lost.
	reached int
	lost    []Loss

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

	// timers are the callbacks without parameters that the file hands to a library as it loads. They may run at any time.
	timers []entry
	// handedOn holds what functions have left for one another.
	handedOn map[sharedField]*value
	// queues are the classes that have been left something in a queue.
	queues []*class

	// What is worked out once.
	units          map[*ir.File]*unit
	modules        map[ir.Module]*value
	types          map[ir.Expr]*value
	remembered     map[variant]*value
	variants       map[*ir.Func]int
	searched       map[keyInFile]bool
	noEffect       map[trial]bool
	efforts        map[trial]effort
	requestReaders map[*ir.Func]bool
	implementers   map[methodOf][]*ir.File
	// middleware has what each proves of a request that it lets go on.
	middleware    map[handled][]fact
	harmless      map[taintedCall]bool
	sources       map[sourceKey]*datum
	undefinedData *datum
	sourceHolders map[*node]bool
	loopAssigns   map[*ir.Loop][]string
	regexes       map[string]regexFacts
	polynomial    sync.Map
	conventions   map[*ir.Func]*handler
	templates     map[templateKey]*ir.Template
	words         map[string]wording
	used          map[useIn]bool

	// observed holds what expressions were, for the table of facts.
	observed   []observation
	found      findings
	routes     []facts.Route
	seenRoutes map[facts.Route]bool
}

// Interpret reviews a file, following calls into the files that resolver finds.
// With no resolver, it reads no other file.
func (l *Library) Interpret(ctx context.Context, file *ir.File, resolver ir.Resolver) Result {
	return l.newInterpreter(ctx, file, resolver).review()
}

func (l *Library) newInterpreter(ctx context.Context, file *ir.File, resolver ir.Resolver) *interpreter {
	if resolver == nil {
		resolver = alone{}
	}
	return &interpreter{
		Library: l, ctx: ctx, resolver: resolver, reviewed: file,
		store: store{clock: runningClock}, budget: min(mostSteps, fileSteps+stepsPerByte*len(file.Text)),
		progress: map[*ir.Func]progress{}, called: map[*ir.Func]bool{}, handled: map[handled]bool{},
		seenClasses: map[*ir.Class]bool{}, units: map[*ir.File]*unit{}, modules: map[ir.Module]*value{},
		types: map[ir.Expr]*value{}, remembered: map[variant]*value{}, variants: map[*ir.Func]int{},
		sources: map[sourceKey]*datum{}, sourceHolders: map[*node]bool{}, loopAssigns: map[*ir.Loop][]string{},
		reviewedOnce: map[*ir.Func]bool{}, kept: map[string][]mark{}, searched: map[keyInFile]bool{},
		used:           map[useIn]bool{},
		conventions:    map[*ir.Func]*handler{},
		requestReaders: map[*ir.Func]bool{}, middleware: map[handled][]fact{},
		harmless:      map[taintedCall]bool{},
		implementers:  map[methodOf][]*ir.File{},
		efforts:       map[trial]effort{},
		handedOn:      map[sharedField]*value{},
		templates:     map[templateKey]*ir.Template{},
		undefinedData: &datum{origin: spec.Parameter, owner: outside},
		noEffect:      map[trial]bool{}, regexes: map[string]regexFacts{}, words: map[string]wording{}, seenRoutes: map[facts.Route]bool{},
	}
}

func (it *interpreter) review() Result {
	file := it.reviewed
	u := it.unitOf(file)
	it.observed = make([]observation, 0, min(len(file.Text)/bytesPerObservation, maxObservations/16))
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
	return Result{
		Matches: it.found.matches(it.hasKnownCallers, it.isFixedByCallers), Routes: it.routes, Labels: it.callLabels(),
		Values: sync.OnceValue(it.publish), Exhausted: it.exhausted, Lost: it.lost,
		Declarations: it.declarations(),
	}
}

// hasKnownCallers reports whether a function's callers were seen. Anyone may call one that a library publishes.
func (it *interpreter) hasKnownCallers(fn *ir.Func) bool {
	return it.called[fn] && !it.isPublic(fn)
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

// overBudget counts the steps of going through a list that a team can make
// as long as it likes, and reports whether those ended the review.
func (it *interpreter) overBudget(length int) bool {
	const perStep = 32
	if length < perStep {
		return false
	}
	it.steps += length / perStep
	return it.spent()
}
