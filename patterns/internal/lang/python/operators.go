package python

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// operation lowers an operator, and anything else as an Unknown.
func (l *lowerer) operation(n syntax.Node) ir.Expr {
	at := span(n)
	switch n.Kind() {
	case "binary_operator", "boolean_operator":
		return l.binary(n)
	case "comparison_operator":
		return l.comparisons(n)
	case "union_type":
		return lower.Apply(at, ir.BitOr, l.expr(n.Child(0)), l.expr(n.Child(1)))
	case "not_operator":
		return lower.Apply(at, ir.Not, l.expr(n.Field("argument")))
	case "unary_operator":
		operand := l.expr(n.Field("argument"))
		if lit, ok := operand.(*ir.Lit); ok && lit.Kind == ir.Number && n.Has("-") && !strings.HasPrefix(lit.Text, "-") {
			return &ir.Lit{Span: at, Kind: ir.Number, Text: "-" + lit.Text}
		}
		return lower.Apply(at, ir.Arithmetic, operand)
	case "augmented_assignment":
		target := l.expr(n.Field("left"))
		operator := binaryOperator(strings.TrimSuffix(n.Field("operator").Kind(), "="))
		return &ir.Assign{Span: at, Target: target, Value: lower.Apply(at, operator, l.expr(n.Field("left")), l.expr(n.Field("right")))}
	case "slice":
		return lower.Apply(at, ir.Arithmetic, append(l.children(n), null(at))...)
	}
	return &ir.Unknown{Span: at, Syntax: n.Kind(), Children: l.children(n)}
}

func binaryOperator(token string) ir.Operator {
	if token == "|" {
		return ir.BitOr
	}
	return lower.Operator(token)
}

// binary flattens a chain of "+", "and" or "or", however long it is.
func (l *lowerer) binary(n syntax.Node) ir.Expr {
	token := n.Field("operator").Kind()
	result := lower.Apply(span(n), binaryOperator(token))
	chains := result.Op == ir.Add || result.Op == ir.And || result.Op == ir.Or
	operands, left := []syntax.Node{n.Field("right")}, n.Field("left")
	for chains && left.Kind() == n.Kind() && left.Field("operator").Kind() == token {
		operands, left = append(operands, left.Field("right")), left.Field("left")
	}
	for _, operand := range slices.Backward(append(operands, left)) {
		result.Args = append(result.Args, l.expr(operand))
	}
	return result
}

// comparisons lowers "a < b < c" as "a < b and b < c".
func (l *lowerer) comparisons(n syntax.Node) ir.Expr {
	at := span(n)
	operands, tokens := l.children(n), slices.Collect(n.Fields("operators"))
	if len(tokens) == 0 || len(operands) != len(tokens)+1 {
		return &ir.Unknown{Span: at, Syntax: n.Kind(), Children: operands}
	}
	all, left := lower.Apply(at, ir.And), operands[0]
	for i, token := range tokens {
		right, next := operands[i+1], operands[i+1]
		if _, named := right.(*ir.Name); !named && i+1 < len(tokens) {
			next = name(right.Pos(), l.temporary())
			right = &ir.Assign{Span: right.Pos(), Target: next, Value: right}
		}
		all.Args = append(all.Args, compare(at, token.Kind(), left, right))
		left = next
	}
	if len(all.Args) == 1 {
		return all.Args[0]
	}
	return all
}

var find = lower.Search{Method: "find", StartsWith: "startswith"}

func compare(at ir.Span, token string, left, right ir.Expr) ir.Expr {
	switch token {
	case "==", "is":
		return find.Test(lower.Apply(at, ir.Equal, left, right))
	case "!=", "<>", "is not":
		return lower.Apply(at, ir.Not, find.Test(lower.Apply(at, ir.Equal, left, right)))
	case "in":
		return lower.Apply(at, ir.In, left, right)
	case "not in":
		return lower.Apply(at, ir.Not, lower.Apply(at, ir.In, left, right))
	case "<":
		return find.Test(lower.Apply(at, ir.Less, left, right))
	case "<=":
		return find.Test(lower.Apply(at, ir.LessEqual, left, right))
	case ">":
		return find.Test(lower.Apply(at, ir.Greater, left, right))
	case ">=":
		return find.Test(lower.Apply(at, ir.GreaterEqual, left, right))
	}
	return lower.Apply(at, ir.Arithmetic, left, right)
}
