package lang

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/lang/csharp"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lang/golang"
	"lookover/patterns/internal/lang/java"
	"lookover/patterns/internal/lang/javascript"
	"lookover/patterns/internal/lang/php"
	"lookover/patterns/internal/lang/python"
	"lookover/patterns/internal/lang/ruby"
	"lookover/patterns/internal/script"
	"lookover/patterns/internal/spec"
)

// Frontends are the languages whose code is parsed and whose data is followed.
var Frontends = []*frontend.Frontend{
	&python.Frontend,
	&ruby.Frontend,
	&javascript.Frontend,
	&golang.Frontend,
	&java.Frontend,
	&php.Frontend,
	&csharp.Frontend,
}

// FrontendOf returns nil for a language that is not parsed.
func FrontendOf(name string) *frontend.Frontend {
	for _, front := range Frontends {
		if slices.ContainsFunc(front.Languages, func(l frontend.Language) bool { return l.Name == name }) {
			return front
		}
	}
	return nil
}

// Lowering returns the front end that lowers a file, or nil.
func Lowering(file string, text []byte) *frontend.Frontend {
	if front := FrontendOf(Of(file, text)); front != nil {
		return front
	}
	for _, front := range Frontends {
		if front.SetsUpRoutes != nil && front.SetsUpRoutes(file) {
			return front
		}
	}
	return nil
}

// Parsed reports whether code in the language is parsed and its data followed.
func Parsed(name string) bool { return FrontendOf(name) != nil }

// Describe returns what rules need to know of a language.
func Describe(name string) spec.Language {
	if front := FrontendOf(name); front != nil {
		return spec.Language{Name: name, Family: front.Name()}
	}
	return spec.Language{Name: name}
}

func analysed() (entries []entry) {
	for _, front := range Frontends {
		for _, l := range front.Languages {
			e := entry{l.Name, program, *cmp.Or(l.Lexis, &front.Lexis), strings.Join(l.Endings, " ")}
			if l.Template {
				e.kind = template
			}
			entries = append(entries, e)
		}
	}
	return entries
}

// analysedWhere returns the first language with a front end that passes a test, or the zero value.
func analysedWhere(test func(*frontend.Language) bool) frontend.Language {
	for _, front := range Frontends {
		for i := range front.Languages {
			if test(&front.Languages[i]) {
				return front.Languages[i]
			}
		}
	}
	return frontend.Language{}
}

// Embedded returns the code of other languages that a file holds.
func Embedded(name, file string, text []byte) ([]*script.Code, error) {
	tags := analysedWhere(func(l *frontend.Language) bool { return l.Name == name }).Tags
	if tags == nil {
		return script.Extract(name, text)
	}
	if bytes.Contains(text, []byte("<script")) {
		if code := script.Around(text, tags(file, text)); code != nil {
			return []*script.Code{code}, nil
		}
	}
	return nil, nil
}
