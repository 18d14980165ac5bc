package python

import (
	"strings"
	"unicode"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// annotation lowers a declared type. What Annotated adds to it is returned apart.
func (l *lowerer) annotation(n syntax.Node) (declared ir.Expr, metadata []ir.Expr) {
	if !n.Exists() {
		return nil, nil
	}
	if declared = unwrapType(l.expr(n), &metadata); ir.LastName(declared) == "Any" {
		return nil, metadata // It says no more than no type does.
	}
	return declared, metadata
}

// unwrapType drops the wrappers that say nothing about what a value holds.
func unwrapType(e ir.Expr, metadata *[]ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Lit:
		return forwardReference(e)
	case *ir.Op:
		if e.Op == ir.BitOr {
			return union(e.Span, e.Args, metadata)
		}
	case *ir.Index:
		args := typeArguments(e.Key)
		switch ir.LastName(e.X) {
		case "Annotated":
			*metadata = append(*metadata, args[1:]...)
			return unwrapType(args[0], metadata)
		case "Optional", "Union", "Final", "ClassVar", "Awaitable", "Required", "NotRequired", "Mapped":
			return union(e.Span, args, metadata)
		}
	}
	return e
}

// typeAlias makes an assigned Annotated[T, ...] a call, whose result keeps the annotations.
func typeAlias(value ir.Expr) ir.Expr {
	index, ok := value.(*ir.Index)
	if !ok || ir.LastName(index.X) != "Annotated" {
		return value
	}
	var metadata []ir.Expr
	call := &ir.Call{Span: index.Span, Fn: index.X, Args: []ir.Arg{{Value: unwrapType(index, &metadata)}}}
	for _, annotation := range metadata {
		call.Args = append(call.Args, ir.Arg{Value: annotation})
	}
	return call
}

// typeArguments returns at least one.
func typeArguments(key ir.Expr) []ir.Expr {
	tuple, ok := key.(*ir.Record)
	if !ok || len(tuple.Items) == 0 {
		return []ir.Expr{key}
	}
	args := make([]ir.Expr, len(tuple.Items))
	for i, item := range tuple.Items {
		args[i] = item.Value
	}
	return args
}

func union(at ir.Span, options []ir.Expr, metadata *[]ir.Expr) ir.Expr {
	var united ir.Expr
	for _, option := range options[:min(len(options), maxUnion)] {
		if lit, ok := option.(*ir.Lit); ok && lit.Kind == ir.Null {
			continue
		}
		if option = unwrapType(option, metadata); united == nil {
			united = option
		} else {
			united = lower.Apply(at, ir.BitOr, united, option)
		}
	}
	if united == nil {
		return null(at)
	}
	return united
}

// maxUnion keeps a union, which nests once for each option, shallow.
const maxUnion = 16

// forwardReference reads a quoted type as the dotted name that it spells.
func forwardReference(lit *ir.Lit) ir.Expr {
	spelled := strings.TrimSuffix(lit.Text, " | None")
	isForeign := func(r rune) bool { return r != '.' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if lit.Kind != ir.String || spelled == "" || len(spelled) > lower.MaxDepth || strings.ContainsFunc(spelled, isForeign) {
		return lit
	}
	parts := strings.Split(spelled, ".")
	var reference ir.Expr = name(lit.Span, parts[0])
	for _, part := range parts[1:] {
		reference = &ir.Member{Span: lit.Span, X: reference, Name: part}
	}
	return reference
}
