package javascript

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// operation lowers the use of an operator. It is nil for anything else.
func (l *lowerer) operation(n syntax.Node) ir.Expr {
	at, token := span(n), n.Field("operator").Kind()
	switch n.Kind() {
	case "binary_expression":
		return l.binary(n, token)
	case "unary_expression":
		return unary(at, token, l.expr(n.Field("argument")))
	case "augmented_assignment_expression":
		target := l.target(n.Field("left"))
		return update(at, target, operatorOf(strings.TrimSuffix(token, "=")), l.expr(n.Field("right")))
	case "update_expression":
		return update(at, l.target(n.Field("argument")), ir.Arithmetic, &ir.Lit{Span: at, Kind: ir.Number, Text: "1"})
	case "sequence_expression":
		sequence := lower.Apply(at, ir.Sequence)
		for child := range n.Children() {
			// Compilers write (0, module.f)(x) for f(x).
			if child.Text() != "0" || child.End() == n.End() {
				sequence.Args = append(sequence.Args, l.expr(child))
			}
		}
		if len(sequence.Args) == 1 {
			return sequence.Args[0]
		}
		return sequence
	case "yield_expression":
		if !n.Child(0).Exists() {
			return lower.Apply(at, ir.Yield, null(at))
		}
		if n.Has("*") {
			return lower.Apply(at, ir.Yield, lower.Apply(at, ir.Element, l.expr(n.Child(0))))
		}
		return lower.Apply(at, ir.Yield, l.expr(n.Child(0)))
	}
	return nil
}

// operatorOf leaves "/", "%" and "|" as arithmetic, which is all they can be here.
func operatorOf(token string) ir.Operator {
	switch token {
	case "/", "%":
		return ir.Arithmetic
	case "in":
		return ir.In
	case "instanceof":
		return ir.Is
	case "??":
		return ir.Coalesce
	}
	return lower.Operator(token)
}

func (l *lowerer) binary(n syntax.Node, token string) ir.Expr {
	result := lower.Apply(span(n), operatorOf(token))
	operands, left := []syntax.Node{n.Field("right")}, n.Field("left")
	if result.Op == ir.Add || result.Op == ir.And || result.Op == ir.Or {
		for left.Kind() == "binary_expression" && left.Field("operator").Kind() == token {
			operands, left = append(operands, left.Field("right")), left.Field("left")
		}
	}
	for _, operand := range slices.Backward(append(operands, left)) {
		result.Args = append(result.Args, l.expr(operand))
	}
	x := indexOf.Test(result)
	if token == "!=" || token == "!==" {
		return lower.Apply(result.Span, ir.Not, x)
	}
	return x
}

var indexOf = lower.Search{Method: "indexOf", StartsWith: "startsWith"}

func unary(at ir.Span, token string, x ir.Expr) ir.Expr {
	switch token {
	case "!":
		return lower.Apply(at, ir.Not, x)
	case "typeof":
		return lower.Apply(at, ir.TypeOf, x)
	case "delete":
		return lower.Apply(at, ir.Delete, x)
	case "void":
		return lower.Apply(at, ir.Sequence, x, null(at))
	case "-":
		if lit, ok := x.(*ir.Lit); ok && lit.Kind == ir.Number && !strings.HasPrefix(lit.Text, "-") {
			return &ir.Lit{Span: at, Kind: ir.Number, Text: "-" + lit.Text}
		}
	case "~":
		if within, sought := indexOf.Operands(x); within != nil {
			return lower.Apply(at, ir.In, sought, within)
		}
	}
	return lower.Apply(at, ir.Arithmetic, x)
}

// update lowers a compound assignment. The target is both read and written, so
// one that is more than a chain of names is read as an Unknown: sharing it
// would double the size of the IR at each level of nesting.
func update(at ir.Span, target ir.Expr, operator ir.Operator, operand ir.Expr) ir.Expr {
	old := target
	if !isPlace(target) {
		old = &ir.Unknown{Span: target.Pos(), Syntax: "assignment target"}
	}
	return &ir.Assign{Span: at, Target: target, Value: lower.Apply(at, operator, old, operand)}
}

// isPlace reports whether an expression is free of assignments and functions.
func isPlace(e ir.Expr) bool {
	plain := true
	ir.Walk(e, func(n ir.Node) bool {
		switch n.(type) {
		case *ir.Assign, *ir.Func, *ir.Class:
			plain = false
		}
		return plain
	})
	return plain
}
