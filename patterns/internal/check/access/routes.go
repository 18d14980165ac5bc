package access

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// unguardedRoutes finds the routes that change or show private data with no guard, where the application has one for others.
func unguardedRoutes(f *check.File) []check.Match {
	matches := openViewSets(f)
	for _, r := range suspects(f, func(r *routes.Route) bool { return !plainlyAsks(f, r) && isExposed(r) }) {
		if message, isNear := whyUnguarded(f.AllRoutes(), r); message != "" {
			m := matchAt(r, message).Doubted(facts.Checked, r.HasUnreadGuard() || asksInHooks(r)).Doubted(facts.ForDevelopment, f.IsForDevelopment())
			if !isNear {
				m.Repeat.Kind = routerOf(r)
			}
			matches = append(matches, m.Doubted(facts.HarmlessPurpose, seemsMeantToBeOpen(f.AllRoutes(), r, isNear)))
		}
	}
	return matches
}

// asksInHooks reports whether a view has methods that its base class calls on the way, and that ask who is calling.
func asksInHooks(r *routes.Route) bool {
	return r.Handler.Class != nil && slices.ContainsFunc(r.Handler.Class.Methods, func(hook *ir.Func) bool {
		return words.OneOf(hook.Name, "get_object check_object_permissions check_permissions form_valid") && words.In(hook).Has("request_user")
	})
}

// routerOf names the router that a route is added to. If all its routes lack a guard, one line there mends them.
func routerOf(r *routes.Route) string {
	made := r.Mounts[len(r.Mounts)-2]
	return fmt.Sprint(made.File.Path, made.Span, placeOf(r).File.Path)
}

// plainlyAsks reports whether a handler's own code asks who is calling. It spares reading all that the handler calls.
func plainlyAsks(f *check.File, r *routes.Route) bool {
	fn := r.Handler.Func
	return fn != nil && r.Handler.Home == f.Code && !r.HasLateLayers() && routes.Caller{Table: f.Facts(), Func: fn}.Within(&ir.Block{Body: fn.Body})
}

func isExposed(r *routes.Route) bool {
	// A browser sends no credentials with a preflight.
	if r.Step.Act != spec.Route || r.Method == routes.Options || r.Handler.Func == nil && r.Handler.Class == nil {
		return false
	}
	if r.IsGuardedInFront() || isForVisitors(r) || !isSensitive(r) || isShell(r) || !r.Answers() {
		return false
	}
	v := r.Verdict()
	return v.Access != finding.Guarded && !isObscure(r) && !v.Exempt && !v.Authorises() && (!v.Asks || v.Late != nil) && !checksProof(r)
}

func isSensitive(r *routes.Route) bool {
	// Making an account is what a visitor does first.
	signsUp := r.Words().Has("user users account accounts index") && !removesOrEdits(r) && !strings.Contains(r.Pattern, "{") && r.Method != routes.Get
	changes := changesRecords(r)
	return (r.IsPrivate() || changes) && (!signsUp || r.IsAdministrative())
}

// changesRecords reports whether a route is there to write, unlike a read that counts its visitors or a question that is posted.
func changesRecords(r *routes.Route) bool {
	return r.Effects().Writes && (!r.OnlyFetches() && !words.Of(path.Base(r.Pattern)).Has("search calculate preview") || removesOrEdits(r))
}

// checksProof reports whether a handler, or a layer, seems to test a password, a key or a signature of its own.
func checksProof(r *routes.Route) bool {
	if isInFront := r.Front().Has("signature* signed_url signed_request sign_required hmac"); isInFront || r.Handler.Func == nil {
		return isInFront
	}
	return words.In(r.Handler.Func).Has("unsign* signature hmac") || slices.ContainsFunc(outline.Within[*ir.If](r.Handler.Func), func(branch *ir.If) bool {
		return words.In(branch.Cond).Has("auth authenticat* authoriz* authoris* jwt token* api_key secret logged* check_password compare_digest")
	})
}

// maxPeers bounds the routes that are judged to learn what is usual in an application.
const maxPeers = 60

