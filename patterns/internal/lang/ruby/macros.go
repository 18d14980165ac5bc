package ruby

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// This file spells out what the calls in a class's body declare: visibility, mixins, attributes, scopes and filters.

// macro lowers a statement that declares members and does nothing else, and reports whether n is one.
func (l *lowerer) macro(n syntax.Node) bool {
	called, first, block := bareName(n), n.Field("arguments").Child(0), n.Field("block")
	switch {
	case n.Kind() == "alias":
		l.forward(span(n), strings.TrimPrefix(n.Field("name").Text(), ":"), nil, strings.TrimPrefix(n.Field("alias").Text(), ":"))
	case words.OneOf(called, "private protected public private_class_method module_function helper_method"):
		l.visibility(n, called)
	case words.OneOf(called, "include prepend extend helpers") && first.Exists():
		for mixin := range n.Field("arguments").Children() {
			l.mixIn(mixin)
		}
	case words.OneOf(called, "included prepended helpers concerning") && block.Exists():
		l.members(block.Field("body"))
	case called == "class_methods":
		l.staticMembers(block.Field("body"))
	case words.OneOf(called, "scope define_method define_singleton_method") && first.Kind() == "simple_symbol":
		return l.defineMethod(n, called)
	default:
		return false
	}
	return true
}

func (l *lowerer) visibility(n syntax.Node, called string) {
	isPrivate := called != "public" && called != "module_function" && (called != "helper_method" || l.body.isPrivate)
	if !n.Field("arguments").Exists() {
		l.body.isPrivate = isPrivate
	}
	for given := range n.Field("arguments").Children() {
		if given.Kind() == "simple_symbol" {
			for _, fn := range l.body.class.Methods {
				if fn.Name == given.Text()[1:] && called != "helper_method" {
					fn.Private = isPrivate
				}
			}
			continue
		}
		was := l.body.isPrivate
		l.body.isPrivate = isPrivate
		l.classMember(given)
		l.body.isPrivate = was
	}
}

// mixIn puts a module before the other bases, as its methods win.
func (l *lowerer) mixIn(n syntax.Node) {
	if n.Kind() == "self" || words.OneOf(strings.TrimPrefix(n.Text(), "::"), "ActiveSupport::Concern Comparable Enumerable Singleton Forwardable T::Sig") {
		return
	}
	mixin, class := l.expr(n), l.body.class
	class.Bases = slices.Insert(class.Bases, 0, mixin)
	class.Filters = append(class.Filters, ir.Filter{Span: mixin.Pos(), Kind: ir.Includes, Base: mixin})
}

func (l *lowerer) defineMethod(n syntax.Node, called string) bool {
	var fn *ir.Func
	switch code := n.Field("arguments").Child(1); {
	case code.Kind() == "lambda" || words.OneOf(bareName(code), "lambda proc") && code.Field("block").Exists():
		fn, _ = l.expr(code).(*ir.Func)
	case n.Field("block").Exists() && called != "scope":
		fn = l.blockOf(n)
	}
	if fn == nil {
		return false
	}
	fn.Span, fn.Name, fn.Static = span(n), n.Field("arguments").Child(0).Text()[1:], called != "define_method" || l.body.isStatic
	l.body.class.Methods = append(l.body.class.Methods, fn)
	return true
}

// forward adds a method that hands its arguments to another, of a receiver or else of self.
func (l *lowerer) forward(at ir.Span, method string, to ir.Expr, target string) {
	if to == nil {
		to = name(at, self)
	}
	fn := &ir.Func{Span: at, Name: method, Self: self, Static: l.body.isStatic, Private: true, Params: anyParameters(at)}
	call := send(at, to, target)
	call.Args = forwarded(at, fn.Params)
	fn.Body = []ir.Stmt{giveBack(call)}
	l.body.class.Methods = append(l.body.class.Methods, fn)
}

const (
	attributeMacros = "attr attr_reader attr_writer attr_accessor cattr_accessor cattr_reader mattr_accessor mattr_reader class_attribute"
	recordMacros    = "belongs_to has_one has_many has_and_belongs_to_many"
	filterMacros    = "before_action prepend_before_action append_before_action around_action prepend_around_action before_filter around_filter"
	skipMacros      = "skip_before_action skip_around_action skip_before_filter"
)

