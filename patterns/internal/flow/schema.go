package flow

import (
	"slices"
	"strings"
	"unicode"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file is about the schemas that a validation library builds at run time. A schema is a value whose names say
// what it cleans. That of a record has schemas for fields, and that of a list has them for elements.

// schemaStep is a function or a further schema that data goes through once an earlier schema has accepted it.
type schemaStep struct {
	before, then *value
	// tests says that it only accepts or refuses the data.
	tests bool
}

func (s *schemaStep) isFunction() bool { return len(closuresOf(s.then)) > 0 || s.then.is(static) }

func schemaOperation(name spec.Operation) operation {
	switch name {
	case spec.Conform:
		return func(it *interpreter, s *site, o operands) *value { return it.conform(o.at(0), o.at(1), s.span, 0) }
	case spec.TryConform:
		return func(it *interpreter, s *site, o operands) *value {
			result := it.newObject(mapShape)
			result.ensureField("data", it.conform(o.at(0), o.at(1), s.span, 0).read())
			return refValue(result)
		}
	case spec.Constrain:
		return func(it *interpreter, _ *site, o operands) *value { return it.constrained(o.at(0), o.at(1)) }
	case spec.Either:
		return func(it *interpreter, _ *site, o operands) *value {
			if alternatives, isList := positionsOf(o.at(0)); isList && len(o) == 1 {
				return ensuring(it.cleanByEach(alternatives))
			}
			return ensuring(it.cleanByEach(o.from(0)))
		}
	case spec.Pick:
		return pickField
	case spec.Merge:
		return (*interpreter).mergeSchemas
	case spec.Refine, spec.Transform:
		return func(_ *interpreter, _ *site, o operands) *value {
			return o.at(0).withDetail(func(d *detail) { d.step = &schemaStep{o.at(0), o.at(1), name == spec.Refine} })
		}
	}
	return nil
}

func ensuring(kinds bits) *value { return &value{detail: &detail{ensures: kinds}} }

// constrained returns a schema that also holds its text to a regex.
func (it *interpreter) constrained(schema, regex *value) *value {
	facts := it.regexFacts(regex)
	if !facts.startAnchored || !facts.endAnchored {
		return schema
	}
	return schema.withDetail(func(d *detail) { d.ensures |= facts.matched })
}

// cleanByEach returns the kinds for which data is safe whichever of some schemas has accepted it.
func (it *interpreter) cleanByEach(schemas []*value) bits {
	kinds := everyKind
	for _, schema := range schemas {
		if step := schema.more().step; step != nil && !step.tests {
			kinds &= shapedKinds
		}
		kinds &= it.cleanByType(schema)
	}
	if len(schemas) == 0 {
		return 0
	}
	return kinds
}

// mergeSchemas gives the first record's schema the fields of the others, in place of its own.
func (it *interpreter) mergeSchemas(_ *site, o operands) *value {
	merged := it.newObject(mapShape)
	for _, schema := range o.from(0) {
		if !hasShape(schema, mapShape) {
			// It may replace any field.
			merged.fields = nil
		}
		for _, record := range objectsOf(schema) {
			for _, f := range record.fields {
				merged.ensureField(f.key, nil).v = f.cell.v
			}
		}
	}
	return &value{names: o.at(0).read().names, refs: []ref{merged}}
}

// isRecordSchema reports whether a value is a library's schema with fields. A function that is given one may make middleware of it.
func (it *interpreter) isRecordSchema(v *value) bool {
	return it.wiring == nil && v.is(foreign) && hasShape(v, mapShape) && it.cleanByType(v) != 0
}

// routeSchema returns the schema of a route's variables, each of which its regex limits if it has one.
func (it *interpreter) routeSchema(route string) *value {
	variables := it.newObject(mapShape)
	for name := range strings.FieldsFuncSeq(route, func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		if regex := constraintIn(route, name); regex != nil {
			variables.ensureField(name, ensuring(it.regexFacts(regex).matched))
		}
	}
	return refValue(variables)
}

// asSchema reads a route's pattern, or a record that is written in JSON Schema. Any other value is a schema as it stands.
func (it *interpreter) asSchema(v *value) *value {
	if route, isText := v.only(); isText {
		return it.routeSchema(route.text)
	}
	if !hasShape(v, mapShape) || v.names.exact() {
		return v
	}
	kind, _ := stored(v, "type").only()
	format, _ := stored(v, "format").only()
	switch {
	case isConstant(stored(v, "enum")), kind.isAmong([]string{"integer", "number", "boolean"}):
		return ensuring(everyKind)
	case kind.text == "string" && format.isAmong([]string{"uuid", "date", "time", "date-time"}):
		return ensuring(everyKind)
	case kind.text == "string":
		return it.constrained(ensuring(shapedKinds), stored(v, "pattern"))
	case kind.text == "array":
		return it.newList(stored(v, "items"))
	case kind.text == "object":
		return stored(v, "properties")
	}
	return v
}

// conform returns data as a schema leaves it.
func (it *interpreter) conform(schema, data *value, span ir.Span, depth int) *value {
	schema = it.asSchema(schema)
	if len(deepMarks(data)) == 0 || depth >= maxObjectDepth {
		return markedValue(cleaned(deepMarks(data), it.cleanByType(schema)&shapedKinds))
	}
	if step := schema.more().step; step != nil {
		data = it.conform(step.before, data, span, depth)
		switch {
		case !step.isFunction():
			return it.conform(step.then, data, span, depth+1)
		case step.tests:
			return given(data, it.runOn(step.then, data, span).factsIf(true))
		}
		return it.runOn(step.then, data, span)
	}
	kinds := it.cleanByType(schema)
	items, isList := positionsOf(schema)
	switch {
	case isList && len(items) == 1 && hasShape(it.asSchema(items[0]), mapShape):
		return it.listOf(it.conform(items[0], elementOf(data), span, depth+1))
	case isList:
		kinds |= it.cleanByEach(items)
	}
	out := markedValue(cleaned(deepMarks(data), kinds))
	if out == nil || !hasShape(schema, mapShape) {
		return out
	}
	record := it.newObject(mapShape)
	record.whole.v = out
	for _, o := range objectsOf(schema) {
		for _, f := range o.fields {
			field := stored(data, f.key)
			if !isData(f.cell.v) {
				// Most schemas fix a shape, whether or not a model describes them.
				field = markedValue(cleaned(deepMarks(field), kinds))
			}
			record.ensureField(f.key, it.conform(f.cell.v, field, span, depth+1).read())
		}
	}
	return refValue(record)
}

// runOn calls a function that a schema was given.
func (it *interpreter) runOn(function, data *value, span ir.Span) *value {
	return it.apply(function, &site{span: span, callee: &ir.Unknown{Span: span}, args: []argument{{v: data}}})
}

// provenByAccepting returns what holds of data that a schema has accepted. That is less than holds of the schema's
// result: the data keeps its other keys, and is not converted.
func (it *interpreter) provenByAccepting(schema, data *value, span ir.Span, depth int) (facts []fact) {
	schema = it.asSchema(schema)
	if len(deepMarks(data)) == 0 || depth >= maxObjectDepth {
		return nil
	}
	if step := schema.more().step; step != nil {
		switch {
		case converts(step.before):
		case !step.isFunction():
			facts = it.provenByAccepting(step.then, data, span, depth+1)
		case step.tests:
			facts = it.runOn(step.then, data, span).factsIf(true)
		}
		return slices.Concat(facts, it.provenByAccepting(step.before, data, span, depth))
	}
	items, isList := positionsOf(schema)
	switch {
	case hasShape(schema, mapShape):
		for _, f := range objectsOf(schema)[0].fields {
			facts = append(facts, it.provenByAccepting(f.cell.v, stored(data, f.key), span, depth+1)...)
		}
		return facts
	case isList && len(items) == 1:
		element := elementOf(data)
		facts = it.provenByAccepting(items[0], element, span, depth+1)
		for _, m := range ownMarks(element) {
			facts = append(facts, factsThroughout(m.from, provenIn(facts, &m.from.checked))...)
		}
		return facts
	case isData(schema):
		return nil
	}
	return factsAbout(ownMarks(data), it.cleanByType(schema), 0)
}

// converts reports whether a schema's result may be something else than the data that it accepts.
func converts(schema *value) bool {
	step := schema.more().step
	return isData(schema) || step != nil && (!step.tests || converts(step.before))
}

// assumeSchemas takes for proven of a source's data what the route's registration has the framework check.
// The part of the request is the source's own name, or else its argument, as in valid("json").
func (it *interpreter) assumeSchemas(source *node, s *site, data *value) {
	h := it.registration
	if h.handler == nil || h.at == nil {
		return
	}
	it.assumeValidators(source, s, data)
	for _, part := range h.Schemas {
		key := s.fieldAsked()
		if part.Of != source.segment && part.Of != key {
			continue
		}
		for _, schema := range h.at.pick(part.Arg) {
			if part.Of == source.segment && key != "" {
				schema.v = stored(it.asSchema(schema.v), key)
			}
			it.assume(it.provenByAccepting(schema.v, data, s.span, 0))
		}
	}
}

// withOutcome lets the member of a check's result that tells whether it passed prove what the check does.
func withOutcome(member, result *value, name string) *value {
	switch succeeded := result.more().succeeded; name {
	case "success":
		return proving(member, succeeded, nil)
	case "Success":
		return proving(member, result.more().yes, result.more().no)
	case "error", "issues":
		return proving(member, nil, succeeded)
	}
	return member
}
