package flow

import (
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// This file works out the guards that a view's method chooses by the action or the HTTP method.

// maxChoices bounds the ways through such a method.
const maxChoices = 16

// guardChoice is the reading of such a method for one route.
type guardChoice struct {
	fn           *ir.Func
	action, verb string
	// isList reports whether a member of the view is its declared list of guards.
	isList func(name string) bool
	// lists are those that it may return. A nil one is the declared list.
	lists []*ir.Record
}

// chosenGuards returns the guards that a method gives a route, and reports whether it was understood.
func (it *interpreter) chosenGuards(chooser part, c *guardChoice, declared []part) ([]part, bool) {
	if it.noteRead(c.fn); !c.follow(c.fn.Body, map[string]ir.Expr{}) {
		return nil, false
	}
	var options [][]part
	it.timeless(&frame{unit: chooser.function.unit, scope: chooser.function.scope, aside: true}, func() {
		for _, list := range c.lists {
			guards := declared
			if list != nil {
				in := &reading{at: facts.Place{File: chooser.Home, Span: list.Span}}
				guards = it.entered(it.partsOf(argument{v: it.eval(list), expr: list}, in))
			}
			options = append(options, guards)
		}
	})
	if len(options) == 1 {
		return options[0], true
	}
	one := either(chooser.Place, options)
	one.Chosen = true
	return []part{one}, true
}

// either makes one layer of several chains, of which a request need pass only one.
func either(at facts.Place, options [][]part) part {
	layer := facts.Layer{Place: at}
	var names []string
	for _, option := range options {
		chain := layersOf(option)
		if layer.Either = append(layer.Either, chain); len(chain) > 0 {
			names = including(names, chain[0].Name)
		}
	}
	layer.Name = strings.Join(names, " | ")
	return part{Layer: layer}
}

// follow notes the list that each way through some statements returns, given what the variables hold.
func (c *guardChoice) follow(body []ir.Stmt, holds map[string]ir.Expr) bool {
	for i, s := range body {
		switch s := s.(type) {
		case *ir.Eval:
			if assign := assignmentIn(s); assign != nil {
				holds[ir.Dotted(assign.Target)] = assign.Value
			} else if _, isText := s.X.(*ir.Lit); !isText {
				return false
			}
		case *ir.If:
			holdsTrue, isKnown := c.decides(s.Cond)
			if holdsTrue || !isKnown {
				if !c.follow(slices.Concat(s.Then, body[i+1:]), maps.Clone(holds)) {
					return false
				}
			}
			return holdsTrue && isKnown || c.follow(slices.Concat(s.Else, body[i+1:]), holds)
		case *ir.Exit:
			return s.Kind == ir.Return && len(c.lists) < maxChoices && c.note(s.Value, holds)
		default:
			return false
		}
	}
	return false
}

// note adds the list that a result is, or makes an instance of each item of.
func (c *guardChoice) note(result ir.Expr, holds map[string]ir.Expr) bool {
	for range maxBases {
		switch e := result.(type) {
		case *ir.Record:
			c.lists = append(c.lists, e)
			return !slices.ContainsFunc(e.Items, func(item ir.Item) bool {
				op, isOp := item.Value.(*ir.Op)
				return item.Spread || isOp && (op.Op == ir.Or || op.Op == ir.And)
			})
		case *ir.Do:
			result = iteratedIn(e)
		case *ir.Call:
			if ir.LastName(e) != c.fn.Name || !strings.HasPrefix(ir.Dotted(e), ir.Super) {
				return false
			}
			result = nil
			for name, list := range holds {
				if member, isOwn := strings.CutPrefix(name, c.fn.Self+"."); isOwn && c.isList(member) {
					result = list
				}
			}
			if result == nil {
				c.lists = append(c.lists, nil)
				return true
			}
		case *ir.Name, *ir.Member:
			if result = holds[ir.Dotted(e)]; result == nil {
				c.lists = append(c.lists, nil)
				return strings.HasPrefix(ir.Dotted(e), c.fn.Self+".") && c.isList(ir.LastName(e))
			}
		default:
			return false
		}
	}
	return false
}

// iteratedIn returns the collection of a comprehension that leaves out no item, or nil.
func iteratedIn(comprehension *ir.Do) (collection ir.Expr) {
	filters := ir.Holds(comprehension, func(n ir.Node) bool {
		if op, ok := n.(*ir.Op); ok && op.Op == ir.Element {
			collection = op.Args[0]
		}
		_, isTest := n.(*ir.If)
		return isTest
	})
	if filters {
		return nil
	}
	return collection
}

// decides works out a test of the view's action or of the request's method.
func (c *guardChoice) decides(test ir.Expr) (holds, isKnown bool) {
	op, ok := test.(*ir.Op)
	if !ok {
		return false, false
	}
	switch op.Op {
	case ir.Not:
		holds, isKnown = c.decides(op.Args[0])
		return !holds, isKnown
	case ir.And, ir.Or:
		decisive, allKnown := op.Op == ir.Or, true
		for _, operand := range op.Args {
			if holds, isKnown = c.decides(operand); isKnown && holds == decisive {
				return decisive, true
			}
			allKnown = allKnown && isKnown
		}
		return !decisive, allKnown
	case ir.Equal, ir.In:
		subject := map[string]string{c.fn.Self + ".action": c.action, c.fn.Self + ".request.method": c.verb}[ir.Dotted(op.Args[0])]
		texts := writtenTexts(op.Args[1])
		return slices.Contains(texts, subject), subject != "" && texts != nil
	}
	return false, false
}

// writtenTexts returns the texts that an expression spells out, or nil if it has anything else.
func writtenTexts(e ir.Expr) (texts []string) {
	if text, isText := ir.StringOf(e); isText {
		return []string{text}
	}
	if ir.LastName(e) == "SAFE_METHODS" {
		return []string{"GET", "HEAD", "OPTIONS"}
	}
	if list, isList := e.(*ir.Record); isList {
		for _, item := range list.Items {
			text, isText := ir.StringOf(item.Value)
			if texts = append(texts, text); !isText {
				return nil
			}
		}
	}
	return texts
}
