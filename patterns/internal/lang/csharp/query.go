package csharp

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// query lowers a LINQ query to the loops that gather its results.
func (l *lowerer) query(n syntax.Node) ir.Expr {
	at := l.span(n)
	result := l.temporary(at)
	body := []ir.Stmt{lower.Declare(at, result, &ir.Record{Span: at, Kind: ir.List})}
	return &ir.Do{Span: at, Body: append(body, l.clauses(slices.Collect(n.Children()), result)...), Result: result}
}

// clauses nests each clause around those that follow it.
func (l *lowerer) clauses(rest []syntax.Node, result ir.Expr) []ir.Stmt {
	if len(rest) == 0 || !l.enter(rest[0].Parent()) {
		return nil
	}
	defer l.leave()
	n, at := rest[0], l.span(rest[0])
	first := func(s ir.Stmt) []ir.Stmt { return append([]ir.Stmt{s}, l.clauses(rest[1:], result)...) }
	switch n.Kind() {
	case "from_clause", "join_clause":
		return []ir.Stmt{l.ranging(n, rest[1:], result)}
	case "let_clause":
		return first(lower.Declare(at, l.name(n.Child(0)), l.expr(following(n, "="))))
	case "where_clause":
		return []ir.Stmt{&ir.If{Span: at, Cond: l.expr(operand(n)), Then: l.clauses(rest[1:], result)}}
	case "select_clause", "group_clause":
		value := l.expr(operand(n))
		if n.Kind() == "group_clause" {
			value = &ir.Unknown{Span: at, Syntax: "group", Children: []ir.Expr{value, l.expr(following(n, "by"))}}
		}
		if len(rest) > 1 { // "into" names the value, and the query goes on.
			return append([]ir.Stmt{lower.Declare(at, l.name(rest[1]), value)}, l.clauses(rest[2:], result)...)
		}
		return []ir.Stmt{lower.Eval(lower.Apply(at, ir.Put, result, value))}
	}
	return first(lower.Eval(l.unknown(n)))
}

// ranging lowers a clause that takes each element of a collection.
func (l *lowerer) ranging(n syntax.Node, rest []syntax.Node, result ir.Expr) ir.Stmt {
	at, collection := l.span(n), following(n, "in")
	var variable syntax.Node
	for child := range n.Children() {
		if child.Start() < collection.Start() {
			variable = child
		}
	}
	body := []ir.Stmt{lower.Declare(at, l.name(variable), lower.Apply(l.span(collection), ir.Element, l.expr(collection)))}
	if n.Kind() == "join_clause" {
		body = append(body, lower.Eval(lower.Opaque(at, l.expr(following(n, "on")), l.expr(following(n, "equals")))))
	}
	if into := n.OfKind("join_into_clause"); into.Exists() {
		group := &ir.Record{Span: at, Kind: ir.List, Items: []ir.Item{{Value: l.name(variable)}}}
		body = append(body, lower.Declare(at, l.name(into.Child(0)), group))
	}
	return &ir.Loop{Span: at, Each: true, Body: append(body, l.clauses(rest, result)...)}
}
