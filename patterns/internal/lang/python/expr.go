package python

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
	case "identifier":
		return name(at, n.Text())
	case "attribute":
		return &ir.Member{Span: at, X: l.expr(n.Field("object")), Name: n.Field("attribute").Text()}
	case "call":
		return l.call(n)
	case "string", "concatenated_string":
		return l.text(n)
	case "integer", "float":
		return number(n)
	case "true", "false":
		return &ir.Lit{Span: at, Kind: ir.Bool, Text: n.Kind()}
	case "none":
		return null(at)
	case "ellipsis":
		return name(at, "Ellipsis")
	case "subscript":
		return l.subscript(n, n.Field("value"), slices.Collect(n.Fields("subscript")))
	case "generic_type":
		return l.subscript(n, n.Child(0), slices.Collect(n.Child(1).Children()))
	case "dotted_name", "member_type":
		return l.dotted(n)
	case "await":
		return l.file.NoteAwaited(l.expr(n.Child(0)))
	case "parenthesized_expression", "type", "as_pattern_target", "list_splat", "list_splat_pattern", "splat_type":
		return l.expr(n.Child(0))
	case "list", "tuple", "set", "dictionary", "expression_list", "pattern_list", "tuple_pattern", "list_pattern":
		return l.record(n)
	case "list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression":
		return l.comprehension(n)
	case "conditional_expression":
		return &ir.Cond{Span: at, Then: l.expr(n.Child(0)), If: l.expr(n.Child(1)), Else: l.expr(n.Child(2))}
	case "lambda":
		return l.function(n, nil)
	case "yield":
		return l.yield(n)
	case "assignment":
		return l.assignment(n)
	case "named_expression":
		return &ir.Assign{Span: at, Target: l.expr(n.Field("name")), Value: l.expr(n.Field("value"))}
	case "as_pattern":
		return &ir.Assign{Span: at, Value: l.expr(n.Child(0)), Target: l.expr(n.Field("alias"))}
	case "function_definition", "class_definition", "decorated_definition", "block":
		// Found here only inside text that did not parse.
		return &ir.Do{Span: at, Body: l.stmt(nil, n), Result: null(at)}
	}
	return l.operation(n)
}

func (l *lowerer) optional(n syntax.Node) ir.Expr {
	if !n.Exists() {
		return nil
	}
	return l.expr(n)
}

func (l *lowerer) children(n syntax.Node) []ir.Expr {
	var list []ir.Expr
	for child := range n.Children() {
		list = append(list, l.expr(child))
	}
	return list
}

func (l *lowerer) dotted(n syntax.Node) ir.Expr {
	parts := slices.Collect(n.Children())
	x := l.expr(n.Child(0))
	for i := 1; i < min(len(parts), lower.MaxDepth); i++ {
		x = &ir.Member{Span: span(n), X: x, Name: parts[i].Text()}
	}
	return x
}

func (l *lowerer) assignment(n syntax.Node) ir.Expr {
	a := &ir.Assign{Span: span(n), Target: l.expr(n.Field("left")), Value: l.optional(n.Field("right"))}
	a.Type, _ = l.annotation(n.Field("type"))
	if strings.HasPrefix(l.file.Source(a), "exec ") && !strings.HasPrefix(l.file.Source(a), "exec =") && a.Type == nil && a.Value != nil { // see respell
		return &ir.Call{Span: a.Span, Fn: a.Target, Args: []ir.Arg{{Value: a.Value}}}
	}
	a.Value = typeAlias(a.Value)
	if variable, ok := a.Target.(*ir.Name); ok && l.fn != nil {
		l.locals = append(l.locals, variable.ID)
	}
	if fn, ok := a.Value.(*ir.Func); ok {
		fn.Name = ir.LastName(a.Target)
	}
	return a
}

func (l *lowerer) subscript(n, value syntax.Node, keys []syntax.Node) ir.Expr {
	at, x := span(n), l.expr(value)
	if len(keys) != 1 {
		tuple := &ir.Record{Span: at}
		for _, key := range keys {
			tuple.Items = append(tuple.Items, ir.Item{Value: l.expr(key)})
		}
		return &ir.Index{Span: at, X: x, Key: tuple}
	}
	if keys[0].Kind() != "slice" {
		if value.Text() == "globals()" { // as a call, the lookup can be a sink
			return &ir.Call{Span: at, Fn: &ir.Member{Span: at, X: x, Name: "get"}, Args: []ir.Arg{{Value: l.expr(keys[0])}}}
		}
		return lastPiece(&ir.Index{Span: at, X: x, Key: l.expr(keys[0])})
	}
	slice, colons := lower.Apply(at, ir.Slice, x, null(at), null(at)), 0
	for part := range keys[0].All() {
		switch {
		case !part.IsNamed():
			colons++
		case colons < 2:
			slice.Args[1+colons] = l.expr(part)
		default: // with a step, any part may be taken
			slice.Args[1] = lower.Apply(at, ir.Arithmetic, slice.Args[1], l.expr(part))
		}
	}
	return slice
}

