package csharp

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) operation(n, declared syntax.Node) ir.Expr {
	switch at := l.span(n); n.Kind() {
	case "binary_expression":
		return l.binary(n, declared)
	case "prefix_unary_expression", "postfix_unary_expression":
		return l.unary(n)
	case "assignment_expression":
		return l.assignment(n)
	case "conditional_expression":
		return &ir.Cond{
			Span: at, If: l.expr(n.Field("condition")),
			Then: l.expected(n.Field("consequence"), declared), Else: l.expected(n.Field("alternative"), declared),
		}
	case "cast_expression":
		return cast(at, l.expr(n.Field("value")), l.someType(n.Field("type")))
	case "as_expression":
		return cast(at, l.expr(n.Field("left")), l.someType(n.Field("right")))
	case "is_expression":
		return l.comparedWith(at, l.expr(n.Field("left")), l.someType(n.Field("right")))
	case "is_pattern_expression":
		return l.isPattern(n)
	case "switch_expression":
		return l.switchExpression(n, declared)
	case "throw_expression":
		return &ir.Do{Span: at, Body: []ir.Stmt{&ir.Exit{Span: at, Kind: ir.Throw, Value: l.expr(operand(n))}}, Result: null(at)}
	case "default_expression", "sizeof_expression":
		return lower.Opaque(at)
	case "range_expression":
		// The grammar binds the ".." of a spread tighter than a call, so here it is only its operand.
		if strings.HasPrefix(n.Text(), "..") && n.Child(0).Exists() {
			return l.expr(n.Child(0))
		}
	}
	return l.unknown(n)
}

// cast also serves for the conversion that makes markup of text, which is a constructor.
func cast(at ir.Span, value, to ir.Expr) ir.Expr {
	if ir.LastName(to) == "MarkupString" {
		return &ir.Call{Span: at, Fn: to, Args: []ir.Arg{{Value: value}}, New: true}
	}
	return &ir.Cast{Span: at, X: value, Type: to}
}

func operatorOf(symbol string) ir.Operator {
	if symbol == "??" {
		return ir.Coalesce
	}
	return lower.Operator(symbol)
}

func (l *lowerer) binary(n, declared syntax.Node) ir.Expr {
	symbol := n.Field("operator").Text()
	operands, left := []syntax.Node{n.Field("right")}, n.Field("left")
	chains := symbol == "+" || symbol == "&&" || symbol == "||"
	for chains && left.Kind() == "binary_expression" && left.Field("operator").Text() == symbol && l.replaced[left] == nil {
		operands, left = append(operands, left.Field("right")), left.Field("left")
	}
	op := &ir.Op{Span: l.span(n), Op: operatorOf(symbol), Args: []ir.Expr{l.expr(left)}}
	for _, right := range slices.Backward(operands) {
		op.Args = append(op.Args, l.expected(right, declared))
	}
	switch last := op.Args[len(op.Args)-1]; {
	case last == l.runsOn && operands[0].Kind() != "parenthesized_expression" && (op.Op == ir.And || op.Op == ir.Or):
		l.runsOn = joinFront(op, last)
		return l.runsOn
	case op.Op == ir.Coalesce && operands[0].Kind() == "throw_expression":
		return l.orThrow(op)
	case symbol == "!=":
		return lower.Apply(op.Span, ir.Not, compared(op))
	}
	return compared(op)
}

// joinFront has an operator take, of its last operand, only the start that binds at least as tightly.
func joinFront(op *ir.Op, last ir.Expr) ir.Expr {
	switch loose := last.(type) {
	case *ir.Cond:
		loose.Start, loose.If = op.Start, joinFront(op, loose.If)
		return loose
	case *ir.Op:
		if loose.Op == ir.Or && op.Op == ir.And {
			loose.Start, loose.Args[0] = op.Start, joinFront(op, loose.Args[0])
			return loose
		}
	}
	op.End, op.Args[len(op.Args)-1] = max(op.Start, last.Pos().End), last
	return op
}

