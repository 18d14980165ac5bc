package csharp

import (
	"slices"
	"strconv"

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

// hoisting returns the declarations of the variables that some expressions introduce, as "out var x" does.
func (l *lowerer) hoisting(lowerExpressions func()) []ir.Stmt {
	outer := l.hoisted
	l.hoisted = nil
	lowerExpressions()
	own := l.hoisted
	l.hoisted = outer
	return own
}

// hoist declares a variable before the current statement, and returns it.
func (l *lowerer) hoist(variable *ir.Name, declared ir.Expr) *ir.Name {
	target := &ir.Name{Span: variable.Span, ID: variable.ID}
	l.hoisted = append(l.hoisted, lower.Eval(&ir.Assign{Span: variable.Span, Target: target, Type: declared, Binding: ir.DeclareBlock}))
	return variable
}

// stmt appends what a statement or a declaration lowers to.
func (l *lowerer) stmt(out []ir.Stmt, n syntax.Node) []ir.Stmt {
	if !n.IsNamed() || !l.enter(n) {
		return out
	}
	defer l.leave()
	switch n.Kind() {
	case "using_directive":
		return l.using(out, n)
	case "namespace_declaration", "file_scoped_namespace_declaration":
		return l.namespaceDeclaration(out, n)
	case "global_statement":
		return l.stmt(out, lastChild(n))
	case "labeled_statement":
		return l.stmt(l.jumps.Land(l.file, out, n.Child(0).Text()), lastChild(n))
	case "ERROR":
		return append(out, l.stmts(n)...)
	case "preproc_if", "preproc_elif", "preproc_else":
		return append(out, l.conditionallyCompiled(n)...)
	case "local_declaration_statement":
		return l.variables(out, n.OfKind("variable_declaration"), hasModifier(n, "const"))
	case "variable_declaration":
		return l.variables(out, n, false)
	case "local_function_statement":
		return append(out, lower.Eval(&ir.Assign{Span: l.span(n), Target: l.name(n.Field("name")), Value: l.function(n), Binding: ir.DeclareFunc}))
	case "goto_statement":
		if !n.Has("case") && !n.Has("default") { // Those fall into the next case.
			return append(out, l.jumps.To(l.span(n), n.Child(0).Text()))
		}
	case "empty_statement", "extern_alias_directive", "global_attribute", "delegate_declaration", "shebang_directive", "modifier", "attribute_list":
	default:
		var lowered ir.Stmt
		if out = append(out, l.hoisting(func() { lowered = l.simple(n) })...); lowered != nil {
			return append(out, lowered)
		}
	}
	return out
}

// namespaceDeclaration puts the types of all a file's namespaces at its top level.
func (l *lowerer) namespaceDeclaration(out []ir.Stmt, n syntax.Node) []ir.Stmt {
	outer := l.namespace
	if l.namespace = within(outer, ir.Dotted(l.typ(n.Field("name")))); l.file.Package == outer {
		l.file.Package = l.namespace
	} else {
		l.file.Open = append(l.file.Open, &ir.Import{Span: l.span(n.Field("name")), Module: l.namespace})
	}
	if body := n.Field("body"); body.Exists() {
		out, l.namespace = append(out, l.stmts(body)...), outer
	}
	return out
}

func within(namespace, name string) string {
	if namespace == "" {
		return name
	}
	return namespace + "." + name
}

// declares reports whether a statement binds a name for those after it.
func declares(s ir.Stmt) bool {
	a := assignmentIn(s)
	return a != nil && (a.Binding != ir.Reassign || declaredAs[*ir.Import](s) != nil)
}

// conditionallyCompiled lowers the branches of an #if as alternatives. Those that declare something run in turn, unless one leaves the function.
func (l *lowerer) conditionallyCompiled(n syntax.Node) []ir.Stmt {
	var own []ir.Stmt
	for child := range n.Children() {
		if child.FieldName() == "" {
			own = l.stmt(own, child)
		}
	}
	others := l.stmt(nil, n.Field("alternative"))
	if n.Kind() != "preproc_else" && !slices.ContainsFunc(slices.Concat(own, others), declares) {
		return []ir.Stmt{&ir.If{Span: l.span(n), Cond: lower.Opaque(l.span(n.Field("condition"))), Then: own, Else: others}}
	}
	if len(own) > 0 && n.Kind() != "preproc_else" {
		if _, leaves := own[len(own)-1].(*ir.Exit); leaves {
			return append([]ir.Stmt{&ir.If{Span: l.span(n), Cond: lower.Opaque(l.span(n.Field("condition"))), Then: own}}, others...)
		}
	}
	return append(own, others...)
}

func (l *lowerer) simple(n syntax.Node) ir.Stmt {
	at := l.span(n)
	switch value := operand(n); n.Kind() {
	case "expression_statement":
		return &ir.Eval{Span: at, X: l.expr(value)}
	case "return_statement", "throw_statement":
		exit := &ir.Exit{Span: at, Kind: ir.Return}
		if n.Kind() == "throw_statement" {
			exit.Kind = ir.Throw
		}
		if value.Exists() {
			exit.Value = l.expected(value, l.result)
		}
		return exit
	case "yield_statement":
		if n.Has("break") {
			return &ir.Exit{Span: at, Kind: ir.Return}
		}
		return &ir.Eval{Span: at, X: lower.Apply(at, ir.Yield, l.expr(value))}
	case "break_statement":
		return &ir.Exit{Span: at, Kind: ir.Break}
	case "continue_statement":
		return &ir.Exit{Span: at, Kind: ir.Continue}
	}
	if !isType(n) {
		return l.compound(n)
	}
	if class := l.typeDeclaration(n); class != nil {
		return lower.Declare(at, l.name(n.Field("name")), class)
	}
	return nil
}

func (l *lowerer) compound(n syntax.Node) ir.Stmt {
	switch at := l.span(n); n.Kind() {
	case "block":
		return &ir.Block{Span: at, Body: l.stmts(n)}
	case "using_statement", "lock_statement", "fixed_statement", "checked_statement", "unsafe_statement":
		block, body := &ir.Block{Span: at}, lastChild(n)
		if head := n.Child(0); head != body {
			block.Body = l.stmt(nil, head)
		}
		block.Body = append(block.Body, l.body(body)...)
		return block
	case "if_statement":
		return &ir.If{Span: at, Cond: l.expr(n.Field("condition")), Then: l.body(n.Field("consequence")), Else: l.body(n.Field("alternative"))}
	case "while_statement", "do_statement", "for_statement":
		return l.loop(n)
	case "foreach_statement":
		return l.forEach(n)
	case "switch_statement":
		return l.switchStatement(n)
	case "try_statement":
		return l.try(n)
	}
	return lower.Eval(l.expr(n))
}

func (l *lowerer) variables(out []ir.Stmt, n syntax.Node, isConstant bool) []ir.Stmt {
	declared := n.Field("type")
	for declarator := range n.Children() {
		if declarator.Kind() != "variable_declarator" {
			continue
		}
		if declared.Text() == "await" { // The grammar takes "await task;" for a declaration.
			return append(out, lower.Eval(l.file.NoteAwaited(l.name(declarator.Child(0)))))
		}
		variable := &ir.Assign{Span: l.span(n), Target: l.designation(declarator.Child(0)), Type: l.typ(declared), Binding: ir.DeclareBlock, Const: isConstant}
		name := ir.LastName(variable.Target)
		if value := following(declarator, "="); value.Exists() {
			out = append(out, l.hoisting(func() { variable.Value = l.named(value, declared, name) })...)
		}
		if isConstant {
			l.constants[name] = true
		}
		out = append(out, lower.Eval(variable))
	}
	return out
}

// designation lowers the variable, or the tuple of variables, that a declaration makes.
func (l *lowerer) designation(n syntax.Node) ir.Expr {
	if n.Kind() != "tuple_pattern" && n.Kind() != "parenthesized_variable_designation" || !l.enter(n) {
		return l.name(n)
	}
	defer l.leave()
	tuple := &ir.Record{Span: l.span(n), Kind: ir.List}
	for part := range n.Children() {
		tuple.Items = append(tuple.Items, ir.Item{Value: l.designation(part)})
	}
	return tuple
}

func (l *lowerer) loop(n syntax.Node) ir.Stmt {
	var first []ir.Stmt
	for initialiser := range n.Fields("initializer") {
		first = l.stmt(first, initialiser)
	}
	loop := &ir.Loop{Span: l.span(n), TestsLast: n.Kind() == "do_statement"}
	if condition := n.Field("condition"); condition.Exists() {
		loop.Cond = l.expr(condition)
	}
	loop.Body, loop.TestsLast = l.body(n.Field("body")), loop.TestsLast || startsTrue(first, loop.Cond)
	for update := range n.Fields("update") {
		loop.Post = l.stmt(loop.Post, update)
	}
	return lower.After(first, loop)
}

// startsTrue reports whether a loop's counter starts below a fixed bound, so that the body runs before any test can fail.
func startsTrue(first []ir.Stmt, condition ir.Expr) bool {
	test, isTest := condition.(*ir.Op)
	if len(first) != 1 || !isTest || test.Op != ir.Less && test.Op != ir.LessEqual {
		return false
	}
	counter := assignmentIn(first[0])
	if counter == nil || ir.Dotted(counter.Target) != ir.Dotted(test.Args[0]) {
		return false
	}
	start, isStartFixed := numberOf(counter.Value)
	bound, isBoundFixed := numberOf(test.Args[1])
	return isStartFixed && isBoundFixed && start < bound
}

func numberOf(e ir.Expr) (int, bool) {
	if lit, ok := e.(*ir.Lit); ok && lit.Kind == ir.Number {
		number, err := strconv.Atoi(lit.Text)
		return number, err == nil
	}
	return 0, false
}

func (l *lowerer) forEach(n syntax.Node) ir.Stmt {
	variable, collection := n.Field("left"), n.Field("right")
	bind := &ir.Assign{
		Span: l.place(variable.Start(), collection.End()), Type: l.typ(n.Field("type")), Binding: ir.DeclareBlock,
		Value: lower.Apply(l.span(collection), ir.Element, l.expr(collection)),
	}
	if bind.Target = l.designation(variable); variable.Kind() == "tuple_expression" {
		bind.Target = l.target(variable)
	}
	return &ir.Loop{Span: l.span(n), Each: true, Body: append([]ir.Stmt{lower.Eval(bind)}, l.body(n.Field("body"))...)}
}

func (l *lowerer) try(n syntax.Node) ir.Stmt {
	out := &ir.Try{Span: l.span(n), Body: l.stmts(n.Field("body"))}
	for clause := range n.Children() {
		switch clause.Kind() {
		case "catch_clause":
			caught := clause.OfKind("catch_declaration")
			handler := ir.Catch{Span: l.span(clause), Name: identifier(caught.Field("name"))}
			if caught.Exists() {
				handler.Types = []ir.Expr{l.someType(caught.Field("type"))}
			}
			handler.Body = append(l.stmt(nil, clause.OfKind("catch_filter_clause").Child(0)), l.stmts(clause.Field("body"))...)
			out.Catches = append(out.Catches, handler)
		case "finally_clause":
			out.Finally = l.stmts(clause.Child(0))
		}
	}
	return out
}
