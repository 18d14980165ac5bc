package php

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func (l *lowerer) call(n syntax.Node) ir.Expr {
	call := &ir.Call{Span: span(n), Fn: l.callee(n)}
	if n.Field("arguments").Has("variadic_placeholder") {
		return call.Fn
	}
	call.Args = l.arguments(n.Field("arguments"))
	if function := functionOf(call); function != "" && n.Field("function").Kind() != "variable_name" {
		return l.builtin(function, call)
	}
	if index, ok := call.Fn.(*ir.Index); ok && slices.Contains(superglobals, ir.Dotted(index)) {
		// As an argument, the name of what is called can reach a sink.
		call.Fn, call.Args = qualified(index.Span, "call_user_func"), append([]ir.Arg{{Value: index}}, call.Args...)
	}
	if method, ok := call.Fn.(*ir.Index); ok && n.Kind() != "function_call_expression" {
		call.Fn, call.Args = member(method.Span, method.X, "%send"), append([]ir.Arg{{Value: method.Key}}, call.Args...)
	}
	if check := l.withPolicy(call); check != nil {
		return check
	}
	if repository := l.repositoryOf(call); repository != nil {
		return &ir.Cast{Span: call.Span, X: call, Type: repository}
	}
	return l.laravelMethod(call)
}

func (l *lowerer) callee(n syntax.Node) ir.Expr {
	id := n.Field("name")
	at := ir.Span{Start: span(n).Start, End: max(span(n).Start, span(id).End)}
	switch n.Kind() {
	case "function_call_expression":
		function := n.Field("function")
		if kind := function.Kind(); kind == "name" || kind == "qualified_name" || kind == "relative_name" {
			return l.functionCalled(span(function), function.Text())
		}
		return l.expr(function)
	case "scoped_call_expression":
		scope := n.Field("scope")
		if strings.EqualFold(scope.Text(), "parent") && strings.EqualFold(id.Text(), "__construct") {
			return name(at, ir.Super)
		}
		if fn := l.variables.fn; isOwnClass(scope.Text()) && fn != nil && fn.Self != "" {
			return l.memberOf(at, name(span(scope), self), id)
		}
		return l.memberOf(at, l.className(scope), id)
	}
	return l.memberOf(at, l.expr(n.Field("object")), id)
}

func (l *lowerer) arguments(n syntax.Node) (args []ir.Arg) {
	for given := range n.Children() {
		value := given.Child(given.ChildCount() - 1)
		if value.Kind() == "variadic_unpacking" {
			args = append(args, ir.Arg{Value: l.expr(value.Child(0)), Spread: true})
		} else if value.Exists() {
			args = append(args, ir.Arg{Name: given.Field("name").Text(), Value: l.expr(value)})
		}
	}
	return args
}

func (l *lowerer) construction(n syntax.Node) ir.Expr {
	call, class := &ir.Call{Span: span(n), New: true}, n.Child(0)
	if class.Kind() == "anonymous_class" {
		call.Args = l.arguments(class.OfKind("arguments"))
		call.Fn = l.classBody(class)
		return call
	}
	call.Fn, call.Args = l.className(class), l.arguments(n.OfKind("arguments"))
	return call
}

// functionOf returns, in lower case, the name of the plain function that a call is of, or "".
func functionOf(call *ir.Call) string {
	if function, ok := call.Fn.(*ir.Name); ok && !call.New {
		return strings.ToLower(function.ID)
	}
	return ""
}

// argument returns the one at a position, or nil.
func argument(call *ir.Call, position int) ir.Expr {
	if position < len(call.Args) && call.Args[position].Name == "" && !call.Args[position].Spread {
		return call.Args[position].Value
	}
	return nil
}

func argumentsOf(call *ir.Call) (values []ir.Expr) {
	for _, arg := range call.Args {
		values = append(values, arg.Value)
	}
	return values
}

