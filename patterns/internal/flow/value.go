package flow

import (
	"slices"
	"strconv"

	"lookover/patterns/internal/ir"
)

// value is everything that an expression may be. It is immutable, and nil is a
// value about which nothing is known.
type value struct {
	names names
	// consts are constants that it may be; with exact set, it is one of them.
	consts []constant
	// marks are the data in the value itself; objects hold more.
	marks []mark
	refs  []ref
	// text is the literal parts of built text, with a hole for each other part.
	text   string
	detail *detail
	tags   bits
	traits traits
}

type traits uint8

const (
	exact traits = 1 << iota
	// soft constants were read from a place that other code may change, so they
	// never decide a branch.
	soft
	// foreign values come from a library, whether or not a model describes it.
	foreign
	// static values were reached from an import by members alone: namespaces, mostly.
	static
	// guessedName says that the names rest on a guess.
	guessedName
	// sunk marks the result of a call that is a sink. It has that call's names, but
	// calling it in turn, as with a compiled template, is not that call again.
	sunk
	// quotesUnknown marks text with the result of an undescribed library between quotes.
	quotesUnknown
)

// detail holds what few values have.
type detail struct {
	// yes and no are what is proven when the value is true, or false.
	yes, no []fact
	// succeeded is what is proven when the error that comes with the value is nil.
	succeeded []fact
	// typeOf is the value whose type this one names.
	typeOf *value
	// picked is the key by which the value was taken from an object.
	picked *value
	// element is the declared type of the value's elements.
	element *value
	// enforced says that the elements are sure to have that type.
	enforced bool
	// annotations are those that a type brings with it.
	annotations []*value
	// model is the project's class that a query, or a record that one yielded, is of.
	model *class
	// bound is the function, with its first arguments, that the value stands for.
	bound *partial
	// parts are the several results of a function, or a regex and its text.
	parts []*value
}

// ref is an *object, *closure, *class or *module.
type ref interface{ isRef() }

type constant struct {
	kind ir.LitKind
	text string
}

func constantValue(kind ir.LitKind, text string) *value {
	one := &struct {
		value
		only [1]constant
	}{only: [1]constant{{kind, text}}}
	one.consts, one.traits = one.only[:], exact
	return &one.value
}

func textValue(text string) *value { return constantValue(ir.String, text) }
func boolValue(b bool) *value      { return constantValue(ir.Bool, strconv.FormatBool(b)) }

// positionValues are the numbers that a list's size most often is.
var positionValues = func() (values [maxPositions + 1]*value) {
	for n := range values {
		values[n] = constantValue(ir.Number, strconv.Itoa(n))
	}
	return values
}()

// The commonest literals are made once.
var (
	nullValue, emptyText  = constantValue(ir.Null, ""), textValue("")
	trueValue, falseValue = boolValue(true), boolValue(false)
)

func literalValue(e *ir.Lit) *value {
	for _, common := range [...]*value{nullValue, emptyText, positionValues[0], positionValues[1], trueValue, falseValue} {
		if common.consts[0] == (constant{e.Kind, e.Text}) {
			return common
		}
	}
	return constantValue(e.Kind, e.Text)
}

func numberValue(n int) *value {
	if n >= 0 && n < len(positionValues) {
		return positionValues[n]
	}
	return constantValue(ir.Number, strconv.Itoa(n))
}

func refValue(r ref) *value {
	one := &struct {
		value
		only [1]ref
	}{only: [1]ref{r}}
	one.refs = one.only[:]
	return &one.value
}

func markedValue(marks []mark) *value {
	if len(marks) == 0 {
		return nil
	}
	return &value{marks: marks}
}

// nothing stands for nil where a value's fields are read.
var (
	nothing  value
	noDetail detail
)

func (v *value) read() *value {
	if v == nil {
		return &nothing
	}
	return v
}

func (v *value) more() *detail {
	if v == nil || v.detail == nil {
		return &noDetail
	}
	return v.detail
}

// clone returns a copy whose fields may be replaced; its slices are still shared.
func (v *value) clone() *value {
	c := *v.read()
	return &c
}

func (v *value) withDetail(change func(*detail)) *value {
	both := &struct {
		value
		own detail
	}{*v.read(), *v.more()}
	both.detail = &both.own
	change(both.detail)
	return &both.value
}

func (v *value) withMarks(marks []mark) *value {
	if sameMarks(marks, v.read().marks) {
		return v
	}
	c := v.clone()
	c.marks = marks
	return c
}

