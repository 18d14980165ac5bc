package javascript

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// optional lowers an expression that may be left out.
func (l *lowerer) optional(n syntax.Node) ir.Expr {
	if !n.Exists() {
		return nil
	}
	return l.expr(n)
}

// expr lowers an expression. It is never nil, even where the code is incomplete.
func (l *lowerer) expr(n syntax.Node) ir.Expr {
	at := span(n)
	if !l.enter(n) {
		return &ir.Unknown{Span: at, Syntax: n.Kind()}
	}
	defer l.leave()
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier":
		l.asValue[n.Text()] = true
		return l.variable(n)
	case "this", "super", "import", "private_property_identifier":
		return name(at, n.Text())
	case "member_expression", "nested_identifier":
		return l.member(n)
	case "subscript_expression":
		return l.subscript(n)
	case "call_expression", "new_expression":
		return l.call(n)
	case "await_expression":
		return l.file.NoteAwaited(l.expr(n.Child(0)))
	case "parenthesized_expression", "non_null_expression", "satisfies_expression",
		"instantiation_expression", "computed_property_name", "decorator", "spread_element":
		return l.expr(n.Child(0))
	case "as_expression":
		return l.cast(at, n.Child(0), n.Child(1))
	case "type_assertion":
		return l.cast(at, n.Child(1), n.Child(0).Child(0))
	case "ternary_expression":
		return &ir.Cond{Span: at, If: l.expr(n.Field("condition")), Then: l.expr(n.Field("consequence")), Else: l.expr(n.Field("alternative"))}
	case "assignment_expression":
		return l.assignmentExpr(n)
	case "array":
		return l.list(n, l.expr)
	case "object":
		return l.object(n)
	case "arrow_function", "function_expression", "generator_function":
		return l.function(n)
	case "class":
		return l.class(n)
	case "jsx_element", "jsx_self_closing_element":
		return l.element(n)
	case "meta_property":
		return &ir.Member{Span: at, X: name(at, "import"), Name: "meta"}
	}
	if x := l.literal(n); x != nil {
		return x
	}
	if x := l.operation(n); x != nil {
		return x
	}
	return l.unknown(n)
}

func (l *lowerer) unknown(n syntax.Node) ir.Expr {
	u := &ir.Unknown{Span: span(n), Syntax: n.Kind()}
	for child := range n.Children() {
		u.Children = append(u.Children, l.expr(child))
	}
	return u
}

// variable lowers an identifier that is read, written or declared.
func (l *lowerer) variable(n syntax.Node) *ir.Name {
	switch n.Text() {
	case "exports":
		l.commonJS = true
		return name(span(n), moduleValue)
	case "arguments":
		l.usesArguments = true
	}
	return name(span(n), n.Text())
}

func (l *lowerer) member(n syntax.Node) ir.Expr {
	return l.property(span(n), l.expr(n.Field("object")), n.Field("property").Text())
}

func (l *lowerer) subscript(n syntax.Node) ir.Expr {
	x, key := l.expr(n.Field("object")), l.expr(n.Field("index"))
	if property, ok := ir.StringOf(key); ok && isIdentifier(property) {
		return l.property(span(n), x, property)
	}
	return &ir.Index{Span: span(n), X: x, Key: key}
}

// property lowers x.id. A module and its default export are one value.
func (l *lowerer) property(at ir.Span, x ir.Expr, id string) ir.Expr {
	switch x := x.(type) {
	case *ir.Import:
		if id == "default" && x.Member == "" {
			return x
		}
	case *ir.Name:
		if id == "exports" && x.ID == "module" {
			l.commonJS = true
			return name(at, moduleValue)
		}
		if id == "default" && l.required[x.ID] {
			return name(at, x.ID)
		}
	}
	return &ir.Member{Span: at, X: x, Name: id}
}

func (l *lowerer) cast(at ir.Span, value, target syntax.Node) ir.Expr {
	x := l.expr(value)
	if to := l.typeOf(target); to != nil && !isName(to, "const") {
		return &ir.Cast{Span: at, X: x, Type: to}
	}
	return x
}

func (l *lowerer) assignmentExpr(n syntax.Node) ir.Expr {
	a := &ir.Assign{Span: span(n), Target: l.target(n.Field("left")), Value: l.expr(n.Field("right"))}
	if n.Has("using") {
		a.Binding, a.Const = ir.DeclareBlock, true
	}
	if isName(a.Target, moduleValue) {
		l.markExported(a.Value)
		return a
	}
	giveName(a.Value, ir.LastName(a.Target))
	if m, ok := a.Target.(*ir.Member); ok && isName(m.X, moduleValue) {
		l.markExported(a.Value)
	} else if _, isFunction := a.Value.(*ir.Func); ok && isFunction {
		l.attached = append(l.attached, a)
	}
	return a
}

// target lowers what is assigned to: a variable, a property or a pattern.
func (l *lowerer) target(n syntax.Node) ir.Expr {
	if !l.enter(n) {
		return &ir.Unknown{Span: span(n), Syntax: n.Kind()}
	}
	defer l.leave()
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier_pattern", "undefined":
		return l.variable(n)
	case "rest_pattern", "parenthesized_expression", "non_null_expression", "as_expression":
		return l.target(n.Child(0))
	case "assignment_pattern", "object_assignment_pattern":
		return lower.Apply(span(n), ir.Coalesce, l.target(n.Field("left")), l.expr(n.Field("right")))
	case "array_pattern":
		return l.list(n, l.target)
	case "object_pattern":
		return l.objectPattern(n)
	}
	return l.expr(n)
}

