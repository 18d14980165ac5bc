package exposure

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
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
		isKnown := handlesOneKind(at.Func) || at.InConditions().Has("isinstance") || slices.ContainsFunc(at.Conditions, testsType)
		m.Doubt(facts.Checked, isKnown && m.Net() != finding.HighConfidence)
		m.Doubt(facts.BySetting, asked.Has("debug dev development production"))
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
		said := clue.NamesIn(a)
		return said.Has("errorhandler exception_handler") && !said.EndsIn("errorhandler_exception handler_exception 500 internal_server_error")
	})
}

func testsType(condition ir.Expr) bool {
	op, ok := condition.(*ir.Op)
	return ok && op.Op == ir.Is && len(op.Args) == 2 && !slices.Contains([]string{"Error", "Exception"}, ir.LastName(op.Args[1]))
}
