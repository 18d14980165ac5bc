package csharp

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// This file puts the code of a Razor page together, and finds the pages that code renders.

const modelName = "Model"

// assemblePage makes a function of a page's statements: the View of a view, or a method of a component.
func (l *lowerer) assemblePage() {
	whole := spanOf(0, len(l.file.Text))
	class, draw := &ir.Class{Span: whole}, &ir.Func{Span: whole, Self: self}
	var declarations []ir.Stmt
	for _, s := range l.file.Body {
		switch part := declaredAs[*ir.Class](s); {
		case part != nil && part.Name == pageClass:
			class = part
		case part != nil, declaredAs[*ir.Import](s) != nil:
			declarations = append(declarations, s)
		default:
			draw.Body = append(draw.Body, s)
		}
	}
	if l.file.Body = declarations; isComponent(l.file.Path) {
		l.assembleComponent(class, draw)
	} else {
		l.assembleView(class, draw)
	}
}

// assembleView declares a view's members at the top level, since its receiver is taken to be the controller whose data it shares.
func (l *lowerer) assembleView(class *ir.Class, draw *ir.Func) {
	start := startOf(draw.Span)
	draw.Name, draw.Private, draw.Params = path.Base(l.file.Path), true, []ir.Param{{Span: start, Name: modelName}}
	for _, f := range class.Fields {
		if f.Name == modelName {
			draw.Params[0].Span, draw.Params[0].Type = f.Span, f.Type
			continue
		}
		variable := &ir.Assign{Span: f.Span, Target: &ir.Name{Span: f.Span, ID: f.Name}, Type: f.Type, Value: f.Value, Binding: ir.DeclareBlock}
		l.file.Body = append(l.file.Body, lower.Eval(variable))
	}
	for _, fn := range class.Methods {
		l.file.Body = append(l.file.Body, lower.Declare(fn.Span, &ir.Name{Span: startOf(fn.Span), ID: fn.Name}, fn))
	}
	for _, call := range ownCalls(draw, "Html.Partial Html.PartialAsync Html.RenderPartial Html.RenderPartialAsync") {
		if name, isNamed := ir.StringOf(firstArgument(call, "partialViewName")); isNamed {
			args := append(slices.Clip(call.Args), ir.Arg{Value: &ir.Name{Span: startOf(call.Span), ID: modelName}})
			*call = *render(call.Span, name, args[1].Value, call.Args[min(2, len(call.Args)):])
		}
	}
	l.file.Body = append(l.file.Body, lower.Declare(draw.Span, &ir.Name{Span: start, ID: ir.View}, draw))
}

// assembleComponent marks the fields that its user fills: through an input, or through the page's address.
func (l *lowerer) assembleComponent(class *ir.Class, draw *ir.Func) {
	class.Span, class.Name, class.Partial = draw.Span, stemOf(l.file.Path), true
	class.Bases = append(class.Bases, &ir.Import{Module: "Microsoft.AspNetCore.Components", Member: "ComponentBase"})
	draw.Name, draw.Private = "BuildRenderTree", true
	class.Methods = append(class.Methods, draw)
	bound := map[string]bool{}
	for _, call := range ownCalls(draw, bindCall) {
		variable, _, _ := strings.Cut(strings.TrimPrefix(ir.Dotted(firstArgument(call, "")), self+"."), ".")
		bound[strings.ToLower(variable)] = true
	}
	for _, attribute := range class.Annotations {
		template, _ := ir.StringOf(firstArgument(attribute, "template"))
		for _, parameter := range strings.Split(template, "{")[1:] {
			bound[strings.ToLower(string(lower.DottedName([]byte(strings.TrimLeft(parameter, "*")))))] = true
		}
	}
	for i, f := range class.Fields {
		if bound[strings.ToLower(f.Name)] {
			markBound(&class.Fields[i])
		}
	}
	l.file.Body = append(l.file.Body, lower.Declare(class.Span, &ir.Name{ID: class.Name}, class))
}

// Views implements ir.ViewResolver. A name is a view's own, perhaps after its controller's or a path.
func (r *resolver) Views(from *ir.File, _ []*ir.File, name string) []*ir.File {
	r.mu.Lock()
	defer r.mu.Unlock()
	s, dir := r.solutionOf(from.Path), path.Dir(from.Path)
	project, folder := s.projectOf(dir), path.Base(path.Dir(name))
	rank := func(file string) int {
		switch holder := path.Dir(file); {
		case !strings.HasSuffix(file, ".cshtml") || s.projectOf(holder) != project:
			return 0
		case folder == "." && holder == dir:
			return 3
		case strings.EqualFold(path.Base(holder), folder):
			return 2
		case path.Base(holder) == "Shared" || folder == "." && strings.HasPrefix(dir, holder+"/"):
			return 1
		}
		return 0
	}
	best := func(stem string) []string {
		found := slices.DeleteFunc(nearest(s.named(stem), dir), func(file string) bool { return rank(file) == 0 })
		slices.SortStableFunc(found, func(a, b string) int { return rank(b) - rank(a) })
		return found[:min(1, len(found))]
	}
	found := best(stemOf(name))
	if len(found) > 0 && !isRazor(from.Path) && !strings.HasPrefix(stemOf(name), "_") {
		found = append(found, best("_Layout")...)
	}
	return r.lowered(found)
}

// renderedAs is the name of an action or a partial view. Any action may render a layout, and a page's own class names no view.
func renderedAs(file string) (string, bool) {
	if stemOf(file) == "_Layout" {
		return "View", true
	}
	return stemOf(file), strings.HasSuffix(file, ".cshtml")
}
