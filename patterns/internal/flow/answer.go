package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// answered applies the rows about what a route returns, which a framework may
// take for a page, a template's name or a redirect.
func (it *interpreter) answered(v *value, exit *ir.Exit) {
	f, answer := it.frame, it.root.children[spec.Answer]
	if answer == nil || f.handler == nil || !f.Route || len(deepMarks(v)) == 0 {
		return
	}
	name := func() string { return "the response" }
	it.reachKinds(htmlKind, reach{v: v, marks: markupIn(v, 0), span: exit.Span, name: name, guess: true})
	v = it.declared(v, f.fn.Result)
	s := &site{span: exit.Span, callee: exit.Value, args: []argument{{v: v, expr: exit.Value}}}
	for _, r := range it.rowsAt(&value{names: names{answer}}, s) {
		for _, sink := range r.sinks {
			for _, o := range s.pick(sink.Arg) {
				marks := o.v.read().marks
				if sink.kinds == it.kinds.words["response"] {
					// An object is sent with its fields. One that is named like a credential may be left out by its serialiser.
					marks = mergeMarks(marks, mapMarks(deepMarks(o.v), func(m *mark) bool { return !m.transient() }))
				}
				it.reachKinds(sink.kinds, reach{v: o.v, marks: marks, span: exit.Span, as: sink.as, name: name})
			}
		}
	}
}

// annotatedWith reports whether a regex matches an annotation, as written, of
// the running method or of its class.
func (it *interpreter) annotatedWith(regex pattern) bool {
	f := it.frame.method()
	if f == nil || f.fn == nil {
		return false
	}
	matches := func(e ir.Expr) bool { return regex().MatchString(strings.TrimPrefix(f.unit.file.Source(e), "@")) }
	return slices.ContainsFunc(f.fn.Annotations, matches) || slices.ContainsFunc(f.class.decl.Annotations, matches)
}

// injected returns the data that a framework puts into a field because of its
// annotations, or through its setter because of its class's base.
func (it *interpreter) injected(f *ir.Field) (marks []mark) {
	if origin := it.setFromOutside(it.frame.class, f); origin != "" {
		return it.sourceMarks(&datum{origin: origin}, f.Span, "field `"+f.Name+"`", true)
	}
	for _, e := range f.Annotations {
		annotation, _ := it.annotation(e)
		for _, r := range typeRows(annotation) {
			if r.Source != "" {
				marks = cleaned(it.sourceMarks(&datum{origin: r.Source}, f.Span, "field `"+f.Name+"`", false), r.cleans)
			}
		}
	}
	return marks
}

func (it *interpreter) setFromOutside(c *class, f *ir.Field) spec.Origin {
	if c == nil || f.Name == "" || f.Const || !it.dialect().SetterInjection {
		return ""
	}
	it.resolveBases(c)
	for _, r := range typeRows(&value{names: c.inherited}) {
		setter := "set" + strings.ToUpper(f.Name[:1]) + f.Name[1:]
		if h := r.subclass; h != nil && h.Methods != nil && h.covers(setter) && len(it.ownMethods(c, setter)) > 0 && isData(it.typeOf(f.Type)) {
			return h.rest.origin
		}
	}
	return ""
}

// markupIn returns the data that stands in markup built inside the fields of an
// object. Whoever receives the object will most likely show that markup.
func markupIn(v *value, depth int) (marks []mark) {
	for _, o := range objectsOf(v) {
		for _, f := range o.fields {
			switch text := f.cell.v; {
			case len(ownMarks(text)) > 0 && readsAsMarkup(text):
				marks = mergeMarks(marks, mapMarks(ownMarks(text), func(m *mark) bool { return m.spliced }))
			case depth < maxObjectDepth/2:
				marks = mergeMarks(marks, markupIn(text, depth+1))
			}
		}
	}
	return marks
}

// exposes reports whether a value's class has a field, matched as written, that
// still holds what the sender put there.
func (it *interpreter) exposes(v *value, regex pattern) bool {
	for _, o := range objectsOf(v) {
		if o.class == nil {
			continue
		}
		for _, c := range it.lineage(o.class) {
			for i := range c.decl.Fields {
				f := &c.decl.Fields[i]
				if !f.Static && regex().MatchString(c.unit.file.Source(f)) && len(stored(v, f.Name).read().marks) > 0 {
					return true
				}
			}
		}
	}
	return false
}
