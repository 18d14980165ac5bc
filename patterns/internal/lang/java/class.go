package java

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

func isClass(n syntax.Node) bool {
	switch n.Kind() {
	case "class_declaration", "interface_declaration", "enum_declaration", "record_declaration", "annotation_type_declaration":
		return true
	}
	return false
}

func (l *lowerer) classDecl(n syntax.Node) *ir.Class {
	class := &ir.Class{
		Span: span(n), Name: n.Field("name").Text(), Annotations: l.annotations(n),
		Interface: n.Kind() == "interface_declaration" || n.Kind() == "annotation_type_declaration", Enum: n.Kind() == "enum_declaration",
	}
	for _, bases := range []syntax.Node{n.Field("superclass"), n.Field("interfaces").Child(0), n.OfKind("extends_interfaces").Child(0)} {
		for base := range bases.Children() {
			if t := l.typ(base); t != nil {
				// A repository names its records first, and their keys last.
				generic, isGeneric := t.(*ir.Index)
				if isGeneric && class.Interface {
					generic.Key = cmp.Or(l.typ(base.OfKind("type_arguments").Child(0)), generic.Key)
				}
				class.Bases = append(class.Bases, t)
			}
		}
	}
	components := l.params(n.Field("parameters"))
	for _, p := range components {
		class.Fields = append(class.Fields, ir.Field{Span: p.Span, Name: p.Name, Type: p.Type, Annotations: p.Annotations, Const: true})
	}
	l.members(class, n.Field("body"))
	if n.Kind() == "record_declaration" {
		completeRecord(class, components)
	}
	if class.Enum {
		addMethod(class, valueOf(class))
	}
	l.applyLombok(class)
	return class
}

func (l *lowerer) members(class *ir.Class, body syntax.Node) {
	if !l.enter(body) {
		return
	}
	defer l.leave()
	defer func(outer string) { l.class = outer }(l.class)
	l.class = class.Name
	for n := range body.Children() {
		switch n.Kind() {
		case "field_declaration", "constant_declaration":
			class.Fields = append(class.Fields, l.fields(n)...)
		case "method_declaration", "constructor_declaration", "compact_constructor_declaration":
			class.Methods = append(class.Methods, l.method(n))
		case "enum_constant":
			class.Fields = append(class.Fields, l.enumConstant(n))
		case "enum_body_declarations", "ERROR":
			l.members(class, n)
		case "static_initializer":
			class.Init = l.stmt(class.Init, n.Child(0))
		case "block":
			class.Init = l.stmt(class.Init, n)
		default:
			if isClass(n) {
				nested := l.classDecl(n)
				class.Fields = append(class.Fields, ir.Field{Span: nested.Span, Name: nested.Name, Value: nested, Static: true, Const: true})
			}
		}
	}
}

func (l *lowerer) fields(n syntax.Node) []ir.Field {
	modifiers, constant := n.OfKind("modifiers"), n.Kind() == "constant_declaration"
	annotations := l.annotations(n)
	var fields []ir.Field
	for declarator := range n.Fields("declarator") {
		fields = append(fields, ir.Field{
			Span: span(n), Name: declarator.Field("name").Text(), Annotations: annotations,
			Type: l.declaredType(n.Field("type"), declarator), Value: l.initialiser(declarator),
			Static: constant || modifiers.Has("static"), Const: constant || modifiers.Has("final"),
		})
	}
	return fields
}

// initialiser lowers the value of a variable, if it has one.
func (l *lowerer) initialiser(declarator syntax.Node) ir.Expr {
	if !declarator.Field("value").Exists() {
		return nil
	}
	value := l.expr(declarator.Field("value"))
	if lambda, ok := value.(*ir.Func); ok {
		lambda.Name = declarator.Field("name").Text()
	}
	return value
}

