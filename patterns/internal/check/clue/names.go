package clue

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Own lists the nodes of one type in a function's body, leaving out the functions declared in it by name.
func Own[T ir.Node](fn *ir.Func) []T {
	var found []T
	EachOwn(fn, func(n ir.Node) {
		if node, ok := n.(T); ok {
			found = append(found, node)
		}
	})
	return found
}

// EachOwn visits every node that Own could list.
func EachOwn(fn *ir.Func, visit func(ir.Node)) {
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		if inner, ok := n.(*ir.Func); ok && inner.Name != "" {
			return false
		}
		visit(n)
		return true
	})
}

// Comparison is a test for equality.
type Comparison struct{ Whole, Left, Right ir.Expr }

// Comparisons lists a function's own tests for equality.
func Comparisons(fn *ir.Func) (found []Comparison) {
	EachOwn(fn, func(n ir.Node) {
		if left, right, ok := Compared(n); ok {
			found = append(found, Comparison{n.(ir.Expr), left, right}) //nolint:forcetypeassert // an operator or a call
		}
	})
	return found
}

// Compared returns the two sides of a test for equality, written as an operator or as a call.
func Compared(n ir.Node) (left, right ir.Expr, ok bool) {
	switch n := n.(type) {
	case *ir.Op:
		if n.Op == ir.Equal && len(n.Args) == 2 {
			return n.Args[0], n.Args[1], true
		}
	case *ir.Call:
		method, isMethod := n.Fn.(*ir.Member)
		switch {
		case !isMethod || !words.OneOf(method.Name, "equals equalsIgnoreCase Equal EqualFold Equals SequenceEqual"):
		case len(n.Args) == 1, len(n.Args) == 2 && words.In(n.Args[1].Value).Has("string_comparison"):
			return method.X, n.Args[0].Value, true
		case len(n.Args) >= 2:
			return n.Args[0].Value, n.Args[1].Value, true
		}
	}
	return nil, nil, false
}

// SQL returns the words of the statements that the string literals at or below a node spell.
func SQL(root ir.Node) words.Text {
	var text strings.Builder
	for _, lit := range outline.Within[*ir.Lit](root) {
		if lit.Kind == ir.String {
			text.WriteString(strings.ReplaceAll(strings.ToLower(lit.Text), "*", " all ") + " ")
		}
	}
	said := words.Of(text.String())
	if said.Has("insert_into delete_from replace_into") || said.Has("select") && said.Has("from") ||
		strings.HasPrefix(string(said), "_update_") && said.Has("set") {
		return said
	}
	return ""
}

// Assigned returns the names that an assignment binds.
func Assigned(a *ir.Assign) []string {
	switch target := a.Target.(type) {
	case *ir.Name:
		return []string{target.ID}
	case *ir.Record:
		var names []string
		for _, item := range target.Items {
			if name, ok := item.Value.(*ir.Name); ok && name.ID != "_" && name.ID != "err" {
				names = append(names, name.ID)
			}
		}
		return names
	}
	return nil
}

// Quote names an expression in a message, without any literal that it holds.
func Quote(e ir.Expr) string {
	segments := strings.Split(ir.Dotted(e), ".")
	if name := strings.Join(segments[max(0, len(segments)-3):], "."); name != "" {
		return "`" + name + "`"
	}
	return "This call"
}

// Holds reports whether a test holds for any expression at or below a node.
func Holds(root ir.Node, test func(ir.Expr) bool) bool {
	return ir.Holds(root, func(n ir.Node) bool { e, ok := n.(ir.Expr); return ok && test(e) })
}

// Declared returns the words of a parameter's type, default and annotations.
func Declared(p ir.Param) words.Text {
	return words.In(slices.Concat(p.Annotations, []ir.Expr{p.Type, p.Default})...)
}

// Labelled reports whether any expression at or below a node has a label.
func Labelled(known facts.Table, root ir.Node, label string) bool {
	return Holds(root, func(e ir.Expr) bool { return known.Of(e).Is(label) })
}
