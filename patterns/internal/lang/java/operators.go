package java

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) operation(n syntax.Node) ir.Expr {
	switch n.Kind() {
	case "binary_expression":
		return l.binary(n)
	case "unary_expression":
		return l.unary(n)
	case "assignment_expression":
		return l.assignment(n)
	case "update_expression":
		return l.step(n)
	case "ternary_expression":
		return &ir.Cond{
			Span: span(n), If: l.expr(n.Field("condition")), Then: l.expr(n.Field("consequence")), Else: l.expr(n.Field("alternative")),
		}
	case "cast_expression":
		return &ir.Cast{Span: span(n), X: l.expr(n.Field("value")), Type: l.someType(n.Field("type"))}
	case "instanceof_expression":
		return l.instanceOf(n)
	}
	return l.unknown(n)
}

func (l *lowerer) binary(n syntax.Node) ir.Expr {
	symbol := n.Field("operator").Text()
	operands, left := []syntax.Node{n.Field("right")}, n.Field("left")
	chains := symbol == "+" || symbol == "&&" || symbol == "||"
	for chains && left.Kind() == "binary_expression" && left.Field("operator").Text() == symbol {
		operands, left = append(operands, left.Field("right")), left.Field("left")
	}
	op := &ir.Op{Span: span(n), Op: lower.Operator(symbol), Args: []ir.Expr{l.expr(left)}}
	for _, operand := range slices.Backward(operands) {
		op.Args = append(op.Args, l.expr(operand))
	}
	if symbol == "!=" {
		return lower.Apply(op.Span, ir.Not, indexOf.Test(op))
	}
	return indexOf.Test(op)
}

var indexOf = lower.Search{Method: "indexOf", StartsWith: "startsWith"}

func (l *lowerer) unary(n syntax.Node) ir.Expr {
	symbol, operand := n.Field("operator").Text(), l.expr(n.Field("operand"))
	if symbol == "!" {
		return lower.Apply(span(n), ir.Not, operand)
	}
	if symbol == "-" {
		return lower.Negative(span(n), operand)
	}
	return lower.Opaque(span(n), operand)
}

func (l *lowerer) assignment(n syntax.Node) ir.Expr {
	assign := &ir.Assign{Span: span(n), Target: l.expr(n.Field("left")), Value: l.expr(n.Field("right"))}
	if symbol := strings.TrimSuffix(n.Field("operator").Text(), "="); symbol != "" {
		assign.Value = lower.Apply(assign.Span, lower.Operator(symbol), lower.Again(assign.Target), assign.Value)
	}
	return assign
}

// step lowers "++" and "--". Written after its operand, one yields the old value.
func (l *lowerer) step(n syntax.Node) ir.Expr {
	parent := n.Parent().Kind()
	yieldsOld := n.Child(0).Start() == n.Start() && parent != "expression_statement" && parent != "for_statement"
	return lower.Step(span(n), l.expr(n.Child(0)), n.Has("--"), yieldsOld)
}

// instanceOf binds its pattern's variables for the whole method, as they stay
// in scope after an "if (!(x instanceof T t)) return".
func (l *lowerer) instanceOf(n syntax.Node) ir.Expr {
	at, subject := span(n), l.expr(n.Field("left"))
	if bound := n.Field("name"); bound.Exists() {
		typ := l.someType(n.Field("right"))
		bind := &ir.Assign{Span: at, Target: name(bound), Value: &ir.Cast{Span: at, X: subject, Type: typ}, Binding: ir.DeclareFunc}
		return lower.Opaque(at, bind)
	}
	if pattern := n.Field("pattern"); pattern.Exists() {
		held := &ir.Name{Span: subject.Pos(), ID: "%subject"}
		hold := &ir.Assign{Span: at, Target: held, Value: subject, Binding: ir.DeclareFunc}
		return lower.Opaque(at, l.bindings([]ir.Expr{hold}, pattern, held, ir.DeclareFunc)...)
	}
	return lower.Apply(at, ir.Is, subject, l.someType(n.Field("right")))
}

// bindings appends an assignment for each variable of a pattern. Every part of
// a record takes the data of the whole.
func (l *lowerer) bindings(out []ir.Expr, pattern syntax.Node, subject ir.Expr, binding ir.Binding) []ir.Expr {
	if !l.enter(pattern) {
		return out
	}
	defer l.leave()
	switch at := span(pattern); pattern.Kind() {
	case "record_pattern_component":
		subject = lower.Apply(at, ir.Element, subject)
		fallthrough
	case "type_pattern":
		value := &ir.Cast{Span: at, X: subject, Type: l.someType(pattern.Child(0))}
		return append(out, &ir.Assign{Span: at, Target: name(lastChild(pattern)), Value: value, Binding: binding})
	}
	for part := range pattern.Children() {
		out = l.bindings(out, part, subject, binding)
	}
	return out
}
