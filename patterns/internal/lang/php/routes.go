package php

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// Laravel's Route is one static object with a stack of groups, and each route is a chain of calls in any
// order. This file respells that as routers and single calls: a file of routes has a router of its own, a
// group's closure is given one, and middleware and prefixes are named arguments.

const (
	router      = "Route"
	routeFacade = "Illuminate.Support.Facades.Route"
	controllers = "App.Http.Controllers"
)

// links are the calls of a chain, first to last.
type links []*ir.Call

func chainOf(e ir.Expr) (root ir.Expr, chain links) {
	for {
		call, _ := e.(*ir.Call)
		if call == nil {
			break
		}
		method, _ := call.Fn.(*ir.Member)
		if method == nil {
			break
		}
		e, chain = method.X, append(chain, call)
	}
	slices.Reverse(chain)
	return e, chain
}

// given returns the arguments of all the calls of some methods.
func (chain links) given(methods ...string) (args []ir.Expr) {
	for _, call := range chain {
		if slices.Contains(methods, ir.LastName(call)) {
			args = append(args, argumentsOf(call)...)
		}
	}
	return args
}

// group is what the groups around a route say of its handler.
type group struct {
	controller ir.Expr
	namespace  string
}

func (l *lowerer) respellRoutes() {
	f := l.file
	bound := l.names.classes["route"].dotted
	isFacade := bound == routeFacade || bound == router || bound == "" && l.classes["route"] == "" && l.names.dotted == ""
	if isFacade && bytes.Contains(f.Text, []byte(router+"::")) && l.respellIn(f.Body, group{namespace: controllers}) {
		at := ir.Span{}
		own := lower.Eval(assign(at, name(at, router), callOf(at, qualified(at, "Illuminate.Routing.Router"))))
		f.Body = append([]ir.Stmt{own}, slices.DeleteFunc(f.Body, func(s ir.Stmt) bool {
			a, ok := evaluated(s).(*ir.Assign)
			return ok && ir.Dotted(a.Value) == routeFacade
		})...)
	}
	if strings.HasSuffix(f.Path, bootstrapFile) {
		f.Body = append(l.mountsOfApplication(), f.Body...)
	}
	f.Body = append(f.Body, l.settings...)
}

// respellIn reports whether any of the statements adds routes itself, and not from a method.
func (l *lowerer) respellIn(body []ir.Stmt, around group) (adds bool) {
	ir.WalkAll(body, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			l.respellIn(n.Body, around)
			return false
		case *ir.Eval:
			root, chain := chainOf(n.X)
			if call, ok := n.X.(*ir.Call); ok && l.includesRoutes(call) {
				n.X = cmp.Or(mount(call.Span, name(call.Span, router), argument(call, 0)), n.X)
			} else if variable, ok := root.(*ir.Name); ok && variable.ID == router && len(chain) > 0 {
				n.X, adds = cmp.Or(l.respell(root, chain, around), n.X), true
				return false
			}
		}
		return true
	})
	return adds
}

func (l *lowerer) includesRoutes(call *ir.Call) bool {
	return functionOf(call) == "include" &&
		(path.Base(path.Dir(l.file.Path)) == "routes" || strings.Contains(includedFile(argument(call, 0)), "/routes/"))
}

// mount returns the call that mounts the routes of a file, or nil if its path is not constant.
func mount(at ir.Span, on, file ir.Expr, options ...ir.Arg) ir.Expr {
	module := includedFile(file)
	if module == "" {
		return nil
	}
	routes := ir.Arg{Value: &ir.Import{Span: file.Pos(), Module: module, Member: router}}
	return &ir.Call{Span: at, Fn: member(at, on, "group"), Args: append([]ir.Arg{routes}, options...)}
}

func (l *lowerer) mountsOfApplication() (mounts []ir.Stmt) {
	l.file.Walk(func(n ir.Node) bool {
		call, ok := n.(*ir.Call)
		if !ok || ir.LastName(call) != "withRouting" {
			return true
		}
		for _, kind := range []string{"web", "api"} {
			for _, file := range elements(named(call, kind)) {
				at := file.Pos()
				options := []ir.Arg{{Name: "middleware", Value: listOf(at, l.middleware(text(at, kind)))}}
				if kind == "api" {
					options = append(options, ir.Arg{Name: "prefix", Value: cmp.Or[ir.Expr](named(call, "apiPrefix"), text(at, kind))})
				}
				if mounted := mount(at, qualified(at, routeFacade), file, options...); mounted != nil {
					mounts = append(mounts, lower.Eval(mounted))
				}
			}
		}
		return true
	})
	return mounts
}

