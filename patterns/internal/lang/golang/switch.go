package golang

import (
	"go/ast"
	"go/token"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func (l *lowerer) switchStmt(s *ast.SwitchStmt) ir.Stmt {
	out := &ir.Switch{Span: l.span(s)}
	if s.Tag != nil {
		out.Subject = l.expr(s.Tag)
	}
	for _, clause := range s.Body.List {
		if clause, ok := clause.(*ast.CaseClause); ok {
			out.Cases = append(out.Cases, ir.Case{
				Span: l.span(clause), Values: l.exprs(clause.List), Body: l.stmts(clause.Body), FallsThrough: fallsThrough(clause.Body),
			})
		}
	}
	return out
}

func fallsThrough(body []ast.Stmt) bool {
	if len(body) == 0 {
		return false
	}
	branch, ok := body[len(body)-1].(*ast.BranchStmt)
	return ok && branch.Tok == token.FALLTHROUGH
}

func (l *lowerer) typeSwitch(s *ast.TypeSwitchStmt) ir.Stmt {
	bound, subject := typeSwitchGuard(s.Assign)
	out := &ir.Switch{Span: l.span(s), OnType: true, Subject: lower.Opaque(l.span(s.Assign))}
	if subject != nil {
		out.Subject = l.expr(subject)
	}
	var first []ir.Stmt
	if _, plain := out.Subject.(*ir.Name); !plain {
		held := &ir.Name{Span: out.Subject.Pos(), ID: "%switch"}
		first, out.Subject = []ir.Stmt{lower.Declare(held.Span, held, out.Subject)}, held
	}
	for _, clause := range s.Body.List {
		if clause, ok := clause.(*ast.CaseClause); ok {
			out.Cases = append(out.Cases, l.typeCase(clause, bound, out.Subject))
		}
	}
	return lower.After(first, out)
}

// typeSwitchGuard takes "bound := subject.(type)" apart.
func typeSwitchGuard(guard ast.Stmt) (bound, subject ast.Expr) {
	var x ast.Expr
	switch guard := guard.(type) {
	case *ast.AssignStmt:
		bound, x = guard.Lhs[0], guard.Rhs[0]
	case *ast.ExprStmt:
		x = guard.X
	}
	if assertion, ok := x.(*ast.TypeAssertExpr); ok {
		subject = assertion.X
	}
	return bound, subject
}

func (l *lowerer) typeCase(clause *ast.CaseClause, bound ast.Expr, subject ir.Expr) ir.Case {
	out := ir.Case{Span: l.span(clause)}
	for _, t := range clause.List {
		out.Values = append(out.Values, l.someType(t))
	}
	if name, ok := bound.(*ast.Ident); ok {
		if len(clause.List) == 1 {
			subject = l.cast(subject.Pos(), subject, clause.List[0])
		}
		out.Body = []ir.Stmt{lower.Declare(l.span(name), l.name(name), subject)}
	}
	out.Body = append(out.Body, l.stmts(clause.Body)...)
	return out
}

// selectStmt is a switch in which any case may run.
func (l *lowerer) selectStmt(s *ast.SelectStmt) ir.Stmt {
	out := &ir.Switch{Span: l.span(s)}
	for _, clause := range s.Body.List {
		clause, ok := clause.(*ast.CommClause)
		if !ok {
			continue
		}
		arm := ir.Case{Span: l.span(clause), Body: append(l.stmt(nil, clause.Comm), l.stmts(clause.Body)...)}
		if clause.Comm != nil {
			arm.Values = []ir.Expr{lower.Opaque(l.span(clause.Comm))}
		}
		out.Cases = append(out.Cases, arm)
	}
	return out
}
