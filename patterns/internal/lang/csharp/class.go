package csharp

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func isType(n syntax.Node) bool {
	switch n.Kind() {
	case "class_declaration", "struct_declaration", "interface_declaration", "enum_declaration", "record_declaration":
		return true
	}
	return false
}

// typeDeclaration returns nil for a later part of a partial class, which it adds to the first.
func (l *lowerer) typeDeclaration(n syntax.Node) *ir.Class {
	outer, name := l.class, identifier(n.Field("name"))
	defer func() { l.class = outer }()
	l.class = &ir.Class{
		Span: l.span(n), Name: name, Interface: n.Kind() == "interface_declaration", Enum: n.Kind() == "enum_declaration",
		Partial: outer == nil && hasModifier(n, "partial"), Value: n.Kind() == "struct_declaration",
	}
	class, key := l.class, within(l.namespace, name)
	if first := l.partial[key]; class.Partial && first != nil {
		first.End, l.class, class = max(first.End, class.End), first, nil
	} else if class.Partial {
		l.partial[key] = class
	}
	l.class.Annotations = append(l.class.Annotations, l.attributes(n)...)
	passed := l.bases(n.OfKind("base_list"))
	l.members(n.Field("body"))
	if parameters := n.OfKind("parameter_list"); parameters.Exists() {
		l.primaryConstructor(l.params(parameters), passed)
	}
	return class
}

// bases returns the list of arguments that a primary constructor passes to its base, if there is one.
func (l *lowerer) bases(list syntax.Node) (passed syntax.Node) {
	for n := range list.Children() {
		switch n.Kind() {
		case "argument_list":
			passed = n
		case "primary_constructor_base_type":
			n, passed = n.Field("type"), n.OfKind("argument_list")
		}
		if t := l.typ(n); t != nil && !l.class.Enum {
			l.class.Bases = append(l.class.Bases, t)
		}
	}
	return passed
}

// primaryConstructor makes a field of each parameter, and runs the initialisers that read one.
func (l *lowerer) primaryConstructor(params []ir.Param, passed syntax.Node) {
	class := l.class
	var fields []ir.Field
	isParameter := map[string]bool{}
	for _, p := range params {
		fields, isParameter[p.Name] = append(fields, ir.Field{Span: p.Span, Name: p.Name, Type: p.Type, Annotations: p.Annotations}), true
	}
	fn := lower.Storing(class.Name, self, startOf(class.Span), fields)
	fn.Constructor, fn.Params = true, params
	if passed.Exists() {
		fn.Body = append(fn.Body, lower.Eval(&ir.Call{Span: l.span(passed), Fn: &ir.Name{Span: l.span(passed), ID: ir.Super}, Args: l.arguments(passed)}))
	}
	readsParameter := func(n ir.Node) bool { name, ok := n.(*ir.Name); return ok && isParameter[name.ID] }
	for i, f := range class.Fields {
		if _, isNested := f.Value.(*ir.Class); f.Value != nil && !isNested && ir.Holds(f.Value, readsParameter) {
			fn.Body = append(fn.Body, lower.Eval(assign(f.Span, member(f.Span, receiver(startOf(f.Span)), f.Name), f.Value)))
			class.Fields[i].Value = nil
		}
	}
	class.Fields, class.Methods = append(fields, class.Fields...), append(class.Methods, fn)
}

func (l *lowerer) members(body syntax.Node) {
	if !body.Exists() || !l.enter(body) {
		return
	}
	defer l.leave()
	class := l.class
	for n := range body.Children() {
		switch at := l.span(n); n.Kind() {
		case "field_declaration", "event_field_declaration":
			l.fields(n)
		case "property_declaration", "indexer_declaration", "event_declaration":
			l.property(n)
		case "method_declaration", "constructor_declaration", "destructor_declaration", "operator_declaration", "conversion_operator_declaration":
			class.Methods = append(class.Methods, l.method(n))
		case "enum_member_declaration":
			value := &ir.Call{Span: at, Fn: &ir.Name{Span: startOf(at), ID: class.Name}, New: true}
			class.Fields = append(class.Fields, ir.Field{Span: at, Name: identifier(n.Field("name")), Value: value, Static: true, Const: true})
		case "preproc_if", "preproc_elif", "preproc_else", "ERROR":
			l.members(n)
		default:
			if isType(n) && strings.HasPrefix(l.file.Source(at), "extension") {
				l.extensionBlock(n)
			} else if isType(n) {
				nested := l.typeDeclaration(n)
				class.Fields = append(class.Fields, ir.Field{Span: at, Name: nested.Name, Value: nested, Static: true, Const: true})
			}
		}
	}
}

