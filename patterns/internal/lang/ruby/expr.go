package ruby

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// expr never returns nil: what is absent or too deep becomes an Unknown.
func (l *lowerer) expr(n syntax.Node) ir.Expr {
	at := span(n)
	if !n.Exists() || !l.enter(n) {
		return &ir.Unknown{Span: at, Syntax: "too deep"}
	}
	defer l.nesting.Leave()
	switch n.Kind() {
	case "parenthesized_statements", "interpolation", "begin", "then", "else":
		if n.ChildCount() == 1 && !words.OneOf(n.Child(0).Kind(), "rescue ensure") {
			return l.expr(n.Child(0))
		}
	case "binary":
		if !isJump(n.Field("right")) {
			return l.value(n)
		}
	case "call", "identifier":
		if !isRaise(n) && !isLoop(n) || l.scope.holder(n.Text()) != nil {
			return l.value(n)
		}
	case "if", "elsif", "unless", "if_modifier", "unless_modifier", "case", "case_match", "rescue_modifier", "return", "break", "next",
		"while", "until", "while_modifier", "until_modifier", "for", "method", "singleton_method", "class", "module", "singleton_class":
	default:
		return l.value(n)
	}
	result := l.temporary(at)
	body := l.stmt(nil, n, func(x ir.Expr) ir.Stmt { return lower.Eval(assign(x.Pos(), result, x)) })
	return &ir.Do{Span: at, Body: body, Result: result}
}

// value lowers what needs no statements.
func (l *lowerer) value(n syntax.Node) ir.Expr {
	at := span(n)
	switch n.Kind() {
	case "identifier":
		if n.Text() != "" {
			return l.identifier(at, n.Text())
		}
	case "constant", "scope_resolution":
		if written := constantPath(n); written != "" {
			return l.constant(at, written)
		}
		return member(at, l.expr(n.Field("scope")), n.Field("name").Text())
	case "instance_variable", "class_variable", "global_variable":
		return l.variable(n)
	case "self":
		return l.receiver(at)
	case "call", "super", "yield":
		return l.call(n)
	case "element_reference":
		return l.element(n)
	case "lambda":
		return l.closure(at, n.Field("parameters"), n.Field("body"), giveBack)
	case "assignment":
		return l.assignment(n)
	case "operator_assignment":
		return l.update(n)
	case "binary":
		return l.binary(n)
	case "unary":
		return l.unary(n)
	case "conditional":
		return &ir.Cond{Span: at, If: l.expr(n.Field("condition")), Then: l.expr(n.Field("consequence")), Else: l.expr(n.Field("alternative"))}
	case "match_pattern", "test_pattern":
		body, subject := l.held(l.expr(n.Field("value")))
		return &ir.Do{Span: at, Body: body, Result: l.unpack(subject, n.Field("pattern"))}
	}
	if lit := l.literal(n); lit != nil {
		return lit
	}
	unknown := &ir.Unknown{Span: at, Syntax: n.Kind()}
	for child := range n.Children() {
		unknown.Children = append(unknown.Children, l.expr(child))
	}
	return unknown
}

func (l *lowerer) element(n syntax.Node) ir.Expr {
	at, owner, keys := span(n), l.expr(n.Field("object")), slices.Collect(n.Children())
	keys = slices.DeleteFunc(keys, func(key syntax.Node) bool { return key.FieldName() != "" })
	switch {
	case words.OneOf(constantPath(n.Field("object")), "Dir Hash Set DB"):
		return &ir.Call{Span: at, Fn: member(span(n.Field("object")), owner, "[]"), Args: l.arguments(keys)}
	case len(keys) == 1 && keys[0].Kind() == "range":
		return l.slice(at, owner, keys[0])
	case len(keys) == 1 && keys[0].Kind() == "regex", len(keys) == 2 && keys[0].Kind() == "regex":
		return send(at, l.expr(keys[0]), "match", owner)
	case len(keys) == 1 && keys[0].Kind() != "pair":
		return &ir.Index{Span: at, X: owner, Key: l.expr(keys[0])}
	}
	return &ir.Call{Span: at, Fn: member(at, owner, "slice"), Args: l.arguments(keys)}
}

func (l *lowerer) slice(at ir.Span, owner ir.Expr, bounds syntax.Node) ir.Expr {
	slice := lower.Apply(at, ir.Slice, owner, literal(at, ir.Null, ""), literal(at, ir.Null, ""))
	if begin := bounds.Field("begin"); begin.Exists() {
		slice.Args[1] = l.expr(begin)
	}
	switch end := bounds.Field("end"); {
	case bounds.Has("..") && end.Text() == "-1", !end.Exists():
	case bounds.Has(".."):
		slice.Args[2] = lower.Apply(span(end), ir.Add, l.expr(end), literal(span(end), ir.Number, "1"))
	default:
		slice.Args[2] = l.expr(end)
	}
	return slice
}

// target lowers what is assigned to, and declares its variables.
func (l *lowerer) target(n syntax.Node) ir.Expr {
	at := span(n)
	switch n.Kind() {
	case "identifier":
		return l.assigned(at, n.Text())
	case "constant":
		return name(at, n.Text())
	case "call":
		return member(at, l.expr(n.Field("receiver")), n.Field("method").Text())
	case "left_assignment_list", "destructured_left_assignment":
		return l.pattern(n, l.target)
	}
	target := l.expr(n)
	if variable, ok := target.(*ir.Name); ok {
		l.reachOut(variable.ID)
	}
	return target
}

