package python

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) block(n syntax.Node) []ir.Stmt {
	var body []ir.Stmt
	for child := range n.Children() {
		body = l.stmt(body, child)
	}
	return body
}

// stmt appends the statements that n lowers to.
func (l *lowerer) stmt(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	if !l.enter(n) {
		return body
	}
	defer l.leave()
	at := span(n)
	switch n.Kind() {
	case "expression_statement":
		for child := range n.Children() {
			body = append(body, lower.Eval(l.expr(child)))
		}
		return body
	case "import_statement":
		return l.importModules(body, n)
	case "import_from_statement":
		return l.importMembers(body, n)
	case "function_definition", "class_definition", "decorated_definition":
		if declared, id := l.definition(n); declared != nil {
			return append(body, assign(at, name(span(id), id.Text()), declared))
		}
		return body
	case "if_statement":
		return append(body, l.ifChain(n, slices.Collect(n.Fields("alternative")))...)
	case "for_statement", "while_statement":
		return l.loop(body, n)
	case "try_statement":
		return append(body, l.try(n))
	case "with_statement":
		return l.with(body, n)
	case "match_statement":
		return l.match(body, n)
	case "ERROR", "block":
		return append(body, l.block(n)...)
	case "global_statement", "nonlocal_statement":
		l.declareOuter(n)
		return body
	case "delete_statement":
		return l.delete(body, n.Child(0))
	case "type_alias_statement":
		if strings.HasPrefix(n.Child(0).Text(), "(") { // the grammar misreads "type(a).b = c"
			return append(body, lower.Eval(l.expr(n.Child(1).Child(0))))
		}
		return body
	case "pass_statement", "future_import_statement":
		return body
	}
	return append(body, l.simpleStmt(n))
}

func (l *lowerer) simpleStmt(n syntax.Node) ir.Stmt {
	at := span(n)
	switch n.Kind() {
	case "return_statement":
		return &ir.Exit{Span: at, Kind: ir.Return, Value: l.optional(n.Child(0))}
	case "raise_statement":
		return &ir.Exit{Span: at, Kind: ir.Throw, Value: l.optional(n.Child(0))}
	case "break_statement":
		if l.finished != "" {
			return &ir.Block{Span: at, Body: []ir.Stmt{l.finishes(at, "false"), &ir.Exit{Span: at, Kind: ir.Break}}}
		}
		return &ir.Exit{Span: at, Kind: ir.Break}
	case "continue_statement":
		return &ir.Exit{Span: at, Kind: ir.Continue}
	case "assert_statement":
		return &ir.If{
			Span: at,
			Cond: lower.Apply(at, ir.Not, l.expr(n.Child(0))),
			Then: []ir.Stmt{&ir.Exit{Span: at, Kind: ir.Throw, Value: l.optional(n.Child(1))}},
		}
	case "print_statement":
		return lower.Eval(l.keywordCall(n, "print"))
	case "exec_statement":
		return lower.Eval(l.keywordCall(n, "exec"))
	}
	return lower.Eval(l.expr(n))
}

// keywordCall lowers a Python 2 statement as the call that replaced it.
func (l *lowerer) keywordCall(n syntax.Node, keyword string) ir.Expr {
	call := &ir.Call{Span: span(n), Fn: name(span(n.OfKind(keyword)), keyword)}
	for child := range n.Children() {
		if child.Kind() != "chevron" {
			call.Args = append(call.Args, ir.Arg{Value: l.expr(child)})
		}
	}
	return call
}

func (l *lowerer) declareOuter(n syntax.Node) {
	if l.fn == nil {
		return
	}
	for id := range n.Children() {
		l.fn.Outer = append(l.fn.Outer, id.Text())
	}
}

// delete lowers "del x[k]" as x.pop(k). Deleting a name or attribute moves no data.
func (l *lowerer) delete(body []ir.Stmt, targets syntax.Node) []ir.Stmt {
	list := []syntax.Node{targets}
	if targets.Kind() == "expression_list" {
		list = slices.Collect(targets.Children())
	}
	for _, target := range list {
		if index, ok := l.expr(target).(*ir.Index); ok {
			pop := &ir.Member{Span: index.Span, X: index.X, Name: "pop"}
			body = append(body, lower.Eval(&ir.Call{Span: index.Span, Fn: pop, Args: []ir.Arg{{Value: index.Key}}}))
		}
	}
	return body
}

