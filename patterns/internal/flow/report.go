package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// reach is data arriving at a sink.
type reach struct {
	v     *value
	marks []mark
	span  ir.Span
	// file holds the sink, if the running code does not.
	file *ir.File
	// name words the sink.
	name  func() string
	guess bool
	minor bool
	// rarelySafe is the sink's, and raised what that or a library's surface earns the mark at hand.
	rarelySafe bool
	raised     finding.Confidence
	// host is the named function that holds the sink.
	host *ir.Func
	// as is the kind that the data must be clean for, where that is not the rule's.
	as bits
}

func (it *interpreter) reachSinks(r applied, s *site) {
	for _, sink := range r.sinks {
		if sink.kinds == regexKind && len(s.args) == 1 && s.node == it.discarded && it.frame.branches > 0 {
			continue // It is compiled only to see that it is well formed.
		}
		operands := s.pick(sink.Arg)
		if sink.takesValue != nil {
			operands = operandsIn(operands, sink.takesValue)
		}
		if sink.Script {
			operands = scriptsIn(operands)
		}
		if len(operands) > 1 && slices.Contains(sink.Formats, r.node.segment) {
			operands = []argument{{v: format(flat(operands[0].v), operands[1:])}}
		}
		for _, o := range operands {
			marks := deepMarks(o.v)
			if sink.Whole {
				marks = ownMarks(o.v)
			}
			if sink.Whole && sink.kinds == massAssignmentKind {
				marks = shapingMarks(o.v)
			}
			if sink.After != nil {
				for _, lead := range s.pick(sink.After) {
					marks = writtenAfter(literalParts(lead.v), o.v, marks)
				}
			}
			if len(marks) == 0 && flat(o.v).is(quotesUnknown) && !it.frame.aside && readsAsSQL(o.v) {
				marks = it.sourceMarks(&datum{origin: spec.Untraced}, s.span, "a value between quotes", false)
			}
			if len(marks) > 0 {
				// Text that reads as SQL bears out a guess at the receiver.
				guess := r.guess && (sink.kinds&sqlKind == 0 || !readsAsSQL(o.v))
				// Of a command line whose order was lost, a fixed word is more likely the program than the data is.
				guess = guess || sink.takesProgram() && !strings.HasPrefix(literalParts(o.v), hole)
				at := reach{
					v: o.v, marks: marks, span: s.place(it.frame.unit.file), name: func() string { return nameOf(s.callee) },
					guess: guess, as: sink.as, minor: sink.Minor, rarelySafe: sink.RarelySafe,
				}
				if attribute, ok := s.attributeOf(o); ok {
					at.span, at.name = attribute.expr.Pos(), func() string { return "`" + attribute.name + "`" }
				}
				it.reachKinds(sink.kinds, at)
			}
		}
	}
}

// reachUnknownRunner takes a method that no model describes for a database's, if it is given a statement with data in a value's place.
func (it *interpreter) reachUnknownRunner(s *site) {
	if s.this == nil || len(s.args) == 0 || it.hasWords(ir.LastName(s.callee), keepsText) {
		return
	}
	v := s.args[0].v
	if !slices.ContainsFunc(v.read().marks, func(m mark) bool { return m.spliced }) {
		return
	}
	if text := literalParts(v); sqlStatement().MatchString(text) && holdsValueHole(text) {
		it.reachKinds(sqlKind, reach{v: v, marks: v.marks, span: s.place(it.frame.unit.file), name: func() string { return nameOf(s.callee) }, guess: true})
	}
}

// reachCalledName takes a call of a variable for a sink of code, if the request has worded all of the name in it.
func (it *interpreter) reachCalledName(callee *value, s *site) {
	if _, isVariable := s.callee.(*ir.Name); !isVariable || !it.dialect().CallsByName || !holdsRemote(callee) || len(callee.refs) > 0 {
		return
	}
	marks := mapMarks(callee.marks, func(m *mark) bool { return !m.spliced && m.guesses == 0 })
	it.reachKinds(codeKind, reach{v: callee, marks: marks, span: s.place(it.frame.unit.file), name: func() string { return "the call" }})
}

