package csharp

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// This file lowers patterns to the tests and assignments that they stand for.

// isPattern mends the grammar's reading of "a is null && b", whose pattern runs on into the rest of the condition.
func (l *lowerer) isPattern(n syntax.Node) ir.Expr {
	pattern := n.Field("pattern")
	last := pattern
	for words.OneOf(last.Kind(), "or_pattern and_pattern negated_pattern") {
		last = lastChild(last)
	}
	var rest, constant syntax.Node
	if last.Kind() == "constant_pattern" || last.Kind() == "relational_pattern" {
		rest = last.Child(0)
	}
	for constant = rest; bindsLooserThanIs(constant); {
		constant = operand(constant)
	}
	if constant != rest {
		l.replaced[rest] = l.expr(constant)
	}
	subject, hold := l.held(l.expr(n.Field("expression")), pattern.Kind() == "constant_pattern" || pattern.Child(0).Text() == "null")
	test := l.test(subject, pattern)
	if hold != nil {
		test = lower.Apply(l.span(n), ir.Sequence, hold, test)
	}
	if op, ok := test.(*ir.Op); ok && constant == rest {
		op.Span = l.span(n)
	}
	if constant == rest {
		return test
	}
	delete(l.replaced, rest)
	l.replaced[constant] = test
	defer delete(l.replaced, constant)
	mended := l.expr(rest)
	l.runsOn = mended
	return mended
}

func bindsLooserThanIs(n syntax.Node) bool {
	return n.Kind() == "conditional_expression" || n.Kind() == "binary_expression" && words.OneOf(n.Field("operator").Text(), "&& || ?? == !=")
}

// held returns an expression that may be read many times, and the assignment that must run first, if any.
func (l *lowerer) held(value ir.Expr, isReadOnce bool) (subject, hold ir.Expr) {
	if isReadOnce || isPlace(value) {
		return value, nil
	}
	subject = l.hoist(l.temporary(value.Pos()), nil)
	return subject, assign(value.Pos(), subject, value)
}

// test returns whether a subject matches a pattern, having given the pattern's variables their values.
func (l *lowerer) test(subject ir.Expr, n syntax.Node) ir.Expr {
	at := l.span(n)
	if !l.enter(n) {
		return lower.Opaque(at)
	}
	defer l.leave()
	switch n.Kind() {
	case "discard":
		return truth(at)
	case "parenthesized_pattern":
		return l.test(subject, n.Child(0))
	case "constant_pattern":
		return l.comparedWith(at, subject, l.expr(n.Child(0)))
	case "type_pattern":
		return lower.Apply(at, ir.Is, subject, l.someType(n.Child(0)))
	case "relational_pattern":
		symbol := strings.TrimSpace(n.Text()[:max(0, n.Child(0).Start()-n.Start())])
		return lower.Apply(at, lower.Operator(symbol), subject, l.expr(n.Child(0)))
	case "negated_pattern":
		return lower.Apply(at, ir.Not, l.test(subject, n.Child(0)))
	case "and_pattern", "or_pattern":
		return l.combined(subject, n)
	case "declaration_pattern", "var_pattern", "recursive_pattern", "list_pattern":
		return l.structure(subject, n)
	}
	return lower.Opaque(at, subject)
}

func (l *lowerer) combined(subject ir.Expr, n syntax.Node) ir.Expr {
	op, kind := &ir.Op{Span: l.span(n), Op: lower.Operator(n.Field("operator").Text())}, n.Kind()
	var parts []syntax.Node
	for ; n.Kind() == kind; n = n.Field("left") {
		parts = append(parts, n.Field("right"))
	}
	for _, part := range slices.Backward(append(parts, n)) {
		op.Args = append(op.Args, l.test(subject, part))
	}
	return op
}

// comparedWith tests a subject against a constant or a type, which only their declarations tell apart.
func (l *lowerer) comparedWith(at ir.Span, subject, other ir.Expr) ir.Expr {
	switch other := other.(type) {
	case *ir.Name:
		if !l.constants[other.ID] {
			return lower.Apply(at, ir.Is, subject, other)
		}
	case *ir.Record, *ir.Index, *ir.Call:
		return lower.Opaque(at, subject)
	}
	return compared(&ir.Op{Span: at, Op: ir.Equal, Args: []ir.Expr{subject, other}})
}

// structure lowers a pattern with a type, parts or a variable.
func (l *lowerer) structure(subject ir.Expr, n syntax.Node) ir.Expr {
	at, class := l.span(n), l.typ(n.Field("type"))
	var steps, tests []ir.Expr
	switch {
	case class != nil:
		tests = append(tests, lower.Apply(at, ir.Is, subject, class))
	case n.Kind() == "recursive_pattern":
		tests = append(tests, lower.Apply(at, ir.Not, lower.Apply(at, ir.Equal, subject, null(at))))
	case n.Kind() == "list_pattern":
		tests = append(tests, lower.Opaque(at))
	}
	for part := range n.Children() {
		switch {
		case part.FieldName() == "type":
		case part.FieldName() == "name" || part.Kind() == "parenthesized_variable_designation":
			value := subject
			if class != nil {
				value = &ir.Cast{Span: at, X: subject, Type: class}
			}
			steps = append(steps, assign(at, l.introduce(l.designation(part)), value))
		case strings.HasSuffix(part.Kind(), "_clause"):
			for i, inner := range slices.Collect(part.Children()) {
				tests = append(tests, l.subpattern(subject, i, inner))
			}
		case n.Kind() == "list_pattern":
			steps = append(steps, l.test(lower.Apply(at, ir.Element, subject), part))
		}
	}
	whole := truth(at)
	if len(tests) == 1 {
		whole = tests[0]
	} else if len(tests) > 1 {
		whole = lower.Apply(at, ir.And, tests...)
	}
	if len(steps) == 0 {
		return whole
	}
	return lower.Apply(at, ir.Sequence, append(steps, whole)...)
}