// whyUnguarded gives the evidence that an open route was not meant to be, if there is any, and says whether that lies in its own file.
func whyUnguarded(m *routes.Map, r *routes.Route) (message string, isNear bool) {
	v := r.Verdict()
	if v.Late != nil {
		return fmt.Sprintf("{sink} answers anyone: `%s` is added after it, and so never runs for it.", v.Late.Name), true
	}
	file := placeOf(r).File.Path
	if isUsual(m.In(file)) || r.IsAssumed() && !slices.Contains(m.Listed(), r) {
		return "", false
	}
	if near := slices.DeleteFunc(slices.Clone(m.In(file)), func(peer *routes.Route) bool { return !isGuarded(peer) || !showsGuard(peer, v) }); len(near) > 0 {
		return unlike(r, near), true
	}
	if v.Access != finding.Open {
		return "", false
	}
	var guarded, open []*routes.Route
	hasSignIn := false
	for _, peer := range m.Listed() {
		if peer.Package() != r.Package() {
			continue
		}
		if hasSignIn = hasSignIn || isSignIn(peer); len(guarded)+len(open) == maxPeers || isForVisitors(peer) || !isSensitive(peer) {
			continue
		}
		if isGuarded(peer) {
			guarded = append(guarded, peer)
		} else {
			open = append(open, peer)
		}
	}
	switch isGrave := r.IsPrivate() || removesOrEdits(r) || r.Words().Has(routes.Personal); {
	case !isGrave || len(open) > max(few, len(guarded)):
		return "", false
	case len(guarded) > 0:
		return unlike(r, guarded), false
	case !hasSignIn && !r.IsAdministrative():
		return "", false
	}
	return "{sink} appears to answer anyone: no check of who is calling was seen on it or on the application.", slices.ContainsFunc(m.In(file), isSignIn)
}

// few is how many open routes may be slips. More than that, and than the guarded ones, likely have a guard that was not seen.
const few = 8

// isUsual reports whether too many of some routes are exposed for each to be a slip.
func isUsual(some []*routes.Route) bool {
	exposed, guarded := map[facts.Place]bool{}, map[facts.Place]bool{}
	for _, r := range some {
		if r.Verdict().Access == finding.Guarded {
			guarded[placeOf(r)] = true
		} else if isExposed(r) {
			exposed[placeOf(r)] = true
		}
	}
	return len(exposed) > max(few, len(guarded))
}

// showsGuard reports whether a guarded route proves that an open one, with a verdict, would have its guard in sight too.
func showsGuard(peer *routes.Route, open *routes.Verdict) bool {
	// Behind filters that were not seen, a handler's own test of its caller, or of a role, is only a second line.
	first := peer.Verdict().Guards[0]
	if open.Unseen && first.Kind == spec.Authorises {
		return false
	}
	return !open.Unseen || peer.Handler.Func == nil || first.At.File != peer.Handler.Home ||
		!slices.ContainsFunc(peer.Handler.Func.Body, func(s ir.Stmt) bool { return s.Pos().Contains(first.At.Span) })
}

// unlike compares an open route with the likest of some guarded ones.
func unlike(r *routes.Route, guarded []*routes.Route) string {
	peer := guarded[max(0, slices.IndexFunc(guarded, func(peer *routes.Route) bool { return isSibling(peer, r) }))]
	return fmt.Sprintf("{sink} appears to answer anyone, while %s is behind `%s`.", peer.Title(), peer.Verdict().Guards[0].Name)
}

func isSignIn(r *routes.Route) bool {
	return r.Words().Has("login log_in signin sign_in sessions_controller_create")
}