// orThrow lowers "a ?? throw b" to a test, so that the path on which a has a value goes on.
func (l *lowerer) orThrow(op *ir.Op) ir.Expr {
	held := l.temporary(op.Args[0].Pos())
	test := &ir.If{Span: op.Span, Cond: lower.Apply(op.Span, ir.Equal, held, null(op.Span)), Then: []ir.Stmt{lower.Eval(op.Args[1])}}
	if thrown, ok := op.Args[1].(*ir.Do); ok {
		test.Then = thrown.Body
	}
	return &ir.Do{Span: op.Span, Body: []ir.Stmt{lower.Declare(held.Span, held, op.Args[0]), test}, Result: held}
}

var indexOf = lower.Search{Method: "IndexOf", StartsWith: "StartsWith"}

// compared takes a comparison of a call's result with true or false for the test that it is.
func compared(op *ir.Op) ir.Expr {
	_, isCall := op.Args[0].(*ir.Call)
	if lit, ok := op.Args[1].(*ir.Lit); ok && isCall && op.Op == ir.Equal && lit.Kind == ir.Bool {
		if lit.Text == "true" {
			return op.Args[0]
		}
		return lower.Apply(op.Span, ir.Not, op.Args[0])
	}
	if call, ok := op.Args[0].(*ir.Call); ok && len(call.Args) == 2 && strings.HasPrefix(ir.Dotted(call.Args[1].Value), "StringComparison.") {
		simple := &ir.Op{Span: op.Span, Op: op.Op, Args: []ir.Expr{&ir.Call{Span: call.Span, Fn: call.Fn, Args: call.Args[:1]}, op.Args[1]}}
		if test := indexOf.Test(simple); test != ir.Expr(simple) {
			return test
		}
	}
	return indexOf.Test(op)
}

func (l *lowerer) unary(n syntax.Node) ir.Expr {
	at, value, isPostfix := l.span(n), l.expr(operand(n)), n.Kind() == "postfix_unary_expression"
	switch parent := n.Parent().Kind(); {
	case n.Has("++"), n.Has("--"):
		return lower.Step(at, value, n.Has("--"), isPostfix && parent != "expression_statement" && parent != "for_statement")
	case isPostfix, n.Has("*"), n.Has("&"):
		return value
	case n.Has("!"):
		return lower.Apply(at, ir.Not, value)
	case n.Has("-"), n.Has("^"): // A position from the end counts backwards.
		return lower.Negative(at, value)
	}
	return lower.Opaque(at, value)
}

func (l *lowerer) assignment(n syntax.Node) ir.Expr {
	at, left := l.span(n), n.Field("left")
	if left.Text() == "_" {
		return l.expr(n.Field("right"))
	}
	target := l.target(left)
	value := l.givenTo(target, n.Field("right"))
	// An event that is given one more function may run either.
	if _, isFunction := value.(*ir.Func); isFunction && n.Has("+=") {
		return assign(at, target, &ir.Cond{Span: at, If: lower.Opaque(at), Then: value, Else: lower.Again(target)})
	}
	if symbol := strings.TrimSuffix(n.Field("operator").Text(), "="); symbol != "" {
		value = lower.Apply(at, operatorOf(symbol), lower.Again(target), value)
	}
	return withRouting(&ir.Assign{Span: at, Target: target, Value: value})
}

// givenTo lowers an assigned value. A "new()" is taken to be of the type that its target is named after, as properties mostly are.
func (l *lowerer) givenTo(target ir.Expr, n syntax.Node) ir.Expr {
	if name := ir.LastName(target); n.Kind() == "implicit_object_creation_expression" && name != "" && 'A' <= name[0] && name[0] <= 'Z' {
		return l.construction(n, &ir.Name{Span: startOf(l.span(n)), ID: name})
	}
	return l.expr(n)
}

// target lowers what is assigned to.
func (l *lowerer) target(n syntax.Node) ir.Expr {
	if n.Kind() != "tuple_expression" || !l.enter(n) {
		return l.expr(n)
	}
	defer l.leave()
	tuple := &ir.Record{Span: l.span(n), Kind: ir.List}
	for part := range n.Children() {
		tuple.Items = append(tuple.Items, ir.Item{Value: l.target(valueOf(part))})
	}
	return tuple
}
