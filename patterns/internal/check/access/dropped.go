package access

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
)

// This file finds a check of permission that is deleted from code which the map does not reach, such as
// a service, or a handler of a generated interface. With no map to show where a check may have moved,
// it asks that the change add none, and that the check be all that its function loses.

// definition is a named function, with the checks of permission that are written in or on it.
type definition struct {
	span   ir.Span
	checks []writtenCheck
}

type writtenCheck struct {
	name string
	span ir.Span
}

func droppedChecks(edits []check.Edit) (matches []check.Match) {
	for _, edit := range edits {
		before, after := codeLines(edit.Before.Code), codeLines(edit.After.Code)
		if wordsOnlyIn(lacking(after, before), lacking(before, after)).Has(routes.Privileged + " " + refusing) {
			return nil
		}
	}
	for _, edit := range edits {
		old, now := edit.Before.Code, edit.After.Code
		was, is := definitionsOf(old), definitionsOf(now)
		for name, kept := range is {
			lost, isOnlyLoss := onlyLoss(old, was[name], now, kept)
			if !isOnlyLoss || stillAuthorises(edit.After.AllRoutes(), now.Path, kept.span) {
				continue
			}
			at := follow(facts.Place{File: old, Span: lost.span}, now.Text)
			m := check.At(at, "", fmt.Sprintf("`%s` checked what its caller may do in `%s`, and this change drops that.", name, lost.name))
			m.File = now
			matches = append(matches, m)
		}
	}
	slices.SortFunc(matches, func(a, b check.Match) int { return int(a.Span.Start - b.Span.Start) })
	return matches
}

// onlyLoss returns the check that a function has lost, and reports whether it has lost one and little else.
func onlyLoss(old *ir.File, was definition, now *ir.File, is definition) (writtenCheck, bool) {
	const slack = 40 // The bytes of indentation and line ends around a check.
	if len(is.checks) >= len(was.checks) {
		return writtenCheck{}, false
	}
	size := func(s ir.Span) int32 { return s.End - s.Start }
	at := slices.IndexFunc(was.checks, func(c writtenCheck) bool {
		text := old.Text[c.span.Start:c.span.End]
		return bytes.Count(now.Text, text) < bytes.Count(old.Text, text) && size(was.span)-size(is.span) <= size(c.span)+slack
	})
	return was.checks[max(at, 0)], at >= 0
}

// stillAuthorises reports whether the map knows a function as a handler, and its routes as asking more than a sign-in in front of it.
func stillAuthorises(m *routes.Map, path string, span ir.Span) bool {
	served := slices.DeleteFunc(slices.Clone(m.In(path)), func(r *routes.Route) bool {
		return r.Handler.Func == nil || r.Handler.Home.Path != path || !span.Contains(r.Handler.Func.Span)
	})
	return len(served) > 0 && !slices.ContainsFunc(served, func(r *routes.Route) bool { return !r.IsGuardedInFront() || !r.Verdict().Authorises() })
}

// definitionsOf returns a file's outermost functions by name, with those that a variable is given behind a wrapper.
func definitionsOf(file *ir.File) map[string]definition {
	all := map[string]definition{}
	var visit func(owner string) func(ir.Node) bool
	note := func(name string, n ir.Node) bool {
		d := all[name]
		d.span, d.checks = n.Pos(), append(d.checks, checksIn(n)...)
		all[name] = d
		return false
	}
	visit = func(owner string) func(ir.Node) bool {
		return func(n ir.Node) bool {
			switch n := n.(type) {
			case *ir.Class:
				ir.WalkAll(n.Methods, visit(n.Name+"."))
				return false
			case *ir.Func:
				return n.Name == "" || note(owner+strings.TrimPrefix(n.Receiver+"."+n.Name, "."), n)
			case *ir.Assign:
				call, isCall := n.Value.(*ir.Call)
				return !isCall || !wrapsFunction(call) || note(owner+ir.Dotted(n.Target), n)
			}
			return true
		}
	}
	file.Walk(visit(""))
	return all
}

func wrapsFunction(call *ir.Call) bool {
	return slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { _, isFunc := arg.Value.(*ir.Func); return isFunc })
}

const refusing = "403 forbidden permission_denied access_denied"

// checksIn returns the annotations, wrappers, calls and branches that are written like a check of permission.
func checksIn(code ir.Node) (checks []writtenCheck) {
	const demanded = "admin* staff superuser role roles permission* perm perms authorize* authorise* secured"
	for _, fn := range outline.Within[*ir.Func](code) {
		for _, a := range fn.Annotations {
			if said := words.In(a); said.Has(demanded) && !said.Has("permit_all") && words.Of(ir.LastName(a)).Has(demanded+" require* sso auth*") {
				checks = append(checks, writtenCheck{ir.LastName(a), a.Pos()})
			}
		}
	}
	ir.Walk(code, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Call:
			if wrapsFunction(n) && words.Of(ir.LastName(n)).Has(demanded) {
				checks = append(checks, writtenCheck{ir.LastName(n), n.Fn.Pos()})
			}
			// Middleware of a router that no model describes, and the role that it is given.
			for _, arg := range n.Args {
				layer, isCall := arg.Value.(*ir.Call)
				if !isCall || !words.OneOf(ir.LastName(n), "Use With use") || !words.Of(ir.Dotted(layer)).Has(demanded+" auth authenticat*") {
					continue
				}
				checks = append(checks, writtenCheck{ir.LastName(layer), layer.Span})
				if len(layer.Args) == 1 && words.In(layer.Args[0].Value).Has(demanded) {
					checks = append(checks, writtenCheck{ir.LastName(layer), layer.Span})
				}
			}
		case *ir.Eval:
			name := words.Of(ir.LastName(n.X))
			if _, isCall := n.X.(*ir.Call); isCall && name.Has("check valid validate assert ensure require verify") && name.Has(demanded+" access owner*") {
				checks = append(checks, writtenCheck{ir.LastName(n.X), n.Span})
			}
		case *ir.If:
			if len(n.Then) <= 3 && len(n.Else) == 0 && words.In(n.Then...).Has(refusing) && words.In(n.Cond).Has(routes.Privileged) {
				checks = append(checks, writtenCheck{"if", n.Span})
			}
		}
		return true
	})
	return checks
}
