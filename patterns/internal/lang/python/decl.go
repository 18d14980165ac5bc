package python

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// definition lowers a def or class statement, and returns the node of its name too.
func (l *lowerer) definition(n syntax.Node) (ir.Expr, syntax.Node) {
	n, decorators := l.undecorated(n)
	switch n.Kind() {
	case "function_definition":
		return l.function(n, decorators), n.Field("name")
	case "class_definition":
		return l.class(n, decorators), n.Field("name")
	}
	return nil, n
}

func (l *lowerer) undecorated(n syntax.Node) (definition syntax.Node, decorators []ir.Expr) {
	if n.Kind() != "decorated_definition" {
		return n, nil
	}
	for child := range n.Children() {
		if child.Kind() == "decorator" {
			decorators = append(decorators, l.expr(child.Child(0)))
		}
	}
	return n.Field("definition"), decorators
}

// hasName reports whether one of a list of decorators or bases ends in one of the names.
func hasName(list []ir.Expr, names ...string) bool {
	return slices.ContainsFunc(list, func(e ir.Expr) bool {
		if generic, ok := e.(*ir.Index); ok {
			e = generic.X
		}
		return slices.Contains(names, ir.LastName(e))
	})
}

// function lowers a def or a lambda.
func (l *lowerer) function(n syntax.Node, decorators []ir.Expr) *ir.Func {
	fn := &ir.Func{Span: span(n), Name: n.Field("name").Text(), Annotations: decorators, Async: n.Has("async")}
	fn.Private = strings.HasPrefix(fn.Name, "_") && !strings.HasSuffix(fn.Name, "__")
	fn.Result, _ = l.annotation(n.Field("return_type"))
	for child := range n.Field("parameters").Children() {
		if param := l.param(child); param.Name != "" || param.Pattern != nil {
			fn.Params = append(fn.Params, param)
		}
	}

	outerFn, outerEntered, outerLocals := l.fn, l.entered, l.locals
	defer func() { l.fn, l.entered, l.locals = outerFn, outerEntered, outerLocals }()
	l.fn, l.entered, l.locals = fn, "", nil
	for _, param := range fn.Params {
		l.locals = append(l.locals, param.Name)
	}
	body := n.Field("body")
	switch {
	case n.Kind() == "lambda":
		fn.Body = []ir.Stmt{&ir.Exit{Span: span(body), Kind: ir.Return, Value: l.expr(body)}}
	case hasName(decorators, "contextmanager", "asynccontextmanager"):
		// What it yields is what "with ... as" binds, which is lowered as the call's result.
		l.entered = l.temporary()
		end := ir.Span{Start: fn.End, End: fn.End}
		fn.Body = append(l.block(body), &ir.Exit{Span: end, Kind: ir.Return, Value: name(end, l.entered)})
	default:
		fn.Body = l.block(body)
	}
	return fn
}

func (l *lowerer) param(n syntax.Node) ir.Param {
	param := ir.Param{Span: span(n), Default: l.optional(n.Field("value"))}
	param.Type, param.Annotations = l.annotation(n.Field("type"))
	switch n.Kind() {
	case "typed_parameter", "default_parameter", "typed_default_parameter":
		n = n.Child(0)
	}
	switch n.Kind() {
	case "identifier":
		param.Name = n.Text()
	case "list_splat_pattern":
		param.Name, param.Rest = n.Child(0).Text(), true
	case "dictionary_splat_pattern":
		param.Name, param.Keywords = n.Child(0).Text(), true
	case "tuple_pattern":
		param.Pattern = l.expr(n)
	}
	return param
}

func (l *lowerer) class(n syntax.Node, decorators []ir.Expr) *ir.Class {
	class := &ir.Class{Span: span(n), Name: n.Field("name").Text(), Annotations: decorators}
	for base := range n.Field("superclasses").Children() {
		if base.Kind() == "subscript" { // the type arguments of a generic base add nothing
			base = base.Field("value")
		}
		if base.Kind() != "keyword_argument" && base.Text() != "object" {
			lowered := l.expr(base)
			if alias, ok := lowered.(*ir.Name); ok {
				alias.Alias = l.aliases[alias.ID]
			}
			class.Bases = append(class.Bases, lowered)
		}
	}
	class.Interface = hasName(class.Bases, "Protocol")
	class.Enum = hasName(class.Bases, "Enum", "IntEnum", "StrEnum", "Flag", "IntFlag", "TextChoices", "IntegerChoices")
	for member := range n.Field("body").Children() {
		if l.enter(member) {
			l.member(class, member)
			l.leave()
		}
	}
	return class
}

func (l *lowerer) member(class *ir.Class, n syntax.Node) {
	switch n.Kind() {
	case "function_definition", "class_definition", "decorated_definition":
		switch declared, _ := l.definition(n); declared := declared.(type) {
		case *ir.Func:
			class.Methods = append(class.Methods, asMethod(declared, class))
		case *ir.Class:
			class.Fields = append(class.Fields, ir.Field{Span: declared.Span, Name: declared.Name, Value: declared, Static: true})
		}
		return
	}
	assignment := n.Child(0)
	if n.Kind() != "expression_statement" || assignment.Kind() != "assignment" || assignment.Field("left").Kind() != "identifier" {
		class.Init = l.stmt(class.Init, n)
		return
	}
	field := ir.Field{Span: span(assignment), Name: assignment.Field("left").Text(), Value: l.optional(assignment.Field("right"))}
	field.Type, field.Annotations = l.annotation(assignment.Field("type"))
	// An annotation declares a field of each instance, as dataclasses and pydantic read it.
	field.Static = field.Type == nil || strings.Contains(assignment.Field("type").Text(), "ClassVar")
	class.Fields = append(class.Fields, field)
}

// asMethod takes the receiver out of a function's parameters and reads its decorators.
func asMethod(fn *ir.Func, class *ir.Class) *ir.Func {
	static := hasName(fn.Annotations, "staticmethod")
	if !static && len(fn.Params) > 0 && !fn.Params[0].Rest && !fn.Params[0].Keywords {
		fn.Self, fn.Params = fn.Params[0].Name, fn.Params[1:]
	}
	fn.Static = static || hasName(fn.Annotations, "classmethod")
	fn.Constructor = fn.Name == "__init__"
	fn.Getter = hasName(fn.Annotations, "property", "cached_property", "hybrid_property")
	fn.Abstract = class.Interface || hasName(fn.Annotations, "abstractmethod", "overload") || onlyRefuses(fn.Body)
	// These share their property's name and must not stand in for its getter.
	for _, accessor := range []string{"setter", "deleter"} {
		if hasName(fn.Annotations, accessor) {
			fn.Name += "." + accessor
		}
	}
	return fn
}

// onlyRefuses recognises the older way to write an abstract method: at most a
// docstring, then "raise NotImplementedError".
func onlyRefuses(body []ir.Stmt) bool {
	if len(body) == 0 || len(body) > 2 {
		return false
	}
	if first, ok := body[0].(*ir.Eval); ok {
		if _, docstring := ir.StringOf(first.X); docstring {
			body = body[1:]
		}
	}
	if len(body) != 1 {
		return false
	}
	exit, ok := body[0].(*ir.Exit)
	return ok && exit.Kind == ir.Throw && ir.LastName(exit.Value) == "NotImplementedError"
}
