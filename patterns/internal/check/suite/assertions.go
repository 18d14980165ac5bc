package suite

import (
	"fmt"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// assertingWords are those that the names of assertions and their helpers hold, across frameworks.
const assertingWords = `assert asserts assertion assertions expect expects expected should verify verifier check checks must ensure
	fail raises warns throws rejects snapshot cy benchmark approvals`

func withoutAssertion(f *check.File) []check.Match {
	a := &asserting{File: f, imports: outline.ImportsOf(f.Code), helpers: map[string][]*ir.Func{}}
	for _, fn := range outline.All[*ir.Func](f.Code) {
		a.helpers[fn.Name] = append(a.helpers[fn.Name], fn)
	}
	var matches []check.Match
	for _, test := range testCases(f) {
		a.entered = map[*ir.Func]bool{}
		if !a.asserts(test.fn) && !outline.Annotated(test.fn.Annotations, skipMarks...) && !isSmokeTest(f.Code, test) && !disablesInherited(f.Code, test) {
			matches = append(matches, check.At(test.at, "", fmt.Sprintf("The test %q asserts nothing, so only a crash can fail it.", test.name)))
		}
	}
	return matches
}

// isSmokeTest reports a test whose name or comments say that it checks only for the lack of an error.
func isSmokeTest(file *ir.File, test testCase) bool {
	name := " " + strings.Join(words.Split(test.name), " ") + " "
	body := " " + strings.Join(words.Split(file.Written(test.fn)), " ") + " "
	saysIn := func(text string, phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, " "+phrase) })
	}
	return saysIn(name, "smoke ", "context loads ", "accepts ", "allows ", "does not ") ||
		saysIn(name, "valid ") && saysIn(body, "clean ", "validate ") ||
		saysIn(name+body, "not raise", "not throw", "not panic", "not crash", "no panic", "no error", "no exception", "without crash", "without error", "without raising")
}

// disablesInherited reports an empty method that may switch off the test of a shared base class.
func disablesInherited(file *ir.File, test testCase) bool {
	if len(outline.Within[*ir.Call](test.fn)) > 0 {
		return false
	}
	class := clue.At(file, test.fn.Span).Class
	return class != nil && slices.ContainsFunc(class.Bases, func(base ir.Expr) bool { return ir.LastName(base) != "TestCase" })
}

// asserting follows a test into the helpers of its file, looking for anything that can fail it.
type asserting struct {
	*check.File
	imports outline.Imports
	helpers map[string][]*ir.Func
	entered map[*ir.Func]bool
}

func (a *asserting) asserts(fn *ir.Func) bool {
	if a.entered[fn] {
		return false
	}
	a.entered[fn] = true
	found := slices.ContainsFunc(fn.Annotations, func(e ir.Expr) bool {
		return strings.Contains(strings.ToLower(a.Code.Source(e)), "expected") || ir.LastName(e) == "xfail"
	})
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Exit:
			found = found || n.Kind == ir.Throw
		case *ir.Member:
			found = found || n.Name == "should"
		case *ir.Call:
			found = found || a.callAsserts(fn, n)
		}
		return !found
	})
	return found
}

func (a *asserting) callAsserts(test *ir.Func, call *ir.Call) bool {
	name, qualified := ir.LastName(call.Fn), a.imports.Qualified(call.Fn)
	switch {
	case slices.ContainsFunc(words.Split(qualified+" "+ir.Dotted(call.Fn)), func(word string) bool { return words.OneOf(word, assertingWords) }),
		slices.ContainsFunc([]string{"getBy", "findBy", "getAllBy", "findAllBy", "waitFor", "raise_for", "skip"}, func(prefix string) bool {
			return strings.HasPrefix(name, prefix) && a.Language != "java"
		}),
		a.usesHandle(test, call),
		slices.ContainsFunc(a.helpers[name], a.asserts):
		return true
	case len(a.helpers[name]) > 0:
		return false
	}
	// A helper that is inherited, or imported from other test code, cannot be seen into.
	receiver := strings.TrimSuffix(ir.Dotted(call.Fn), "."+name)
	inherited := receiver == ir.Super || receiver == "self" || a.Language == "java" && receiver == name && !call.New
	_, imported := a.imports[strings.SplitN(ir.Dotted(call.Fn), ".", 2)[0]]
	module := strings.TrimSuffix(qualified, name)
	return inherited && !imported || imported && slices.ContainsFunc(words.Split(module), func(word string) bool {
		return words.OneOf(word, "tests testing testutils helpers helper support")
	})
}

