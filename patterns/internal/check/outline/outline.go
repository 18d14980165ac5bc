// Package outline answers the questions that checks ask of a lowered file:
// what it declares, where a name stands, and what an imported name means.
package outline

import (
	"bytes"
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// All lists the nodes of one type in a file, in source order.
func All[T ir.Node](file *ir.File) []T { return slices.Clone(ir.DerivedForNow(file, listAll[T])) }

// Starting lists the nodes of one type that start within a span, in source order. The list must not be changed.
func Starting[T ir.Node](file *ir.File, span ir.Span) []T {
	nodes := ir.DerivedForNow(file, listAll[T])
	firstFrom := func(offset int32) int {
		at, _ := slices.BinarySearchFunc(nodes, offset, func(n T, offset int32) int { return int(n.Pos().Start - offset) })
		return at
	}
	return nodes[firstFrom(span.Start):firstFrom(max(span.Start, span.End))]
}

// all is the type under which a file keeps its nodes of one type.
type all[T ir.Node] []T

func listAll[T ir.Node](file *ir.File) all[T] {
	var found []T
	file.Walk(collect(&found))
	slices.SortStableFunc(found, func(a, b T) int { return int(a.Pos().Start - b.Pos().Start) })
	// Lowering may put one declaration in two places, such as a method and its export.
	return slices.CompactFunc(found, func(a, b T) bool { return ir.Node(a) == ir.Node(b) })
}

// CallAt returns the call that has a span, or nil.
func CallAt(file *ir.File, span ir.Span) *ir.Call {
	for _, call := range Starting[*ir.Call](file, ir.Span{Start: span.Start, End: span.Start + 1}) {
		if call.Span == span {
			return call
		}
	}
	return nil
}

// ClassesNamed lists a file's classes of one name, in source order.
func ClassesNamed(file *ir.File, name string) []*ir.Class {
	return ir.Derived(file, func(file *ir.File) classesByName {
		classes := classesByName{}
		for _, class := range All[*ir.Class](file) {
			classes[class.Name] = append(classes[class.Name], class)
		}
		return classes
	})[name]
}

type classesByName map[string][]*ir.Class

// Within lists the nodes of one type at or below a node.
func Within[T ir.Node](root ir.Node) []T {
	var found []T
	ir.Walk(root, collect(&found))
	return found
}

func collect[T ir.Node](found *[]T) func(ir.Node) bool {
	return func(n ir.Node) bool {
		if wanted, ok := n.(T); ok {
			*found = append(*found, wanted)
		}
		return true
	}
}

// Globals lists the assignments at the top level of a file.
func Globals(file *ir.File) []*ir.Assign {
	var found []*ir.Assign
	for _, s := range file.Body {
		if eval, ok := s.(*ir.Eval); ok {
			if assign, ok := eval.X.(*ir.Assign); ok {
				found = append(found, assign)
			}
		}
	}
	return found
}

// Name returns where a declaration spells its name, past any annotations. For
// one that does not, such as a lambda, it returns the first line and false.
func Name(file *ir.File, declaration ir.Span, name string, annotations []ir.Expr) (ir.Span, bool) {
	start := declaration.Start
	for _, a := range annotations {
		if declaration.Contains(a.Pos()) {
			start = max(start, a.Pos().End)
		}
	}
	const reach = 300 // modifiers and a long result type
	head := file.Text[start:min(declaration.End, start+reach)]
	for from := 0; name != ""; {
		i := bytes.Index(head[from:], []byte(name))
		if i < 0 {
			break
		}
		i, from = from+i, from+i+len(name)
		if (i == 0 || !isWordByte(head[i-1])) && (from == len(head) || !isWordByte(head[from])) {
			return ir.Span{Start: start + int32(i), End: start + int32(from)}, true
		}
	}
	return FirstLine(file, declaration), false
}

func isWordByte(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || unicode.IsLetter(rune(b)) || unicode.IsDigit(rune(b))
}

// FirstLine cuts a span at the end of the line on which it starts.
func FirstLine(file *ir.File, span ir.Span) ir.Span {
	if i := bytes.IndexByte(file.Text[span.Start:span.End], '\n'); i >= 0 {
		span.End = span.Start + int32(i)
	}
	return span
}

// Annotated reports whether one of the annotations ends in one of the names.
func Annotated(annotations []ir.Expr, names ...string) bool {
	return slices.ContainsFunc(annotations, func(a ir.Expr) bool { return slices.Contains(names, ir.LastName(a)) })
}

// Statements is a body without its docstring and other bare literals.
func Statements(body []ir.Stmt) []ir.Stmt {
	return slices.DeleteFunc(slices.Clone(body), func(s ir.Stmt) bool {
		eval, ok := s.(*ir.Eval)
		if !ok {
			return false
		}
		switch x := eval.X.(type) {
		case *ir.Lit:
			return true
		case *ir.Unknown:
			return len(x.Children) == 0
		}
		return false
	})
}

// IsAccessor reports a method that is named for reading or writing a field, and does little else.
func IsAccessor(method *ir.Func) bool {
	said := words.Split(method.Name)
	return len(said) == 0 || words.OneOf(said[0], "get set is") && len(Statements(method.Body)) <= 2 &&
		!slices.ContainsFunc(method.Body, func(s ir.Stmt) bool { return len(Within[*ir.Call](s)) > 0 })
}

// Imports maps the names that a file binds to what they import.
type Imports map[string]*ir.Import

// ImportsOf finds a file's imports, wherever they stand. The result is shared, and must not be changed.
func ImportsOf(file *ir.File) Imports { return ir.Derived(file, findImports) }

func findImports(file *ir.File) Imports {
	imports := Imports{}
	for _, assign := range All[*ir.Assign](file) {
		imported, ok := assign.Value.(*ir.Import)
		if !ok {
			continue
		}
		switch target := assign.Target.(type) {
		case *ir.Name:
			imports[target.ID] = imported
		case *ir.Record:
			for _, item := range target.Items {
				key, _ := ir.StringOf(item.Key)
				imports[ir.LastName(item.Value)] = &ir.Import{Span: imported.Span, Module: imported.Module, Member: key}
			}
		}
	}
	return imports
}

// Of returns the import that a chain of names starts from, or nil. It serves types
// and the project's own modules, of which the interpreter publishes no names.
func (imports Imports) Of(e ir.Expr) *ir.Import {
	first, _, _ := strings.Cut(ir.Dotted(e), ".")
	return imports[first]
}

// Upward yields the folder of a file, then each folder above it, the root last.
func Upward(file string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for dir := path.Dir(file); yield(dir) && dir != "." && dir != "/"; {
			dir = path.Dir(dir)
		}
	}
}

// IsCalled reports whether a file has a call that is spelt with the name of one of its functions, outside that function.
func IsCalled(file *ir.File, fn *ir.Func) bool {
	return slices.ContainsFunc(ir.Derived(file, callsByName)[fn.Name], func(call ir.Span) bool { return !fn.Contains(call) })
}

type namedCalls map[string][]ir.Span

func callsByName(file *ir.File) namedCalls {
	calls := namedCalls{}
	for _, call := range All[*ir.Call](file) {
		name := ir.LastName(call)
		calls[name] = append(calls[name], call.Span)
	}
	return calls
}
