package php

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
	case "binary_expression":
		return l.binary(n)
	case "unary_op_expression":
		return l.unary(n)
	case "augmented_assignment_expression":
		token := strings.TrimSuffix(n.Field("operator").Kind(), "=")
		right := l.expr(n.Field("right"))
		variable, _, _ := strings.Cut(n.Field("left").Text(), "[")
		if _, isBuilt := right.(*ir.Text); isBuilt && l.variables.fn == nil && l.isOnlyAppendedTo(variable) {
			// A script only adds to a variable for its includer to print.
			right = callOf(at, name(at, "includer's echo"), right)
		}
		return assign(at, l.expr(n.Field("left")), combine(at, token, l.expr(n.Field("left")), right))
	case "update_expression":
		return assign(at, l.expr(n.Field("argument")), lower.Apply(at, ir.Arithmetic, l.expr(n.Field("argument"))))
	case "cast_expression":
		return cast(at, n.Field("type").Text(), l.expr(n.Field("value")))
	case "conditional_expression":
		return l.conditional(n)
	case "dynamic_variable_name":
		if inner := n.Child(0); inner.Kind() == "name" { // "${name}"
			return name(at, l.variableID(sigil+inner.Text()))
		}
		return &ir.Index{Span: at, X: definedVariables(at), Key: l.expr(n.Child(0))}
	}
	unknown := &ir.Unknown{Span: at, Syntax: n.Kind()}
	for child := range n.Children() {
		unknown.Children = append(unknown.Children, l.expr(child))
	}
	return unknown
}

func definedVariables(at ir.Span) ir.Expr { return callOf(at, qualified(at, "get_defined_vars")) }

func (l *lowerer) conditional(n syntax.Node) ir.Expr {
	at, test := span(n), l.expr(n.Field("condition"))
	if body := n.Field("body"); body.Exists() {
		return &ir.Cond{Span: at, If: test, Then: l.expr(body), Else: l.expr(n.Field("alternative"))}
	}
	return lower.Apply(at, ir.Coalesce, test, l.expr(n.Field("alternative")))
}

func cast(at ir.Span, to string, x ir.Expr) ir.Expr {
	switch strings.ToLower(to) {
	case "int", "integer":
		return callOf(at, qualified(at, "intval"), x)
	case "float", "double", "real":
		return callOf(at, qualified(at, "floatval"), x)
	case "bool", "boolean":
		return lower.Apply(at, ir.Not, not(x))
	case "string", "binary":
		return &ir.Text{Span: at, Parts: []ir.Expr{x}}
	}
	return x
}

func (l *lowerer) unary(n syntax.Node) ir.Expr {
	at, operand := span(n), l.expr(n.Child(0))
	lit, isLiteral := operand.(*ir.Lit)
	switch {
	case n.Has("!"):
		return lower.Apply(at, ir.Not, operand)
	case n.Has("-") && isLiteral && lit.Kind == ir.Number && !strings.HasPrefix(lit.Text, "-"):
		return &ir.Lit{Span: at, Kind: ir.Number, Text: "-" + lit.Text}
	}
	return lower.Apply(at, ir.Arithmetic, operand)
}

// binary flattens a chain of ".", "+", "&&" or "||", however long it is.
func (l *lowerer) binary(n syntax.Node) ir.Expr {
	at, token := span(n), n.Field("operator").Kind()
	if token == "instanceof" {
		return lower.Apply(at, ir.Is, l.expr(n.Field("left")), l.className(n.Field("right")))
	}
	if after := n.Field("operator").End(); token == "|" && after < len(l.file.Text) && l.file.Text[after] == '>' {
		given := l.expr(n.Field("left"))
		return callOf(at, l.expr(n.Field("right")), given)
	}
	chains := slices.Contains([]string{".", "+", "&&", "||", "and", "or"}, token)
	nodes, left := []syntax.Node{n.Field("right")}, n.Field("left")
	for chains && left.Kind() == n.Kind() && left.Field("operator").Kind() == token {
		nodes, left = append(nodes, left.Field("right")), left.Field("left")
	}
	operands := make([]ir.Expr, 0, len(nodes)+1)
	for _, operand := range slices.Backward(append(nodes, left)) {
		operands = append(operands, l.expr(operand))
	}
	return combine(at, token, operands...)
}

func combine(at ir.Span, token string, operands ...ir.Expr) ir.Expr {
	switch token {
	case ".":
		return joined(at, operands)
	case "??":
		return lower.Apply(at, ir.Coalesce, operands...)
	case "|":
		return lower.Apply(at, ir.BitOr, operands...)
	case "/":
		return lower.Apply(at, ir.Arithmetic, operands...)
	case "==", "===":
		return equality(at, operands[0], operands[1], token == "===")
	case "!=", "!==", "<>":
		return lower.Apply(at, ir.Not, equality(at, operands[0], operands[1], token == "!=="))
	case ">":
		if isCallOf(operands[0], "preg_match") && isSpelled(operands[1], "0") {
			return operands[0]
		}
	}
	return lower.Apply(at, lower.Operator(token), operands...)
}

// joined is concatenation. Interpolated operands give up their parts, so that each hole is seen after all the text before it.
func joined(at ir.Span, operands []ir.Expr) ir.Expr {
	whole := &ir.Text{Span: at}
	for _, operand := range operands {
		if inner, ok := operand.(*ir.Text); ok {
			whole.Parts = append(whole.Parts, inner.Parts...)
		} else {
			whole.Parts = append(whole.Parts, operand)
		}
	}
	return whole
}

// equality reads a comparison of a search's result as the test that it is.
func equality(at ir.Span, left, right ir.Expr, isStrict bool) ir.Expr {
	search, result := left, right
	if _, comesFirst := left.(*ir.Lit); comesFirst {
		search, result = right, left
	}
	call, _ := search.(*ir.Call)
	finds := isCallOf(search, "strpos", "stripos", "mb_strpos", "mb_stripos") && len(call.Args) == 2
	switch {
	case isCallOf(search, "preg_match") && isSpelled(result, "1"):
		return search
	case isCallOf(search, "preg_match") && isSpelled(result, "0"):
		return lower.Apply(at, ir.Not, search)
	case finds && !isStrict && (isSpelled(result, "false") || isSpelled(result, "0")):
		// Both the start of the text and nowhere in it are equal to either.
		return lower.Apply(at, ir.Not, search)
	case finds && isSpelled(result, "false"):
		return lower.Apply(at, ir.Not, lower.Apply(at, ir.In, call.Args[1].Value, call.Args[0].Value))
	case finds && isSpelled(result, "0"):
		return callOf(at, qualified(at, "str_starts_with"), call.Args[0].Value, call.Args[1].Value)
	case isCallOf(search, "substr", "mb_substr") && len(call.Args) == 3 && isSpelled(call.Args[1].Value, "0"):
		return callOf(at, qualified(at, "str_starts_with"), call.Args[0].Value, result)
	}
	return lower.Apply(at, ir.Equal, left, right)
}

func isCallOf(e ir.Expr, functions ...string) bool {
	call, ok := e.(*ir.Call)
	return ok && slices.Contains(functions, functionOf(call))
}

// isSpelled reports whether an expression is a number or a truth value that is written so.
func isSpelled(e ir.Expr, spelling string) bool {
	lit, ok := e.(*ir.Lit)
	return ok && lit.Kind != ir.String && lit.Text == spelling
}
