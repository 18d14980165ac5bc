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
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "untested-source", Scope: check.ProductCode, AwaitsMore: true, Run: untested},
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
	stem, folders := strings.TrimSuffix(path.Base(file), path.Ext(file)), strings.Split(path.Dir(file), "/")
	language := lang.Of(file, nil)
	switch front := lang.FrontendOf(language); {
	case slices.ContainsFunc(folders, func(folder string) bool { return words.OneOf(folder, withoutTests) }):
		return false
	case front != nil:
		return front.Tests.Holds != nil && front.Tests.Holds(folders, stem)
	}
	return lang.LacksAnalysis(file, language) && frontend.EndsWith(stem, "_test", "_spec", "Test", "Tests")
}

// withoutTests are the folders that hold no test of the project, whatever their files are called.
const withoutTests = "testdata fixtures __fixtures__ __mocks__ node_modules __pycache__"

// testCase is one test.
type testCase struct {
	name string
	at   ir.Span
	fn   *ir.Func
}

func testCases(f *check.File) []testCase {
	var cases []testCase
	tests := f.Conventions().Tests
	f.Code.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			if tests.Declares != nil && tests.Declares(n) {
				at, _ := outline.Name(f.Code, n.Span, n.Name, n.Annotations)
				cases = append(cases, testCase{n.Name, at, n})
			}
			return tests.Registers != nil // a function that is declared inside another is no test
		case *ir.Call:
			if tests.Registers == nil || len(n.Args) < 2 || !tests.Registers(n) {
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

// atCall matches the first line of a call.
func atCall(f *check.File, call *ir.Call, message string) check.Match {
	return check.At(outline.FirstLine(f.Code, call.Span), "", message)
}
