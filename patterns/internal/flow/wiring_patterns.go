package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file reads the paths and the methods that a call names.

// patternsAt returns the paths that a site names.
func (it *interpreter) patternsAt(r *spec.Routing, s *site) (patterns []string) {
	for _, arg := range pickGiven(s, r.Pattern) {
		// Where the path may be left out, what stands in its place is not one.
		mayBeOther := slices.ContainsFunc(pickGiven(s, slices.Concat(r.Chain, r.Methods, r.Gives)), func(a argument) bool { return a.expr == arg.expr })
		texts := textsOf(arg.v, mayBeOther && !isMatcher(r, arg) || arg.spread)
		if call, isCall := arg.expr.(*ir.Call); isCall && r.Does == spec.Select && slices.Contains(texts, facts.ComputedPath) && len(call.Args) > 1 {
			// A helper may make a matcher of each of several paths.
			if written := constantArguments(call); written != nil && !slices.ContainsFunc(written, isRelative) {
				texts = written
			}
		}
		patterns = append(patterns, texts...)
	}
	if r.Methods != nil {
		patterns = slices.DeleteFunc(patterns, func(text string) bool { return words.OneOf(text, httpMethods) })
	}
	return patterns
}

// isMatcher reports whether a rule of access is given what a call has made of a path, and perhaps of a method.
func isMatcher(r *spec.Routing, arg argument) bool {
	made := arg.v.wire().made
	return r.Does == spec.Select && made != nil && len(made.site.args) > 0
}

func isRelative(path string) bool { return !strings.HasPrefix(path, "/") }

// constantArguments returns the texts that a call is given, or nil if it is given anything else.
func constantArguments(call *ir.Call) []string {
	list := &ir.Record{}
	for _, arg := range call.Args {
		list.Items = append(list.Items, ir.Item{Value: arg.Value})
	}
	return writtenTexts(list)
}

// textsOf returns the texts that a value is or lists. One that is not known is computed, unless it may be no text at all.
func textsOf(v *value, mayBeOther bool) []string {
	var search descent
	return search.texts(v, mayBeOther, 0)
}

// descent counts the values that a search has looked inside. They may hold each other, so depth alone does not bound it.
type descent struct{ visits int }

func (d *descent) enters(depth int) bool {
	d.visits++
	return depth < maxBases && d.visits <= maxWiredVisits
}

func (d *descent) texts(v *value, mayBeOther bool, depth int) (texts []string) {
	if items := itemsOf(v); len(items) > 0 && d.enters(depth) {
		for _, item := range items {
			texts = append(texts, d.texts(item, mayBeOther, depth+1)...)
		}
		return texts
	}
	for _, c := range flat(v).read().consts {
		if c.kind == ir.String || c.kind == ir.Regex {
			texts = append(texts, c.text)
		}
	}
	switch made := v.wire().made; {
	case len(texts) > 0:
		// The last is the default of a setting.
		return texts[len(texts)-1:]
	case flat(v).read().text != "":
		return []string{strings.ReplaceAll(flat(v).text, hole, facts.ComputedPath)}
	case made != nil && !mayBeOther && d.enters(depth):
		// A matcher is made of its pattern, and a setting is read with its default.
		for _, arg := range made.site.args {
			texts = append(texts, d.texts(arg.v, true, depth+1)...)
		}
		if texts = slices.DeleteFunc(texts, isRelative); len(texts) > 0 {
			return texts
		}
	}
	if mayBeOther || v.isNull() || len(v.read().refs) > 0 {
		return nil
	}
	return []string{facts.ComputedPath}
}

const httpMethods = "GET POST PUT PATCH DELETE HEAD OPTIONS"

// methodsAt returns the HTTP methods that a site names, or none for all.
func (it *interpreter) methodsAt(r *spec.Routing, s *site) (methods []string) {
	add := func(name string) {
		for _, word := range words.Split(name) {
			if word = strings.ToUpper(word); words.OneOf(word, httpMethods) {
				methods = including(methods, word)
			} else if word == "DEL" {
				methods = including(methods, "DELETE")
			}
		}
	}
	given := pickGiven(s, r.Methods)
	if len(given) == 1 && isMatcher(r, given[0]) {
		given = given[0].v.wire().made.site.args
	}
	for _, arg := range given {
		texts := textsOf(arg.v, true)
		for _, text := range texts {
			if !strings.Contains(text, "/") {
				add(text)
			}
		}
		if len(texts) == 0 && arg.expr != nil {
			// A library's constant is named after its method.
			ir.Walk(arg.expr, func(n ir.Node) bool {
				_, isCall := n.(*ir.Call)
				if !isCall {
					add(ir.LastName(ir.AsExpr(n)))
				}
				return !isCall
			})
		}
	}
	if len(methods) == 0 && r.Method != "" {
		return []string{r.Method}
	}
	if len(methods) == 0 && r.Does == spec.Route {
		add(ir.LastName(s.callee))
	}
	return methods
}

// declaredPaths returns the paths of an annotation's route, under the prefixes of its class.
func (it *interpreter) declaredPaths(prefixes []string, r *spec.Routing, s *site) []string {
	own := it.patternsAt(r, s)
	if r.Replaces && len(own) > 0 {
		prefixes, own = nil, []string{strings.TrimPrefix(own[0], "~")}
	}
	paths := joinedPaths(prefixes, own)
	if len(paths) == 0 && r.Fallback != "" {
		paths = []string{r.Fallback}
	}
	for _, arg := range s.args {
		if c, isConstant := arg.v.only(); isConstant && arg.name != "" && r.Placeholder != "" {
			for i := range paths {
				paths[i] = strings.ReplaceAll(paths[i], strings.Replace(r.Placeholder, "%s", arg.name, 1), c.text)
			}
		}
	}
	return paths
}
