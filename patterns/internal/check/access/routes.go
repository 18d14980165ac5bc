package access

import (
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

const (
	public = "login log_in signin sign_in logout log_out signout sign_out register registration signup sign_up auth authenticate oauth* sso saml " +
		"callback webhook* hook forgot* reset_password password_reset recover* verify verification confirm* activate token refresh otp mfa " +
		"health* ping public static captcha contact subscribe unsubscribe feedback invite invitation setup install robots favicon exists"
	operating = "admin* debug config configuration internal backup* dump logs secret* env exec execute command cmd shell sql"
	personal  = "user users userinfo account* profile* order orders invoice* payment* pay message* note notes document* file files upload* download* ticket* " +
		"customer* patient* employee* salary salaries payroll transaction* transfer* card cards wallet* balance address* booking* reservation* " +
		"appointment* record records report* cart basket statement* grade* student* loan* receipt* todo* task* password* passphrase* credential* key keys"
	// refusing words show that a handler has a check of its own.
	refusing = "auth authenticat* authoriz* authoris* unauthori* forbidden denied 401 403 jwt token* api_key signature hmac logged* login " +
		"permission* perm is_admin require* check_password compare_digest"
)

// unguardedRoutes finds the routes that reach private data with no guard, in a file where others have one.
func unguardedRoutes(f *check.File) []check.Match {
	endpoints, matches := endpointsOf(f), openViewSets(f)
	if len(endpoints) == 0 {
		return matches
	}
	hasGuards, whole := slices.ContainsFunc(endpoints, (*endpoint).showsOthersLackGuards), makesApplication(f)
	hasLogin := slices.ContainsFunc(endpoints, func(e *endpoint) bool { return e.name.Has("login signin sign_in") })
	for _, e := range endpoints {
		if !e.showsItsGuards(f) || e.mayBeGuarded() || e.shared(f) != "" || e.name.Has(public) {
			continue
		}
		switch {
		case hasGuards && e.isSensitive():
			matches = append(matches, e.match(f, ""))
		case whole && (e.name.Has("admin*") || hasLogin && e.isSensitive()):
			matches = append(matches, e.match(f, "{sink} appears to answer anyone: no check of who is calling was seen on it or on the application."))
		}
	}
	return matches
}

// showsItsGuards reports whether this file is the one where the route's guards would stand.
func (e *endpoint) showsItsGuards(f *check.File) bool {
	if f.Code.Dialect.DecoratorsWrap {
		return e.File == f.Code
	}
	return e.Registration != nil
}

// showsOthersLackGuards reports whether the route has a guard of a kind that its siblings would show too.
func (e *endpoint) showsOthersLackGuards() bool {
	if e.who.Of(e.Registration).Is(facts.Filtered) {
		// A handler that only uses its caller says nothing of the filters in front of all of them.
		return e.guards.Has("pre_authorize secured roles_allowed")
	}
	return e.isGuarded()
}

func (e *endpoint) isGuarded() bool {
	return e.guards.Has(guarding) && !e.guards.Has("allow_any permit_all") || e.who.turnsAway()
}

func (e *endpoint) mayBeGuarded() bool {
	if e.obscure || e.guards.Has(guarding) || e.who.within(e.Handler) {
		return true
	}
	var asked words.Text
	for _, n := range outline.Within[ir.Node](e.Handler) {
		switch n := n.(type) {
		case *ir.If:
			asked += clue.NamesIn(n.Cond)
		case *ir.Call:
			if !e.looksUp(n) || len(n.Args) == 1 {
				asked += words.Of(ir.LastName(n) + " " + clue.ValueName(n))
			}
		case *ir.Lit:
			if n.Kind == ir.Number {
				asked += words.Of(n.Text)
			}
		case *ir.Member:
			if name := words.Of(n.Name); name.Has("unauthori* forbidden authorization") {
				asked += name
			}
		}
	}
	return asked.Has(refusing)
}

func (e *endpoint) isSensitive() bool {
	calls := outline.Within[*ir.Call](e.Handler)
	switch {
	case e.name.Has(operating) || slices.ContainsFunc(calls, func(call *ir.Call) bool { return e.who.Of(call).IsSink("command") }):
		return len(e.Handler.Body) > 0
	case e.name.Has("avatar* picture*") && !e.changes(), e.name.Has("profile") && slices.ContainsFunc(e.Handler.Params, func(p ir.Param) bool { return p.Name == "username" }) && !e.changes():
		// A picture, or a page at a user's name, is usually meant for everyone.
		return false
	case e.changes():
		// Making an account is what a visitor does first.
		return !e.name.Has("user users account accounts index") || e.removesOrEdits() || e.name.Has("id") ||
			clue.SQL(e.Handler).Has("delete_from update")
	}
	return e.name.Has(personal) && slices.ContainsFunc(calls, func(call *ir.Call) bool {
		return e.looksUp(call) || e.who.Of(call).IsSink("path")
	})
}

// makesApplication reports whether a file creates the application itself, so that no other file mounts its routes behind a guard.
func makesApplication(f *check.File) bool {
	return slices.ContainsFunc(outline.All[*ir.Call](f.Code), func(call *ir.Call) bool { return slices.Contains(f.Labels(call), facts.Application) })
}

// openAdministration finds the administrative routes that ask only for a signed-in user.
func openAdministration(f *check.File) []check.Match {
	var matches []check.Match
	for _, e := range endpointsOf(f) {
		if !e.isAdministrative() || !e.showsItsGuards(f) || !e.isGuarded() || words.Of(cmp.Or(e.path, e.Handler.Name)).Has(public) {
			continue
		}
		if !(e.guards + e.shared(f)).Has(privileged) && !e.checksRole() {
			matches = append(matches, e.match(f, ""))
		}
	}
	return matches
}

func (e *endpoint) isAdministrative() bool {
	return strings.Contains(e.path+"/", "/admin/") || strings.Contains(e.path, "/admin ") || strings.HasPrefix(string(words.Of(e.Handler.Name)), "_admin_")
}

// checksRole reports whether the handler's own code asks what its caller may do.
func (e *endpoint) checksRole() bool {
	return e.who.asksRole(privileged+" level type group*") || slices.ContainsFunc(outline.Within[*ir.Call](e.Handler), authorises) ||
		slices.ContainsFunc(outline.Within[*ir.If](e.Handler), func(b *ir.If) bool { return clue.NamesIn(b.Cond).Has("admin root") })
}

// authorises reports whether a call is named like a check of permission.
func authorises(call *ir.Call) bool {
	name := words.Of(ir.LastName(call))
	return name.Has("authoriz* authoris* permission* perm perms can cannot allowed access* restrict* policy owner* owned owns belongs ensure* enforce") ||
		name.Has("is has check require* assert verify") && name.Has(privileged+" member*")
}
