package flow

// cell is a place that changes along a path: a variable, a field, or what is
// proven of a datum.
type cell struct {
	state
	// born is the store's clock when the cell's owner was made.
	born  int64
	stamp int64
	// ofElement says that it holds what is proven of some element of a collection.
	ofElement bool
	// definition is the latest assignment to a variable, on any path.
	definition *definition
}

type state struct {
	v      *value
	proven bits
}

type change struct {
	cell *cell
	state
}

// outcome is how one path left the cells that it changed.
type outcome []change

// store lets the interpreter try a branch and take it back. Writes are logged,
// so a branch costs what it changes, not the size of the whole state. A cell
// born inside the innermost branch is not logged, as no other path can see it.
type store struct {
	// keepsItems has lists remember every item, however many.
	keepsItems bool
	log        []change
	// floor is the clock when the innermost open branch began.
	clock, floor int64
	stamp        int64
	steps        int
}

type checkpoint struct {
	length int
	floor  int64
}

func (s *store) open() checkpoint {
	cp := checkpoint{len(s.log), s.floor}
	s.clock++
	s.floor = s.clock
	return cp
}

func (s *store) write(c *cell, st state) {
	if c.state == st {
		return
	}
	if c.born < s.floor {
		s.log = append(s.log, change{c, c.state})
	}
	c.state = st
}

func (s *store) set(c *cell, v *value) { s.write(c, state{v: settled(v)}) }

// add lets a cell also hold v. An empty cell holds v alone.
func (s *store) add(c *cell, v *value) {
	if c.v != nil {
		v = join(c.v, v)
	}
	s.set(c, v)
}

// since returns the present state of the cells changed after a checkpoint.
func (s *store) since(cp checkpoint) outcome {
	var out outcome
	s.stamp++
	s.steps += (len(s.log) - cp.length) / 8
	for _, ch := range s.log[cp.length:] {
		if ch.cell.stamp != s.stamp {
			ch.cell.stamp = s.stamp
			out = append(out, change{ch.cell, ch.cell.state})
		}
	}
	return out
}

// undo takes back every change after a checkpoint, and closes it.
func (s *store) undo(cp checkpoint) {
	for i := len(s.log) - 1; i >= cp.length; i-- {
		s.log[i].cell.state = s.log[i].state
	}
	s.log, s.floor = s.log[:cp.length], cp.floor
}

// swap exchanges an outcome's states with its cells', without logging.
func (o outcome) swap() {
	for i := range o {
		o[i].state, o[i].cell.state = o[i].cell.state, o[i].state
	}
}

// fewPaths is the most paths at whose meeting each cell is read on each path.
// With more, what a path proves cleans only the cells that it changed.
const fewPaths = 32

// meeting is a cell's state over a number of paths.
type meeting struct {
	change
	// before is the value from which the paths began.
	before *value
	paths  int
}

// addPresent adds a path, given what it has proven, and what of single elements. The latter count for a
// value that the path has left alone, as a flag is left for each element that passes a check.
func (m *meeting) addPresent(proofs, ofElements []fact) {
	if m.cell.v == m.before {
		proofs = allOf(proofs, ofElements)
	}
	here := state{flagging(settled(m.cell.v), proofs), m.cell.proven}
	if m.paths++; m.paths > 1 {
		here = state{oneOf(m.v, here.v), m.proven & here.proven}
	}
	m.state = here
}

// merge continues from the meeting of several paths that began at the present
// state: a cell may hold any of their values, and only what all proved is proven.
func (s *store) merge(outcomes []outcome) {
	var merged []meeting
	first := s.stamp + 1 // a cell's stamp gives its place in merged
	for _, o := range outcomes {
		for _, ch := range o {
			if ch.cell.stamp < first {
				s.stamp++
				ch.cell.stamp = s.stamp
				merged = append(merged, meeting{change: change{cell: ch.cell}, before: ch.cell.v})
			}
		}
	}
	for _, o := range outcomes {
		var proofs, ofElements []fact
		if len(outcomes) > 1 {
			proofs, ofElements = o.proofs(), o.provenOf(true)
		}
		o.swap()
		if len(outcomes) <= fewPaths {
			s.steps += len(merged)
			for i := range merged {
				merged[i].addPresent(proofs, ofElements)
			}
		} else {
			s.steps += len(o)
			for _, ch := range o {
				merged[ch.cell.stamp-first].addPresent(proofs, ofElements)
			}
		}
		o.swap()
	}
	for i := range merged {
		if merged[i].paths < len(outcomes) {
			merged[i].addPresent(nil, nil)
		}
	}
	for _, m := range merged {
		s.write(m.cell, m.state)
	}
}

// paths gathers the outcomes of alternative paths.
type paths struct {
	it       *interpreter
	outcomes []outcome
}

// try runs one path from the present state and takes it back. A path that exits adds nothing.
func (p *paths) try(run func()) {
	it := p.it
	cp := it.open()
	it.frame.branches++
	run()
	it.frame.branches--
	if !it.exited {
		p.outcomes = append(p.outcomes, it.since(cp))
	}
	it.exited = false
	it.undo(cp)
}

// meet continues from all the paths tried, or exits if each of them did.
func (p *paths) meet() {
	p.it.merge(p.outcomes)
	p.it.exited = len(p.outcomes) == 0
}

// maybe runs code that may or may not run.
func (it *interpreter) maybe(run func()) {
	p := paths{it: it, outcomes: make([]outcome, 1, 2)}
	p.try(run)
	p.meet()
}

// runningClock is where the clock starts for functions, far above that of any definition.
const runningClock = 1 << 40

// timeless runs a definition that is made on demand but belongs to the start of
// the program, so that no open branch takes it back.
func (it *interpreter) timeless(f *frame, run func()) {
	if it.loading >= maxLoadDepth {
		return
	}
	clock, floor, caller, scope, exited := it.clock, it.floor, it.frame, it.scope, it.exited
	it.clock, it.floor, it.frame, it.scope, it.exited = 0, 0, f, f.scope, false
	it.loading++
	run()
	it.loading--
	it.clock, it.floor, it.frame, it.scope, it.exited = clock, floor, caller, scope, exited
}
