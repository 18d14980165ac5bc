package flow

import (
	"slices"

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

type traits uint16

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
	// openEnded marks text to which something unknown was appended, such as a separator.
	openEnded
	// numbered marks the pieces of a text, whose keys are their positions.
	numbered
	// sometimes says that the value may also be something else than its data, and so be false while that is not.
	sometimes
	// promised marks the result of an asynchronous function that was not awaited, which is true whatever comes of it.
	promised
)

// detail holds what few values have.
type detail struct {
	// yes and no are what is proven when the value is true, or false.
	yes, no []fact
	// succeeded is what is proven when the error that comes with the value is nil.
	succeeded []fact
	// typeOf is the value whose type this one names, in the words of typeIn.
	typeOf *value
	typeIn *ir.Dialect
	// picked is the key by which the value was taken from an object.
	picked *value
	// element is the declared type of the value's elements.
	element *value
	// once says that the value is a regex which replaces only its first match.
	once bool
	// enforced says that the elements are sure to have that type.
	enforced bool
	// annotations are those that a type brings with it.
	annotations []*value
	// model is the project's class that a query, or a record that one yielded, is of.
	model *class
	// bound is the function, with its first arguments, that the value stands for.
	bound *partial
	// wired is what the value is to an application's set-up code.
	wired *wired
	// parts are the several results of a function, or a regex and its text.
	parts []*value
	// ensures are the kinds for which the data that a schema accepts is safe, beyond what its names say.
	ensures bits
	// step is the last thing that a schema does with data, if that is more than to check its type.
	step *schemaStep
	// checks is the field of a request that a schema is for.
	checks *requestField
	// cut is what the value holds the pieces of.
	cut *cut
	// lastIn is the path of whose last separator the value is the position, or a position just after it.
	lastIn *value
	// measure is set on a number whose comparison is a test.
	measure *measure
	// isSelection says that it is the elements which passed a test, so that yes and no are what their being some or none proves.
	isSelection bool
}

// ref is an *object, *closure, *class or *module.
type ref interface{ isRef() }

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
	return c.withoutCut()
}

// withoutCut returns a list that is no longer just the pieces of a text.
func (v *value) withoutCut() *value {
	if v.more().cut == nil {
		return v
	}
	return v.withDetail(func(d *detail) { d.cut = nil })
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

// blank reports whether nothing says what kind of thing the value is.
func (v *value) blank() bool {
	return v == nil || len(v.refs) == 0 && !v.names.exact() && v.text == "" && (len(v.consts) == 0 || v.isNull())
}
