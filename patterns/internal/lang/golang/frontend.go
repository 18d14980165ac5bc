package golang

import (
	"bytes"
	"go/build/constraint"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

// Frontend describes Go.
var Frontend = frontend.Frontend{
	Title:         "Go",
	Languages:     []frontend.Language{{Name: "go", Endings: []string{".go"}}},
	Lexis:         frontend.Lexis{Comments: []frontend.Pair{frontend.Slashes, frontend.Block}, Quotes: `"'`, LongQuotes: []string{"`"}, RawQuote: "`"},
	Lower:         Lower,
	Frames:        []string{"package p\nfunc _() {\n%s\n}", "package p\n%s"},
	NewResolver:   NewResolver,
	Scan:          scan,
	Ecosystem:     manifest.Go,
	Manifests:     []string{"go.mod", "go.work"},
	Settings:      settings,
	TestName:      func(stem string) frontend.Evidence { return frontend.Sure.IfEndsIn(stem, "_test") },
	TestLibraries: []string{"testing", "net/http/httptest", "github.com/stretchr/testify", "github.com/golang/mock", "go.uber.org/mock", "github.com/onsi"},
	Conventions:   conventions,

	IsDevelopmentBuild: isDevelopmentBuild,
}

// isDevelopmentBuild reports whether a file's build constraint holds only with a tag such as "dev".
func isDevelopmentBuild(text []byte) bool {
	head, _, _ := bytes.Cut(text, []byte("\npackage "))
	for line := range bytes.Lines(head) {
		if expr, err := constraint.Parse(string(bytes.TrimSpace(line))); err == nil {
			holds := func(forDevelopment, others bool) bool {
				return expr.Eval(func(tag string) bool {
					if words.OneOf(tag, "dev devel development debug e2e") {
						return forDevelopment
					}
					return others
				})
			}
			return !holds(false, true) && !holds(false, false) && holds(true, true)
		}
	}
	return false
}
