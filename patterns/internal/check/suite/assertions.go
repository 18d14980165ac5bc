package suite

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

// assertingWords are those that the names of assertions and their helpers hold, across frameworks.
const assertingWords = `assert asserts assertion assertions expect expects expected should verify verifier check checks must ensure
	fail raises warns throws rejects snapshot cy benchmark approvals restassured`

func withoutAssertion(f *check.File) []check.Match {
	a := &asserting{File: f, tests: &f.Conventions().Tests, helpers: map[string][]*ir.Func{}}
	for _, fn := range outline.All[*ir.Func](f.Code) {
		a.helpers[fn.Name] = append(a.helpers[fn.Name], fn)
	}
	var matches []check.Match
	tests := testCases(f)
	raising := raisingCalls(f.Code, tests)
	for _, test := range tests {
		if raising[lastCall(test.fn)] {
			continue
		}
		a.entered = map[*ir.Func]bool{}
		runs := !outline.Annotated(test.fn.Annotations, a.tests.Skips...)
		if runs && !a.asserts(test.fn) && !isSmokeTest(f.Code, test) && !disablesInherited(f.Code, test) && !a.isCheckedAfter(test) {
			matches = append(matches, check.At(test.at, "", fmt.Sprintf("The test %q asserts nothing, so only a crash can fail it.", test.name)))
		}
	}
	return matches
}

// lastCall names the call that is a function's last statement, if that is one.
func lastCall(fn *ir.Func) string {
	if len(fn.Body) > 0 {
		if eval, ok := fn.Body[len(fn.Body)-1].(*ir.Eval); ok {
			if call, ok := eval.X.(*ir.Call); ok {
				return ir.LastName(call.Fn)
			}
		}
	}
	return ""
}

// raisingCalls names what a file's tests expect to raise, and never take a result from. Such a call speaks
// only by raising, as a validator does, so a test that ends in it asserts that it accepts.
func raisingCalls(file *ir.File, tests []testCase) map[string]bool {
	raising, bare := map[string]bool{}, map[ir.Expr]bool{}
	for _, eval := range outline.All[*ir.Eval](file) {
		bare[eval.X] = true
	}
	expectsError := func(call *ir.Call) bool { return words.Of(ir.LastName(call.Fn)).Has("raises throws") }
	for _, test := range tests {
		if calls := outline.Within[*ir.Call](test.fn); slices.ContainsFunc(calls, expectsError) {
			for _, call := range calls {
				if name := ir.LastName(call.Fn); bare[call] && name != "" {
					raising[name] = true
				}
			}
		}
	}
	for _, call := range outline.All[*ir.Call](file) {
		if !bare[call] {
			delete(raising, ir.LastName(call.Fn))
		}
	}
	return raising
}

// isSmokeTest reports a test whose name or comments say that it checks only for the lack of an error.
func isSmokeTest(file *ir.File, test testCase) bool {
	name := " " + strings.Join(words.Split(test.name), " ") + " "
	body := " " + strings.Join(words.Split(file.Written(test.fn)), " ") + " "
	saysIn := func(text string, phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, " "+phrase) })
	}
	return saysIn(name, "smoke ", "context loads ", "accepts ", "allows ", "does not ", "doesnt ", "doesn t ", "passes ", "okay ", "ok ") ||
		saysIn(name, "idempotent ", "ignores ", "tolerates ", "noop ", "no op ") ||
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
	tests   *frontend.Tests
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

// isCheckedAfter reports a test of a group whose shared last step asserts for all of them.
func (a *asserting) isCheckedAfter(test testCase) bool {
	for _, group := range outline.Starting[*ir.Func](a.Code, ir.Span{End: test.fn.Start}) {
		if !group.Contains(test.fn.Span) {
			continue
		}
		for _, s := range group.Body {
			eval, ok := s.(*ir.Eval)
			if !ok || ir.LastName(eval.X) != "afterEach" {
				continue
			}
			if slices.ContainsFunc(outline.Within[*ir.Func](eval), a.asserts) {
				return true
			}
		}
	}
	return false
}

