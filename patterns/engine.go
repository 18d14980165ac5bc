// Package patterns turns the bytes of a file into findings. It holds the
// built-in rules and library models, reads a team's own, and runs them over
// source code and any other text. It reads files only through the file system
// that it is given.
package patterns

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/example"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// Options choose the rules of an Engine. The zero value runs the built-in security rules.
type Options struct {
	// Team holds the team's own rules/ and models/ folders. It may be nil.
	Team fs.FS
	// TeamDir names Team in errors.
	TeamDir string
	// Inline are rules that stand inside other documents.
	Inline []InlineRule
	// Enable lists the built-in rules outside the security category to run.
	// Security rules, team rules and inline rules always run.
	Enable []string
	// Thresholds replace the limits of the rules that measure code.
	Thresholds map[string]int
	// Layers are the layers of the project's architecture, innermost first.
	Layers []Layer
}

// InlineRule is a rule fenced in a Markdown standard.
type InlineRule struct {
	// Path and Line place the first line of YAML, for errors.
	Path string
	Line int
	YAML []byte
}

// Layer is one layer of an architecture.
type Layer struct {
	Name string
	// Paths are globs, relative to the project's root.
	Paths []string
}

// Engine is a set of rules, ready to run. It is safe for parallel use. It
// compiles its rules for each language on first use, so it is worth keeping.
type Engine struct {
	// known holds every rule by id, and running those that a review runs, in order of id.
	known   map[string]*ruleFile
	running []*ruleFile
	// models are the team's own, by the folder of their language.
	models map[string][]spec.Model
	// room is how much of spec.MaxSize the team has left.
	room       int
	thresholds map[string]int
	layers     []check.Layer
	// toolkits maps a language to its func() (*toolkit, error).
	toolkits *sync.Map
	skimmed  *memo[skimKey, Result]
	glances  *memo[version, glance]
}

// defaultToolkits serve every engine that runs the built-in security rules and no others.
var defaultToolkits sync.Map

// Load returns an engine with the built-in rules and those that options add.
// It is cheap: built-in rules and models load on first use, once a process.
// A faulty team rule or model is an error that gives its file and line.
func Load(options Options) (*Engine, error) {
	e := &Engine{known: maps.Clone(builtInRules()), thresholds: options.Thresholds, toolkits: &defaultToolkits}
	e.skimmed, e.glances = newMemo[skimKey](keptSkims, skimSize), newMemo[version](keptGlances, glanceSize)
	for _, layer := range options.Layers {
		e.layers = append(e.layers, check.Layer(layer))
	}
	if err := e.addOwn(options); err != nil {
		return nil, err
	}
	for _, id := range options.Enable {
		if e.known[id] == nil {
			return nil, fmt.Errorf("no rule is named %q; `lookover rules` lists them", id)
		}
	}
	for _, id := range e.IDs() {
		r := e.known[id]
		byDefault := !r.own && r.folder == finding.Security
		if byDefault || r.own || slices.Contains(options.Enable, id) {
			e.running = append(e.running, r)
			if !byDefault {
				e.toolkits = new(sync.Map)
			}
		}
	}
	if len(e.models) > 0 {
		e.toolkits = new(sync.Map)
	}
	return e, nil
}

// Rules lists every rule that the engine knows, enabled or not, by id. It reads
// every rule file in full, so a review should prefer IDs and Rule.
func (e *Engine) Rules() []finding.Rule {
	rules := make([]finding.Rule, 0, len(e.known))
	for _, id := range e.IDs() {
		if rule, ok := e.Rule(id); ok {
			rules = append(rules, rule)
		}
	}
	return rules
}

// IDs lists the id of every rule that the engine knows, without reading any.
func (e *Engine) IDs() []string { return slices.Sorted(maps.Keys(e.known)) }

// OwnIDs lists the ids of the team's rules and the inline rules.
func (e *Engine) OwnIDs() []string {
	return slices.DeleteFunc(e.IDs(), func(id string) bool { return !e.known[id].own })
}

// isOwn reports a team's rule. One that is being tried before it is added is a team's too.
func (e *Engine) isOwn(rule *spec.Rule) bool { return e.known[rule.ID] == nil || e.known[rule.ID].own }

// Rule describes one rule. It reports false for an unknown id.
func (e *Engine) Rule(id string) (finding.Rule, bool) {
	r, ok := e.whole(id)
	if !ok {
		return finding.Rule{}, false
	}
	return r.Describe(knownLanguages()), true
}

// Once returns what a rule's findings must share to be shown as one. Unlike Rule, it reads no lesson.
func (e *Engine) Once(id string) finding.Cause {
	if file := e.known[id]; file != nil {
		if r, err := file.matchers(); err == nil {
			return r.Once
		}
	}
	return ""
}

// Lesson returns a rule's lesson. It reports false for an unknown id.
func (e *Engine) Lesson(id string) (finding.Lesson, bool) {
	r, ok := e.whole(id)
	if !ok {
		return finding.Lesson{}, false
	}
	lesson := finding.Lesson{
		Rule:     r.Describe(knownLanguages()),
		Why:      cmp.Or(r.Lesson.Why, r.Title),
		Fix:      append([]string{}, r.Lesson.Fix...),
		Links:    append([]string{}, r.Lesson.Links...),
		Examples: []finding.Example{},
	}
	for _, x := range r.Examples {
		if x.Bad != "" {
			lesson.Examples = append(lesson.Examples, finding.Example{
				Language: x.Language, Bad: example.Show(x.Bad), Good: example.Show(x.Good),
			})
		}
	}
	return lesson, true
}

// Thresholds returns the limits by which a rule measures: its own, or the project's in their place.
func (e *Engine) Thresholds(id string) map[string]int {
	r, ok := e.whole(id)
	if !ok {
		return nil
	}
	return e.thresholdsOf(r)
}

func (e *Engine) whole(id string) (*spec.Rule, bool) {
	file := e.known[id]
	if file == nil {
		return nil, false
	}
	r, err := file.described()
	return r, err == nil
}
