package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// operands are the arguments of an operation, in its order.
type operands []argument

func (o operands) at(n int) *value {
	if n < len(o) {
		return o[n].v
	}
	return nil
}

func (o operands) from(n int) []*value { return valuesOf(o[min(n, len(o)):]) }

type operation func(it *interpreter, s *site, o operands) *value

// perform computes the operation that a row names.
func (it *interpreter) perform(r applied, s *site) *value {
	var o operands
	switch {
	case len(r.passes) > 0 && r.passes[0].From != nil:
		o = s.pick(r.passes[0].From)
	case s.thisExpr != nil && (r.node.guess || !s.this.is(static) || len(s.this.marks)+len(s.this.refs) > 0):
		o = append(operands{{v: s.this, expr: s.thisExpr}}, s.args...)
	default:
		o = s.args
	}
	if len(o) == 0 {
		o = nil
		if !slices.Contains([]spec.Operation{spec.NewList, spec.NewMap, spec.Collect, spec.Concat, spec.Variables}, r.Does) {
			return nil
		}
	}
	out := operationNamed(r.Does)(it, s, o)
	if len(r.passes) > 0 && out != nil {
		out = out.withMarks(r.passes[0].changed(out.marks, s))
	}
	return out
}

func operationNamed(name spec.Operation) operation {
	if op := textOperation(name); op != nil {
		return op
	}
	if op := collectionOperation(name); op != nil {
		return op
	}
	if op := schemaOperation(name); op != nil {
		return op
	}
	return testOperation(name)
}

func textOperation(name spec.Operation) operation {
	switch name {
	case spec.Same:
		return func(_ *interpreter, _ *site, o operands) *value { return o.at(0) }
	case spec.ToText:
		return func(_ *interpreter, _ *site, o operands) *value { return concat(o.at(0)) }
	case spec.Concat:
		return func(_ *interpreter, _ *site, o operands) *value { return concat(o.from(0)...) }
	case spec.Format:
		return func(_ *interpreter, _ *site, o operands) *value { return format(flat(o.at(0)), spelledOut(o[1:])) }
	case spec.Join:
		return func(it *interpreter, _ *site, o operands) *value {
			if was := o.at(1).more().cut; was != nil && len(o) == 2 && len(o.at(1).refs) == 0 && o.at(0).is(exact) && !separatesPath(o.at(0)) {
				return it.replace(was.text, was.separator, o.at(0))
			}
			if len(o) == 1 {
				return joinWith(textValue(","), o.from(0))
			}
			if len(o) == 2 && it.dialect().IteratesKeys && hasShape(o.at(1), mapShape) {
				return joinWith(o.at(0), []*value{it.listOf(keysOf(o.at(1)))})
			}
			return joinWith(o.at(0), o.from(1))
		}
	case spec.JoinPath, spec.ResolvePath:
		return func(_ *interpreter, _ *site, o operands) *value { return joinPath(o.from(0), name) }
	case spec.Folder:
		return func(_ *interpreter, s *site, o operands) *value { return folderOf(o.at(0), s) }
	case spec.Replace:
		return func(it *interpreter, _ *site, o operands) *value { return it.replaceEach(o.at(0), o.at(1), o.at(2)) }
	case spec.ReplaceFirst:
		return func(it *interpreter, _ *site, o operands) *value { return it.replaceFirst(o.at(0), o.at(1), o.at(2)) }
	case spec.Translate:
		return func(it *interpreter, _ *site, o operands) *value {
			return it.replace(o.at(0), classOf(o.at(1)), o.at(2))
		}
	case spec.ReplaceSome:
		return func(it *interpreter, _ *site, o operands) *value {
			return it.replaceFirst(o.at(0), appliedOnce(o.at(1)), o.at(2))
		}
	case spec.Multiline:
		return func(_ *interpreter, _ *site, o operands) *value { return concat(textValue("(?m)"), o.at(0)) }
	case spec.Split:
		return (*interpreter).split
	case spec.Trim:
		return func(_ *interpreter, s *site, o operands) *value { return trimmed(o.at(0), o.from(1), s) }
	case spec.Substring:
		return func(it *interpreter, s *site, o operands) *value {
			if len(o) < 3 {
				return it.slice(s.span, o.at(0), o.at(1), constantValue(ir.Null, ""))
			}
			return it.slice(s.span, o.at(0), o.at(1), o.at(2))
		}
	case spec.LastIndex:
		return func(_ *interpreter, _ *site, o operands) *value {
			if len(o) == 2 && separatesPath(o.at(1)) {
				return &value{detail: &detail{lastIn: o.at(0)}}
			}
			return nil
		}
	case spec.Length:
		return func(_ *interpreter, _ *site, o operands) *value {
			if c, ok := o.at(0).only(); ok && c.kind == ir.String && !o.at(0).is(soft) {
				return numberValue(len([]rune(c.text)))
			}
			return countOf(o.at(0))
		}
	case spec.Write:
		return (*interpreter).writeText
	}
	return nil
}

