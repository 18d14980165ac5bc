package language

import (
	"bytes"
	"path"
	"slices"
	"strings"
)

// Evidence is how strongly a file's path says that it is a test, a fixture or an example.
type Evidence uint8

// The degrees of evidence.
const (
	NoEvidence Evidence = iota
	// Ambiguous is a name that products use too, such as app/samples/ or test_results.py.
	Ambiguous
	// Likely is a name for code that only stands in for the product's, and may well answer requests, such as mocks/.
	Likely
	// Sure is a convention of the language's tools, such as _test.go.
	Sure
)

// IsTest reports whether a file's path gives any evidence of a test, a fixture or an example.
func IsTest(file string) bool {
	return TestEvidence(file, func(string) []string { return nil }) != NoEvidence
}

// TestEvidence goes by whole folder names and each language's naming convention, never by
// a substring: latest.js and contest/ are ordinary code. List gives the names in a folder.
func TestEvidence(file string, list func(dir string) []string) Evidence {
	evidence := NoEvidence
	if base := path.Base(file); hasTestName(base) {
		// These languages name tests as a product might name a lab's or a school's.
		if language := Of(base, nil); language != "python" && language != "java" || base == "conftest.py" {
			return Sure
		}
		evidence = Ambiguous
	}
	parent := "."
	for name := range strings.SplitSeq(path.Dir(file), "/") {
		if path.Base(parent) == "src" && name == "main" {
			break // Below src/main, folders are package names: com/example/shop.
		}
		evidence, parent = max(evidence, folderEvidence(parent, name, list)), path.Join(parent, name)
	}
	return evidence
}

func folderEvidence(parent, name string, list func(dir string) []string) Evidence {
	above := path.Base(parent)
	switch strings.ToLower(name) {
	case "__tests__", "testdata", "test-data", "test_data", "e2e", "cypress", "__fixtures__", "__mocks__", "__snapshots__", "testfixtures",
		"androidtest", "integrationtest", "integration-tests", "integration_tests", "unit-tests", "unit_tests", "_examples":
		return Sure
	case "rules":
		if above == "lookover" {
			return Sure // a team's rules hold flawed examples
		}
	case "test", "tests", "spec":
		if above == "src" || isPackageTop(parent, list) || slices.ContainsFunc(list(path.Join(parent, name)), hasTestName) {
			return Sure
		}
		return Ambiguous
	case "fixtures", "mocks", "testutil", "testutils":
		return Likely
	case "example", "examples", "samples":
		switch {
		case name == "example" && (above == "com" || above == "org" || above == "net"):
		case above == "docs" || above == "doc" || isPackageTop(parent, list):
			return Likely
		default:
			return Ambiguous
		}
	}
	if strings.HasSuffix(name, ".Tests") || strings.HasSuffix(name, ".UnitTests") {
		return Sure
	}
	return NoEvidence
}

// isPackageTop reports whether a folder is the project's root, or that of a package in it.
func isPackageTop(dir string, list func(dir string) []string) bool {
	return dir == "." || slices.ContainsFunc(list(dir), func(name string) bool {
		return slices.Contains([]string{"package.json", "pyproject.toml", "setup.py", "go.mod", "pom.xml", "build.gradle", "build.gradle.kts"}, name)
	})
}

func hasTestName(base string) bool {
	ending := path.Ext(base)
	stem := strings.TrimSuffix(base, ending)
	ends := func(suffixes ...string) bool {
		for _, suffix := range suffixes {
			if strings.HasSuffix(stem, suffix) {
				return true
			}
		}
		return false
	}
	switch ofEnding(ending) {
	case "python":
		return strings.HasPrefix(stem, "test_") || ends("_test", "_tests") || stem == "tests" || stem == "conftest"
	case "javascript", "typescript":
		return ends(".test", ".spec", ".e2e-spec", ".e2e", ".cy", ".stories", ".mock", ".fixture", "_test")
	case "go", "elixir", "dart", "rust", "c", "cpp":
		return ends("_test")
	case "java", "kotlin", "scala", "groovy", "csharp", "php", "swift":
		return ends("Test", "Tests") || ends("IT") && len(stem) > 2 && stem[len(stem)-3] >= 'a'
	case "ruby":
		return ends("_test", "_spec")
	}
	return ending == ".bats" || ending == ".snap"
}

// IsTeamRule reports whether a file is one of a team's own rules, whose examples are flawed on purpose.
func IsTeamRule(file string) bool { return strings.Contains("/"+file, "/.claude/lookover/rules/") }

// IsSample reports whether a file holds settings that are not used in
// production: a template to copy, such as .env.example, or settings for tests.
func IsSample(file string) bool {
	base := strings.ToLower(path.Base(file))
	code := IsProgram(ofEnding(path.Ext(base)))
	words := strings.FieldsFunc(base, func(r rune) bool { return r == '.' || r == '-' || r == '_' })
	for i, word := range words {
		switch word {
		case "example", "sample", "samples", "testing":
			if i > 0 || !code {
				return true
			}
		case "dist", "template", "test", "ci":
			if i > 0 && !code {
				return true
			}
		}
	}
	return false
}

// IsMinified reports whether code was packed by a program. One long line, such
// as an embedded image, does not make it so: most of the text must lie in long
// lines that are dense with statements and have no space after their commas.
func IsMinified(file string, text []byte) bool {
	const longLine, bytesPerStatement = 1000, 100
	if len(text) < longLine {
		return false
	}
	if strings.HasSuffix(strings.TrimSuffix(file, path.Ext(file)), ".min") {
		return true
	}
	if path.Ext(file) == ".py" {
		// Its statements need their own lines, so long ones are data.
		return false
	}
	packed := 0
	for line := range bytes.Lines(text) {
		if len(line) < longLine {
			continue
		}
		marks := bytes.Count(line, []byte("(")) + bytes.Count(line, []byte(";"))
		tight := bytes.Count(line, []byte(", "))*2 <= bytes.Count(line, []byte(","))
		if tight && marks*bytesPerStatement > len(line) {
			packed += len(line)
		}
	}
	return packed > len(text)/2
}

// IsTemplate reports whether the language is markup with holes.
func IsTemplate(name string) bool {
	e, ok := find(name)
	return ok && e.kind == template
}
