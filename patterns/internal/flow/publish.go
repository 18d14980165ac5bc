package flow

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file turns what the interpreter saw into facts. Noting a value costs one
// append, and the table is made only if a check asks for it.

// maxObservations bounds what is kept of one file. It is several times what a file of a megabyte needs.
const maxObservations = 1 << 20

// bytesPerObservation is how much of a typical file's text there is for each.
const bytesPerObservation = 12

// observation is a value that an expression, or the callee of a call, had on some path.
type observation struct {
	expr       ir.Expr
	v          *value
	definition *definition
	file       *ir.File
	isCallee   bool
}

// definition is an assignment to a variable, after the earlier ones.
type definition struct {
	from    ir.Expr
	earlier *definition
}

// isObserved reports whether the running code is under review itself. A helper
// has its own review, and a callback belongs to the function that it is written in.
func (it *interpreter) isObserved() bool {
	f := it.frame
	for f.call != nil && f.fn.Name == "" {
		f = f.caller
	}
	return f.call == nil && !f.aside && len(it.observed) < maxObservations
}

func (it *interpreter) observe(e ir.Expr, v *value) *value {
	it.record(observation{expr: e, v: v})
	return v
}

func (it *interpreter) record(o observation) {
	if (o.v != nil || o.definition != nil) && it.isObserved() {
		o.file = it.frame.unit.file
		it.observed = append(it.observed, o)
	}
}

func (it *interpreter) define(name string, a assignment) {
	from := cmp.Or(a.from, a.whole)
	if _, isImport := from.(*ir.Import); from == nil || isImport || !it.isObserved() {
		return
	}
	for s := it.scope; s != nil && (s.unit == nil || it.dialect().IsScriptVariable(name)); s = s.parent {
		if c := s.own(name); c != nil {
			if c.definition = (&definition{from, c.definition}); it.wiring != nil && it.wiring.surveyed != nil {
				it.wiring.surveyed.defined = append(it.wiring.surveyed.defined, c)
			}
			return
		}
	}
}

// maxDefinitions is how many of a variable's assignments are published.
const maxDefinitions = 8

// valuesAtOnce is how many entries of a table are allocated together. Many expressions are observed more than once.
const valuesAtOnce = 128

func (it *interpreter) publish() facts.Table {
	table := make(facts.Table, len(it.observed))
	var unused []facts.Value
	spelled := map[*node]string{}
	for i, o := range it.observed {
		known := table[o.expr]
		if known == nil {
			if len(unused) == 0 {
				unused = make([]facts.Value, min(valuesAtOnce, len(it.observed)-i))
			}
			known, unused = &unused[0], unused[1:]
			table[o.expr] = known
		}
		for _, n := range o.v.read().names {
			it.publishName(known, n, o.isCallee, spelled)
		}
		if o.isCallee {
			for _, c := range closuresOf(o.v) {
				known.Callees = including(known.Callees, c.fn)
			}
			if o.v.wire().made != nil && len(known.Callees) == 0 {
				// A library has made a matcher of some paths.
				known.Listed = slices.DeleteFunc(textsOf(o.v, false), isRelative)
			}
			continue
		}
		it.publishClasses(known, o.v)
		if it.wiring != nil && len(known.Listed) == 0 {
			known.Listed = textsOf(o.v, o.v.wire().made == nil)
		}
		for _, c := range o.v.read().consts {
			known.Constants = including(known.Constants, c.text)
		}
		for _, m := range o.v.read().marks {
			if known.Origins = including(known.Origins, m.from.origin); m.from.origin == spec.Remote {
				known.Inputs = including(known.Inputs, inputOf(m, o.file))
			}
		}
		for d := o.definition; d != nil && len(known.Definitions) < maxDefinitions; d = d.earlier {
			known.Definitions = including(known.Definitions, d.from)
		}
	}
	return table
}

func (it *interpreter) publishClasses(known *facts.Value, v *value) {
	if len(known.Classes) > 0 || v == nil || len(v.refs) == 0 && v.detail == nil {
		return
	}
	for _, c := range slices.Concat(classesOf(v), instantiated(v), classesOf(v.more().element), []*class{v.more().model}) {
		for i := 0; c != nil && i < len(it.lineage(c)); i++ {
			known.Classes = including(known.Classes, it.lineage(c)[i].decl)
		}
	}
}

func including[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func (it *interpreter) publishName(known *facts.Value, n *node, isCallee bool, spelled map[*node]string) {
	if n.parent == nil {
		return
	}
	if spelled[n] == "" {
		spelled[n] = n.spelling()
	}
	known.Names = including(known.Names, spelled[n])
	for _, label := range n.allLabels() {
		known.Labels = including(known.Labels, label)
	}
	if !n.guess && !isCallee && it.holdsSource(n, 0) {
		known.Labels = including(known.Labels, facts.Request)
	}
	for _, r := range n.rows {
		if r.Exits && isCallee && !n.guess {
			known.Labels = including(known.Labels, facts.Exits)
		}
		for i := 0; isCallee && i < len(r.Sink); i++ {
			for _, kind := range r.Sink[i].Kind {
				known.Sinks = including(known.Sinks, kind)
			}
		}
	}
}

func (n *node) spelling() string {
	if n.parent == nil || n.parent.segment == "" {
		return n.segment
	}
	return n.parent.spelling() + "." + n.segment
}

// fieldAsked returns the key that a source is asked for: its first argument that is constant text.
func (s *site) fieldAsked() string {
	for _, arg := range s.args {
		if c, ok := arg.v.only(); ok && c.kind == ir.String {
			return c.text
		}
	}
	return ""
}

// inputOf describes request data by the way from its source to the mark.
func inputOf(m mark, in *ir.File) facts.Input {
	input := describeInput(m.from)
	input.Guessed = m.guesses > 0
	if m.spliced {
		input.Form = max(input.Form, facts.Spliced)
	}
	if source := m.trace.source(); source.file == in {
		input.Span = source.span
	}
	return input
}

func describeInput(d *datum) (input facts.Input) {
	if d.parent == nil {
		if input.Key = d.field; d.reader != nil && d.reader.parent != nil {
			input.Part = partNamed(strings.Join(append([]string{d.reader.segment, d.reader.parent.segment}, d.reader.labels...), " "))
		}
		return input
	}
	input = describeInput(d.parent)
	method, key, hasKey := strings.Cut(d.key, "(")
	key, _, _ = strings.Cut(key, "(")
	getter, isGetter := strings.CutPrefix(method, "get")
	switch {
	case strings.HasPrefix(d.key, copyKey):
	case d.key == "%clean":
		input.Form = max(input.Form, facts.Converted)
	case strings.HasPrefix(d.key, "%") && d.computed:
		input.Form = facts.Computed
	case !d.computed && input.Key == "" && partNamed(d.key) != facts.Data:
		input.Part = partNamed(d.key)
	case input.Key != "" && (strings.EqualFold(method, "value") || method == "data" || method == "getValue"):
		// A cookie or a form's field holds its text under such a name.
	case isGetter && !hasKey && getter != "" && unicode.IsUpper(rune(getter[0])) && getter != "Bytes":
		input.Key = getter
	case !d.computed && d.name == d.key:
		input.Key = d.key
	case hasKey && (input.Key == "" || strings.EqualFold(method, "get")):
		input.Key = key
	}
	return input
}

// partNamed tells a part of the request by the name that its library gives it.
func partNamed(name string) facts.Part {
	switch said := words.Of(name); {
	case said.Has("cookie cookies"):
		return facts.Cookie
	case said.Has("header headers meta"):
		return facts.Header
	}
	return facts.Data
}
