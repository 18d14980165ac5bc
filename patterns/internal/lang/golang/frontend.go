package golang

import (
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/manifest"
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
}
