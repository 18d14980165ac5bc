package php

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/manifest"
)

// opening marks an included file, which may have any ending, such as .inc or .module.
const opening = "<?php"

var (
	endings       = []string{".php", ".phtml"}
	sharedEndings = []string{".inc", ".module", ".install", ".theme", ".profile", ".engine", ".ctp", ".tpl", ".php5"}
)

// Frontend describes PHP.
var Frontend = frontend.Frontend{
	Title:            "PHP",
	Languages:        []frontend.Language{{Name: "php", Endings: endings, Interpreters: []string{"php"}, Opening: opening, SharedEndings: sharedEndings, Tags: tagsOf}},
	Lexis:            frontend.Lexis{Comments: []frontend.Pair{frontend.Slashes, frontend.Block, frontend.Hash}, Quotes: `"'`},
	Lower:            Lower,
	Frames:           []string{"<?php function zz() {\n%s\n}", "<?php function zz() {\n%s;\n}", "<?php class Zz {\n%s\n}"},
	Sigil:            sigil,
	Variables:        superglobals,
	NewResolver:      NewResolver,
	Scan:             scan,
	Ecosystem:        manifest.Composer,
	Manifests:        []string{composerFile},
	Settings:         settings,
	SetsUpRoutes:     setsUpRoutes,
	NeverMinified:    true,
	RendersTemplates: true,
	RenderedAs:       renderedAs,
	TestName:         testName,
	TestSetup:        []string{"phpunit.xml", "phpunit.xml.dist"},
	TestLibraries:    []string{"PHPUnit", "Pest", "Mockery", "Codeception", "Behat", "Illuminate.Foundation.Testing", "Symfony.Bundle.FrameworkBundle.Test"},
	Conventions:      conventions,
}

// testName is never sure, as the folder says that, and LabTest may be a model.
func testName(stem string) frontend.Evidence {
	return frontend.Ambiguous.IfEndsIn(stem, "Test", "Tests", "TestCase", "Cest")
}

var conventions = frontend.Conventions{
	Misnamed:   misnamed,
	Frameworks: strings.Fields("Illuminate Symfony Doctrine.ORM Doctrine.DBAL GuzzleHttp Slim Laminas Psr.Http"),
	Failures:   strings.Fields("Exception Throwable Error ErrorException RuntimeException PDOException QueryException GuzzleException"),
	BuiltIn: func(name string) bool {
		return name[0] < 'A' || name[0] > 'Z' || slices.Contains(strings.Fields("Closure Traversable Stringable Countable DateTimeInterface"), name)
	},
	Tests: frontend.Tests{
		Holds:  func(_ []string, stem string) bool { return frontend.EndsWith(stem, "Test", "Cest") },
		Name:   func(stem, _ string) string { return stem + "Test.php" },
		Wiring: strings.Fields("index bootstrap autoload Kernel app web api console"),
		Mentions: func(stem string, _ []*ir.Func) []string {
			return []string{`\` + stem + ";", " " + stem + "(", stem + "::"}
		},
		Declares: func(fn *ir.Func) bool {
			isMarked := slices.ContainsFunc(fn.Annotations, func(a ir.Expr) bool { return ir.LastName(a) == "Test" })
			return fn.Self != "" && !fn.Abstract && !fn.Private && (isMarked || strings.HasPrefix(fn.Name, "test"))
		},
		Registers: func(call *ir.Call) bool {
			_, hasBody := argument(call, 1).(*ir.Func)
			return hasBody && (functionOf(call) == "it" || functionOf(call) == "test")
		},
		Start:         `(?:public )?function test|#\[Test\]|(?:it|test)\(`,
		Integration:   []string{"KernelTestCase", "RefreshDatabase", "DatabaseTransactions", "WP_UnitTestCase"},
		EndToEnd:      []string{`Laravel\Dusk`, `Symfony\Component\Panther`, `Facebook\WebDriver`},
		Drivers:       []string{"WebTestCase", "$this->get(", "$this->post(", "$this->getJson(", "$this->postJson("},
		SleepsSeconds: true,
		Raising:       []string{"markTest", "should", "willThrow"},
	},
}

// misnamed goes by PSR-1, which leaves the names of functions, variables and properties open.
func misnamed(d frontend.Declared) string {
	switch {
	case d.Kind == frontend.Type:
		return d.Should("StudlyCaps", !d.StartsUpper())
	case d.Field.Const && !d.Class.Enum:
		d.Kind = "constant"
		return d.Should("UPPER_SNAKE_CASE", !d.IsShouted())
	case d.Kind == frontend.Method && !d.InTest && !d.MayOverride():
		return d.Should("camelCase", d.StartsUpper() || d.IsSnake())
	}
	return ""
}
