// Package exposure finds credentials where others can read them: in logs, in
// responses, on the wire and in the database.
package exposure

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "credential-logged", Scope: check.Code, Run: loggedCredentials},
	{Name: "credential-returned", Scope: check.Code, Run: returnedCredentials},
	{Name: "password-hash-returned", Scope: check.ProductCode, Run: returnedHashes},
	{Name: "error-detail-exposed", Scope: check.Code, Run: exposedErrors},
	{Name: "cleartext-credentials", Scope: check.Code, Run: cleartextCredentials},
	{Name: "plaintext-password", Scope: check.Code, Run: plainPasswords},
}

// loggedCredentials lowers what a command prints, since showing a new password or key is often its job.
func loggedCredentials(f *check.File) []check.Match {
	return append(loggedRequests(f), clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		prints := words.Of(m.Sink).Has("print println printf console")
		m.Doubt(facts.HarmlessPurpose, prints && len(f.Routes) == 0 && !at.BodyHas("request req login") || words.Of(at.File.Path).Has("scripts commands cli seed*"))
		m.Doubt(facts.BySetting, at.IsOptIn())
		m.Doubt(facts.LookedUp, isInsideAnother(m, at))
		return true
	})...)
}

// isInsideAnother reports whether a credential from elsewhere arrives in an object,
// which may well leave it out when it is turned into text.
func isInsideAnother(m *check.Match, at clue.Place) bool {
	if len(m.Trace) == 0 || at.Func == nil || at.Call == nil || words.In(at.Call).Has("passw* pwd secret key token ssn card") {
		return false
	}
	source := m.Trace[0]
	if source.File != at.File || !at.Func.Contains(source.Span) {
		return true
	}
	// A response shows every field of an object, but a log line only its text.
	return words.Of(m.Sink).Has("log logger logging") && !at.Statement.Contains(source.Span) &&
		!slices.ContainsFunc(m.Trace, func(step facts.Step) bool { return strings.HasPrefix(step.Note, "assigned to") })
}

// loggedRequests finds the handlers that log a request's headers or cookies whole, or the whole body of a sign-in.
func loggedRequests(f *check.File) (matches []check.Match) {
	for _, route := range f.Routes {
		if route.File != f.Code {
			continue
		}
		for _, call := range clue.Own[*ir.Call](route.Handler) {
			if (f.Facts().Of(call).IsSink("log-entry") || words.Of(ir.Dotted(call)).Has("log logger")) && slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
				return holdsWholePart(f.Facts(), arg.Value, route.Handler)
			}) {
				m := check.At(call.Span, finding.MediumConfidence, "A whole part of the request is logged, with any password or token in it.")
				matches = append(matches, m.Doubted(facts.BySetting, clue.At(f.Code, call.Span).IsOptIn()))
			}
		}
	}
	return matches
}

// cleartextCredentials drops a sign-in to a mail server where the file may turn on TLS first.
func cleartextCredentials(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, _ clue.Place) bool {
		return m.Matcher != "sign-in" || !clue.Mentions(f, "starttls", "stls", "_ssl", "_tls")
	})
}

// holdsWholePart reports whether a value, or text that is built there, is a part of the request with credentials in it.
func holdsWholePart(known facts.Table, e ir.Expr, handler *ir.Func) bool {
	switch e := e.(type) {
	case *ir.Text:
		return slices.ContainsFunc(e.Parts, func(piece ir.Expr) bool { return holdsWholePart(known, piece, handler) })
	case *ir.Op:
		return (e.Op == ir.Add || e.Op == ir.Modulo) && slices.ContainsFunc(e.Args, func(piece ir.Expr) bool { return holdsWholePart(known, piece, handler) })
	}
	// A source that yields one value, such as the user agent, has no key either.
	part, isWhole := known.Of(e).Part()
	return isWhole && words.Of(ir.Dotted(known.Resolved(e))).EndsIn("headers header cookies body form json post data get_json") &&
		(part != facts.Data || len(clue.Passwords(handler)) > 0)
}
