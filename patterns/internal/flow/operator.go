package flow

import (
	"math"
	"slices"
	"strconv"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

func (it *interpreter) operator(e *ir.Op) *value {
	if len(e.Args) == 0 {
		return nil
	}
	switch e.Op {
	case ir.And, ir.Or:
		return it.logic(e.Args, e.Op == ir.And)
	case ir.Delete:
		if field, ok := e.Args[0].(*ir.Member); ok {
			it.put(it.eval(field.X), textValue(field.Name), nil)
		} else {
			it.eval(e.Args[0])
		}
		return nil
	case ir.Address:
		return it.address(e.Args[0])
	case ir.Is:
		return it.isType(it.eval(e.Args[0]), it.typeOf(e.Args[len(e.Args)-1]))
	}
	args := it.evalAll(e.Args)
	if joined := it.combine(e, args); joined != nil {
		return joined
	}
	if v, isOwn := it.overloadedOperator(e, args); isOwn {
		return v
	}
	a, b := args[0], nth(args, 1)
	switch e.Op {
	case ir.Add:
		return it.sum(args)
	case ir.Equal:
		if b.more().measure != nil {
			a, b = b, a
		}
		return comparedWith(equal(it.asTested(e.Args[0], flat(a)), it.asTested(e.Args[len(e.Args)-1], flat(b))), e.Op, a, b)
	case ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual:
		if e.Op == ir.LessEqual {
			if subset := isSubset(a, b); subset != nil {
				return subset
			}
		}
		return comparedWith(boundedBy(compare(e.Op, a, b), e.Op, a, b), e.Op, a, b)
	case ir.In:
		return contains(b, a)
	case ir.Not:
		return negated(it.asTested(e.Args[0], a))
	case ir.TypeOf:
		return &value{detail: &detail{typeOf: a, typeIn: it.dialect()}}
	case ir.Coalesce:
		if c, isConstant := a.only(); isConstant && c.kind != ir.Null && !a.is(soft) {
			return a
		}
		return join(a, given(b, a.more().no).insteadOf(a)).inexact()
	case ir.Slice:
		return it.slice(e.Span, a, b, nth(args, 2))
	case ir.Element:
		return it.loopElement(a, e)
	case ir.Key:
		if isIterator(a) {
			return it.loopElement(a, e)
		}
		return keysOf(a)
	case ir.Put:
		for _, list := range objectsOf(a) {
			list.tests.add(b)
			list.tested = it.frame.unfilteredElements()
		}
		it.enqueue(e.Args[0], args[1:])
		it.appendTo(argument{v: a, expr: e.Args[0]}, args[1:])
		return nil
	case ir.Yield:
		it.frame.yielded.add(settled(a))
		return nil
	case ir.Sequence:
		return args[len(args)-1]
	}
	return it.overloaded(e.Op, args)
}

// isIterator reports a function that also stands for the list of what it yields. A loop over it binds no position.
func isIterator(v *value) bool {
	return hasShape(v, listShape) && slices.ContainsFunc(v.refs, func(r ref) bool {
		_, ok := r.(*closure)
		return ok
	})
}

func nth(values []*value, n int) *value {
	if n < len(values) {
		return values[n]
	}
	return nil
}

// overloaded evaluates the operators that mean something else when an operand is not a number.
func (it *interpreter) overloaded(op ir.Operator, args []*value) *value {
	a, b := args[0], nth(args, 1)
	switch {
	case len(args) != 2:
	case op == ir.Modulo && !isNumber(b) && !isNumber(a) || op == ir.Modulo && isText(a):
		if !it.dialect().TypesEnforced {
			return format(a, formatOperands(b))
		}
	case op == ir.Divide && !isNumber(a) && !isNumber(b) && (a.is(foreign) || isText(a) || isText(b) || it.dialect().DividesPaths):
		out := joinPath(args, spec.ResolvePath).clone()
		out.names, out.traits = a.read().names, out.traits&^exact|a.read().traits&foreign
		return out
	case op == ir.Multiply && (isText(a) || hasShape(a, listShape)):
		return a.inexact()
	case op == ir.Subtract && isSubset(a, b) != nil:
		return difference(a, b)
	case op == ir.BitOr && (hasShape(a, mapShape) || hasShape(b, mapShape)):
		return it.collect(args)
	case op == ir.BitOr && (!isNumber(a) || !isNumber(b)):
		// Flags keep their names, so that a rule can ask whether one is among them.
		return &value{names: a.read().names.union(b.read().names), marks: numeric(args).read().marks}
	}
	if folded := it.arithmetic(op, a, b); folded != nil && len(args) == 2 {
		return folded
	}
	return numeric(args)
}

func isNumber(v *value) bool { return v.is(exact) && v.consts[0].kind == ir.Number }

func isText(v *value) bool {
	return v != nil && (v.text != "" || slices.ContainsFunc(v.consts, func(c constant) bool { return c.kind == ir.String }))
}

// numeric is a number computed from operands.
func numeric(operands []*value) *value {
	var marks []mark
	for _, v := range operands {
		marks = mergeMarks(marks, ownMarks(v))
	}
	return markedValue(cleaned(marks, everyKind))
}

// formatOperands returns the right side of % as arguments.
func formatOperands(v *value) []argument {
	var args []argument
	items, isList := positionsOf(v)
	for _, item := range items {
		args = append(args, argument{v: item})
	}
	if isList {
		return args
	}
	for _, o := range objectsOf(v) {
		for _, f := range o.fields {
			if o.shape == mapShape {
				args = append(args, argument{name: f.key, v: f.cell.v})
			}
		}
	}
	if len(args) > 0 {
		return append(args, argument{v: markedValue(ownMarks(v)), spread: true})
	}
	return []argument{{v: v, spread: len(v.read().refs) > 0}, {v: markedValue(nil), spread: true}}
}

func (it *interpreter) sum(args []*value) *value {
	for len(args) > 1 && isNumber(args[0]) && isNumber(args[1]) {
		args[1] = it.arithmetic(ir.Add, args[0], args[1])
		args = args[1:]
	}
	switch {
	case len(args) == 1, len(args) == 2 && args[0].more().lastIn != nil && isNumber(args[1]):
		return args[0]
	case it.dialect().AddsNumbers && slices.ContainsFunc(args, func(v *value) bool { return len(objectsOf(v)) > 0 }):
		slices.Reverse(args) // In a union of arrays, a key keeps its first value.
		return it.collect(args)
	case it.dialect().AddsNumbers:
		return numeric(args)
	case slices.ContainsFunc(args, isText):
	case slices.ContainsFunc(args, func(v *value) bool { return hasShape(v, listShape) }):
		return it.collect(args)
	case slices.ContainsFunc(args, isNumber):
		return markedValue(concat(args...).marks)
	}
	return concat(args...)
}

// fold applies a function to every pair of constants. It gives nil unless all are known.
func fold(a, b *value, apply func(x, y constant) (constant, bool)) *value {
	if !a.is(exact) || !b.is(exact) {
		return nil
	}
	out := &value{traits: exact | (a.traits|b.traits)&soft}
	for _, x := range a.consts {
		for _, y := range b.consts {
			c, ok := apply(x, y)
			if !ok || len(out.consts) >= maxConstants {
				return nil
			}
			if !slices.Contains(out.consts, c) {
				out.consts = append(out.consts, c)
			}
		}
	}
	return out
}

func boolConstant(b bool) constant { return constant{ir.Bool, strconv.FormatBool(b)} }

// maxFolded keeps folding to numbers that every language's integers hold exactly.
const maxFolded = 1 << 31

func foldNumbers(a, b *value, apply func(x, y float64) (constant, bool)) *value {
	return fold(a, b, func(x, y constant) (constant, bool) {
		m, errX := strconv.ParseFloat(x.text, 64)
		n, errY := strconv.ParseFloat(y.text, 64)
		if x.kind != ir.Number || y.kind != ir.Number || errX != nil || errY != nil || m != math.Trunc(m) || n != math.Trunc(n) {
			return constant{}, false
		}
		return apply(m, n)
	})
}

func (it *interpreter) arithmetic(op ir.Operator, a, b *value) *value {
	return foldNumbers(a, b, func(x, y float64) (constant, bool) {
		n := math.NaN()
		switch {
		case op == ir.Add:
			n = x + y
		case op == ir.Subtract:
			n = x - y
		case op == ir.Multiply:
			n = x * y
		case op == ir.Divide && it.dialect().IntegerDivision:
			n = math.Trunc(x / y)
		case op == ir.Divide:
			n = x / y
		case op == ir.Modulo && x >= 0 && y > 0:
			n = math.Mod(x, y)
		case op == ir.BitOr:
			n = float64(int64(x) | int64(y))
		}
		return constant{ir.Number, strconv.FormatFloat(n+0, 'f', -1, 64)}, math.Abs(n) < maxFolded
	})
}

func compare(op ir.Operator, a, b *value) *value {
	return foldNumbers(a, b, func(x, y float64) (constant, bool) {
		return boolConstant(x < y && (op == ir.Less || op == ir.LessEqual) || x > y && (op == ir.Greater || op == ir.GreaterEqual) ||
			x == y && (op == ir.LessEqual || op == ir.GreaterEqual)), true
	})
}

// slice is a part of a text or a list.
func (it *interpreter) slice(span ir.Span, v, from, to *value) *value {
	if items, known := positionsOf(v); known {
		start, knownStart := listBound(from, 0, len(items))
		end, knownEnd := listBound(to, len(items), len(items))
		if knownStart && knownEnd && start <= end {
			return it.newList(items[start:end]...)
		}
	}
	if hasShape(v, listShape) {
		return it.listOf(elementOf(v))
	}
	if folded := substring(flat(v), from, to); folded != nil {
		return folded
	}
	piece := mapMarks(partsOf(deepMarks(v), spanKey(span), true), func(m *mark) bool { return !m.transient() })
	for i, m := range piece {
		if slices.ContainsFunc(deepMarks(from.more().lastIn), func(searched mark) bool { return searched.from.leadsTo(m.from) }) {
			piece[i].cleaned |= pathKind
		}
	}
	return markedValue(piece)
}

// listBound returns the position that a bound of a slice stands for, if that is certain.
func listBound(bound *value, missing, length int) (int, bool) {
	if bound.isNull() {
		return missing, true
	}
	n, known := bound.integer()
	if n < 0 {
		n += length
	}
	return max(0, min(n, length)), known && !bound.is(soft)
}

// substring folds a slice of constant ASCII text.
func substring(text, from, to *value) *value {
	c, ok := text.only()
	bound := func(v *value, missing int) int {
		n, known := v.integer()
		if !known {
			ok = ok && v.isNull()
			return missing
		}
		if ok = ok && !v.is(soft); n < 0 {
			n += len(c.text)
		}
		return max(0, min(n, len(c.text)))
	}
	start, end := bound(from, 0), bound(to, len(c.text))
	if !ok || c.kind != ir.String || start >= end || len([]rune(c.text)) != len(c.text) {
		return nil
	}
	out := textValue(c.text[start:end])
	out.traits |= text.traits & soft
	return out
}
