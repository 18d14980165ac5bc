package golang

import (
	"go/ast"
	"go/token"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func (l *lowerer) stmts(list []ast.Stmt) []ir.Stmt {
	out := make([]ir.Stmt, 0, len(list))
	for _, s := range list {
		out = l.stmt(out, s)
	}
	return out
}

// stmt appends what a statement lowers to.
func (l *lowerer) stmt(out []ir.Stmt, s ast.Stmt) []ir.Stmt {
	if s == nil || !l.enter(s) {
		return out
	}
	defer l.leave()
	switch s := s.(type) {
	case *ast.ExprStmt:
		return append(out, l.exprStmt(s))
	case *ast.AssignStmt:
		return append(out, lower.Eval(l.assignStmt(s)))
	case *ast.IncDecStmt:
		one := &ir.Lit{Span: l.between(s.TokPos, s.End()), Kind: ir.Number, Text: "1"}
		return append(out, lower.Eval(l.update(l.span(s), s.X, s.Tok, one)))
	case *ast.SendStmt:
		return append(out, lower.Eval(lower.Apply(l.span(s), ir.Put, l.expr(s.Chan), l.expr(s.Value))))
	case *ast.GoStmt:
		started := l.expr(s.Call)
		if call, isCall := started.(*ir.Call); isCall {
			if literal, isLiteral := call.Fn.(*ir.Func); isLiteral {
				literal.Async = true
			}
		}
		return append(out, &ir.Eval{Span: l.span(s), X: started})
	case *ast.DeferStmt:
		return append(out, &ir.Eval{Span: l.span(s), X: l.expr(s.Call)})
	case *ast.DeclStmt:
		if group, ok := s.Decl.(*ast.GenDecl); ok {
			l.noteTypes(group)
			return append(out, l.group(group)...)
		}
	case *ast.ReturnStmt:
		return append(out, l.returnStmt(s))
	case *ast.BranchStmt:
		return l.branch(out, s)
	case *ast.LabeledStmt:
		return l.labelled(out, s)
	default:
		if compound := l.compound(s); compound != nil {
			return append(out, compound)
		}
	}
	return out
}

func (l *lowerer) compound(s ast.Stmt) ir.Stmt {
	switch s := s.(type) {
	case *ast.BlockStmt:
		return &ir.Block{Span: l.span(s), Body: l.stmts(s.List)}
	case *ast.IfStmt:
		return lower.After(l.stmt(nil, s.Init), l.ifStmt(s))
	case *ast.ForStmt:
		return l.forStmt(s, false)
	case *ast.RangeStmt:
		return l.rangeStmt(s)
	case *ast.SwitchStmt:
		return lower.After(l.stmt(nil, s.Init), l.switchStmt(s))
	case *ast.TypeSwitchStmt:
		return lower.After(l.stmt(nil, s.Init), l.typeSwitch(s))
	case *ast.SelectStmt:
		return l.selectStmt(s)
	}
	return nil
}

func (l *lowerer) exprStmt(s *ast.ExprStmt) ir.Stmt {
	if call, ok := s.X.(*ast.CallExpr); ok && isNamed(call.Fun, "panic") && len(call.Args) == 1 {
		return &ir.Exit{Span: l.span(s), Kind: ir.Throw, Value: l.expr(call.Args[0])}
	}
	return &ir.Eval{Span: l.span(s), X: l.expr(s.X)}
}

func (l *lowerer) returnStmt(s *ast.ReturnStmt) ir.Stmt {
	exit := &ir.Exit{Span: l.span(s), Kind: ir.Return}
	var values []ir.Expr
	for _, result := range s.Results {
		values = append(values, l.iterable(result))
	}
	if len(values) == 0 {
		for _, name := range l.results {
			values = append(values, &ir.Name{Span: exit.Span, ID: name.Name})
		}
	}
	if len(values) > 0 {
		exit.Value = results(exit.Span, values)
	}
	return exit
}

// branch drops a goto: going on instead reaches everything that it could.
func (l *lowerer) branch(out []ir.Stmt, s *ast.BranchStmt) []ir.Stmt {
	switch s.Tok {
	case token.BREAK:
		return append(out, &ir.Exit{Span: l.span(s), Kind: ir.Break})
	case token.CONTINUE:
		return append(out, &ir.Exit{Span: l.span(s), Kind: ir.Continue})
	}
	return out
}

// labelled keeps the code at a label, and after a labelled loop, reachable: the
// IR has no jumps that could reach it.
func (l *lowerer) labelled(out []ir.Stmt, s *ast.LabeledStmt) []ir.Stmt {
	if last := len(out) - 1; last >= 0 {
		if exit, ok := out[last].(*ir.Exit); ok {
			out[last] = &ir.If{Span: exit.Span, Cond: lower.Opaque(exit.Span), Then: []ir.Stmt{exit}}
		}
	}
	if loop, ok := s.Stmt.(*ast.ForStmt); ok {
		return append(out, l.forStmt(loop, true))
	}
	return l.stmt(out, s.Stmt)
}

func (l *lowerer) ifStmt(s *ast.IfStmt) ir.Stmt {
	out := &ir.If{Span: l.span(s), Cond: l.expr(s.Cond), Then: l.stmts(s.Body.List)}
	if block, ok := s.Else.(*ast.BlockStmt); ok {
		out.Else = l.stmts(block.List)
	} else {
		out.Else = l.stmt(nil, s.Else)
	}
	return out
}

func (l *lowerer) forStmt(s *ast.ForStmt, labelled bool) ir.Stmt {
	first := l.stmt(nil, s.Init)
	loop := &ir.Loop{Span: l.span(s)}
	if s.Cond != nil {
		loop.Cond = l.expr(s.Cond)
	} else if labelled {
		loop.Cond = lower.Opaque(l.between(s.For, s.For))
	}
	loop.Body, loop.Post = l.stmts(s.Body.List), l.stmt(nil, s.Post)
	return lower.After(first, loop)
}

func (l *lowerer) rangeStmt(s *ast.RangeStmt) ir.Stmt {
	span := l.span(s.X)
	var first []ir.Stmt
	collection := l.iterable(s.X)
	l.noteLocals(s.Key, s.Value)
	if _, plain := collection.(*ir.Name); !plain {
		held := &ir.Name{Span: span, ID: "%range"}
		first, collection = []ir.Stmt{lower.Declare(span, held, collection)}, held
	}
	loop := &ir.Loop{Span: l.span(s), Each: true}
	bind := func(target ast.Expr, op ir.Operator) {
		if target == nil || isNamed(target, "_") {
			return
		}
		assign := &ir.Assign{Span: l.between(target.Pos(), s.X.End()), Target: l.expr(target), Value: lower.Apply(span, op, collection)}
		if s.Tok == token.DEFINE {
			assign.Binding = ir.DeclareBlock
		}
		loop.Body = append(loop.Body, lower.Eval(assign))
	}
	if s.Value == nil && l.yieldsElements(s.X) {
		bind(s.Key, ir.Element)
	} else {
		bind(s.Key, ir.Key)
		bind(s.Value, ir.Element)
	}
	loop.Body = append(loop.Body, l.stmts(s.Body.List)...)
	return lower.After(first, loop)
}

// yieldsElements tells a channel or an iterator, whose one loop variable is an
// element, from a slice or a map, whose first is a key.
func (l *lowerer) yieldsElements(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.Ident:
		return l.channels[x.Name]
	case *ast.SelectorExpr:
		return l.channels[x.Sel.Name]
	case *ast.CallExpr:
		if fn, ok := x.Fun.(*ast.SelectorExpr); ok {
			name := fn.Sel.Name
			return strings.HasSuffix(name, "Seq") || name == "Lines" || name == "Keys" || name == "Values"
		}
	}
	return false
}
