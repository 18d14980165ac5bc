package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// applied is a row that holds at a site, with the name that it was found under.
type applied struct {
	*row
	node *node
	// guess says that the name may not be the one that the row is about.
	guess bool
}

// rowsAt returns the rows that hold at a site, of the names of the highest rank that have any.
func (it *interpreter) rowsAt(v *value, s *site) []applied {
	var rows []applied
	best := 0
	for _, n := range v.read().names {
		if v.is(sunk) && !slices.Contains(aliasesOf(v.names), n) || it.overBudget(len(n.rows)) {
			continue
		}
		for _, r := range n.rows {
			if it.overBudget(len(rows)) {
				return nil
			}
			if n.rank() < best || slices.ContainsFunc(rows, func(a applied) bool { return a.row == r }) || !it.holds(r.where, s) {
				continue
			}
			if n.rank() > best {
				best, rows = n.rank(), rows[:0]
			}
			rows = append(rows, applied{r, n, n.guess && !r.Sure || !n.guess && v.is(guessedName)})
		}
	}
	return rows
}

// callLibrary is a call whose code is not followed: it does what its rows say.
func (it *interpreter) callLibrary(callee *value, s *site) *value {
	it.matchCalls(callee, s, false)
	it.noteUnread(callee, s)
	it.reachCalledName(callee, s)
	rows := it.rowsAt(callee, s)
	it.forgetCount(s.this, rows)
	if at := slices.IndexFunc(rows, func(r applied) bool { return r.Constant != "" }); at >= 0 {
		return textValue(rows[at].Constant).softened()
	}
	var out *value
	if slices.ContainsFunc(rows, func(r applied) bool { return r.movesData() }) {
		out = it.applyRows(rows, s)
	} else {
		out = it.unknownCall(callee, s)
	}
	if out = it.nameResult(out, callee, rows, s); callee.read().names.exact() {
		out = ofModel(out, it.queried(s))
	}
	for _, r := range rows {
		if r.InPlace {
			it.replaceAt(s.thisExpr, out)
		}
		if r.Validates {
			it.validate(r.row, s)
		}
		if r.Tags != nil {
			s.result = out
			it.tag(r.row, s)
			out = s.result
		}
		it.exited = it.exited || r.Exits && !r.guess && (it.frame.branches > 0 || it.frame.depth > 1) || r.Responds && it.isFiltering
	}
	return out
}

func (it *interpreter) applyRows(rows []applied, s *site) *value {
	for _, r := range rows {
		it.reachSinks(r, s)
		if r.Renders != nil {
			it.renderTemplate(r.Renders, s)
		}
	}
	out := it.computed(rows, s)
	hasCallback := false
	var cleans bits
	for _, r := range rows {
		cleans |= r.cleans
	}
	for _, r := range rows {
		if r.Source != "" {
			out = out.plusMarks(cleaned(it.sourceAt(r, s), cleans))
		}
		if r.Declared {
			out = it.declaredResult(out, s)
		}
		if r.Source == spec.Stored && r.Into == nil {
			out = it.foundRecord(out, s)
		}
		if r.callback != nil {
			hasCallback = true
			if yielded, yields := it.register(r.callback, s); yields {
				out = joinResults(out, yielded)
			}
		}
	}
	if !hasCallback && !slices.ContainsFunc(rows, func(r applied) bool { return !slices.Contains(feedsCallbacks, r.Does) }) {
		// A call with no word on its callbacks hands them its result.
		it.runCallbacks(s, deepMarks(out))
	}
	for _, r := range rows {
		if r.Guard != nil {
			out = it.guarded(r.row, s, out)
		}
	}
	return out
}

// feedsCallbacks are the operations whose result a function among their arguments is given.
var feedsCallbacks = []spec.Operation{"", spec.Replace, spec.ReplaceFirst, spec.Recall}

func joinResults(out, yielded *value) *value {
	if out == nil {
		return yielded
	}
	return join(out, yielded)
}

// sourceKey identifies data that is the same each time it is read.
type sourceKey struct {
	node *node
	key  string
}

