package ruby

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// tail makes the statement that uses the value of the last one, as by returning it. Nil leaves that unused.
type tail func(ir.Expr) ir.Stmt

// block lowers a list of statements, with its rescue, else and ensure clauses.
func (l *lowerer) block(n syntax.Node, use tail) []ir.Stmt {
	statements := slices.Collect(n.Children())
	first := slices.IndexFunc(statements, func(s syntax.Node) bool { return words.OneOf(s.Kind(), "rescue else ensure") })
	if first < 0 {
		return l.sequence(statements, use)
	}
	try, tried := &ir.Try{Span: span(n)}, statements[:first:first]
	try.Body = l.sequence(append(tried, slices.Collect(n.OfKind("else").Children())...), use)
	for _, clause := range statements[first:] {
		switch clause.Kind() {
		case "rescue":
			try.Catches = append(try.Catches, l.rescue(clause, use))
		case "ensure":
			try.Finally = l.block(clause, nil)
		}
	}
	return []ir.Stmt{try}
}

func (l *lowerer) sequence(statements []syntax.Node, use tail) (body []ir.Stmt) {
	for i, s := range statements {
		switch written := l.written(s); {
		case written != nil:
			body = l.stmt(body, s, written)
		case i == len(statements)-1:
			body = l.stmt(body, s, use)
		default:
			body = l.stmt(body, s, nil)
		}
	}
	return body
}

func (l *lowerer) rescue(clause syntax.Node, use tail) ir.Catch {
	catch := ir.Catch{Span: span(clause)}
	for class := range clause.Field("exceptions").Children() {
		catch.Types = append(catch.Types, l.expr(class))
	}
	if caught := clause.Field("variable").Child(0); caught.Kind() == "identifier" {
		catch.Name = l.assigned(span(caught), caught.Text()).ID
	}
	catch.Body = l.block(clause.Field("body"), use)
	return catch
}

// stmt appends the statements that n lowers to.
func (l *lowerer) stmt(body []ir.Stmt, n syntax.Node, use tail) []ir.Stmt {
	if !n.Exists() || !l.enter(n) {
		return body
	}
	defer l.nesting.Leave()
	if lowered, ok := l.control(n, use); ok {
		return append(body, lowered...)
	}
	if use == nil {
		use = lower.Eval
	}
	return append(body, use(l.value(n)))
}

// control lowers what is no plain value, and reports whether n is such.
func (l *lowerer) control(n syntax.Node, use tail) ([]ir.Stmt, bool) {
	at := span(n)
	switch n.Kind() {
	case "if", "elsif", "unless":
		branch := &ir.If{Span: at, Cond: l.condition(n), Then: l.block(n.Field("consequence"), use)}
		branch.Else = l.stmt(nil, n.Field("alternative"), use)
		return []ir.Stmt{branch}, true
	case "if_modifier", "unless_modifier":
		return []ir.Stmt{&ir.If{Span: at, Cond: l.condition(n), Then: l.stmt(nil, n.Field("body"), use)}}, true
	case "while", "until", "while_modifier", "until_modifier":
		return []ir.Stmt{l.while(n)}, true
	case "for":
		return l.forIn(n), true
	case "case":
		return l.caseWhen(n, use), true
	case "case_match":
		return l.caseIn(n, use), true
	case "rescue_modifier":
		handler := n.Field("handler")
		try := &ir.Try{Span: at, Body: l.stmt(nil, n.Field("body"), use)}
		try.Catches = []ir.Catch{{Span: span(handler), Body: l.stmt(nil, handler, use)}}
		return []ir.Stmt{try}, true
	case "begin", "else", "do", "then", "body_statement", "block_body", "parenthesized_statements", "begin_block", "end_block", "ERROR":
		return l.block(n, use), true
	case "return", "break", "next":
		return []ir.Stmt{l.jump(n)}, true
	case "binary":
		return l.shortCircuit(n, use)
	case "call", "identifier":
		return l.controlCall(n, use)
	case "empty_statement", "uninterpreted", "undef", "redo", "retry", "alias":
		return nil, true
	}
	return l.declaration(n)
}

func (l *lowerer) condition(n syntax.Node) ir.Expr {
	test := l.expr(n.Field("condition"))
	if words.OneOf(n.Kind(), "unless unless_modifier until until_modifier unless_guard") {
		return lower.Apply(test.Pos(), ir.Not, test)
	}
	return test
}

