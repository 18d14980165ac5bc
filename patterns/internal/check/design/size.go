package design

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
)

func codeLines(code []byte, span ir.Span) int {
	count := 0
	for line := range bytes.Lines(code[span.Start:span.End]) {
		if len(bytes.TrimSpace(line)) > 0 {
			count++
		}
	}
	return count
}

// logicLines counts a node's lines of code as if all that is long only by its data stood on one line: markup, literals,
// wrapped calls, rows of a switch and errors passed on. With inner set, the functions inside it count too.
func logicLines(file *ir.File, root ir.Node, inner bool) int {
	code := file.Uncommented()
	lines := codeLines(code, root.Pos())
	var fold func(n ir.Node) bool
	foldInto := func(span ir.Span, left int, parts ...ir.Node) {
		lines -= max(codeLines(code, span)-left, 0)
		ir.WalkAll(parts, func(n ir.Node) bool {
			fn, isFunc := n.(*ir.Func)
			if isFunc && inner {
				lines += logicLines(file, fn, true) - 1
			}
			return !isFunc
		})
	}
	fold = func(n ir.Node) bool {
		if n == root || !root.Pos().Contains(n.Pos()) {
			return n == root
		}
		switch n := n.(type) {
		case *ir.Func:
			foldInto(n.Span, 1, n)
			return false
		case *ir.Call, *ir.Record, *ir.Text, *ir.Lit:
			foldInto(n.Pos(), 1, n)
			return false
		case *ir.If:
			if outline.PassesErrorOn(file, n) {
				foldInto(n.Span, 1)
				return false
			}
		case *ir.Switch:
			for _, arm := range n.Cases {
				if isRow(arm) {
					foldInto(arm.Span, 0)
				} else {
					ir.WalkAll(arm.Body, fold)
				}
			}
			return false
		}
		return true
	}
	ir.Walk(root, fold)
	if fn, ok := root.(*ir.Func); ok && len(fn.Params) > 0 && fn.Contains(fn.Params[0].Span) {
		foldInto(ir.Span{Start: fn.Start, End: max(fn.Start, fn.Params[len(fn.Params)-1].End)}, 1)
	}
	return max(lines, 1)
}

// isRow reports an arm that does one thing, as in a table.
func isRow(arm ir.Case) bool {
	steps := 0
	ir.WalkAll(arm.Body, func(n ir.Node) bool {
		if exit, isExit := n.(*ir.Exit); !isExit || exit.Kind != ir.Break {
			if _, isStmt := n.(ir.Stmt); isStmt {
				steps++
			}
		}
		return steps < 2
	})
	return steps < 2
}

// oversizedFunctions measures a function without the functions inside it, which are measured on their own.
func oversizedFunctions(f *check.File) []check.Match {
	limit := f.Thresholds["function-lines"]
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		if codeLines(f.Code.Uncommented(), fn.Span) <= limit {
			continue
		}
		if lines := logicLines(f.Code, fn, false); lines > limit {
			at, _ := outline.Name(f.Code, fn.Span, fn.Name, fn.Annotations)
			message := fmt.Sprintf("%s has %d lines of code; the limit is %d.", cmp.Or(fn.Name, "This function"), lines, limit)
			matches = append(matches, check.At(at, "", message))
		}
	}
	return matches
}

func oversizedClasses(f *check.File) []check.Match {
	mostLines, mostMethods := f.Thresholds["class-lines"], f.Thresholds["class-methods"]
	var matches []check.Match
	for _, class := range classes(f.Code) {
		lines, named := logicLines(f.Code, &class, true), map[string]bool{} // by name, since overloads are one operation
		for _, method := range class.Methods {
			if !class.Contains(method.Span) {
				lines += logicLines(f.Code, method, true)
			}
			if !method.Constructor && !method.Abstract && !method.Getter && !outline.IsAccessor(method) {
				named[method.Name] = true
			}
		}
		at, _ := outline.Name(f.Code, class.Span, class.Name, class.Annotations)
		switch name, methods := cmp.Or(class.Name, "This class"), len(named); {
		case class.Interface || class.Enum:
		case methods > mostMethods:
			matches = append(matches, check.At(at, "", fmt.Sprintf("%s has %d methods; the limit is %d.", name, methods, mostMethods)))
		case lines > mostLines:
			matches = append(matches, check.At(at, "", fmt.Sprintf("%s has %d lines of code; the limit is %d.", name, lines, mostLines)))
		}
	}
	return matches
}

// classes lists a file's classes with the methods that it declares apart from them.
// Methods of a type from another file make a class that stands at the first of them.
func classes(file *ir.File) []ir.Class {
	apart := map[string][]*ir.Func{}
	for _, method := range file.Methods {
		apart[method.Receiver] = append(apart[method.Receiver], method)
	}
	var all []ir.Class
	for _, class := range outline.All[*ir.Class](file) {
		whole := *class
		whole.Methods = slices.Concat(class.Methods, apart[class.Name])
		delete(apart, class.Name)
		all = append(all, whole)
	}
	for _, name := range slices.Sorted(maps.Keys(apart)) {
		all = append(all, ir.Class{Span: apart[name][0].Span, Name: name, Methods: apart[name]})
	}
	return all
}

func wideInterfaces(f *check.File) []check.Match {
	limit := f.Thresholds["interface-methods"]
	var matches []check.Match
	for _, class := range outline.All[*ir.Class](f.Code) {
		required := map[string]bool{} // by name, since overloads are one operation
		for _, method := range class.Methods {
			// An annotated method of an interface is a query, a request or a setting, which a framework implements.
			isSupplied := class.Interface && len(method.Annotations) > 0 && !outline.Annotated(method.Annotations, "abstractmethod", "Override")
			if method.Abstract && !isSupplied && !outline.Annotated(method.Annotations, "overload") {
				required[method.Name] = true
			}
		}
		if len(required) > limit && (class.Interface || !f.Conventions().AmbientClasses) {
			at, _ := outline.Name(f.Code, class.Span, class.Name, class.Annotations)
			message := fmt.Sprintf("%s requires %d methods; the limit is %d.", cmp.Or(class.Name, "This interface"), len(required), limit)
			matches = append(matches, check.At(at, "", message))
		}
	}
	return matches
}
