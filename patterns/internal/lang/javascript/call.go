package javascript

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) call(n syntax.Node) ir.Expr {
	call := &ir.Call{Span: span(n), New: n.Kind() == "new_expression"}
	callee := n.Field("function")
	if call.New {
		callee = n.Field("constructor")
	}
	if callee.Kind() == "identifier" {
		call.Fn = l.variable(callee)
	} else {
		call.Fn = l.expr(callee)
	}
	arguments := n.Field("arguments")
	if arguments.Kind() == "template_string" {
		return l.taggedTemplate(call, arguments)
	}
	for argument := range arguments.Children() {
		call.Args = append(call.Args, ir.Arg{Value: l.expr(argument), Spread: isSpread(argument)})
	}
	if call.New {
		return promised(call)
	}
	if len(call.Args) == 0 {
		return call
	}
	if module := l.moduleCall(call); module != nil {
		return module
	}
	if chain := l.piped(call); chain != nil {
		return chain
	}
	if change := stateChange(call); change != nil {
		return change
	}
	return l.direct(call)
}

// taggedTemplate passes the constant text, with "?" for each hole, and then the holes.
func (l *lowerer) taggedTemplate(call *ir.Call, template syntax.Node) ir.Expr {
	if ir.Dotted(call.Fn) == "String.raw" {
		return l.template(template, func(sequence string) string { return sequence })
	}
	var constant strings.Builder
	call.Args = []ir.Arg{{}}
	for part := range template.Children() {
		if part.Kind() == "template_substitution" {
			constant.WriteByte('?')
			call.Args = append(call.Args, ir.Arg{Value: l.expr(part.Child(0))})
		} else {
			constant.WriteString(part.Text())
		}
	}
	call.Args[0].Value = stringLit(span(template), constant.String())
	return call
}

// direct rewrites a use of call, apply or bind as the plain call or function
// that it amounts to. It returns any other call as it is.
func (l *lowerer) direct(call *ir.Call) ir.Expr {
	via, ok := call.Fn.(*ir.Member)
	if !ok || call.Args[0].Spread || via.Name != "call" && via.Name != "apply" && via.Name != "bind" {
		return call
	}
	fn := l.boundTo(via.X, call.Args[0].Value)
	switch rest := call.Args[1:]; {
	case fn == nil:
	case via.Name == "call":
		return &ir.Call{Span: call.Span, Fn: fn, Args: rest}
	case via.Name == "apply" && len(rest) == 1:
		return &ir.Call{Span: call.Span, Fn: fn, Args: []ir.Arg{{Value: rest[0].Value, Spread: true}}}
	case via.Name == "bind" && len(rest) == 0:
		return fn
	case via.Name == "bind":
		return &ir.Call{Span: call.Span, Fn: name(via.Span, "%bind"), Args: append([]ir.Arg{{Value: fn}}, rest...)}
	}
	return call
}

// boundTo returns fn as a method of receiver. It is nil when nothing shows that
// fn is a function, as in socket.bind(port) or client.call(method).
func (l *lowerer) boundTo(fn, receiver ir.Expr) ir.Expr {
	if literal, ok := fn.(*ir.Func); ok && isName(receiver, "this") {
		literal.Self = ""
	}
	if method, ok := fn.(*ir.Member); ok {
		if isBuiltinPrototype(method.X) {
			return &ir.Member{Span: method.Span, X: receiver, Name: method.Name}
		}
		if l.file.Source(method.X) == l.file.Source(receiver) {
			return fn
		}
	}
	if lit, ok := receiver.(*ir.Lit); ok && lit.Kind == ir.Null || isName(receiver, "this") || isName(receiver, "self") {
		return fn
	}
	return nil
}

// isBuiltinPrototype matches Object.prototype, Array.prototype, String.prototype, {} and [].
func isBuiltinPrototype(e ir.Expr) bool {
	if empty, ok := e.(*ir.Record); ok {
		return len(empty.Items) == 0
	}
	m, ok := e.(*ir.Member)
	return ok && m.Name == "prototype" && (isName(m.X, "Object") || isName(m.X, "Array") || isName(m.X, "String"))
}
