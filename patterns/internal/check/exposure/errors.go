package exposure

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/access"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// exposedErrors lowers the exceptions whose kind is known, as their text was
// written for the client, and shows each other one where it leaves its handler.
func exposedErrors(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		asked := at.InConditions()
		if len(m.Trace) > 0 {
			asked += clue.At(m.Trace[0].File, m.Trace[0].Span).InConditions()
		}
		isKnown := handlesOneKind(at.Func) || knowsType(at) || len(m.Trace) > 0 && leavesOnlyIfKnown(m.Trace[0])
		m.Doubt(facts.Checked, isKnown && m.Net() != finding.HighConfidence)
		m.Doubt(facts.HarmlessPurpose, m.Net() == finding.MediumConfidence && len(m.Trace) > 0 && isOwnMessage(f, m.Trace[0]) &&
			!at.InStatement().Has("stack"))
		m.Doubt(facts.BehindPermission, m.Net() != finding.LowConfidence && access.NeedsPrivilege(f.OwnRoutes(), at.File, m.Span))
		m.Doubt(facts.BySetting, (asked + at.InNames()).Has("debug dev development production env environment"))
		if m.Net() == finding.MediumConfidence {
			m.Repeat.Kind = "an exception's text" // To answer with it is one habit, which one handler of errors mends.
		}
		if len(m.Trace) > 2 {
			caught, next := m.Trace[0], m.Trace[1]
			if next.File == caught.File && caught.Span.Contains(next.Span) && (at.File != caught.File || at.Func == nil || !at.Func.Contains(caught.Span)) {
				m.File, m.Span = next.File, next.Span
			}
		}
		m.Doubt(facts.HarmlessPurpose, blamesClient(at.InStatement()) || m.File != nil && blamesClient(clue.At(m.File, m.Span).InStatement()))
		return true
	})
}

// blamesClient reports whether an error's message goes out with a client error's
// status. Programs throw plain errors to tell a client what is wrong with its request.
func blamesClient(said words.Text) bool {
	return said.Has("400 401 403 404 409 422") && said.Has("message") && !said.Has("stack str")
}

func handlesOneKind(fn *ir.Func) bool {
	return fn != nil && slices.ContainsFunc(fn.Annotations, func(a ir.Expr) bool {
		said := words.In(a)
		return said.Has("errorhandler exception_handler") && !said.EndsIn("errorhandler_exception handler_exception 500 internal_server_error")
	})
}

func testsType(condition ir.Expr) bool {
	op, ok := condition.(*ir.Op)
	return ok && op.Op == ir.Is && len(op.Args) == 2 && !slices.Contains([]string{"Error", "Exception"}, ir.LastName(op.Args[1]))
}

func knowsType(at clue.Place) bool {
	return at.InConditions().Has("isinstance") || slices.ContainsFunc(at.Conditions, testsType)
}

// leavesOnlyIfKnown reports whether the handler that caught an exception reads its text only in branches that test its type.
func leavesOnlyIfKnown(caught facts.Step) bool {
	try, handler := catching(caught)
	return try != nil && usesOnlyIfKnown(handler)
}

// catching returns the innermost handler around the place where an exception is caught, or a nil statement.
func catching(caught facts.Step) (*ir.Try, ir.Catch) {
	for _, try := range slices.Backward(outline.Starting[*ir.Try](caught.File, clue.At(caught.File, caught.Span).Near())) {
		for _, handler := range try.Catches {
			if handler.Contains(caught.Span) {
				return try, handler
			}
		}
	}
	return nil, ir.Catch{}
}

// isOwnMessage reports whether what a handler catches is most likely worded for people. One
// that guards a query, a parser or a program passes on what a driver says of the system's inside.
func isOwnMessage(f *check.File, caught facts.Step) bool {
	try, _ := catching(caught)
	return try == nil || !slices.ContainsFunc(try.Body, func(s ir.Stmt) bool {
		return clue.Holds(s, func(e ir.Expr) bool {
			_, isCall := e.(*ir.Call)
			return isCall && f.Facts().Of(e).IsSink("sql", "nosql", "ldap", "xpath", "command", "code", "xml", "deserialise")
		})
	})
}

// usesOnlyIfKnown reports whether a handler is one test of the type, beside which it only throws or logs.
func usesOnlyIfKnown(handler ir.Catch) (tested bool) {
	isPrivate := func(s ir.Stmt) bool {
		exit, exits := s.(*ir.Exit)
		_, evaluates := s.(*ir.Eval)
		return exits && exit.Kind == ir.Throw || evaluates && words.In(s).Has("log logger logging console") ||
			!clue.Holds(s, func(e ir.Expr) bool { name, ok := e.(*ir.Name); return ok && name.ID == handler.Name })
	}
	for _, s := range handler.Body {
		rest := []ir.Stmt{s}
		if branch, ok := s.(*ir.If); ok && (testsType(branch.Cond) || ir.LastName(branch.Cond) == "isinstance") {
			tested, rest = true, branch.Else
		}
		if slices.ContainsFunc(rest, func(s ir.Stmt) bool { return !isPrivate(s) }) {
			return false
		}
	}
	return tested
}
