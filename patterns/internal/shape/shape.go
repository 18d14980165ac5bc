// Package shape matches structural patterns: code with holes, which is lowered
// by its language's own front end and compared with a file's IR.
package shape

import (
	"cmp"
	"errors"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
)

// Pattern is a compiled spec.Pattern. It is safe for parallel use.
type Pattern struct {
	code        *fragment
	inside, not []*fragment
	where       []condition
}

// Compile lowers a pattern in its language.
func Compile(source *spec.Pattern) (p *Pattern, err error) {
	front, sample := lang.FrontendOf(source.Language), lang.SampleName(source.Language)
	var holes []string
	parseAll := func(list ...string) (fragments []*fragment) {
		for _, code := range list {
			if err != nil {
				return nil
			}
			var f *fragment
			if f, err = parse(front, sample, code); err == nil {
				fragments, holes = append(fragments, f), append(holes, f.holes...)
			}
		}
		return fragments
	}
	code, inside := parseAll(source.Code), parseAll(source.Inside...)
	bound := slices.Clone(holes)
	not := parseAll(source.Not...)
	if err != nil {
		return nil, err
	}
	isImport := func(f *fragment) bool { return f.imports != nil }
	if all := slices.Concat(code, inside, not); slices.ContainsFunc(all, isImport) && len(all)+len(source.Where) > 1 {
		return nil, errors.New("an import stands alone as a pattern's code; to spare some files, use files")
	}
	where, err := compileConditions(source.Where, bound)
	return &Pattern{code[0], inside, not, where}, err
}

// Match is a place where a pattern holds.
type Match struct {
	Span ir.Span
	// Func encloses the place, and is nil at the top level.
	Func *ir.Func
	// Holes has the code that each hole stands for, by its name with the "$".
	Holes map[string]string
}

// maxSteps bounds the comparisons of one pattern with one file, which several ellipses multiply.
const maxSteps = 5_000_000

// Find returns a pattern's matches in a file, and whether all of the file was searched.
func (p *Pattern) Find(code *ir.File, known func() facts.Table) (matches []Match, whole bool) {
	mayBeIn := func(f *fragment) bool { return f.mayBeIn(code.Text) }
	switch {
	case p.code.imports != nil:
		return p.code.findImports(code), true
	case !mayBeIn(p.code) || len(p.inside) > 0 && !slices.ContainsFunc(p.inside, mayBeIn):
		return nil, true
	}
	c := &comparison{code: code, facts: known, where: p.where, steps: maxSteps}
	places := ir.DerivedForNow(code, findPlaces)
	within := make([]bool, len(places))
	for i := range places {
		// A place that nothing suitable encloses is spared the conditions, which may need the table of facts.
		within[i] = len(p.inside) == 0 || places[i].parent >= 0 && within[places[i].parent] || slices.ContainsFunc(p.inside, func(f *fragment) bool {
			c.bound = c.bound[:0]
			_, ok := c.at(f, places, i)
			return ok
		})
		if c.bound = c.bound[:0]; !within[i] {
			continue
		}
		span, ok := c.at(p.code, places, i)
		if !ok || !p.accepts(c, places, i) || len(matches) > 0 && matches[len(matches)-1].Span == span {
			continue
		}
		m := Match{Span: span, Holes: map[string]string{}}
		for at := places[i].parent; at >= 0 && m.Func == nil; at = places[at].parent {
			m.Func, _ = places[at].node.(*ir.Func)
		}
		for _, b := range c.bound {
			m.Holes[b.hole] = b.text
		}
		matches = append(matches, m)
	}
	return matches, c.steps >= 0
}

func (p *Pattern) accepts(c *comparison, places []place, at int) bool {
	encloses := func(f *fragment) bool {
		for i := at; i >= 0; i = places[i].parent {
			if _, ok := c.at(f, places, i); ok {
				return true
			}
		}
		return false
	}
	return (len(p.inside) == 0 || slices.ContainsFunc(p.inside, encloses)) && !slices.ContainsFunc(p.not, encloses) &&
		!slices.ContainsFunc(p.where, func(when condition) bool { return !c.holds(when) })
}

// place is a node of a file.
type place struct {
	node ir.Node
	// parent is the position of the enclosing place, or -1.
	parent int
	// rest are the statements from this one to the end of its list.
	rest []ir.Stmt
}

// openWith is a with statement that is being passed. The IR has its block beside its head, and the places have it inside.
type openWith struct {
	ir.Span
	// head is the place of its head, and beside the place that holds both in the IR.
	head, beside int
}

func findPlaces(file *ir.File) (places []place) {
	rests := map[ir.Node][]ir.Stmt{}
	note := func(lists ...[]ir.Stmt) {
		for _, list := range lists {
			for i, s := range list {
				rests[s] = list[i:]
			}
		}
	}
	var withs []openWith
	var visit func(root ir.Node, parent int)
	visit = func(root ir.Node, parent int) {
		beside := parent
		switch n := root.(type) {
		case *ir.Func:
			note(n.Body)
		case *ir.Block:
			note(n.Body)
		case *ir.If:
			note(n.Then, n.Else)
		case *ir.Loop:
			note(n.Body)
		case *ir.Switch:
			for _, c := range n.Cases {
				note(c.Body)
			}
		case *ir.Try:
			note(n.Body, n.Finally)
			for _, c := range n.Catches {
				note(c.Body)
			}
		}
		for n := len(withs); n > 0 && !withs[n-1].Contains(root.Pos()); n-- {
			withs = withs[:n-1]
		}
		if n := len(withs); n > 0 && withs[n-1].beside == parent {
			parent = withs[n-1].head
		}
		at := len(places)
		places = append(places, place{root, parent, rests[root]})
		fields := map[ir.Node]int{} // the place of each field, by its value
		if class, ok := root.(*ir.Class); ok {
			for i := range class.Fields {
				fields[class.Fields[i].Value] = len(places)
				places = append(places, place{node: &class.Fields[i], parent: at})
			}
		}
		ir.Walk(root, func(n ir.Node) bool {
			if n != root {
				visit(n, cmp.Or(fields[n], at))
			}
			return n == root
		})
		if head, ok := root.(*ir.Eval); ok && file.Withs[head].End > 0 {
			withs = append(withs, openWith{file.Withs[head], at, beside})
		}
	}
	note(file.Body)
	file.Walk(func(n ir.Node) bool {
		visit(n, -1)
		return false
	})
	return places
}

// at compares a fragment with the code at a place. A row of statements stands at its first.
func (c *comparison) at(f *fragment, places []place, i int) (ir.Span, bool) {
	c.pattern = f.file
	here := places[i]
	return here.node.Pos(), c.attempt(func() bool {
		if f.with {
			return c.withHead(f.nodes[0], here.node)
		}
		if len(f.nodes) == 1 {
			return c.node(f.nodes[0], here.node)
		}
		var want []ir.Stmt
		for _, n := range f.nodes {
			if s, ok := n.(ir.Stmt); ok {
				want = append(want, s)
			}
		}
		return len(here.rest) > 0 && c.body(append(want, &ir.Eval{X: &ir.Name{ID: ellipsis}}), here.rest)
	})
}