// pattern lowers targets that take a list apart.
func (l *lowerer) pattern(n syntax.Node, each func(syntax.Node) ir.Expr) ir.Expr {
	pattern := &ir.Record{Span: span(n)}
	if !l.enter(n) {
		return pattern
	}
	defer l.nesting.Leave()
	for part := range n.Children() {
		isRest := part.Kind() == "rest_assignment" || part.Kind() == "splat_parameter"
		if isRest {
			part = part.Child(0)
		}
		item := ir.Item{Value: l.temporary(pattern.Span), Spread: isRest}
		if part.Exists() {
			item.Value = each(part)
		}
		pattern.Items = append(pattern.Items, item)
	}
	return pattern
}

func (l *lowerer) assignment(n syntax.Node) ir.Expr {
	left, right := n.Field("left"), n.Field("right")
	a := &ir.Assign{Span: span(n), Const: left.Kind() == "constant"}
	if left.Kind() == "identifier" && right.Kind() == "lambda" {
		l.target(left) // It may call itself.
	}
	a.Value = l.expr(right)
	a.Target = l.target(left)
	if fn, ok := a.Value.(*ir.Func); ok {
		fn.Name = ir.LastName(a.Target)
	}
	if _, isImport := a.Value.(*ir.Import); isImport && !a.Const {
		a.Value = lower.Apply(a.Value.Pos(), ir.Sequence, a.Value) // The statement is more than an import.
	}
	return a
}

// update lowers an assignment with an operator.
func (l *lowerer) update(n syntax.Node) ir.Expr {
	at, left, token := span(n), n.Field("left"), strings.TrimSuffix(n.Field("operator").Kind(), "=")
	value := l.expr(n.Field("right"))
	switch isNew := left.Kind() == "identifier" && l.scope.holder(left.Text()) == nil; {
	case isNew:
	case !isRepeatable(left):
		value = &ir.Unknown{Span: at, Syntax: "update", Children: []ir.Expr{value}}
	case token == "||":
		value = lower.Apply(at, ir.Coalesce, l.expr(left), value)
	default:
		value = l.combine(at, token, l.expr(left), value)
	}
	return assign(at, l.target(left), value)
}

// isRepeatable reports whether a target can be lowered twice. One that holds further assignments would double with each.
func isRepeatable(target syntax.Node) bool {
	const longest = 400
	return len(target.Text()) < longest && !strings.Contains(strings.ReplaceAll(target.Text(), "=>", ""), "=")
}

func (l *lowerer) unary(n syntax.Node) ir.Expr {
	at, token := span(n), n.Field("operator").Kind()
	if token == "defined?" {
		return &ir.Unknown{Span: at, Syntax: token}
	}
	operand := l.expr(n.Field("operand"))
	lit, isLiteral := operand.(*ir.Lit)
	_, isText := operand.(*ir.Text)
	switch {
	case token == "!" || token == "not":
		return lower.Apply(at, ir.Not, operand)
	case token == "-" && isLiteral && lit.Kind == ir.Number:
		return literal(at, ir.Number, strings.TrimPrefix("-"+lit.Text, "--"))
	case token == "+" || isLiteral || isText:
		return operand // On text, a sign only thaws or freezes.
	}
	return lower.Apply(at, ir.Arithmetic, operand)
}

// binary flattens a chain of one operator that joins, however long it is.
func (l *lowerer) binary(n syntax.Node) ir.Expr {
	token, left := n.Field("operator").Kind(), n.Field("left")
	rights := []syntax.Node{n.Field("right")}
	for words.OneOf(token, "+ << && || and or") && left.Kind() == "binary" && left.Field("operator").Kind() == token {
		rights, left = append(rights, left.Field("right")), left.Field("left")
	}
	operands := []ir.Expr{l.expr(left)}
	for _, right := range slices.Backward(rights) {
		operands = append(operands, l.expr(right))
	}
	return l.combine(span(n), token, operands...)
}

func (l *lowerer) combine(at ir.Span, token string, operands ...ir.Expr) ir.Expr {
	left, right := operands[0], operands[1]
	switch token {
	case "<<":
		return send(at, left, token, operands[1:]...)
	case "=~":
		return l.matching(send(at, left, "match", right))
	case "!~":
		return lower.Apply(at, ir.Not, l.matching(send(at, left, "match", right)))
	case "!=":
		return lower.Apply(at, ir.Not, lower.Apply(at, ir.Equal, left, right))
	case "===":
		if lit, ok := left.(*ir.Lit); ok && lit.Kind == ir.Regex {
			return send(at, left, "match?", right)
		}
	case "|":
		return lower.Apply(at, ir.BitOr, operands...)
	case "&":
		return send(at, left, "intersection", right)
	case "-":
		if !isNumber(left) && !isNumber(right) {
			return send(at, left, "difference", right)
		}
	}
	return lower.Apply(at, lower.Operator(token), operands...)
}

func isNumber(x ir.Expr) bool {
	lit, ok := x.(*ir.Lit)
	return ok && lit.Kind == ir.Number
}

// matching leaves the result of a match where later code reads it: in $~, and in the variables that its regex names.
func (l *lowerer) matching(match *ir.Call) ir.Expr {
	var groups []string
	if regex, ok := match.Fn.(*ir.Member).X.(*ir.Lit); ok && regex.Kind == ir.Regex { //nolint:forcetypeassert // send made it
		for _, after := range strings.Split(regex.Text, "(?<")[1:] {
			if group := string(wordAt([]byte(after))); group != "" {
				groups = append(groups, group)
			}
		}
	}
	if !l.readsMatch && groups == nil {
		return match
	}
	at := match.Span
	all := lower.Apply(at, ir.Sequence, assign(at, name(at, lastMatch), match))
	for _, group := range groups {
		all.Args = append(all.Args, assign(at, l.assigned(at, group), name(at, lastMatch)))
	}
	if groups == nil {
		return all.Args[0]
	}
	all.Args = append(all.Args, name(at, lastMatch))
	return all
}
