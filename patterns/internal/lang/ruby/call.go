package ruby

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

func (l *lowerer) call(n syntax.Node) ir.Expr {
	at, method := span(n), n.Field("method")
	call := &ir.Call{Span: at}
	switch {
	case n.Kind() == "yield":
		call.Fn, call.Args = name(at, ir.BlockName), l.arguments(slices.Collect(n.Child(0).Children()))
		return call
	case n.Kind() == "super" || method.Kind() == "super":
		return l.super(n)
	case words.OneOf(bareName(n), "lambda proc") && n.Field("block").Exists():
		return l.blockOf(n)
	}
	var receiver ir.Expr
	if given := n.Field("receiver"); given.Exists() {
		receiver = l.expr(given)
	}
	called := cmp.Or(method.Text(), "call")
	if call.Fn, call.Args = name(span(method), called), l.argumentsOf(n); receiver != nil {
		call.Fn = member(ir.Span{Start: at.Start, End: max(at.Start, span(method).End)}, receiver, called)
	}
	switch {
	case words.OneOf(called, "eval instance_eval class_eval module_eval"):
		return l.withEvaluated(n, call)
	case receiver != nil:
		return l.methodCall(call, receiver, called)
	case l.scope.holder(called) != nil && l.scope.hasSelf:
		call.Fn = member(span(method), name(span(method), self), called)
		return call
	}
	return l.bareCall(call)
}

// argumentsOf returns those of a call, its block last.
func (l *lowerer) argumentsOf(n syntax.Node) []ir.Arg {
	args := l.arguments(slices.Collect(n.Field("arguments").Children()))
	if n.Field("block").Exists() {
		args = append(args, ir.Arg{Name: ir.BlockName, Value: l.blockOf(n)})
	}
	return args
}

// arguments makes named ones of the pairs whose keys are constant, and one record of the others.
func (l *lowerer) arguments(given []syntax.Node) (args []ir.Arg) {
	var computed *ir.Record
	for _, n := range given {
		switch at := span(n); n.Kind() {
		case "pair":
			key, value := l.expr(n.Field("key")), l.pairValue(n)
			if keyword, _ := ir.StringOf(key); keyword != "" {
				args = append(args, ir.Arg{Name: keyword, Value: value})
				continue
			}
			if computed == nil {
				computed = &ir.Record{Span: at, Kind: ir.Map}
				args = append(args, ir.Arg{Value: computed})
			}
			computed.Items, computed.End = append(computed.Items, ir.Item{Key: key, Value: value}), at.End
		case "splat_argument":
			args = append(args, ir.Arg{Value: l.spread(n), Spread: true})
		case "hash_splat_argument":
			args = append(args, ir.Arg{Name: "**", Value: l.spread(n), Spread: true})
		case "block_argument":
			args = append(args, ir.Arg{Name: ir.BlockName, Value: l.passedBlock(n)})
		case "forward_argument":
			args = append(args, forwarded(at, anyParameters(at))...)
		case "identifier":
			if n.Text() == "&" {
				args = append(args, ir.Arg{Name: ir.BlockName, Value: l.passedBlock(n)})
				continue
			}
			fallthrough
		default:
			args = append(args, ir.Arg{Value: l.expr(n)})
		}
	}
	return args
}

// anyParameters are those that "..." stands for.
func anyParameters(at ir.Span) []ir.Param {
	return []ir.Param{{Span: at, Name: "*", Rest: true}, {Span: at, Name: "**", Keywords: true}, {Span: at, Name: ir.BlockName}}
}

// forwarded returns the arguments that hand on some parameters.
func forwarded(at ir.Span, params []ir.Param) (args []ir.Arg) {
	for _, p := range params {
		arg := ir.Arg{Value: name(at, p.Name), Spread: p.Rest || p.Keywords}
		if p.Keywords {
			arg.Name = "**"
		} else if p.Name == ir.BlockName {
			arg.Name = p.Name
		}
		args = append(args, arg)
	}
	return args
}

// super without brackets hands on the method's own arguments.
func (l *lowerer) super(n syntax.Node) ir.Expr {
	at, method := span(n), l.scope.method
	call := &ir.Call{Span: at, Fn: name(at, ir.Super), Args: l.argumentsOf(n)}
	if method == nil {
		return call
	}
	if !n.Field("arguments").Exists() {
		call.Args = append(forwarded(at, method.Params), call.Args...)
	}
	if !method.Constructor {
		call.Fn = member(at, call.Fn, method.Name)
	}
	return call
}

// bareCall lowers the functions that are syntax in all but name. Any other call stays one.
func (l *lowerer) bareCall(call *ir.Call) ir.Expr {
	switch called := ir.LastName(call); called {
	case "require", "require_relative":
		if written, ok := ir.StringOf(positional(call, 0)); ok && called == "require" {
			l.file.Imports = append(l.file.Imports, &ir.Import{Span: call.Span, Module: written})
		} else if ok {
			l.file.Imports = append(l.file.Imports, &ir.Import{Span: call.Span, Module: relativeModule(written)})
		}
	case "new":
		if l.body != nil {
			call.Fn, call.New = l.receiver(call.Fn.Pos()), true
		}
	case "send", "public_send", "__send__", "try":
		if method, ok := ir.StringOf(positional(call, 0)); ok {
			call.Fn, call.Args = name(call.Args[0].Value.Pos(), method), call.Args[1:]
		}
	case "define_method":
		l.computedMethod(call)
	case "render", "render_to_string":
		namePartialsVariable(call)
	}
	return call
}

