package flow

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// condition is a compiled spec.Condition.
type condition struct {
	*spec.Condition
	anyOf                            []condition
	uses                             *use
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
				c.fail(fmt.Errorf("shape %q is none of constant, list, record, function, built, sql, markup, once, request and unmodelled", shape))
			}
		}
		c.askAbout(source.Depends)
		for _, origin := range source.From {
			c.wanted[spec.Origin(origin)] = true
		}
		out = append(out, condition{
			Condition: source, anyOf: c.conditions(source.Any), names: c.names(source.Names), tagged: c.tagSet(source.Tagged),
			matches: c.pattern(source.Matches), written: c.pattern(source.Written), within: c.pattern(source.Within),
			signature: c.pattern(source.Signature), body: c.pattern(source.Body), file: c.pattern(source.File), route: c.pattern(source.Route),
			annotated: c.pattern(source.Annotated), exposes: c.pattern(source.Exposes), uses: c.use(source.Uses),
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
	testsPlace := c.testsPlace()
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
	if c.Then != nil && !slices.Contains(c.Then, s.then) {
		return false
	}
	selectors := c.Arg
	if c.Parameter != nil {
		s, selectors = it.parameterSite(), c.Parameter
	}
	if c.Absent {
		return len(s.pick(selectors)) == 0
	}
	testsValue := c.testsValue()
	if !testsValue && selectors == nil && (testsPlace || c.route != nil || c.Then != nil || len(c.anyOf) > 0) {
		return true
	}
	return slices.ContainsFunc(s.pickBy(selectors, eachInside), func(o argument) bool {
		return (testsValue || !o.spread) && it.operandMeets(c, o)
	})
}

func (c *condition) testsPlace() bool {
	return c.within != nil || c.signature != nil || c.body != nil || c.Depends != nil || c.file != nil || c.annotated != nil ||
		c.Exported || c.uses != nil || c.SetsUp != ""
}

func (c *condition) testsValue() bool {
	return c.Is != nil || c.Always != nil || c.Called != nil || c.names != nil || c.matches != nil || c.written != nil ||
		c.Below.Set || c.Bits != 0 || c.Shape != nil || c.From != nil || c.tagged != 0 || c.exposes != nil || c.Backtracks != "" ||
		c.TestsAddress
}

// parameterSite returns the running function's parameters as the arguments of a site.
func (it *interpreter) parameterSite() *site {
	s := &site{}
	if it.frame.fn == nil {
		return s
	}
	for _, p := range it.frame.fn.Params {
		arg := argument{v: it.typeOf(p.Type), expr: p.Pattern}
		if pattern, ok := p.Pattern.(*ir.Record); !ok {
			arg.expr = &ir.Name{Span: p.Span, ID: p.Name}
		} else if pattern.Kind == ir.Map {
			arg.v = arg.v.plusRef(it.newObject(mapShape))
		}
		s.args = append(s.args, arg)
	}
	return s
}

// placeMeets applies the tests of a condition that are about the enclosing function and its file.
func (it *interpreter) placeMeets(c *condition) bool {
	fn, file := it.frame.fn, it.frame.unit.file
	return (!c.Exported || fn != nil && (fn.Exported || fn.WrappedAs != "")) &&
		(c.within == nil || c.within().MatchString(it.frame.functionName())) &&
		(c.Depends == nil || it.depends(file, c.Depends)) &&
		(c.SetsUp == "" || it.setsUp(file, c.SetsUp)) &&
		(c.body == nil || fn != nil && it.bodyMatches(c, fn)) &&
		(c.signature == nil || c.signature().MatchString(signatureOf(file, fn))) &&
		(c.annotated == nil || it.annotatedWith(c.annotated)) &&
		(c.file == nil || c.file().MatchString(file.Path)) &&
		(c.uses == nil || it.makesUse(c.uses))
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
	it.noteRead(fn)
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
	case c.Always != nil && !it.isAlways(o, c.Always):
	case c.Called != nil && !it.isCalled(o.expr, c.Called):
	case c.exposes != nil && !it.exposes(o.v, c.exposes):
	case c.Backtracks != "" && !it.isPolynomial(v, c.Backtracks):
	case c.TestsAddress && !slices.ContainsFunc(closuresOf(o.v), func(fn *closure) bool { return it.testsAddress(fn, 0) }):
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

// testsAddress reports whether a function calls a guard of resolved addresses.
func (it *interpreter) testsAddress(c *closure, depth int) bool {
	return depth < maxPlainDepth && slices.ContainsFunc(it.present(c).calledNames(), func(name string) bool {
		if it.addressTests[name] {
			return true
		}
		var callee *value
		topLevel := &frame{unit: c.unit, scope: c.unit.scope, aside: true}
		it.timeless(topLevel, func() { callee = it.callee(&site{callee: &ir.Name{ID: name}}) })
		return !it.spent() && slices.ContainsFunc(closuresOf(callee), func(next *closure) bool { return it.testsAddress(next, depth+1) })
	})
}

// isAlways reports whether an operand can be nothing but these constants.
func (it *interpreter) isAlways(o argument, wanted []string) bool {
	v := flat(o.v)
	isOther := func(k constant) bool { return !k.isAmong(wanted) }
	return v.is(exact) && !slices.ContainsFunc(v.consts, isOther) && (!v.is(soft) || it.isFixed(o.expr))
}

// isFixed reports whether an expression is a literal, or a name that the file declares constant.
func (it *interpreter) isFixed(e ir.Expr) bool {
	name, isName := e.(*ir.Name)
	if !isName {
		_, isLiteral := e.(*ir.Lit)
		return isLiteral
	}
	u := it.frame.unit
	return slices.ContainsFunc(u.defining[name.ID], func(at int) bool {
		assign := assignmentIn(u.file.Body[at])
		return assign != nil && assign.Const
	})
}

// isCalled reports whether an expression's name has some words. A pattern has the names of its keys.
func (it *interpreter) isCalled(e ir.Expr, entries []string) bool {
	switch e := e.(type) {
	case *ir.Index:
		return it.hasWords(ir.LastName(e), entries) || it.isCalled(e.X, entries)
	case *ir.Record:
		return slices.ContainsFunc(e.Items, func(item ir.Item) bool {
			key, _ := ir.StringOf(item.Key)
			return it.hasWords(key, entries)
		})
	}
	return it.hasWords(ir.LastName(e), entries)
}

func (it *interpreter) hasWords(name string, entries []string) bool {
	said := words.Text("_" + it.wordsOf(name).joined + "_")
	return slices.ContainsFunc(entries, func(entry string) bool {
		if entry == "_" {
			return strings.HasPrefix(name, "_")
		}
		return said.EndsIn(entry) || strings.HasSuffix(entry, "*") && said.Has(entry)
	})
}

// spelled returns a constant as a condition writes it.
func (k constant) spelled() string {
	if k.kind == ir.Null {
		return "null"
	}
	return k.text
}

func (k constant) isAmong(wanted []string) bool {
	return slices.ContainsFunc(wanted, func(want string) bool { return strings.EqualFold(want, k.spelled()) })
}

func (c *condition) constantMeets(k constant) bool {
	text := k.spelled()
	n, err := strconv.ParseInt(text, 10, 64)
	isNumber := err == nil && k.kind == ir.Number
	return (c.Is == nil || k.isAmong(c.Is)) &&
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
	case "unmodelled":
		return isUnmodelled
	case "once":
		return isAppliedOnce
	case "markup":
		return readsAsMarkup
	}
	return nil
}

// isUnmodelled reports whether a value or a type comes from a library that no model mentions.
func isUnmodelled(v *value) bool {
	return slices.Contains(v.read().names, undescribed) && !v.names.exact()
}

// isConstant reports whether a value is a constant other than null, or a list of constants.
func isConstant(v *value) bool {
	if items, known := positionsOf(v); known {
		return len(items) > 0 && !slices.ContainsFunc(items, func(item *value) bool { return !item.is(exact) })
	}
	return flat(v).is(exact) && !v.isNull()
}