// sourceAt returns the data that a source gives, or puts it into the arguments that it fills.
func (it *interpreter) sourceAt(r applied, s *site) []mark {
	if !it.wanted[r.Source] || r.Source == spec.Remote && it.frame.sendsRequests() {
		return nil
	}
	d := &datum{origin: r.Source, never: r.never, reader: r.node, field: s.fieldAsked()}
	if r.Source != spec.Stored && r.Source != spec.Generated {
		key := sourceKey{r.node, s.key()}
		if it.sources[key] == nil {
			it.sources[key] = d
		}
		d = it.sources[key]
	}
	if r.Record != "" {
		d = it.fieldOfRecord(r, s)
	}
	marks := cleaned(it.sourceMarks(d, s.span, "", r.guess), r.cleans)
	for i := range marks {
		marks[i].doubted = r.doubts
	}
	if r.Source == spec.Remote && namesRecord(d.field) {
		marks[0].doubted |= keyKinds
	}
	if r.Source == spec.Stored {
		// In SQL it is most often a number, unless it stands between quotes.
		marks[0].doubted |= sqlKind
	}
	if r.Into == nil {
		it.assumeSchemas(r.node, s, markedValue(marks))
		if len(s.args) > 0 {
			if c, ok := s.args[0].v.only(); ok && c.kind == ir.String {
				return it.credential(markedValue(marks), c.text, s.span).marks
			}
		}
		return marks
	}
	for _, target := range s.pick(r.Into) {
		it.fill(target, marks)
	}
	return nil
}

// fieldOfRecord returns the record that several sources read, or the field of it that a site asks for.
func (it *interpreter) fieldOfRecord(r applied, s *site) *datum {
	key := sourceKey{key: r.Record}
	if it.sources[key] == nil {
		it.sources[key] = &datum{origin: r.Source, reader: r.node}
	}
	if len(s.args) == 0 || hasShape(s.args[0].v, mapShape) || hasShape(s.args[0].v, listShape) {
		return it.sources[key]
	}
	if field, ok := s.args[0].v.only(); ok {
		return it.sources[key].part(field.text, false)
	}
	return it.sources[key].part(spanKey(s.span), true)
}

func (it *interpreter) guarded(r *row, s *site, out *value) *value {
	tested := marksOf(s.pick(r.Guard.Arg))
	if r.guard.cleans == everyKind && r.Guard.When == "returns" {
		// Text that was reduced to its digits is a number, whatever else it held.
		tested = mapMarks(tested, func(m *mark) bool { return m.cleaned&sqlKind == 0 })
	}
	facts := factsAbout(tested, r.guard.cleans, r.guard.needs)
	if r.Guard.Schema != nil {
		facts = it.provenByAccepting(operands(s.pick(r.Guard.Schema)).at(0), operands(s.pick(r.Guard.Arg)).at(0), s.span, 0)
	}
	switch r.Guard.When {
	case "returns":
		it.assume(facts)
		return out
	case "succeeds":
		return out.withDetail(func(d *detail) { d.succeeded = facts })
	case "false":
		return proving(out, nil, facts)
	}
	return proving(out, facts, nil)
}

// nameResult gives a call's result the callee's names, and those that its rows return.
func (it *interpreter) nameResult(out, callee *value, rows []applied, s *site) *value {
	c := callee.read()
	ns, traits, tags := c.names, c.traits&(foreign|guessedName), tagsOf(s.this)
	for _, r := range rows {
		if slices.Contains([]spec.Operation{spec.Same, spec.Copy, spec.DeepCopy, spec.Conform}, r.Does) && r.returns == nil && !s.isNew {
			return out
		}
		if r.Does != "" && r.Does != spec.Trim && r.node.guess {
			ns, traits = nil, 0
		}
		if r.Does == spec.Either {
			// The callee's names would clean all that its first alternative does.
			ns = r.returns.withWildcards()
		}
	}
	if slices.ContainsFunc(c.names, (*node).mayBeSink) {
		traits |= sunk
	}
	for _, r := range rows {
		if ns = ns.union(r.returns); r.returns != nil {
			if traits |= foreign; r.guess {
				traits |= guessedName
			}
		}
	}
	if len(ns) == 0 && traits == 0 && tags == 0 && !s.isNew {
		return out
	}
	out = out.clone()
	out.names, out.traits, out.tags = out.names.union(ns), out.traits&^static|traits, out.tags|tags
	if (s.isNew || it.isFactoryMethod(rows, s)) && len(objectsOf(out)) == 0 {
		return it.boxed(out, s)
	}
	return out
}

