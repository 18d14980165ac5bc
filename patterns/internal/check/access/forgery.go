package access

import (
	"bytes"
	"io/fs"
	"path"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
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
	if len(f.Routes) == 0 || !clue.Mentions(f, "flask", "express") || clue.Mentions(f, "csrfprotect", "csrf_token", "csrftoken", "csurf", "samesite") {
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
		if bySession && !body.Has("get_json request_json") && !(body + e.guards).Has("csrf* xsrf* origin referer jwt") && bool(check.Once(f, func(f *check.File) unprotected { return unprotected(lacksProtection(f)) })) {
			matches = append(matches, e.match(f, "{sink} changes data for whoever holds the session cookie, and the project shows no CSRF protection."))
		}
	}
	return matches
}

// lacksProtection reports whether the nearest list of dependencies exists and names no CSRF library.
func lacksProtection(f *check.File) bool {
	manifests := []string{"package.json"}
	if f.Language == "python" {
		manifests = []string{"requirements.txt", "pyproject.toml", "Pipfile"}
	}
	for dir := range outline.Upward(f.Path) {
		var listed []byte
		for _, name := range manifests {
			if text, err := fs.ReadFile(f.Project, path.Join(dir, name)); err == nil {
				listed = append(listed, bytes.ToLower(text)...)
			}
		}
		if len(listed) > 0 {
			said := words.Of(string(listed))
			return said.Has("flask express") && !said.Has("wtf* seasurf csrf* csurf lusca flask_security")
		}
	}
	return false
}

type unprotected bool
