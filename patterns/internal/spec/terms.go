package spec

import (
	"fmt"
	"maps"
	"slices"
)

// Term is one use of the free words that join models to rules: a kind, a state, an origin or a label.
type Term struct {
	Word  string
	Usage Usage
	// At is its dotted path in its document.
	At string
}

// Usage is what a model or a rule does with a word.
type Usage uint8

// The uses.
const (
	// SinkKind is a kind that a model provides, and RuleKind one that a rule asks about.
	SinkKind Usage = 1 << iota
	RuleKind
	// Cleaned is a kind or state that data is given, and Needed one that a guard or a sink wants it to have.
	Cleaned
	Needed
	// SourceOrigin is an origin that a model provides, and AskedOrigin one that a rule or a condition asks about.
	SourceOrigin
	AskedOrigin
	Label
)

// OwnTerms are the words that the interpreter gives a meaning itself.
func OwnTerms() []Term {
	var t terms
	t.add(Cleaned, "", "all", "normalised", "rooted", "unslashed", "segment", "encoded", "descending", "script-string")
	origins := []Origin{Remote, Generated, Stored, Local, Parameter, SplicedParameter, PublicParameter, Untraced, Exception, Credential}
	for _, origin := range origins {
		t.add(SourceOrigin, "", string(origin))
	}
	return t
}

type terms []Term

func (t *terms) add(use Usage, at string, words ...string) {
	for i, word := range words {
		if word != "" {
			*t = append(*t, Term{word, use, fmt.Sprintf("%s.%d", at, i)})
		}
	}
}

func (t *terms) conditions(at string, list []Condition) {
	for i, c := range list {
		at := fmt.Sprintf("%s.%d", at, i)
		t.add(AskedOrigin, at+".from", c.From...)
		t.conditions(at+".any", c.Any)
		if c.Uses != nil {
			t.conditions(at+".uses.where", c.Uses.Where)
		}
	}
}

func (t *terms) handler(at string, h *Handler) {
	if h == nil {
		return
	}
	origins := func(supplies ...string) []string {
		found := make([]string, len(supplies))
		for i, supply := range supplies {
			if supply != "" && (supply[0] == '$' || supply[0] == '~') {
				found[i] = supply[1:]
			}
		}
		return found
	}
	t.add(SourceOrigin, at+".params", origins(h.Params...)...)
	t.add(SourceOrigin, at+".rest", origins(h.Rest)...)
	t.add(SinkKind, at+".result", h.Result...)
}

// Terms lists the words of a model.
func (m *Model) Terms() []Term {
	var t terms
	for i := range m.Rows {
		row, at := &m.Rows[i], fmt.Sprintf("rows.%d.", i)
		t.add(Label, at+"label", row.Label)
		t.add(SourceOrigin, at+"source", string(row.Source))
		t.add(Cleaned, at+"doubts", row.Doubts...)
		t.add(Cleaned, at+"never", row.Never...)
		t.add(Cleaned, at+"cleans", row.Cleans...)
		for j, sink := range row.Sink {
			t.add(SinkKind, fmt.Sprintf("%ssink.%d.kind", at, j), sink.Kind...)
			t.add(Needed, fmt.Sprintf("%ssink.%d.as", at, j), sink.As...)
		}
		for j, passage := range row.Passes {
			t.add(Cleaned, fmt.Sprintf("%spasses.%d.vouches", at, j), passage.Vouches...)
		}
		if row.Guard != nil {
			t.add(Cleaned, at+"guard.cleans", row.Guard.Cleans...)
			t.add(Needed, at+"guard.needs", row.Guard.Needs)
		}
		t.conditions(at+"where", row.Where)
		t.handler(at+"callback", row.Callback)
		t.handler(at+"annotation", row.Annotation)
		t.handler(at+"subclass", row.Subclass)
		t.handler(at+"handler", row.Handler)
	}
	return t
}

// Terms lists the words of a rule.
func (r *Rule) Terms() []Term {
	var t terms
	if r.Flow != nil {
		if t.add(RuleKind, "flow.kind", r.Flow.Kind); r.Flow.Named != "" {
			t.add(SinkKind, "flow.kind", r.Flow.Kind) // it makes its own sinks
		}
		for _, origin := range slices.Sorted(maps.Keys(r.Flow.From)) {
			t.add(AskedOrigin, "flow.from."+string(origin), string(origin))
		}
	}
	for i, call := range r.Call {
		t.conditions(fmt.Sprintf("call.%d.where", i), call.Where)
	}
	return t
}
