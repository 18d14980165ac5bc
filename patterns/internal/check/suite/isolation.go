package suite

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// isFaked reports whether the file puts something in the place of what the rule is about.
func isFaked(f *check.File) bool {
	return slices.ContainsFunc(f.Matches, func(m check.Match) bool { return m.Matcher == "fake" })
}

func sleeps(f *check.File) (matches []check.Match) {
	if isFaked(f) {
		return nil
	}
	reported := map[*ir.Func]bool{}
	report := func(call *ir.Call) {
		if isPolling(f.Code, call) {
			return
		}
		test, tolerable := around(f.Code, call), isBrief(f, call) || isInDouble(f, call)
		matches = append(matches, atCall(f, call, "").Doubted(facts.Tolerable, tolerable).Doubted(facts.Repeated, test != nil && reported[test]))
		reported[test] = reported[test] || !tolerable
	}
	for m, call := range f.Calls {
		isSkipped := m.Func != nil && outline.Annotated(m.Func.Annotations, f.Conventions().Tests.Skips...)
		if !isSkipped && (m.Matcher != "timer" || resumes(f.Code, call)) {
			report(call)
		}
	}
	for _, call := range outline.All[*ir.Call](f.Code) {
		if awaitsOwnSleep(f.Code, call) {
			report(call)
		}
	}
	return matches
}

// isPolling reports a pause in a loop that ends when what it waits for has happened, which is the cure for a sleep.
func isPolling(file *ir.File, pause *ir.Call) bool {
	return slices.ContainsFunc(outline.Starting[*ir.Loop](file, ir.Span{End: pause.Start}), func(loop *ir.Loop) bool {
		return loop.Contains(pause.Span) && (!loop.Each && len(loop.Post) == 0 || len(outline.Within[*ir.Exit](loop)) > 0)
	})
}

// isBrief reports a constant pause of a few milliseconds, which only lets the clock or another task move on.
func isBrief(f *check.File, pause *ir.Call) bool {
	const longest = 10 * time.Millisecond
	if len(pause.Args) == 0 {
		return false
	}
	length := pause.Args[len(pause.Args)-1].Value
	numbers, unit := outline.Within[*ir.Lit](length), time.Millisecond
	switch said := words.Of(ir.Dotted(pause.Fn) + " " + f.Code.Source(length)); {
	case len(numbers) != 1:
		return false
	case said.Has("millisecond* microsecond* nanosecond*"):
	case length != ir.Expr(numbers[0]) || said.Has("seconds minutes"):
		return false
	case f.Conventions().Tests.SleepsSeconds:
		unit = time.Second
	}
	n, err := strconv.ParseFloat(numbers[0].Text, 64)
	return err == nil && time.Duration(n*float64(unit)) < longest
}

// isInDouble reports a pause by which a stand-in plays a slow server or task: one in a method that is no test,
// or in a function that a test hands to the code under test.
func isInDouble(f *check.File, pause *ir.Call) bool {
	innermost := around(f.Code, pause)
	if innermost == nil || slices.ContainsFunc(check.Once(f, testCases), func(test testCase) bool { return test.fn == innermost }) {
		return false
	}
	receiver := callGiven(f.Code, innermost)
	if receiver == nil {
		said := words.Of(innermost.Name)
		return !said.Has("set_up setup before sleep wait pause delay") && (innermost.Receiver != "" || len(innermost.Params) > 0 || said.Has("run call"))
	}
	_, isTitled := ir.StringOf(receiver.Args[0].Value)
	isStep := words.Of(ir.Dotted(receiver.Fn)).Has("it test specify run describe before* after* act")
	continues := len(innermost.Params) == 0 && ir.LastName(pause.Fn) == "setTimeout" // the rest of the test, as a callback
	return !isStep && !continues && (!isTitled || len(innermost.Params) > 1 || strings.Contains(ir.Dotted(receiver.Fn), "."))
}

