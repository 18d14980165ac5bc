package php

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// This file spells out what Laravel says in strings and conventions: validation rules, unguarded models and middleware.

// abortIf lowers abort_if and abort_unless as the branches that they are.
func abortIf(call *ir.Call, unless bool) ir.Expr {
	condition := call.Args[0].Value
	if unless {
		condition = not(condition)
	}
	abort := &ir.Call{Span: call.Span, Fn: name(call.Fn.Pos(), "abort"), Args: call.Args[1:]}
	return &ir.Do{Span: call.Span, Body: []ir.Stmt{when(call.Span, condition, lower.Eval(abort))}, Result: null(call.Span)}
}

func (l *lowerer) laravelMethod(call *ir.Call) ir.Expr {
	method, ok := call.Fn.(*ir.Member)
	switch {
	case !ok:
	case method.Name == "validate" && len(call.Args) > 0 && isRequest(method.X):
		return validated(call, call.Args[0].Value)
	case (method.Name == "validate" || method.Name == "make" && ir.LastName(method.X) == "Validator") && isRequest(argument(call, 0)):
		return validated(call, argument(call, 1))
	case strings.HasSuffix(l.file.Path, bootstrapFile):
		l.configureMiddleware(method.Name, call)
	case strings.HasPrefix(method.Name, "with") && isView(method.X):
		return withVariables(call, method)
	case words.OneOf(method.Name, "dispatch dispatchSync dispatchAfterResponse") && l.isJob(method.X):
		return handled(call.Span, &ir.Call{Span: call.Span, Fn: method.X, Args: call.Args, New: true})
	}
	return call
}

func isView(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	return ok && len(call.Args) > 0 && (functionOf(call) == "view" || ir.Dotted(call.Fn) == "View.make")
}

// withVariables hands what with gives a view to the call that makes the view.
func withVariables(call *ir.Call, method *ir.Member) ir.Expr {
	view, variables := method.X.(*ir.Call), argument(call, 0) //nolint:forcetypeassert // isView says so
	switch variable := strings.TrimPrefix(method.Name, "with"); {
	case variables == nil || variable == "Errors":
		return call
	case variable != "":
		variables = pairOf(text(method.Span, strings.ToLower(variable[:1])+variable[1:]), variables)
	case argument(call, 1) != nil:
		variables = pairOf(variables, argument(call, 1))
	}
	view.Span, view.Args = call.Span, append(view.Args, ir.Arg{Value: variables})
	return view
}

// isJob reports a class that is imported from a namespace of jobs.
func (l *lowerer) isJob(e ir.Expr) bool {
	return strings.Contains(l.names.classes[strings.ToLower(ir.Dotted(e))].dotted+ir.Dotted(e), ".Jobs.")
}

// handled runs a job. That is done in another process, but with the same data.
func handled(at ir.Span, job *ir.Call) ir.Expr { return callOf(at, member(job.Span, job, "handle")) }

func isRequest(e ir.Expr) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(ir.Dotted(e), sigil), ".")
	return first == "request" || first == "req"
}

// validated puts the tests that some rules make of the request's fields before the call that applies them.
func validated(call *ir.Call, rules ir.Expr) ir.Expr {
	table, _ := rules.(*ir.Record)
	if table == nil {
		return call
	}
	var tests []ir.Stmt
	for _, item := range table.Items {
		key, ok := ir.StringOf(item.Key)
		if !ok {
			continue
		}
		at := item.Key.Pos()
		field := callOf(at, qualified(at, "request"), text(at, strings.TrimSuffix(key, ".*")))
		if test := testOf(item.Value, field); test != nil {
			tests = append(tests, when(at, not(test), &ir.Exit{Span: at, Kind: ir.Throw}))
		}
	}
	if len(tests) == 0 {
		return call
	}
	return &ir.Do{Span: call.Span, Body: tests, Result: call}
}

// closedRules admit only numbers, words, dates or listed values.
var closedRules = strings.Fields(`integer int numeric decimal digits digits_between boolean bool accepted declined in uuid ulid enum
	alpha alpha_num alpha_dash date_format ip ipv4 ipv6 mac_address hex_color timezone`)

// testOf returns a test that proves of a field what its rules do, or nil.
func testOf(rules ir.Expr, field *ir.Call) ir.Expr {
	at := field.Span
	for _, rule := range elements(rules) {
		written, _ := ir.StringOf(rule)
		if _, pattern, ok := strings.Cut("|"+written, "|regex:"); ok {
			return callOf(at, qualified(at, "preg_match"), asRegex(text(at, pattern)), field)
		}
	}
	if isClosed(rules) {
		return callOf(at, qualified(at, "ctype_alnum"), field)
	}
	return nil
}