// list lowers an array or an array pattern, keeping the positions of its holes.
func (l *lowerer) list(n syntax.Node, element func(syntax.Node) ir.Expr) ir.Expr {
	list := &ir.Record{Span: span(n), Kind: ir.List}
	filled := false
	for child := range n.All() {
		switch {
		case child.IsNamed():
			list.Items = append(list.Items, ir.Item{Value: element(child), Spread: isSpread(child)})
			filled = true
		case child.Kind() == ",":
			if !filled {
				list.Items = append(list.Items, ir.Item{Value: hole(n, span(child))})
			}
			filled = false
		}
	}
	return list
}

func hole(list syntax.Node, at ir.Span) ir.Expr {
	if list.Kind() == "array_pattern" {
		return name(at, "%hole")
	}
	return null(at)
}

func isSpread(n syntax.Node) bool { return n.Kind() == "spread_element" || n.Kind() == "rest_pattern" }

func (l *lowerer) object(n syntax.Node) ir.Expr {
	record := &ir.Record{Span: span(n), Kind: ir.Map}
	for entry := range n.Children() {
		var item ir.Item
		switch entry.Kind() {
		case "pair":
			item = ir.Item{Key: l.key(entry.Field("key")), Value: l.expr(entry.Field("value"))}
			giveName(item.Value, keyName(entry.Field("key")))
		case "shorthand_property_identifier":
			item = ir.Item{Key: l.key(entry), Value: l.expr(entry)}
		case "method_definition":
			item = ir.Item{Key: l.key(entry.Field("name")), Value: l.function(entry)}
		default:
			item = ir.Item{Value: l.expr(entry), Spread: true}
		}
		record.Items = append(record.Items, item)
	}
	markResolvers(record)
	return record
}

func (l *lowerer) objectPattern(n syntax.Node) ir.Expr {
	record := &ir.Record{Span: span(n), Kind: ir.Map}
	for entry := range n.Children() {
		var item ir.Item
		switch entry.Kind() {
		case "pair_pattern":
			item = ir.Item{Key: l.key(entry.Field("key")), Value: l.target(entry.Field("value"))}
		case "object_assignment_pattern":
			item = ir.Item{Key: l.key(entry.Field("left")), Value: l.target(entry)}
		case "shorthand_property_identifier_pattern":
			item = ir.Item{Key: l.key(entry), Value: l.target(entry)}
		case "rest_pattern":
			item = ir.Item{Value: l.target(entry), Spread: true}
		default:
			continue
		}
		record.Items = append(record.Items, item)
	}
	return record
}

func (l *lowerer) key(n syntax.Node) ir.Expr {
	switch n.Kind() {
	case "computed_property_name", "number":
		return l.expr(n)
	}
	return stringLit(span(n), keyName(n))
}

// keyName is the name of a property, or its source if it is computed.
func keyName(n syntax.Node) string {
	if n.Kind() == "computed_property_name" && n.Child(0).Kind() == "string" {
		n = n.Child(0)
	}
	if n.Kind() == "string" {
		return stringValue(n)
	}
	return n.Text()
}

// giveName names an anonymous function or class after what it is stored in.
func giveName(value ir.Expr, id string) {
	switch value := value.(type) {
	case *ir.Func:
		if value.Name == "" {
			value.Name = id
		}
	case *ir.Class:
		if value.Name == "" {
			value.Name = id
		}
	}
}

// element lowers JSX. The tag of a built-in element is text, and that of a
// component is the component.
func (l *lowerer) element(n syntax.Node) ir.Expr {
	opening := n
	if n.Kind() == "jsx_element" {
		opening = n.Field("open_tag")
	}
	tag := opening.Field("name")
	call := &ir.Call{Span: span(n), Fn: name(span(opening), ir.Markup)}
	// The grammar counts the white space before a nested element as part of it.
	call.Start += int32(max(0, strings.IndexByte(opening.Text(), '<')))
	if text := tag.Text(); tag.Kind() == "member_expression" || isCapitalised(text) {
		call.Args = append(call.Args, ir.Arg{Value: l.expr(tag)})
	} else {
		call.Args = append(call.Args, ir.Arg{Value: stringLit(span(opening), text)})
	}
	for attribute := range opening.Fields("attribute") {
		if attribute.Kind() == "jsx_expression" {
			call.Args = append(call.Args, ir.Arg{Value: l.embedded(attribute), Spread: true})
		} else {
			call.Args = append(call.Args, ir.Arg{Name: attribute.Child(0).Text(), Value: l.attributeValue(attribute)})
		}
	}
	if opening == n {
		return call
	}
	for child := range n.Children() {
		switch child.Kind() {
		case "jsx_opening_element", "jsx_closing_element", "jsx_text", "html_character_reference":
		default:
			call.Args = append(call.Args, ir.Arg{Value: l.embedded(child)})
		}
	}
	return call
}

func (l *lowerer) attributeValue(attribute syntax.Node) ir.Expr {
	switch value := attribute.Child(1); {
	case !value.Exists():
		return &ir.Lit{Span: span(attribute), Kind: ir.Bool, Text: "true"}
	case value.Kind() == "string" && value.End()-value.Start() >= 2:
		// Backslashes escape nothing here, and the parsed text may have been mended.
		return stringLit(span(value), string(l.file.Text[value.Start()+1:value.End()-1]))
	default:
		return l.embedded(value)
	}
}

// embedded lowers what JSX holds, with or without braces.
func (l *lowerer) embedded(n syntax.Node) ir.Expr {
	if n.Kind() != "jsx_expression" {
		return l.expr(n)
	}
	if inner := n.Child(0); inner.Exists() {
		return l.expr(inner)
	}
	return null(span(n))
}
