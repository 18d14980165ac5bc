package java

import (
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lang/java/grammar"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/syntax"
)

// Frontend describes Java.
var Frontend = frontend.Frontend{
	Title:            "Java",
	Languages:        []frontend.Language{{Name: "java", Endings: []string{".java"}}},
	Hosts:            []string{"jsp"},
	Lexis:            frontend.Lexis{Comments: []frontend.Pair{frontend.Slashes, frontend.Block}, Quotes: `"'`, LongQuotes: []string{`"""`}},
	Lower:            Lower,
	Frames:           []string{"class Zz { void zz() {\n%s\n} }", "class Zz { void zz() {\n%s;\n} }", "class Zz {\n%s\n}"},
	NewResolver:      NewResolver,
	Scan:             scan,
	Ecosystem:        manifest.Maven,
	Manifests:        []string{"pom.xml", "build.gradle", "build.gradle.kts"},
	Settings:         settings,
	RendersTemplates: true,
	TestName:         testName,
	TestLibraries:    []string{"org.junit", "junit", "org.testng", "org.mockito", "org.assertj", "org.springframework.test", "org.springframework.boot.test"},
	Conventions:      conventions,
}

var javaGrammar = syntax.NewGrammar(grammar.Java())

// testName is never sure, as the folder src/test says that, and LabTest may be an entity.
func testName(stem string) frontend.Evidence {
	if before, ok := strings.CutSuffix(stem, "IT"); ok && before != "" && before[len(before)-1] >= 'a' {
		return frontend.Ambiguous
	}
	return frontend.Ambiguous.IfEndsIn(stem, "Test", "Tests")
}
