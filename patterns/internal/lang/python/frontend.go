package python

import (
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lang/python/grammar"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/syntax"
)

// Frontend describes Python.
var Frontend = frontend.Frontend{
	Title:            "Python",
	Languages:        []frontend.Language{{Name: "python", Endings: []string{".py", ".pyi", ".pyw", ".wsgi"}, Interpreters: []string{"python", "pypy", "uv"}}},
	Hosts:            []string{"notebook"},
	Lexis:            frontend.Lexis{Comments: []frontend.Pair{frontend.Hash}, Quotes: `"'`, LongQuotes: []string{`"""`, `'''`}},
	Lower:            Lower,
	NewResolver:      NewResolver,
	Scan:             scan,
	Ecosystem:        manifest.PyPI,
	Manifests:        []string{"pyproject.toml", "setup.py"},
	RendersTemplates: true,
	NeverMinified:    true,
	TestName:         testName,
	TestSetup:        []string{"pytest.ini", ".pytest.ini", "tox.ini"},
	TestLibraries: []string{
		"pytest", "unittest", "mock", "nose", "hypothesis", "factory", "django.test", "rest_framework.test", "fastapi.testclient", "starlette.testclient",
	},
	Conventions: conventions,
}

var pythonGrammar = syntax.NewGrammar(grammar.Python())

// testName allows for a product that has tests of its own to show, as a lab's or a school's does.
func testName(stem string) frontend.Evidence {
	switch {
	case stem == "conftest":
		return frontend.Sure
	case stem == "tests" || strings.HasPrefix(stem, "test_"):
		return frontend.Ambiguous
	}
	return frontend.Ambiguous.IfEndsIn(stem, "_test", "_tests")
}
