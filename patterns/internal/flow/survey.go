package flow

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// survey is the run of one function for its facts alone. No call is followed with data.
type survey struct {
	of *closure
	// inner are the functions that it has defined.
	inner []*closure
	// guards are its calls of a library's guards.
	guards map[ir.Expr]string
	sinks  map[*ir.Call][]string
}

// surveyCall notes whether a call is a guard or a sink. A constant in a sink can do no harm, though a statement still reaches the database.
func (it *interpreter) surveyCall(callee *value, s *site, rows []*routingRow) {
	noted := it.wiring.surveyed
	call, isCall := s.node.(*ir.Call)
	if !isCall || noted.of == nil || len(closuresOf(callee)) > 0 {
		return
	}
	if r := doing(rows, spec.Authenticates, spec.Authorises); r != nil {
		noted.guards[call] = string(r.Does)
	}
	for _, r := range it.rowsAt(callee, s) {
		for _, sink := range r.Sink {
			varies := slices.ContainsFunc(s.pick(sink.Arg), func(a argument) bool { return !a.v.is(exact) })
			for _, kind := range sink.Kind {
				if !sink.Minor && (varies && !r.guess || kind == "sql") {
					noted.sinks[call] = including(noted.sinks[call], kind)
				}
			}
		}
	}
}

func (s *survey) define(c *closure) {
	if s.of != nil && c.unit == s.of.unit && c.fn != s.of.fn && s.of.fn.Contains(c.fn.Span) {
		for _, known := range s.inner {
			if known.fn == c.fn {
				return
			}
		}
		s.inner = append(s.inner, c)
	}
}

func (it *interpreter) survey(fn *ir.Func) *facts.Body {
	w := it.wiring
	known := w.functions[fn]
	if known == nil {
		return nil
	}
	s := &survey{of: known.fn, guards: map[ir.Expr]string{}, sinks: map[*ir.Call][]string{}}
	body := &facts.Body{File: known.fn.unit.file, Func: fn, Reaches: s.sinks}
	w.surveyed, it.observed = s, nil
	it.afresh(known.fn.unit, func(*unit) {
		it.frame.aside = false
		start := it.open()
		it.surveyFunc(known.fn, known.handling)
		for i := 0; i < len(s.inner); i++ {
			it.surveyFunc(s.inner[i], handling{})
		}
		it.undo(start)
		it.noteCallees()
	})
	body.Table, body.Cut = it.publish(), it.exhausted
	it.afresh(known.fn.unit, func(u *unit) {
		body.Wrappers = layersOf(it.partsOfAnnotations(u, known.fn.scope, fn.Annotations, &reading{}))
	})
	for call, label := range s.guards {
		if v := body.Table[call]; v != nil {
			v.Labels = append(v.Labels, label)
		}
	}
	return body
}

func (it *interpreter) surveyFunc(c *closure, h handling) {
	if h.handler == nil {
		h.handler = it.handlerByConvention(c)
	}
	it.followed = 0
	it.runEntry(c, h)
	it.exited = false
}

// noteCallees lets the functions that the surveyed one calls be surveyed in turn. An abstract one stands for its implementations.
func (it *interpreter) noteCallees() {
	for i, o := range it.observed {
		if !o.isCallee {
			continue
		}
		var functions []ref
		for _, c := range closuresOf(o.v) {
			callees := []*closure{c}
			if c.fn.Abstract {
				callees = append(callees, it.implementations(c)...)
			}
			for _, callee := range callees {
				if functions = append(functions, callee); it.wiring.functions[callee.fn] == nil {
					it.wiring.functions[callee.fn] = &entry{fn: callee}
				}
			}
		}
		if len(functions) > 0 {
			it.observed[i].v = &value{names: o.v.names, refs: functions}
		}
	}
}