// keepsText are the last words of methods that only record or send the text that they are given.
var keepsText = []string{"log", "debug", "trace", "info", "warn", "warning", "error", "print*", "write*", "append", "add", "push", "send", "emit"}

func (it *interpreter) reachKinds(kinds bits, r reach) {
	for _, rule := range it.flows {
		if rule.kind&kinds != 0 {
			it.reachRule(rule, r)
		}
	}
}

func (it *interpreter) reachRule(rule *flowRule, r reach) {
	file := it.frame.unit.file
	r.host = it.frame.host()
	if it.frame.aside && file != it.reviewed {
		if slices.ContainsFunc(r.marks, func(m mark) bool { return rule.beliefIn(m, r).Confidence != "" }) {
			it.reached++
		}
		return
	}
	fn := it.frame.fn
	if r.file != nil {
		file, fn = r.file, nil
	}
	for _, m := range r.marks {
		var uncalled *ir.Func
		r.raised, uncalled = it.unknownSupplier(rule, m, r)
		belief := rule.beliefIn(m, r)
		if belief.Confidence != "" || m.from.origin == spec.Parameter && rule.From[spec.SplicedParameter] != "" {
			it.events++
		}
		belief.Doubt(facts.DistantSource, belief.Confidence != "" && rule.Near && !m.trace.startsIn(file, r.host))
		belief.Doubt(facts.Checked, belief.Confidence != "" && rule.kind == urlKind && it.wasResolved(m, r.host))
		// To ask about a file that is named far away is mostly part of checking that name.
		onlyAsks := rule.kind == pathKind && r.minor && r.as == 0 && m.trace.distanceTo(r.host) > 1
		belief.Doubt(facts.HarmlessPurpose, belief.Confidence != "" && onlyAsks && !m.trace.startsIn(file, r.host))
		confidence := belief.Net()
		if confidence == "" {
			continue
		}
		if confidence != finding.LowConfidence {
			it.reached++
		}
		sink := location{file, r.span}
		key := evidenceKey{rule: rule.id, file: file, span: r.span, owner: m.from.owner, minor: r.minor, way: way{sink: sink}}
		if key.owner != nil {
			key.parameter = m.from.root().name
		}
		match := facts.Match{Rule: rule.id, Func: fn, Belief: belief, Origin: m.from.origin, Whole: !m.spliced, Field: m.from.name, Uncalled: uncalled}
		helper := it.runnerOf(rule, m, r)
		if helper != nil {
			key.file, match.Func = helper.caller.unit.file, helper.caller.fn
			key.span = helper.call.place(key.file)
		}
		if confidence != finding.LowConfidence && it.isUntrusted(m.from.origin) {
			source := m.trace.source()
			key.entry, key.source = it.entryOf(source), location{source.file, source.span}
			match.Entry = &facts.Step{File: key.entry.file, Span: key.entry.span}
		}
		if !it.found.improves(key, confidence) {
			continue
		}
		match.File, match.Span, match.Sink = key.file, key.span, r.name()
		match.Bypass, match.Clause = bypassOf(m, rule.kind), rule.kind == sqlKind && !holdsValueHole(literalParts(r.v))
		match.Source, match.Trace = explain(m, facts.Step{File: file, Span: r.span, Note: "reaches " + match.Sink})
		if helper != nil {
			match.Sink, match.ByHelper = nameOf(helper.call.callee), true
		}
		it.found.add(key, match)
	}
}

// startsIn reports whether a trace's source lies in a function, or in the file if fn is nil.
func (s *step) startsIn(file *ir.File, fn *ir.Func) bool {
	s = s.source()
	return s.file == file && (fn == nil || fn.Contains(s.span))
}

