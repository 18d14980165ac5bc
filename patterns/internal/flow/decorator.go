package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file follows functions that stand in front of others: the project's own
// decorators, and functions with some of their arguments already given.

// partial is a function with its first arguments.
type partial struct {
	fn   argument
	args []argument
}

func (it *interpreter) bindFirst(_ *site, o operands) *value {
	bound := &partial{fn: o[0], args: o[1:]}
	if inner := bound.fn.v.more().bound; inner != nil {
		bound = &partial{fn: inner.fn, args: slices.Concat(inner.args, bound.args)}
	}
	return &value{refs: bound.fn.v.read().refs, detail: &detail{bound: bound}}
}

func (it *interpreter) callBound(bound *partial, s *site) *value {
	whole := &site{span: s.span, callee: s.callee, node: s.node}
	for _, arg := range bound.args {
		if arg.name == "" || !slices.ContainsFunc(s.args, func(later argument) bool { return later.name == arg.name }) {
			// Its expression may be another file's.
			arg.expr = nil
			whole.args = append(whole.args, arg)
		}
	}
	whole.args = append(whole.args, s.args...)
	return it.apply(bound.fn.v, whole)
}

// after returns a handler as a function sees it whose first parameters are taken by the arguments of a partial.
func (h *handler) after(bound *partial) *handler {
	if bound == nil {
		return h
	}
	shifted := *h
	shifted.params = slices.Concat(make([]supply, len((&site{args: bound.args}).positional())), h.params)
	return &shifted
}

// decoratorArguments runs those of a handler's decorators that read the request,
// takes for proven what they check first, and returns the calls that they make of the handler.
func (it *interpreter) decoratorArguments(c *closure) (calls []*site) {
	if !c.unit.file.Dialect.DecoratorsWrap || len(c.fn.Annotations) == 0 || it.frame.depth > 0 || it.wiring != nil {
		return nil
	}
	standIn := &closure{fn: c.fn, unit: c.unit, scope: c.scope, calls: &calls}
	for _, e := range c.fn.Annotations {
		var decorator *value
		s := &site{span: e.Pos(), callee: e}
		it.timeless(&frame{unit: c.unit, scope: c.scope, aside: true}, func() { decorator, s = it.annotation(e) })
		functions := closuresOf(decorator)
		if len(functions) != 1 || !it.readsRequest(functions[0]) {
			continue
		}
		if _, isCall := e.(*ir.Call); isCall {
			decorator = it.runAside(decorator, s)
		}
		wrapper := it.runAside(decorator, &site{span: e.Pos(), callee: e, args: []argument{{v: refValue(standIn)}}})
		standIn.since = &checkpoint{length: len(it.log)}
		before := len(calls)
		it.runAside(wrapper, &site{span: e.Pos(), callee: e})
		it.assume(provenAtEach(calls[before:]))
	}
	it.followed = 0
	return calls
}

// readsRequest reports whether a function names a request: an imported one, or by convention.
func (it *interpreter) readsRequest(c *closure) bool {
	reads, known := it.requestReaders[c.fn]
	if known {
		return reads
	}
	it.timeless(&frame{unit: c.unit, scope: c.scope, aside: true}, func() {
		ir.Walk(c.fn, func(n ir.Node) bool {
			if name := ir.LastName(ir.AsExpr(n)); name != "" && !reads {
				reads = it.leadsToSource(it.conventional(name, ir.Span{})) || it.importsRequest(c.unit, name)
			}
			return !reads
		})
	})
	it.requestReaders[c.fn] = reads
	return reads
}

func (it *interpreter) importsRequest(u *unit, name string) bool {
	defining := u.defining[name]
	if len(defining) == 0 || !onlyImports(u.file.Body[defining[0]]) {
		return false
	}
	variable := it.topLevel(u, name)
	return variable != nil && it.leadsToSource(variable.v)
}

// runAside runs a function for its result alone: a flaw inside it is left to its own review.
func (it *interpreter) runAside(function *value, s *site) (result *value) {
	for _, c := range closuresOf(function) {
		if c.calls == nil && it.followed < plainSteps {
			it.maybe(func() {
				result = it.metered(func() *value { return it.run(c, c.this, s, func(f *frame) { f.aside = true }) })
			})
			break
		}
	}
	return result
}

// passedByDecorator returns the request data that one of the calls gives a parameter.
func passedByDecorator(calls []*site, p *ir.Param, position int) (*value, bool) {
	for _, s := range calls {
		given := append(s.pick(spec.Args{{Kind: spec.ByKeyword, Keyword: p.Name}}), s.at(position)...)
		for _, arg := range given {
			if slices.ContainsFunc(deepMarks(arg.v), func(m mark) bool { return m.from.origin == spec.Remote && m.guesses < 2 }) {
				return arg.v, true
			}
		}
	}
	return nil, false
}
