package javascript

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file restates the idioms of frameworks whose meaning lies in the shape of
// the code, which no model can describe.

// piped lowers RxJS's "source.pipe(map(f), tap(g))" to the promise chain
// "source.then(f).finally(g)", which moves data alike. It is nil for any other call.
func (l *lowerer) piped(call *ir.Call) ir.Expr {
	pipe, ok := call.Fn.(*ir.Member)
	if !ok || pipe.Name != "pipe" || !slices.ContainsFunc(l.file.Imports, func(i *ir.Import) bool { return strings.HasPrefix(i.Module, "rxjs") }) {
		return nil
	}
	chain := pipe.X
	for _, arg := range call.Args {
		operator, ok := arg.Value.(*ir.Call)
		if !ok {
			return nil
		}
		method, args := "finally", []ir.Arg{arg}
		switch ir.LastName(operator.Fn) {
		case "map", "switchMap", "mergeMap", "concatMap", "exhaustMap":
			method, args = "then", operator.Args
		case "tap":
			args = operator.Args
		}
		chain = &ir.Call{Span: call.Span, Fn: &ir.Member{Span: pipe.Span, X: chain, Name: method}, Args: args}
	}
	return chain
}

// stateChange lowers React's "this.setState({...})" to an assignment of
// this.state. It is nil for any other call.
func stateChange(call *ir.Call) ir.Expr {
	method, ok := call.Fn.(*ir.Member)
	if !ok || method.Name != "setState" || !isName(method.X, "this") || len(call.Args) != 1 {
		return nil
	}
	if _, isRecord := call.Args[0].Value.(*ir.Record); !isRecord {
		return nil
	}
	state := &ir.Member{Span: method.Span, X: method.X, Name: "state"}
	return &ir.Assign{Span: call.Span, Target: state, Value: call.Args[0].Value, Binding: ir.Reassign}
}

// resolverMark is the annotation by which models know the functions of a GraphQL root type.
const resolverMark = "graphql resolver"

// markResolvers annotates the functions in a record's Query and Mutation.
func markResolvers(record *ir.Record) {
	for _, item := range record.Items {
		key, _ := ir.StringOf(item.Key)
		fields, isRecord := item.Value.(*ir.Record)
		if !isRecord || key != "Query" && key != "Mutation" {
			continue
		}
		for _, field := range fields.Items {
			if f, ok := field.Value.(*ir.Func); ok && len(f.Params) > 1 {
				f.Annotations = append(f.Annotations, name(ir.Span{Start: f.Start, End: f.Start}, resolverMark))
			}
		}
	}
}
