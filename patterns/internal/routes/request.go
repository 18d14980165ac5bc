package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file works out the conditions that ask for a request's path or method.

// judgeRequest works out a test of the request's path or method.
func (w *walk) judgeRequest(test ir.Expr) judgement {
	if call, ok := w.Resolved(test).(*ir.Call); ok && len(w.Of(call).Callees) == 1 && len(call.Args) == 1 && w.IsContext(call.Args[0].Value) {
		return w.judgeHelper(w.Of(call).Callees[0])
	}
	return w.judgeTexts(w.asksOfRequest(test))
}

func (w *walk) judgeTexts(asked question) judgement {
	if !asked.path && !asked.method {
		return judgement{truth: maybe}
	}
	w.byRoute = true
	j := judgement{truth: maybe, request: true}
	if asked.path == asked.method || asked.inverts || w.route.IsAssumed() || !w.route.IsHTTP() {
		return j
	}
	for _, text := range asked.texts {
		matches := maybe
		switch {
		case asked.method && isHTTPMethod(text):
			// Of a route for any method, it is the one that does harm that counts.
			matches = truthOf(text == w.route.Method || w.route.Method == AnyMethod && text == "POST")
		case asked.method:
			continue
		case strings.HasPrefix(text, "/") || strings.HasPrefix(text, "^"):
			text = strings.ReplaceAll(text, `\/`, "/")
			// Middleware may see the path with or without the prefix of its router.
			matches = asked.match(text, w.route.Pattern).or(asked.match(text, w.route.below))
		case asked.endpoint:
			matches = truthOf(text == w.route.Handler.Name || strings.HasSuffix(text, "."+w.route.Handler.Name))
		default:
			continue
		}
		if j.request {
			j = judgement{truth: no}
		}
		j.truth = j.truth.or(matches)
	}
	j.request = j.truth == maybe
	return j
}

// judgeHelper works out what a function that is given the request returns.
func (w *walk) judgeHelper(fn *ir.Func) judgement {
	body := w.owner.body(fn)
	if body == nil || w.depth >= maxDepth {
		return judgement{truth: maybe}
	}
	inner := &walk{Caller: Caller{Table: body.Table, Func: fn}, conduct: w.conduct, owner: w.owner, file: body.File, route: w.route, depth: w.depth + 1}
	j, _ := inner.returned(fn.Body)
	return j
}

// returned works out the result of statements that only test and return, and reports whether they return.
func (w *walk) returned(body []ir.Stmt) (j judgement, returns bool) {
	for _, s := range body {
		switch s := s.(type) {
		case *ir.Exit:
			if s.Kind == ir.Return && s.Value != nil {
				return w.judge(s.Value), true
			}
		case *ir.Block:
			j, returns = w.returned(s.Body)
		case *ir.Switch:
			j, returns = w.returned(asBranches(s))
		case *ir.If:
			switch j = w.judge(s.Cond); j.truth {
			case yes:
				j, returns = w.returned(s.Then)
			case no:
				j, returns = w.returned(s.Else)
			default:
				returns = w.serves(s.Then) || w.serves(s.Else)
			}
		case *ir.Loop, *ir.Try:
			if w.serves([]ir.Stmt{s}) {
				return w.judgeTexts(w.asksOfRequest(&ir.Do{Body: []ir.Stmt{s}})), true
			}
		}
		if returns {
			return j, true
		}
	}
	return judgement{truth: maybe}, false
}

// match compares a route's path with a text.
func (q question) match(text, path string) truth {
	if q.ends {
		return truthOf(strings.HasSuffix(path, text))
	}
	return matchPath("", text, path, q.whole)
}

// question is what a test asks of a request, and the texts that it compares with.
type question struct {
	path, endpoint, method bool
	// whole says that it compares whole paths, ends their ends, and inverts that a negation lies somewhere inside it.
	whole, ends, inverts bool
	texts                []string
}

func (w *walk) asksOfRequest(test ir.Expr) (q question) {
	q.read(w.Caller, test)
	if call, ok := w.Resolved(test).(*ir.Call); ok && (q.path || slices.ContainsFunc(call.Args, func(a ir.Arg) bool { return w.IsContext(a.Value) })) {
		for _, fn := range w.Of(call).Callees {
			if body := w.owner.body(fn); body != nil {
				q.read(Caller{Table: body.Table, Func: fn}, fn)
			}
		}
		// A matcher that a library has made of some paths.
		q.path = q.path || len(w.Of(call).Callees) == 0 && slices.ContainsFunc(q.texts, func(text string) bool { return strings.HasPrefix(text, "/") })
	}
	op, _ := test.(*ir.Op)
	q.ends = op == nil && words.Of(ir.LastName(test)).Has("suffix ends endswith")
	q.whole = op != nil && (op.Op == ir.Equal || op.Op == ir.In && len(q.texts) > 1)
	return q
}

func (q *question) read(c Caller, root ir.Node) {
	c.Derives(root, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Lit:
			q.texts = append(q.texts, e.Text)
		case *ir.Op:
			q.inverts = q.inverts || e.Op == ir.Not
		case *ir.Member:
			name := words.Of(e.Name)
			if holdsNode(e.X, func(n ir.Node) bool { return c.IsContext(c.Resolved(asExpr(n))) || c.IsContext(asExpr(n)) }) || name == "_pathname_" {
				q.endpoint = q.endpoint || name.Has("endpoint")
				q.path = q.path || name.Has("path pathname url uri endpoint route") && !name.Has("param* value")
				q.method = q.method || name.EndsIn("method")
			}
			if method, ok := strings.CutPrefix(e.Name, "Method"); ok {
				q.texts = append(q.texts, strings.ToUpper(method))
			}
		case *ir.Name:
			q.path = q.path || e.ID == "pathname"
		}
		if words.In(e) == "_safe_methods_" {
			q.texts = append(q.texts, "GET", "HEAD", "OPTIONS")
		}
		q.texts = append(q.texts, c.Of(e).Listed...)
		q.texts = append(q.texts, c.Of(e).Constants...)
		return false
	})
}
