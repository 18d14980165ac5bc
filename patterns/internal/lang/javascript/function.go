package javascript

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// function lowers any function, method or signature.
func (l *lowerer) function(n syntax.Node) *ir.Func {
	f := &ir.Func{Span: span(n), Name: keyName(n.Field("name")), Getter: n.Has("get"), Annotations: l.decorators(n)}
	outerUse := l.usesArguments
	if n.Kind() != "arrow_function" {
		f.Self, l.usesArguments = "this", false
	}
	if only := n.Field("parameter"); only.Exists() {
		f.Params = []ir.Param{l.parameter(only)}
	}
	for p := range n.Field("parameters").Children() {
		if p.Field("pattern").Kind() != "this" && !p.IsError() {
			f.Params = append(f.Params, l.parameter(p))
		}
	}
	f.Result = l.typeOf(n.Field("return_type"))
	f.Async = n.Has("async") && !n.Has("*") || n.Field("return_type").Child(0).Field("name").Text() == "Promise"
	switch body := n.Field("body"); {
	case !body.Exists():
		f.Abstract = true
	case body.Kind() == "statement_block":
		f.Body = l.body(body)
		if usesServer(body) {
			annotateAction(f)
		}
	default:
		f.Body = []ir.Stmt{&ir.Exit{Span: span(body), Kind: ir.Return, Value: l.expr(body)}}
	}
	if f.Self != "" {
		if l.usesArguments {
			bindArguments(f)
		}
		l.usesArguments = outerUse
	}
	return f
}

func (l *lowerer) parameter(n syntax.Node) ir.Param {
	p := ir.Param{Span: span(n)}
	pattern := n
	switch n.Kind() {
	case "required_parameter", "optional_parameter":
		pattern = n.Field("pattern")
		p.Annotations, p.Type, p.Default = l.decorators(n), l.typeOf(n.Field("type")), l.optional(n.Field("value"))
	case "assignment_pattern":
		pattern, p.Default = n.Field("left"), l.expr(n.Field("right"))
	}
	p.Rest = isSpread(pattern)
	target := l.target(pattern)
	if variable, ok := target.(*ir.Name); ok {
		p.Name = variable.ID
	} else {
		p.Pattern = target
	}
	return p
}

// bindArguments makes "arguments" the list of everything that f is passed.
func bindArguments(f *ir.Func) {
	at := ir.Span{Start: f.Start, End: f.Start}
	if len(f.Params) == 0 || !f.Params[len(f.Params)-1].Rest {
		f.Params = append(f.Params, ir.Param{Span: at, Name: "arguments", Rest: true})
	}
	all := &ir.Record{Span: at, Kind: ir.List}
	for _, p := range f.Params {
		item := ir.Item{Value: name(p.Span, p.Name), Spread: p.Rest}
		if p.Name == "" {
			item.Value = null(p.Span)
		}
		all.Items = append(all.Items, item)
	}
	f.Body = append([]ir.Stmt{assign(at, name(at, "arguments"), all, ir.DeclareFunc)}, f.Body...)
}

func (l *lowerer) decorators(n syntax.Node) []ir.Expr {
	var found []ir.Expr
	for decorator := range n.Fields("decorator") {
		found = append(found, l.expr(decorator))
	}
	return found
}

func (l *lowerer) class(n syntax.Node) *ir.Class {
	c := &ir.Class{Span: span(n), Name: n.Field("name").Text(), Annotations: l.decorators(n)}
	for clause := range n.OfKind("class_heritage").Children() {
		switch clause.Kind() {
		case "extends_clause":
			c.Bases = append(c.Bases, l.expr(clause.Field("value")))
		case "implements_clause":
			c.Bases = append(c.Bases, l.typeList(clause)...)
		default:
			c.Bases = append(c.Bases, l.expr(clause))
		}
	}
	// TypeScript's grammar puts a method's decorators beside it.
	var pending []ir.Expr
	for member := range n.Field("body").Children() {
		switch member.Kind() {
		case "decorator":
			pending = append(pending, l.expr(member))
			continue
		case "method_definition", "abstract_method_signature":
			l.addMethod(c, member, l.function(member), pending)
		case "field_definition", "public_field_definition":
			l.addField(c, member)
		case "class_static_block":
			c.Init = append(c.Init, l.statement(member.Field("body"))...)
		case "ERROR":
			c.Init = append(c.Init, l.statement(member)...)
		}
		pending = nil
	}
	return c
}

func (l *lowerer) addMethod(c *ir.Class, n syntax.Node, f *ir.Func, decorators []ir.Expr) {
	f.Annotations = append(decorators, f.Annotations...)
	f.Static = n.Has("static")
	f.Private = n.OfKind("accessibility_modifier").Text() == "private" || strings.IndexAny(f.Name, "#_") == 0
	if n.Has("set") {
		f.Name = "set " + f.Name
	}
	if f.Constructor = f.Name == "constructor"; f.Constructor {
		addParameterProperties(c, f, n.Field("parameters"))
	}
	c.Methods = append(c.Methods, f)
}

// addParameterProperties spells out the fields that a constructor's parameters declare.
func addParameterProperties(c *ir.Class, constructor *ir.Func, parameters syntax.Node) {
	declares := map[int32]bool{}
	for n := range parameters.Children() {
		declares[int32(n.Start())] = n.Has("accessibility_modifier") || n.Has("readonly")
	}
	var stores []ir.Stmt
	for _, p := range constructor.Params {
		if declares[p.Start] && p.Name != "" {
			c.Fields = append(c.Fields, ir.Field{Span: p.Span, Name: p.Name, Type: p.Type})
			field := &ir.Member{Span: p.Span, X: name(p.Span, "this"), Name: p.Name}
			stores = append(stores, assign(p.Span, field, name(p.Span, p.Name), ir.Reassign))
		}
	}
	constructor.Body = append(stores, constructor.Body...)
}

// addField adds a field or, if it holds a function, the method that it is used as.
func (l *lowerer) addField(c *ir.Class, n syntax.Node) {
	key := n.Field("name")
	if !key.Exists() {
		key = n.Field("property")
	}
	field := ir.Field{
		Span:        span(n),
		Name:        keyName(key),
		Annotations: l.decorators(n),
		Type:        l.typeOf(n.Field("type")),
		Value:       l.optional(n.Field("value")),
		Static:      n.Has("static"),
		Const:       n.Has("readonly"),
	}
	if f, ok := field.Value.(*ir.Func); ok {
		f.Span, f.Name, f.Self = field.Span, field.Name, "this"
		l.addMethod(c, n, f, field.Annotations)
		return
	}
	c.Fields = append(c.Fields, field)
}

// serverDirective marks the functions that React lets any client call. Models
// see it as an annotation of that name.
const serverDirective = "use server"

// usesServer reports whether a file or a function's body opens with serverDirective.
func usesServer(scope syntax.Node) bool {
	first := scope.Child(0).Child(0)
	return first.Kind() == "string" && stringValue(first) == serverDirective
}

func annotateAction(f *ir.Func) {
	f.Annotations = append(f.Annotations, name(ir.Span{Start: f.Start, End: f.Start}, serverDirective))
}
