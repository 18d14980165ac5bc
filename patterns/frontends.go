package patterns

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/lower/golang"
	"lookover/patterns/internal/lower/java"
	"lookover/patterns/internal/lower/javascript"
	"lookover/patterns/internal/lower/python"
)

// frontend lowers one language and finds its imports.
type frontend struct {
	lower    func(path string, text []byte) (*ir.File, error)
	resolver func(lower.Files) ir.Resolver
	scan     func(text []byte) lower.Header
	// family names the languages whose files import one another, and hosts are those that embed its code.
	family string
	hosts  []string
	// manifests are the names of the files that say what aliased imports mean.
	manifests []string
	// testLibraries are the modules, with those below them, that only tests import.
	testLibraries []string
	// rendersTemplates says that data is followed into template files.
	rendersTemplates bool
	// settings reports whether an edit to a file alters how the code in some folder is read.
	settings func(name string, before, after []byte, asksAbout func(library string) bool) (folder string, altered bool)
}

var frontends = []frontend{
	{
		lower: python.Lower, resolver: python.NewResolver, scan: python.Scan, family: "python", hosts: []string{"notebook"}, rendersTemplates: true,
		testLibraries: []string{"pytest", "unittest", "mock", "nose", "hypothesis", "factory", "django.test", "rest_framework.test", "fastapi.testclient", "starlette.testclient"},
	},
	{
		lower: javascript.Lower, resolver: javascript.NewResolver, scan: javascript.Scan, family: "javascript", hosts: []string{"vue", "svelte", "html"},
		manifests: []string{"package.json", "tsconfig.json", "jsconfig.json"}, settings: javascript.Settings,
		testLibraries: []string{"test", "bun:test", "vitest", "@jest", "mocha", "chai", "ava", "sinon", "supertest", "nock", "msw", "@testing-library", "@playwright/test", "@nestjs/testing"},
	},
	{
		lower: golang.Lower, resolver: golang.NewResolver, scan: golang.Scan, family: "go",
		manifests: []string{"go.mod", "go.work"}, settings: golang.Settings,
		testLibraries: []string{"testing", "net/http/httptest", "github.com/stretchr/testify", "github.com/golang/mock", "go.uber.org/mock", "github.com/onsi"},
	},
	{
		lower: java.Lower, resolver: java.NewResolver, scan: java.Scan, family: "java", hosts: []string{"jsp"}, settings: java.Settings,
		testLibraries: []string{"org.junit", "junit", "org.testng", "org.mockito", "org.assertj", "org.springframework.test", "org.springframework.boot.test"},
	},
}

// frontendOf reports false for a language that is not parsed.
func frontendOf(language string) (frontend, bool) {
	for _, front := range frontends {
		if front.family == modelFolder(language) {
			return front, true
		}
	}
	return frontend{}, false
}

// Analyses reports whether code in a language is parsed and its data followed.
func Analyses(language string) bool {
	_, ok := frontendOf(language)
	return ok
}
