package unverified

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// The words in the name of a function that decides who may do what.
const (
	// deciding is enough alone. Any of asking needs one of askedAbout.
	deciding = "authorize authorise authorized authorised authenticate authenticated permitted allowed logged_in signed_in " +
		"current_user current_session server_session"
	asking     = "is has check verify validate valid require ensure assert enforce compare match matches correct throw must"
	askedAbout = "auth admin superuser staff owner ownership member membership role roles permission permissions perm perms access " +
		"scope scopes privilege* password credentials token jwt signature hmac session api_key otp totp mfa captcha recaptcha csrf login user"
)

func namesCheck(name string) bool {
	said := words.Of(name)
	if verb, _, _ := strings.Cut(strings.TrimPrefix(string(said), "_"), "_"); words.OneOf(verb, "set update save store delete remove clear") {
		return false // It changes what a check would ask about.
	}
	return said.Has(deciding) || said.Has(asking) && said.Has(askedAbout) || said.Has("can may") && said != "_can_" ||
		said.EndsIn("get_session") || words.OneOf(name, "auth verify")
}

// promises finds the checks of one file whose answers nobody waits for.
type promises struct {
	*check.File
	awaited map[ir.Expr]bool
	// kept are the calls whose promise a variable holds until it is awaited or chained.
	kept    map[ir.Expr]bool
	matches []check.Match
}

func unawaitedChecks(f *check.File) []check.Match {
	p := &promises{File: f, awaited: map[ir.Expr]bool{}}
	if !slices.ContainsFunc(outline.All[*ir.Call](f.Code), p.mayBeOne) {
		return nil
	}
	for _, operand := range f.Code.Awaited {
		p.awaited[operand] = true
	}
	f.Code.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.If:
			p.tested(n.Cond)
		case *ir.Cond:
			p.tested(n.If)
		case *ir.Op:
			if n.Op == ir.Not || n.Op == ir.And {
				p.tested(n.Args[0])
			}
		case *ir.Eval:
			p.dropped(n)
		}
		return true
	})
	return p.matches
}

// mayBeOne spares most files the cost of facts.
func (p *promises) mayBeOne(call *ir.Call) bool {
	return !call.Awaited && !call.New && (p.isLibrarys(call) || namesCheck(ir.LastName(call)))
}

// isLibrarys leaves out a call that is given a callback, after the two things that it compares.
func (p *promises) isLibrarys(call *ir.Call) bool {
	if !slices.Contains(p.Labels(call), facts.AsyncCheck) {
		return false
	}
	if len(call.Args) < 3 {
		return true
	}
	_, isOptions := call.Args[len(call.Args)-1].Value.(*ir.Record)
	return isOptions || ir.LastName(call) != "compare"
}

// tested looks at an expression whose truth decides something.
func (p *promises) tested(e ir.Expr) {
	if p.awaited[e] {
		return
	}
	switch e := e.(type) {
	case *ir.Op:
		if e.Op == ir.And || e.Op == ir.Or || e.Op == ir.Equal && slices.ContainsFunc(e.Args, isRefusal) {
			for _, operand := range e.Args {
				p.tested(operand)
			}
		}
	case *ir.Assign:
		p.tested(e.Value)
	case *ir.Call:
		if p.mayBeOne(e) && p.isAsync(p.Code, e, 0) {
			p.report(e, "is not awaited, and what it gives in place of its answer always counts as true.")
		}
	case *ir.Name:
		if given := p.Facts().Of(e).Definitions; len(given) > 0 && !words.Of(e.ID).Has("promise pending task future") {
			if call, ok := given[0].(*ir.Call); ok && !p.isKept(call) {
				p.tested(call)
			}
		}
	}
}

// isRefusal reports whether a literal is what a check answers to say no.
func isRefusal(e ir.Expr) bool {
	lit, ok := e.(*ir.Lit)
	return ok && (lit.Kind == ir.Null || lit.Kind == ir.Bool && lit.Text == "false")
}

