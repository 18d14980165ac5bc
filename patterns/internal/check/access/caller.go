package access

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/request"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// caller knows which of a function's variables say who is calling.
type caller map[string]bool

func callerIn(fn *ir.Func) caller {
	c := caller{}
	for _, p := range fn.Params {
		if request.IsCaller(p) {
			c[p.Name] = true
		}
	}
	for _, a := range clue.Own[*ir.Assign](fn) {
		if c.within(a.Value) {
			for _, name := range clue.Assigned(a) {
				c[name] = true
			}
		}
	}
	return c
}

func (c caller) within(n ir.Node) bool { return clue.Holds(n, c.is) }

func (c caller) is(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Name:
		return c[e.ID] || words.Of(e.ID).Has("current_user logged_in_user")
	case *ir.Index:
		return ir.LastName(e.X) == "session"
	case *ir.Op:
		return e.Op == ir.In && len(e.Args) == 2 && ir.LastName(e.Args[1]) == "session"
	case *ir.Member:
		return words.Of(ir.Dotted(e)).Has("request_user req_user g_user g_current current_user state_user state_auth req_auth request_auth " +
			"req_session request_session ctx_session res_locals req_decoded req_jwt request_profile request_identity req_uid self_user")
	case *ir.Call:
		return identifies(e)
	}
	return false
}

// identifies reports whether a call yields the signed-in user, or their token's claims.
func identifies(call *ir.Call) bool {
	name := words.Of(ir.Dotted(call))
	if len(call.Args) > 0 {
		key, isText := ir.StringOf(call.Args[0].Value)
		if isText && (name.EndsIn("session_get session_get_attribute") || name.EndsIn("c_get must_get get_string get_uint locals value") && words.Of(key).Has("user* claims")) {
			return true
		}
	}
	// With nothing to go by but the request, it can only mean the caller.
	if words.Of(ir.LastName(call)).EndsIn("get_user require_user get_user_id session_user require_login") && !slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		return !words.OneOf(ir.Dotted(arg.Value), "request req ctx c r db")
	}) {
		return true
	}
	return name.Has("current_user* current_active* current_account current_identity current_login get_jwt* jwt_decode jwt_verify principal get_authentication get_session get_secure_cookie authorized_userid logged* from_context") ||
		name.Has("token auth") && name.Has("verify decode valid* check user require*") || strings.HasSuffix(ir.Dotted(call), "auth")
}

// turnsAway reports whether a function has a branch that depends on who is calling.
func (c caller) turnsAway(fn *ir.Func) bool {
	return slices.ContainsFunc(clue.Own[*ir.If](fn), func(branch *ir.If) bool { return c.within(branch.Cond) })
}
