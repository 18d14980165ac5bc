package php

import (
	"bytes"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/markup"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) block(n syntax.Node) (body []ir.Stmt) {
	for child := range n.Children() {
		body = l.stmt(body, child)
	}
	return body
}

// stmt appends the statements that n lowers to.
func (l *lowerer) stmt(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	if !n.Exists() || !l.enter(n) {
		return body
	}
	defer l.leave()
	switch n.Kind() {
	case "expression_statement":
		return append(body, l.expressionStmt(n)...)
	case "compound_statement", "colon_block", "declare_statement", "ERROR":
		return append(body, l.block(n)...)
	case "if_statement":
		return append(body, l.ifChain(n, slices.Collect(n.Fields("alternative")))...)
	case "foreach_statement":
		return append(body, l.foreach(n)...)
	case "for_statement", "while_statement", "do_statement":
		return append(body, l.loop(n)...)
	case "switch_statement":
		return append(body, l.switchOn(n))
	case "try_statement":
		return append(body, l.try(n))
	case "namespace_definition":
		return l.namespaceDefinition(body, n)
	case "namespace_use_declaration":
		return l.use(body, n)
	case "function_definition", "class_declaration", "interface_declaration", "trait_declaration", "enum_declaration":
		return append(body, l.declaration(n))
	case "const_declaration", "function_static_declaration", "global_declaration", "unset_statement":
		for item := range n.Children() {
			body = append(body, l.listed(n.Kind(), item)...)
		}
		return body
	case "goto_statement":
		return append(body, l.variables.jumps.To(span(n), n.Child(0).Text()))
	case "named_label_statement":
		return l.variables.jumps.Land(l.file, body, n.Child(0).Text())
	case "php_tag", "text", "text_interpolation", "empty_statement", "declare_directive":
		return body
	}
	return append(body, l.simpleStmt(n))
}

func (l *lowerer) expressionStmt(n syntax.Node) []ir.Stmt {
	x := l.expr(n.Child(0))
	if l.isEchoed(n) {
		return []ir.Stmt{lower.Eval(l.output(x.Pos(), "echo", x))}
	}
	if at := x.Pos(); isBlade(l.file.Path) && bytes.HasSuffix(bytes.TrimSpace(l.file.Text[:n.Start()]), []byte("{{")) {
		return []ir.Stmt{lower.Eval(l.output(at, "%escaped", callOf(at, qualified(at, "e"), x)))}
	}
	if a, ok := x.(*ir.Assign); ok && n.Child(0).Field("left").Kind() == "variable_name" && n.Child(0).Kind() == "assignment_expression" {
		if class := l.documented(n, "@var", n.Child(0).Field("left").Text()); class != nil {
			a.Value = &ir.Cast{Span: a.Value.Pos(), X: a.Value, Type: class}
		}
	}
	if do, ok := x.(*ir.Do); ok && ir.IsNull(do.Result) {
		return do.Body
	}
	return []ir.Stmt{lower.Eval(x)}
}

func (l *lowerer) simpleStmt(n syntax.Node) ir.Stmt {
	at := span(n)
	switch n.Kind() {
	case "return_statement":
		return &ir.Exit{Span: at, Kind: ir.Return, Value: l.optional(n.Child(0))}
	case "break_statement":
		return &ir.Exit{Span: at, Kind: ir.Break}
	case "continue_statement":
		return &ir.Exit{Span: at, Kind: ir.Continue}
	case "echo_statement":
		return lower.Eval(l.output(at, "echo", l.sequence(n.Child(0))...))
	case "exit_statement":
		return lower.Eval(callOf(at, name(at, "exit"), l.sequence(n.Child(0))...))
	}
	return lower.Eval(l.expr(n))
}

// output lowers echo and print. Their argument "page" says where the HTML before them breaks off.
func (l *lowerer) output(at ir.Span, keyword string, values ...ir.Expr) ir.Expr {
	if len(values) > 1 {
		values = []ir.Expr{joined(at, values)}
	}
	call := callOf(at, name(at, keyword), values...)
	if place := l.placeAt(int(at.Start)); place.Part != markup.Unknown {
		call.Args = append(call.Args, ir.Arg{Name: "page", Value: text(ir.Span{Start: at.Start, End: at.Start}, place.String())})
	}
	return call
}

// sequence lowers expressions that commas part, however many there are.
func (l *lowerer) sequence(n syntax.Node) (list []ir.Expr) {
	for ; n.Kind() == "sequence_expression"; n = n.Child(1) {
		list = append(list, l.expr(n.Child(0)))
	}
	if n.Exists() {
		list = append(list, l.expr(n))
	}
	return list
}

// listed lowers one item of a statement that lists several.
func (l *lowerer) listed(statement string, item syntax.Node) []ir.Stmt {
	at := span(item)
	switch {
	case item.Kind() == "const_element":
		constant := assign(at, name(span(item.Child(0)), item.Child(0).Text()), l.valueOf(item.Child(0).Text(), item.Child(1)))
		constant.Const = true
		return []ir.Stmt{lower.Eval(constant)}
	case item.Kind() == "static_variable_declaration":
		// An earlier call may have left anything in it.
		first := lower.Apply(at, ir.Coalesce, &ir.Unknown{Span: at, Syntax: "static"}, null(at))
		if value := item.Field("value"); value.Exists() {
			first.Args[1] = l.expr(value)
		}
		return []ir.Stmt{lower.Eval(assign(at, l.variable(item.Field("name")), first))}
	case statement == "global_declaration" && item.Kind() == "variable_name":
		l.variables.bind(item.Text(), l.global(at, item.Text()).ID)
	case statement == "unset_statement":
		target := l.expr(item)
		if index, isElement := target.(*ir.Index); isElement {
			return []ir.Stmt{lower.Eval(callOf(at, qualified(at, "unset"), index.X, index.Key))}
		}
		if _, isVariable := target.(*ir.Name); isVariable {
			return []ir.Stmt{lower.Eval(&ir.Assign{Span: at, Target: target})}
		}
	}
	return nil
}