func (p *promises) isKept(call *ir.Call) bool {
	if p.kept == nil {
		p.kept = map[ir.Expr]bool{}
		keep := func(e ir.Expr) {
			for _, given := range p.Facts().Of(e).Definitions {
				p.kept[given] = true
			}
		}
		for operand := range p.awaited {
			keep(operand)
		}
		for _, member := range outline.All[*ir.Member](p.Code) {
			if member.Name == "then" {
				keep(member.X)
			}
		}
	}
	return p.kept[call]
}

// dropped looks at a statement, which may be a guard that the code after it does not wait for.
func (p *promises) dropped(statement *ir.Eval) {
	call, ok := statement.X.(*ir.Call)
	if !ok || !p.mayBeOne(call) || !p.isAsync(p.Code, call, 0) {
		return
	}
	// Where nothing follows, the call only starts some work.
	fn := clue.At(p.Code, call.Span).Func
	if fn == nil || len(outline.Starting[*ir.Call](p.Code, ir.Span{Start: call.End, End: innermost(p.Code, fn, call).End})) == 0 {
		return
	}
	if p.isLibrarys(call) || p.refuses(p.Code, call, 0) {
		p.report(call, "is not awaited, so the code after it runs whatever it decides.")
	}
}

// innermost returns the function, at or within another, that a call is written in.
func innermost(file *ir.File, fn *ir.Func, call *ir.Call) *ir.Func {
	for _, inner := range slices.Backward(outline.Starting[*ir.Func](file, ir.Span{Start: fn.Start, End: call.Start})) {
		if inner.Contains(call.Span) {
			return inner
		}
	}
	return fn
}

// refuses reports whether a call runs a function that says no by throwing.
func (p *promises) refuses(in *ir.File, call *ir.Call, depth int) bool {
	return depth < maxCallDepth && slices.ContainsFunc(p.Functions(in, call), func(fn facts.Function) bool {
		return slices.ContainsFunc(clue.Own[ir.Node](fn.Func), func(n ir.Node) bool {
			switch n := n.(type) {
			case *ir.Exit:
				return n.Kind == ir.Throw && !isCaught(fn, n)
			case *ir.Call:
				// A page that redirects from the browser shows nothing that the server has not let through.
				return !isCaught(fn, n) && (words.OneOf(ir.Dotted(n), "abort redirect forbidden unauthorized notFound Mono.error") ||
					namesCheck(ir.LastName(n)) && p.refuses(fn.File, n, depth+1))
			}
			return false
		})
	})
}

func isCaught(fn facts.Function, n ir.Node) bool {
	return slices.ContainsFunc(outline.Starting[*ir.Try](fn.File, fn.Span), func(try *ir.Try) bool {
		return len(try.Catches) > 0 && try.Start <= n.Pos().Start && n.Pos().End <= try.Catches[0].Start
	})
}

// isAsync reports whether a call is sure to give a promise.
func (p *promises) isAsync(in *ir.File, call *ir.Call, depth int) bool {
	if p.isLibrarys(call) {
		return true
	}
	functions := p.Functions(in, call)
	return depth < maxCallDepth && len(functions) > 0 && !slices.ContainsFunc(functions, func(fn facts.Function) bool {
		return !p.givesPromise(fn, depth)
	})
}

func (p *promises) givesPromise(fn facts.Function, depth int) bool {
	isWrapped := fn.File.Dialect.DecoratorsWrap && slices.ContainsFunc(fn.Annotations, func(a ir.Expr) bool {
		return !words.OneOf(ir.LastName(a), "staticmethod classmethod abstractmethod override")
	})
	if isWrapped || fn.Async || len(fn.Body) == 0 {
		return fn.Async && !isWrapped
	}
	// It may hand on the promise of another.
	last, _ := fn.Body[len(fn.Body)-1].(*ir.Exit)
	if last == nil || last.Kind != ir.Return || len(clue.Own[*ir.Exit](fn.Func)) > 1 {
		return false
	}
	call, ok := last.Value.(*ir.Call)
	return ok && p.isAsync(fn.File, call, depth+1)
}

func (p *promises) report(call *ir.Call, what string) {
	if !slices.ContainsFunc(p.matches, func(m check.Match) bool { return m.Span == call.Span }) {
		p.matches = append(p.matches, check.At(call.Span, "", clue.Quote(call)+" "+what))
	}
}
