package php

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) declaration(n syntax.Node) ir.Stmt {
	declared := &ir.Assign{Span: span(n), Target: name(span(n.Field("name")), n.Field("name").Text()), Binding: ir.DeclareFunc}
	if n.Kind() == "function_definition" {
		declared.Value = l.function(n)
	} else {
		declared.Value = l.classBody(n)
	}
	return lower.Eval(declared)
}

// function lowers a function, a method, a property's hook or a closure.
func (l *lowerer) function(n syntax.Node) *ir.Func {
	fn := &ir.Func{Span: span(n), Name: n.Field("name").Text(), Annotations: l.attributes(n), Result: l.declaredType(n.Field("return_type"))}
	if kind := n.Kind(); kind == "method_declaration" || kind == "property_hook" {
		if fn.Static = n.Has("static_modifier"); !fn.Static {
			fn.Self = self
		}
		fn.Private = strings.EqualFold(n.OfKind("visibility_modifier").Text(), "private")
		fn.Constructor, fn.Abstract = strings.EqualFold(fn.Name, "__construct"), !n.Field("body").Exists()
	}
	around := l.variables
	inner := l.captured(n, fn)
	l.variables = inner
	defer func() { l.variables = around }()
	for p := range n.Field("parameters").Children() {
		param := l.param(p)
		if !p.Field("type").Exists() && !param.Rest {
			param.Type = l.documented(n, "@param", p.Field("name").Text())
		}
		if len(fn.Params) == 1 && slices.Contains(dialect.MissingMethods, fn.Name) {
			param.Rest, param.Type = true, nil
		}
		fn.Params = append(fn.Params, param)
		if last := fn.Params[len(fn.Params)-1]; p.Kind() == "property_promotion_parameter" {
			field := member(last.Span, name(last.Span, self), strings.TrimPrefix(last.Name, sigil))
			fn.Body = append(fn.Body, lower.Eval(assign(last.Span, field, name(last.Span, last.Name))))
		}
	}
	if body := n.Field("body"); body.Kind() == "compound_statement" {
		fn.Body = append(fn.Body, l.block(body)...)
	} else if body.Exists() {
		fn.Body = []ir.Stmt{&ir.Exit{Span: span(body), Kind: ir.Return, Value: l.expr(body)}}
	}
	fn.NeverReturns = strings.EqualFold(n.Field("return_type").Text(), "never") || endsRequest(fn)
	return fn
}

// endsRequest reports whether a function's last statement ends the script, and nothing before it returns.
func endsRequest(fn *ir.Func) bool {
	if len(fn.Body) == 0 {
		return false
	}
	last := evaluated(fn.Body[len(fn.Body)-1])
	return isCallOf(last, "exit", "die", "wp_die", "abort") && !ir.Holds(&ir.Block{Body: fn.Body}, isExit)
}

// captured returns a function's scope, with the variables that it takes from the one around it.
func (l *lowerer) captured(n syntax.Node, fn *ir.Func) *variables {
	inner := &variables{fn: fn}
	if n.Kind() == "arrow_function" {
		inner.around = l.variables
	}
	for used := range n.OfKind("anonymous_function_use_clause").Children() {
		if used.Kind() == "by_ref" {
			used = used.Child(0)
			fn.Outer = append(fn.Outer, l.variableID(used.Text()))
		}
		inner.bind(used.Text(), l.variableID(used.Text()))
	}
	return inner
}

func (l *lowerer) param(n syntax.Node) ir.Param {
	variable := n.Field("name")
	p := ir.Param{
		Span: span(n), Type: l.declaredType(n.Field("type")), Default: l.optional(n.Field("default_value")), Annotations: l.attributes(n),
		Rest: n.Kind() == "variadic_parameter", ByReference: n.Has("reference_modifier"),
	}
	if variable.Kind() == "by_ref" {
		variable = variable.Child(0)
	}
	if p.Name = l.localID(variable.Text()); l.variables.around != nil {
		l.variables.bind(variable.Text(), p.Name)
	}
	if p.Rest && p.Type != nil {
		p.Type = listOf(p.Type.Pos(), []ir.Expr{p.Type})
	}
	return p
}