// introduce declares the variables of a designation.
func (l *lowerer) introduce(designation ir.Expr) ir.Expr {
	ir.Walk(designation, func(n ir.Node) bool {
		if variable, ok := n.(*ir.Name); ok {
			l.hoist(variable, nil)
		}
		return true
	})
	return designation
}

// subpattern tests a property, or the part at a position.
func (l *lowerer) subpattern(subject ir.Expr, position int, n syntax.Node) ir.Expr {
	at := l.span(n)
	if !n.Has(":") {
		return l.test(partAt(at, subject, position), lastChild(n))
	}
	for name := range strings.SplitSeq(ir.Dotted(l.expr(n.Child(0))), ".") {
		subject = member(at, subject, name)
	}
	return l.test(subject, lastChild(n))
}

// positionalTest lowers "a is Type(parts)", where the grammar gives the parts as arguments.
func (l *lowerer) positionalTest(is, parts syntax.Node) ir.Expr {
	at := l.span(is)
	subject, hold := l.held(l.expr(is.Field("left")), false)
	steps := []ir.Expr{subject}
	if hold != nil {
		steps[0] = hold
	}
	for i, part := range slices.Collect(parts.Children()) {
		if valueOf(part).Kind() == "declaration_expression" {
			steps = append(steps, assign(at, l.expr(valueOf(part)), partAt(at, subject, i)))
		}
	}
	return lower.Opaque(at, steps...)
}

// arm is a section of a switch statement or an arm of a switch expression.
type arm struct {
	node, pattern, when syntax.Node
	body                func() []ir.Stmt
}

func (l *lowerer) switchStatement(n syntax.Node) ir.Stmt {
	var arms []arm
	for section := range n.Field("body").Children() {
		if section.Kind() != "switch_section" {
			continue
		}
		a := arm{node: section, pattern: following(section, "case"), when: section.OfKind("when_clause")}
		a.body = func() (body []ir.Stmt) {
			for child := range section.Children() {
				if child != a.pattern && child != a.when {
					body = l.stmt(body, child)
				}
			}
			return body
		}
		arms = append(arms, a)
	}
	return l.choice(n, n.Field("value"), arms)
}

func (l *lowerer) switchExpression(n, declared syntax.Node) ir.Expr {
	at := l.span(n)
	result := l.temporary(at)
	var arms []arm
	for child := range n.Children() {
		if child.Kind() != "switch_expression_arm" {
			continue
		}
		arms = append(arms, arm{node: child, pattern: child.Child(0), when: child.OfKind("when_clause"), body: func() []ir.Stmt {
			place := l.span(child)
			return []ir.Stmt{lower.Eval(assign(place, result, l.expected(following(child, "=>"), declared))), &ir.Exit{Span: place, Kind: ir.Break}}
		}})
	}
	return &ir.Do{Span: at, Body: []ir.Stmt{lower.Declare(at, result, nil), l.choice(n, operand(n), arms)}, Result: result}
}

// choice is a switch on its subject if every arm has a plain constant, and else one on conditions.
func (l *lowerer) choice(n, written syntax.Node, arms []arm) ir.Stmt {
	isDefault := func(a arm) bool { return (!a.pattern.Exists() || a.pattern.Text() == "_") && !a.when.Exists() }
	isPlain := !slices.ContainsFunc(arms, func(a arm) bool { return !isDefault(a) && !l.isConstant(a) })
	subject, hold := l.held(l.expr(written), isPlain)
	out := &ir.Switch{Span: l.span(n)}
	if isPlain {
		out.Subject = subject
	}
	for _, a := range arms {
		one := ir.Case{Span: l.span(a.node), FallsThrough: true}
		switch {
		case isDefault(a):
		case isPlain:
			one.Values = []ir.Expr{l.expr(constantIn(a.pattern))}
		case a.when.Exists():
			one.Values = []ir.Expr{lower.Apply(one.Span, ir.And, l.test(subject, a.pattern), l.expr(operand(a.when)))}
		default:
			one.Values = []ir.Expr{l.test(subject, a.pattern)}
		}
		one.Body = a.body()
		if last := len(out.Cases) - 1; last >= 0 && len(out.Cases[last].Body) == 0 && out.Cases[last].Values != nil && one.Values != nil {
			one.Start, one.Values, out.Cases = out.Cases[last].Start, append(out.Cases[last].Values, one.Values...), out.Cases[:last]
		}
		out.Cases = append(out.Cases, one)
	}
	if hold != nil {
		return lower.After([]ir.Stmt{lower.Eval(hold)}, out)
	}
	return out
}

func constantIn(pattern syntax.Node) syntax.Node {
	if pattern.Kind() == "constant_pattern" {
		return pattern.Child(0)
	}
	return pattern
}

func (l *lowerer) isConstant(a arm) bool {
	value := constantIn(a.pattern)
	isValue := strings.HasSuffix(value.Kind(), "_literal") || words.OneOf(value.Kind(), "member_access_expression prefix_unary_expression invocation_expression")
	return !a.when.Exists() && (isValue || l.constants[value.Text()])
}
