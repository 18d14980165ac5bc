package golang

import (
	"fmt"
	"go/ast"
	"go/doc"
	"go/token"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func (l *lowerer) exprs(list []ast.Expr) []ir.Expr {
	out := make([]ir.Expr, len(list))
	for i, x := range list {
		out[i] = l.expr(x)
	}
	return out
}

func (l *lowerer) expr(x ast.Expr) ir.Expr {
	if !l.enter(x) {
		return &ir.Unknown{Span: l.span(x), Syntax: "too deep"}
	}
	defer l.leave()
	switch x := x.(type) {
	case *ast.Ident:
		return l.ident(x)
	case *ast.BasicLit:
		return l.basicLit(x)
	case *ast.CompositeLit:
		return l.composite(x, nil)
	case *ast.FuncLit:
		fn := l.function(l.span(x), x.Type, x.Body)
		if values := yieldedValues(x.Type); values > 0 {
			return drained(fn, values)
		}
		return fn
	case *ast.ParenExpr:
		return l.expr(x.X)
	case *ast.StarExpr:
		return l.expr(x.X)
	case *ast.SelectorExpr:
		return &ir.Member{Span: l.span(x), X: l.expr(x.X), Name: x.Sel.Name}
	case *ast.IndexExpr:
		if declared := l.declaredFunc(x); declared != nil && declared.TypeParams != nil {
			return l.expr(x.X)
		}
		return &ir.Index{Span: l.span(x), X: l.expr(x.X), Key: l.expr(x.Index)}
	case *ast.IndexListExpr:
		return l.expr(x.X)
	case *ast.SliceExpr:
		return lower.Apply(l.span(x), ir.Slice, l.expr(x.X), l.bound(x.Low, x.Lbrack), l.bound(x.High, x.Rbrack))
	case *ast.TypeAssertExpr:
		return l.cast(l.span(x), l.expr(x.X), x.Type)
	case *ast.CallExpr:
		return l.call(x)
	case *ast.UnaryExpr:
		return l.unary(x)
	case *ast.BinaryExpr:
		return l.binary(x)
	}
	if l.isType(x) {
		return l.someType(x)
	}
	return &ir.Unknown{Span: l.span(x), Syntax: fmt.Sprintf("%T", x)}
}

func (l *lowerer) name(x *ast.Ident) *ir.Name { return &ir.Name{Span: l.span(x), ID: x.Name} }

func (l *lowerer) ident(x *ast.Ident) ir.Expr {
	switch x.Name {
	case "true", "false":
		return &ir.Lit{Span: l.span(x), Kind: ir.Bool, Text: x.Name}
	case "nil":
		return &ir.Lit{Span: l.span(x), Kind: ir.Null}
	case "iota":
		return lower.Opaque(l.span(x))
	}
	return l.name(x)
}

func (l *lowerer) bound(x ast.Expr, at token.Pos) ir.Expr {
	if x == nil {
		return &ir.Lit{Span: l.between(at, at), Kind: ir.Null}
	}
	return l.expr(x)
}

func (l *lowerer) cast(span ir.Span, value ir.Expr, t ast.Expr) ir.Expr {
	if typ := l.typ(t); typ != nil {
		return &ir.Cast{Span: span, X: value, Type: typ}
	}
	return value
}

func (l *lowerer) call(x *ast.CallExpr) ir.Expr {
	span := l.span(x)
	switch {
	case len(x.Args) == 1 && yieldedValues(x.Fun) > 0:
		return l.iterable(x.Args[0])
	case len(x.Args) == 1 && l.isType(x.Fun):
		return l.cast(span, l.expr(x.Args[0]), x.Fun)
	case len(x.Args) > 0 && isNamed(x.Fun, "make"):
		return l.made(x)
	case len(x.Args) == 1 && isNamed(x.Fun, "new"):
		return l.allocated(span, x.Args[0])
	}
	call := &ir.Call{Span: span, Fn: l.expr(l.uninstantiated(x.Fun)), Args: make([]ir.Arg, len(x.Args))}
	for i, arg := range x.Args {
		call.Args[i] = ir.Arg{Value: l.iterable(arg), Spread: x.Ellipsis.IsValid() && i == len(x.Args)-1}
	}
	return call
}

// allocated lowers a call of new, whose argument is a type or a value.
func (l *lowerer) allocated(span ir.Span, x ast.Expr) ir.Expr {
	if !l.isLocal(x) {
		if typ := l.typ(x); typ != nil {
			return &ir.Call{Span: span, Fn: typ, New: true}
		}
	}
	return l.expr(x)
}

// isLocal reports a local variable, a call's result, or a part of either.
func (l *lowerer) isLocal(x ast.Expr) bool {
	for {
		switch part := x.(type) {
		case *ast.SelectorExpr:
			x = part.X
		case *ast.IndexExpr:
			x = part.X
		case *ast.StarExpr:
			x = part.X
		case *ast.Ident:
			return l.locals[part.Name] && l.types[part.Name] == nil
		default:
			_, isCall := x.(*ast.CallExpr)
			return isCall
		}
	}
}

// uninstantiated drops the type argument of a generic function. Syntax alone
// cannot tell one from a key, so it goes by how types are named.
func (l *lowerer) uninstantiated(fn ast.Expr) ast.Expr {
	index, ok := fn.(*ast.IndexExpr)
	if !ok || l.isLocal(index.Index) {
		return fn
	}
	switch key := index.Index.(type) {
	case *ast.Ident:
		if key.IsExported() || doc.IsPredeclared(key.Name) {
			return index.X
		}
	case *ast.SelectorExpr:
		if !l.isLocal(index.X) {
			return index.X
		}
	case *ast.StarExpr:
		return index.X
	}
	if l.isType(index.Index) {
		return index.X
	}
	return fn
}

func isNamed(x ast.Expr, name string) bool {
	ident, ok := x.(*ast.Ident)
	return ok && ident.Name == name
}

func (l *lowerer) unary(x *ast.UnaryExpr) ir.Expr {
	span, operand := l.span(x), l.expr(x.X)
	switch x.Op {
	case token.NOT:
		return lower.Apply(span, ir.Not, operand)
	case token.ARROW:
		return lower.Apply(span, ir.Element, operand)
	case token.AND:
		if _, fresh := x.X.(*ast.CompositeLit); fresh {
			return operand
		}
		return lower.Apply(span, ir.Address, operand)
	case token.SUB:
		if lit, ok := operand.(*ir.Lit); ok && lit.Kind == ir.Number && lit.Text[0] != '-' {
			return &ir.Lit{Span: span, Kind: ir.Number, Text: "-" + lit.Text}
		}
	}
	return lower.Opaque(span, operand)
}

func (l *lowerer) binary(x *ast.BinaryExpr) ir.Expr {
	operands := []ast.Expr{x.Y}
	left := x.X
	for x.Op == token.ADD || x.Op == token.LAND || x.Op == token.LOR {
		inner, ok := left.(*ast.BinaryExpr)
		if !ok || inner.Op != x.Op {
			break
		}
		operands, left = append(operands, inner.Y), inner.X
	}
	operands = append(operands, left)
	slices.Reverse(operands)
	span := l.between(left.Pos(), x.End())
	out := lower.Apply(span, operator(x.Op), l.exprs(operands)...)
	if x.Op == token.NEQ {
		return lower.Apply(span, ir.Not, out)
	}
	return out
}

func operator(op token.Token) ir.Operator {
	switch op {
	case token.ADD, token.ADD_ASSIGN, token.INC:
		return ir.Add
	case token.SUB, token.SUB_ASSIGN, token.DEC:
		return ir.Subtract
	case token.MUL, token.MUL_ASSIGN:
		return ir.Multiply
	case token.QUO, token.QUO_ASSIGN:
		return ir.Divide
	case token.REM, token.REM_ASSIGN:
		return ir.Modulo
	case token.OR, token.OR_ASSIGN:
		return ir.BitOr
	case token.EQL, token.NEQ:
		return ir.Equal
	case token.LSS:
		return ir.Less
	case token.LEQ:
		return ir.LessEqual
	case token.GTR:
		return ir.Greater
	case token.GEQ:
		return ir.GreaterEqual
	case token.LAND:
		return ir.And
	case token.LOR:
		return ir.Or
	}
	return ir.Arithmetic
}
