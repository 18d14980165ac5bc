package flow

import (
	"slices"
	"strconv"

	"lookover/patterns/internal/ir"
)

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

func boolValue(b bool) *value { return constantValue(ir.Bool, strconv.FormatBool(b)) }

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