// openAdministration finds the administrative routes that ask only for a signed-in user.
func openAdministration(f *check.File) (matches []check.Match) {
	needsNoRoles := sync.OnceValue(func() bool { return isAllConsole(f.AllRoutes().Listed()) })
	for _, r := range suspects(f, func(r *routes.Route) bool {
		return r.IsAdministrative() && !words.Of(r.Pattern).Has(routes.Public+" "+oneself) && !r.Verdict().Authorises() && !r.Front().Has(routes.Privileged) &&
			(r.Handler.Func == nil || !checksRole(r.Handler.Func)) && !isShell(r) && !takesKey(r)
	}) {
		if all := f.AllRoutes().Listed(); r.Verdict().Access == finding.Guarded && r.Step.Act == spec.Route && !hasOwnGuard(all, r) {
			m := matchAt(r, "").Doubted(facts.HarmlessPurpose, needsNoRoles() || isLookupOfConsole(r))
			m.Doubt(facts.Checked, slices.ContainsFunc(endpointsOf(f), func(e *endpoint) bool { return e.Handler == r.Handler.Func && e.checksSharedKey() }))
			m.Repeat.Kind = routerOf(r)
			if guards := r.Verdict().Guards; len(guards) > 0 && guards[0].At.File != nil && guards[0].At.File.Path != f.Path {
				m.Repeat.Kind = fmt.Sprint(guards[0].At.File.Path, guards[0].At.Span) // One test beside that guard mends all behind it.
			}
			matches = append(matches, m)
		}
	}
	return append(matches, hooksWithoutRole(f)...)
}

// isAllConsole reports whether an application has next to nothing for users who are not its administrators, and so needs no roles.
func isAllConsole(all []*routes.Route) bool {
	const leastShare = 20
	administrative, forUsers := 0, 0
	for _, r := range all {
		if r.IsAdministrative() {
			administrative++
		}
	}
	for _, r := range all {
		if !r.IsAdministrative() && r.Verdict().Access == finding.Guarded {
			if forUsers++; forUsers*leastShare > administrative {
				return false
			}
		}
	}
	return len(all) > 1
}

// hasOwnGuard reports whether an administrative route stands behind a guard that the users' routes do not, and that so may ask for more.
func hasOwnGuard(all []*routes.Route, r *routes.Route) bool {
	return slices.ContainsFunc(r.Verdict().Guards, func(g routes.Test) bool {
		isShared := func(peer *routes.Route) bool {
			return !peer.IsAdministrative() && slices.ContainsFunc(peer.Verdict().Guards, func(other routes.Test) bool { return other.Name == g.Name })
		}
		return !g.Modelled && !words.Of(g.Name).Has("login logged* user auth authenticat* session signed_in") && !slices.ContainsFunc(all, isShared)
	})
}

// checksRole reports whether a handler's own code seems to ask what its caller may do.
func checksRole(fn *ir.Func) bool {
	return slices.ContainsFunc(outline.Within[*ir.Call](fn), authorises) ||
		slices.ContainsFunc(outline.Within[*ir.If](fn), func(b *ir.If) bool { return words.In(b.Cond).Has("admin root staff superuser role roles") })
}

// authorises reports whether a call is named like a check of permission.
func authorises(call *ir.Call) bool {
	name := words.Of(ir.LastName(call))
	return name.Has("authoriz* authoris* permission* perm perms can cannot allowed access* restrict* policy owner* owned owns belongs ensure* enforce") ||
		name.Has("is has check require* assert verify") && name.Has(routes.Privileged+" member*")
}

// shadowedRules finds the rules of access that an earlier, laxer one keeps from ever applying.
func shadowedRules(f *check.File) (matches []check.Match) {
	if !clue.Mentions(f, "matchers", "anyrequest", "anyexchange") {
		return nil
	}
	for _, s := range f.OwnRoutes().Shadowed() {
		if s.Rule.File.Path != f.Path {
			continue
		}
		at := s.Rule.Span
		if call := outline.CallAt(s.Rule.File, at); call != nil && len(call.Args) > 0 {
			at.Start = call.Args[0].Value.Pos().Start
		}
		m := check.At(outline.FirstLine(f.Code, at), "", "")
		m.Sink, m.Source = "`"+s.Rule.Chain[0].Name+"`", "`"+s.By.Chain[0].Name+"`"
		if len(s.By.Patterns) > 0 {
			m.Source += " for `" + s.By.Patterns[0] + "`"
		}
		matches = append(matches, m)
	}
	return matches
}
