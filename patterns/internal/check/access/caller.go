package access

import (
	"slices"

	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

const (
	// signedIn words name the signed-in user wherever they stand, as in a project's own helper.
	signedIn = "current_user* current_active* current_account current_identity current_login logged* principal auth_user authenticated* " +
		"get_authentication get_session get_jwt* session_user from_context"
	// identity words do so only as something that is asked of a request.
	identity = "user user_id uid auth authorization session claims jwt identity login"
)

// caller tells which of a function's expressions say who is calling.
type caller struct {
	facts.Table
	fn *ir.Func
}

func (c caller) within(n ir.Node) bool { return c.Derives(n, c.is) }

func (c caller) is(e ir.Expr) bool {
	known := c.Of(e)
	if known.Is(facts.Caller) {
		return true
	}
	switch e := e.(type) {
	case *ir.Name:
		at := slices.IndexFunc(c.fn.Params, func(p ir.Param) bool { return p.Name == e.ID })
		return at >= 0 && isCaller(c.fn.Params[at]) || len(known.Inputs) == 0 && words.Of(e.ID).Has(signedIn)
	case *ir.Member:
		onSelf := c.fn.Self != "" && ir.Dotted(e.X) == c.fn.Self
		name := words.Of(e.Name)
		return len(known.Inputs) == 0 && (name.Has(signedIn) || (onSelf && e.Name == "user" || c.Of(e.X).Is(facts.Request)) && name.Has(identity))
	case *ir.Call:
		return c.identifies(e)
	}
	return false
}

// identifies reports whether a call that no model describes seems to yield the signed-in user, or their token's claims.
func (c caller) identifies(call *ir.Call) bool {
	if _, isField := c.Of(call).Field(); isField && len(c.Of(call).Callees) == 0 {
		return false
	}
	name := words.Of(ir.Dotted(call))
	if method, ok := call.Fn.(*ir.Member); ok && len(call.Args) > 0 && c.Of(method.X).Is(facts.Request) {
		// A guard has left it on the request.
		return clue.NamesIn(call.Args[0].Value).Has(identity + " user*")
	}
	// With no field of the request to go by, a user can only be the caller.
	if name.EndsIn("get_user require_user get_user_id require_login auth") && len(c.Fields(call)) == 0 {
		return true
	}
	if name.EndsIn(identity) && len(call.Args) == 1 && c.Of(call.Args[0].Value).Is(facts.Request) {
		return true
	}
	return name.Has("token auth jwt") && name.Has("verify decode valid* check user require*")
}

// isCaller reports whether a framework or a guard fills a parameter with the signed-in user.
func isCaller(p ir.Param) bool {
	declared := clue.Declared(p)
	return (words.Of(p.Name) + declared).Has(signedIn+" current* authentication claims") ||
		declared.Has("depends security") && declared.Has("user auth* token jwt admin login verify* require* oauth* key") ||
		len(p.Annotations) > 0 && words.Of(ir.LastName(p.Annotations[0])).Has("user") || p.Name == "user" && declared == "__"
}

// turnsAway reports whether the function has a branch that depends on who is calling.
func (c caller) turnsAway() bool {
	return slices.ContainsFunc(clue.Own[*ir.If](c.fn), func(branch *ir.If) bool { return c.within(branch.Cond) })
}

// asksRole reports whether the function has a branch that depends on what its caller may do.
func (c caller) asksRole(roles string) bool {
	return slices.ContainsFunc(outline.Within[*ir.If](c.fn), func(b *ir.If) bool { return c.within(b.Cond) && clue.NamesIn(b.Cond).Has(roles) })
}
