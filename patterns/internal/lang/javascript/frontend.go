package javascript

import (
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lang/javascript/grammar"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/syntax"
)

// Frontend describes JavaScript and TypeScript.
var Frontend = frontend.Frontend{
	Title: "JS/TS",
	Languages: []frontend.Language{
		{Name: "javascript", Endings: []string{".js", ".jsx", ".mjs", ".cjs"}, Interpreters: []string{"node", "nodejs", "bun", "zx"}},
		{Name: "typescript", Endings: []string{".ts", ".tsx", ".mts", ".cts"}, Interpreters: []string{"deno", "tsx", "ts-node"}},
	},
	Hosts:       []string{"vue", "svelte", "html"},
	Lexis:       lexis,
	Lower:       Lower,
	Abridge:     abridge,
	NewResolver: NewResolver,
	Scan:        scan,
	Ecosystem:   manifest.NPM,
	Manifests:   []string{"package.json", "tsconfig.json", "jsconfig.json"},
	Settings:    settings,
	TestName: func(stem string) frontend.Evidence {
		if stem == "mock" || stem == "mocks" {
			return frontend.Likely
		}
		return max(frontend.Sure.IfEndsIn(stem, ".test", ".spec", ".e2e-spec", ".e2e", ".cy", ".stories", ".mock", ".fixture", "_test"),
			frontend.Likely.IfEndsIn(stem, "mockData", "MockData", "mock-data"))
	},
	TestLibraries: []string{
		"test", "bun:test", "vitest", "@jest", "mocha", "chai", "ava", "sinon", "supertest", "nock", "msw",
		"@testing-library", "@playwright/test", "@nestjs/testing",
	},
	Conventions: conventions,
}

var lexis = frontend.Lexis{Comments: []frontend.Pair{frontend.Slashes, frontend.Block}, Quotes: `"'`, LongQuotes: []string{"`"}}

var (
	javaScriptGrammar = syntax.NewGrammar(grammar.JavaScript())
	typeScriptGrammar = syntax.NewGrammar(grammar.TypeScript())
	tsxGrammar        = syntax.NewGrammar(grammar.TSX())
)