func (l *lowerer) fields(n syntax.Node) {
	declaration, isConstant := n.OfKind("variable_declaration"), hasModifier(n, "const")
	attributes := l.attributes(n)
	for declarator := range declaration.Children() {
		if declarator.Kind() != "variable_declarator" {
			continue
		}
		name, declared := identifier(declarator.Field("name")), declaration.Field("type")
		l.constants[name] = l.constants[name] || isConstant
		l.class.Fields = append(l.class.Fields, ir.Field{
			Span: l.span(n), Name: name, Annotations: attributes, Type: l.typ(declared),
			Value:  l.initialiser(following(declarator, "="), declared, name),
			Static: isConstant || hasModifier(n, "static"), Const: isConstant || hasModifier(n, "readonly"),
		})
	}
}

// initialiser lowers the value of a field or a property, if it has one.
func (l *lowerer) initialiser(n, declared syntax.Node, name string) (value ir.Expr) {
	if !n.Exists() {
		return nil
	}
	if hoisted := l.hoisting(func() { value = l.named(n, declared, name) }); len(hoisted) > 0 {
		return &ir.Do{Span: value.Pos(), Body: hoisted, Result: value}
	}
	return value
}

// property is a field unless it has code that reads it. Code that writes it is a method of its own.
func (l *lowerer) property(n syntax.Node) {
	name, declared, value := identifier(n.Field("name")), n.Field("type"), n.Field("value")
	if n.Kind() == "indexer_declaration" {
		name = "Item"
	}
	accessor := func(at syntax.Node) *ir.Func {
		fn := l.signature(n)
		fn.Span, fn.Name = l.span(at), name
		l.class.Methods = append(l.class.Methods, fn)
		return fn
	}
	isComputed, isWritten := false, false
	getter := func(at, body syntax.Node) {
		fn := accessor(at)
		fn.Getter, fn.Result, fn.Body, isComputed = true, l.typ(declared), l.functionBody(body, declared), true
	}
	if arrow := n.OfKind("arrow_expression_clause"); arrow.Exists() {
		getter(n, arrow)
	}
	for part := range n.Field("accessors").Children() {
		reads, body := part.Field("name").Text() == "get", part.Field("body")
		switch isWritten = isWritten || !reads; {
		case !body.Exists():
		case reads:
			getter(part, body)
		default:
			fn := accessor(part)
			fn.Name, fn.Private, fn.Body = setterPrefix+name, true, l.functionBody(body, syntax.Node{})
			fn.Params = append(fn.Params, ir.Param{Span: startOf(fn.Span), Name: "value", Type: l.typ(declared)})
		}
	}
	if !isComputed {
		l.class.Fields = append(l.class.Fields, ir.Field{
			Span: l.span(n), Name: name, Type: l.typ(declared), Value: l.initialiser(value, declared, name), Annotations: l.attributes(n),
			Static: hasModifier(n, "static"), Const: !isWritten && value.Exists(),
		})
	}
}

// signature lowers what any member with code has besides its body.
func (l *lowerer) signature(n syntax.Node) *ir.Func {
	fn := &ir.Func{Span: l.span(n), Name: identifier(n.Field("name")), Params: l.params(n.Field("parameters")), Static: hasModifier(n, "static")}
	isShared := hasModifier(n, "public") || hasModifier(n, "internal") || hasModifier(n, "protected") || n.Has("explicit_interface_specifier")
	fn.Private = !isShared && !l.class.Interface
	if !fn.Static {
		fn.Self = self
	}
	return fn
}

func (l *lowerer) method(n syntax.Node) *ir.Func {
	fn, result := l.signature(n), n.Field("returns")
	fn.Annotations = l.attributes(n)
	switch n.Kind() {
	case "constructor_declaration":
		fn.Constructor = !fn.Static
		if delegation := n.OfKind("constructor_initializer"); delegation.Exists() {
			var call ir.Expr
			fn.Body = append(l.hoisting(func() { call = l.delegation(delegation) }), lower.Eval(call))
		}
	case "destructor_declaration":
		fn.Name = "Finalize"
	case "operator_declaration":
		fn.Name, result = ir.OperatorMethod(lower.Operator(n.Field("operator").Text())), n.Field("type")
	case "conversion_operator_declaration": // Data passes through a conversion as it is.
		fn.Name, result = "%conversion", n.Field("type")
	}
	fn.Result, fn.Async = l.typ(result), isPromise(result)
	fn.Body = append(fn.Body, l.functionBody(n.Field("body"), result)...)
	fn.Abstract = !n.Field("body").Exists()
	if generated, ok := attributeNamed(fn.Annotations, "GeneratedRegex").(*ir.Call); ok && fn.Abstract {
		regex := &ir.Import{Span: startOf(generated.Span), Module: "System.Text.RegularExpressions", Member: "Regex"}
		made := &ir.Call{Span: generated.Span, Fn: regex, Args: generated.Args, New: true}
		fn.Abstract, fn.Body = false, []ir.Stmt{&ir.Exit{Span: made.Span, Kind: ir.Return, Value: made}}
	}
	if hasModifier(n.Field("parameters").Child(0), self) && len(fn.Params) > 0 {
		fn.Params[0].Annotations = append(fn.Params[0].Annotations, madeUp(fn.Params[0].Span, extended))
	}
	if hasModifier(n, "public") && !hasModifier(n, "override") && !fn.Static && n.Kind() == "method_declaration" {
		l.offered[fn] = true
	}
	return fn
}

