package ruby

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

const (
	// looping methods run their block for each element and make nothing of its result, so they are lowered as loops.
	looping = "each each_pair each_with_index each_value each_key each_line each_char each_entry reverse_each find_each times upto downto"
	// steps are the methods of tests, tasks and settings whose blocks are there for their effects.
	steps = "it specify example scenario test should describe context feature before after around setup teardown task namespace configure draw " +
		"xit xspecify fit respond_to"
)

// isLoop reports a call that is lowered as one.
func isLoop(n syntax.Node) bool {
	method := n.Field("method").Text()
	if !n.Field("receiver").Exists() {
		return method == "loop" && n.Field("block").Exists()
	}
	return words.OneOf(method, looping) && n.Field("block").Exists() && !isClassName(n.Field("receiver")) && n.Field("receiver").Kind() != "self"
}

// controlCall lowers raise and the loops, and reports whether n is one of them.
func (l *lowerer) controlCall(n syntax.Node, use tail) ([]ir.Stmt, bool) {
	switch {
	case isRaise(n) && l.scope.holder(n.Text()) == nil:
		return []ir.Stmt{l.raise(n)}, true
	case isLoop(n):
		return l.loop(n), true
	}
	return l.reopening(n)
}

func (l *lowerer) raise(n syntax.Node) ir.Stmt {
	exit, args := &ir.Exit{Span: span(n), Kind: ir.Throw}, l.argumentsOf(n)
	if len(args) == 1 {
		exit.Value = args[0].Value
	} else if len(args) > 1 {
		exit.Value = &ir.Call{Span: exit.Span, Fn: args[0].Value, Args: args[1:], New: true}
	}
	return exit
}

func (l *lowerer) loop(n syntax.Node) (body []ir.Stmt) {
	method, block := n.Field("method").Text(), n.Field("block")
	loop := &ir.Loop{Span: span(n), Each: method != "loop"}
	var collection ir.Expr
	if loop.Each {
		collection = l.expr(n.Field("receiver"))
	}
	for _, arg := range l.arguments(slices.Collect(n.Field("arguments").Children())) {
		body = append(body, lower.Eval(arg.Value))
	}
	around := l.scope
	l.scope = around.nested(nil)
	l.scope.loops, l.scope.mayNumber = 1, !block.Field("parameters").Exists()
	variables, _ := l.pattern(block.Field("parameters"), l.declared).(*ir.Record)
	own := l.block(block.Field("body"), nil)
	for _, word := range slices.Sorted(slices.Values(l.scope.numbered)) {
		variables.Span = ir.Span{Start: span(block).Start, End: span(block).Start}
		variables.Items = append(variables.Items, ir.Item{Value: name(variables.Span, l.scope.ids[word])})
	}
	if l.scope = around; loop.Each {
		loop.Body = l.bindElement(method, variables, collection)
	}
	loop.Body = append(loop.Body, own...)
	return append(body, loop)
}

// declared lowers a block's parameter as a variable or a pattern.
func (l *lowerer) declared(n syntax.Node) ir.Expr {
	if n.Kind() == "destructured_parameter" {
		return l.pattern(n, l.declared)
	}
	if inner := n.Field("name"); inner.Exists() {
		n = inner
	}
	return l.declare(span(n), n.Text())
}

// bindElement returns the statements that give a loop's variables their values.
func (l *lowerer) bindElement(method string, variables *ir.Record, collection ir.Expr) (body []ir.Stmt) {
	at, operator := collection.Pos(), ir.Element
	var target ir.Expr = l.temporary(at)
	if len(variables.Items) > 0 {
		target = variables.Items[0].Value
	}
	switch {
	case method == "each_key":
		operator = ir.Key
	case words.OneOf(method, "times upto downto"):
		operator = ir.Arithmetic
	case method == "each_with_index" && len(variables.Items) > 1:
		body = append(body, lower.Eval(assign(at, variables.Items[1].Value, &ir.Unknown{Span: at, Syntax: "position"})))
	case len(variables.Items) > 1:
		target = variables
	}
	if _, isPair := target.(*ir.Record); isPair {
		collection = pairsOf(collection)
	}
	return append([]ir.Stmt{lower.Eval(assign(at, target, lower.Apply(at, operator, collection)))}, body...)
}