func (l *lowerer) enumConstant(n syntax.Node) ir.Field {
	enum := &ir.Name{Span: span(n.Field("name")), ID: l.class}
	return ir.Field{Span: span(n), Name: n.Field("name").Text(), Value: l.construction(n, enum), Static: true, Const: true}
}

// construction lowers "new Type(arguments)", with the body of an anonymous class if there is one.
func (l *lowerer) construction(n syntax.Node, typ ir.Expr) ir.Expr {
	if generic, ok := typ.(*ir.Index); ok {
		typ = generic.X
	}
	call := &ir.Call{Span: span(n), Fn: typ, Args: l.arguments(n.Field("arguments")), New: true}
	if body := n.OfKind("class_body"); body.Exists() {
		class := &ir.Class{Span: span(n), Bases: []ir.Expr{typ}}
		l.members(class, body)
		call.Fn = class
	}
	return call
}

func (l *lowerer) method(n syntax.Node) *ir.Func {
	modifiers, body := n.OfKind("modifiers"), n.Field("body")
	fn := &ir.Func{
		Span: span(n), Name: n.Field("name").Text(), Annotations: l.annotations(n),
		Params: l.params(n.Field("parameters")), Result: l.typ(n.Field("type")), Body: l.stmts(body),
		Constructor: n.Kind() != "method_declaration", Abstract: !body.Exists(),
		Static: modifiers.Has("static"), Private: modifiers.Has("private"),
	}
	if !fn.Static {
		fn.Self = self
	}
	if generic, ok := fn.Result.(*ir.Index); ok {
		fn.Async = slices.Contains([]string{"Future", "CompletableFuture", "CompletionStage", "Mono", "Uni"}, ir.LastName(generic.X))
	}
	return fn
}

func (l *lowerer) lambda(n syntax.Node) ir.Expr {
	fn := &ir.Func{Span: span(n), Params: l.params(n.Field("parameters"))}
	if body := n.Field("body"); body.Kind() == "block" {
		fn.Body = l.stmts(body)
	} else {
		fn.Body = []ir.Stmt{&ir.Exit{Span: span(body), Kind: ir.Return, Value: l.expr(body)}}
	}
	return fn
}

func (l *lowerer) params(list syntax.Node) []ir.Param {
	if list.Kind() == "identifier" {
		return []ir.Param{{Span: span(list), Name: list.Text()}}
	}
	var params []ir.Param
	for n := range list.Children() {
		param := ir.Param{Span: span(n), Name: n.Text(), Annotations: l.annotations(n)}
		switch n.Kind() {
		case "formal_parameter":
			param.Name, param.Type = n.Field("name").Text(), l.declaredType(n.Field("type"), n)
		case "spread_parameter":
			param.Name, param.Rest = lastChild(n).Field("name").Text(), true
			param.Type = arrayOf(param.Span, l.typ(n.Child(n.ChildCount()-2)))
		case "receiver_parameter", "ERROR":
			continue
		}
		params = append(params, param)
	}
	return params
}

func (l *lowerer) annotations(declaration syntax.Node) []ir.Expr {
	var out []ir.Expr
	for n := range declaration.OfKind("modifiers").Children() {
		if !n.IsError() {
			out = append(out, l.expr(n))
		}
	}
	return out
}

// annotation is a call when it has elements. Its "value" element is positional,
// as it is when written alone.
func (l *lowerer) annotation(n syntax.Node) ir.Expr {
	typ := l.someType(n.Field("name"))
	if n.Kind() == "marker_annotation" {
		return typ
	}
	call := &ir.Call{Span: span(n), Fn: typ}
	for element := range n.Field("arguments").Children() {
		key, value := "", element
		if element.Kind() == "element_value_pair" {
			key, value = element.Field("key").Text(), element.Field("value")
		}
		if key == "" || key == "value" {
			call.Args = append([]ir.Arg{{Value: l.expr(value)}}, call.Args...)
		} else {
			call.Args = append(call.Args, ir.Arg{Name: key, Value: l.expr(value)})
		}
	}
	return call
}
