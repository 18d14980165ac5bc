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
	if marker := w.soughtBy(test); marker != "" {
		return w.judgeTexts(question{marker: marker})
	}
	if sides := subjects(test); len(sides) == 2 && isEmpty(sides[1]) && w.soughtBy(sides[0]) != "" {
		return judgement{truth: w.judgeRequest(sides[0]).truth.not()}
	}
	if call, ok := w.Resolved(test).(*ir.Call); ok && len(w.Of(call).Callees) == 1 && len(call.Args) == 1 && w.IsContext(call.Args[0].Value) {
		return w.judgeHelper(w.Of(call).Callees[0])
	}
	return w.judgeTexts(w.asksOfRequest(test))
}

// soughtBy returns the annotation that an expression looks up, or "".
func (w *walk) soughtBy(e ir.Expr) string {
	if call, isCall := w.Resolved(e).(*ir.Call); isCall && len(call.Args) > 0 && words.Of(ir.LastName(call)).Has("annotation") {
		if class, isClass := strings.CutSuffix(ir.Dotted(call.Args[len(call.Args)-1].Value), ".class"); isClass {
			return class
		}
	}
	return ""
}

func (w *walk) judgeTexts(asked question) judgement {
	if !asked.path && !asked.method && asked.marker == "" {
		return judgement{truth: maybe}
	}
	j := asked.of(w.route)
	w.answers = append(w.answers, &answer{asked, j})
	return j
}

// answer is what a question came to for the route that was being judged.
type answer struct {
	question
	judgement
}

// holdsFor reports whether a route answers a conduct's questions as the route did that it was worked out for.
func (c *conduct) holdsFor(r *Route) bool {
	return !slices.ContainsFunc(c.answers, func(a *answer) bool { return a.of(r) != a.judgement })
}

func (q question) of(r *Route) judgement {
	if q.marker != "" {
		return judgement{truth: truthOf(slices.ContainsFunc(r.front, func(l *link) bool { return strings.HasSuffix("."+q.marker, "."+l.Name) }))}
	}
	j := judgement{truth: maybe, request: true}
	if q.path == q.method || q.inverts || q.varies || r.IsAssumed() || !r.IsHTTP() {
		return j
	}
	for _, text := range q.texts {
		var matches truth
		switch {
		case q.method && isHTTPMethod(text):
			// A route for any method is first judged for the one that does harm.
			r.variesByMethod = r.variesByMethod || slices.Contains(usualMethods, text)
			matches = truthOf(text == r.Method || r.Method == AnyMethod && text == "POST")
		case q.method:
			continue
		case strings.HasPrefix(text, "/") || strings.HasPrefix(text, "^"):
			text = strings.ReplaceAll(text, `\/`, "/")
			// Middleware may see the path with or without the prefix of its router.
			matches = q.match(text, r.Pattern).or(q.match(text, r.below))
		case q.endpoint:
			matches = truthOf(text == r.Handler.Name || strings.HasSuffix(text, "."+r.Handler.Name))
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
	inner := &walk{Caller: Caller{Table: body.Table, Func: fn}, conduct: w.conduct, owner: w.owner, file: body.File, route: w.route}
	inner.depth, inner.heard = w.depth+1, w.heard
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
	// Among other paths, a lone slash is the root, or what is put after each.
	return matchPath("", text, path, q.whole || text == "/" && len(q.texts) > 1)
}

// question is what a test asks of a request, and the texts that it compares with.
type question struct {
	path, endpoint, method bool
	// whole says that it compares whole paths, ends their ends, and inverts that a negation lies somewhere inside it.
	whole, ends, inverts bool
	texts                []string
	// varies says that the texts are those of all the instances of a class, each of which is given its own.
	varies bool
	// marker is an annotation that it looks for on the handler.
	marker string
}

func (w *walk) asksOfRequest(test ir.Expr) (q question) {
	q.read(w.Caller, w.file, test)
	if call, ok := w.Resolved(test).(*ir.Call); ok && (q.path || slices.ContainsFunc(call.Args, func(a ir.Arg) bool { return w.IsContext(a.Value) })) {
		for _, fn := range w.Of(call).Callees {
			if body := w.owner.body(fn); body != nil {
				q.read(Caller{Table: body.Table, Func: fn}, body.File, fn)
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

func (q *question) read(c Caller, file *ir.File, root ir.Node) {
	c.Derives(root, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Lit:
			q.texts = append(q.texts, e.Text)
		case *ir.Op:
			q.inverts = q.inverts || e.Op == ir.Not
		case *ir.Member:
			name := words.Of(e.Name)
			q.varies = q.varies || c.isSelf(e.X) && ir.Derived(file, fieldsWithSetters)[e.Name]
			if ir.Holds(e.X, func(n ir.Node) bool { return c.IsContext(c.Resolved(ir.AsExpr(n))) || c.IsContext(ir.AsExpr(n)) }) || name == "_pathname_" {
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
		if ir.LastName(e) == "SAFE_METHODS" {
			q.texts = append(q.texts, "GET", "HEAD", "OPTIONS")
		}
		q.texts = append(q.texts, c.Of(e).Listed...)
		q.texts = append(q.texts, c.Of(e).Constants...)
		return false
	})
}

type fieldNames map[string]bool

// fieldsWithSetters returns the fields to which a method, other than a constructor, gives one of its parameters.
func fieldsWithSetters(file *ir.File) fieldNames {
	fields := fieldNames{}
	file.Walk(func(n ir.Node) bool {
		if part, isDeferred := n.(*ir.Deferred); isDeferred {
			return strings.Contains(file.Written(part), "this.") // The others need not be parsed.
		}
		method, isFunc := n.(*ir.Func)
		if !isFunc || method.Self == "" || method.Constructor {
			return true
		}
		ir.Walk(method, func(n ir.Node) bool {
			if assign, ok := n.(*ir.Assign); ok && strings.HasPrefix(ir.Dotted(assign.Target), method.Self+".") &&
				slices.ContainsFunc(method.Params, func(p ir.Param) bool { return p.Name == ir.Dotted(assign.Value) }) {
				fields[ir.LastName(assign.Target)] = true
			}
			return true
		})
		return false
	})
	return fields
}
