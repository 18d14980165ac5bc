package flow

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"sync"

	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// Library is the compiled models and rules of one language. It is safe for parallel use.
type Library struct {
	// root holds qualified names, and anything the names under "?".
	root, anything *node
	// builtInTops are the first segments of the built-in models' names. It is nil unless a team has models.
	builtInTops map[string]*node
	// spelled holds the names that rules also match as they are written.
	spelled   *node
	variables map[string][]*row
	// setters are the matchers of assignments by plain name.
	setters map[string][]*matcher
	flows   []*flowRule
	// byName are the flows that make sinks of variables.
	byName []*flowRule
	// wanted has the origins that some rule asks about.
	wanted map[spec.Origin]bool
	// decisive has the origins that count even when clean. What such data picks
	// from a collection is decided by it, and so carries it.
	decisive    map[spec.Origin]bool
	kinds, tags vocabulary
	// libraries are those that a condition asks whether the project depends on.
	libraries []string
	// replacers are the last names of the calls that replace text, and addressTests of those that tell an internal address.
	replacers, addressTests map[string]bool
	// verdicts are those of the calls that give what a route's validators have found.
	verdicts map[string]bool
	// aliased are the nodes that have aliases.
	aliased names
	// spelledLabels are the labels of the names under "?", by their last segment.
	spelledLabels map[string][]spelledLabel
	// routing is filled by CompileRouting.
	routing routingIndex
	// room is how much more may be compiled, unless it is unlimited.
	room int
}

type flowRule struct {
	*spec.Flow
	id    string
	kind  bits
	named pattern
}

// matcher is one call matcher of a rule.
type matcher struct {
	rule, id   string
	where      []condition
	read       bool
	confidence finding.Confidence
	message    string
}

// pattern is a regex that is compiled when first used, as most never are.
type pattern func() *regexp.Regexp

// unlimited is the room for models and rules that Try has accepted. Their regexes are not parsed again.
const unlimited = math.MaxInt

// Compile indexes models and rules that Try accepts. An error names the library or rule at fault.
func Compile(models []spec.Model, rules []Rule) (*Library, error) {
	l, err := compile(models, rules, unlimited)
	if err != nil {
		return nil, err
	}
	for _, n := range l.aliased {
		n.closeAliases()
	}
	l.indexLabels()
	if slices.ContainsFunc(models, func(m spec.Model) bool { return m.IgnoresCase }) {
		l.root.ignoreCase()
	}
	return l, nil
}

// Try reports whether models and rules compile in some room, measured as
// spec.MaxSize is. It returns the room that is left.
func Try(models []spec.Model, rules []Rule, room int) (int, error) {
	l, err := compile(models, rules, room)
	if err != nil {
		return 0, err
	}
	return l.room, nil
}

func compile(models []spec.Model, rules []Rule, room int) (*Library, error) {
	l := &Library{
		room: room,
		root: &node{}, spelled: &node{}, anything: &node{segment: "?", guess: true},
		variables: map[string][]*row{}, setters: map[string][]*matcher{},
		replacers: map[string]bool{}, addressTests: map[string]bool{}, verdicts: map[string]bool{},
		wanted: map[spec.Origin]bool{}, decisive: map[spec.Origin]bool{}, kinds: newKinds(), tags: newTags(),
	}
	for _, model := range models {
		if model.Own && l.builtInTops == nil {
			l.builtInTops = map[string]*node{}
			maps.Copy(l.builtInTops, l.root.children)
		}
		for i := range model.Rows {
			c := compiler{Library: l}
			if c.row(&model.Rows[i]); c.err != nil {
				return nil, fmt.Errorf("model %s, row %d: %w", model.Library, i+1, c.err)
			}
		}
	}
	for _, rule := range rules {
		c := compiler{Library: l}
		if c.rule(rule); c.err != nil {
			return nil, fmt.Errorf("rule %s: %w", rule.ID, c.err)
		}
	}
	return l, nil
}

// compiler compiles one row or rule and keeps the first error.
type compiler struct {
	*Library
	err error
}

func (c *compiler) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// take uses up some of the room.
func (c *compiler) take(size int) {
	if c.room == unlimited {
		return
	}
	if c.room -= size; c.room < 0 {
		c.fail(spec.ErrTooLarge)
	}
}

func (c *compiler) kindSet(words ...string) bits {
	set, err := c.kinds.set(words)
	c.fail(err)
	return set
}

func (c *compiler) tagSet(words []string) bits {
	set, err := c.tags.set(words)
	c.fail(err)
	return set
}

func (c *compiler) pattern(source string) pattern {
	if source == "" {
		return nil
	}
	if c.room != unlimited {
		size, err := spec.RegexSize(source)
		c.fail(err)
		c.take(size)
	}
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

func (c *compiler) rule(rule Rule) {
	c.take(len(rule.ID))
	if rule.Flow != nil {
		f := &flowRule{Flow: rule.Flow, id: rule.ID, named: c.pattern(rule.Flow.Named)}
		if f.Kind != "" {
			f.kind = c.kindSet(f.Kind)
			c.flows = append(c.flows, f)
		}
		if f.named != nil {
			c.byName = append(c.byName, f)
		}
		for origin := range f.From {
			c.decisive[origin] = c.decisive[origin] || f.EvenClean && origin != spec.Remote
			c.wanted[origin] = true
		}
	}
	for _, call := range rule.Calls {
		m := &matcher{rule: rule.ID, id: call.ID, where: c.conditions(call.Where), read: call.Read, confidence: call.Confidence, message: call.Message}
		if m.confidence == "" {
			m.confidence = rule.Confidence
		}
		if m.confidence == "" {
			m.confidence = finding.HighConfidence
		}
		for _, n := range c.names(call.To) {
			n.matchers = append(n.matchers, m)
		}
		if rule.Spelled {
			for _, spelling := range c.spellings(call.To) {
				n := c.spelled.growPath(spelling)
				n.matchers = append(n.matchers, m)
			}
		}
		for _, name := range c.spellings(call.Sets) {
			c.setters[name] = append(c.setters[name], m)
		}
	}
}