func (l *lowerer) attributes(n syntax.Node) (list []ir.Expr) {
	for group := range n.Field("attributes").Children() {
		for attribute := range group.Children() {
			class := l.className(attribute.Child(0))
			if args := attribute.Field("parameters"); args.Exists() {
				class = &ir.Call{Span: span(attribute), Fn: class, Args: l.arguments(args)}
			}
			list = append(list, class)
		}
	}
	return list
}

// classBody lowers a class, an interface, a trait or an enum. Its traits are its first bases, as their methods win.
func (l *lowerer) classBody(n syntax.Node) *ir.Class {
	class := &ir.Class{
		Span: span(n), Name: n.Field("name").Text(), Annotations: l.attributes(n),
		Interface: n.Kind() == "interface_declaration", Enum: n.Kind() == "enum_declaration",
	}
	around, variablesAround := l.class, l.variables
	l.class, l.variables = class, &variables{fn: &ir.Func{}}
	defer func() { l.class, l.variables = around, variablesAround }()
	for m := range n.Field("body").Children() {
		if l.enter(m) {
			l.classMember(class, m)
			l.leave()
		}
	}
	for _, clause := range []string{"base_clause", "class_interface_clause"} {
		for base := range n.OfKind(clause).Children() {
			class.Bases = append(class.Bases, l.className(base))
		}
	}
	if class.Enum {
		class.Bases = append(class.Bases, qualified(span(n.Field("name")), "BackedEnum"))
	}
	l.laravelClass(class)
	return class
}

func (l *lowerer) classMember(class *ir.Class, n syntax.Node) {
	switch n.Kind() {
	case "method_declaration":
		method := l.function(n)
		class.Methods = append(class.Methods, method)
		for i, p := range slices.Collect(n.Field("parameters").Children()) {
			if promoted := method.Params[i]; p.Kind() == "property_promotion_parameter" {
				class.Fields = append(class.Fields, ir.Field{Span: promoted.Span, Name: strings.TrimPrefix(promoted.Name, sigil), Type: promoted.Type})
			}
		}
	case "property_declaration":
		l.properties(class, n)
	case "const_declaration":
		for element := range n.Children() {
			if id := element.Child(0).Text(); element.Kind() == "const_element" {
				class.Fields = append(class.Fields, ir.Field{Span: span(element), Name: id, Value: l.valueOf(id, element.Child(1)), Static: true, Const: true})
			}
		}
	case "enum_case":
		class.Fields = append(class.Fields, ir.Field{Span: span(n), Name: n.Field("name").Text(), Value: l.optional(n.Field("value")), Static: true, Const: true})
	case "use_declaration":
		for trait := range n.Children() {
			if trait.Kind() != "use_list" {
				class.Bases = append(class.Bases, l.className(trait))
			}
		}
	default:
		class.Init = l.stmt(class.Init, n)
	}
}

// properties lowers one declaration. A property with a hook for reading it is a getter, and no field.
func (l *lowerer) properties(class *ir.Class, n syntax.Node) {
	for element := range n.Children() {
		if element.Kind() != "property_element" {
			continue
		}
		field := ir.Field{
			Span: span(n), Name: strings.TrimPrefix(element.Field("name").Text(), sigil), Type: l.declaredType(n.Field("type")),
			Annotations: l.attributes(n), Static: n.Has("static_modifier"),
		}
		if !n.Field("type").Exists() {
			field.Type = l.documented(n, "@var", element.Field("name").Text())
		}
		if value := element.Field("default_value"); value.Exists() {
			field.Value = l.valueOf(field.Name, value)
		}
		if l.isLivewireState(n, field) {
			field.Annotations = append(field.Annotations, qualified(field.Span, "Livewire.State"))
		}
		isComputed := false
		for hook := range n.OfKind("property_hook_list").Children() {
			fn := l.function(hook)
			if fn.Name, fn.Getter = field.Name, hook.OfKind("name").Text() == "get"; !fn.Getter {
				fn.Name += ".set"
			}
			class.Methods, isComputed = append(class.Methods, fn), isComputed || fn.Getter
		}
		if !isComputed {
			class.Fields = append(class.Fields, field)
		}
	}
}
