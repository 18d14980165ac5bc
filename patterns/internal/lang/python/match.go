package python

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// match lowers to a chain of Ifs, not a Switch: cases have guards, and a break
// inside one leaves the enclosing loop.
func (l *lowerer) match(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	subjects := slices.Collect(n.Fields("subject"))
	subject := l.expr(n.Field("subject"))
	if len(subjects) > 1 {
		tuple := &ir.Record{Span: span(n), Items: []ir.Item{{Value: subject}}}
		for _, other := range subjects[1:] {
			tuple.Items = append(tuple.Items, ir.Item{Value: l.expr(other)})
		}
		subject = tuple
	}
	// A name is tested as itself, so that each case learns its value.
	if _, named := subject.(*ir.Name); !named {
		held := name(subject.Pos(), l.temporary())
		body = append(body, assign(subject.Pos(), held, subject))
		subject = held
	}
	return append(body, l.cases(subject, slices.Collect(n.Field("body").Fields("alternative")))...)
}

func (l *lowerer) cases(subject ir.Expr, clauses []syntax.Node) []ir.Stmt {
	if len(clauses) == 0 || !l.enterChain(clauses[0], clauses) {
		return nil
	}
	defer l.leave()
	clause, at := clauses[0], span(clauses[0])
	var patterns []syntax.Node
	for child := range clause.Children() {
		if child.Kind() == "case_pattern" {
			patterns = append(patterns, child)
		}
	}
	var steps []ir.Expr
	for _, pattern := range patterns {
		steps = l.captures(steps, pattern, subject)
	}
	cond := undecided(at)
	if len(patterns) == 1 {
		cond = l.patternTest(patterns[0], subject)
	}
	if guard := clause.Field("guard"); guard.Exists() {
		cond = lower.Apply(at, ir.And, cond, l.expr(guard.Child(0)))
	}
	if len(steps) > 0 {
		cond = lower.Apply(at, ir.Sequence, append(steps, cond)...)
	}
	at.End = span(clauses[len(clauses)-1]).End
	return []ir.Stmt{&ir.If{Span: at, Cond: cond, Then: l.block(clause.Field("consequence")), Else: l.cases(subject, clauses[1:])}}
}

// patternTest is the condition under which a pattern matches, as far as it
// compares with plain values.
func (l *lowerer) patternTest(n syntax.Node, subject ir.Expr) ir.Expr {
	at := span(n)
	if !l.enter(n) {
		return undecided(at)
	}
	defer l.leave()
	switch n.Kind() {
	case "case_pattern", "union_pattern":
		if n.Has("-") {
			return undecided(at)
		}
		if n.Has("_") {
			return &ir.Lit{Span: at, Kind: ir.Bool, Text: "true"}
		}
		either := lower.Apply(at, ir.Or)
		for option := range n.Children() {
			either.Args = append(either.Args, l.patternTest(option, subject))
		}
		if len(either.Args) > 1 {
			return either
		} else if len(either.Args) == 1 {
			return either.Args[0]
		}
	case "as_pattern":
		return l.patternTest(n.Child(0), subject)
	case "class_pattern":
		if n.ChildCount() == 1 {
			return lower.Apply(at, ir.Is, subject, l.expr(n.Child(0)))
		}
	case "dotted_name":
		if n.ChildCount() == 1 {
			return &ir.Lit{Span: at, Kind: ir.Bool, Text: "true"}
		}
		return lower.Apply(at, ir.Equal, subject, l.expr(n))
	case "string", "concatenated_string", "integer", "float", "true", "false", "none":
		return lower.Apply(at, ir.Equal, subject, l.expr(n))
	}
	return undecided(at)
}

// captures appends an assignment for each name that a pattern binds.
func (l *lowerer) captures(steps []ir.Expr, n syntax.Node, subject ir.Expr) []ir.Expr {
	if !l.enter(n) {
		return steps
	}
	defer l.leave()
	at, inner := span(n), slices.Collect(n.Children())
	switch n.Kind() {
	case "identifier":
		return append(steps, &ir.Assign{Span: at, Target: name(at, n.Text()), Value: subject})
	case "case_pattern", "union_pattern", "as_pattern", "splat_pattern":
	case "dotted_name":
		if len(inner) > 1 {
			return steps
		}
	case "list_pattern", "tuple_pattern", "dict_pattern":
		subject = lower.Apply(at, ir.Element, subject)
	case "class_pattern":
		inner = inner[min(1, len(inner)):]
	case "keyword_pattern":
		subject, inner = &ir.Member{Span: at, X: subject, Name: n.Child(0).Text()}, inner[min(1, len(inner)):]
	default:
		return steps
	}
	for _, child := range inner {
		steps = l.captures(steps, child, subject)
	}
	return steps
}