// ifChain lowers one clause of an if statement, with the clauses after it as its else.
func (l *lowerer) ifChain(clause syntax.Node, rest []syntax.Node) []ir.Stmt {
	if clause.Kind() == "else_clause" {
		return l.stmt(nil, clause.Field("body"))
	}
	at := span(clause)
	if len(rest) > 0 {
		at.End = span(rest[len(rest)-1]).End
	}
	if !l.nesting.Enter(l.file, at) {
		return nil
	}
	defer l.leave()
	branch := &ir.If{Span: at, Cond: l.expr(clause.Field("condition")), Then: l.stmt(nil, clause.Field("body"))}
	if len(rest) > 0 {
		branch.Else = l.ifChain(rest[0], rest[1:])
	}
	return []ir.Stmt{branch}
}

func (l *lowerer) loop(n syntax.Node) (body []ir.Stmt) {
	for _, x := range l.sequence(n.Field("initialize")) {
		body = append(body, lower.Eval(x))
	}
	loop := &ir.Loop{Span: span(n), TestsLast: n.Kind() == "do_statement"}
	if tests := l.sequence(n.Field("condition")); len(tests) == 1 {
		loop.Cond = tests[0]
	} else if len(tests) > 1 {
		loop.Cond = lower.Apply(span(n.Field("condition")), ir.Sequence, tests...)
	}
	for _, x := range l.sequence(n.Field("update")) {
		loop.Post = append(loop.Post, lower.Eval(x))
	}
	for s := range n.Fields("body") {
		loop.Body = l.stmt(loop.Body, s)
	}
	return append(body, loop)
}

func (l *lowerer) foreach(n syntax.Node) (body []ir.Stmt) {
	collection, target := l.expr(n.Child(0)), n.Child(1)
	at := ir.Span{Start: collection.Pos().Start, End: max(collection.Pos().End, span(target).End)}
	loop := &ir.Loop{Span: span(n), Each: true}
	if target.Kind() == "pair" {
		keys := ir.Key
		if isCallOf(collection, "explode", "preg_split", "str_split", "array_values") {
			keys = ir.Arithmetic
		}
		if _, isVariable := collection.(*ir.Name); !isVariable {
			held := l.temporary(collection.Pos())
			body, collection = append(body, lower.Eval(assign(held.Span, held, collection))), held
		}
		loop.Body = []ir.Stmt{lower.Eval(assign(at, l.target(target.Child(0)), lower.Apply(collection.Pos(), keys, collection)))}
		target = target.Child(1)
	}
	element := l.target(target)
	loop.Body = append(loop.Body, lower.Eval(assign(at, element, lower.Apply(collection.Pos(), ir.Element, collection))))
	own := l.stmt(nil, n.Field("body"))
	loop.Body = append(loop.Body, own...)
	if target.Kind() != "by_ref" || !assignsTo(own, element) {
		return append(body, loop)
	}
	// Each element is replaced in place, so the array ends up as what the loop leaves in the reference.
	replaced := l.temporary(at)
	loop.Body = append(loop.Body, lower.Eval(lower.Apply(at, ir.Put, replaced, element)))
	return append(body, lower.Eval(assign(at, replaced, &ir.Record{Span: at, Kind: ir.Map})), loop, lower.Eval(assign(at, l.expr(n.Child(0)), replaced)))
}

// assignsTo reports whether one of some statements is itself an assignment to a variable.
func assignsTo(body []ir.Stmt, variable ir.Expr) bool {
	return slices.ContainsFunc(body, func(s ir.Stmt) bool { return boundBy(s) == ir.Dotted(variable) })
}

// evaluated returns the expression that a statement is, or nil.
func evaluated(s ir.Stmt) ir.Expr {
	if e, ok := s.(*ir.Eval); ok {
		return e.X
	}
	return nil
}

func (l *lowerer) switchOn(n syntax.Node) ir.Stmt {
	s := &ir.Switch{Span: span(n), Subject: l.expr(n.Field("condition"))}
	for arm := range n.Field("body").Children() {
		c := ir.Case{Span: span(arm), FallsThrough: true}
		for part := range arm.Children() {
			if part.FieldName() == "value" {
				c.Values = []ir.Expr{l.expr(part)}
			} else {
				c.Body = l.stmt(c.Body, part)
			}
		}
		s.Cases = append(s.Cases, c)
	}
	return s
}

func (l *lowerer) try(n syntax.Node) ir.Stmt {
	try := &ir.Try{Span: span(n), Body: l.block(n.Field("body"))}
	for clause := range n.Children() {
		switch clause.Kind() {
		case "finally_clause":
			try.Finally = l.block(clause.Field("body"))
		case "catch_clause":
			catch := ir.Catch{Span: span(clause)}
			for t := range clause.Field("type").Children() {
				catch.Types = append(catch.Types, l.classCalled(span(t), t.Text()))
			}
			if caught := clause.Field("name"); caught.Exists() {
				catch.Name = l.variableID(caught.Text())
			}
			catch.Body = l.block(clause.Field("body"))
			try.Catches = append(try.Catches, catch)
		}
	}
	return try
}
