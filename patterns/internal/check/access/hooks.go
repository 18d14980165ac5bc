package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
)

// This file is about handlers for which the framework asks only for a session's cookie, as WordPress does for its actions.
// The token and the role are the handler's to check.

// hook is such a route, with what its handler and that one's helpers say and do.
type hook struct {
	*routes.Route
	said        words.Text
	changesSite bool
}

const tokens = "nonce* referer csrf* xsrf*"

// hooksIn returns the hooks that the reviewed file registers for signed-in users only.
func hooksIn(f *check.File) (hooks []hook) {
	calls := slices.DeleteFunc(slices.Clone(outline.All[*ir.Call](f.Code)), func(call *ir.Call) bool {
		return !slices.Contains(f.Labels(call), facts.CookieHook)
	})
	if len(calls) == 0 || f.IsTest() {
		return nil
	}
	for _, r := range f.OwnRoutes().In(f.Path) {
		isHooked := slices.ContainsFunc(calls, func(call *ir.Call) bool { return r.Step.File.Path == f.Path && call.Span == r.Step.Span })
		if !isHooked || r.Handler.Func == nil || !r.IsGuardedInFront() {
			continue
		}
		h := hook{Route: r}
		for _, body := range r.Bodies() {
			h.said += words.In(body.Func)
			h.changesSite = h.changesSite || slices.ContainsFunc(outline.Within[*ir.Call](body.Func), func(call *ir.Call) bool {
				return body.Of(call).Is(facts.SiteChange)
			})
		}
		hooks = append(hooks, h)
	}
	return hooks
}

func (h hook) match(message string) check.Match {
	m := check.At(outline.FirstLine(h.Step.File, h.Step.Span), "", message)
	m.Sink = "`" + h.Handler.Name + "`"
	return m
}

// hooksWithoutToken finds those that change something on the strength of the cookie alone.
func hooksWithoutToken(f *check.File) (matches []check.Match) {
	for _, h := range hooksIn(f) {
		if !h.said.Has(tokens) && (h.changesSite || h.Effects().Writes) {
			m := h.match("{sink} changes stored data and checks no nonce, so another site can make a user's browser call it.")
			matches = append(matches, m.Doubted(facts.MinorUse, words.Of(h.Pattern).Has("dismiss* hide")))
		}
	}
	return matches
}

// hooksWithoutRole finds those that let any user change the site. A nonce that only an administrator's page shows keeps others out in practice.
func hooksWithoutRole(f *check.File) (matches []check.Match) {
	for _, h := range hooksIn(f) {
		if h.changesSite && !h.Verdict().Authorises() && !h.said.Has("can capabilit* permission* super_admin") {
			m := h.match("{sink} changes the site's settings, users or content for any signed-in user: it checks no capability.")
			matches = append(matches, m.Doubted(facts.Checked, h.said.Has(tokens) || words.Of(h.Pattern).Has("dismiss* hide")))
		}
	}
	return matches
}