func collectionOperation(name spec.Operation) operation {
	switch name {
	case spec.NewList:
		return func(it *interpreter, _ *site, o operands) *value { return it.restValue(o) }
	case spec.Collect:
		return (*interpreter).collectOperands
	case spec.Append:
		return func(it *interpreter, _ *site, o operands) *value { return it.appendOperands(o) }
	case spec.Push:
		return func(it *interpreter, _ *site, o operands) *value {
			it.appendOperands(o)
			return &value{}
		}
	case spec.Extend:
		return func(it *interpreter, _ *site, o operands) *value { return it.extendOperands(o) }
	case spec.Put:
		return func(it *interpreter, _ *site, o operands) *value { return it.putOperands(o) }
	case spec.Get:
		return func(it *interpreter, s *site, o operands) *value { return it.get(s, o) }
	case spec.Property:
		return (*interpreter).property
	case spec.Keep:
		return (*interpreter).keep
	case spec.Recall:
		return (*interpreter).recall
	case spec.NewMap:
		return (*interpreter).newMap
	case spec.GetNested:
		return func(it *interpreter, s *site, o operands) *value {
			v := o.at(0)
			for _, key := range o.from(1) {
				v = it.index(v, key, s.expression())
			}
			return v
		}
	case spec.Remove:
		return func(it *interpreter, s *site, o operands) *value { return it.remove(s, o.at(0), o.at(1)) }
	case spec.PutNew:
		return (*interpreter).putNew
	case spec.Reorder:
		return func(it *interpreter, _ *site, o operands) *value { return it.reorder(o.at(0)) }
	case spec.Sorted:
		return func(it *interpreter, _ *site, o operands) *value { return it.reorder(it.collect(o.from(0)[:1])) }
	case spec.Intersect:
		return func(it *interpreter, _ *site, o operands) *value { return it.intersect(o.at(0), o.at(1)) }
	case spec.Difference:
		return func(_ *interpreter, _ *site, o operands) *value { return difference(o.at(0), o.at(1)) }
	case spec.AnyElement:
		return func(it *interpreter, s *site, o operands) *value {
			return it.asElement(elementOf(o.at(0)), o.at(0), it.memberNames(o.at(0), elementSegment), s.expression())
		}
	case spec.Keys:
		return func(it *interpreter, _ *site, o operands) *value { return it.listOf(keysOf(o.at(0))) }
	case spec.Values:
		return func(it *interpreter, _ *site, o operands) *value { return it.listOf(valueOf(o.at(0))) }
	case spec.Entries:
		return func(it *interpreter, _ *site, o operands) *value {
			return it.listOf(it.newList(keysOf(o.at(0)), valueOf(o.at(0))))
		}
	case spec.Zip:
		return (*interpreter).zip
	case spec.Enumerate:
		return func(it *interpreter, _ *site, o operands) *value {
			return it.listOf(it.newList(&value{}, elementOf(o.at(0))))
		}
	}
	return nil
}