func (l *lowerer) while(n syntax.Node) ir.Stmt {
	loop := &ir.Loop{Span: span(n), TestsLast: n.Field("body").Kind() == "begin"}
	l.scope.loops++
	if loop.TestsLast {
		loop.Body = l.stmt(nil, n.Field("body"), nil)
		loop.Cond = l.condition(n)
	} else {
		loop.Cond, loop.Body = l.condition(n), l.stmt(nil, n.Field("body"), nil)
	}
	l.scope.loops--
	return loop
}

func (l *lowerer) forIn(n syntax.Node) []ir.Stmt {
	collection, target := l.expr(n.Field("value").Child(0)), l.target(n.Field("pattern"))
	if _, isPair := target.(*ir.Record); isPair {
		collection = pairsOf(collection)
	}
	l.scope.loops++
	body := l.stmt([]ir.Stmt{lower.Eval(assign(target.Pos(), target, lower.Apply(collection.Pos(), ir.Element, collection)))}, n.Field("body"), nil)
	l.scope.loops--
	return []ir.Stmt{&ir.Loop{Span: span(n), Each: true, Body: body}}
}

// jump lowers return, break and next. In a block that stays a function, each ends that function.
func (l *lowerer) jump(n syntax.Node) ir.Stmt {
	exit := &ir.Exit{Span: span(n)}
	if given := n.Child(0); given.ChildCount() == 1 && given.Child(0).Kind() != "pair" {
		exit.Value = l.expr(given.Child(0))
	} else if given.ChildCount() > 0 {
		exit.Value = l.list(given)
	}
	switch {
	case n.Kind() == "return" || l.scope.loops == 0:
	case n.Kind() == "break":
		exit.Kind = ir.Break
	default:
		exit.Kind = ir.Continue
	}
	return exit
}

// shortCircuit lowers "a or b" and "a and b" as the branch that they are where b is there for its effect.
func (l *lowerer) shortCircuit(n syntax.Node, use tail) ([]ir.Stmt, bool) {
	token, left, right := n.Field("operator").Kind(), n.Field("left"), n.Field("right")
	isOr := token == "or" || token == "||"
	isCall := func(n syntax.Node) bool { return n.Kind() == "identifier" && l.scope.holder(n.Text()) == nil }
	isChoice := use == nil || len(token) > 2 || token == "or" || isJump(right) || isOr && isCall(right) &&
		(isCall(left) || left.Kind() == "binary" && isCall(left.Field("right")))
	if !isOr && token != "and" && token != "&&" || !isChoice || left.Kind() == "binary" && left.Field("left").Kind() == "binary" {
		return nil, false
	}
	at := span(n)
	if !isOr && isResponse(left) {
		return l.stmt(l.stmt(nil, left, nil), right, use), true
	}
	test := l.expr(left)
	if !isOr {
		return []ir.Stmt{&ir.If{Span: at, Cond: test, Then: l.stmt(nil, right, use)}}, true
	}
	var body []ir.Stmt
	if use != nil {
		body, test = l.held(test)
	}
	branch := &ir.If{Span: at, Cond: lower.Apply(test.Pos(), ir.Not, test), Then: l.stmt(nil, right, use)}
	if use != nil {
		branch.Else = []ir.Stmt{use(test)}
	}
	return append(body, branch), true
}

func isJump(n syntax.Node) bool {
	return words.OneOf(n.Kind(), "return break next") || isRaise(n)
}

func isRaise(n syntax.Node) bool { return words.OneOf(bareName(n), "raise fail") }

// isResponse reports a call that answers the request. Its value is always true.
func isResponse(n syntax.Node) bool {
	return words.OneOf(bareName(n), "render redirect_to redirect_back redirect_back_or_to head send_file send_data")
}

// bareName returns the method that n calls without a receiver, or the variable that it is, or "".
func bareName(n syntax.Node) string {
	switch {
	case n.Kind() == "identifier":
		return n.Text()
	case n.Kind() == "call" && !n.Field("receiver").Exists():
		return n.Field("method").Text()
	}
	return ""
}

// held returns an expression that can be evaluated again, after the statement that stores its value if it needs one.
func (l *lowerer) held(x ir.Expr) ([]ir.Stmt, ir.Expr) {
	if _, isVariable := x.(*ir.Name); isVariable {
		return nil, x
	}
	variable := l.temporary(x.Pos())
	return []ir.Stmt{lower.Eval(assign(x.Pos(), variable, x))}, variable
}