func isClosed(rules ir.Expr) bool {
	for _, rule := range elements(rules) {
		written, _ := ir.StringOf(rule)
		if built, ok := rule.(*ir.Text); ok && len(built.Parts) > 0 {
			written, _ = ir.StringOf(built.Parts[0])
		}
		written, _, _ = strings.Cut(written, "regex:")
		for one := range strings.SplitSeq(written+"|"+strings.ToLower(ir.LastName(rule)), "|") {
			if kind, _, _ := strings.Cut(one, ":"); slices.Contains(closedRules, kind) {
				return true
			}
		}
	}
	return false
}

func (l *lowerer) laravelClass(class *ir.Class) {
	for _, f := range class.Fields {
		table, _ := f.Value.(*ir.Record)
		switch {
		case table == nil:
		case f.Name == "guarded" && len(table.Items) == 0:
			// Models know a class that takes any field by this base.
			class.Bases = append(class.Bases, qualified(f.Span, "Illuminate.Database.Eloquent.Unguarded"))
		case strings.HasSuffix(l.file.Path, kernelFile) && slices.Contains([]string{"middlewareGroups", "routeMiddleware", "middlewareAliases"}, f.Name):
			l.publishAll(table)
		}
	}
	class.Fields = append(class.Fields, keysOf(class)...)
	for _, fn := range class.Methods {
		if strings.HasSuffix(class.Name, "Policy") && strings.Contains(l.names.dotted, "Policies") && !fn.Constructor && !fn.Private && len(fn.Params) > 0 {
			user := &fn.Params[0]
			user.Annotations = append(user.Annotations, qualified(user.Span, "Illuminate.Container.Attributes.CurrentUser"))
		}
		if fn.Constructor || fn.Static && fn.Name == "middleware" {
			l.controllerMiddleware(class, fn)
		}
		if fn.Name == "rules" && len(class.Bases) > 0 && strings.HasSuffix(class.Name, "Request") {
			class.Fields = append(class.Fields, ruledFields(fn)...)
		}
	}
}

// isLivewireState reports a component's public text, which the browser may set unless it is locked.
func (l *lowerer) isLivewireState(declaration syntax.Node, field ir.Field) bool {
	_, startsAsText := ir.StringOf(field.Value)
	return l.names.classes["component"].dotted == "Livewire.Component" && declaration.OfKind("visibility_modifier").Text() == "public" &&
		(ir.Dotted(field.Type) == "string" || field.Type == nil && startsAsText) &&
		!slices.ContainsFunc(field.Annotations, func(a ir.Expr) bool { return ir.LastName(a) == "Locked" })
}

// ruledFields declares, under names that no code can spell, the fields that a form request's rules hold to numbers, words or listed values.
func ruledFields(rules *ir.Func) (fields []ir.Field) {
	var table *ir.Record
	if last := len(rules.Body) - 1; last >= 0 && !ir.Holds(&ir.Block{Body: rules.Body[:last]}, isExit) {
		if exit, ok := rules.Body[last].(*ir.Exit); ok {
			table, _ = exit.Value.(*ir.Record)
		}
	}
	for i := 0; table != nil && i < len(table.Items); i++ {
		if key, ok := ir.StringOf(table.Items[i].Key); ok && isClosed(table.Items[i].Value) {
			at := table.Items[i].Key.Pos()
			fields = append(fields, ir.Field{Span: at, Name: ir.Hidden + strings.TrimSuffix(key, ".*"), Value: qualified(at, "int")})
		}
	}
	return fields
}

func isExit(n ir.Node) bool {
	exit, ok := n.(*ir.Exit)
	return ok && exit.Kind == ir.Return
}

// controllerMiddleware makes annotations of the middleware that a controller asks for itself.
func (l *lowerer) controllerMiddleware(class *ir.Class, declaring *ir.Func) {
	cover := func(middleware ir.Expr, only, except []string) {
		layers := l.middleware(middleware)
		for _, fn := range class.Methods {
			if fn != declaring && !fn.Private && (only == nil || slices.Contains(only, fn.Name)) && !slices.Contains(except, fn.Name) {
				fn.Annotations = append(fn.Annotations, layers...)
			}
		}
	}
	for _, s := range declaring.Body {
		if exit, ok := s.(*ir.Exit); ok && declaring.Static {
			for _, listed := range elements(exit.Value) {
				if made, ok := listed.(*ir.Call); ok && made.New && ir.LastName(made) == "Middleware" {
					cover(argument(made, 0), texts(named(made, "only"), argument(made, 1)), texts(named(made, "except")))
				} else {
					cover(listed, nil, nil)
				}
			}
		}
		switch root, links := chainOf(evaluated(s)); {
		case ir.Dotted(root) != self:
		case links.given("authorizeResource") != nil:
			cover(text(s.Pos(), "can"), nil, nil)
		case links.given("middleware") != nil:
			given := append(links.given("middleware"), nil)
			only, except := append(links.given("only"), entry(given[1], "only")), append(links.given("except"), entry(given[1], "except"))
			cover(given[0], texts(only...), texts(except...))
		}
	}
}