// pairsOf is a collection as a block with several parameters sees it: a hash's keys with their values, or a list's own lists.
func pairsOf(collection ir.Expr) ir.Expr {
	return apply(collection.Pos(), modelled(collection.Pos(), "Enumerable.pairs"), collection)
}

// withPairs has a block with several parameters take each pair apart, where the call's result is not made of the receiver's own elements.
func withPairs(call *ir.Call, receiver ir.Expr, method string) ir.Expr {
	block, _ := named(call, ir.BlockName).(*ir.Func)
	if block == nil || len(block.Params) < 2 || !words.OneOf(method, "map collect flat_map filter_map to_h any? all? none? sum") {
		return call
	}
	pair := &ir.Record{Span: ir.Span{Start: block.Params[0].Start, End: block.Params[len(block.Params)-1].End}}
	for _, p := range block.Params {
		if p.Pattern == nil {
			p.Pattern = name(p.Span, p.Name)
		}
		pair.Items = append(pair.Items, ir.Item{Value: p.Pattern, Spread: p.Rest})
	}
	if !strings.HasSuffix(ir.LastName(receiver), "with_index") {
		block.Params, call.Fn = []ir.Param{{Span: pair.Span, Pattern: pair}}, member(call.Fn.Pos(), pairsOf(receiver), method)
	}
	return call
}

// blockOf lowers the block of a call as a function.
func (l *lowerer) blockOf(call syntax.Node) *ir.Func {
	block, use := call.Field("block"), tail(giveBack)
	if words.OneOf(call.Field("method").Text(), steps) {
		use = nil
	}
	return l.closure(span(block), block.Field("parameters"), block, use)
}

// closure lowers a block or a lambda. One in a class's body is nearly always run on an instance.
func (l *lowerer) closure(at ir.Span, parameters, block syntax.Node, use tail) *ir.Func {
	fn, around := &ir.Func{Span: at}, l.scope
	if !around.hasSelf && l.body != nil {
		fn.Self = self
	}
	l.scope = around.nested(fn)
	l.scope.mayNumber = !parameters.Exists()
	fn.Params = l.parameters(parameters)
	fn.Body = l.block(block.Field("body"), use)
	for _, word := range slices.Sorted(slices.Values(l.scope.numbered)) {
		fn.Params = append(fn.Params, ir.Param{Span: ir.Span{Start: at.Start, End: at.Start}, Name: word})
	}
	l.scope = around
	return fn
}

// passedBlock lowers what follows "&" in a call. A symbol or a method stands for the block that would call it.
func (l *lowerer) passedBlock(n syntax.Node) ir.Expr {
	at, given := span(n), l.spread(n)
	element := l.temporary(at)
	fn := &ir.Func{Span: at, Params: []ir.Param{{Span: at, Name: element.ID}}}
	if method, ok := ir.StringOf(given); ok {
		fn.Body = []ir.Stmt{giveBack(l.methodCall(send(at, element, method), element, method))}
		return fn
	}
	if call, ok := given.(*ir.Call); ok && ir.LastName(call) == "method" && len(texts(positional(call, 0))) == 1 {
		method := texts(positional(call, 0))[0]
		if fn.Body = []ir.Stmt{giveBack(apply(at, name(at, method), element))}; receiverOf(call) != nil {
			fn.Body[0] = giveBack(send(at, receiverOf(call), method, element))
		}
		return fn
	}
	return given
}

func (l *lowerer) parameters(list syntax.Node) (params []ir.Param) {
	for n := range list.Children() {
		p := ir.Param{Span: span(n), Rest: n.Kind() == "splat_parameter", Keywords: n.Kind() == "hash_splat_parameter"}
		if value := n.Field("value"); value.Exists() {
			p.Default = l.expr(value)
		}
		switch isNamed := n.Kind() == "identifier" || n.Field("name").Exists(); {
		case n.FieldName() == "locals":
			l.declared(n)
			continue
		case n.Kind() == "forward_parameter":
			params = append(params, anyParameters(p.Span)...)
			continue
		case n.Kind() == "destructured_parameter":
			p.Pattern = l.declared(n)
		case n.Kind() == "block_parameter":
			if p.Name = ir.BlockName; isNamed {
				p.Pattern = l.declared(n)
			}
		case isNamed:
			p.Name = ir.Dotted(l.declared(n))
		default:
			p.Name = n.Text()
		}
		params = append(params, p)
	}
	return params
}
