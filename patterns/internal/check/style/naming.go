package style

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
)

// kind is what a declared name stands for.
type kind string

const (
	aType     kind = "type"
	aFunction kind = "function"
	aMethod   kind = "method"
	aVariable kind = "variable"
	aField    kind = "field"
	aConstant kind = "constant"
)

// declared is a name that the author was free to choose.
type declared struct {
	kind kind
	name string
	at   ir.Span
}

func misnamed(f *check.File) []check.Match {
	var matches []check.Match
	seen := map[ir.Span]bool{}
	for _, d := range declarations(f) {
		if want := convention(f, d); want != "" && !seen[d.at] {
			seen[d.at] = true
			matches = append(matches, check.At(d.at, "", fmt.Sprintf("The %s name %s should be %s.", d.kind, d.name, want)))
		}
	}
	return matches
}

func declarations(f *check.File) []declared {
	var all []declared
	add := func(k kind, name string, span ir.Span, annotations []ir.Expr) {
		if at, spelt := outline.Name(f.Code, span, name, annotations); spelt && !strings.ContainsAny(name, "% .[-") {
			all = append(all, declared{k, name, at})
		}
	}
	for _, class := range outline.All[*ir.Class](f.Code) {
		add(aType, class.Name, class.Span, class.Annotations)
		for _, method := range class.Methods {
			if !method.Constructor && !mayOverride(f, class, method) {
				add(aMethod, method.Name, method.Span, method.Annotations)
			}
		}
		for _, field := range class.Fields {
			if k := fieldKind(f.Language, class, field); k != "" {
				add(k, field.Name, field.Span, field.Annotations)
			}
		}
	}
	for _, method := range f.Code.Methods {
		add(aMethod, method.Name, method.Span, nil)
	}
	for _, assign := range outline.Globals(f.Code) {
		name, isName := assign.Target.(*ir.Name)
		if !isName {
			continue
		}
		switch value := assign.Value.(type) {
		case *ir.Class, *ir.Import, *ir.Member:
		case *ir.Func:
			add(aFunction, name.ID, assign.Span, value.Annotations)
		default:
			if f.Language != "python" || isLiteral(value) {
				add(aVariable, name.ID, assign.Span, nil)
			}
		}
	}
	return all
}

func isLiteral(e ir.Expr) bool {
	switch e.(type) {
	case *ir.Lit, *ir.Record:
		return true
	}
	return false
}

// mayOverride reports a method whose name a base class may have dictated, as with setUp and do_GET.
func mayOverride(f *check.File, class *ir.Class, method *ir.Func) bool {
	if f.Language == "java" {
		return outline.Annotated(method.Annotations, "Override") || class.Interface && len(class.Bases) > 0
	}
	return len(class.Bases) > 0
}

// fieldKind is "" where the fields of a type commonly mirror outside data.
func fieldKind(language string, class *ir.Class, field ir.Field) kind {
	_, nested := field.Value.(*ir.Class)
	_, literal := field.Value.(*ir.Lit)
	switch {
	case nested || field.Name == "serialVersionUID":
		return ""
	case language == "go" && field.Name != ir.LastName(field.Type):
		return aField
	case language != "java":
		return ""
	case field.Static && field.Const && (literal || class.Enum):
		return aConstant
	case field.Static && field.Const:
		return "" // a constant only if deeply immutable, which cannot be seen here
	}
	return aField
}

// convention names the style that a name should have, or is "" if it has it.
func convention(f *check.File, d declared) string {
	name := strings.Trim(d.name, "_$#")
	if name == "" {
		return ""
	}
	upper, snake, shouted := startsUpper(name), strings.Contains(name, "_"), name == strings.ToUpper(name)
	wantIf := func(wrong bool, style string) string {
		if wrong {
			return style
		}
		return ""
	}
	switch {
	case f.Language == "go":
		return goConvention(f, d)
	case d.kind == aType && f.Language == "python":
		return wantIf(!upper || snake, "CapWords")
	case d.kind == aType:
		return wantIf(!upper || snake, "UpperCamelCase")
	case d.kind == aConstant:
		return wantIf(!shouted, "UPPER_SNAKE_CASE")
	case f.Language == "python" && d.kind == aVariable:
		return wantIf(!upper && name != strings.ToLower(name), "lower_with_under or CAPS_WITH_UNDER")
	case f.Language == "python":
		hook := strings.HasPrefix(name, "assert") || strings.HasPrefix(name, "setUp") || strings.HasPrefix(name, "tearDown") ||
			f.IsTest() && strings.HasPrefix(name, "test")
		return wantIf(name != strings.ToLower(name) && !hook, "lower_with_under")
	case f.Language == "java":
		testName := f.IsTest() && d.kind == aMethod // may part its clauses with underscores
		return wantIf(upper || snake && !testName, "lowerCamelCase")
	}
	// Components and constructor functions start with a capital, and constants may be shouted.
	return wantIf(snake && !shouted && !strings.HasPrefix(name, "UNSAFE_") || upper && d.kind == aMethod && !shouted, "lowerCamelCase")
}

func goConvention(f *check.File, d declared) string {
	isTest := f.IsTest() && slices.ContainsFunc([]string{"Test", "Benchmark", "Example", "Fuzz"}, func(prefix string) bool {
		return strings.HasPrefix(d.name, prefix)
	})
	switch {
	case isTest || d.name == "LastInsertId" || strings.HasPrefix(d.name, "_"):
		return "" // dictated by the test runner, database/sql or a C header
	case strings.Contains(strings.TrimRight(d.name, "_"), "_"):
		return "MixedCaps, without underscores"
	}
	if m := halfInitialism().FindStringSubmatch(d.name); m != nil {
		return fmt.Sprintf("written with %s, not %s", strings.ToUpper(m[1]), m[1])
	}
	return ""
}

var halfInitialism = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(Id|Url|Uri|Https?|Api|Json|Xml|Html|Sql|Uuid)(?:$|[^a-z])`)
})

func startsUpper(name string) bool {
	for _, r := range name {
		return !unicode.IsLower(r)
	}
	return false
}
