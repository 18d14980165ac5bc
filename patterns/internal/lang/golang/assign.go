package golang

import (
	"go/ast"
	"go/token"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func (l *lowerer) assignStmt(s *ast.AssignStmt) ir.Expr {
	switch s.Tok {
	case token.DEFINE:
		return l.assignment(l.span(s), s.Lhs, s.Rhs, ir.DeclareBlock)
	case token.ASSIGN:
		if pointer, ok := s.Lhs[0].(*ast.StarExpr); ok && len(s.Lhs) == 1 && !isAppend(s.Rhs[0]) {
			// Assigning alone would only rebind the pointer, which the caller does not see.
			return lower.Apply(l.span(s), ir.Put, l.again(pointer.X), l.assignment(l.span(s), s.Lhs, s.Rhs, ir.Reassign))
		}
		return l.assignment(l.span(s), s.Lhs, s.Rhs, ir.Reassign)
	}
	return l.update(l.span(s), s.Lhs[0], s.Tok, l.expr(s.Rhs[0]))
}

func (l *lowerer) noteLocals(targets ...ast.Expr) {
	for _, target := range targets {
		if name, ok := target.(*ast.Ident); ok {
			l.locals[name.Name] = true
		}
	}
}

// noteFieldWrites lists the variables whose fields are assigned to.
func (l *lowerer) noteFieldWrites(targets []ast.Expr) {
	for _, target := range targets {
		if field, ok := target.(*ast.SelectorExpr); ok {
			if owner, ok := field.X.(*ast.Ident); ok {
				l.written = append(l.written, owner.Name)
			}
		}
	}
}

// copiedAmong returns the names of a list that are no pointers, and whose fields have been assigned to since l.written had some length.
func (l *lowerer) copiedAmong(list *ast.FieldList, since int) (names []string) {
	for _, field := range fieldsOf(list) {
		if _, isPointer := field.Type.(*ast.StarExpr); isPointer {
			continue
		}
		for _, name := range field.Names {
			if slices.Contains(l.written[since:], name.Name) {
				names = append(names, name.Name)
			}
		}
	}
	return names
}

// isAppend reports a call of append, which the interpreter does in place.
func isAppend(x ast.Expr) bool {
	call, ok := x.(*ast.CallExpr)
	return ok && isNamed(call.Fun, "append")
}

func (l *lowerer) update(span ir.Span, target ast.Expr, op token.Token, operand ir.Expr) ir.Expr {
	return &ir.Assign{Span: span, Target: l.expr(target), Value: lower.Apply(span, operator(op), l.again(target), operand)}
}

func (l *lowerer) assignment(span ir.Span, targets, values []ast.Expr, binding ir.Binding) ir.Expr {
	lowered := l.exprs(values)
	l.noteLocals(targets...)
	l.noteFieldWrites(targets)
	if len(targets) == len(values) {
		for i, target := range targets {
			if name, ok := target.(*ast.Ident); ok {
				l.noteChannel(name, values[i])
				named(lowered[i], name.Name)
			}
		}
	} else if len(targets) == 2 && len(values) == 1 {
		if succeeded := l.commaOK(values[0]); succeeded != nil {
			lowered = append(lowered, succeeded)
		}
	}
	_, isDereference := values[0].(*ast.StarExpr)
	return &ir.Assign{
		Span:    span,
		Target:  results(l.between(targets[0].Pos(), targets[len(targets)-1].End()), l.exprs(targets)),
		Value:   results(l.between(values[0].Pos(), values[len(values)-1].End()), lowered),
		Binding: binding,
		Copies:  isDereference && len(values) == 1,
	}
}

// commaOK is the second result of a map lookup, a type assertion or a receive.
func (l *lowerer) commaOK(x ast.Expr) ir.Expr {
	switch x := ast.Unparen(x).(type) {
	case *ast.IndexExpr:
		return lower.Apply(l.span(x), ir.In, l.again(x.Index), l.again(x.X))
	case *ast.TypeAssertExpr:
		if typ := l.typ(x.Type); typ != nil {
			return lower.Apply(l.span(x), ir.Is, l.again(x.X), typ)
		}
		return lower.Opaque(l.span(x))
	case *ast.UnaryExpr:
		return lower.Opaque(l.span(x))
	}
	return nil
}

// again lowers an expression a second time, unless that would repeat a function
// literal: nested, those would double the IR at every level.
func (l *lowerer) again(x ast.Expr) ir.Expr {
	repeatable := true
	ast.Inspect(x, func(n ast.Node) bool {
		if _, ok := n.(*ast.FuncLit); ok {
			repeatable = false
		}
		return repeatable
	})
	if !repeatable {
		return &ir.Unknown{Span: l.span(x), Syntax: "repeated operand"}
	}
	return l.expr(x)
}
