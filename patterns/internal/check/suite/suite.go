// Package suite checks a project's tests: whether code has them, whether they
// assert and run, what level they are at, and the shape of Gherkin scenarios.
package suite

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "untested-source", Scope: check.ProductCode, Run: untested},
	{Name: "test-without-assertion", Scope: check.Code, Run: onTests(withoutAssertion)},
	{Name: "focused-test", Scope: check.Code, Run: onTests(focused)},
	{Name: "skipped-test", Scope: check.Code, Run: onTests(skipped)},
	{Name: "sleep-in-unit-test", Scope: check.Code, Run: onUnitTests(sleeps)},
	{Name: "network-in-unit-test", Scope: check.Code, Run: onUnitTests(networkUse)},
	{Name: "inverted-test-pyramid", Scope: check.Project, Run: invertedPyramid, Summary: pyramid},
	{Name: "scenario-without-outcome", Run: withoutOutcome},
	{Name: "steps-out-of-order", Run: outOfOrder},
}

func onTests(run check.Func) check.Func {
	return func(f *check.File) []check.Match {
		if !HoldsTests(f.Path) {
			return nil
		}
		return run(f)
	}
}

func onUnitTests(run check.Func) check.Func {
	return onTests(func(f *check.File) []check.Match {
		if levelOf(f.Path, f.Text) != unit {
			return nil
		}
		return run(f)
	})
}

// HoldsTests reports whether a test runner would look for tests in a file. Fixtures and helpers hold none.
func HoldsTests(file string) bool {
	ending := path.Ext(file)
	stem, folders := strings.TrimSuffix(path.Base(file), ending), strings.Split(path.Dir(file), "/")
	ends := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(stem, suffix) })
	}
	in := func(names string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return words.OneOf(folder, names) })
	}
	switch {
	case in("testdata fixtures __fixtures__ __mocks__ node_modules"):
		return false
	case ending == ".go":
		return ends("_test") && stem != "example_test" && stem != "export_test"
	case ending == ".py":
		return strings.HasPrefix(stem, "test_") || ends("_test", "_tests") || stem == "tests" || stem == "test"
	case ending == ".java":
		return !strings.Contains(file, "src/main/") && (ends("Test", "Tests", "TestCase", "IT") || strings.HasPrefix(stem, "Test"))
	case words.OneOf(ending, ".js .jsx .mjs .cjs .ts .tsx .mts .cts"):
		return ends(".test", ".spec", "-spec", "-test", ".e2e", ".cy", "_test") || stem == "test" || in("__tests__ test") && !in("helpers support utils")
	}
	return words.OneOf(ending, ".rb .rs .kt .cs .php .swift .exs .dart .scala") && ends("_test", "_spec", "Test", "Tests")
}

// testCase is one test.
type testCase struct {
	name string
	at   ir.Span
	fn   *ir.Func
}

func testCases(f *check.File) []testCase {
	var cases []testCase
	add := func(fn *ir.Func) {
		if isTestFunction(f.Language, fn) {
			at, _ := outline.Name(f.Code, fn.Span, fn.Name, fn.Annotations)
			cases = append(cases, testCase{fn.Name, at, fn})
		}
	}
	f.Code.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			add(n)
			return isScript(f.Language) // elsewhere, a function inside a function is no test
		case *ir.Call:
			said := strings.Split(ir.Dotted(n.Fn), ".")
			if !isScript(f.Language) || len(n.Args) < 2 || len(said) > 2 || !words.OneOf(said[0], "it test specify Deno") ||
				len(said) == 2 && !words.OneOf(said[1], "only each concurrent serial test") {
				return true
			}
			for _, arg := range n.Args[1:] {
				if fn, ok := arg.Value.(*ir.Func); ok {
					title, _ := ir.StringOf(n.Args[0].Value)
					cases = append(cases, testCase{title, outline.FirstLine(f.Code, n.Span), fn})
				}
			}
		}
		return true
	})
	return cases
}

func isScript(language string) bool { return language == "javascript" || language == "typescript" }

func isTestFunction(language string, fn *ir.Func) bool {
	switch language {
	case "python":
		return strings.HasPrefix(fn.Name, "test") && !outline.Annotated(fn.Annotations, "fixture", "property", "abstractmethod")
	case "go":
		return strings.HasPrefix(fn.Name, "Test") && len(fn.Params) == 1 && ir.LastName(fn.Params[0].Type) == "T"
	case "java":
		return outline.Annotated(fn.Annotations, "Test", "ParameterizedTest", "RepeatedTest") && !fn.Abstract
	}
	return false
}
