package csharp

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/words"
)

// This file spells out what ASP.NET finds by convention, as annotations and calls that the models describe.

// viewData is the member that both ViewData and ViewBag stand for.
const viewData = "ViewData"

const verbAttributes = "HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead HttpOptions AcceptVerbs"

// declareEndpoints marks the methods of a controller or a page that may answer requests. The models ask for the class's base.
func (l *lowerer) declareEndpoints(class *ir.Class) {
	if class.Interface {
		return
	}
	for _, attribute := range class.Annotations {
		if template := firstArgument(attribute, "template"); template != nil && words.OneOf(attributeName(attribute), "Route RoutePrefix") {
			class.Annotations = append(class.Annotations, &ir.Call{Span: attribute.Pos(), Fn: madeUp(attribute.Pos(), "RoutePrefix"), Args: []ir.Arg{{Value: template}}})
		}
	}
	if attributeNamed(class.Annotations, "BindProperties") != nil {
		for i := range class.Fields {
			markBound(&class.Fields[i])
		}
	}
	isAttributed := attributeNamed(class.Annotations, "ApiController Controller") != nil ||
		slices.ContainsFunc(class.Methods, func(fn *ir.Func) bool { return attributeNamed(fn.Annotations, verbAttributes) != nil })
	isController := isAttributed || strings.HasSuffix(class.Name, "Controller") && (len(class.Bases) > 0 || class.Partial)
	if isAttributed || isController && strings.Contains(l.file.Source(class), "ActionResult") {
		assumeBase(class, "Microsoft.AspNetCore.Mvc", "Controller")
	}
	for _, fn := range class.Methods {
		switch verb := pageVerb(fn.Name); {
		case attributeNamed(fn.Annotations, "NonAction NonHandler") != nil:
		case isController && (l.offered[fn] || attributeNamed(fn.Annotations, verbAttributes) != nil):
			declareAction(class, fn)
		case verb != "" && !fn.Private && len(class.Bases) > 0:
			l.declarePageHandler(class, fn, verb)
		}
	}
}

// assumeBase gives a class the base that it is sure to have, as the classes between may be a package's.
func assumeBase(class *ir.Class, namespace, name string) {
	isKnown := func(base ir.Expr) bool {
		return words.OneOf(ir.LastName(base), "Controller ControllerBase ApiController PageModel")
	}
	if !slices.ContainsFunc(class.Bases, isKnown) {
		class.Bases = append(class.Bases, &ir.Import{Span: startOf(class.Span), Module: namespace, Member: name})
	}
}

func markBound(f *ir.Field) {
	if !f.Static && !f.Const {
		f.Annotations = append(slices.Clip(f.Annotations), madeUp(f.Span, "Bound"))
	}
}

// endpoint is one template of an action, or none, with the methods that it takes.
type endpoint struct {
	at       ir.Span
	template ir.Expr
	verbs    []ir.Item
}

// endpointsOf follows MVC: a verb with a template is a route of its own, and the other verbs limit each [Route].
func endpointsOf(fn *ir.Func) (endpoints []endpoint) {
	bare := endpoint{at: startOf(fn.Span)}
	var routes []endpoint
	for _, attribute := range fn.Annotations {
		name, one := attributeName(attribute), endpoint{at: attribute.Pos(), template: firstArgument(attribute, "template")}
		switch call, _ := attribute.(*ir.Call); {
		case name == "Route":
			routes = append(routes, one)
		case name == "AcceptVerbs" && call != nil:
			for _, arg := range call.Args {
				bare.verbs = append(bare.verbs, ir.Item{Value: arg.Value})
			}
		case words.OneOf(name, verbAttributes):
			if one.verbs = []ir.Item{{Value: text(one.at, strings.ToUpper(strings.TrimPrefix(name, "Http")))}}; one.template != nil {
				endpoints = append(endpoints, one)
			} else {
				bare.at, bare.verbs = one.at, append(bare.verbs, one.verbs...)
			}
		}
	}
	for _, route := range routes {
		route.verbs = bare.verbs
		endpoints = append(endpoints, route)
	}
	if len(endpoints) == 0 || len(routes) == 0 && len(bare.verbs) > 0 {
		return append(endpoints, bare)
	}
	return endpoints
}

func declareAction(class *ir.Class, fn *ir.Func) {
	controller, action := strings.TrimSuffix(class.Name, "Controller"), strings.TrimSuffix(fn.Name, "Async")
	if renamed, ok := ir.StringOf(firstArgument(attributeNamed(fn.Annotations, "ActionName"), "name")); ok {
		action = renamed
	}
	area, _ := ir.StringOf(firstArgument(attributeNamed(class.Annotations, "Area"), "areaName"))
	for _, e := range endpointsOf(fn) {
		route := e.annotation("Action", class)
		route.Args = append(route.Args,
			ir.Arg{Name: "controller", Value: text(e.at, controller)}, ir.Arg{Name: "action", Value: text(e.at, action)},
			ir.Arg{Name: "area", Value: text(e.at, area)})
		fn.Annotations = append(fn.Annotations, route)
	}
	putExemptionLast(class, fn)
	for _, call := range ownCalls(fn, "View PartialView") {
		view, args := action, call.Args
		if len(args) > 0 {
			if name, isNamed := ir.StringOf(args[0].Value); isNamed {
				view, args = name, args[1:]
			}
		}
		if !strings.Contains(view, "/") {
			view = controller + "/" + view
		}
		if len(args) == 0 {
			args = []ir.Arg{{Value: null(call.Span)}}
		}
		*call = *render(call.Span, view, args[len(args)-1].Value, args[:len(args)-1])
	}
}

