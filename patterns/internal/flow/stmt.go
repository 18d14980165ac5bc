package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// block runs statements in a scope of their own.
func (it *interpreter) block(body []ir.Stmt) {
	if len(body) == 0 {
		return
	}
	outer := it.scope
	if !it.dialect().AssignDeclares {
		it.scope = &scope{parent: outer, born: it.clock}
	}
	it.statements(body)
	it.scope = outer
}

func (it *interpreter) statements(body []ir.Stmt) {
	it.hoist(body)
	for _, s := range body {
		if it.exited {
			return
		}
		if it.exec(s); it.exited && it.refuses(s) {
			it.refusals++
		}
	}
}

// refuses reports whether a statement that has ended its path did so by throwing, or by returning from within a loop.
func (it *interpreter) refuses(s ir.Stmt) bool {
	switch s := s.(type) {
	case *ir.Exit:
		return s.Kind == ir.Throw || s.Kind == ir.Return && len(it.frame.targets) > 0
	case *ir.Eval:
		return true
	}
	return false
}

// hoist defines the functions that are declared for the whole function, so that
// code above a declaration can call it.
func (it *interpreter) hoist(body []ir.Stmt) {
	for _, s := range body {
		if eval, ok := s.(*ir.Eval); ok {
			if assign, ok := eval.X.(*ir.Assign); ok && assign.Binding == ir.DeclareFunc {
				if fn, ok := assign.Value.(*ir.Func); ok && len(fn.Annotations) == 0 {
					it.assign(assign)
				}
			}
		}
	}
}

func (it *interpreter) exec(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Eval:
		it.discarded = s.X
		it.eval(s.X)
	case *ir.Block:
		it.block(s.Body)
	case *ir.Deferred:
		for _, declaration := range s.Body() {
			it.exec(declaration)
		}
	case *ir.If:
		it.branch(it.tested(s.Cond), func() { it.inArm(s.Then) }, func() { it.inArm(s.Else) })
	case *ir.Switch:
		it.switchOn(s)
	case *ir.Loop:
		it.loop(s)
	case *ir.Try:
		it.try(s)
	case *ir.Exit:
		it.exit(s)
	}
}

// target is a loop or a switch that a break or a continue may leave.
type target struct {
	start checkpoint
	// loop is nil for a switch.
	loop              *ir.Loop
	breaks, continues []outcome
	// elements are the data that a loop takes from its collection.
	elements []mark
	// isListed says that each of those is an item of the list, and not any element of some data.
	isListed bool
	counting
	rewrites []rewrite
	// branches counts those that are open where a loop's body starts.
	branches int
}

func (it *interpreter) exit(s *ir.Exit) {
	v := it.eval(s.Value)
	if it.exited {
		return
	}
	switch s.Kind {
	case ir.Return:
		it.returns(v, s)
	case ir.Break, ir.Continue:
		for _, t := range slices.Backward(it.frame.targets) {
			if s.Kind == ir.Break {
				t.breaks = append(t.breaks, it.since(t.start))
				break
			}
			if t.loop != nil {
				t.continues = append(t.continues, it.since(t.start))
				break
			}
		}
	case ir.Throw:
		it.thrown = mergeMarks(it.thrown, deepMarks(v))
	}
	it.exited = true
}

// leavable runs code that a break may leave, and returns the outcome of reaching its end, if it does.
func (it *interpreter) leavable(t *target, run func()) []outcome {
	t.start = it.open()
	f := it.frame
	f.targets = append(f.targets, t)
	run()
	f.targets = f.targets[:len(f.targets)-1]
	var ends []outcome
	if !it.exited {
		ends = append(ends, it.since(t.start))
	}
	it.exited = false
	it.undo(t.start)
	return ends
}

