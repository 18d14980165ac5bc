package shape

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// condition is a spec.Condition on a hole.
type condition struct {
	*spec.Condition
	hole             string
	matches, written *regexp.Regexp
	either           []condition
}

func compileConditions(list []spec.Condition, holes []string) (compiled []condition, err error) {
	for i := range list {
		c := condition{Condition: &list[i]}
		known := spec.Condition{Arg: c.Arg, Not: c.Not, Any: c.Any, Is: c.Is, Called: c.Called, Matches: c.Matches, Written: c.Written, From: c.From}
		if len(c.Arg) == 1 {
			c.hole = c.Arg[0].Keyword
		}
		switch {
		case !reflect.DeepEqual(known, list[i]):
			return nil, errors.New("a condition on a hole takes arg, is, called, matches, written, from, any and not")
		case len(c.Any) == 0 && !slices.Contains(holes, c.hole):
			return nil, fmt.Errorf("a condition's arg must be one of the pattern's holes: %s", strings.Join(holes, ", "))
		}
		var faults [3]error
		c.matches, faults[0] = regexp.Compile(c.Matches)
		c.written, faults[1] = regexp.Compile(c.Written)
		c.either, faults[2] = compileConditions(c.Any, holes)
		if err := errors.Join(faults[:]...); err != nil {
			return nil, err
		}
		compiled = append(compiled, c)
	}
	return compiled, nil
}

func (when condition) isOnlyAbout(hole string) bool {
	return (when.hole == hole || when.hole == "") && !slices.ContainsFunc(when.either, func(one condition) bool { return !one.isOnlyAbout(hole) })
}

func (c *comparison) holds(when condition) bool {
	b, _ := c.lookup(when.hole)
	hasConstant := func(test func(string) bool) bool {
		if lit, ok := b.expr.(*ir.Lit); ok {
			return test(lit.Text)
		}
		return slices.ContainsFunc(c.facts().Of(b.expr).Constants, test)
	}
	isListed := func(text string) bool {
		return slices.ContainsFunc(when.Is, func(wanted string) bool { return strings.EqualFold(wanted, text) })
	}
	name := b.text
	if b.expr != nil {
		name = ir.LastName(b.expr)
	}
	isCalled := func(entry string) bool {
		return words.Of(name).EndsIn(entry) || strings.HasSuffix(entry, "*") && words.Of(name).Has(entry)
	}
	met := (len(when.Is) == 0 || hasConstant(isListed)) && (when.Matches == "" || hasConstant(when.matches.MatchString)) &&
		(when.Written == "" || when.written.MatchString(b.text)) && (len(when.Called) == 0 || slices.ContainsFunc(when.Called, isCalled)) &&
		(len(when.From) == 0 || c.carries(b.expr, when.From)) && (len(when.either) == 0 || slices.ContainsFunc(when.either, c.holds))
	return met != when.Not
}

func (c *comparison) carries(e ir.Expr, origins []string) (found bool) {
	ir.Walk(e, func(n ir.Node) bool {
		part, _ := n.(ir.Expr)
		found = found || slices.ContainsFunc(c.facts().Of(part).Origins, func(o spec.Origin) bool { return slices.Contains(origins, string(o)) })
		_, isCall := n.(*ir.Call)
		return !found && !isCall
	})
	return found
}