func testOperation(name spec.Operation) operation {
	binary := func(apply func(a, b *value) *value) operation {
		return func(_ *interpreter, _ *site, o operands) *value { return apply(flat(o.at(0)), flat(o.at(1))) }
	}
	switch name {
	case spec.Equals:
		return binary(equal)
	case spec.Contains:
		return binary(contains)
	case spec.Index:
		return binary(func(a, b *value) *value { return measured(measure{position, contains(a, b), startsWith(a, b)}) })
	case spec.IndexAny:
		return binary(func(a, b *value) *value { return measured(measure{kind: position, test: containsAny(a, b)}) })
	case spec.Count:
		return binary(func(a, b *value) *value { return measured(measure{kind: count, test: contains(a, b)}) })
	case spec.Compare:
		return binary(func(a, b *value) *value { return measured(measure{kind: order, test: negated(equal(a, b))}) })
	case spec.Grep:
		return func(it *interpreter, s *site, o operands) *value {
			return it.filtered(o.at(1), it.tryRegex(s, spec.Search, o.at(0), elementOf(o.at(1))))
		}
	case spec.Subset:
		return func(_ *interpreter, _ *site, o operands) *value { return isSubset(o.at(0), o.at(1)) }
	case spec.ContainsAny:
		return binary(containsAny)
	case spec.StartsWith:
		return binary(startsWith)
	case spec.CommonPrefix, spec.CommonPath:
		return func(_ *interpreter, s *site, o operands) *value {
			return commonStart(o.at(0), s, name == spec.CommonPath)
		}
	case spec.All, spec.Any, spec.None:
		return func(_ *interpreter, _ *site, o operands) *value { return quantifiedList(o.at(0), name) }
	case spec.EndsWith:
		return binary(endsWith)
	case spec.Search, spec.MatchStart, spec.MatchWhole:
		return func(it *interpreter, s *site, o operands) *value { return it.tryRegex(s, name, o.at(0), o.at(1)) }
	case spec.FindAll:
		return func(it *interpreter, s *site, o operands) *value {
			return markedValue(cleaned(it.tryRegex(s, spec.Search, o.at(0), o.at(1)).read().marks, it.regexFacts(o.at(0)).captured))
		}
	case spec.Groups:
		return func(_ *interpreter, _ *site, o operands) *value {
			if match := objectsOf(o.at(0)); len(match) == 1 && match[0].field("1") != nil {
				return markedValue(deepMarks(refValue(match[0])))
			}
			return markedValue(partsOf(deepMarks(o.at(0)), "%groups", true))
		}
	case spec.Matcher:
		return func(it *interpreter, s *site, o operands) *value {
			groups := it.tryRegex(s, spec.Search, o.at(0), o.at(1)).read()
			return &value{marks: groups.marks, refs: groups.refs, names: names{it.anything}, detail: &detail{parts: []*value{o.at(0), o.at(1)}}}
		}
	case spec.Assert:
		return func(it *interpreter, _ *site, o operands) *value {
			it.assume(o.at(0).factsIf(true))
			return nil
		}
	case spec.IsType:
		return func(it *interpreter, _ *site, o operands) *value { return it.isType(o.at(0), o.at(1)) }
	case spec.Copy:
		return func(it *interpreter, _ *site, o operands) *value { return it.copyOf(o.at(0), isOwnObject, 1) }
	case spec.DeepCopy:
		return func(it *interpreter, _ *site, o operands) *value {
			return it.copyOf(o.at(0), isOwnObject, maxCopyDepth)
		}
	case spec.MergedCopy:
		return (*interpreter).merged
	case spec.Partial:
		return (*interpreter).bindFirst
	case spec.Annotate:
		return func(it *interpreter, _ *site, o operands) *value {
			return it.typeOf(o[0].expr).withDetail(func(d *detail) { d.annotations = o.from(1) })
		}
	case spec.Dispatch:
		return (*interpreter).dispatch
	case spec.Send:
		return (*interpreter).send
	case spec.Variables:
		return (*interpreter).variablesInScope
	case spec.Extract:
		return (*interpreter).extract
	case spec.Evaluate:
		return (*interpreter).evaluate
	case spec.Include:
		return (*interpreter).include
	case spec.RunView:
		return (*interpreter).view
	case spec.Render:
		return (*interpreter).render
	case spec.Invoke:
		return func(it *interpreter, s *site, o operands) *value {
			if it.invoking >= maxBases {
				return nil
			}
			it.invoking++
			defer func() { it.invoking-- }()
			return it.apply(o.at(0), &site{span: s.span, callee: o[0].expr, node: s.node, args: o[1:]})
		}
	}
	return nil
}

