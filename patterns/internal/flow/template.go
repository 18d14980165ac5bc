package flow

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// unescapedKind names the sinks that lie in template files.
const unescapedKind = "unescaped-output"

// renderTemplate follows the values that a call hands to a template file into
// the places where the template writes them unescaped.
func (it *interpreter) renderTemplate(r *spec.Rendering, s *site) {
	finder, canFind := it.resolver.(ir.TemplateResolver)
	values := s.pick(r.Values)
	if !canFind || it.frame.aside || r.Values == nil || len(marksOf(values)) == 0 {
		return
	}
	for _, named := range s.pick(r.Template) {
		for _, name := range named.v.read().consts {
			key := templateKey{it.frame.unit, name.text}
			t, known := it.templates[key]
			if !known {
				t = finder.Template(it.frame.unit.file, name.text)
				it.templates[key] = t
			}
			if t != nil && t.File.Body != nil {
				it.runTemplate(t.File, values, s)
			} else if t != nil {
				it.fillTemplate(t, r, values, s)
			}
		}
	}
}

type templateKey struct {
	from *unit
	name string
}

// runTemplate runs a template that is a script, with the fields of some records as its variables.
func (it *interpreter) runTemplate(file *ir.File, records []argument, s *site) {
	variables := it.collect(valuesOf(records))
	if !isWorthShowing(variables) {
		return
	}
	it.maybe(func() {
		it.runScript(it.scriptIn(file), s, func(_ ir.Span, name string) argument {
			if name == madeVariables {
				return argument{v: variables}
			}
			return argument{v: stored(variables, strings.TrimPrefix(name, file.Dialect.Sigil))}
		})
	})
}

func (it *interpreter) fillTemplate(t *ir.Template, r *spec.Rendering, values []argument, s *site) {
	for _, hole := range t.Holes {
		if !hole.Raw && (t.Page || !r.PagesOnly) {
			continue
		}
		v := it.traced(it.holeValue(hole, r, values, s), s.span, "passed to", t.File.Path)
		marks := ownMarks(v)
		if hole.Filtered {
			marks = guessed(marks, 1)
		}
		for _, rule := range it.flows {
			if rule.Kind == unescapedKind {
				it.reachRule(rule, reach{v: v, marks: marks, file: t.File, span: hole.Span, as: htmlKind, name: func() string { return "the template" }})
			}
		}
	}
}

func (it *interpreter) holeValue(hole ir.Hole, r *spec.Rendering, values []argument, s *site) (v *value) {
	for _, arg := range values {
		if arg.name == "" || arg.keywords || r.Values[0].Kind != spec.EveryKeyword {
			v = joinResults(v, stored(arg.v, hole.Path[0]))
		} else if arg.name == hole.Path[0] {
			v = arg.v
		}
	}
	for _, name := range hole.Path[1:] {
		switch {
		case len(deepMarks(v)) == 0:
			return nil
		case name == elementSegment:
			v = elementOf(v)
		default:
			v = it.member(v, name, s.expression())
		}
	}
	return v
}
