package ruby

import (
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// Sinatra runs each block of a route or a filter on an instance of the application. This file lowers them as its methods.

const verbs = "get post put patch delete options head"

// isSinatraRoute reports a verb with a path and a block, or a namespace of such.
func isSinatraRoute(n syntax.Node, hasPrefix bool) bool {
	first := n.Field("arguments").Child(0)
	isPath := first.Kind() == "regex" || first.Kind() == "string" && strings.ContainsAny(first.Text()[:min(2, len(first.Text()))], "/*")
	return words.OneOf(bareName(n), verbs+" namespace") && n.Field("block").Exists() && (isPath || hasPrefix)
}

// classicSinatra lowers a top-level statement that belongs to the application of a script, and reports whether n is one.
func (l *lowerer) classicSinatra(n syntax.Node) bool {
	isPart := words.OneOf(bareName(n), "before helpers") && (l.classic != nil || strings.Contains(string(l.file.Text[:min(n.Start(), longestHead)]), "sinatra"))
	if !isSinatraRoute(n, false) && !isPart {
		return false
	}
	const full = "Sinatra.Application"
	l.declareClass(full)
	closing := l.open(span(n), full)
	if l.classic == nil {
		l.continues(span(n.Field("method")))
	}
	l.classic = l.body
	l.classMember(n)
	closing()
	return true
}

// longestHead is how far into a script its requires are looked for.
const longestHead = 4096

// sinatra lowers a route, a filter or a namespace in an application's body, and reports whether n is one.
func (l *lowerer) sinatra(n syntax.Node) bool {
	called, given := bareName(n), n.Field("arguments").Child(0)
	if !isSinatraRoute(n, l.body.prefix != "") && (called != "before" || !n.Field("block").Exists() || given.Kind() == "simple_symbol") {
		return false
	}
	at, pattern := span(n), l.body.prefix
	if given.Exists() && given.Kind() != "pair" {
		pattern += spelled(l.expr(given))
	}
	hasConditions := n.Field("arguments").Has("pair")
	switch called {
	case "namespace":
		was := l.body.prefix
		l.body.prefix = pattern
		l.members(n.Field("block").Field("body"))
		l.body.prefix = was
	case "before":
		f := ir.Filter{Span: at, Name: called, Conditional: hasConditions || given.Kind() == "regex" || strings.Contains(pattern, facts.ComputedPath)}
		if !given.Exists() {
			pattern += "*"
		}
		if !f.Conditional && pattern != "*" {
			f.Only = []string{"* " + asGlob(pattern)}
		}
		l.addFilterMethod(f, l.closure(at, syntax.Node{}, n.Field("block"), nil))
	default:
		l.sinatraRoute(n, called, pattern)
	}
	return true
}

func (l *lowerer) sinatraRoute(n syntax.Node, verb, pattern string) {
	block, class := n.Field("block"), l.body.class
	fn, head := l.closure(span(n), block.Field("parameters"), block, giveBack), ir.Span{Start: span(n).Start, End: span(block).Start}
	fn.Name = strings.ToUpper(verb) + " " + pattern
	fn.Annotations = []ir.Expr{apply(head, modelled(head, "Sinatra.Base."+verb), literal(head, ir.String, pattern))}
	class.Methods = append(class.Methods, fn)
	for pair := range n.Field("arguments").Children() {
		// An application may define a condition that guards the route.
		if condition := pair.Field("key").Text(); words.Of(condition).Has("auth* role* admin* login user") {
			class.Filters = append(class.Filters, ir.Filter{Span: span(pair), Name: strings.Trim(condition, ":"), Only: []string{fn.Name}})
		}
	}
}

// spelled returns a path as it is written, with a mark for each part that is not constant.
func spelled(x ir.Expr) string {
	switch x := x.(type) {
	case nil:
		return ""
	case *ir.Lit:
		return strings.TrimPrefix(x.Text, "(?m)")
	case *ir.Text:
		var all strings.Builder
		for _, part := range x.Parts {
			all.WriteString(spelled(part))
		}
		return all.String()
	}
	return facts.ComputedPath
}

// asGlob lets each parameter of a pattern stand for any text.
func asGlob(pattern string) string {
	segments := strings.Split(strings.Replace(pattern, "/?", "", 1), "/")
	for i, segment := range segments {
		if strings.HasPrefix(segment, ":") {
			segments[i] = "*"
		}
	}
	return strings.Join(segments, "/")
}