func (it *interpreter) switchOn(s *ir.Switch) {
	subject := it.eval(s.Subject)
	var t target
	ends := it.leavable(&t, func() {
		p := paths{it: it}
		fallback, decided := -1, false
		reached := 0 // the cases before this one have been run
		for i, c := range s.Cases {
			if len(c.Values) == 0 {
				fallback = i
				continue
			}
			matches := it.caseMatches(s, subject, c)
			if !matches.certainly(false) {
				chain := s.Cases[i:]
				if i+maxFallThrough < reached {
					chain = chain[:maxFallThrough]
				}
				p.try(func() { it.assume(matches.factsIf(true)); reached = max(reached, i+it.cases(chain)) })
			}
			if decided = matches.certainly(true); decided {
				break
			}
			it.assume(matches.factsIf(false))
		}
		if !decided {
			p.try(func() {
				if fallback >= 0 {
					it.cases(s.Cases[fallback:])
				}
			})
		}
		p.meet()
	})
	(&paths{it, append(ends, t.breaks...)}).meet()
}

// caseMatches returns whether any of a case's values matches.
func (it *interpreter) caseMatches(s *ir.Switch, subject *value, c ir.Case) *value {
	var matches choice
	for _, e := range c.Values {
		var one *value
		switch _, isPattern := e.(*ir.Unknown); {
		case s.OnType:
			one = it.isType(subject, it.typeOf(e))
		case s.Subject == nil || subject.certainly(true) && subject.consts[0].kind == ir.Bool:
			one = it.eval(e)
		case !isPattern:
			one = equal(flat(subject), it.eval(e))
		}
		if one.certainly(true) {
			return one
		}
		no := allOf(matches.v.factsIf(false), one.factsIf(false))
		matches.add(one)
		matches.v = withProof(matches.v, matches.v.factsIf(true), no)
	}
	return matches.v
}

// maxFallThrough is how far a path is followed through cases that an earlier path fell through.
const maxFallThrough = 16

// cases runs the first case and those that it falls into, and returns how many it ran.
func (it *interpreter) cases(from []ir.Case) int {
	for i, c := range from {
		if it.block(c.Body); it.exited || !c.FallsThrough || it.spent() {
			return i + 1
		}
	}
	return len(from)
}

func (it *interpreter) try(s *ir.Try) {
	outerThrown := it.thrown
	it.thrown = nil
	p := paths{it: it}
	var interrupted outcome
	p.try(func() {
		start := checkpoint{length: len(it.log)}
		it.block(s.Body)
		interrupted = it.since(start)
	})
	thrown := it.thrown
	it.thrown = outerThrown
	for _, c := range s.Catches {
		p.try(func() {
			// The body may have stopped anywhere, so it proves nothing here.
			it.merge([]outcome{nil, interrupted})
			it.catch(c, thrown)
		})
	}
	if len(s.Finally) > 0 && len(p.outcomes) > 0 && len(interrupted.proofs()) > 0 {
		// It also runs after a check in the body has failed, and the code then goes no further.
		(&paths{it: it}).try(func() {
			it.merge([]outcome{nil, interrupted})
			it.block(s.Finally)
		})
	}
	p.meet()
	if len(s.Finally) == 0 {
		return
	}
	exited := it.exited
	if it.exited = false; exited {
		it.merge([]outcome{nil, interrupted})
	}
	it.block(s.Finally)
	it.exited = it.exited || exited
}

func (it *interpreter) catch(c ir.Catch, thrown []mark) {
	outer := it.scope
	it.scope = &scope{parent: outer, born: it.clock}
	if c.Name != "" {
		caught := markedValue(guessed(thrown, 1))
		general, own := len(c.Types) == 0, false
		for _, t := range c.Types {
			general = general || it.catchesAll(ir.LastName(t))
			own = own || len(it.typeOf(t).read().refs) > 0
			caught = it.typed(caught, it.typeOf(t), false)
		}
		// The project's own exceptions carry messages that it wrote to be shown.
		if it.wanted[spec.Exception] && !own {
			caught = caught.plusMarks(it.sourceMarks(&datum{origin: spec.Exception}, c.Span, "`"+c.Name+"`", !general))
		}
		it.set(it.scope.declare(c.Name), caught)
	}
	it.statements(c.Body)
	it.scope = outer
}

// catchesAll reports whether a type of exception is so wide, or so low in the
// stack, that its text may say anything about the server.
func (it *interpreter) catchesAll(name string) bool {
	return slices.Contains(it.dialect().WideExceptions, strings.TrimSuffix(strings.TrimSuffix(name, "Exception"), "Error"))
}