// respell returns nil for a chain that adds no route.
func (l *lowerer) respell(root ir.Expr, chain links, around group) ir.Expr {
	acts := []string{"group", "get", "post", "put", "patch", "delete", "options", "any", "match", "resource", "apiResource"}
	at := slices.IndexFunc(chain, func(call *ir.Call) bool { return slices.Contains(acts, ir.LastName(call)) && len(call.Args) > 0 })
	if at < 0 {
		return nil
	}
	act, whole := chain[at], chain[len(chain)-1].Span
	last := act.Args[len(act.Args)-1].Value
	// An array of options says what the calls of a chain do.
	option := func(key string) []ir.Expr {
		return slices.DeleteFunc(append(chain.given(key), entry(argument(act, 0), key), entry(last, key)), func(e ir.Expr) bool { return e == nil })
	}
	layers := l.middleware(option("middleware")...)
	if can := chain.given("can"); can != nil {
		layers = append(layers, callOf(whole, l.imported(whole, builtInMiddleware("can")), can...))
		layers = append(layers, policyLayer(whole, texts(can...))...)
	}
	if slices.ContainsFunc(texts(option("withoutMiddleware")...), func(alias string) bool { return strings.HasPrefix(alias, "auth") }) {
		layers = append(layers, qualified(whole, "Illuminate.Routing.Route.withoutMiddleware"))
	}
	options := []ir.Arg{{Name: "middleware", Value: listOf(whole, layers)}}
	around.controller = cmp.Or(append(option("controller"), around.controller)...)
	for _, written := range texts(option("namespace")...) {
		if around.namespace = within(around.namespace, dotted(written)); strings.Contains(written, `Controllers`) {
			around.namespace = dotted(written)
		}
	}
	if ir.LastName(act) != "group" {
		return l.addRoutes(root, act, chain, around, options)
	}
	if prefixes := option("prefix"); len(prefixes) > 0 {
		options = append(options, ir.Arg{Name: "prefix", Value: prefixes[0]})
	}
	body, isClosure := last.(*ir.Func)
	if !isClosure {
		return mount(whole, root, last, options...)
	}
	if len(body.Body) == 1 {
		if exit, isArrow := body.Body[0].(*ir.Exit); isArrow && exit.Value != nil {
			body.Body[0] = lower.Eval(exit.Value)
		}
	}
	body.Params = []ir.Param{{Span: ir.Span{Start: body.Start, End: body.Start}, Name: router}}
	l.respellIn(body.Body, around)
	return &ir.Call{Span: whole, Fn: member(act.Fn.Pos(), root, "group"), Args: append([]ir.Arg{{Value: body}}, options...)}
}

// resourceActions are the routes of a resource controller. An API has none of those that show a form.
var resourceActions = []struct {
	action, verb, path string
	showsForm          bool
}{
	{"index", "get", "", false}, {"create", "get", "/create", true}, {"store", "post", "", false}, {"show", "get", "/{id}", false},
	{"edit", "get", "/{id}/edit", true}, {"update", "put", "/{id}", false}, {"destroy", "delete", "/{id}", false},
}

func (l *lowerer) addRoutes(root ir.Expr, act *ir.Call, chain links, around group, options []ir.Arg) ir.Expr {
	verb, whole, args := ir.LastName(act), chain[len(chain)-1].Span, argumentsOf(act)
	if verb == "match" && len(args) > 2 {
		options, args = append(options, ir.Arg{Name: "methods", Value: args[0]}), args[1:]
	}
	if len(args) < 2 {
		return nil
	}
	add := func(verb string, pattern, handler ir.Expr) ir.Expr {
		if prefixes := chain.given("prefix"); len(prefixes) > 0 {
			pattern = joined(pattern.Pos(), []ir.Expr{prefixes[0], text(pattern.Pos(), "/"), pattern})
		}
		return &ir.Call{Span: whole, Fn: member(act.Fn.Pos(), root, verb), Args: append([]ir.Arg{{Value: pattern}, {Value: handler}}, options...)}
	}
	if verb != "resource" && verb != "apiResource" {
		return add(verb, constrained(args[0], chain), around.handler(cmp.Or(entry(args[1], "uses"), args[1]), "__invoke"))
	}
	base, _ := ir.StringOf(args[0])
	only := texts(append(chain.given("only"), entry(argument(act, 2), "only"))...)
	except := texts(append(chain.given("except"), entry(argument(act, 2), "except"))...)
	all := lower.Apply(whole, ir.Sequence, null(whole))
	around.controller = nil
	for _, r := range resourceActions {
		if (only == nil || slices.Contains(only, r.action)) && !slices.Contains(except, r.action) && (verb == "resource" || !r.showsForm) {
			pattern := text(args[0].Pos(), strings.ReplaceAll(base, ".", "/{parent}/")+r.path)
			all.Args = append(all.Args, add(r.verb, pattern, around.handler(args[1], r.action)))
		}
	}
	return all
}

// handler returns the method that a class or a text such as "ShopController@index" stands for.
func (g group) handler(given ir.Expr, action string) ir.Expr {
	at := given.Pos()
	written, isText := ir.StringOf(given)
	class, method, hasMethod := strings.Cut(written, "@")
	switch given.(type) {
	case *ir.Name, *ir.Import:
		return member(at, given, action)
	}
	switch {
	case !isText:
		return given
	case !hasMethod && g.controller != nil:
		return member(at, g.controller, written)
	case !strings.HasPrefix(class, `\`) && !strings.Contains(class, `\Controllers\`):
		class = g.namespace + "." + class
	}
	return member(at, qualified(at, dotted(class)), cmp.Or(method, action))
}

// constrained marks, as {id:checked}, the parameters of a pattern that its chain holds to numbers, words or a regex.
func constrained(pattern ir.Expr, chain links) ir.Expr {
	written, ok := ir.StringOf(pattern)
	if !ok {
		return pattern
	}
	checked := texts(chain.given("whereNumber", "whereAlpha", "whereAlphaNumeric", "whereUuid", "whereUlid", "whereIn")...)
	if pair := texts(chain.given("where")...); len(pair) == 2 && !strings.ContainsAny(pair[1], ".^") {
		checked = append(checked, pair[0])
	}
	// In {post:token}, the field that picks the record says that it cannot be guessed.
	written = strings.NewReplacer("?}", "}", ":token}", "_token}", ":uuid}", "_uuid}").Replace(written)
	for _, parameter := range checked {
		written = strings.ReplaceAll(written, "{"+parameter+"}", "{"+parameter+":checked}")
	}
	return text(pattern.Pos(), written)
}