func (e endpoint) annotation(kind string, class *ir.Class) *ir.Call {
	call := &ir.Call{Span: e.at, Fn: madeUp(e.at, kind)}
	if e.template != nil {
		call.Args = []ir.Arg{{Value: e.template}}
	}
	call.Args = append(call.Args, ir.Arg{Name: "verbs", Value: &ir.Record{Span: e.at, Kind: ir.List, Items: e.verbs}})
	for _, base := range class.Bases {
		call.Args = append(call.Args, ir.Arg{Name: "base", Value: plain(base)})
	}
	return call
}

// putExemptionLast has [AllowAnonymous] follow the guards that it overrules, wherever it is written.
func putExemptionLast(class *ir.Class, fn *ir.Func) {
	if exemption := attributeNamed(slices.Concat(fn.Annotations, class.Annotations), "AllowAnonymous"); exemption != nil && attributeNamed(fn.Annotations, "Authorize") != nil {
		fn.Annotations = append(slices.DeleteFunc(fn.Annotations, func(a ir.Expr) bool { return a == exemption }), exemption)
	}
}

// ownCalls returns a function's calls of its own class's methods with some names.
func ownCalls(fn *ir.Func, names string) (calls []*ir.Call) {
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok && !call.New && words.OneOf(strings.TrimPrefix(ir.Dotted(call), self+"."), names) {
			calls = append(calls, call)
		}
		return true
	})
	return calls
}

// render is a call that fills a view with a model and the receiver's view data.
func render(at ir.Span, view string, model ir.Expr, others []ir.Arg) *ir.Call {
	start := startOf(at)
	return &ir.Call{Span: at, Fn: madeUp(at, "View"), Args: append(slices.Clip(others),
		ir.Arg{Name: "view", Value: text(start, view)}, ir.Arg{Name: modelName, Value: model},
		ir.Arg{Name: viewData, Value: member(start, receiver(start), viewData)})}
}

// pageVerb returns the HTTP method that a page's handler is named for, or "".
func pageVerb(name string) string {
	if rest, ok := strings.CutPrefix(name, "On"); ok {
		for _, verb := range [...]string{"Get", "Post", "Put", "Patch", "Delete"} {
			if strings.HasPrefix(rest, verb) {
				return strings.ToUpper(verb)
			}
		}
	}
	return ""
}

func (l *lowerer) declarePageHandler(class *ir.Class, fn *ir.Func, verb string) {
	view, at := strings.TrimSuffix(l.file.Path, ".cs"), startOf(fn.Span)
	if isRazor(view) {
		assumeBase(class, "Microsoft.AspNetCore.Mvc.RazorPages", "PageModel")
	}
	route := endpoint{at: at, template: text(at, pageRoute(view)), verbs: []ir.Item{{Value: text(at, verb)}}}
	fn.Annotations = append(fn.Annotations, route.annotation("PageHandler", class))
	if !isRazor(view) {
		return
	}
	name := "./" + path.Base(view)
	for _, call := range ownCalls(fn, "Page") {
		*call = *render(call.Span, name, receiver(at), call.Args)
	}
	if fn.Result == nil || ir.LastName(fn.Result) == "Task" { // It shows its page when it ends.
		end := ir.Span{Start: fn.End - 1, End: fn.End}
		fn.Body = append(fn.Body, lower.Eval(render(end, name, receiver(end), nil)))
	}
}

// pageRoute is a page's path below Pages, after its area if it has one.
func pageRoute(file string) string {
	before, page, isBelow := strings.Cut("/"+strings.TrimSuffix(file, path.Ext(file)), "/Pages/")
	switch {
	case !isBelow:
		return "/" + path.Base(before)
	case path.Base(path.Dir(before)) == "Areas":
		return "/" + path.Base(before) + "/" + page
	}
	return "/" + page
}

// withRouting makes a call of the assignment that has every endpoint ask for a sign-in.
func withRouting(a *ir.Assign) ir.Expr {
	if target, ok := a.Target.(*ir.Member); ok && target.Name == "FallbackPolicy" && !ir.IsNull(a.Value) {
		return lower.Apply(a.Span, ir.Sequence, &ir.Call{Span: a.Span, Fn: madeUp(a.Span, target.Name)}, a)
	}
	return a
}
