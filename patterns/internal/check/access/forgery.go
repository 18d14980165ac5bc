package access

import (
	"path"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// forgeableRequests lowers the exemptions of endpoints that do not go by cookies,
// and adds the sessions of an application that has no protection at all.
func forgeableRequests(f *check.File) []check.Match {
	var last ir.Span
	matches := clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		// A call and the callback inside it are one decision, and a list of middleware may be added to.
		isListed := f.Language == "python" && at.Func == nil && clue.Mentions(f, "csrfviewmiddleware") && words.Of(m.Sink).Has("middleware")
		if isListed || clue.Mentions(f, "stateless", "oauth2resourceserver") || last.Contains(m.Span) {
			return false
		}
		last = m.Span
		// Programs sign in with basic authentication, and keep no cookie.
		m.Doubt(facts.HarmlessPurpose, clue.Mentions(f, "httpbasic") && !clue.Mentions(f, "formlogin", "oauth2login"))
		// A chain of filters for some paths alone is most often an API's.
		m.Doubt(facts.HarmlessPurpose, words.Of(m.Sink).Has("security_matcher*") && !at.InStatement().Has("form_login oauth2_login"))
		ofOneView := at.Class != nil && at.Func == nil && !at.InNames().Has("config* settings application_controller") || decoratesClass(f, m.Span)
		decorates := at.Func != nil && slices.ContainsFunc(at.Func.Annotations, func(a ir.Expr) bool { return a.Pos().Contains(m.Span) })
		m.Doubt(facts.HarmlessPurpose, ofOneView || decorates && ignoresCookies(at))
		// The base of an API's or of webhooks' controllers serves programs, and so does an exemption that asks what kind of request it has.
		isForPrograms := at.Class != nil && (words.Of(path.Dir(f.Path)).Has("api webhook*") || at.Call != nil && slices.ContainsFunc(at.Call.Args, isCondition))
		m.Doubt(facts.HarmlessPurpose, isForPrograms && at.Func == nil && !words.In(at.Class).Has("session cookies"))
		at.DoubtOutsideProduction(m)
		return true
	})
	return slices.Concat(matches, unprotectedSessions(f), hooksWithoutToken(f))
}

func isCondition(arg ir.Arg) bool { return arg.Name == "if" || arg.Name == "unless" }

func decoratesClass(f *check.File, at ir.Span) bool {
	return slices.ContainsFunc(outline.All[*ir.Class](f.Code), func(c *ir.Class) bool {
		return slices.ContainsFunc(c.Annotations, func(a ir.Expr) bool { return a.Pos().Contains(at) }) && !words.In(c).Has("login_required")
	})
}

func ignoresCookies(at clue.Place) bool {
	if words.In(at.Func.Annotations...).Has("login_required") {
		return false
	}
	if !at.BodyMentions("user session cookies current_user") && !at.InNames().Has("password") {
		// A forger gains only where the browser's cookie counts.
		return true
	}
	others := slices.DeleteFunc(slices.Clone(at.Func.Annotations), func(a ir.Expr) bool { return words.In(a).Has("antiforgery") })
	return (at.InNames() + words.In(others...)).Has("webhook* hook callback ping cors authorize* auth token api_key saml oauth* unsubscribe*") ||
		at.BodyMentions("signature hmac api_key authorization bearer unsign* compare_digest")
}

// unprotectedSessions finds the set-up of cookie sessions in an application that changes accounts on the strength of the cookie alone.
func unprotectedSessions(f *check.File) []check.Match {
	calls := outline.All[*ir.Call](f.Code)
	at := slices.IndexFunc(calls, func(call *ir.Call) bool { return slices.Contains(f.Labels(call), facts.CookieSession) })
	if at < 0 || f.IsTest() || words.In(f.Code.Body...).Has(defending) || setsSameSite(f) || hasProtection(f) {
		return nil
	}
	var exposed []*routes.Route
	for _, r := range f.AllRoutes().Listed() {
		isServedHere := slices.ContainsFunc(r.Mounts, func(at facts.Place) bool { return at.File.Path == f.Path })
		if !isServedHere || r.Method != routes.Post && r.Method != routes.AnyMethod || r.Handler.Func == nil || isForVisitors(r) {
			continue
		}
		said := words.In(r.Handler.Func) + r.Front()
		if said.Has(defending) {
			return nil
		}
		if said.Has("session login_required current_user is_authenticated") && !said.Has("jwt bearer get_json request_json") && r.Effects().Writes &&
			(r.Verdict().Access == finding.Guarded || r.Verdict().Asks) {
			exposed = append(exposed, r)
		}
	}
	if len(exposed) == 0 {
		return nil
	}
	worst := slices.IndexFunc(exposed, func(r *routes.Route) bool {
		return r.Words().Has("password email transfer* pay withdraw* delete profile setting settings account user admin* upload")
	})
	m := check.At(outline.FirstLine(f.Code, calls[at].Span), "", "Sessions go by a cookie, and no defence against forged requests was seen. Another site can make a user's browser call {sink}.")
	m.Sink = exposed[max(0, worst)].Title()
	return []check.Match{m.Doubted(facts.MinorUse, worst < 0)}
}

const defending = "csrf* xsrf* csurf cross_origin_protection sec_fetch_site referer"

func setsSameSite(f *check.File) bool {
	said := words.In(f.Code.Body...) + words.In(f.Code.Methods...)
	return said.Has("same_site samesite") && !said.Has("same_site_none samesite_none")
}

// protecting are the libraries that add a defence.
var protecting = []string{"flask-wtf", "wtforms", "flask-seasurf", "flask-security", "flask-security-too", "csurf", "csrf", "csrf-csrf", "csrf-sync", "tiny-csrf", "@dr.pogodin/csurf", "lusca"}

func hasProtection(f *check.File) bool {
	manifest, ok := f.Resolver.(ir.Manifest)
	return ok && slices.ContainsFunc(protecting, func(library string) bool { return manifest.Depends(f.Code, library) })
}
