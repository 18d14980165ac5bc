package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// forgeableRequests lowers the exemptions of endpoints that do not go by cookies,
// and adds the forms of a project that has no protection at all.
func forgeableRequests(f *check.File) []check.Match {
	matches := clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		if clue.Mentions(f, "stateless", "oauth2resourceserver") {
			return false
		}
		ofOneView := at.Class != nil && at.Func == nil && !at.InNames().Has("config* settings")
		decorates := at.Func != nil && slices.ContainsFunc(at.Func.Annotations, func(a ir.Expr) bool { return a.Pos().Contains(m.Span) })
		m.Doubt(facts.HarmlessPurpose, ofOneView || decorates && ignoresCookies(at))
		at.DoubtOutsideProduction(m)
		return true
	})
	return append(matches, unprotectedForms(f)...)
}

func ignoresCookies(at clue.Place) bool {
	if clue.NamesIn(at.Func.Annotations...).Has("login_required") {
		return false
	}
	if !at.BodyMentions("post body data files user session cookies save delete") && at.Call == nil {
		// It takes nothing from the request that a forger would gain by.
		return true
	}
	return (at.InNames() + clue.NamesIn(at.Func.Annotations...)).Has("webhook* hook callback ping cors authorize* saml oauth* unsubscribe*") ||
		at.BodyMentions("signature hmac api_key authorization bearer unsign* compare_digest")
}

// unprotectedForms finds the routes that change an account on the strength of a
// session cookie alone, with a framework that has no protection built in.
func unprotectedForms(f *check.File) []check.Match {
	if len(f.Routes) == 0 || !clue.Mentions(f, bare...) || clue.Mentions(f, "csrfprotect", "csrf_token", "csrftoken", "csurf", "samesite") {
		return nil
	}
	var matches []check.Match
	for _, e := range endpointsOf(f) {
		if !e.showsItsGuards(f) || !e.methods.Has("post") || e.name.Has(public) ||
			!e.name.Has("password email transfer* pay withdraw* delete profile settings account admin* upload") || !e.changes() {
			continue
		}
		body := clue.NamesIn(e.Handler.Body...)
		bySession := e.guards.Has("login_required") || body.Has("session") && clue.Labelled(e.who.Table, e.Handler, facts.Caller)
		if bySession && !body.Has("get_json request_json") && !(body + e.guards).Has("csrf* xsrf* origin referer jwt") && lacksProtection(f) {
			matches = append(matches, e.match(f, "{sink} changes data for whoever holds the session cookie, and the project shows no CSRF protection."))
		}
	}
	return matches
}

// bare are the frameworks with no protection against forgery built in, and protecting the libraries that add one.
var (
	bare       = []string{"flask", "express"}
	protecting = []string{"flask-wtf", "wtforms", "flask-seasurf", "flask-security", "flask-security-too", "csurf", "csrf", "csrf-csrf", "csrf-sync", "tiny-csrf", "@dr.pogodin/csurf", "lusca"}
)

// lacksProtection reports whether the project depends on a bare framework and on nothing that protects it.
func lacksProtection(f *check.File) bool {
	manifest, ok := f.Resolver.(ir.Manifest)
	depends := func(library string) bool { return manifest.Depends(f.Code, library) }
	return ok && slices.ContainsFunc(bare, depends) && !slices.ContainsFunc(protecting, depends)
}