// isFactoryMethod reports whether a call stands in for a constructor, as newInstance does.
func (it *interpreter) isFactoryMethod(rows []applied, s *site) bool {
	prefix := it.dialect().FactoryPrefix
	return prefix != "" && slices.ContainsFunc(rows, func(r applied) bool { return r.returns != nil }) &&
		strings.HasPrefix(ir.LastName(s.callee), prefix)
}

func (n *node) mayBeSink() bool {
	return slices.ContainsFunc(n.rows, func(r *row) bool { return r.sinks != nil })
}

// boxed gives a library's new object a box, so that what is written into it is seen through every alias.
func (it *interpreter) boxed(v *value, s *site) *value {
	o := it.newObject(boxShape)
	if v.is(exact) || v.text != "" {
		o.whole.v = &value{consts: v.consts, text: v.text, traits: v.traits & (exact | soft)}
	}
	out := v.plusRef(o)
	out.consts, out.text = nil, ""
	for _, arg := range s.args {
		if arg.name != "" {
			o.ensureField(arg.name, settled(arg.v).read())
		}
	}
	return out
}

// readNames applies what models say about reading a name: that it is a source,
// is of some type, or holds only a part of its receiver's data.
func (it *interpreter) readNames(v, this *value, e ir.Expr) *value {
	if v == nil || len(v.names) == 0 {
		return v
	}
	s := &site{span: e.Pos(), callee: e, this: this}
	if index, ok := e.(*ir.Index); ok {
		if key, ok := ir.StringOf(index.Key); ok {
			s.args = []argument{{name: "key", v: textValue(key), expr: index.Key}}
		}
	}
	it.matchCalls(v, s, true)
	for _, r := range it.rowsAt(v, s) {
		cleans := r.cleans
		switch {
		case r.Constant != "":
			return textValue(r.Constant).softened()
		case r.Does == spec.Length && countOf(this) != nil:
			return countOf(this)
		case r.Does == spec.Length:
			cleans = everyKind
		case r.node.guess && !slices.ContainsFunc(r.passes, func(p passage) bool { return p.vouches != 0 }):
			// A field of a request may be called "count" or "search" without being that method.
			cleans = 0
		case r.Passes != nil && r.Does == "" && this != nil:
			v = v.withMarks(nil)
			for _, p := range r.passes {
				if p.To == nil {
					v = v.plusMarks(it.move(p, s))
				}
			}
		}
		v = v.withMarks(cleaned(v.marks, cleans))
		if r.Source != "" && r.Into == nil && !slices.ContainsFunc(v.marks, func(m mark) bool { return m.from.origin == r.Source }) {
			v = v.plusMarks(it.sourceAt(r, s))
		}
		if r.Declared {
			v = it.byDeclaredFields(v, this)
		}
		if r.guess && r.returns != nil {
			v = v.clone()
			v.names, v.traits = v.names.union(r.returns), v.traits|guessedName
		}
	}
	return v
}

// assignedTo applies models and rules to an assignment to a qualified name.
func (it *interpreter) assignedTo(ns names, target, ownerExpr ir.Expr, owner, key, v *value, a assignment) {
	if len(ns) == 0 {
		return
	}
	s := &site{span: a.span, callee: target, this: owner, thisExpr: ownerExpr, assigns: true, args: []argument{
		{name: "value", v: v, expr: a.from}, {name: "key", v: key}, {name: "outer", v: owner.more().picked},
	}}
	place := &value{names: ns, traits: owner.read().traits & guessedName}
	it.matchCalls(place, s, false)
	for _, r := range it.rowsAt(place, s) {
		it.reachSinks(r, s)
		for _, p := range r.passes {
			if p.To != nil {
				it.move(p, s)
			}
		}
		if r.Tags != nil {
			it.tag(r.row, s)
		}
		if r.callback != nil {
			it.register(r.callback, s)
		}
	}
}
