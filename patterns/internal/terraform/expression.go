package terraform

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"lookover/patterns/internal/ir"
)

// scope is where an expression stands.
type scope struct {
	*Module
	file *ir.File
	// bound are the iterators around it, and a template's variables.
	bound *binding
}

type binding struct {
	name  string
	value Value
	outer *binding
}

// splatItem is the name of the item that a splat goes over. No identifier can be spelled so.
const splatItem = "*"

func (s scope) with(name string, v Value) scope {
	s.bound = &binding{name, v, s.bound}
	return s
}

func (s scope) lookUp(name string) (Value, bool) {
	for b := s.bound; b != nil; b = b.outer {
		if b.name == name {
			return b.value, true
		}
	}
	return unknown, false
}

func (s scope) attribute(a *hclsyntax.Attribute, name string, role Role) Value {
	return s.eval(a.Expr).through(Place{s.file, rangeOf(a.SrcRange), name, role})
}

func (s scope) eval(e hclsyntax.Expression) Value {
	if !s.enter() {
		return unknown
	}
	defer s.leave()
	switch e := e.(type) {
	case *hclsyntax.LiteralValueExpr:
		return constant(e.Val)
	case *hclsyntax.ParenthesesExpr:
		return s.eval(e.Expression)
	case *hclsyntax.TemplateWrapExpr:
		return s.eval(e.Wrapped)
	case *hclsyntax.TemplateExpr:
		return s.joined(s.evalAll(e.Parts), "")
	case *hclsyntax.TemplateJoinExpr:
		return s.join(scalar(""), s.eval(e.Tuple))
	case *hclsyntax.TupleConsExpr:
		return list(s.evalAll(e.Exprs))
	case *hclsyntax.ObjectConsExpr:
		return s.object(e)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(e.Wrapped); name != "" && !e.ForceNonLiteral {
			return scalar(name)
		}
		return s.eval(e.Wrapped)
	case *hclsyntax.ScopeTraversalExpr:
		if v, isBound := s.lookUp(e.Traversal.RootName()); isBound {
			return s.traverse(v, e.Traversal[1:])
		}
		address, rest := splitAddress(e.Traversal)
		return s.traverse(s.named(address), rest)
	case *hclsyntax.RelativeTraversalExpr:
		return s.traverse(s.eval(e.Source), e.Traversal)
	case *hclsyntax.IndexExpr:
		return s.index(s.eval(e.Collection), s.eval(e.Key))
	case *hclsyntax.SplatExpr:
		return s.splat(e)
	case *hclsyntax.AnonSymbolExpr:
		item, _ := s.lookUp(splatItem)
		return item
	case *hclsyntax.ConditionalExpr:
		return s.choose(e)
	case *hclsyntax.ForExpr:
		return s.comprehend(e)
	case *hclsyntax.FunctionCallExpr:
		return s.call(e)
	case *hclsyntax.UnaryOpExpr:
		if e.Op == hclsyntax.OpNegate {
			return operate(hclsyntax.OpSubtract, number(0), s.eval(e.Val))
		}
		return operate(hclsyntax.OpEqual, truth(false), s.eval(e.Val))
	case *hclsyntax.BinaryOpExpr:
		return operate(e.Op, s.eval(e.LHS), s.eval(e.RHS))
	}
	return unknown
}

func (s scope) evalAll(expressions []hclsyntax.Expression) []Value {
	values := make([]Value, len(expressions))
	for i, e := range expressions {
		values[i] = s.eval(e)
	}
	return values
}

// joined makes one text of parts, with a hole for each that is unknown.
func (s scope) joined(parts []Value, separator string) Value {
	var text strings.Builder
	for i, part := range parts {
		if i > 0 {
			text.WriteString(separator)
		}
		s.write(&text, part, false)
	}
	return scalar(text.String())
}

// write renders a collection as JSON, as only what jsonencode was given can stand in a text.
func (s scope) write(text *strings.Builder, v Value, quoted bool) {
	switch {
	case !s.spend(1 + len(v.Text)/bytesPerStep):
	case v.Kind == Scalar && quoted:
		text.WriteString(strconv.Quote(v.Text))
	case v.Kind == Scalar:
		text.WriteString(v.Text)
	case v.isCollection():
		brackets := map[Kind]string{List: "[]", Map: "{}"}[v.Kind]
		text.WriteByte(brackets[0])
		for i, item := range v.items {
			if i > 0 {
				text.WriteByte(',')
			}
			if v.Kind == Map {
				s.write(text, scalar(v.keys[i]), true)
				text.WriteByte(':')
			}
			s.write(text, item, true)
		}
		text.WriteByte(brackets[1])
	default:
		text.WriteString(hole)
	}
}

func (s scope) object(e *hclsyntax.ObjectConsExpr) Value {
	object := newEntries()
	for _, item := range e.Items {
		key := s.eval(item.KeyExpr)
		if key.Kind != Scalar {
			object.partial = true
			continue
		}
		span := rangeOf(hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range()))
		object.set(key.Text, s.eval(item.ValueExpr).through(Place{s.file, span, hcl.ExprAsKeyword(item.KeyExpr), Setting}))
	}
	return object.Value
}

