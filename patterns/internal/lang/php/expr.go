package php

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// expr never returns nil: what is absent or too deep becomes an Unknown.
func (l *lowerer) expr(n syntax.Node) ir.Expr {
	at := span(n)
	if !l.enter(n) {
		return &ir.Unknown{Span: at, Syntax: "too deep"}
	}
	defer l.leave()
	switch n.Kind() {
	case "variable_name":
		return l.variable(n)
	case "name", "qualified_name", "relative_name":
		return l.reference(at, n.Text(), l.names.constants, nil)
	case "string", "encapsed_string", "heredoc", "nowdoc":
		return l.quoted(n)
	case "integer", "float":
		return number(n)
	case "boolean":
		return &ir.Lit{Span: at, Kind: ir.Bool, Text: strings.ToLower(n.Text())}
	case "null":
		return null(at)
	case "member_access_expression", "nullsafe_member_access_expression":
		return l.memberOf(at, l.expr(n.Field("object")), n.Field("name"))
	case "scoped_property_access_expression":
		return member(at, l.className(n.Field("scope")), strings.TrimPrefix(n.Field("name").Text(), sigil))
	case "class_constant_access_expression":
		if strings.EqualFold(n.Child(1).Text(), "class") {
			return l.className(n.Child(0))
		}
		return member(at, l.className(n.Child(0)), n.Child(1).Text())
	case "subscript_expression":
		return l.subscript(n)
	case "array_creation_expression":
		return l.array(n)
	case "clone_expression":
		return callOf(at, qualified(at, "%clone"), l.expr(n.Child(0)))
	case "parenthesized_expression", "error_suppression_expression", "by_ref":
		return l.expr(n.Child(0))
	case "function_call_expression", "member_call_expression", "nullsafe_member_call_expression", "scoped_call_expression":
		return l.call(n)
	case "object_creation_expression":
		return l.construction(n)
	case "anonymous_function", "arrow_function":
		return l.function(n)
	case "assignment_expression", "reference_assignment_expression":
		return l.assignment(n)
	}
	return l.construct(n)
}

// construct lowers the keywords that work like functions, and then the operators.
func (l *lowerer) construct(n syntax.Node) ir.Expr {
	at := span(n)
	switch n.Kind() {
	case "include_expression", "include_once_expression", "require_expression", "require_once_expression":
		return l.include(at, l.expr(n.Child(0)))
	case "print_intrinsic":
		return l.output(at, "print", l.expr(n.Child(0)))
	case "shell_command_expression":
		return callOf(at, name(at, "shell_exec"), l.interpolated(n, n))
	case "throw_expression":
		return &ir.Do{Span: at, Body: []ir.Stmt{&ir.Exit{Span: at, Kind: ir.Throw, Value: l.expr(n.Child(0))}}, Result: null(at)}
	case "match_expression":
		return l.match(n)
	case "yield_expression":
		return l.yield(n)
	case "function_definition", "class_declaration", "compound_statement", "method_declaration":
		// Found here only inside text that did not parse.
		return &ir.Do{Span: at, Body: l.block(n.Field("body")), Result: null(at)}
	}
	return l.operation(n)
}

func (l *lowerer) optional(n syntax.Node) ir.Expr {
	if !n.Exists() {
		return nil
	}
	return l.expr(n)
}

func (l *lowerer) memberOf(at ir.Span, owner ir.Expr, id syntax.Node) ir.Expr {
	if id.Kind() == "name" {
		return member(at, owner, id.Text())
	}
	return &ir.Index{Span: at, X: owner, Key: l.expr(id)}
}

func (l *lowerer) subscript(n syntax.Node) ir.Expr {
	at, key := span(n), n.Child(1)
	index := &ir.Index{Span: at}
	switch parent := n.Parent().Kind(); {
	case !key.Exists():
		index.Key = &ir.Unknown{Span: at, Syntax: "next position"}
	case key.Kind() == "name" && (parent == "encapsed_string" || parent == "heredoc_body") && l.file.Text[at.Start-1] != '{':
		index.Key = text(span(key), key.Text())
	default:
		index.Key = l.expr(key)
	}
	if variable, isConstant := ir.StringOf(index.Key); isConstant && n.Child(0).Text() == "$GLOBALS" {
		return l.global(at, sigil+variable)
	}
	index.X = l.expr(n.Child(0))
	return index
}

// array lowers a literal. An empty one is a Map, which is all that can later be put into it under a key.
func (l *lowerer) array(n syntax.Node) ir.Expr {
	record := &ir.Record{Span: span(n)}
	for element := range n.Children() {
		switch first, second := element.Child(0), element.Child(1); {
		case first.Kind() == "variadic_unpacking":
			record.Items = append(record.Items, ir.Item{Value: l.expr(first.Child(0)), Spread: true})
		case second.Exists():
			record.Kind, record.Items = ir.Map, append(record.Items, ir.Item{Key: l.expr(first), Value: l.expr(second)})
		default:
			record.Items = append(record.Items, ir.Item{Value: l.expr(first)})
		}
	}
	if len(record.Items) == 0 {
		record.Kind = ir.Map
	}
	if record.Kind == ir.List && len(record.Items) == 2 {
		// [$this, 'save'] and [Shop::class, 'save'] are how a method is passed.
		owner := n.Child(0).Text()
		if method, ok := ir.StringOf(record.Items[1].Value); ok && isIdentifier(method) && (owner == "$this" || strings.HasSuffix(owner, "::class")) {
			return member(record.Span, record.Items[0].Value, method)
		} else if ok && owner == "__CLASS__" {
			return member(record.Span, l.classCalled(span(n.Child(0)), "self"), method)
		}
	}
	return record
}