// builtin lowers the functions that are syntax in all but name, or that write to an argument. Any other call stays one.
func (l *lowerer) builtin(function string, call *ir.Call) ir.Expr {
	first, second := argument(call, 0), argument(call, 1)
	if first == nil || l.functions[function] != "" {
		return call
	}
	if takesRegex(function) {
		call.Args[0].Value = asRegex(first)
	}
	if position := callbackPosition(function); position >= 0 && argument(call, position) != nil {
		call.Args[position].Value = l.callable(call.Args[position].Value)
	}
	switch function {
	case "isset":
		return isSet(call)
	case "empty":
		return lower.Apply(call.Span, ir.Not, first)
	case "compact":
		return l.compact(call)
	case "eval":
		for _, variable := range superglobals {
			if strings.Contains(l.file.Source(first), variable) {
				call.Args = append(call.Args, ir.Arg{Value: l.global(first.Pos(), variable)})
			}
		}
	case "printf", "vprintf":
		formats := qualified(call.Fn.Pos(), strings.Replace(function, "printf", "sprintf", 1))
		call.Args = []ir.Arg{{Value: &ir.Call{Span: call.Span, Fn: formats, Args: call.Args}}}
	case "define":
		if constant, ok := ir.StringOf(first); ok && second != nil {
			return &ir.Assign{Span: call.Span, Target: l.global(first.Pos(), constant), Value: second, Const: true}
		}
	case "settype":
		if to, ok := ir.StringOf(second); ok {
			return lower.Apply(call.Span, ir.Sequence, assign(call.Span, first, cast(call.Span, to, first)), &ir.Unknown{Span: call.Span, Syntax: "success"})
		}
	case "in_array":
		if second != nil {
			return lower.Apply(call.Span, ir.In, first, valuesIn(second))
		}
	case "header":
		return withLocation(call)
	case "preg_match", "preg_match_all":
		return withOutput(call, 2)
	case "array_map":
		return keepingKeys(call)
	case "exec":
		return filling(call, 1)
	case "proc_open":
		return filling(call, 2)
	case "parse_str", "mb_parse_str":
		return withOutput(call, 1)
	case "str_replace", "str_ireplace", "preg_replace":
		return oneByOne(call)
	}
	return l.frameworkFunction(function, call)
}

// callbackPosition returns where a function takes another, which may be given by its name. It is -1 if it takes none.
func callbackPosition(function string) int {
	switch function {
	case "array_map", "call_user_func", "call_user_func_array", "register_shutdown_function":
		return 0
	case "array_filter", "array_walk", "array_walk_recursive", "array_reduce", "usort", "uasort", "uksort", "preg_replace_callback",
		"add_action", "add_filter", "add_shortcode", "map_deep":
		return 1
	}
	return -1
}