func (l *lowerer) caseWhen(n syntax.Node, use tail) (body []ir.Stmt) {
	s := &ir.Switch{Span: span(n)}
	var subject ir.Expr
	isPlain, isOnType := true, true
	for clause := range n.Children() {
		for pattern := range clause.Fields("pattern") {
			test := pattern.Child(0)
			isOnType = isOnType && isClassName(test)
			isPlain = isPlain && words.OneOf(test.Kind(), "string simple_symbol integer nil true false")
		}
	}
	if given := n.Field("value"); given.Exists() && (isPlain || isOnType) {
		s.Subject, s.OnType = l.expr(given), isOnType
	} else if given.Exists() {
		body, subject = l.held(l.expr(given))
	}
	for clause := range n.Children() {
		c := ir.Case{Span: span(clause)}
		for pattern := range clause.Fields("pattern") {
			c.Values = append(c.Values, l.fits(subject, pattern.Child(0)))
		}
		switch clause.Kind() {
		case "when":
			c.Body = l.block(clause.Field("body"), use)
		case "else":
			c.Body = l.block(clause, use)
		default:
			continue
		}
		s.Cases = append(s.Cases, c)
	}
	return append(body, s)
}

func isClassName(n syntax.Node) bool {
	written := constantPath(n)
	return written != "" && !isShouted(lastSegment(fullName("", written)))
}

// fits lowers the test that a when clause makes of a subject. Without a subject it is the clause's own value.
func (l *lowerer) fits(subject ir.Expr, pattern syntax.Node) ir.Expr {
	at := span(pattern)
	switch {
	case subject == nil:
		return l.expr(pattern)
	case pattern.Kind() == "splat_argument":
		return lower.Apply(at, ir.In, subject, l.expr(pattern.Child(0)))
	case pattern.Kind() == "regex":
		return l.matching(send(at, l.expr(pattern), "match?", subject))
	case isClassName(pattern):
		return lower.Apply(at, ir.Is, subject, l.expr(pattern))
	}
	return lower.Apply(at, ir.Equal, subject, l.expr(pattern))
}

func (l *lowerer) caseIn(n syntax.Node, use tail) []ir.Stmt {
	body, subject := l.held(l.expr(n.Field("value")))
	s := &ir.Switch{Span: span(n)}
	for clause := range n.Fields("clauses") {
		test := l.unpack(subject, clause.Field("pattern"))
		if guard := clause.Field("guard"); guard.Exists() {
			test = lower.Apply(span(clause), ir.And, test, l.condition(guard))
		}
		s.Cases = append(s.Cases, ir.Case{Span: span(clause), Values: []ir.Expr{test}, Body: l.block(clause.Field("body"), use)})
	}
	if otherwise := n.Field("else"); otherwise.Exists() {
		s.Cases = append(s.Cases, ir.Case{Span: span(otherwise), Body: l.block(otherwise, use)})
	}
	return append(body, s)
}

// unpack lowers a pattern as a test of a subject that also binds the pattern's variables.
func (l *lowerer) unpack(subject ir.Expr, pattern syntax.Node) ir.Expr {
	at := span(pattern)
	unsure := &ir.Unknown{Span: at, Syntax: "pattern"}
	if !pattern.Exists() || !l.enter(pattern) {
		return unsure
	}
	defer l.nesting.Leave()
	bind := func(variable syntax.Node, value ir.Expr) ir.Expr {
		return lower.Apply(at, ir.Sequence, assign(at, l.assigned(span(variable), variable.Text()), value), unsure)
	}
	all := lower.Apply(at, ir.And, unsure)
	switch pattern.Kind() {
	case "identifier":
		return bind(pattern, subject)
	case "as_pattern":
		all.Args = append(all.Args, l.unpack(subject, pattern.Field("value")), bind(pattern.Field("name"), subject))
	case "keyword_pattern":
		key := pattern.Field("key")
		part := &ir.Index{Span: at, X: subject, Key: l.expr(key)}
		if inner := pattern.Field("value"); inner.Exists() {
			return l.unpack(part, inner)
		}
		return bind(key, part)
	case "alternative_pattern", "hash_pattern", "parenthesized_pattern", "splat_parameter", "hash_splat_parameter":
		if pattern.Kind() == "alternative_pattern" {
			all = lower.Apply(at, ir.Or, literal(at, ir.Bool, "false"))
		}
		for inner := range pattern.Children() {
			all.Args = append(all.Args, l.unpack(subject, inner))
		}
	case "array_pattern", "find_pattern":
		for inner := range pattern.Children() {
			all.Args = append(all.Args, l.unpack(lower.Apply(at, ir.Element, subject), inner))
		}
	case "variable_reference_pattern", "expression_reference_pattern":
		return lower.Apply(at, ir.Equal, subject, l.expr(pattern.Child(0)))
	default:
		return l.fits(subject, pattern)
	}
	return all
}
