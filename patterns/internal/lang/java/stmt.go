package java

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) stmts(block syntax.Node) []ir.Stmt {
	var out []ir.Stmt
	for n := range block.Children() {
		out = l.stmt(out, n)
	}
	return out
}

// body lowers a block, or the single statement that stands in for one.
func (l *lowerer) body(n syntax.Node) []ir.Stmt {
	if n.Kind() == "block" {
		return l.stmts(n)
	}
	return l.stmt(nil, n)
}

// stmt appends what a statement or a declaration lowers to.
func (l *lowerer) stmt(out []ir.Stmt, n syntax.Node) []ir.Stmt {
	if !n.IsNamed() || !l.enter(n) {
		return out
	}
	defer l.leave()
	switch n.Kind() {
	case "package_declaration":
		l.file.Package = dotted(segments(lastChild(n)))
	case "import_declaration":
		return l.importDecl(out, n)
	case "local_variable_declaration", "field_declaration":
		for declarator := range n.Fields("declarator") {
			out = append(out, l.variable(n, declarator))
		}
	case "method_declaration", "constructor_declaration":
		return append(out, lower.Declare(span(n), name(n.Field("name")), l.method(n)))
	case "yield_statement":
		return l.yield(out, n, n.Child(0))
	case "labeled_statement":
		return append(out, l.labelled(n))
	case "ERROR":
		return append(out, l.stmts(n)...)
	case "module_declaration", "modifiers", "switch_label":
	default:
		return append(out, l.simple(n))
	}
	return out
}

func (l *lowerer) simple(n syntax.Node) ir.Stmt {
	switch at := span(n); n.Kind() {
	case "expression_statement", "assert_statement": // assertions are off unless asked for, so they guard nothing
		return &ir.Eval{Span: at, X: l.expr(n.Child(0))}
	case "explicit_constructor_invocation":
		return lower.Eval(l.delegation(n, n.Field("constructor")))
	case "return_statement":
		if !n.Child(0).Exists() {
			return &ir.Exit{Span: at, Kind: ir.Return}
		}
		return &ir.Exit{Span: at, Kind: ir.Return, Value: l.expr(n.Child(0))}
	case "throw_statement":
		return &ir.Exit{Span: at, Kind: ir.Throw, Value: l.expr(n.Child(0))}
	case "break_statement":
		return &ir.Exit{Span: at, Kind: ir.Break}
	case "continue_statement":
		return &ir.Exit{Span: at, Kind: ir.Continue}
	}
	if isClass(n) {
		return lower.Declare(span(n), name(n.Field("name")), l.classDecl(n))
	}
	return l.compound(n)
}

func (l *lowerer) compound(n syntax.Node) ir.Stmt {
	switch at := span(n); n.Kind() {
	case "block":
		return &ir.Block{Span: at, Body: l.stmts(n)}
	case "synchronized_statement":
		return &ir.Block{Span: at, Body: append([]ir.Stmt{lower.Eval(l.expr(n.Child(0)))}, l.stmts(n.Field("body"))...)}
	case "if_statement":
		return &ir.If{Span: at, Cond: l.expr(n.Field("condition")), Then: l.body(n.Field("consequence")), Else: l.body(n.Field("alternative"))}
	case "while_statement", "do_statement", "for_statement":
		return l.loop(n)
	case "enhanced_for_statement":
		return l.forEach(n)
	case "switch_expression":
		return l.switchStmt(n, false)
	case "try_statement", "try_with_resources_statement":
		return l.try(n)
	}
	return lower.Eval(l.expr(n))
}

// variable lowers one variable of a declaration or a try's resource.
func (l *lowerer) variable(declaration, declarator syntax.Node) ir.Stmt {
	return lower.Eval(&ir.Assign{
		Span: span(declaration), Target: name(declarator.Field("name")), Binding: ir.DeclareBlock,
		Type: l.declaredType(declaration.Field("type"), declarator), Value: l.initialiser(declarator),
		Const: declaration.OfKind("modifiers").Has("final"),
	})
}

// labelled wraps its statement in a switch that may skip it. A break to the
// label then has something to leave, and what follows stays reachable.
func (l *lowerer) labelled(n syntax.Node) ir.Stmt {
	arm := ir.Case{Span: span(n), Values: []ir.Expr{lower.Opaque(span(n.Child(0)))}, Body: l.stmt(nil, n.Child(1))}
	return &ir.Switch{Span: span(n), Cases: []ir.Case{arm}}
}

func (l *lowerer) loop(n syntax.Node) ir.Stmt {
	var first []ir.Stmt
	for init := range n.Fields("init") {
		first = l.stmt(first, init)
	}
	loop := &ir.Loop{Span: span(n), TestsLast: n.Kind() == "do_statement"}
	if cond := n.Field("condition"); cond.Exists() {
		loop.Cond = l.expr(cond)
	}
	loop.Body = l.body(n.Field("body"))
	for update := range n.Fields("update") {
		loop.Post = l.stmt(loop.Post, update)
	}
	return lower.After(first, loop)
}

func (l *lowerer) forEach(n syntax.Node) ir.Stmt {
	variable, collection := n.Field("name"), n.Field("value")
	bind := &ir.Assign{
		Span:   ir.Span{Start: int32(variable.Start()), End: int32(max(variable.End(), collection.End()))},
		Target: name(variable), Type: l.declaredType(n.Field("type"), n), Binding: ir.DeclareBlock,
		Value: lower.Apply(span(collection), ir.Element, l.expr(collection)),
	}
	return &ir.Loop{Span: span(n), Each: true, Body: append([]ir.Stmt{lower.Eval(bind)}, l.body(n.Field("body"))...)}
}

func (l *lowerer) try(n syntax.Node) ir.Stmt {
	out := &ir.Try{Span: span(n)}
	for resource := range n.Field("resources").Children() {
		if resource.Field("name").Exists() {
			out.Body = append(out.Body, l.variable(resource, resource))
		}
	}
	out.Body = append(out.Body, l.stmts(n.Field("body"))...)
	for clause := range n.Children() {
		switch clause.Kind() {
		case "catch_clause":
			caught := clause.OfKind("catch_formal_parameter")
			handler := ir.Catch{Span: span(clause), Name: caught.Field("name").Text(), Body: l.stmts(clause.Field("body"))}
			for t := range caught.OfKind("catch_type").Children() {
				handler.Types = append(handler.Types, l.someType(t))
			}
			out.Catches = append(out.Catches, handler)
		case "finally_clause":
			out.Finally = l.stmts(clause.Child(0))
		}
	}
	return out
}
