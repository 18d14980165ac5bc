package crypto

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// uncheckedCertificates adds the trust managers and host name verifiers that accept everything.
func uncheckedCertificates(f *check.File) []check.Match {
	matches := clue.OptIn(f)
	for _, fn := range outline.All[*ir.Func](f.Code) {
		if acceptsAnyPeer(fn) {
			span, _ := outline.Name(f.Code, fn.Span, fn.Name, fn.Annotations)
			m := check.At(span, "", "")
			m.Sink = "`" + fn.Name + "`"
			matches = append(matches, m)
		}
	}
	for i, m := range matches {
		at := clue.At(f.Code, m.Span)
		at.Conditions = append(at.Conditions, conditionsOfOptions(at)...)
		// Someone who wrote a condition around it has weighed when to do without the check.
		matches[i].Doubt(facts.BySetting, at.IsOptIn() || slices.ContainsFunc(at.Conditions, isSetting) || isReplacedBySetting(at))
		// Some hosts of Redis, such as Heroku, have only certificates that they sign themselves.
		matches[i].Doubt(facts.Deliberate, at.InStatement().Has("ssl_params"))
		matches[i].Doubt(facts.Deliberate, len(at.Conditions) > 0 || (at.InNames()+words.Of(path.Base(f.Path))+assignedIn(f.Code, at)).Has(withoutTrust))
	}
	return matches
}

// conditionsOfOptions returns those under which a function has switched something off in the options that it passes to a call.
func conditionsOfOptions(at clue.Place) (conditions []ir.Expr) {
	if at.Func == nil || at.Call == nil {
		return nil
	}
	for _, a := range outline.Starting[*ir.Assign](at.File, ir.Span{Start: at.Near().Start, End: at.Statement.Start}) {
		options, _, _ := strings.Cut(ir.Dotted(a.Target), ".")
		isPassed := slices.ContainsFunc(at.Call.Args, func(arg ir.Arg) bool { return ir.Dotted(arg.Value) == options })
		if lit, ok := a.Value.(*ir.Lit); ok && lit.Text == "false" && isPassed {
			conditions = append(conditions, clue.At(at.File, a.Span).Conditions...)
		}
	}
	return conditions
}

// isReplacedBySetting reports whether a function goes on to ask whether certificates are to be checked.
func isReplacedBySetting(at clue.Place) bool {
	return at.Func != nil && slices.ContainsFunc(outline.Starting[*ir.If](at.File, ir.Span{Start: at.Statement.End, End: at.Near().End}), func(branch *ir.If) bool {
		return isSetting(branch.Cond) && words.In(branch.Cond).Has("insecure* skip_verify verify_ssl verify_tls ssl_verify tls_verify reject_unauthorized")
	})
}

// isSetting reports whether a condition only asks whether something that is named is switched on or off.
func isSetting(condition ir.Expr) bool {
	switch c := condition.(type) {
	case *ir.Name, *ir.Member:
		return true
	case *ir.Op:
		return c.Op == ir.Not && isSetting(c.Args[0])
	}
	return false
}

// assignedIn returns the words of the top-level variables that a statement sets.
func assignedIn(file *ir.File, at clue.Place) (said words.Text) {
	for _, a := range outline.Globals(file) {
		if name, isName := a.Target.(*ir.Name); isName && a.Start == at.Statement.Start {
			said += words.Of(name.ID)
		}
	}
	return said
}

// withoutTrust words name code whose stated job is to offer a connection with no check.
const withoutTrust = "insecure* unsafe* untrusted skip* no_ssl no_verif* no_check noop no_op naive dummy lenient self_signed ignore* " +
	"non_validating trust_all trust_any trusting accept_all accept_any allow_all allow_any"

func acceptsAnyPeer(fn *ir.Func) bool {
	if fn.Name == "checkServerTrusted" {
		return !fn.Abstract && len(fn.Body) == 0
	}
	if fn.Name == "" || len(fn.Params) != 2 || ir.LastName(fn.Params[1].Type) != "SSLSession" || len(fn.Body) != 1 {
		return false
	}
	exit, returns := fn.Body[0].(*ir.Exit)
	if !returns {
		return false
	}
	result, isLiteral := exit.Value.(*ir.Lit)
	return isLiteral && result.Text == "true"
}

// unverifiedTokens drops a look into a token that the same function goes on to
// verify, as is needed to choose the key, and lowers one that only asks when it expires.
func unverifiedTokens(f *check.File) []check.Match {
	matchEnds := map[int32]bool{}
	for _, m := range f.Matches {
		matchEnds[m.Span.End] = true
	}
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		if m.Matcher == "unsigned" {
			return true
		}
		if at.Func != nil && slices.ContainsFunc(outline.Starting[*ir.Call](at.File, at.Near()), func(call *ir.Call) bool {
			return call.Start >= m.Span.End && verifies(call) && len(clue.At(at.File, call.Span).Conditions) <= len(at.Conditions) &&
				!matchEnds[call.End]
		}) {
			return false
		}
		onlyLooks := at.InStatement().Has("exp expir* id_token") || at.InNames().Has("expir* unverified unsafe peek") ||
			at.BodyMentions("exp") && !at.BodyMentions("sub user* uid role* admin* email scope* permission*") ||
			at.BodyMentions("kid") && at.BodyMentions("header") || m.Matcher != "explicit" && !authenticates(f, at) ||
			clue.RunsInBrowser(f) && !at.BodyMentions("req request headers")
		m.Doubt(facts.HarmlessPurpose, onlyLooks && m.Net() != finding.HighConfidence)
		m.Doubt(facts.Deliberate, onlyLooks && m.Net() == finding.HighConfidence)
		return true
	})
}

// authenticates reports whether a function seems to decide who is calling, and not just to show what a token says.
func authenticates(f *check.File, at clue.Place) bool {
	return at.Func == nil || at.InNames().Has("auth* verify* valid* guard* middleware current login") ||
		clue.Holds(at.Func, func(e ir.Expr) bool {
			known := f.Facts().Of(e)
			return known.Is(facts.Request) || len(known.Inputs) > 0
		})
}

func verifies(call *ir.Call) bool {
	name := words.Of(ir.Dotted(call))
	return name.Has("verify parse_with_claims") || name.EndsIn("jwt_decode jwt_parse") && len(call.Args) > 1
}
