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

// oversizedFunctions measures a function without the functions inside it, which are measured on their own.
func oversizedFunctions(f *check.File) []check.Match {
	code, limit := f.Code.Uncommented(), f.Thresholds["function-lines"]
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		lines := codeLines(code, fn.Span)
		if lines <= limit {
			continue
		}
		ir.WalkAll(fn.Body, func(n ir.Node) bool {
			inner, nested := n.(*ir.Func)
			if nested {
				lines -= max(codeLines(code, inner.Span)-1, 0)
			}
			return !nested
		})
		if lines > limit {
			at, _ := outline.Name(f.Code, fn.Span, fn.Name, fn.Annotations)
			message := fmt.Sprintf("%s has %d lines of code; the limit is %d.", cmp.Or(fn.Name, "This function"), lines, limit)
			matches = append(matches, check.At(at, "", message))
		}
	}
	return matches
}

func oversizedClasses(f *check.File) []check.Match {
	code, mostLines, mostMethods := f.Code.Uncommented(), f.Thresholds["class-lines"], f.Thresholds["class-methods"]
	var matches []check.Match
	for _, class := range classes(f.Code) {
		lines, methods := codeLines(code, class.Span), 0
		for _, method := range class.Methods {
			if !class.Contains(method.Span) {
				lines += codeLines(code, method.Span)
			}
			if !method.Constructor && !method.Abstract && !method.Getter && !outline.IsAccessor(method) {
				methods++
			}
		}
		at, _ := outline.Name(f.Code, class.Span, class.Name, class.Annotations)
		switch name := cmp.Or(class.Name, "This class"); {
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
			if method.Abstract && !outline.Annotated(method.Annotations, "overload") {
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
