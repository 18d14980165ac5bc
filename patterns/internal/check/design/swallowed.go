package design

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

func swallowedErrors(f *check.File) []check.Match {
	var matches []check.Match
	// A handler is chosen if it names the failure or hangs on one call, which shows that its author weighed it.
	report := func(at ir.Span, tried ir.Node, isChosen bool) {
		if !isExplained(f.Code, at) && !isAnnounced(f.Code, tried) {
			m := check.At(outline.FirstLine(f.Code, at), "", "").Doubted(facts.Tolerable, isBestEffort(tried) || !losesWork(tried) && (isChosen || onlyLooks(tried)))
			matches = append(matches, m.Doubted(facts.ForDevelopment, f.IsForDevelopment() || lang.IsTooling(f.Path)))
		}
	}
	attempts := map[*ir.Try]bool{}
	f.Code.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			noteAttempts(n.Body, attempts)
			return n.Name != "__del__" && n.Name != "finalize" // nobody is left to tell
		case *ir.Loop:
			noteAttempts(append(slices.Clip(n.Body), n), attempts) // the next round follows its last statement
		case *ir.Try:
			for _, s := range n.Finally {
				for _, tidying := range outline.Within[*ir.Try](s) {
					attempts[tidying] = true // its error would hide the one that is on its way
				}
			}
			for _, catch := range n.Catches {
				if len(outline.Statements(catch.Body)) == 0 && !isExpected(catch, f.Conventions().Failures) && !onlyTidies(n.Body) && !attempts[n] {
					report(catch.Span, n, len(catch.Types) > 0 && !outline.Annotated(catch.Types, "Exception", "BaseException", "Throwable", "RuntimeException"))
				}
			}
		case *ir.Call:
			if handler := promiseHandler(n); handler != nil && len(handler.Body) == 0 {
				report(handler.Span, n, true)
			}
		case *ir.If:
			noteAttempts(n.Then, attempts)
			if len(n.Then)+len(n.Else) == 0 && f.Code.Source(n.Cond) == "err != nil" {
				report(n.Span, n, false)
			}
		case *ir.Assign:
			if f.Code.Source(n) == "_ = err" {
				report(n.Span, n, false)
			}
		}
		return true
	})
	return matches
}

// noteAttempts finds the try statements that return or improve a result if they can. The code around one is what handles its failure.
func noteAttempts(body []ir.Stmt, attempts map[*ir.Try]bool) {
	for i, s := range body {
		if try, ok := s.(*ir.Try); ok && (i < len(body)-1 && endsInResult(try.Body) || replacesValue(try, body[max(i-1, 0)])) {
			attempts[try] = true
		}
	}
}

// replacesValue reports a try that only gives a variable a better value than it has: one made from it,
// or one in place of the constant that the statement before gave it.
func replacesValue(try *ir.Try, before ir.Stmt) bool {
	tried := outline.Within[*ir.Assign](try)
	if len(try.Body) != 1 || len(tried) != 1 || tried[0].Value == nil {
		return false
	}
	target := ir.Dotted(tried[0].Target)
	if conversion, ok := tried[0].Value.(*ir.Call); ok && len(conversion.Args) == 1 && ir.Dotted(conversion.Args[0].Value) == target {
		return target != ""
	}
	earlier := outline.Within[*ir.Assign](before)
	if len(earlier) != 1 || before == ir.Stmt(try) {
		return false
	}
	_, isConstant := earlier[0].Value.(*ir.Lit)
	return isConstant && !ir.IsNull(earlier[0].Value) && ir.Dotted(earlier[0].Target) == target
}

func endsInResult(body []ir.Stmt) bool {
	if len(body) == 0 {
		return false
	}
	switch last := body[len(body)-1].(type) {
	case *ir.Exit:
		return last.Kind == ir.Return && last.Value != nil || last.Kind == ir.Break
	case *ir.If:
		return endsInResult(last.Then) || endsInResult(last.Else)
	case *ir.Block:
		return endsInResult(last.Body)
	}
	return false
}

// isExpected allows for a narrow exception, by which code often only learns that a
// thing is absent or of another form. Passing over that is control flow.
func isExpected(catch ir.Catch, failures []string) bool {
	if words.OneOf(catch.Name, "ignore ignored expected unused") || strings.HasPrefix(catch.Name, "_") {
		return true
	}
	return len(catch.Types) > 0 && !outline.Annotated(catch.Types, failures...)
}