// target lowers what is assigned to.
func (l *lowerer) target(n syntax.Node) ir.Expr {
	if n.Kind() != "list_literal" || !l.enter(n) {
		return l.expr(n)
	}
	defer l.leave()
	pattern := &ir.Record{Span: span(n)}
	var item ir.Item
	for part := range n.All() {
		switch {
		case part.IsNamed():
			item.Value = l.target(part)
		case part.Kind() == "=>":
			pattern.Kind, item = ir.Map, ir.Item{Key: item.Value}
		case part.Kind() == "," && item.Value == nil:
			pattern.Items = append(pattern.Items, ir.Item{Value: l.temporary(span(part))})
		case item.Value != nil:
			pattern.Items, item = append(pattern.Items, item), ir.Item{}
		}
	}
	return pattern
}

func (l *lowerer) assignment(n syntax.Node) ir.Expr {
	at, left, right := span(n), n.Field("left"), n.Field("right")
	if left.Kind() == "subscript_expression" && !left.Child(1).Exists() {
		return lower.Apply(at, ir.Put, l.expr(left.Child(0)), l.expr(right))
	}
	if n.Kind() == "reference_assignment_expression" && left.Kind() == "variable_name" && right.Kind() == "variable_name" {
		// From here on the two are one variable.
		l.variables.bind(left.Text(), l.variable(right).ID)
		return l.variable(right)
	}
	if left.Kind() == "dynamic_variable_name" && left.Child(0).Kind() != "name" {
		return callOf(at, qualified(at, "%define"), pairOf(l.expr(left.Child(0)), l.expr(right)))
	}
	target := l.target(left)
	if index, ok := target.(*ir.Index); ok && ir.Dotted(index) == "$_SESSION" && ir.LastName(index) == "" {
		// A helper that sets any key of the session would seem to fill them all, so what it stores is not kept.
		index.X = qualified(index.X.Pos(), "$_SESSION")
	}
	a := assign(at, target, l.valueOf(ir.LastName(target), right))
	l.variables.noteRoot(a)
	if n.Kind() == "reference_assignment_expression" {
		a.Value = lower.Apply(a.Value.Pos(), ir.Address, a.Value)
	}
	if fn, ok := a.Value.(*ir.Func); ok {
		fn.Name = ir.LastName(target)
	}
	return a
}

// valueOf lowers what a variable, a field or a constant is given.
func (l *lowerer) valueOf(holder string, n syntax.Node) ir.Expr {
	value := l.expr(n)
	if l.regexes[strings.TrimPrefix(holder, sigil)] {
		return asRegex(value)
	}
	return value
}

// match lowers to the switch that assigns its result.
func (l *lowerer) match(n syntax.Node) ir.Expr {
	at := span(n)
	result, s := l.temporary(at), &ir.Switch{Span: at, Subject: l.expr(n.Field("condition"))}
	complete := false
	for arm := range n.Field("body").Children() {
		c := ir.Case{Span: span(arm)}
		for value := range arm.Field("conditional_expressions").Children() {
			c.Values = append(c.Values, l.expr(value))
		}
		c.Body = []ir.Stmt{lower.Eval(assign(c.Span, result, l.expr(arm.Field("return_expression"))))}
		s.Cases, complete = append(s.Cases, c), complete || len(c.Values) == 0
	}
	if !complete {
		s.Cases = append(s.Cases, ir.Case{Span: at, Body: []ir.Stmt{&ir.Exit{Span: at, Kind: ir.Throw}}})
	}
	return &ir.Do{Span: at, Body: []ir.Stmt{lower.Eval(&ir.Assign{Span: at, Target: result, Binding: ir.DeclareBlock}), s}, Result: result}
}

func (l *lowerer) yield(n syntax.Node) ir.Expr {
	at, given := span(n), n.Child(0)
	switch {
	case !given.Exists():
		return lower.Apply(at, ir.Yield, null(at))
	case given.Kind() != "array_element_initializer":
		return lower.Apply(at, ir.Yield, lower.Apply(at, ir.Element, l.expr(given)))
	}
	return lower.Apply(at, ir.Yield, l.expr(given.Child(given.ChildCount()-1)))
}

// include also opens the file, so that its functions and classes are found.
func (l *lowerer) include(at ir.Span, path ir.Expr) ir.Expr {
	opened := &ir.Import{Span: at, Module: unknownFile}
	if file := includedFile(path); file != "" {
		opened.Module = file
		l.file.Imports = append(l.file.Imports, opened)
	}
	l.file.Open = append(l.file.Open, opened)
	call := callOf(at, name(at, "include"), path)
	if built, ok := path.(*ir.Text); ok && len(built.Parts) > 2 && !slices.ContainsFunc(built.Parts[1:], isComputed) {
		// The folder that it starts with is seldom known, and the rest may be one of a few constants.
		call.Args = append(call.Args, ir.Arg{Name: "ending", Value: &ir.Text{Span: built.Span, Parts: built.Parts[1:]}})
	}
	return call
}

func isComputed(e ir.Expr) bool {
	switch e.(type) {
	case *ir.Name, *ir.Lit:
		return false
	}
	return true
}

// includedFile returns the module of the file that a path ends in, or "".
func includedFile(path ir.Expr) string {
	switch path := path.(type) {
	case *ir.Text:
		if len(path.Parts) > 0 {
			return includedFile(path.Parts[len(path.Parts)-1])
		}
	case *ir.Call: // a helper such as base_path
		if len(path.Args) == 1 {
			return includedFile(path.Args[0].Value)
		}
	case *ir.Lit:
		return fileModule(path.Text)
	}
	return ""
}
