package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// interest is why a call is worth following.
type interest uint8

const (
	// plain calls are followed only for what they return.
	plain interest = iota
	// weak calls are given a caller's parameter, local data or a function. Most
	// calls are, so a function is followed again only if something came of it.
	weak
	// carrying calls are given a request object, built text or stored data.
	carrying
	// untrusted calls are given data from outside.
	untrusted
)

// trial is a function with the operands, one bit each, that weak data is in.
type trial struct {
	fn       *ir.Func
	operands uint32
}

func (it *interpreter) interest(c *closure, s *site) (why interest, t trial) {
	t.fn = c.fn
	// Functions see variables that no operand shows.
	functional := weak
	if it.exposed {
		functional = carrying
	}
	if c.isNested() {
		why = functional
	}
	if it.shared && (c.unit == it.frame.unit || it.dialect().SharedStatics) || takesReferences(c.fn) {
		why = carrying
	}
	consider := func(v *value, position int) {
		if in := interestIn(v); in > weak || in == weak && (c.unit == it.frame.unit || it.isTextFilter(c)) {
			why, t.operands = max(why, in), t.operands|1<<min(position, 31)
		}
	}
	consider(c.receiver(s), 0)
	consider(outerOf(c.receiver(s)), 0)
	for i, arg := range s.args {
		if consider(arg.v, i+1); arg.isFunction() || it.isRecordSchema(arg.v) {
			why = max(why, functional)
		}
		switch isRequest := it.leadsToSource(arg.v); {
		case isRequest && it.hidesRequest(c.fn, i):
			why, t.operands = untrusted, t.operands|1<<min(i+1, 31)
		case isRequest || it.maySetUp(c, s, arg.v):
			why = max(why, carrying)
		}
	}
	return why, t
}

// interestIn weighs the data in a value and anywhere inside it.
func interestIn(v *value) (most interest) {
	walk := markWalk{visit: func(marks []mark) bool {
		for i := range marks {
			if in := marks[i].interest(); in > most && marks[i].live() {
				most = in
			}
		}
		return most < untrusted
	}}
	walk.value(v, 0)
	return most
}

// interestInAny is interestIn for the weightiest of some arguments.
func interestInAny(args []argument) (most interest) {
	for _, arg := range args {
		most = max(most, interestIn(arg.v))
	}
	return most
}

// interest weighs a mark that is live.
func (m *mark) interest() interest {
	switch origin := m.from.origin; {
	case m.guesses >= 2:
		return plain
	case origin == spec.Remote || origin == spec.Generated:
		return untrusted
	case m.guesses == 0 && !m.transient() && (m.spliced || origin != spec.Parameter && origin != spec.Local):
		return carrying
	}
	return weak
}

// maySetUp reports whether a call may be there to change the settings of a library's
// object, as a helper that hardens a parser does.
func (it *interpreter) maySetUp(c *closure, s *site, v *value) bool {
	return s.node != nil && s.node == it.discarded && it.dialect().SetUpByCalls && (it.exposed || c.unit == it.frame.unit) &&
		v.is(foreign) && v.names.exact() && hasShape(v, boxShape)
}

// leadsToSource reports whether a value is a library's object, such as a request, with a source among its members.
func (it *interpreter) leadsToSource(v *value) bool {
	return slices.ContainsFunc(v.read().names, func(n *node) bool { return !n.guess && it.holdsSource(n, 0) })
}

func (it *interpreter) holdsSource(n *node, depth int) bool {
	holds, known := it.sourceHolders[n]
	if known || depth > maxBases {
		return holds
	}
	it.sourceHolders[n] = false
	for _, child := range n.children {
		holds = holds || slices.ContainsFunc(child.rows, func(r *row) bool { return r.Source == spec.Remote })
	}
	holds = holds || slices.ContainsFunc(n.aliases, func(a *node) bool { return it.holdsSource(a, depth+1) })
	it.sourceHolders[n] = holds
	return holds
}

// callOne follows a call into a function, as far as the budgets allow.
func (it *interpreter) callOne(c *closure, s *site) *value {
	v := it.follow(c, s)
	if c.fn.NeverReturns && c.calls == nil && it.wiring == nil && it.frame.branches > 0 {
		it.exited = true
	}
	return v
}