// tidies reports a call that releases something, which may fail without harm.
func tidies(e ir.Expr) bool {
	said := words.Split(ir.LastName(e))
	return len(said) > 0 && (words.OneOf(said[0], "close aclose cleanup destroy dispose cancel abort disconnect unlink rm rmdir rmtree") ||
		words.OneOf(said[0], "delete remove") && words.Of(ir.Dotted(e)).Has("file files fs os"))
}

func onlyTidies(body []ir.Stmt) bool {
	return !slices.ContainsFunc(body, func(s ir.Stmt) bool {
		if branch, ok := s.(*ir.If); ok {
			return !onlyTidies(branch.Then) || !onlyTidies(branch.Else)
		}
		eval, ok := s.(*ir.Eval)
		return !ok || !tidies(eval.X)
	})
}

func promiseHandler(call *ir.Call) *ir.Func {
	member, ok := call.Fn.(*ir.Member)
	if !ok || member.Name != "catch" || len(call.Args) != 1 || tidies(member.X) {
		return nil
	}
	if _, isCall := member.X.(*ir.Call); !isCall {
		return nil // a promise that is kept gives its error to whoever else awaits it
	}
	handler, _ := call.Args[0].Value.(*ir.Func)
	return handler
}

// isExplained reports a comment in the handler or at the end of its last line.
// One that only speaks to a tool explains nothing.
func isExplained(file *ir.File, handler ir.Span) bool {
	handler.End = outline.FirstLine(file, ir.Span{Start: handler.End, End: int32(len(file.Text))}).End
	return slices.ContainsFunc(file.Comments, func(comment ir.Span) bool {
		return handler.Contains(comment) && !strings.Contains(file.Written(comment), "lookover:") && !strings.Contains(file.Written(comment), "TODO")
	})
}

// isAnnounced reports a comment on the line above what is tried, which says that it may fail.
func isAnnounced(file *ir.File, tried ir.Node) bool {
	line := bytes.LastIndexByte(file.Text[:tried.Pos().Start], '\n')
	above := bytes.LastIndexByte(file.Text[:max(line, 0)], '\n')
	return line > 0 && slices.ContainsFunc(file.Comments, func(comment ir.Span) bool {
		return int(comment.End) > above && int(comment.End) <= line+1 &&
			words.Of(file.Written(comment)).Has("fail* ignor* best_effort optional") && !strings.Contains(file.Written(comment), "lookover:")
	})
}

// conveniences are the words of calls that a program can do without, and that are often refused: by a browser's
// privacy settings, say, or because the folder is there already.
const conveniences = "local_storage session_storage set_item remove_item clipboard play focus fullscreen vibrate haptics prefetch* preload* mkdir* make_directory makedirs"

// isBestEffort reports an attempt that only uses a convenience, apart from converting the data for it.
func isBestEffort(tried ir.Node) bool {
	isConvenience := func(call *ir.Call) bool { return words.Of(ir.Dotted(call.Fn)).Has(conveniences) }
	if handled, ok := tried.(*ir.Call); ok {
		return isConvenience(handled)
	}
	calls := outline.Within[*ir.Call](tried)
	named := slices.ContainsFunc(outline.Within[ir.Expr](tried), func(e ir.Expr) bool { return words.Of(ir.LastName(e)).Has(conveniences) })
	return named && !slices.ContainsFunc(calls, func(call *ir.Call) bool {
		return !isConvenience(call) && !tidies(call) && !words.Of(ir.Dotted(call.Fn)).Has("json serialize date string timeout document window")
	})
}

const (
	// changes are the words of calls whose failure loses something that a user or an auditor counts on.
	changes = `save write store persist create insert update upsert commit flush send post put publish submit upload
		execute pay charge refund transfer audit record revoke verify`
	// lookups are the first words of calls that find something out, and leave a value unset if they fail.
	lookups = "get find parse load loads decode detect resolve resolved is has exists check try to stringify format url includes"
)

func losesWork(tried ir.Node) bool {
	return slices.ContainsFunc(outline.Within[*ir.Call](tried), func(call *ir.Call) bool { return words.Of(ir.LastName(call.Fn)).Has(changes) })
}

// onlyLooks reports an attempt that calls nothing, or of whose calls at least half only find something out.
func onlyLooks(tried ir.Node) bool {
	try, ok := tried.(*ir.Try)
	if !ok {
		return false
	}
	calls, looking := outline.Within[*ir.Call](try), 0
	for _, call := range calls {
		if said := words.Split(ir.LastName(call.Fn)); len(said) > 0 && words.OneOf(said[0], lookups) {
			looking++
		}
	}
	return 2*looking >= len(calls)
}
