package design

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

var refusal = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)not ?(?:yet )?(?:implemented|supported)|unsupported|unimplemented`)
})

func refusedOverrides(f *check.File) []check.Match {
	var matches []check.Match
	for _, class := range classes(f.Code) {
		if isAbstract(&class) {
			continue
		}
		for _, method := range class.Methods {
			exit := onlyExit(method)
			if exit == nil || method.Constructor || method.Private || outline.Annotated(method.Annotations, "abstractmethod") {
				continue
			}
			if refuses(f, &class, method, exit) {
				at, _ := outline.Name(f.Code, method.Span, method.Name, method.Annotations)
				message := fmt.Sprintf("%s does nothing but refuse what its type promises.", method.Name)
				matches = append(matches, check.At(at, "", message).Doubted(facts.Tolerable, extendsLibrary(f, &class)))
			}
		}
	}
	return matches
}

// extendsLibrary reports a class that fills in a third party's type, which the project cannot make narrower.
func extendsLibrary(f *check.File, class *ir.Class) bool {
	return len(class.Bases) > 0 && !slices.ContainsFunc(class.Bases, func(base ir.Expr) bool {
		imported := outline.ImportsOf(f.Code).Of(base)
		return imported == nil || !f.IsFromLibrary(imported)
	})
}

func isAbstract(class *ir.Class) bool {
	return class.Interface || words.Of(class.Name).Has("base abstract mixin unimplemented") || outline.Annotated(class.Bases, "ABC")
}

func onlyExit(method *ir.Func) *ir.Exit {
	body := outline.Statements(method.Body)
	if len(body) != 1 {
		return nil
	}
	exit, _ := body[0].(*ir.Exit)
	return exit
}

// refuses reports whether a method's only statement goes back on a promise of its type.
func refuses(f *check.File, class *ir.Class, method *ir.Func, exit *ir.Exit) bool {
	if method.Receiver == "" {
		return exit.Kind == ir.Throw && overrides(f, class, method)
	}
	// A method apart from its type has no mark of an override. One that says it is unsupported exists only to fill an interface.
	return refusal().MatchString(f.Code.Source(exit)) && fails(exit) && !words.Of(method.Name).Has("error")
}

// fails tells a throw or a returned error from a returned text, as of an Error method.
func fails(exit *ir.Exit) bool {
	value := exit.Value
	if results, ok := value.(*ir.Record); ok && len(results.Items) > 0 {
		value = results.Items[len(results.Items)-1].Value
	}
	return exit.Kind == ir.Throw || strings.Contains(strings.ToLower(ir.Dotted(value)), "err")
}

func overrides(f *check.File, class *ir.Class, method *ir.Func) bool {
	head, _, _ := strings.Cut(f.Code.Source(method), "(")
	if outline.Annotated(method.Annotations, "Override", "override") || strings.Contains(head, "override ") {
		return true
	}
	for _, base := range class.Bases {
		for _, file := range declaring(f, base) {
			for _, parent := range outline.ClassesNamed(file, ir.LastName(base)) {
				declares := slices.ContainsFunc(parent.Methods, func(m *ir.Func) bool { return m.Name == method.Name })
				if declares && parent.Span != class.Span {
					return true
				}
			}
		}
	}
	return false
}

// declaring returns the files that may declare a base class.
func declaring(f *check.File, base ir.Expr) []*ir.File {
	files := []*ir.File{f.Code}
	if f.Resolver == nil {
		return files
	}
	module, found := f.Resolver.Own(f.Code)
	if imported := outline.ImportsOf(f.Code).Of(base); imported != nil {
		module, found = f.Resolver.Import(f.Code, imported.Module)
	}
	if found {
		files = append(files, f.Resolver.Declaring(module, ir.LastName(base))...)
	}
	return files
}