// extended marks the parameter that an extension method is called on.
const extended = "Extended"

// extensionBlock makes extension methods of the members of a block, which a repair has respelled as a class.
func (l *lowerer) extensionBlock(n syntax.Node) {
	first := len(l.class.Methods)
	l.members(n.Field("body"))
	for _, p := range l.params(n.OfKind("parameter_list")) {
		p.Annotations = append(p.Annotations, madeUp(p.Span, extended))
		for _, fn := range l.class.Methods[first:] {
			if !fn.Static {
				fn.Params, fn.Static, fn.Self, fn.Getter = slices.Insert(fn.Params, 0, p), true, "", false
			}
		}
	}
}

// extensionsOf declares a class's extension methods at the top level, where a call that finds no member looks for them.
func extensionsOf(class *ir.Class) (declarations []ir.Stmt) {
	seen := map[string]bool{}
	for _, fn := range class.Methods {
		if len(fn.Params) > 0 && attributeNamed(fn.Params[0].Annotations, extended) != nil && !seen[fn.Name] {
			at := startOf(fn.Span)
			method := member(at, &ir.Name{Span: at, ID: class.Name}, fn.Name)
			seen[fn.Name], declarations = true, append(declarations, lower.Declare(at, &ir.Name{Span: at, ID: extensionPrefix + fn.Name}, method))
		}
	}
	return declarations
}

// delegation lowers ": base(...)" and ": this(...)".
func (l *lowerer) delegation(n syntax.Node) ir.Expr {
	at := l.span(n)
	call := &ir.Call{Span: at, Fn: &ir.Name{Span: at, ID: ir.Super}, Args: l.arguments(n.OfKind("argument_list"))}
	if n.Has(self) {
		call.Fn = member(at, receiver(at), ir.Constructor)
	}
	return call
}

// functionBody lowers a block, or the expression that stands for one.
func (l *lowerer) functionBody(n, result syntax.Node) []ir.Stmt {
	if !n.Exists() {
		return nil
	}
	defer func(outer syntax.Node, jumps lower.Jumps) { l.result, l.jumps = outer, jumps }(l.result, l.jumps)
	l.jumps = lower.Jumps{}
	if l.result = awaitedType(result); n.Kind() == "block" {
		return l.stmts(n)
	}
	if n.Kind() == "arrow_expression_clause" {
		n = operand(n)
	}
	exit := &ir.Exit{Span: l.span(n), Kind: ir.Return}
	if n.Kind() == "throw_expression" {
		exit.Kind, n = ir.Throw, operand(n)
	}
	return append(l.hoisting(func() { exit.Value = l.expected(n, l.result) }), exit)
}

// function lowers a lambda, an anonymous method or a local function.
func (l *lowerer) function(n syntax.Node) *ir.Func {
	body, result := n.Field("body"), n.Field("type")
	if !body.Exists() {
		body = n.OfKind("block")
	}
	return &ir.Func{
		Span: l.span(n), Name: identifier(n.Field("name")), Annotations: l.attributes(n), Params: l.params(n.Field("parameters")),
		Result: l.typ(result), Async: isPromise(result) || hasModifier(n, "async"), Body: l.functionBody(body, result),
	}
}

func (l *lowerer) params(list syntax.Node) (params []ir.Param) {
	if list.Kind() == "implicit_parameter" {
		return []ir.Param{{Span: l.span(list), Name: identifier(list)}}
	}
	for n := range list.Children() {
		switch {
		case n.Kind() == "parameter":
			p := ir.Param{Span: l.span(n), Name: identifier(n.Field("name")), Type: l.typ(n.Field("type")), Annotations: l.attributes(n)}
			p.ByReference = hasModifier(n, "out") || hasModifier(n, "ref")
			p.Rest = strings.HasSuffix(strings.TrimRight(list.Text()[:n.Start()-list.Start()], " "), "params") // a repair hid the word
			if value := following(n, "="); value.Exists() {
				p.Default = l.expr(value)
			}
			params = append(params, p)
		case n.FieldName() == "name": // The grammar gives an array of "params" no node of its own.
			params = append(params, ir.Param{Span: l.span(n), Name: identifier(n), Type: l.typ(list.Field("type")), Rest: true})
		}
	}
	return slices.Clip(params)
}
