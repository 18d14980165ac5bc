package style

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
)

// misnamed puts each name that the author spelt before the language's style guide.
func misnamed(f *check.File) []check.Match {
	guide := f.Conventions().Misnamed
	if guide == nil {
		return nil
	}
	var matches []check.Match
	seen := map[ir.Span]bool{}
	judge := func(span ir.Span, d frontend.Declared) {
		at, spelt := outline.Name(f.Code, span, d.Name, d.Annotations)
		if !spelt || seen[at] || d.Bare() == "" || strings.ContainsAny(d.Name, "% .[-") {
			return
		}
		d.InTest = f.IsTest()
		if message := guide(d); message != "" {
			seen[at], matches = true, append(matches, check.At(at, "", message))
		}
	}
	for _, class := range outline.All[*ir.Class](f.Code) {
		judge(class.Span, frontend.Declared{Kind: frontend.Type, Name: class.Name, Annotations: class.Annotations})
		for _, method := range class.Methods {
			if !method.Constructor {
				judge(method.Span, frontend.Declared{Kind: frontend.Method, Name: method.Name, Class: class, Annotations: method.Annotations})
			}
		}
		for _, field := range class.Fields {
			if _, nested := field.Value.(*ir.Class); !nested {
				judge(field.Span, frontend.Declared{
					Kind: frontend.Field, Name: field.Name, Class: class, Annotations: field.Annotations, Value: field.Value, Field: field,
				})
			}
		}
	}
	for _, method := range f.Code.Methods {
		judge(method.Span, frontend.Declared{Kind: frontend.Method, Name: method.Name})
	}
	for _, assign := range outline.Globals(f.Code) {
		name, isName := assign.Target.(*ir.Name)
		if !isName {
			continue
		}
		switch value := assign.Value.(type) {
		case *ir.Class, *ir.Import, *ir.Member:
		case *ir.Func:
			judge(assign.Span, frontend.Declared{Kind: frontend.Function, Name: name.ID, Annotations: value.Annotations})
		default:
			judge(assign.Span, frontend.Declared{Kind: frontend.Variable, Name: name.ID, Value: value})
		}
	}
	return matches
}