func (v *value) plusMarks(marks []mark) *value {
	if len(marks) == 0 {
		return v
	}
	c := v.clone()
	c.marks, c.traits = mergeMarks(c.marks, marks), c.traits&^exact
	return c
}

func (v *value) plusRef(r ref) *value {
	c := v.clone()
	c.refs = append(slices.Clip(c.refs), r)
	c.traits &^= exact
	return c
}

func (v *value) is(t traits) bool { return v != nil && v.traits&t != 0 }

// softened keeps constants from deciding a branch.
func (v *value) softened() *value {
	if !v.is(exact) || v.is(soft) {
		return v
	}
	c := v.clone()
	c.traits |= soft
	return c
}

// inexact lets the value be something besides its constants.
func (v *value) inexact() *value {
	if !v.is(exact) {
		return v
	}
	c := v.clone()
	c.traits &^= exact
	return c
}

// only returns the one constant that the value is.
func (v *value) only() (constant, bool) {
	if !v.is(exact) || len(v.consts) != 1 {
		return constant{}, false
	}
	return v.consts[0], true
}

func (v *value) integer() (int, bool) {
	c, ok := v.only()
	if !ok || c.kind != ir.Number {
		return 0, false
	}
	n, err := strconv.Atoi(c.text)
	return n, err == nil
}

func (v *value) isNull() bool {
	c, ok := v.only()
	return ok && c.kind == ir.Null
}

// blank reports whether nothing says what kind of thing the value is.
func (v *value) blank() bool {
	return v == nil || len(v.refs) == 0 && !v.names.exact() && v.text == "" && (len(v.consts) == 0 || v.isNull())
}

func (c constant) truthy() bool {
	switch c.kind {
	case ir.Null:
		return false
	case ir.Bool:
		return c.text == "true"
	case ir.Number:
		n, err := strconv.ParseFloat(c.text, 64)
		return err != nil || n != 0
	}
	return c.text != ""
}

// always reports whether each constant of an exact value has this truth.
func (v *value) always(truth bool) bool {
	return v.is(exact) && !slices.ContainsFunc(v.consts, func(c constant) bool { return c.truthy() != truth })
}

// certainly reports whether the value has this truth beyond what other code could change.
func (v *value) certainly(truth bool) bool { return !v.is(soft) && v.always(truth) }

// join returns a value that may be either.
func join(a, b *value) *value {
	switch {
	case a == b:
		return a
	case a == nil && b.detail == nil:
		return b.inexact()
	case b == nil && a.detail == nil:
		return a.inexact()
	}
	x, y := a.read(), b.read()
	out := &value{
		names: x.names.union(y.names), marks: mergeMarks(x.marks, y.marks),
		consts: unite(x.consts, y.consts, maxConstants+1), refs: unite(x.refs, y.refs, maxRefs),
		text: x.text, tags: x.tags | y.tags, detail: joinDetails(a, b),
		traits: (x.traits|y.traits)&^(exact|static) | x.traits&y.traits&(exact|static),
	}
	if len(y.text) > len(x.text) {
		out.text = y.text
	}
	if len(out.consts) > maxConstants {
		out.consts = out.consts[:maxConstants]
		out.traits &^= exact
	}
	return out
}

func joinDetails(a, b *value) *detail {
	if a.read().detail == nil && b.read().detail == nil {
		return nil
	}
	x, y := a.more(), b.more()
	d := *x
	d.yes, d.no = factsOfEither(a, b, true), factsOfEither(a, b, false)
	d.picked = join(x.picked, y.picked)
	if d.element == nil {
		d.element = y.element
	}
	if len(y.parts) > 0 {
		d.parts = slices.Clone(y.parts)
		for i := range min(len(x.parts), len(y.parts)) {
			d.parts[i] = join(x.parts[i], y.parts[i])
		}
	}
	return &d
}

// unite returns the items of both lists, up to a limit, and changes neither.
func unite[T comparable](a, b []T, limit int) []T {
	if len(a) == 0 {
		return b
	}
	a = slices.Clip(a)
	for _, item := range b {
		if len(a) < limit && !slices.Contains(a, item) {
			a = append(a, item)
		}
	}
	return a
}

// choice gathers alternatives. Unlike a nil value, an empty choice is none of them.
type choice struct {
	v    *value
	some bool
}

func (c *choice) add(v *value) {
	if c.some {
		v = join(c.v, v)
	}
	c.v, c.some = v, true
}