// usesHandle reports a use of what the runner gave the test to fail it with: Go's t, or done and t in JavaScript.
func (a *asserting) usesHandle(test *ir.Func, call *ir.Call) bool {
	if len(test.Params) == 0 || a.Language != "go" && !words.OneOf(test.Params[0].Name, "t done") {
		return false
	}
	handle := test.Params[0].Name
	if member, ok := call.Fn.(*ir.Member); ok && ir.Dotted(member.X) == handle {
		if member.Name == "Run" && len(call.Args) == 2 {
			_, literal := call.Args[1].Value.(*ir.Func)
			return !literal // a literal's own calls are walked next
		}
		return !words.OneOf(member.Name, "Log Logf Parallel Helper TempDir Setenv Cleanup Context Name Chdir log")
	}
	return slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return ir.Dotted(arg.Value) == handle })
}

func focused(f *check.File) []check.Match {
	return callsTo(f, func(call *ir.Call, said []string) bool {
		if len(said) == 1 {
			return words.OneOf(said[0], "fit fdescribe FIt FDescribe FContext FWhen FEntry") && len(call.Args) >= 2 && f.Language != "python"
		}
		return isScript(f.Language) && words.OneOf(said[0], runners) && slices.Contains(said, "only")
	})
}

const runners = "it test describe context suite specify Deno"

var skipMarks = []string{"skip", "Disabled", "Ignore"}

// skipped finds tests that never run. One that is skipped under a condition runs somewhere.
func skipped(f *check.File) []check.Match {
	matches := callsTo(f, func(call *ir.Call, said []string) bool {
		if !isScript(f.Language) || len(call.Args) == 0 {
			return false
		}
		titled := strings.IndexAny(f.Code.Source(call.Args[0].Value), "\"'`") == 0
		return titled && (words.OneOf(said[0], "xit xtest xdescribe xcontext") || words.OneOf(said[0], runners) && slices.Contains(said, "skip"))
	})
	var annotations []ir.Expr
	for _, class := range outline.All[*ir.Class](f.Code) {
		annotations = append(annotations, class.Annotations...)
	}
	for _, test := range testCases(f) {
		annotations = append(annotations, test.fn.Annotations...)
		for _, s := range test.fn.Body {
			if eval, ok := s.(*ir.Eval); ok && isSkipCall(eval.X) {
				matches = append(matches, check.At(eval.Span, "", ""))
			}
			if _, branches := s.(*ir.If); branches {
				break // what follows may be reached only sometimes
			}
		}
	}
	for _, annotation := range annotations {
		if slices.Contains(skipMarks, ir.LastName(annotation)) {
			matches = append(matches, check.At(annotation.Pos(), "", ""))
		}
	}
	return matches
}

func isSkipCall(e ir.Expr) bool {
	_, called := e.(*ir.Call)
	return called && words.OneOf(ir.Dotted(e), "t.Skip t.Skipf t.SkipNow pytest.skip self.skipTest this.skip")
}

// callsTo matches calls by the names in their callee's chain.
func callsTo(f *check.File, test func(call *ir.Call, said []string) bool) []check.Match {
	var matches []check.Match
	for _, call := range outline.All[*ir.Call](f.Code) {
		again := len(matches) > 0 && matches[len(matches)-1].Span.Start == call.Start // it.only.each(...)(...)
		if !again && test(call, strings.Split(ir.Dotted(call.Fn), ".")) {
			matches = append(matches, check.At(outline.FirstLine(f.Code, call.Span), "", ""))
		}
	}
	return matches
}
