package javascript

import (
	"slices"
	"strconv"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// typeOf lowers a type. It is nil for one that says nothing about a value's
// name or shape, such as a function type or a conditional type.
func (l *lowerer) typeOf(n syntax.Node) ir.Expr {
	if !n.Exists() || !l.enter(n) {
		return nil
	}
	defer l.leave()
	at := span(n)
	switch n.Kind() {
	case "type_annotation", "parenthesized_type", "readonly_type", "optional_type":
		return l.typeOf(n.Child(0))
	case "predefined_type", "type_identifier", "identifier":
		if n.Text() == "Function" {
			return nil // Such a value is some function, and not the constructor that makes one from text.
		}
		if n.Text() == "any" || n.Text() == "unknown" {
			return nil // It says no more than no type does.
		}
		return name(at, n.Text())
	case "nested_type_identifier":
		return &ir.Member{Span: at, X: l.expr(n.Field("module")), Name: n.Field("name").Text()}
	case "member_expression":
		return l.expr(n)
	case "type_query":
		return l.typeOf(n.Child(0))
	case "literal_type":
		return l.expr(n.Child(0))
	case "array_type":
		return listType(at, l.typeOf(n.Child(0)))
	case "generic_type":
		return l.genericType(n)
	case "union_type", "intersection_type":
		return l.union(n)
	case "object_type":
		record := &ir.Record{Span: at, Kind: ir.Map}
		for _, field := range l.signatureFields(n) {
			if field.Type != nil {
				record.Items = append(record.Items, ir.Item{Key: stringLit(field.Span, field.Name), Value: field.Type})
			}
		}
		return record
	}
	return nil
}

func (l *lowerer) typeList(n syntax.Node) []ir.Expr {
	var types []ir.Expr
	for child := range n.Children() {
		if t := l.typeOf(child); t != nil {
			types = append(types, t)
		}
	}
	return types
}

func listType(at ir.Span, element ir.Expr) ir.Expr {
	if element == nil {
		element = name(at, "unknown")
	}
	return &ir.Record{Span: at, Kind: ir.List, Items: []ir.Item{{Value: element}}}
}

func (l *lowerer) genericType(n syntax.Node) ir.Expr {
	generic, argument := n.Field("name"), l.typeOf(n.Field("type_arguments").Child(0))
	switch generic.Text() {
	case "Promise", "PromiseLike", "Awaited", "Readonly", "Partial", "Required", "NonNullable", "Pick", "Omit", "InstanceType", "ReturnType":
		return argument
	case "Array", "ReadonlyArray":
		return listType(span(n), argument)
	}
	base := l.typeOf(generic)
	if base == nil || argument == nil {
		return base
	}
	return &ir.Index{Span: span(n), X: base, Key: argument}
}

// union leaves out null and undefined. A long union nests to the left, so it is walked in a loop.
func (l *lowerer) union(n syntax.Node) ir.Expr {
	united := lower.Apply(span(n), ir.BitOr)
	add := func(member syntax.Node) {
		if !member.Exists() {
			return
		}
		t := l.typeOf(member)
		if t == nil {
			t = name(span(member), "unknown")
		}
		if lit, ok := t.(*ir.Lit); !ok || lit.Kind != ir.Null {
			united.Args = append(united.Args, t)
		}
	}
	for kind := n.Kind(); n.Kind() == kind; n = n.Child(0) {
		add(n.Child(1))
	}
	add(n)
	slices.Reverse(united.Args)
	switch len(united.Args) {
	case 0:
		return nil
	case 1:
		return united.Args[0]
	}
	return united
}

func (l *lowerer) signatureFields(body syntax.Node) []ir.Field {
	var fields []ir.Field
	for member := range body.Children() {
		if member.Kind() == "property_signature" {
			fields = append(fields, ir.Field{Span: span(member), Name: keyName(member.Field("name")), Type: l.typeOf(member.Field("type"))})
		}
	}
	return fields
}

func (l *lowerer) interfaceType(n, body syntax.Node) ir.Expr {
	c := &ir.Class{Span: span(n), Name: n.Field("name").Text(), Interface: true}
	c.Bases = l.typeList(n.OfKind("extends_type_clause"))
	c.Fields = l.signatureFields(body)
	for member := range body.Children() {
		if member.Kind() == "method_signature" {
			c.Methods = append(c.Methods, l.function(member))
		}
	}
	return c
}

func (l *lowerer) typeAlias(n syntax.Node) ir.Expr {
	value := n.Field("value")
	if value.Kind() == "object_type" {
		return l.interfaceType(n, value)
	}
	c := &ir.Class{Span: span(n), Name: n.Field("name").Text(), Interface: true}
	switch t := l.typeOf(value).(type) {
	case *ir.Name, *ir.Member, *ir.Index:
		c.Bases = []ir.Expr{t}
	case *ir.Op:
		if value.Kind() == "intersection_type" {
			c.Bases = t.Args
		}
	}
	return c
}

// enum does not set Class.Enum: nothing checks a value against its type at run time.
func (l *lowerer) enum(n syntax.Node) ir.Expr {
	members := &ir.Record{Span: span(n), Kind: ir.Map}
	next := 0
	for member := range n.Field("body").Children() {
		item := ir.Item{Key: l.key(member), Value: &ir.Lit{Span: span(member), Kind: ir.Number, Text: strconv.Itoa(next)}}
		if member.Kind() == "enum_assignment" {
			item = ir.Item{Key: l.key(member.Field("name")), Value: l.expr(member.Field("value"))}
			if given, err := strconv.Atoi(member.Field("value").Text()); err == nil {
				next = given
			}
		}
		next++
		members.Items = append(members.Items, item)
	}
	return members
}
