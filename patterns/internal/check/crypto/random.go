package crypto

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// proving words show a code that proves who someone is, unlike that of a colour or an order.
const proving = "otp pin reset forgot* verif* activat* confirm* auth* invit* recover* security access login sms mfa 2fa backup token secret"

// unmistakable words name nothing but a secret.
const unmistakable = "reset session_id session_token auth access csrf xsrf otp password passwd secret api verif* salt iv"

// weakRandoms reports each draw once, where it is made, however many secrets it becomes.
func weakRandoms(f *check.File) []check.Match {
	type draw struct {
		file *ir.File
		span ir.Span
	}
	var draws []check.Match
	drawn := map[draw]int{}
	for _, m := range f.Matches {
		// Parsers and language models have tokens too, and a session holds more than secrets.
		name := words.Of(m.Sink)
		if name.EndsIn("code") && !(name + clue.At(cmp.Or(m.File, f.Code), m.Span).InNames()).Has(proving) {
			continue
		}
		switch {
		case name.Has(unmistakable):
		case name.Has("token") && clue.Mentions(f, "markdown", "lexer", "tokenizer"),
			name.EndsIn("gen_key generate_key") && clue.Mentions(f, "react", "cache"):
			m.Doubt(facts.HarmlessPurpose, true)
		default:
			m.Doubt(facts.GuessedName, m.Net() == finding.HighConfidence)
		}
		if len(m.Trace) > 0 {
			m.File, m.Span = m.Trace[0].File, m.Trace[0].Span
		}
		switch i, known := drawn[draw{m.File, m.Span}]; {
		case !known:
			drawn[draw{m.File, m.Span}] = len(draws)
			draws = append(draws, m)
		case m.Net().Rank() > draws[i].Net().Rank():
			draws[i] = m
		}
	}
	return append(draws, clockTokens(f)...)
}

// clockTokens finds the tokens that are made from the time and from nothing secret.
func clockTokens(f *check.File) (matches []check.Match) {
	if !clue.Mentions(f, "token", "session", "otp", "reset") {
		return nil
	}
	for _, a := range outline.All[*ir.Assign](f.Code) {
		name := ir.LastName(a.Target)
		if !words.Of(name).EndsIn("token session_id otp reset_code api_key") || words.Of(name).Has("last first expir* sync cancel* page cache* lock") {
			continue
		}
		said := words.In(a.Value)
		if said.Has("time_time date_now datetime_now datetime_utcnow current_time_millis time_now") &&
			!said.Has("jwt sign* hmac secret* rand* urandom uuid* crypt* exp* create* objects query find* get") && !clue.Holds(a.Value, isStructure) {
			matches = append(matches, check.At(a.Span, finding.MediumConfidence, "`"+name+"` is made from the time, which can be guessed."))
		}
	}
	return matches
}

func isStructure(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Record, *ir.Func, *ir.Class:
		return true
	case *ir.Call:
		return e.New || slices.ContainsFunc(e.Args, func(arg ir.Arg) bool { return arg.Name != "" })
	}
	return false
}
