package terraform

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Instances returns the arguments of each instance that count or for_each makes of a block. If their number is unknown, there is one.
func (m *Module) Instances(b *Block) (instances []Value) {
	for _, s := range m.repeat(b) {
		if instance := s.body(b.body); s.payFor(instance) {
			instances = append(instances, instance)
		}
	}
	return instances
}

func (m *Module) scopeOf(b *Block) scope { return scope{Module: m, file: b.File.Source} }

func (m *Module) repeat(b *Block) (scopes []scope) {
	s := m.scopeOf(b)
	if each := b.body.Attributes["for_each"]; each != nil {
		source := s.eval(each.Expr)
		if source.keys == nil {
			source = s.toSet(source) // A variable's type may make a set of a list.
		}
		return s.iterate("each", source)
	}
	count := b.body.Attributes["count"]
	if count == nil {
		return []scope{s}
	}
	n, known := s.eval(count.Expr).Int()
	if !known {
		return []scope{s.with("count", unknown)}
	}
	for i := 0; i < n && s.spend(stepsPerInstance); i++ {
		scopes = append(scopes, s.with("count", Value{Kind: Map, keys: []string{"index"}, items: []Value{number(float64(i))}}))
	}
	return scopes
}

// iterate binds an iterator to each item of a collection, and to an unknown one if there may be more.
func (s scope) iterate(iterator string, source Value) (scopes []scope) {
	for i, item := range s.itemsOf(source) {
		key := source.keyAt(i)
		if source.Kind == List && source.keys != nil {
			key = item
		}
		scopes = append(scopes, s.with(iterator, Value{Kind: Map, keys: []string{"key", "value"}, items: []Value{key, item}}))
	}
	if source.isUnsure() || source.partial {
		scopes = append(scopes, s.with(iterator, unknown))
	}
	return scopes
}

func (s scope) body(body *hclsyntax.Body) Value {
	if body == nil || !s.spend(1) {
		return unknown
	}
	nested := newEntries()
	for _, b := range body.Blocks {
		if b.Type == "dynamic" && len(b.Labels) == 1 && b.Body != nil {
			nested.add(b.Labels[0], s.dynamic(b)...)
		} else {
			nested.add(b.Type, s.body(b.Body))
		}
	}
	for name, a := range body.Attributes {
		if name != "for_each" && name != "count" {
			nested.set(name, s.attribute(a, name, Setting))
		}
	}
	return nested.Value
}

func (s scope) dynamic(b *hclsyntax.Block) (blocks []Value) {
	each, iterator := b.Body.Attributes["for_each"], b.Labels[0]
	if each == nil || len(b.Body.Blocks) == 0 {
		return nil
	}
	if named := b.Body.Attributes["iterator"]; named != nil {
		iterator = hcl.ExprAsKeyword(named.Expr)
	}
	for _, inner := range s.iterate(iterator, s.eval(each.Expr)) {
		blocks = append(blocks, inner.body(b.Body.Blocks[0].Body))
	}
	return blocks
}

// typed gives a variable's value the defaults of its type's optional attributes, and makes its sets.
func (s scope) typed(v Value, constraint hclsyntax.Expression) Value {
	call, ok := constraint.(*hclsyntax.FunctionCallExpr)
	if !ok || len(call.Args) == 0 {
		return v
	}
	switch inner := call.Args[0]; {
	case call.Name == "optional" && v.IsSet():
		return s.typed(v, inner)
	case call.Name == "optional" && len(call.Args) > 1:
		return s.typed(s.eval(call.Args[1]).through(Place{s.file, rangeOf(call.Range()), "", Default}), inner)
	case call.Name == "optional":
		return null
	case call.Name == "object" && v.Kind == Map:
		return s.typedObject(v, inner)
	case call.Name != "tuple" && v.isCollection():
		if v.items = s.itemsOf(v); s.Exhausted {
			return unknown
		}
		for i, item := range v.items {
			v.items[i] = s.typed(item, inner)
		}
		if call.Name == "set" {
			return s.toSet(v)
		}
	}
	return v
}

func (s scope) typedObject(v Value, attributes hclsyntax.Expression) Value {
	declared, ok := attributes.(*hclsyntax.ObjectConsExpr)
	if !ok {
		return v
	}
	object := newEntries()
	for _, item := range declared.Items {
		name := s.eval(item.KeyExpr)
		object.set(name.Text, s.typed(s.index(v, name), item.ValueExpr))
	}
	return object.Value
}
