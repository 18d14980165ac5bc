package flow

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/ir"
)

// This file follows calls that are given untrusted data. Such a call is left
// unread only if reading it is known to find nothing, or else with a Loss.

// taintedCall is a function with the way in which untrusted data is given to it.
type taintedCall struct {
	trial
	// safeFor are the kinds for which all of that data is clean, and count is how much there is.
	safeFor bits
	count   int
}

func (it *interpreter) callUntrusted(c *closure, s *site, t trial) *value {
	marks := mergeMarks(marksOf(s.args), deepMarks(c.receiver(s)))
	call := taintedCall{trial: t, safeFor: everyKind, count: len(marks)}
	for _, m := range marks {
		call.safeFor &= m.safeFor()
	}
	if c.unit.file != it.reviewed && c.unit.file.HasErrorsIn(c.fn.Span) {
		it.lose(s, c.unit.file)
	}
	ample := it.frame.depth < maxCallDepth && (it.followed < plainSteps || it.followed < entrySteps && it.steps < reducedSteps)
	switch harmless := it.harmless[call]; {
	case harmless && (!ample || it.steps > it.budget/2 || it.isFutile(t, untrusted)):
		return it.unfollowed(c, s)
	case it.frame.depth >= maxTaintedDepth || it.steps > it.budget/2:
		it.lose(s, nil)
		return it.unfollowed(c, s)
	}
	reached := it.reached
	v := it.attempt(c, s, t, func(f *frame) { f.tainted = t.operands })
	it.harmless[call] = it.reached == reached
	return v
}

// callRecursive follows a function into itself only if untrusted data comes in by a further operand, or
// lies in the fields of an object that was seen being made, which the function may never read.
func (it *interpreter) callRecursive(c *closure, s *site) *value {
	why, t := it.interest(c, s)
	fresh := t.operands
	for f := it.frame; f != nil; f = f.caller {
		if f.fn == c.fn {
			fresh &^= f.tainted
		}
	}
	isKnownObject := func(arg argument) bool {
		return len(instantiated(arg.v)) > 0 && len(ownMarks(arg.v)) == 0 && len(deepMarks(arg.v)) > 0
	}
	if why != untrusted || fresh == 0 && !slices.ContainsFunc(s.args, isKnownObject) || it.frame.running(c.fn) > 1 {
		return it.unfollowed(c, s)
	}
	return it.callUntrusted(c, s, t)
}

// hidesRequest reports whether a function's own review would not know a parameter
// for a request, having neither a type nor a conventional name to go by.
func (it *interpreter) hidesRequest(fn *ir.Func, position int) bool {
	if position >= len(fn.Params) {
		return false
	}
	p := &fn.Params[position]
	return p.Type == nil && p.Name != "" && !p.Rest && len(it.variables[p.Name]) == 0
}

// unreadIn returns a stand-in for a name that one of some files may declare in a part that was not read.
func (it *interpreter) unreadIn(files []*ir.File, name string) (*value, bool) {
	for _, file := range files {
		if file.Path != it.reviewed.Path && file.MayHide(name) {
			return &value{names: names{it.unitOf(file).unreadName()}, traits: foreign}, true
		}
	}
	return nil, false
}

// unreadName is the name of whatever is in the unread parts of a file, and of its members and results.
func (u *unit) unreadName() *node {
	if u.unread == nil {
		u.unread = &node{guess: true, repeats: true, unread: u.file}
	}
	return u.unread
}

// noteUnread notes a loss if a call gives untrusted data to the project's code that was not read.
func (it *interpreter) noteUnread(callee *value, s *site) {
	var unread *ir.File
	for _, n := range callee.read().names {
		unread = cmp.Or(unread, n.unread)
	}
	for _, c := range slices.Concat(classesOf(s.this), instantiated(s.this)) {
		if file := c.unit.file; file != it.reviewed && file.MayHide(ir.LastName(s.callee)) {
			unread = file
		}
	}
	givesUntrusted := func(arg argument) bool { return it.leadsToSource(arg.v) || holdsUntrusted(arg.v) }
	if unread != nil && slices.ContainsFunc(s.args, givesUntrusted) {
		it.lose(s, unread)
	}
}

// instantiated returns the project's classes that a value may be an instance of.
func instantiated(v *value) (classes []*class) {
	for _, r := range v.read().refs {
		if o, ok := r.(*object); ok && o.class != nil {
			classes = append(classes, o.class)
		}
	}
	return classes
}

func holdsUntrusted(v *value) bool { return interestIn(v) == untrusted }

func (it *interpreter) lose(s *site, unread *ir.File) { it.noteLoss(s, Loss{Unread: unread}) }

func (it *interpreter) noteLoss(s *site, loss Loss) {
	if it.frame.aside && it.frame.unit.file != it.reviewed {
		return
	}
	it.reached++
	if !slices.ContainsFunc(it.lost, func(l Loss) bool { return l.Unread == loss.Unread && l.Evaluated == loss.Evaluated }) {
		loss.File, loss.Span, loss.Callee = it.frame.unit.file, s.span, nameOf(s.callee)
		it.lost = append(it.lost, loss)
	}
}