// expression returns the site as an expression, for what takes one.
func (s *site) expression() ir.Expr {
	if s.node != nil {
		return s.node
	}
	return &ir.Unknown{Span: s.span}
}

// cut is a text and the separator at which it was split, so that joining its pieces replaces that.
type cut struct{ text, separator *value }

func (it *interpreter) split(s *site, o operands) *value {
	text, okText := o.at(0).only()
	separator, okSeparator := o.at(1).only()
	if okText && okSeparator && len(o) == 2 && separator.kind == ir.String && len(separator.text) == 1 && !strings.Contains(`.|\`, separator.text) {
		var parts []*value
		for part := range strings.SplitSeq(text.text, separator.text) {
			parts = append(parts, textValue(part))
		}
		return it.newList(parts...)
	}
	safe := nosqlKind | massAssignmentKind
	if len(o) == 2 && (separatesPath(o.at(1)) || separator.kind == ir.Regex && it.regexFacts(o.at(1)).sought.has['/']) {
		safe |= pathKind
	}
	pieces := partsOf(deepMarks(o.at(0)), s.key(), true)
	for _, m := range pieces {
		if okSeparator && separator.kind == ir.String && len(separator.text) == 1 && m.from.computed {
			m.from.shows = harmlessAs(separator.text) & statementKinds
		}
		m.from.segments = m.from.computed && len(o) == 2 && (!okSeparator || strings.Contains(separator.text, "/"))
		if m.cleaned&(normalised|wholly) == normalised && len(o) == 2 && (!okSeparator || separator.text == "/") {
			// A normalised path leaves its folder only by its first segments.
			m.from.vouches |= pathKind
		}
	}
	list := markedValue(cleaned(pieces, safe)).clone()
	if list.traits |= numbered; len(o) == 2 && okSeparator && len(pieces) > 0 {
		list.detail = &detail{cut: &cut{o.at(0), o.at(1)}}
	}
	return list
}

func (it *interpreter) get(s *site, o operands) *value {
	if len(o) == 1 {
		return join(elementOf(o.at(0)), markedValue(ownMarks(o.at(0))))
	}
	v := it.index(o.at(0), o.at(1), s.expression())
	if v.more().picked != nil {
		// Unlike an index, a method does not reach what a collection inherits.
		v = v.withDetail(func(d *detail) { d.picked = nil })
	}
	for _, arg := range o[2:] {
		if arg.name == "" || arg.name == "default" {
			v = withProof(join(v, given(arg.v, v.more().no)).inexact(), v.more().yes, nil)
		}
	}
	return v
}

// collectOperands is collect, except that a named operand is one field, as in dict(name=value).
func (it *interpreter) collectOperands(_ *site, o operands) *value {
	collections := o.from(0)
	for i, operand := range o {
		if operand.name != "" {
			collections[i] = refValue(it.newObject(mapShape))
			it.put(collections[i], textValue(operand.name), operand.v)
		}
	}
	return it.collect(collections)
}

// collect makes a new collection of the contents of others.
func (it *interpreter) collect(collections []*value) *value {
	shape := listShape
	for _, c := range collections {
		if hasShape(c, mapShape) {
			shape = mapShape
		}
	}
	if len(collections) == 1 && len(objectsOf(collections[0])) == 0 && (len(ownMarks(collections[0])) > 0 || collections[0].more().isSelection) {
		// Whether it is a list or a map is unknown, so it stays the data that it was.
		return selected(ownMarks(collections[0]), countOf(collections[0]).more())
	}
	o := it.newObject(shape)
	for _, c := range collections {
		if !isNumber(c) {
			it.extend(o, c)
		}
	}
	o.settledPositions = len(o.fields)
	return refValue(o)
}

// spelledOut replaces a last argument that spreads a record of known keys with its fields.
func spelledOut(args []argument) []argument {
	last := len(args) - 1
	if last < 0 || !args[last].keywords || !hasShape(args[last].v, mapShape) || objectsOf(args[last].v)[0].rest.v != nil {
		return args
	}
	return append(args[:last:last], formatOperands(args[last].v)...)
}
