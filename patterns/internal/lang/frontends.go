package lang

import (
	"slices"
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lang/golang"
	"lookover/patterns/internal/lang/java"
	"lookover/patterns/internal/lang/javascript"
	"lookover/patterns/internal/lang/php"
	"lookover/patterns/internal/lang/python"
	"lookover/patterns/internal/spec"
)

// Frontends are the languages whose code is parsed and whose data is followed.
var Frontends = []*frontend.Frontend{
	&python.Frontend,
	&javascript.Frontend,
	&golang.Frontend,
	&java.Frontend,
	&php.Frontend,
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
			entries = append(entries, entry{l.Name, program, front.Lexis, strings.Join(l.Endings, " ")})
		}
	}
	return entries
}

func interpretedBy(program string) string {
	for _, front := range Frontends {
		for _, l := range front.Languages {
			if slices.Contains(l.Interpreters, program) {
				return l.Name
			}
		}
	}
	return ""
}