// around returns the innermost function that a call is a step of, or nil.
func around(file *ir.File, call *ir.Call) (innermost *ir.Func) {
	for _, fn := range outline.Starting[*ir.Func](file, ir.Span{End: call.Start}) {
		if fn.Contains(call.Span) && !runsInPlace(file, fn) {
			innermost = fn
		}
	}
	return innermost
}

// callGiven returns the call in which a function is written, as the callee or an argument, or nil.
func callGiven(file *ir.File, fn *ir.Func) *ir.Call {
	return ir.Derived(file, func(file *ir.File) callsByArgument {
		calls := callsByArgument{}
		for _, call := range outline.All[*ir.Call](file) {
			if called, ok := call.Fn.(*ir.Func); ok {
				calls[called] = call
			}
			for _, arg := range call.Args {
				if given, ok := arg.Value.(*ir.Func); ok {
					calls[given] = call
				}
			}
		}
		return calls
	})[fn]
}

type callsByArgument map[*ir.Func]*ir.Call

// runsInPlace reports a function that is called where it is written, as a promise's is, and so is part of the one around it.
func runsInPlace(file *ir.File, fn *ir.Func) bool {
	call := callGiven(file, fn)
	return call != nil && call.Fn == ir.Expr(fn)
}

// resumes reports a timer that only calls what a function around it was given, such as a promise's resolve.
func resumes(file *ir.File, timer *ir.Call) bool {
	callback, named := timer.Args[0].Value.(*ir.Name)
	earlier := outline.Starting[*ir.Func](file, ir.Span{End: timer.Start})
	return named && len(timer.Args) == 2 && slices.ContainsFunc(earlier, func(fn *ir.Func) bool {
		return fn.Contains(timer.Span) && len(fn.Params) > 0 && fn.Params[0].Name == callback.ID
	})
}

// awaitsOwnSleep knows a project's helper by its name.
func awaitsOwnSleep(file *ir.File, call *ir.Call) bool {
	name, bare := call.Fn.(*ir.Name)
	return bare && words.OneOf(name.ID, "sleep delay") && bytes.HasSuffix(file.Text[:call.Start], []byte("await ")) &&
		len(call.Args) > 0 && file.Source(call.Args[len(call.Args)-1].Value) != "0"
}

func networkUse(f *check.File) (matches []check.Match) {
	if len(f.Matches) == 0 || isFaked(f) || takesDouble(f.Code) {
		return nil
	}
	for m, call := range f.Calls {
		if host := remoteHost(f.Facts(), call, m.Matcher == "socket"); host != "" {
			matches = append(matches, atCall(f, call, fmt.Sprintf("A unit test connects to %s.", host)))
		}
	}
	return matches
}

// takesDouble reports whether a runner hands a test a means to replace things, which it knows by the parameter's name.
func takesDouble(file *ir.File) bool {
	return slices.ContainsFunc(outline.All[*ir.Func](file), func(fn *ir.Func) bool {
		return slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return words.Of(p.Name).Has("mock* monkeypatch") })
	})
}

// remoteHost finds another machine's address in a call, or in a variable that it names.
// An address that is not written out, or is local, belongs to a server that the test started.
func remoteHost(known facts.Table, call *ir.Call, bareHost bool) string {
	var texts []string
	for _, part := range outline.Within[ir.Expr](call) {
		for _, e := range outline.Within[ir.Expr](known.Resolved(part)) {
			literal, _ := ir.StringOf(e)
			texts = append(append(texts, literal), known.Of(e).Constants...)
		}
	}
	for _, text := range texts {
		if bareHost && !strings.Contains(text, "://") {
			text = "//" + text
		}
		address, err := url.Parse(text)
		if err != nil {
			continue
		}
		if host := address.Hostname(); strings.Index(host, ".") > 0 && host != "127.0.0.1" && host != "0.0.0.0" {
			return host
		}
	}
	return ""
}