// named returns the argument of a name, or nil.
func named(call *ir.Call, keyword string) ir.Expr {
	if at := slices.IndexFunc(call.Args, func(arg ir.Arg) bool { return arg.Name == keyword }); at >= 0 {
		return call.Args[at].Value
	}
	return nil
}

// builtInMiddleware returns the class behind one of the framework's own names, or "".
func builtInMiddleware(alias string) string {
	switch alias {
	case "auth", "auth.basic", "verified":
		return "Illuminate.Auth.Middleware.Authenticate"
	case "can":
		return "Illuminate.Auth.Middleware.Authorize"
	case "guest":
		return "Illuminate.Auth.Middleware.RedirectIfAuthenticated"
	}
	return ""
}

// middleware lowers names such as "can:update,post" as calls of what they stand for. Closures are left out.
func (l *lowerer) middleware(given ...ir.Expr) (layers []ir.Expr) {
	for _, e := range elements(given...) {
		if built, ok := e.(*ir.Text); ok && len(built.Parts) > 0 {
			e = built.Parts[0]
		}
		written, isNamed := ir.StringOf(e)
		if _, isClosure := e.(*ir.Func); !isNamed {
			if !isClosure {
				layers = append(layers, e)
			}
			continue
		}
		alias, demand, _ := strings.Cut(written, ":")
		var layer ir.Expr = name(e.Pos(), alias)
		if class := builtInMiddleware(alias); class != "" {
			layer = l.imported(e.Pos(), class)
		} else if !slices.ContainsFunc(l.file.Open, func(open *ir.Import) bool { return open.Module == middlewareModule }) {
			l.file.Open = append(l.file.Open, &ir.Import{Module: middlewareModule})
		}
		if demand != "" {
			layer = callOf(e.Pos(), layer, text(e.Pos(), demand))
		}
		if layers = append(layers, layer); alias == "can" {
			layers = append(layers, policyLayer(e.Pos(), strings.Split(demand, ","))...)
		}
	}
	return layers
}

// configureMiddleware reads one call on the Middleware object of bootstrap/app.php.
func (l *lowerer) configureMiddleware(method string, call *ir.Call) {
	switch first := argument(call, 0); method {
	case "alias":
		if table, ok := first.(*ir.Record); ok {
			l.publishAll(table)
		}
	case "group", "appendToGroup", "prependToGroup":
		if group, ok := ir.StringOf(first); ok {
			l.publish(call.Span, group, argument(call, 1))
		}
	case "web", "api":
		l.publish(call.Span, method, listOf(call.Span, elements(named(call, "prepend"), first, named(call, "append"))))
	}
}

func (l *lowerer) publishAll(table *ir.Record) {
	for _, item := range table.Items {
		if alias, ok := ir.StringOf(item.Key); ok && builtInMiddleware(alias) == "" {
			l.publish(item.Key.Pos(), alias, item.Value)
		}
	}
}

// publish gives middleware a top-level name, under which routes find it. A group that is named again grows.
func (l *lowerer) publish(at ir.Span, alias string, given ir.Expr) {
	layers := listOf(at, l.middleware(given))
	for _, s := range l.settings {
		if earlier, _ := evaluated(s).(*ir.Assign); ir.Dotted(earlier.Target) == alias {
			earlier.Value = listOf(at, elements(earlier.Value, layers))
			return
		}
	}
	var value ir.Expr = layers
	if _, isGroup := given.(*ir.Record); !isGroup && len(layers.Items) == 1 {
		value = layers.Items[0].Value
	}
	l.settings = append(l.settings, lower.Eval(assign(at, name(at, alias), value)))
}

// imported returns a class by its short name, as the route map shows it, unless the file has another use for that.
func (l *lowerer) imported(at ir.Span, class string) ir.Expr {
	full := qualified(at, class)
	if l.taken[full.Member] {
		return full
	}
	if !slices.ContainsFunc(l.settings, func(s ir.Stmt) bool { return boundBy(s) == full.Member }) {
		l.settings = append(l.settings, lower.Eval(assign(at, name(at, full.Member), full)))
	}
	return name(at, full.Member)
}

// boundBy returns the name that a statement assigns to, or "".
func boundBy(s ir.Stmt) string {
	if a, ok := evaluated(s).(*ir.Assign); ok {
		if target, ok := a.Target.(*ir.Name); ok {
			return target.ID
		}
	}
	return ""
}