// named applies the rules that go by the name that a value is given.
func (it *interpreter) named(name string, span ir.Span, v *value, from ir.Expr) {
	it.namedSinks(name, span, v)
	if matchers := it.setters[name]; len(matchers) > 0 && from != nil && !it.overBudget(len(matchers)) {
		s := &site{span: span, callee: &ir.Name{ID: name}, assigns: true, args: []argument{{name: "value", v: v, expr: from}}}
		for _, m := range matchers {
			it.matchCall(m, s, false)
		}
	}
}

func (it *interpreter) namedSinks(name string, span ir.Span, v *value) {
	marks := v.read().marks
	for _, o := range objectsOf(v) {
		// A buffer or a builder is the bytes in it.
		if o.class == nil && len(o.fields) == 0 {
			marks = mergeMarks(mergeMarks(marks, o.whole.v.read().marks), o.rest.v.read().marks)
		}
	}
	if len(marks) == 0 {
		return
	}
	for _, rule := range it.byName {
		if slices.ContainsFunc(marks, func(m mark) bool { return rule.From[m.from.origin] != "" }) && rule.named().MatchString(it.wordsOf(name).joined) {
			it.reachRule(rule, reach{v: v, marks: marks, span: span, name: func() string { return "`" + name + "`" }})
		}
	}
}

// returned applies the sinks that a function's result is.
func (it *interpreter) returned(v *value, s *ir.Exit) {
	f := it.frame
	if parts := v.more().parts; len(parts) > 0 {
		v = parts[0]
	}
	it.namedSinks(f.fn.Name, s.Span, v)
	it.returnedMarkup(v, s.Span)
	if f.handler == nil || f.handler.result == 0 {
		return
	}
	kinds := f.handler.result
	// A body may come with a status and headers.
	if items, ok := positionsOf(v); ok && len(items) > 1 && len(items) <= 3 && (isText(items[0]) || isNumber(items[1]) || hasShape(items[1], mapShape)) {
		if v = items[0]; namesOtherContent(items[len(items)-1]) {
			kinds &^= htmlKind
		}
	}
	name := func() string { return "the response" }
	it.reachKinds(kinds&^htmlKind, reach{v: v, marks: deepMarks(v), span: s.Span, name: name})
	// Only text is served as a page. Whether data from elsewhere, or a guess, is text shows only in what it is built into.
	marks := mapMarks(v.read().marks, func(m *mark) bool {
		return m.spliced || len(v.refs) == 0 && m.guesses == 0 && m.from.origin == spec.Remote
	})
	it.reachKinds(kinds&htmlKind, reach{v: v, marks: marks, span: s.Span, name: name})
}

// namesOtherContent reports whether a record of headers gives a type other than HTML.
func namesOtherContent(headers *value) bool {
	contentType, known := stored(headers, "Content-Type").only()
	return known && !strings.Contains(contentType.text, "html")
}

// matchCalls applies the call rules of a name: at a call or an assignment, or where it is read.
func (it *interpreter) matchCalls(v *value, s *site, reading bool) {
	if it.frame.unit.file != it.reviewed {
		return
	}
	for _, n := range v.read().names {
		if it.overBudget(len(n.matchers)) {
			return
		}
		for _, m := range n.matchers {
			if m.read || !reading {
				it.matchCall(m, s, !n.guess && v.is(guessedName))
			}
		}
	}
}

func (it *interpreter) matchCall(m *matcher, s *site, guess bool) {
	file := it.frame.unit.file
	belief := facts.Belief{Confidence: m.confidence}
	belief.Doubt(facts.GuessedName, guess)
	key := evidenceKey{rule: m.rule, file: file, span: s.place(file)}
	if file != it.reviewed || !it.found.improves(key, belief.Net()) || !it.holds(m.where, s) {
		return
	}
	match := facts.Match{Rule: m.rule, Matcher: m.id, File: file, Span: key.span, Func: it.frame.fn, Belief: belief, Sink: nameOf(s.callee), Message: m.message}
	for _, first := range s.at(0) {
		for _, c := range flat(first.v).read().consts {
			match.Values = append(match.Values, c.text)
		}
	}
	it.found.add(key, match)
}
