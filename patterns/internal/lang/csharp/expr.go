package csharp

import (
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

func (l *lowerer) expr(n syntax.Node) ir.Expr { return l.expected(n, syntax.Node{}) }

// named lowers the value that a variable or a field is declared with.
func (l *lowerer) named(n, declared syntax.Node, name string) ir.Expr {
	value := l.expected(n, declared)
	if lambda, ok := value.(*ir.Func); ok {
		lambda.Name = name
	}
	return value
}

// expected lowers an expression whose type, if it is known, is declared by another node.
func (l *lowerer) expected(n, declared syntax.Node) ir.Expr {
	at := l.span(n)
	if len(l.replaced) > 0 && l.replaced[n] != nil {
		return l.replaced[n]
	}
	if !l.enter(n) {
		return &ir.Unknown{Span: at, Syntax: "too deep"}
	}
	defer l.leave()
	switch n.Kind() {
	case "identifier", "generic_name", self:
		return l.variable(n)
	case "base":
		return &ir.Name{Span: at, ID: ir.Super}
	case "predefined_type", "alias_qualified_name", "qualified_name":
		return l.someType(n)
	case "typeof_expression":
		return plain(l.someType(n.Field("type")))
	case "parenthesized_expression", "checked_expression", "ref_expression":
		return l.expected(operand(n), declared)
	case "await_expression":
		return l.file.NoteAwaited(l.expr(operand(n)))
	case "member_access_expression":
		return l.memberAccess(at, n.Field("expression"), n.Field("name"))
	case "element_access_expression":
		return l.element(at, l.expr(n.Field("expression")), n.Field("subscript"))
	case "conditional_access_expression":
		if binding := lastChild(n); binding.Kind() == "member_binding_expression" {
			return l.memberAccess(at, n.Field("condition"), binding.Field("name"))
		}
		return l.element(at, l.expr(n.Field("condition")), lastChild(n))
	case "invocation_expression":
		return l.invocation(n)
	case "lambda_expression", "anonymous_method_expression":
		return l.function(n)
	case "declaration_expression":
		return l.hoist(l.name(n.Field("name")), l.typ(n.Field("type")))
	case "interpolated_string_expression":
		return l.interpolated(n)
	case "query_expression":
		return l.query(n)
	}
	if lit := l.literal(n); lit != nil {
		return lit
	}
	if made := l.creation(n, declared); made != nil {
		return made
	}
	return l.operation(n, declared)
}

func (l *lowerer) variable(n syntax.Node) ir.Expr {
	switch name := l.name(n); {
	case strings.HasPrefix(name.ID, "["): // A repair made a name of it.
		return &ir.Record{Span: name.Span, Kind: ir.List}
	case name.ID == "ViewBag" || name.ID == viewData:
		return member(name.Span, receiver(startOf(name.Span)), viewData)
	default:
		return name
	}
}

func (l *lowerer) unknown(n syntax.Node) ir.Expr {
	unknown := &ir.Unknown{Span: l.span(n), Syntax: n.Kind()}
	for child := range n.Children() {
		unknown.Children = append(unknown.Children, l.expr(child))
	}
	return unknown
}

func (l *lowerer) memberAccess(at ir.Span, object, written syntax.Node) ir.Expr {
	owner, name := l.expr(object), identifier(written)
	call, _ := owner.(*ir.Call)
	switch position, err := strconv.Atoi(strings.TrimPrefix(name, "Item")); {
	case name == "Result" && call != nil && strings.HasSuffix(ir.LastName(call), "Async"):
		return l.file.NoteAwaited(owner)
	case name == "Empty" && ir.Dotted(owner) == "String":
		return text(at, "")
	case err == nil && position > 0:
		return partAt(at, owner, position-1)
	case name == "ViewBag":
		name = viewData
	}
	return member(at, owner, name)
}

func (l *lowerer) element(at ir.Span, collection ir.Expr, subscript syntax.Node) ir.Expr {
	for argument := range subscript.Children() {
		key := valueOf(argument)
		if key.Kind() != "range_expression" {
			collection = &ir.Index{Span: at, X: collection, Key: l.expr(key)}
			continue
		}
		from, to := null(at), null(at)
		if !strings.HasPrefix(key.Text(), "..") {
			from = l.expr(key.Child(0))
		}
		if bound := following(key, ".."); bound.Exists() {
			to = l.expr(bound)
		}
		collection = lower.Apply(at, ir.Slice, collection, from, to)
	}
	return collection
}

// valueOf returns the expression of an argument.
func valueOf(argument syntax.Node) (last syntax.Node) {
	for child := range argument.All() {
		last = child
	}
	return last
}

func (l *lowerer) arguments(list syntax.Node) []ir.Arg {
	var args []ir.Arg
	for n := range list.Children() {
		args = append(args, ir.Arg{Name: identifier(n.Field("name")), Value: l.expr(valueOf(n))})
	}
	return args
}

// yieldsTypeArgument are the libraries' generic methods whose result is of the type that they are given.
const yieldsTypeArgument = `Deserialize DeserializeAsync DeserializeObject ReadFromJsonAsync GetFromJsonAsync ReadAsAsync ToObject
	GetService GetRequiredService GetKeyedService GetRequiredKeyedService Resolve CreateInstance GetValue Get Parse Map Adapt`

func (l *lowerer) invocation(n syntax.Node) ir.Expr {
	at, function, list := l.span(n), n.Field("function"), n.Field("arguments")
	if function.Kind() == "is_expression" { // The grammar takes a positional pattern for a call.
		return l.positionalTest(function, list)
	}
	if function.Text() == "nameof" {
		name := list.Child(0).Text()
		return text(at, strings.TrimPrefix(name[strings.LastIndexByte(name, '.')+1:], "@"))
	}
	call := &ir.Call{Span: at, Fn: l.expr(function), Args: l.arguments(list)}
	name := ir.LastName(call)
	if method, ok := call.Fn.(*ir.Member); ok {
		switch {
		case name == "ConfigureAwait", name == "GetAwaiter":
			return method.X
		case name == "GetResult" && strings.HasSuffix(function.Field("expression").Text(), "GetAwaiter()"):
			return l.file.NoteAwaited(method.X)
		case name == "TryGetValue" && len(call.Args) == 2 && isPlace(method.X) && isPlace(call.Args[0].Value):
			found := &ir.Index{Span: at, X: method.X, Key: call.Args[0].Value}
			return lower.Apply(at, ir.Sequence, assign(at, call.Args[1].Value, found), call)
		}
	}
	switch argument := typeArgument(function); {
	case !argument.Exists():
	case words.OneOf(name, yieldsTypeArgument):
		return &ir.Cast{Span: at, X: call, Type: l.someType(argument)}
	case words.OneOf(name, takesClass):
		call.Args = slices.Insert(call.Args, 0, ir.Arg{Value: plain(l.someType(argument))})
	}
	return call
}

// takesClass are the generic methods that are also written with their type as the first argument.
const takesClass = "UseMiddleware AddEndpointFilter MapHub MapGrpcService"

// typeArgument returns the first of a called method's, if it has any.
func typeArgument(function syntax.Node) syntax.Node {
	if function.Kind() == "conditional_access_expression" {
		function = lastChild(function)
	}
	if function.Kind() != "generic_name" {
		function = function.Field("name")
	}
	return function.OfKind("type_argument_list").Child(0)
}

// isPlace reports whether an expression is a literal, a variable or a member of one, and so may be read twice.
func isPlace(e ir.Expr) bool {
	for {
		switch x := e.(type) {
		case *ir.Name, *ir.Lit:
			return true
		case *ir.Member:
			e = x.X
		default:
			return false
		}
	}
}