// ifChain lowers one clause of an if statement, with the clauses after it as its else.
func (l *lowerer) ifChain(clause syntax.Node, rest []syntax.Node) []ir.Stmt {
	if clause.Kind() == "else_clause" {
		return l.block(clause.Field("body"))
	}
	if !l.enterChain(clause, rest) {
		return nil
	}
	defer l.leave()
	branch := &ir.If{Span: span(clause), Cond: l.expr(clause.Field("condition")), Then: l.block(clause.Field("consequence"))}
	if len(rest) > 0 {
		branch.End = span(rest[len(rest)-1]).End
		branch.Else = l.ifChain(rest[0], rest[1:])
	}
	return []ir.Stmt{branch}
}

func (l *lowerer) loop(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	loop := &ir.Loop{Span: span(n), Each: n.Kind() == "for_statement"}
	if loop.Each {
		loop.Body = []ir.Stmt{l.nextElement(n, ir.Reassign)}
	} else {
		loop.Cond = l.expr(n.Field("condition"))
	}
	otherwise, outer, finished := n.Field("alternative"), l.finished, ""
	if otherwise.Exists() {
		finished = l.temporary()
	}
	if l.finished = finished; finished != "" {
		body = append(body, l.finishes(ir.Span{Start: loop.Start, End: loop.Start}, "true"))
	}
	loop.Body = append(loop.Body, l.block(n.Field("body"))...)
	if body, l.finished = append(body, loop), outer; finished != "" {
		at := span(otherwise)
		body = append(body, &ir.If{Span: at, Cond: name(at, finished), Then: l.block(otherwise.Field("body"))})
	}
	return body
}

// finishes notes whether the innermost loop's else part is to run.
func (l *lowerer) finishes(at ir.Span, truth string) ir.Stmt {
	return assign(at, name(at, l.finished), &ir.Lit{Span: at, Kind: ir.Bool, Text: truth})
}

// nextElement binds the target of a for statement or clause.
func (l *lowerer) nextElement(n syntax.Node, binding ir.Binding) ir.Stmt {
	target, collection := l.expr(n.Field("left")), l.expr(n.Field("right"))
	at := ir.Span{Start: target.Pos().Start, End: max(target.Pos().End, collection.Pos().End)}
	return lower.Eval(&ir.Assign{Span: at, Target: target, Value: lower.Apply(collection.Pos(), ir.Element, collection), Binding: binding})
}

func (l *lowerer) try(n syntax.Node) ir.Stmt {
	try := &ir.Try{Span: span(n)}
	for clause := range n.Children() {
		switch clause.Kind() {
		case "except_clause", "except_group_clause":
			try.Catches = append(try.Catches, l.catch(clause))
		case "else_clause":
			try.Body = append(try.Body, l.block(clause.Field("body"))...)
		case "finally_clause":
			try.Finally = l.block(clause.OfKind("block"))
		default:
			try.Body = l.stmt(try.Body, clause)
		}
	}
	return try
}

func (l *lowerer) catch(n syntax.Node) ir.Catch {
	catch := ir.Catch{Span: span(n), Body: l.block(n.OfKind("block"))}
	types, alias := n.Child(0), n.Child(1) // Python 2 writes "except E, e"
	if types.Kind() == "as_pattern" {
		types, alias = types.Child(0), types.Field("alias").Child(0)
	}
	isSecondType := n.Has(",") && (alias.Kind() != "identifier" || alias.Text() != strings.ToLower(alias.Text()))
	switch types.Kind() {
	case "block", "":
	case "tuple":
		catch.Types = l.children(types)
	default:
		for ; types.Kind() == "binary_operator"; types = types.Field("left") { // see uniteExceptions
			catch.Types = append(catch.Types, l.expr(types.Field("right")))
		}
		catch.Types = append(catch.Types, l.expr(types))
		slices.Reverse(catch.Types)
	}
	if isSecondType {
		catch.Types = append(catch.Types, l.expr(alias))
	} else if alias.Kind() == "identifier" {
		catch.Name = alias.Text()
	}
	return catch
}

func (l *lowerer) with(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	suppresses := false
	for item := range n.OfKind("with_clause").Children() {
		value := l.expr(item.Field("value"))
		suppresses = suppresses || ir.LastName(value) == "suppress"
		head := &ir.Eval{Span: value.Pos(), X: value}
		if l.file.Withs == nil {
			l.file.Withs = map[*ir.Eval]ir.Span{}
		}
		body, l.file.Withs[head] = append(body, head), span(n)
	}
	block := l.block(n.Field("body"))
	if suppresses {
		// The block may end at any statement, as after a handler that only says so.
		at := span(n.Field("body"))
		return append(body, &ir.Try{Span: at, Body: block, Catches: []ir.Catch{{Span: at, Types: []ir.Expr{undecided(at)}, Body: []ir.Stmt{lower.Eval(undecided(at))}}}})
	}
	return append(body, block...)
}
