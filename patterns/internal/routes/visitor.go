package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file keeps what a handler does for a visitor from being taken for a refusal.

const (
	// signedInEntries are the words of what a session holds only after a sign-in, and visitEntries of what it holds before.
	signedInEntries = signedIn + " " + Privileged + " user* uid id email name auth authenticat* authori* claims jwt token* identity login account* " +
		"member* customer* profile passport viewer me"
	visitEntries = "state nonce verifier challenge csrf* xsrf* captcha pending reset cart"
)

// isOfVisit reports whether an expression is, or is asked of, an entry of the session that a visitor may have too, such as an OAuth state or a cart.
func (c Caller) isOfVisit(e ir.Expr) bool {
	for range maxDepth {
		if e = c.Resolved(e); c.isVisitEntry(e) {
			return true
		}
		switch link := e.(type) {
		case *ir.Cast:
			e = link.X
		case *ir.Member:
			e = link.X
		case *ir.Call:
			method, isMethod := link.Fn.(*ir.Member)
			if !isMethod {
				return false
			}
			e = method.X
		default:
			return false
		}
	}
	return false
}

func (c Caller) isVisitEntry(e ir.Expr) bool {
	var session ir.Expr
	var key words.Text
	spell := func(e ir.Expr) words.Text { return words.In(e) + words.Of(strings.Join(c.Of(e).Constants, " ")) }
	switch e := e.(type) {
	case *ir.Member:
		session, key = e.X, words.Of(e.Name)
	case *ir.Index:
		session, key = e.X, spell(e.Key)
	case *ir.Op:
		if e.Op == ir.In {
			session, key = e.Args[1], spell(e.Args[0])
		}
	case *ir.Call:
		if method, isMethod := e.Fn.(*ir.Member); isMethod && len(e.Args) > 0 && words.Of(method.Name).Has("get pop has") {
			session, key = method.X, spell(e.Args[0].Value)
		}
	}
	if values, isMember := session.(*ir.Member); isMember && values.Name == "Values" {
		session = values.X
	}
	return session != nil && words.Of(ir.LastName(session)).EndsIn("session sess") && c.Of(session).Is(facts.Caller) &&
		(key.Has(visitEntries) || !key.Has(signedInEntries))
}

// mayServe reports whether one arm of an undecided condition, which leaves the function, may give a visitor what they asked for.
func (w *walk) mayServe(cond ir.Expr, arm []ir.Stmt, outcome bool) bool {
	code := &ir.Do{Body: arm}
	isForLack := len(testedForPresence(cond, !outcome)) > 0
	return !isForLack && w.serves(arm) && !w.fails(cond) && !w.fails(code) && !w.denies(code) && !w.redirects(code) &&
		len(w.settingsIn(cond, outcome)) == 0 && ir.Holds(code, func(n ir.Node) bool { return ir.AsExpr(n) != nil && n != ir.Node(code) })
}

// isForOtherRequests reports whether a condition holds for every request but those with some value in a field.
func (w *walk) isForOtherRequests(cond ir.Expr) bool {
	op, isOp := cond.(*ir.Op)
	return isOp && op.Op == ir.Not && len(w.Fields(cond)) > 0 && !slices.ContainsFunc(subjects(op.Args[0]), isEmpty) &&
		(len(subjects(op.Args[0])) == 2 || words.Of(ir.LastName(op.Args[0])).Has("equal*"))
}

// onlyRedirects reports whether some statements just send the caller elsewhere, as a visitor's page does with someone who has signed in.
func (w *walk) onlyRedirects(body []ir.Stmt) bool {
	return len(body) > 0 && len(body) <= 2 && w.redirects(body[0])
}

// writes reports whether a statement seems to change stored records.
func (w *walk) writes(s *ir.Eval) bool {
	return ir.Holds(s, func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		return isCall && (Writes(call) || w.changesRecords(call))
	})
}

// changesRecords reports whether the project's code behind a call seems to.
func (w *walk) changesRecords(call *ir.Call) bool {
	return slices.ContainsFunc(w.Of(call).Callees, func(fn *ir.Func) bool { return w.owner.effectsOf(fn, w.depth+1).Writes })
}

// isStepOfSignIn reports whether the route seems to take a visitor part of the way to an account. Its handler tests what they bring, as a guard would.
func (r *Route) isStepOfSignIn() bool {
	said := words.Of(r.Pattern)
	return said.Has("login log_in signin sign_in signup sign_up callback openid oidc saml sso") || said.EndsIn("register") && said.Has("auth user users account*")
}

// isRefusedBy reports whether a handler turns an anonymous request to the route away. A redirect or an error
// is no refusal where it is also how the work ends: after a sign-out, a provider's reply, or a visitor's form.
func (r *Route) isRefusedBy(c *conduct) bool {
	isHandshake := words.Of(r.Pattern).Has("logout log_out signout sign_out oauth* oidc openid saml* sso")
	return c.fate.isRefusal() && !r.signsIn() && (c.fate == thrown || c.denied || !c.worked && !isHandshake)
}
