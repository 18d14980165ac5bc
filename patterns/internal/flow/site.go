package flow

import (
	"bytes"
	"slices"
	"strconv"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// site is one call or assignment, with its operands evaluated.
type site struct {
	span ir.Span
	// callee is what is called or assigned to; node is the whole call.
	callee, node ir.Expr
	this         *value
	thisExpr     ir.Expr
	args         []argument
	result       *value
	isNew        bool
	// then is the method that is called at once on the result, if any.
	then string
	// assigns marks an assignment, whose arguments are the value, the key and the outer key.
	assigns bool
	// proofs are what was proven on the way to a call that is only gathered.
	proofs []fact
}

type argument struct {
	name   string
	v      *value
	expr   ir.Expr
	spread bool
	// keywords marks a spread of named arguments, which fills no position.
	keywords bool
}

func spanKey(span ir.Span) string {
	return string(strconv.AppendInt(append(make([]byte, 0, 16), '%'), int64(span.End), 10))
}

// computedFrom returns the marks of what the site computes from some data.
func (s *site) computedFrom(marks []mark) []mark {
	if len(marks) == 0 {
		return nil
	}
	return partsOf(marks, spanKey(s.span), true)
}

func (a argument) isFunction() bool {
	return slices.ContainsFunc(a.v.read().refs, func(r ref) bool { _, ok := r.(*closure); return ok })
}

// key tells one call's result from another's: by its constant arguments when
// they are all constant, so that reading the same thing twice gives one datum.
func (s *site) key() string {
	name := ir.LastName(s.callee)
	if len(s.args) == 0 {
		return name
	}
	key := append(make([]byte, 0, 128), name...)
	for _, arg := range s.args {
		c, ok := arg.v.only()
		if !ok {
			return spanKey(s.span)
		}
		key = append(append(key, '('), c.text...)
	}
	return string(key)
}

// place is where a match of the site is shown. In a chain of calls over several
// lines, that is from the last method on.
func (s *site) place(file *ir.File) ir.Span {
	if m, ok := s.callee.(*ir.Member); ok && !s.assigns {
		start := m.End - int32(len(m.Name))
		if start > s.span.Start && start < s.span.End && int(start) <= len(file.Text) && bytes.IndexByte(file.Text[s.span.Start:start], '\n') >= 0 {
			return ir.Span{Start: start, End: s.span.End}
		}
	}
	return s.span
}

func (s *site) positional() []argument {
	if s.assigns {
		return s.args[:1]
	}
	if !slices.ContainsFunc(s.args, func(a argument) bool { return a.name != "" || a.keywords }) {
		return s.args
	}
	return slices.DeleteFunc(slices.Clone(s.args), func(a argument) bool { return a.name != "" || a.keywords })
}

var firstArgument = spec.Args{{Kind: spec.AtPosition}}

// pick returns the operands that selectors name, or the first argument if there
// are none. One with spread set may or may not be there.
func (s *site) pick(selectors spec.Args) []argument { return s.pickBy(selectors, inside) }

func (s *site) pickBy(selectors spec.Args, field func([]argument, string) []argument) []argument {
	if selectors == nil {
		selectors = firstArgument
	}
	var out []argument
	for _, selector := range selectors {
		picked := s.pickOne(selector)
		for _, name := range selector.Fields {
			picked = field(picked, name)
		}
		if len(selectors) == 1 {
			return slices.Clip(picked)
		}
		out = append(out, picked...)
	}
	return out
}

func (s *site) pickOne(selector spec.Arg) []argument {
	switch selector.Kind {
	case spec.This:
		if s.this == nil && s.thisExpr == nil {
			return nil
		}
		return []argument{{v: s.this, expr: s.thisExpr}}
	case spec.Result:
		return []argument{{v: s.result}}
	case spec.EveryArg:
		return s.args
	case spec.AtPosition:
		return s.at(selector.Position)
	case spec.FromPosition:
		args := s.positional()
		return args[min(selector.Position, len(args)):]
	}
	var out []argument
	for _, arg := range s.args {
		switch named := arg.name != "" && !arg.spread; {
		case selector.Kind == spec.ByKeyword && arg.keywords:
			out = append(out, inside([]argument{arg}, selector.Keyword)...)
		case selector.Kind == spec.ByKeyword && arg.name == selector.Keyword,
			selector.Kind == spec.EveryKeyword && (named || arg.keywords),
			selector.Kind == spec.EverySpread && arg.spread:
			out = append(out, arg)
		}
	}
	return out
}

func (s *site) at(position int) []argument {
	args := s.positional()
	if position < 0 {
		position += len(args)
	}
	for i, arg := range args {
		switch {
		case arg.spread && i <= position:
			return []argument{{v: elementOf(arg.v), expr: arg.expr, spread: true}}
		case i == position && !arg.spread:
			return args[i : i+1]
		}
	}
	return nil
}

// inside returns a field of each operand, and nothing for one that certainly lacks it.
func inside(operands []argument, name string) []argument {
	var out []argument
	for _, o := range operands {
		if name == "*" || name == elementSegment {
			out = append(out, argument{v: elementOf(o.v), expr: o.expr})
			continue
		}
		if name == "%result" {
			out = append(out, soleResults(o.v)...)
			continue
		}
		if name == "%key" {
			out = append(out, argument{v: keysOf(o.v), expr: o.expr})
			continue
		}
		objects := objectsOf(o.v)
		has := slices.ContainsFunc(objects, func(o *object) bool { return o.field(name) != nil && o.field(name).v != nil })
		open := len(ownMarks(o.v)) > 0 || len(o.v.read().refs) == 0 && !o.v.is(exact) && !isText(o.v) ||
			slices.ContainsFunc(objects, func(o *object) bool { return o.rest.v != nil || o.class != nil })
		if has || open {
			v := stored(o.v, name)
			if !has && isText(o.v) && name != "0" {
				continue
			}
			out = append(out, argument{v: v, expr: fieldExpr(o.expr, name), spread: !has})
		}
	}
	return out
}

// eachInside is inside with every element and key also by itself, as joining them keeps only a few constants.
func eachInside(operands []argument, name string) []argument {
	out := inside(operands, name)
	if name != "*" && name != "%key" {
		return out
	}
	for _, o := range operands {
		for _, collection := range objectsOf(o.v) {
			for _, f := range collection.fields {
				if name == "*" {
					out = append(out, argument{v: f.cell.v, expr: o.expr})
				} else if collection.shape != listShape {
					out = append(out, argument{v: textValue(f.key), expr: o.expr})
				}
			}
		}
	}
	return out
}

// soleResults returns the expression of each function that consists of one, with its value if it is a literal.
func soleResults(v *value) (results []argument) {
	for _, c := range closuresOf(v) {
		if len(c.fn.Body) != 1 {
			continue
		}
		if only, ok := c.fn.Body[0].(*ir.Eval); ok {
			results = append(results, argument{expr: only.X})
		} else if exit, ok := c.fn.Body[0].(*ir.Exit); ok && exit.Kind == ir.Return {
			result := argument{expr: exit.Value}
			if literal, ok := exit.Value.(*ir.Lit); ok {
				result.v = literalValue(literal)
			}
			results = append(results, result)
		}
	}
	return results
}

// fieldExpr returns the expression of a field where a literal spells it out, else the whole.
func fieldExpr(e ir.Expr, name string) ir.Expr {
	if record, ok := e.(*ir.Record); ok {
		for i, item := range record.Items {
			if key, _ := ir.StringOf(item.Key); key == name || item.Key == nil && name == strconv.Itoa(i) {
				return item.Value
			}
		}
	}
	return e
}

func marksOf(operands []argument) (marks []mark) {
	for _, o := range operands {
		marks = mergeMarks(marks, deepMarks(o.v))
	}
	return marks
}

func valuesOf(operands []argument) []*value {
	values := make([]*value, len(operands))
	for i, o := range operands {
		values[i] = o.v
	}
	return values
}
