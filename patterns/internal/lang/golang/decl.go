package golang

import (
	"go/ast"
	"go/token"
	"strconv"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// topLevel lowers variables after everything else, since their initialisers
// may use what is declared below them.
func (l *lowerer) topLevel(decls []ast.Decl) {
	for _, decl := range decls {
		switch decl := decl.(type) {
		case *ast.GenDecl:
			l.noteTypes(decl)
		case *ast.FuncDecl:
			if decl.Recv == nil {
				l.funcs[decl.Name.Name] = decl.Type
			} else {
				l.funcs["."+decl.Name.Name] = decl.Type
			}
		}
	}
	var variables []ir.Stmt
	for _, decl := range decls {
		l.locals = map[string]bool{}
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			l.funcDecl(decl)
		case *ast.GenDecl:
			if decl.Tok == token.VAR {
				variables = append(variables, l.group(decl)...)
			} else {
				l.file.Body = append(l.file.Body, l.group(decl)...)
			}
		}
	}
	l.file.Body = append(l.file.Body, variables...)
}

func (l *lowerer) noteTypes(group *ast.GenDecl) {
	for _, spec := range group.Specs {
		if spec, ok := spec.(*ast.TypeSpec); ok {
			l.types[spec.Name.Name] = spec.Type
		}
	}
}

func (l *lowerer) group(group *ast.GenDecl) []ir.Stmt {
	var out []ir.Stmt
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			out = append(out, lower.Declare(l.span(spec), l.name(spec.Name), l.namedType(spec)))
		case *ast.ValueSpec:
			out = append(out, l.variables(spec, group.Tok == token.CONST)...)
		}
	}
	return out
}

func (l *lowerer) variables(spec *ast.ValueSpec, constant bool) []ir.Stmt {
	if len(spec.Values) == 1 && len(spec.Names) > 1 {
		targets := make([]ast.Expr, len(spec.Names))
		for i, name := range spec.Names {
			targets[i] = name
		}
		return []ir.Stmt{lower.Eval(l.assignment(l.span(spec), targets, spec.Values, ir.DeclareBlock))}
	}
	var out []ir.Stmt
	for i, name := range spec.Names {
		assign := &ir.Assign{
			Span: l.span(spec), Target: l.name(name), Type: l.typ(spec.Type), Binding: ir.DeclareBlock, Const: constant,
		}
		l.noteChannel(name, spec.Type)
		if i < len(spec.Values) {
			l.noteChannel(name, spec.Values[i])
			assign.Value = named(l.expr(spec.Values[i]), name.Name)
		} else if list, isList := spec.Type.(*ast.ArrayType); isList && list.Len == nil {
			assign.Value = &ir.Record{Span: l.span(spec.Type), Kind: ir.List}
		}
		l.locals[name.Name] = true
		out = append(out, lower.Eval(assign))
	}
	return out
}

// named gives a function literal the name of what holds it.
func named(value ir.Expr, name string) ir.Expr {
	if fn, ok := value.(*ir.Func); ok && fn.Name == "" {
		fn.Name = name
	}
	return value
}

// noteChannel records a name whose type, or whose initialiser, makes it a channel or an iterator of single values.
func (l *lowerer) noteChannel(name *ast.Ident, from ast.Expr) {
	if yieldedValues(from) == 1 {
		l.channels[name.Name] = true
	}
	if call, ok := from.(*ast.CallExpr); ok && len(call.Args) > 0 {
		from = call.Args[0]
	}
	if _, ok := from.(*ast.ChanType); ok {
		l.channels[name.Name] = true
	}
}

func (l *lowerer) funcDecl(decl *ast.FuncDecl) {
	for _, receiver := range fieldsOf(decl.Recv) {
		for _, name := range receiver.Names {
			l.locals[name.Name] = true
		}
	}
	l.written = l.written[:0]
	fn := l.function(l.span(decl), decl.Type, decl.Body)
	fn.Name, fn.Private = decl.Name.Name, !decl.Name.IsExported()
	if decl.Recv == nil || len(decl.Recv.List) == 0 {
		l.file.Body = append(l.file.Body, lower.Declare(fn.Span, l.name(decl.Name), fn))
		return
	}
	receiver := decl.Recv.List[0]
	fn.Receiver, fn.Self = ir.Dotted(l.typ(receiver.Type)), "%self"
	if len(receiver.Names) > 0 {
		fn.Self, fn.CopiesSelf = receiver.Names[0].Name, len(l.copiedAmong(decl.Recv, 0)) > 0
	}
	l.file.Methods = append(l.file.Methods, fn)
}

func (l *lowerer) function(span ir.Span, signature *ast.FuncType, body *ast.BlockStmt) *ir.Func {
	fn := &ir.Func{Span: span, Params: l.params(signature.Params), Abstract: body == nil}
	outer := l.results
	l.results = nil
	defer func() { l.results = outer }()
	for i, field := range fieldsOf(signature.Results) {
		if i == 0 {
			fn.Result = l.typ(field.Type)
		}
		if body == nil {
			break
		}
		for _, name := range field.Names {
			l.results = append(l.results, name)
			fn.Body = append(fn.Body, lower.Eval(&ir.Assign{
				Span: l.span(name), Target: l.name(name), Type: l.typ(field.Type), Binding: ir.DeclareBlock,
			}))
		}
	}
	if since := len(l.written); body != nil {
		fn.Body = append(fn.Body, l.stmts(body.List)...)
		for _, name := range l.copiedAmong(signature.Params, since) {
			fn.Params[fn.ParamIndex(name)].Copied = true
		}
	}
	return fn
}

func (l *lowerer) params(list *ast.FieldList) []ir.Param {
	var params []ir.Param
	for _, field := range fieldsOf(list) {
		_, rest := field.Type.(*ast.Ellipsis)
		param := ir.Param{Span: l.span(field), Type: l.typ(field.Type), Rest: rest}
		if len(field.Names) == 0 {
			param.Name = "%" + strconv.Itoa(len(params))
			params = append(params, param)
		}
		for _, name := range field.Names {
			l.noteChannel(name, field.Type)
			l.locals[name.Name] = true
			param.Span, param.Name = l.between(name.Pos(), field.End()), name.Name
			params = append(params, param)
		}
	}
	return params
}

func fieldsOf(list *ast.FieldList) []*ast.Field {
	if list == nil {
		return nil
	}
	return list.List
}
