package golang

import (
	"go/ast"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// yieldedValues returns how many values a function of this type yields at a
// time, or 0 if it is not an iterator.
func yieldedValues(t ast.Expr) int {
	if generic, ok := withoutTypeArguments(t).(*ast.SelectorExpr); ok && isNamed(generic.X, "iter") {
		return map[string]int{"Seq": 1, "Seq2": 2}[generic.Sel.Name]
	}
	signature, ok := t.(*ast.FuncType)
	if !ok || signature.Params.NumFields() != 1 || signature.Results.NumFields() != 0 {
		return 0
	}
	yield, ok := signature.Params.List[0].Type.(*ast.FuncType)
	if !ok || yield.Results.NumFields() != 1 || !isNamed(yield.Results.List[0].Type, "bool") || yield.Params.NumFields() > 2 {
		return 0
	}
	return yield.Params.NumFields()
}

// drained lowers an iterator to a value that is both the function and a list of
// all that it yields, or a map of its pairs, so that a loop in any file can read it.
func drained(iterator ir.Expr, values int) ir.Expr {
	at := iterator.Pos()
	name := func(id string) ir.Expr { return &ir.Name{Span: at, ID: id} }
	held, yielded := name("%iterator"), name("%yielded")
	params := []ir.Param{{Span: at, Name: "%first"}, {Span: at, Name: "%second"}}[:values]
	kind, store := ir.List, ir.Expr(lower.Apply(at, ir.Put, yielded, name("%first")))
	if values == 2 {
		kind, store = ir.Map, &ir.Assign{Span: at, Target: &ir.Index{Span: at, X: yielded, Key: name("%first")}, Value: name("%second")}
	}
	yield := &ir.Func{Span: at, Params: params, Body: []ir.Stmt{lower.Eval(store), &ir.Exit{Span: at, Kind: ir.Return, Value: lower.Opaque(at)}}}
	return &ir.Do{
		Span: at,
		Body: []ir.Stmt{
			lower.Declare(at, held, iterator),
			lower.Declare(at, yielded, &ir.Record{Span: at, Kind: kind}),
			lower.Eval(&ir.Call{Span: at, Fn: held, Args: []ir.Arg{{Value: yield}}}),
		},
		Result: &ir.Cond{Span: at, If: lower.Opaque(at), Then: yielded, Else: held},
	}
}

// iterable lowers an operand that may be an iterator which the file declares as a function or a method.
func (l *lowerer) iterable(x ast.Expr) ir.Expr {
	if declared := l.declaredFunc(x); declared != nil && yieldedValues(declared) > 0 {
		return drained(l.expr(x), yieldedValues(declared))
	}
	return l.expr(x)
}

// declaredFunc returns the type of the file's function or method that x may name, or nil.
func (l *lowerer) declaredFunc(x ast.Expr) *ast.FuncType {
	switch x := withoutTypeArguments(x).(type) {
	case *ast.Ident:
		if !l.locals[x.Name] {
			return l.funcs[x.Name]
		}
	case *ast.SelectorExpr:
		return l.funcs["."+x.Sel.Name]
	}
	return nil
}
