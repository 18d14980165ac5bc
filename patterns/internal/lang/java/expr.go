package java

import (
	"strings"
	"unicode"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) expr(n syntax.Node) ir.Expr {
	if !l.enter(n) {
		return &ir.Unknown{Span: span(n), Syntax: "too deep"}
	}
	defer l.leave()
	switch n.Kind() {
	case "identifier", "this", "super":
		return name(n)
	case "parenthesized_expression":
		return l.expr(n.Child(0))
	case "field_access":
		return l.fieldAccess(n)
	case "array_access":
		return &ir.Index{Span: span(n), X: l.expr(n.Field("array")), Key: l.expr(n.Field("index"))}
	case "method_invocation":
		return l.invocation(n)
	case "object_creation_expression":
		return l.construction(n, l.someType(n.Field("type")))
	case "array_creation_expression", "array_initializer", "element_value_array_initializer":
		return l.array(n)
	case "method_reference":
		return l.methodReference(n)
	case "class_literal":
		return &ir.Member{Span: span(n), X: l.someType(n.Child(0)), Name: "class"}
	case "lambda_expression":
		return l.lambda(n)
	case "annotation", "marker_annotation":
		return l.annotation(n)
	case "switch_expression":
		return l.switchExpr(n)
	}
	if lit := literal(n); lit != nil {
		return lit
	}
	return l.operation(n)
}

func (l *lowerer) unknown(n syntax.Node) ir.Expr {
	unknown := &ir.Unknown{Span: span(n), Syntax: n.Kind()}
	for child := range n.Children() {
		unknown.Children = append(unknown.Children, l.expr(child))
	}
	return unknown
}

func (l *lowerer) fieldAccess(n syntax.Node) ir.Expr {
	if parts := segments(n); parts != nil {
		return fieldChain(parts)
	}
	if n.Field("field").Kind() == "this" {
		return &ir.Name{Span: span(n), ID: self}
	}
	return l.member(span(n), n.Field("object"), n.Field("field"))
}

// member lowers "Outer.this.x" to a bare name, which finds the enclosing classes' members.
func (l *lowerer) member(at ir.Span, object, member syntax.Node) ir.Expr {
	if !object.Exists() || object.Kind() == "field_access" && object.Field("field").Kind() == "this" {
		return name(member)
	}
	return &ir.Member{Span: at, X: l.expr(object), Name: member.Text()}
}

func (l *lowerer) invocation(n syntax.Node) ir.Expr {
	method := n.Field("name")
	if method.Text() == "super" || method.Text() == self {
		return l.delegation(n, method)
	}
	callee := l.member(ir.Span{Start: int32(n.Start()), End: int32(max(n.Start(), method.End()))}, n.Field("object"), method)
	return &ir.Call{Span: span(n), Fn: callee, Args: l.arguments(n.Field("arguments"))}
}

func (l *lowerer) arguments(list syntax.Node) []ir.Arg {
	var args []ir.Arg
	for n := range list.Children() {
		args = append(args, ir.Arg{Value: l.expr(n)})
	}
	return args
}

// delegation lowers "super(...)" and "this(...)".
func (l *lowerer) delegation(n, keyword syntax.Node) ir.Expr {
	target := name(keyword)
	call := &ir.Call{Span: span(n), Fn: target, Args: l.arguments(n.Field("arguments"))}
	if target.ID == self {
		call.Fn = &ir.Member{Span: target.Span, X: target, Name: ir.Constructor}
	}
	return call
}

func (l *lowerer) methodReference(n syntax.Node) ir.Expr {
	owner := l.typ(n.Child(0))
	if kind := n.Child(0).Kind(); owner == nil || kind == "field_access" {
		owner = l.expr(n.Child(0))
	}
	if n.Has("new") {
		return owner
	}
	at := span(n)
	method := &ir.Member{Span: at, X: owner, Name: lastChild(n).Text()}
	if written := ir.LastName(owner); written == self || written != strings.ToUpper(written) && unicode.IsUpper(rune(written[0])) {
		return method
	}
	// A variable's method needs its receiver kept, which only a call does.
	call := &ir.Call{Span: at, Fn: method, Args: []ir.Arg{{Value: &ir.Name{Span: at, ID: "%arguments"}, Spread: true}}}
	return &ir.Func{
		Span: at, Params: []ir.Param{{Span: at, Name: "%arguments", Rest: true}},
		Body: []ir.Stmt{&ir.Exit{Span: at, Kind: ir.Return, Value: call}},
	}
}

// array lowers one made with only a length as a spread of zeros, so that it does not read as empty.
func (l *lowerer) array(n syntax.Node) ir.Expr {
	record := &ir.Record{Span: span(n), Kind: ir.List}
	if n.Kind() == "array_creation_expression" {
		if length := n.OfKind("dimensions_expr"); length.Exists() {
			record.Items = []ir.Item{{Value: lower.Opaque(span(length), l.expr(lastChild(length))), Spread: true}}
		}
		n = n.Field("value")
	}
	for element := range n.Children() {
		record.Items = append(record.Items, ir.Item{Value: l.expr(element)})
	}
	return record
}