func (a *asserting) callAsserts(test *ir.Func, call *ir.Call) bool {
	name, written := ir.LastName(call.Fn), ir.Dotted(call.Fn)
	imported := outline.ImportsOf(a.Code).Of(call.Fn)
	said := written
	if imported != nil {
		said += " " + ir.Dotted(imported)
	}
	switch {
	case words.Of(said).Has(assertingWords), frontend.StartsWith(name, a.tests.Raising...), a.usesHandle(test, call),
		slices.ContainsFunc(a.helpers[name], a.asserts):
		return true
	case len(a.helpers[name]) > 0:
		return false
	}
	// A helper that is inherited, or imported from other test code, cannot be seen into.
	if imported != nil {
		isBeside := strings.HasPrefix(imported.Module, "./") && lang.IsTest(path.Join(path.Dir(a.Path), imported.Module))
		return isBeside || words.Of(ir.Dotted(imported)).Has("tests testing testutils helpers helper support")
	}
	receiver := strings.TrimSuffix(written, "."+name)
	return receiver == ir.Super || receiver == "self" || test.Self != "" && receiver == test.Self || a.Code.Dialect.ImplicitSelf && receiver == name && !call.New
}

// usesHandle reports a use of what the runner gave the test to fail it with.
func (a *asserting) usesHandle(test *ir.Func, call *ir.Call) bool {
	if len(test.Params) == 0 || a.tests.IsHandle == nil || !a.tests.IsHandle(test.Params[0]) {
		return false
	}
	handle := test.Params[0].Name
	if member, ok := call.Fn.(*ir.Member); ok && ir.Dotted(member.X) == handle {
		if member.Name == "Run" && len(call.Args) == 2 {
			subtest, literal := call.Args[1].Value.(*ir.Func)
			return !literal || a.asserts(subtest)
		}
		return !slices.Contains(a.tests.Inert, member.Name)
	}
	return slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return ir.Dotted(arg.Value) == handle })
}

func focused(f *check.File) (matches []check.Match) {
	for _, call := range f.Calls {
		matches = append(matches, atCall(f, call, ""))
	}
	return matches
}

// skipped finds tests that never run. One that is skipped under a condition runs somewhere.
func skipped(f *check.File) (matches []check.Match) {
	var annotations []ir.Expr
	for _, class := range outline.All[*ir.Class](f.Code) {
		annotations = append(annotations, class.Annotations...)
	}
	alwaysRun := map[ir.Expr]bool{}
	for _, test := range testCases(f) {
		annotations = append(annotations, test.fn.Annotations...)
		for _, s := range test.fn.Body {
			if _, branches := s.(*ir.If); branches {
				break // what follows may be reached only sometimes
			}
			if eval, ok := s.(*ir.Eval); ok {
				alwaysRun[eval.X] = true
			}
		}
	}
	for m, call := range f.Calls {
		if m.Matcher == "from-within" && alwaysRun[call] || m.Matcher != "from-within" && !isChosen(f, call) {
			matches = append(matches, atCall(f, call, ""))
		}
	}
	for _, annotation := range annotations {
		if slices.Contains(f.Conventions().Tests.Skips, ir.LastName(annotation)) {
			matches = append(matches, check.At(annotation.Pos(), "", ""))
		}
	}
	return matches
}

// isChosen reports a call of a name that only skips under a condition, as after "const run = online ? test : test.skip".
func isChosen(f *check.File, call *ir.Call) bool {
	name, bare := call.Fn.(*ir.Name)
	return bare && slices.ContainsFunc(outline.All[*ir.Assign](f.Code), func(a *ir.Assign) bool {
		_, chooses := a.Value.(*ir.Cond)
		return ir.Dotted(a.Target) == name.ID && (chooses || a.Binding == ir.Reassign)
	})
}
