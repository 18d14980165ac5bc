package flow

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// condition is a compiled spec.Condition.
type condition struct {
	*spec.Condition
	anyOf                            []condition
	exposes                          pattern
	names                            names
	matches, written, within, route  pattern
	signature, body, file, annotated pattern
	tagged                           bits
}

func (c *compiler) conditions(list []spec.Condition) []condition {
	var out []condition
	for i := range list {
		source := &list[i]
		for _, shape := range source.Shape {
			if shapeTest(shape) == nil {
				c.fail(fmt.Errorf("shape %q is none of constant, list, record, function, built, sql, markup and request", shape))
			}
		}
		c.libraries = append(c.libraries, source.Depends...)
		for _, origin := range source.From {
			c.wanted[spec.Origin(origin)] = true
		}
		out = append(out, condition{
			Condition: source, anyOf: c.conditions(source.Any), names: c.names(source.Names), tagged: c.tagSet(source.Tagged),
			matches: c.pattern(source.Matches), written: c.pattern(source.Written), within: c.pattern(source.Within),
			signature: c.pattern(source.Signature), body: c.pattern(source.Body), file: c.pattern(source.File), route: c.pattern(source.Route),
			annotated: c.pattern(source.Annotated), exposes: c.pattern(source.Exposes),
		})
	}
	return out
}

func (it *interpreter) holds(conditions []condition, s *site) bool {
	for i := range conditions {
		if c := &conditions[i]; it.meets(c, s) == c.Not {
			return false
		}
	}
	return true
}

func (it *interpreter) meets(c *condition, s *site) bool {
	testsPlace := c.within != nil || c.signature != nil || c.body != nil || c.Depends != nil || c.file != nil || c.annotated != nil || c.Exported
	if testsPlace && !it.placeMeets(c) {
		return false
	}
	if c.route != nil {
		if route, known := it.frame.answeredRoute(); !known || !c.route().MatchString(route) {
			return false
		}
	}
	if len(c.anyOf) > 0 && !slices.ContainsFunc(c.anyOf, func(one condition) bool { return it.meets(&one, s) != one.Not }) {
		return false
	}
	if c.Absent {
		return len(s.pick(c.Arg)) == 0
	}
	testsValue := c.Is != nil || c.names != nil || c.matches != nil || c.written != nil || c.Below.Set ||
		c.Bits != 0 || c.Shape != nil || c.From != nil || c.tagged != 0 || c.exposes != nil
	if !testsValue && c.Arg == nil && (testsPlace || c.route != nil || len(c.anyOf) > 0) {
		return true
	}
	return slices.ContainsFunc(s.pick(c.Arg), func(o argument) bool { return (testsValue || !o.spread) && it.operandMeets(c, o) })
}

// placeMeets applies the tests of a condition that are about the enclosing function and its file.
func (it *interpreter) placeMeets(c *condition) bool {
	fn, file := it.frame.fn, it.frame.unit.file
	return (!c.Exported || fn != nil && fn.Exported) &&
		(c.within == nil || c.within().MatchString(it.frame.functionName())) &&
		(c.Depends == nil || it.depends(file, c.Depends)) &&
		(c.body == nil || fn != nil && it.bodyMatches(c, fn)) &&
		(c.signature == nil || c.signature().MatchString(signatureOf(file, fn))) &&
		(c.annotated == nil || it.annotatedWith(c.annotated)) &&
		(c.file == nil || c.file().MatchString(file.Path))
}

// signatureOf returns a function's parameters as they are written.
func signatureOf(file *ir.File, fn *ir.Func) string {
	if fn == nil || len(fn.Params) == 0 {
		return ""
	}
	return file.Source(ir.Span{Start: fn.Params[0].Start, End: fn.Params[len(fn.Params)-1].End})
}

// bodyTest is a condition's regex tried on one function.
type bodyTest struct {
	regex string
	fn    *ir.Func
}

// bodyMatches searches a function once, however many calls in it ask.
func (it *interpreter) bodyMatches(c *condition, fn *ir.Func) bool {
	u := it.frame.unit
	return indexed(&u.bodies, bodyTest{c.Body, fn}, func(bodyTest) bool { return c.body().MatchString(u.file.Source(fn)) })
}

func (it *interpreter) operandMeets(c *condition, o argument) bool {
	v := flat(o.v).read()
	switch {
	case c.names != nil && !o.v.read().names.includes(c.names) && !slices.ContainsFunc(classesOf(o.v), func(own *class) bool {
		it.resolveBases(own)
		return own.inherited.includes(c.names)
	}):
	case c.exposes != nil && !it.exposes(o.v, c.exposes):
	case c.tagged != 0 && tagsOf(o.v)&c.tagged == 0:
	case c.written != nil && (o.expr == nil || !c.written().MatchString(it.frame.unit.file.Source(o.expr))):
	case c.Shape != nil && !slices.ContainsFunc(c.Shape, func(shape string) bool { return shapeTest(shape)(o.v) }):
	case c.From != nil && !slices.ContainsFunc(deepMarks(o.v), func(m mark) bool { return slices.Contains(c.From, string(m.from.origin)) }):
	case c.Is == nil && !c.Below.Set && c.Bits == 0 && (c.matches == nil || v.text != "" && c.matches().MatchString(v.text)):
		return true
	default:
		return slices.ContainsFunc(v.consts, c.constantMeets)
	}
	return false
}

func (c *condition) constantMeets(k constant) bool {
	text := k.text
	if k.kind == ir.Null {
		text = "null"
	}
	n, err := strconv.ParseInt(text, 10, 64)
	isNumber := err == nil && k.kind == ir.Number
	return (c.Is == nil || slices.ContainsFunc(c.Is, func(want string) bool { return strings.EqualFold(want, text) })) &&
		(c.matches == nil || c.matches().MatchString(text)) &&
		(!c.Below.Set || isNumber && n < c.Below.Value) &&
		(c.Bits == 0 || isNumber && n&c.Bits != 0)
}

func shapeTest(name string) func(*value) bool {
	switch name {
	case "constant":
		return isConstant
	case "list":
		return func(v *value) bool { return hasShape(v, listShape) }
	case "record":
		return func(v *value) bool { return hasShape(v, mapShape) || hasShape(v, instanceShape) }
	case "function":
		return func(v *value) bool { return len(closuresOf(v)) > 0 }
	case "built":
		return func(v *value) bool { return flat(v).read().text != "" }
	case "sql":
		return readsAsSQL
	case "request":
		return holdsRemote
	case "markup":
		return readsAsMarkup
	}
	return nil
}

// isConstant reports whether a value is a constant other than null, or a list of constants.
func isConstant(v *value) bool {
	if items, known := positionsOf(v); known {
		return len(items) > 0 && !slices.ContainsFunc(items, func(item *value) bool { return !item.is(exact) })
	}
	return flat(v).is(exact) && !v.isNull()
}
