package suite

import (
	"bytes"
	"fmt"
	"net/url"
	"slices"
	"strings"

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
	for m, call := range f.Calls {
		isSkipped := m.Func != nil && outline.Annotated(m.Func.Annotations, f.Conventions().Tests.Skips...)
		if !isSkipped && (m.Matcher != "timer" || resumes(f.Code, call)) {
			matches = append(matches, atCall(f, call, ""))
		}
	}
	for _, call := range outline.All[*ir.Call](f.Code) {
		if awaitsOwnSleep(f.Code, call) {
			matches = append(matches, atCall(f, call, ""))
		}
	}
	return matches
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
