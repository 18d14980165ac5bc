package java

import (
	"strconv"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) switchExpr(n syntax.Node) ir.Expr {
	defer func(outer string) { l.yieldsTo = outer }(l.yieldsTo)
	l.yieldsTo = "%switch" + strconv.Itoa(n.Start())
	result := &ir.Name{Span: span(n), ID: l.yieldsTo}
	return &ir.Do{Span: span(n), Body: []ir.Stmt{lower.Declare(span(n), result, nil), l.switchStmt(n, true)}, Result: result}
}

// yield gives a switch expression its value and leaves it.
func (l *lowerer) yield(out []ir.Stmt, n, value syntax.Node) []ir.Stmt {
	assign := &ir.Assign{Span: span(n), Target: &ir.Name{Span: span(n), ID: l.yieldsTo}, Value: l.expr(value)}
	return append(out, lower.Eval(assign), &ir.Exit{Span: span(n), Kind: ir.Break})
}

func (l *lowerer) switchStmt(n syntax.Node, yields bool) ir.Stmt {
	out := &ir.Switch{Span: span(n), Subject: l.expr(n.Field("condition"))}
	var first []ir.Stmt
	if _, plain := out.Subject.(*ir.Name); !plain && hasPattern(n.Field("body")) {
		held := &ir.Name{Span: out.Subject.Pos(), ID: "%subject"}
		first, out.Subject = []ir.Stmt{lower.Declare(held.Span, held, out.Subject)}, held
	}
	for arm := range n.Field("body").Children() {
		out.Cases = append(out.Cases, l.arm(arm, out.Subject, yields))
	}
	return lower.After(first, out)
}

func hasPattern(arms syntax.Node) bool {
	for arm := range arms.Children() {
		for label := range arm.Children() {
			if label.Kind() == "switch_label" && label.Has("pattern") {
				return true
			}
		}
	}
	return false
}

func (l *lowerer) arm(n syntax.Node, subject ir.Expr, yields bool) ir.Case {
	out := ir.Case{Span: span(n), FallsThrough: n.Kind() != "switch_rule"}
	isDefault := false
	for child := range n.Children() {
		switch {
		case child.Kind() == "switch_label":
			isDefault = isDefault || child.Has("default") || lastChild(child).Text() == "default"
			l.label(&out, child, subject)
		case yields && !out.FallsThrough && child.Kind() == "expression_statement":
			out.Body = l.yield(out.Body, child, child.Child(0))
		default:
			out.Body = l.stmt(out.Body, child)
		}
	}
	if isDefault {
		out.Values = nil
	}
	return out
}

func (l *lowerer) label(arm *ir.Case, label syntax.Node, subject ir.Expr) {
	for value := range label.Children() {
		switch value.Kind() {
		case "pattern":
			arm.Values = append(arm.Values, &ir.Unknown{Span: span(value), Syntax: "pattern"})
			for _, bind := range l.bindings(nil, value, subject, ir.DeclareBlock) {
				arm.Body = append(arm.Body, lower.Eval(bind))
			}
		case "guard":
			arm.Body = append(arm.Body, lower.Eval(l.expr(value.Child(0))))
		default:
			arm.Values = append(arm.Values, l.expr(value))
		}
	}
}
