package flow

import (
	"cmp"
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
	// defined are the variables that it has assigned to, some of which outlive it.
	defined []*cell

	// body is its result, which holds while the files at paths stay as they are.
	body  *facts.Body
	paths map[string]bool
	// met are the functions that it calls or stands behind.
	met []*entry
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

// survey implements facts.Wiring.Survey.
func (it *interpreter) survey(fn *ir.Func) *facts.Body {
	w := it.wiring
	known := w.functions[cmp.Or(w.first[fn], fn)]
	if known == nil {
		return nil
	}
	w.surveyed = &survey{}
	c, s := it.present(known.fn), w.surveys[fn]
	if c.fn != fn {
		return nil // It is of an earlier version.
	}
	if s == nil || s.of.scope != c.scope || !slices.Equal(objectsOf(s.of.this), objectsOf(c.this)) {
		s = it.runSurvey(c, known.handling)
		w.surveys[fn], w.surveyed = s, &survey{}
	}
	for _, e := range s.met {
		if first := cmp.Or(w.first[e.fn.fn], e.fn.fn); w.functions[first] == nil {
			w.functions[first] = e
		}
	}
	return s.body
}

// meet lets a function be surveyed in its turn.
func (w *wiring) meet(e *entry) { w.surveyed.met = append(w.surveyed.met, e) }

func (it *interpreter) runSurvey(c *closure, h handling) *survey {
	s := &survey{of: c, guards: map[ir.Expr]string{}, sinks: map[*ir.Call][]string{}, paths: map[string]bool{c.unit.file.Path: true}}
	s.body = &facts.Body{File: c.unit.file, Func: c.fn, Reaches: s.sinks}
	it.wiring.surveyed, it.observed = s, nil
	// No survey learns from another, so that their order does not matter.
	it.remembered, it.variants, it.searched, it.kept = map[variant]*value{}, map[*ir.Func]int{}, map[keyInFile]bool{}, map[string][]mark{}
	it.afresh(c.unit, func(*unit) {
		it.frame.aside = false
		start := it.open()
		it.surveyFunc(c, h)
		for i := 0; i < len(s.inner); i++ {
			it.surveyFunc(s.inner[i], handling{})
		}
		it.undo(start)
		it.noteCallees()
	})
	s.body.Table, s.body.Cut = it.publish(), it.exhausted
	it.afresh(c.unit, func(u *unit) {
		s.body.Wrappers = (&move{wiring: it.wiring}).layers(layersOf(it.partsOfAnnotations(u, c.scope, c.fn.Annotations, &reading{})))
	})
	for call, label := range s.guards {
		if v := s.body.Table[call]; v != nil {
			v.Labels = append(v.Labels, label)
		}
	}
	for _, variable := range s.defined {
		variable.definition = nil
	}
	s.inner, s.guards, s.defined = nil, nil, nil
	return s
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
				functions = append(functions, it.present(callee))
				it.wiring.meet(&entry{fn: callee})
			}
		}
		if len(functions) > 0 {
			it.observed[i].v = &value{names: o.v.names, refs: functions}
		}
	}
}