// follow runs a function as far as its operands make that worth while.
func (it *interpreter) follow(c *closure, s *site) *value {
	if c.calls != nil {
		given := &site{args: slices.Clone(s.args)}
		for i, arg := range s.args {
			given.args[i].v = it.traced(settled(arg.v), s.span, "passed to", c.displayName())
			if arg.keywords {
				// The record's fields are those of this path.
				for _, field := range formatOperands(arg.v) {
					given.args = append(given.args, argument{name: field.name, v: settled(field.v)})
				}
			}
		}
		if c.since != nil {
			given.proofs = it.since(*c.since).proofs()
		}
		*c.calls = append(*c.calls, given)
		return nil
	}
	if it.wiring != nil {
		return it.callWiring(c, s)
	}
	if it.frame.running(c.fn) > 0 {
		return it.callRecursive(c, s)
	}
	it.called[c.fn] = true
	if _, isLiteral := s.callee.(*ir.Func); isLiteral {
		// One that runs beside its caller is reviewed again, with what the caller goes on to leave for it.
		if !c.fn.Async || len(c.fn.Params) > 0 || it.frame.fn == nil || s.node == nil {
			it.progress[c.fn] = entered
		}
		if s.node == nil && len(c.fn.Params) == 0 && it.frame.fn == nil && c.unit.file == it.reviewed {
			it.timers = append(it.timers, entry{fn: c})
		}
		return it.run(c, c.receiver(s), s, nil)
	}
	why, t := it.interest(c, s)
	if why == untrusted {
		return it.callUntrusted(c, s, t)
	}
	switch {
	case it.frame.depth >= maxCallDepth || it.leftToItsFile(c) || it.steps > it.budget/2:
	case why == weak && it.noEffect[t] && slices.ContainsFunc(s.args, argument.isFunction):
	case why == plain || why == weak && it.noEffect[t]:
		return it.callPlain(c, s)
	case it.followed < plainSteps && !it.isFutile(t, why):
		events := it.events
		v := it.attempt(c, s, t, nil)
		if why == weak && it.events == events && !c.fn.Constructor && len(closuresOf(v)) == 0 && !it.isTextFilter(c) {
			it.noEffect[t] = !slices.ContainsFunc(deepMarks(v), func(m mark) bool { return m.spliced })
		}
		return v
	}
	return it.unfollowed(c, s)
}

// leftToItsFile reports whether a function that takes no data from the reviewed file
// is left to its own file's review. That spares a routing file, which names more
// handlers than one budget can follow, the steps that its own code needs.
func (it *interpreter) leftToItsFile(c *closure) bool {
	return c.unit.file != it.reviewed && it.steps > it.budget/4
}

// metered counts a followed call's steps against the budget of the function that is being reviewed.
func (it *interpreter) metered(call func() *value) *value {
	followed, before := it.followed, it.steps
	v := call()
	it.followed = followed + it.steps - before
	return v
}

// unfollowed is a call into the project that is treated like one into an unknown library.
func (it *interpreter) unfollowed(c *closure, s *site) *value {
	var callee *value
	if c.fn.Abstract {
		callee = &value{names: it.memberNames(s.this, c.fn.Name)}
	}
	if c.fn.Static && len(instantiated(s.this)) > 0 {
		// It is given nothing of the instance that it is called through.
		s = new(*s)
		s.this = nil
	}
	out := it.callLibrary(callee, s)
	if given := marksOf(s.args); len(given) > 0 && !slices.ContainsFunc(given, func(m mark) bool { return m.guesses == 0 && m.live() }) {
		// A guess about code that could have been read, on top of another, is too little to show.
		out = out.withMarks(guessed(out.read().marks, 2))
	}
	return it.asResult(c, out)
}

func (it *interpreter) asResult(c *closure, v *value) *value {
	if c.fn.Result == nil || len(v.more().parts) > 0 && len(v.names) == 0 {
		return v
	}
	return it.typed(v, it.resultType(c), c.unit.file.Dialect.TypesEnforced)
}

func (it *interpreter) resultType(c *closure) *value { return it.typeIn(c, c.fn.Result) }

// typeIn evaluates a type in a function's signature.
func (it *interpreter) typeIn(c *closure, e ir.Expr) *value {
	t, known := it.types[e]
	if !known {
		it.timeless(&frame{unit: c.unit, scope: c.scope, aside: true}, func() { t = it.typeOf(e) })
	}
	return t
}

// callBack runs a function that a library is given and may call.
func (it *interpreter) callBack(c *closure, s *site) (result *value) {
	it.maybe(func() { result = it.callOne(c, s) })
	return result
}