// callable lowers text that names a function or a static method.
func (l *lowerer) callable(e ir.Expr) ir.Expr {
	written, _ := ir.StringOf(e)
	if built, ok := e.(*ir.Text); ok && len(built.Parts) == 2 && l.file.Source(built.Parts[0]) == "__CLASS__" {
		rest, _ := ir.StringOf(built.Parts[1])
		written = "self" + rest
	}
	owner, method, isMethod := strings.Cut(written, "::")
	if pair := elements(e); len(pair) == 2 {
		if method, isMethod = ir.StringOf(pair[1]); isMethod {
			if owner, _ = ir.StringOf(pair[0]); owner == "" {
				return member(e.Pos(), pair[0], method)
			}
		}
	}
	switch {
	case !isIdentifier(strings.ReplaceAll(owner, `\`, "")):
		return e
	case isMethod && isOwnClass(owner):
		return member(e.Pos(), l.classCalled(e.Pos(), owner), method)
	case isMethod:
		return member(e.Pos(), l.classCalled(e.Pos(), `\`+strings.TrimPrefix(owner, `\`)), method)
	}
	return l.functionCalled(e.Pos(), `\`+strings.TrimPrefix(owner, `\`))
}

// keepingKeys makes the results of array_map the values of an array with the keys of the one that it is given.
func keepingKeys(call *ir.Call) ir.Expr {
	given, isVariable := argument(call, 1).(*ir.Name)
	if !isVariable || len(call.Args) > 2 {
		return call
	}
	return &ir.Record{Span: call.Span, Kind: ir.Map, Items: []ir.Item{{Key: lower.Apply(given.Span, ir.Key, given), Value: call}}}
}

func isSet(call *ir.Call) ir.Expr {
	all := lower.Apply(call.Span, ir.And)
	for _, arg := range call.Args {
		if element, ok := arg.Value.(*ir.Index); ok && ir.Dotted(element.X) != "" && ir.LastName(element) == "" && ir.Dotted(element.Key) != "" {
			all.Args = append(all.Args, lower.Apply(call.Span, ir.In, element.Key, callOf(element.X.Pos(), qualified(element.X.Pos(), "array_keys"), element.X)))
			continue
		}
		all.Args = append(all.Args, lower.Apply(call.Span, ir.Not, lower.Apply(call.Span, ir.Equal, arg.Value, null(call.Span))))
	}
	if len(all.Args) == 1 {
		return all.Args[0]
	}
	return all
}

func (l *lowerer) compact(call *ir.Call) ir.Expr {
	record := &ir.Record{Span: call.Span, Kind: ir.Map}
	for _, key := range elements(argumentsOf(call)...) {
		if variable, ok := ir.StringOf(key); ok {
			record.Items = append(record.Items, ir.Item{Key: key, Value: name(key.Pos(), l.variableID(sigil+variable))})
		} else {
			record.Items = append(record.Items, ir.Item{Value: definedVariables(key.Pos()), Spread: true})
		}
	}
	return record
}

// valuesIn keeps a test of membership from looking at an array's keys.
func valuesIn(array ir.Expr) ir.Expr {
	if record, ok := array.(*ir.Record); ok && record.Kind == ir.List {
		return array
	}
	return callOf(array.Pos(), qualified(array.Pos(), "array_values"), array)
}

// withOutput makes the argument that a function fills the target of its result.
func withOutput(call *ir.Call, position int) ir.Expr {
	output := argument(call, position)
	if output == nil {
		return call
	}
	call.Args = call.Args[:position]
	return assign(call.Span, output, call)
}

// filling is withOutput for a function that returns something else than it fills in.
func filling(call *ir.Call, position int) ir.Expr {
	if argument(call, position) == nil {
		return call
	}
	return lower.Apply(call.Span, ir.Sequence, withOutput(call, position), &ir.Unknown{Span: call.Span, Syntax: "result"})
}

// maxReplacements bounds the calls that one replacement of a list becomes.
const maxReplacements = 32

// oneByOne lowers the replacement of a literal list as one call for each element, which is what PHP does.
func oneByOne(call *ir.Call) ir.Expr {
	sought, isList := argument(call, 0).(*ir.Record)
	subject := argument(call, 2)
	_, isText := ir.StringOf(argument(call, 1))
	_, isPaired := argument(call, 1).(*ir.Record)
	if !isList || subject == nil || len(sought.Items) == 0 || len(sought.Items) > maxReplacements || !isText && !isPaired {
		return call
	}
	replacements := elements(argument(call, 1))
	for i, item := range sought.Items {
		var with ir.Expr = text(call.Span, "")
		if isText {
			with = replacements[0]
		} else if i < len(replacements) {
			with = replacements[i]
		}
		subject = callOf(call.Span, call.Fn, item.Value, with, subject)
	}
	return subject
}

// frameworkFunction lowers the functions of Laravel and WordPress whose arguments are a small language of their own.
func (l *lowerer) frameworkFunction(function string, call *ir.Call) ir.Expr {
	switch function {
	case "abort_if", "abort_unless":
		return abortIf(call, function == "abort_unless")
	case "optional":
		if callback := argument(call, 1); callback != nil {
			held := l.temporary(call.Span)
			called := when(call.Span, assign(call.Span, held, call.Args[0].Value), lower.Eval(assign(call.Span, held, callOf(call.Span, callback, held))))
			return &ir.Do{Span: call.Span, Body: []ir.Stmt{called}, Result: held}
		}
	case "dispatch", "dispatch_sync":
		if job, ok := call.Args[0].Value.(*ir.Call); ok && job.New {
			return handled(call.Span, job)
		}
	case "register_rest_route":
		return l.restRoutes(call)
	case "add_action":
		return ajaxRoute(call)
	case "curl_setopt_array":
		return withNamedKeys(call)
	}
	return call
}

// withNamedKeys spells out the constants that are the keys of a call's options, so that a model can select one.
func withNamedKeys(call *ir.Call) ir.Expr {
	if options, ok := argument(call, 1).(*ir.Record); ok {
		for i, item := range options.Items {
			if constant, ok := item.Key.(*ir.Name); ok {
				options.Items[i].Key = text(constant.Span, constant.ID)
			}
		}
	}
	return call
}

// withLocation also hands a Location header's address to the call by name, as what stands before data decides whether it can pick a host.
func withLocation(call *ir.Call) ir.Expr {
	line, _ := call.Args[0].Value.(*ir.Text)
	if line == nil || len(line.Parts) < 2 {
		return call
	}
	start, _ := ir.StringOf(line.Parts[0])
	if field, address, _ := strings.Cut(start, ":"); strings.EqualFold(strings.TrimSpace(field), "location") {
		at := line.Parts[0].Pos()
		call.Args[0].Value = text(at, field+":")
		parts := line.Parts[1:]
		if address = strings.TrimSpace(address); address != "" {
			parts = append([]ir.Expr{text(at, address)}, parts...)
		}
		call.Args = append(call.Args, ir.Arg{Name: "location", Value: &ir.Text{Span: line.Span, Parts: parts}})
	}
	return call
}