// lastPiece respells x.rsplit(s, 1)[1] as x.split(s)[-1], which shows that it holds no s.
func lastPiece(index *ir.Index) ir.Expr {
	call, isCall := index.X.(*ir.Call)
	position, isLit := index.Key.(*ir.Lit)
	if !isCall || !isLit || len(call.Args) != 2 || position.Text != "1" && position.Text != "-1" {
		return index
	}
	method, isMethod := call.Fn.(*ir.Member)
	if limit, ok := call.Args[1].Value.(*ir.Lit); ok && isMethod && method.Name == "rsplit" && limit.Text == "1" {
		method.Name, call.Args, position.Text = "split", call.Args[:1], "-1"
	}
	return index
}

func (l *lowerer) record(n syntax.Node) ir.Expr {
	record := &ir.Record{Span: span(n)}
	if n.Kind() == "dictionary" {
		record.Kind = ir.Map
	}
	for child := range n.Children() {
		switch child.Kind() {
		case "pair":
			record.Items = append(record.Items, ir.Item{Key: l.expr(child.Field("key")), Value: l.expr(child.Field("value"))})
		case "list_splat", "list_splat_pattern", "dictionary_splat":
			record.Items = append(record.Items, ir.Item{Value: l.expr(child.Child(0)), Spread: true})
		default:
			// In a dictionary this is text that did not parse, and has no key.
			record.Items = append(record.Items, ir.Item{Value: l.expr(child), Spread: record.Kind == ir.Map})
		}
	}
	return record
}

// comprehension lowers to the loops that would fill the collection.
func (l *lowerer) comprehension(n syntax.Node) ir.Expr {
	at, element := span(n), n.Field("body")
	result, empty := name(at, l.temporary()), &ir.Record{Span: at}
	if element.Kind() == "pair" {
		empty.Kind = ir.Map
	}
	step := func() ir.Stmt {
		if empty.Kind == ir.List {
			return lower.Eval(lower.Apply(span(element), ir.Put, result, l.expr(element)))
		}
		entry := &ir.Index{Span: span(element), X: result, Key: l.expr(element.Field("key"))}
		return assign(entry.Span, entry, l.expr(element.Field("value")))
	}
	start := lower.Eval(&ir.Assign{Span: at, Target: result, Value: empty, Binding: ir.DeclareBlock})
	return &ir.Do{Span: at, Body: append([]ir.Stmt{start}, l.clauses(slices.Collect(n.Children()), step)...), Result: result}
}

// clauses nests the for and if clauses of a comprehension around its step.
func (l *lowerer) clauses(rest []syntax.Node, step func() ir.Stmt) []ir.Stmt {
	if len(rest) == 0 {
		return []ir.Stmt{step()}
	}
	clause := rest[0]
	if !l.enter(clause.Parent()) { // the step and the later clauses are lost with this one
		return nil
	}
	defer l.leave()
	switch clause.Kind() {
	case "for_in_clause":
		body := []ir.Stmt{l.nextElement(clause, ir.DeclareBlock)}
		return []ir.Stmt{&ir.Loop{Span: span(clause), Each: true, Body: append(body, l.clauses(rest[1:], step)...)}}
	case "if_clause":
		return []ir.Stmt{&ir.If{Span: span(clause), Cond: l.expr(clause.Child(0)), Then: l.clauses(rest[1:], step)}}
	}
	return l.clauses(rest[1:], step)
}

func (l *lowerer) yield(n syntax.Node) ir.Expr {
	at := span(n)
	value := l.optional(n.Child(0))
	switch {
	case value == nil:
		value = null(at)
	case n.Has("from"):
		value = lower.Apply(at, ir.Element, value)
	}
	if l.entered != "" {
		return &ir.Assign{Span: at, Target: name(at, l.entered), Value: value}
	}
	return lower.Apply(at, ir.Yield, value)
}
