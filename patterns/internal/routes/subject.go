package routes

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// The words of a route's path and of its handler's name say what it is about.
const (
	// Public words name what a visitor must reach without signing in.
	Public = "login log_in signin sign_in logout log_out signout sign_out register registration signup sign_up auth authenticate oauth* sso saml " +
		"oidc callback webhook* hook forgot* lost_password reset_password password_reset recover* verify verification confirm* activate token refresh otp mfa " +
		"health* ping public static captcha contact subscribe unsubscribe feedback invite invitation setup install robots favicon exists share*"
	operating = "admin* debug internal backup* dump logs secret* env exec execute command cmd shell sql"
	// Personal words name records that belong to someone.
	Personal = "user users userinfo account* profile* order orders invoice* payment* pay message* note notes document* file files upload* download* ticket* " +
		"customer* patient* employee* salary salaries payroll transaction* transfer* card cards wallet* balance address* booking* reservation* " +
		"appointment* record records report* cart basket statement* grade* student* loan* receipt* todo* task* password* passphrase* credential* key keys"
)

// Words returns the words of the route's path and of its handler's name.
func (r *Route) Words() words.Text { return words.Of(r.Pattern + " " + r.Handler.Name) }

// IsAdministrative reports whether the route lies under an admin folder, or its handler is named for one.
func (r *Route) IsAdministrative() bool {
	return slices.Contains(strings.FieldsFunc(r.Pattern, func(c rune) bool { return c == '/' || c == '.' }), "admin") ||
		strings.HasPrefix(string(words.Of(r.Handler.Name)), "_admin_") || r.IsAssumed() && strings.Contains(r.Step.File.Path, "controllers/admin/")
}

// Operates reports whether the route seems to run the application, and not to serve its users.
func (r *Route) Operates() bool {
	said := words.Of(r.Pattern)
	// A page often reads its public settings from such a path.
	// So does one that asks a tool for its version.
	return slices.Contains(r.Effects().Sinks, "command") && !said.Has("version* info about") || r.IsAdministrative() || said.Has(operating) && !said.Has("internal_error internal_server") ||
		said.Has("config configuration") && r.Effects().Writes && !r.OnlyFetches()
}

// IsNamedForOperators reports whether the route's path says that it is for debugging, or ends in what only operators may see.
func (r *Route) IsNamedForOperators() bool {
	return words.Of(r.Pattern).Has("debug") || words.Of(path.Base(r.Pattern)).Has(operating)
}

// Answers reports whether the handler does anything of its own, unlike a stub or one that ends by handing the request on.
func (r *Route) Answers() bool {
	fn := r.Handler.Func
	if fn == nil {
		return true
	}
	if len(fn.Body) == 0 {
		return false
	}
	last, isEval := fn.Body[len(fn.Body)-1].(*ir.Eval)
	return !isEval || ir.LastName(last.X) != "next" || r.Effects().Writes
}

// OnlyFetches reports whether the route's method is one that is meant to change nothing.
func (r *Route) OnlyFetches() bool { return words.OneOf(r.Method, "GET HEAD OPTIONS") }

// IsPrivate reports whether the route seems to operate the application, or to read someone's records.
func (r *Route) IsPrivate() bool {
	name, does := r.Words(), r.Effects()
	switch {
	case r.Operates():
		return true
	case name.Has("avatar* picture*") || name.Has("profile") && name.Has("username"):
		// A picture, or a page at a user's name, is usually meant for everyone.
		return false
	}
	return name.Has(Personal) && (does.Reads || slices.Contains(does.Sinks, "path"))
}

// Home returns the place of the route's handler, or that of its registration if the handler's code is not the project's.
func (r *Route) Home() facts.Place {
	switch h := r.Handler; {
	case h.Func != nil:
		return facts.Place{File: h.Home, Span: h.Func.Span}
	case h.Class != nil:
		return facts.Place{File: h.Home, Span: h.Class.Span}
	}
	return r.Step.Place
}

// signsIn reports whether the route is where a caller hands in credentials. It turns away wrong ones, and is open all the same.
func (r *Route) signsIn() bool {
	said := words.Of(r.Pattern)
	return said.EndsIn("login log_in signin sign_in callback") ||
		r.Method == Post && said.EndsIn("authenticate session sessions auth_token oauth_token oidc_token access_token")
}

// signsInWith reports whether the route signs a caller in, or starts to at the provider that a layer names, as /auth/github does.
func (r *Route) signsInWith(l *link) bool {
	above, provider := path.Split(strings.TrimSuffix(r.Pattern, "/"))
	return r.signsIn() || words.Of(above).EndsIn("auth oauth oauth2 login signin sso") && demandOf(*l.Layer).Has(strings.ToLower(provider))
}

// checksCredentialsIn reports whether the route signs a caller in, and a layer that no other kind of route has does that work.
func (r *Route) checksCredentialsIn(l *link) bool {
	isOwn := slices.ContainsFunc(r.Step.Chain, func(own facts.Layer) bool { return own.Place == l.Place })
	if !isOwn || !r.signsInWith(l) || words.Of(l.Name).Has(insisting+" logged* "+Privileged) {
		return false
	}
	return !slices.ContainsFunc(r.owner.Routes, func(other *Route) bool {
		return !other.signsInWith(l) && slices.ContainsFunc(other.link().front, func(same *link) bool {
			return same.Name == l.Name && same.Func == l.Func && slices.Equal(same.Args, l.Args)
		})
	})
}
