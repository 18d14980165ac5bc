package javascript

import (
	"cmp"
	"iter"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// statements lowers one scope. Imports, types and function declarations come
// first, as they are visible from the start of it.
func (l *lowerer) statements(nodes iter.Seq[syntax.Node]) []ir.Stmt {
	var imports, types, functions, rest []ir.Stmt
	for n := range nodes {
		lowered := l.statement(n)
		declared := n
		if n.Kind() == "export_statement" {
			declared = n.Field("declaration")
		}
		switch declared.Kind() {
		case "import_statement":
			imports = append(imports, lowered...)
		case "interface_declaration", "type_alias_declaration":
			types = append(types, lowered...)
		case "function_declaration", "generator_function_declaration":
			if len(lowered) > 0 {
				functions, rest = append(functions, lowered[0]), append(rest, lowered[1:]...)
			}
		default:
			rest = append(rest, lowered...)
		}
	}
	if len(types)+len(imports)+len(functions) > 0 {
		rest = slices.Concat(imports, unshadowedTypes(types, functions, rest), functions, rest)
	}
	return gatherPrototypes(rest)
}

// unshadowedTypes drops each type that shares its name with a value, since the
// IR has one namespace for both.
func unshadowedTypes(types []ir.Stmt, values ...[]ir.Stmt) []ir.Stmt {
	if len(types) == 0 {
		return nil
	}
	taken := map[string]bool{}
	for _, s := range slices.Concat(values...) {
		if id, _ := declaration(s); id != "" {
			taken[id] = true
		}
	}
	return slices.DeleteFunc(types, func(s ir.Stmt) bool {
		id, _ := declaration(s)
		return taken[id]
	})
}

// assignment returns the assignment that a statement is, if it is one.
func assignment(s ir.Stmt) *ir.Assign {
	if e, ok := s.(*ir.Eval); ok {
		a, _ := e.X.(*ir.Assign)
		return a
	}
	return nil
}

// declaration returns the name that a statement declares, if it declares just one.
func declaration(s ir.Stmt) (string, *ir.Assign) {
	if a := assignment(s); a != nil && a.Binding != ir.Reassign {
		if target, ok := a.Target.(*ir.Name); ok {
			return target.ID, a
		}
	}
	return "", nil
}

// body lowers the body of a branch, loop or function, with or without braces.
func (l *lowerer) body(n syntax.Node) []ir.Stmt {
	if n.Kind() == "statement_block" {
		return l.statements(n.Children())
	}
	return l.statement(n)
}

func (l *lowerer) statement(n syntax.Node) []ir.Stmt {
	if !n.Exists() || !l.enter(n) {
		return nil
	}
	defer l.leave()
	switch n.Kind() {
	case "empty_statement", "debugger_statement", "hash_bang_line", "function_signature", "ambient_declaration":
		return nil
	case "expression_statement":
		if inner := n.Child(0); inner.Kind() == "internal_module" {
			return l.statement(inner)
		}
		return []ir.Stmt{&ir.Eval{Span: span(n), X: l.expr(n.Child(0))}}
	case "lexical_declaration", "variable_declaration":
		return l.variables(n)
	case "import_statement":
		return l.importStatement(n)
	case "export_statement":
		return l.exportStatement(n)
	case "internal_module", "module":
		return l.namespaceDeclaration(n)
	case "labeled_statement":
		return l.labelled(n)
	case "ERROR":
		return l.statements(n.Children())
	}
	if s := l.controlFlow(n); s != nil {
		return []ir.Stmt{s}
	}
	if value := l.declared(n); value != nil {
		id := n.Field("name")
		if !id.Exists() {
			id = n.Child(0)
		}
		return []ir.Stmt{assign(span(n), name(span(id), id.Text()), value, ir.DeclareBlock)}
	}
	return []ir.Stmt{lower.Eval(l.expr(n))}
}

// declared lowers the value of a declaration of one name. It is nil for anything else.
func (l *lowerer) declared(n syntax.Node) ir.Expr {
	switch n.Kind() {
	case "function_declaration", "generator_function_declaration":
		f := l.function(n)
		l.named = append(l.named, f)
		return f
	case "class_declaration", "abstract_class_declaration":
		return l.class(n)
	case "interface_declaration":
		return l.interfaceType(n, n.Field("body"))
	case "type_alias_declaration":
		return l.typeAlias(n)
	case "enum_declaration":
		return l.enum(n)
	case "import_alias":
		return l.expr(n.Child(1))
	}
	return nil
}

// controlFlow lowers a statement that branches, repeats or leaves. It is nil for anything else.
func (l *lowerer) controlFlow(n syntax.Node) ir.Stmt {
	at := span(n)
	switch n.Kind() {
	case "statement_block":
		return &ir.Block{Span: at, Body: l.body(n)}
	case "with_statement":
		return &ir.Block{Span: at, Body: append([]ir.Stmt{lower.Eval(l.expr(n.Field("object")))}, l.body(n.Field("body"))...)}
	case "if_statement":
		return &ir.If{Span: at, Cond: l.expr(n.Field("condition")), Then: l.body(n.Field("consequence")), Else: l.body(n.Field("alternative").Child(0))}
	case "switch_statement":
		return l.switchStatement(n)
	case "for_statement":
		return l.forLoop(n)
	case "for_in_statement":
		return l.eachLoop(n)
	case "while_statement", "do_statement":
		return &ir.Loop{Span: at, Cond: l.expr(n.Field("condition")), Body: l.body(n.Field("body")), TestsLast: n.Kind() == "do_statement"}
	case "try_statement":
		return l.try(n)
	case "return_statement":
		return &ir.Exit{Span: at, Kind: ir.Return, Value: l.optional(n.Child(0))}
	case "throw_statement":
		return &ir.Exit{Span: at, Kind: ir.Throw, Value: l.optional(n.Child(0))}
	case "break_statement":
		return &ir.Exit{Span: at, Kind: ir.Break}
	case "continue_statement":
		return &ir.Exit{Span: at, Kind: ir.Continue}
	}
	return nil
}

func (l *lowerer) variables(n syntax.Node) []ir.Stmt {
	var out []ir.Stmt
	for declarator := range n.Children() {
		if declarator.Kind() != "variable_declarator" {
			out = append(out, l.statement(declarator)...)
			continue
		}
		a := &ir.Assign{
			Span:    span(declarator),
			Target:  l.target(declarator.Field("name")),
			Type:    l.typeOf(declarator.Field("type")),
			Value:   l.optional(declarator.Field("value")),
			Binding: bindingOf(n),
			Const:   n.Has("const"),
		}
		if target, ok := a.Target.(*ir.Name); ok {
			giveName(a.Value, target.ID)
			switch value := a.Value.(type) {
			case *ir.Func:
				l.named = append(l.named, value)
			case *ir.Import:
				l.required[target.ID] = value.Member == ""
			}
		}
		statement := a.Span
		if len(out) == 0 {
			statement.Start = int32(n.Start())
		}
		out = append(out, &ir.Eval{Span: statement, X: a})
		if implied := cmp.Or(l.stateSetter(a), l.afterEvents(a)); implied != nil {
			out = append(out, implied)
		}
	}
	return out
}

// bindingOf reads the keyword of a declaration or of a loop's head.
func bindingOf(n syntax.Node) ir.Binding {
	switch {
	case n.Has("var"):
		return ir.DeclareFunc
	case n.Field("kind").Exists():
		return ir.DeclareBlock
	}
	return ir.Reassign
}

// labelled puts a labelled block in a switch, so that a break has something to leave.
func (l *lowerer) labelled(n syntax.Node) []ir.Stmt {
	body := n.Field("body")
	if body.Kind() != "statement_block" {
		return l.statement(body)
	}
	return []ir.Stmt{&ir.Switch{Span: span(n), Cases: []ir.Case{{Span: span(body), Body: l.body(body)}}}}
}

func (l *lowerer) switchStatement(n syntax.Node) ir.Stmt {
	s := &ir.Switch{Span: span(n)}
	if subject := n.Field("value"); subject.Child(0).Kind() != "true" {
		s.Subject = l.expr(subject)
	}
	for arm := range n.Field("body").Children() {
		c := ir.Case{Span: span(arm), FallsThrough: true}
		if value := arm.Field("value"); value.Exists() {
			c.Values = []ir.Expr{l.expr(value)}
		}
		if arm.IsError() {
			c.Values, c.Body = []ir.Expr{&ir.Unknown{Span: c.Span, Syntax: arm.Kind()}}, l.statement(arm)
		} else {
			c.Body = l.statements(arm.Fields("body"))
		}
		s.Cases = append(s.Cases, c)
	}
	return s
}

func (l *lowerer) forLoop(n syntax.Node) ir.Stmt {
	before := l.statement(n.Field("initializer"))
	loop := &ir.Loop{Span: span(n), Cond: l.optional(n.Field("condition").Child(0))}
	loop.Body = l.body(n.Field("body"))
	if step := l.optional(n.Field("increment")); step != nil {
		loop.Post = []ir.Stmt{lower.Eval(step)}
	}
	if len(before) == 0 {
		return loop
	}
	return &ir.Block{Span: loop.Span, Body: append(before, loop)}
}

func (l *lowerer) eachLoop(n syntax.Node) ir.Stmt {
	takes := ir.Element
	if n.Field("operator").Kind() == "in" {
		takes = ir.Key
	}
	left, right := n.Field("left"), n.Field("right")
	head := ir.Span{Start: int32(left.Start()), End: int32(max(left.End(), right.End()))}
	next := assign(head, l.target(left), lower.Apply(span(right), takes, l.expr(right)), bindingOf(n))
	return &ir.Loop{Span: span(n), Each: true, Body: append([]ir.Stmt{next}, l.body(n.Field("body"))...)}
}

func (l *lowerer) try(n syntax.Node) ir.Stmt {
	t := &ir.Try{Span: span(n), Body: l.body(n.Field("body"))}
	if handler := n.Field("handler"); handler.Exists() {
		c := ir.Catch{Span: span(handler)}
		if caught := handler.Field("parameter"); caught.Kind() == "identifier" {
			c.Name = caught.Text()
		} else if caught.Exists() {
			c.Name = "%error"
			c.Body = []ir.Stmt{assign(span(caught), l.target(caught), name(span(caught), c.Name), ir.DeclareBlock)}
		}
		c.Body = append(c.Body, l.body(handler.Field("body"))...)
		t.Catches = []ir.Catch{c}
	}
	t.Finally = l.body(n.Field("finalizer").Field("body"))
	return t
}