// noteMacro records what a lowered call declares. Inside names the class method that makes the call, if the class's body does not.
func (l *lowerer) noteMacro(s ir.Stmt, inside string) {
	call := callIn(s)
	if call == nil || l.body.class == nil || receiverOf(call) != nil {
		return
	}
	class, called, listed := l.body.class, ir.LastName(call), texts(positionals(call)...)
	switch {
	case words.OneOf(called, filterMacros), words.OneOf(called, skipMacros):
		l.addFilters(call, inside)
	case inside != "":
	case words.OneOf(called, attributeMacros), words.OneOf(called, recordMacros):
		for _, attribute := range listed {
			class.Fields = append(class.Fields, ir.Field{Span: call.Span, Name: attribute})
		}
	case called == "alias_method" && len(listed) == 2:
		l.forward(call.Span, listed[0], nil, listed[1])
	case called == "delegate" && named(call, "prefix") == nil:
		for _, method := range listed {
			l.forward(call.Span, method, l.delegatee(call), method)
		}
	default:
		f := l.filterOf(call)
		f.Kind, f.Name = ir.CallsMacro, called
		class.Filters = append(class.Filters, f)
	}
}

// callIn returns the call that a statement is or returns, or nil.
func callIn(s ir.Stmt) (call *ir.Call) {
	switch s := s.(type) {
	case *ir.Eval:
		call, _ = s.X.(*ir.Call)
	case *ir.Exit:
		call, _ = s.Value.(*ir.Call)
	}
	return call
}

func (l *lowerer) delegatee(call *ir.Call) ir.Expr {
	at := call.Span
	switch to, _ := ir.StringOf(named(call, "to")); {
	case to == "":
		return &ir.Unknown{Span: at, Syntax: "delegate"}
	case to == "class":
		return name(at, l.body.id)
	case to[0] == '@':
		return member(at, name(at, self), to)
	default:
		return apply(at, name(at, to))
	}
}

// filterOf reads the options that limit a filter. A list of actions that is not written out is a condition.
func (l *lowerer) filterOf(call *ir.Call) ir.Filter {
	f := ir.Filter{Span: call.Span, Conditional: l.body.isConditional || named(call, "if") != nil || named(call, "unless") != nil}
	actions := func(option string) []string {
		given := named(call, option)
		for _, field := range l.body.class.Fields {
			if given != nil && field.Const && field.Name == ir.Dotted(given) {
				given = field.Value
			}
		}
		listed := texts(given)
		f.Conditional = f.Conditional || given != nil && listed == nil
		return listed
	}
	f.Only, f.Except = actions("only"), actions("except")
	return f
}

func (l *lowerer) addFilters(call *ir.Call, inside string) {
	f, class := l.filterOf(call), l.body.class
	if f.Macro = inside; strings.HasPrefix(ir.LastName(call), "skip_") {
		f.Kind = ir.Skips
	}
	for _, method := range texts(positionals(call)...) {
		if f.Name = method; f.Kind == ir.Runs && l.addCallerTest(f, call) {
			continue
		}
		class.Filters = append(class.Filters, f)
	}
	for i, arg := range call.Args {
		if fn, isCode := arg.Value.(*ir.Func); isCode && inside == "" && (arg.Name == "" || arg.Name == ir.BlockName) {
			// It moves from the call to the class's methods.
			call.Args[i].Value = literal(fn.Span, ir.Null, "")
			f.Name = ir.LastName(call)
			l.addFilterMethod(f, fn)
		}
	}
}

// addCallerTest spells out a filter that runs unless the caller passes a test, since the test is then the guard.
func (l *lowerer) addCallerTest(f ir.Filter, call *ir.Call) bool {
	test, at := texts(named(call, "unless")), call.Span
	if len(test) != 1 || named(call, "if") != nil || !words.Of(test[0]).Has("signed_in logged_in authenticated current_user admin") {
		return false
	}
	f.Conditional = l.body.isConditional
	branch := &ir.If{Span: at, Cond: lower.Apply(at, ir.Not, apply(at, name(at, test[0]))), Then: []ir.Stmt{lower.Eval(apply(at, name(at, f.Name)))}}
	l.addFilterMethod(f, &ir.Func{Span: at, Self: self, Body: []ir.Stmt{branch}})
	return true
}

// addFilterMethod adds a filter that is written in place. One that only calls a method is known by that method's name.
func (l *lowerer) addFilterMethod(f ir.Filter, fn *ir.Func) {
	if len(fn.Body) == 1 && callIn(fn.Body[0]) != nil {
		f.Name = ir.LastName(callIn(fn.Body[0]))
	}
	fn.Name, fn.Private, fn.Params, f.Func = "before "+f.Name, true, nil, fn
	l.body.class.Methods, l.body.class.Filters = append(l.body.class.Methods, fn), append(l.body.class.Filters, f)
}