func relativeModule(written string) string {
	if written = path.Clean(written); !strings.HasPrefix(written, "../") {
		return "./" + written
	}
	return written
}

// methodCall lowers the methods that are operators in all but name. Any other call stays one.
func (l *lowerer) methodCall(call *ir.Call, receiver ir.Expr, called string) ir.Expr {
	at, first := call.Span, positional(call, 0)
	switch called {
	case "new":
		return construction(call, receiver)
	case "freeze":
		return receiver
	case "class":
		if ir.Dotted(receiver) == self && l.body != nil {
			return name(at, l.body.id)
		}
	case "nil?":
		return lower.Apply(at, ir.Equal, receiver, literal(at, ir.Null, ""))
	case "blank?", "!":
		return lower.Apply(at, ir.Not, receiver)
	case "last_match":
		return name(at, lastMatch)
	case "perform_later", "perform_now", "perform_async":
		// A job is given its arguments in another process, but they are the same data.
		if job, isSet := receiver.(*ir.Call); isSet && ir.LastName(job) == "set" {
			receiver = receiverOf(job)
		}
		if isConstant(receiver) {
			call.Fn = member(call.Fn.Pos(), &ir.Call{Span: receiver.Pos(), Fn: receiver, New: true}, "perform")
		}
	}
	if first == nil {
		return withPairs(call, receiver, called)
	}
	switch called {
	case "is_a?", "kind_of?", "instance_of?":
		return lower.Apply(at, ir.Is, receiver, first)
	case "eql?":
		return lower.Apply(at, ir.Equal, receiver, first)
	case "exclude?":
		return lower.Apply(at, ir.Not, send(at, receiver, "include?", first))
	case "match":
		if l.readsMatch {
			return assign(at, name(at, lastMatch), call)
		}
	case "send", "public_send", "__send__", "try", "try!":
		if method, _ := first.(*ir.Lit); method != nil && method.Kind == ir.String && l.file.Text[method.Start] == ':' {
			call.Fn, call.Args = member(ir.Span{Start: at.Start, End: max(at.Start, method.End)}, receiver, method.Text), call.Args[1:]
		}
	}
	return call
}

// construction leaves "new" a method of anything that a call has made, as an association has one.
func construction(call *ir.Call, class ir.Expr) ir.Expr {
	if block := named(call, ir.BlockName); block != nil && ir.Dotted(class) == "Proc" {
		return block
	}
	if _, isVariable := class.(*ir.Name); isVariable || isConstant(class) {
		call.Fn, call.New = class, true
	}
	return call
}

func isConstant(x ir.Expr) bool {
	_, isCall := x.(*ir.Call)
	_, isIndex := x.(*ir.Index)
	last := ir.LastName(x)
	return !isCall && !isIndex && last != "" && last[0] >= 'A' && last[0] <= 'Z'
}

// receiverOf returns nil for a call that has none.
func receiverOf(call *ir.Call) ir.Expr {
	if method, ok := call.Fn.(*ir.Member); ok {
		return method.X
	}
	return nil
}

// positional returns the argument at a position, or nil.
func positional(call *ir.Call, position int) ir.Expr {
	for _, arg := range call.Args {
		if arg.Name == "" && !arg.Spread {
			if position--; position < 0 {
				return arg.Value
			}
		}
	}
	return nil
}

// named returns the argument of a name, also from a last argument that is a literal hash, or nil.
func named(call *ir.Call, keyword string) ir.Expr {
	for _, arg := range call.Args {
		if arg.Name == keyword {
			return arg.Value
		}
		if options, ok := arg.Value.(*ir.Record); ok && arg.Name == "" {
			for _, item := range options.Items {
				if key, _ := ir.StringOf(item.Key); key == keyword {
					return item.Value
				}
			}
		}
	}
	return nil
}

// texts returns the constant text that each expression is or lists. It is nil if there is none.
func texts(given ...ir.Expr) (all []string) {
	for _, x := range given {
		if text, ok := ir.StringOf(x); ok {
			all = append(all, text)
		} else if list, ok := x.(*ir.Record); ok && list.Kind == ir.List {
			for _, item := range list.Items {
				all = append(all, texts(item.Value)...)
			}
		}
	}
	return all
}

// positionals returns the arguments that have no name.
func positionals(call *ir.Call) (values []ir.Expr) {
	for _, arg := range call.Args {
		if arg.Name == "" {
			values = append(values, arg.Value)
		}
	}
	return values
}

// namePartialsVariable hands a partial its object, or an element of its collection, under the name by which it knows that.
func namePartialsVariable(call *ir.Call) {
	partial := cmp.Or(named(call, "partial"), positional(call, 0))
	written, isNamed := ir.StringOf(partial)
	if records := strings.TrimPrefix(ir.LastName(partial), "@"); !isNamed && records != "" && !isConstant(partial) && partial == positional(call, 0) {
		// Records are rendered by the partial that is named after their class.
		if made, isCall := partial.(*ir.Call); !isCall || !made.New && len(made.Args) == 0 {
			one := singular(records)
			call.Args = append(call.Args, ir.Arg{Name: "%records", Value: literal(partial.Pos(), ir.String, plural(one)+"/"+one)}, ir.Arg{Name: one, Value: partial})
		}
		return
	}
	variable := append(texts(named(call, "as")), path.Base(written))[0]
	for i, arg := range call.Args {
		if arg.Name == "collection" && isNamed {
			call.Args[i] = ir.Arg{Name: variable, Value: lower.Apply(arg.Value.Pos(), ir.Element, arg.Value)}
		} else if arg.Name == "object" && isNamed {
			call.Args[i].Name = variable
		}
	}
}