func (s scope) traverse(v Value, steps hcl.Traversal) Value {
	for _, step := range steps {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			v = s.index(v, scalar(step.Name))
		case hcl.TraverseIndex:
			v = s.index(v, constant(step.Key))
		}
	}
	return v
}

func (s scope) index(collection, key Value) Value {
	at, isNumber := key.Int()
	switch {
	case !s.spend(len(collection.keys) / bytesPerStep), !key.IsKnown():
		return unknown
	case collection.Kind == List && isNumber && at >= 0 && at < len(collection.items) && !collection.partial:
		return collection.item(at)
	}
	return collection.Get(key.Text)
}

func (s scope) splat(e *hclsyntax.SplatExpr) Value {
	source := s.eval(e.Source)
	switch {
	case source.isUnsure():
		return unknown
	case !source.IsSet():
		return list(nil)
	case source.Kind != List:
		source = list([]Value{source})
	}
	result := Value{Kind: List, partial: source.partial}
	for _, item := range s.itemsOf(source) {
		result.items = append(result.items, s.with(splatItem, item).eval(e.Each))
	}
	return result
}

// itemsOf pays for a collection's items.
func (s scope) itemsOf(collection Value) []Value {
	if !collection.isCollection() || !s.spend(len(collection.items)) {
		return nil
	}
	return collection.all()
}

// keyAt is the key of an item when a collection is gone over.
func (v Value) keyAt(at int) Value {
	if v.keys == nil {
		return number(float64(at))
	}
	return scalar(v.keys[at]).from(v)
}

func (s scope) choose(e *hclsyntax.ConditionalExpr) Value {
	switch condition := s.eval(e.Condition); {
	case condition.Is("true"):
		return s.eval(e.TrueResult)
	case condition.Is("false"):
		return s.eval(e.FalseResult)
	}
	return Value{Kind: Either, items: []Value{s.eval(e.TrueResult), s.eval(e.FalseResult)}}
}

func (s scope) comprehend(e *hclsyntax.ForExpr) Value {
	source := s.eval(e.CollExpr)
	if !source.isCollection() {
		return unknown
	}
	object, partial := newEntries(), source.partial
	var items []Value
	for i, item := range s.itemsOf(source) {
		inner := s.with(e.KeyVar, source.keyAt(i)).with(e.ValVar, item)
		if e.CondExpr != nil {
			if keep := inner.eval(e.CondExpr); !keep.Is("true") {
				partial = partial || !keep.Is("false")
				continue
			}
		}
		if e.KeyExpr == nil {
			items = append(items, inner.eval(e.ValExpr))
			continue
		}
		key := inner.joined([]Value{inner.eval(e.KeyExpr)}, "")
		if !key.IsKnown() {
			key.Text, partial = key.Text+strconv.Itoa(i), true // Unknown keys differ.
		}
		if e.Group {
			object.add(key.Text, inner.eval(e.ValExpr))
		} else {
			object.set(key.Text, inner.eval(e.ValExpr))
		}
	}
	result := object.Value
	if e.KeyExpr == nil {
		result = list(items)
	}
	result.partial = partial
	return result
}

func operate(op *hclsyntax.Operation, a, b Value) Value {
	switch op {
	case hclsyntax.OpLogicalAnd, hclsyntax.OpLogicalOr:
		if decisive := truth(op == hclsyntax.OpLogicalOr); a.Is(decisive.Text) || b.Is(decisive.Text) {
			return decisive
		}
		if a.IsKnown() && b.IsKnown() {
			return truth(op == hclsyntax.OpLogicalAnd)
		}
	case hclsyntax.OpEqual, hclsyntax.OpNotEqual:
		if same, sure := equal(a, b); sure {
			return truth(same == (op == hclsyntax.OpEqual))
		}
	default:
		x, xErr := strconv.ParseFloat(a.Text, 64)
		y, yErr := strconv.ParseFloat(b.Text, 64)
		if a.IsKnown() && b.IsKnown() && xErr == nil && yErr == nil {
			return calculate(op, x, y)
		}
	}
	return unknown
}

func equal(a, b Value) (same, sure bool) {
	isOpen := func(v Value) bool { return v.isUnsure() || v.Kind == Absent }
	switch {
	case isOpen(a) || isOpen(b):
		return false, false
	case a.Kind != b.Kind:
		return false, true
	case a.Kind == Scalar:
		return a.Text == b.Text, a.IsKnown() && b.IsKnown()
	}
	return a.IsEmpty() && b.IsEmpty(), slices.ContainsFunc([]Value{a, b}, Value.IsEmpty) && !a.partial && !b.partial
}

func calculate(op *hclsyntax.Operation, x, y float64) Value {
	switch op {
	case hclsyntax.OpAdd:
		return number(x + y)
	case hclsyntax.OpSubtract:
		return number(x - y)
	case hclsyntax.OpMultiply:
		return number(x * y)
	case hclsyntax.OpGreaterThan:
		return truth(x > y)
	case hclsyntax.OpGreaterThanOrEqual:
		return truth(x >= y)
	case hclsyntax.OpLessThan:
		return truth(x < y)
	case hclsyntax.OpLessThanOrEqual:
		return truth(x <= y)
	}
	return unknown
}
