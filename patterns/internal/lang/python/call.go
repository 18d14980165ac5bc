package python

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) call(n syntax.Node) ir.Expr {
	call := &ir.Call{Span: span(n), Fn: l.expr(n.Field("function"))}
	if generic, ok := call.Fn.(*ir.Index); ok && looksLikeClass(ir.LastName(generic.X)) {
		call.Fn = generic.X
	}
	if args := n.Field("arguments"); args.Kind() == "generator_expression" {
		call.Args = []ir.Arg{{Value: l.expr(args)}}
	} else {
		for arg := range args.Children() {
			call.Args = append(call.Args, l.argument(arg))
		}
	}
	if callee, ok := call.Fn.(*ir.Name); ok {
		return l.builtin(callee.ID, call)
	}
	if method, ok := call.Fn.(*ir.Member); ok && buildsInstance(method) {
		return &ir.Cast{Span: call.Span, X: call, Type: method.X}
	}
	// Both super().__init__(x) and Base.__init__(self, x) run the base constructor.
	if method, ok := call.Fn.(*ir.Member); ok && method.Name == "__init__" {
		if ir.Dotted(method.X) == ir.Super {
			call.Fn = name(method.Span, ir.Super)
		} else if len(call.Args) > 0 && ir.Dotted(call.Args[0].Value) == "self" {
			call.Fn, call.Args = name(method.Span, ir.Super), call.Args[1:]
		}
	}
	return call
}

// looksLikeClass tells Repository[Item]() from a call through a table, such as HANDLERS[name]().
func looksLikeClass(id string) bool {
	return id != "" && id[0] >= 'A' && id[0] <= 'Z' && id != strings.ToUpper(id)
}

// buildsInstance recognises the class methods through which pydantic makes an instance.
func buildsInstance(method *ir.Member) bool {
	switch method.Name {
	case "model_validate", "model_validate_json", "parse_obj", "parse_raw":
		class, named := method.X.(*ir.Name)
		return named && looksLikeClass(class.ID)
	}
	return false
}

func (l *lowerer) argument(n syntax.Node) ir.Arg {
	switch n.Kind() {
	case "keyword_argument":
		return ir.Arg{Name: n.Field("name").Text(), Value: l.expr(n.Field("value"))}
	case "list_splat":
		return ir.Arg{Value: l.expr(n.Child(0)), Spread: true}
	case "dictionary_splat":
		return ir.Arg{Name: "**", Value: l.expr(n.Child(0)), Spread: true}
	}
	return ir.Arg{Value: l.expr(n)}
}

// maxLocals bounds the record that each call of locals() becomes.
const maxLocals = 64

// builtin lowers the built-in functions that are syntax in all but name. Any other call stays one.
func (l *lowerer) builtin(id string, call *ir.Call) ir.Expr {
	switch {
	case id == "super":
		return name(call.Span, ir.Super)
	case id == "locals" && l.fn != nil:
		record := &ir.Record{Span: call.Span, Kind: ir.Map}
		for _, local := range l.locals[max(0, len(l.locals)-maxLocals):] {
			key := &ir.Lit{Span: call.Span, Kind: ir.String, Text: local}
			record.Items = append(record.Items, ir.Item{Key: key, Value: name(call.Span, local)})
		}
		return record
	case id == "__import__" && len(call.Args) == 1:
		if module, ok := ir.StringOf(call.Args[0].Value); ok {
			top, _, _ := strings.Cut(module, ".")
			return &ir.Import{Span: call.Span, Module: top}
		}
	}
	return call
}
