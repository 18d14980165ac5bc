package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// The models say what the libraries call the signed-in user. These words are the fallback for a project's own names.
const (
	// signedIn words name the signed-in user wherever they stand.
	signedIn = "current_user* current_active* current_account current_identity current_login current_member logged* principal auth_user " +
		"authenticated* get_authentication get_session get_server_session get_jwt* session_user signed_in"
	// identity words do so only as something that is asked of a request.
	identity = "user user_id uid auth authorization session claims jwt identity login viewer account role roles permissions"
	// machinery words end the names of what keeps users and sessions, and is there for every request.
	machinery = "manager store service repo repository config factory"
	// proofs are the fields of a request that carry a credential.
	proofs = "authorization auth token* jwt bearer session* sid api_key apikey access_key secret"
	// lenient words ask a check to let an anonymous caller through.
	lenient = "optional skip_auth allow_anonymous anonymous_allowed no_auth public required_false auto_error_false require_auth_false"
)

// Caller tells which of a function's expressions say who is calling.
type Caller struct {
	facts.Table
	Func *ir.Func
	// given has a bit for each parameter that is known to be the caller.
	given uint32
	// yields reports whether a function of the project returns something about the caller. It is nil if none is followed.
	yields func(*ir.Func) bool
	// named, unless nil, keeps the answers of names. A walk asks about most expressions several times.
	named map[ir.Expr]bool
}

// Within reports whether anything at or below a node is, or was made from, the caller.
func (c Caller) Within(n ir.Node) bool { return c.Derives(n, c.names) }

// Is reports whether an expression is the caller, a part of the caller, or their credential.
func (c Caller) Is(e ir.Expr) bool {
	steps := maxSteps
	return c.is(e, &steps)
}

// maxSteps bounds the definitions and operands that one question follows.
const maxSteps = 40

func (c Caller) is(e ir.Expr, steps *int) bool {
	if *steps--; *steps < 0 || e == nil {
		return false
	}
	if c.names(e) {
		return true
	}
	switch x := e.(type) {
	case *ir.Name:
		defined := c.Resolved(x)
		// The caller's own record is looked up by what is known of the caller.
		return defined != e && (c.is(defined, steps) || words.Of(x.ID).Has(signedIn) && c.Within(defined))
	case *ir.Member:
		return c.is(x.X, steps)
	case *ir.Index:
		return c.is(x.X, steps)
	case *ir.Cast:
		return c.is(x.X, steps)
	case *ir.Assign:
		return c.is(x.Value, steps)
	case *ir.Record:
		// One expression may yield a value and whether it has one.
		return len(x.Items) == 2 && x.Items[0].Value.Pos() == x.Span && c.is(x.Items[0].Value, steps)
	case *ir.Op:
		return slices.ContainsFunc(x.Args, func(operand ir.Expr) bool { return c.is(operand, steps) })
	case *ir.Cond:
		return c.is(x.Then, steps) || c.is(x.Else, steps)
	case *ir.Call:
		method, isMethod := x.Fn.(*ir.Member)
		converts := len(x.Args) == 1 && words.OneOf(ir.Dotted(x.Fn), "bool int str Boolean Number String")
		return isMethod && c.is(method.X, steps) || converts && c.is(x.Args[0].Value, steps)
	}
	return false
}

// names reports whether an expression says who is calling by itself, whatever it was made from.
func (c Caller) names(e ir.Expr) bool {
	isNamed, isKnown := c.named[e]
	if !isKnown {
		if isNamed = c.spellsCaller(e); c.named != nil {
			c.named[e] = isNamed
		}
	}
	return isNamed
}

func (c Caller) spellsCaller(e ir.Expr) bool {
	known := c.Of(e)
	if known.Is(facts.Caller) || slices.ContainsFunc(known.Inputs, isCredential) {
		return true
	}
	switch e := e.(type) {
	case *ir.Name:
		if known.Is(facts.Request) {
			return false
		}
		isLookup := func(n ir.Node) bool { call, isCall := n.(*ir.Call); return isCall && len(call.Args) > 0 }
		isNamedSo := len(known.Inputs) == 0 && words.Of(e.ID).Has(signedIn) && !words.Of(e.ID).EndsIn(machinery) && !ir.Holds(c.Resolved(e), isLookup)
		at := slices.IndexFunc(c.Func.Params, func(p ir.Param) bool { return p.Name == e.ID })
		return at >= 0 && (c.given&(1<<at) != 0 || IsCallerParam(c.Func.Params[at])) || isNamedSo || c.isTakenFromRequest(e) || c.isAuthenticated(e)
	case *ir.Member:
		name := words.Of(e.Name)
		return len(known.Inputs) == 0 && (name.Has(signedIn) && !name.Has("repo* service store") || c.IsContext(e.X) && name.Has(identity) ||
			c.isSelf(e.X) && words.OneOf(e.Name, "user user_id userId"))
	case *ir.Index:
		return len(known.Inputs) == 0 && c.IsContext(e.X) && words.In(e.Key).Has(identity)
	case *ir.Op:
		return e.Op == ir.In && c.holdsCredential(e.Args[1], e.Args[0])
	case *ir.Call:
		return c.identifies(e)
	}
	return false
}

// holdsCredential reports whether a key of some part of a request is that of a credential.
func (c Caller) holdsCredential(whole, key ir.Expr) bool {
	part, isPart := c.Of(whole).Part()
	text, _ := ir.StringOf(key)
	return isPart && isCredential(facts.Input{Part: part, Key: text})
}

func isCredential(in facts.Input) bool {
	key := words.Of(in.Key)
	return in.Form != facts.Computed &&
		(in.Part != facts.Data && key.Has(proofs) && !key.Has(visitEntries) || key.EndsIn("api_key access_token"))
}

// isTakenFromRequest reports whether a name is one that a pattern takes out of a request's context, as in { user } = ctx.
func (c Caller) isTakenFromRequest(e *ir.Name) bool {
	if !words.OneOf(e.ID, "user session auth viewer userId") || len(c.Of(e).Inputs) > 0 {
		return false
	}
	from := c.Resolved(e)
	return from != ir.Expr(e) && c.IsContext(from) ||
		from == ir.Expr(e) && slices.ContainsFunc(c.Func.Params, func(p ir.Param) bool { return p.Pattern != nil })
}

// isAuthenticated reports whether a name is the user that a call of authenticate gives its callback, after an error.
func (c Caller) isAuthenticated(e *ir.Name) bool {
	return e.ID == "user" && ir.Holds(c.Func, func(n ir.Node) bool {
		call, isCall := n.(*ir.Call)
		if !isCall || len(call.Args) == 0 || ir.LastName(call) != "authenticate" {
			return false
		}
		callback, isFunc := call.Args[len(call.Args)-1].Value.(*ir.Func)
		return isFunc && callback.Contains(e.Span) && len(callback.Params) > 1 && callback.Params[1].Name == e.ID
	})
}

func (c Caller) isSelf(e ir.Expr) bool { return c.Func.Self != "" && ir.Dotted(e) == c.Func.Self }

// IsContext reports whether an expression is the request, or something that lives as long and that guards write to.
func (c Caller) IsContext(e ir.Expr) bool {
	known := c.Of(e)
	if known.Is(facts.Request) {
		return true
	}
	switch e := e.(type) {
	case *ir.Name:
		isFirstOf := func(n ir.Node) bool {
			fn, isFunc := n.(*ir.Func)
			return isFunc && len(fn.Params) > 1 && fn.Params[0].Name == e.ID && fn.Params[len(fn.Params)-1].Name == "next"
		}
		// The middleware may be one that the function makes. Only a short name is worth that search.
		isMiddlewares := isFirstOf(c.Func) || len(e.ID) == 1 && ir.Holds(c.Func, isFirstOf)
		return isMiddlewares || len(known.Inputs) == 0 && words.OneOf(e.ID, "ctx context request req locals g")
	case *ir.Member:
		return len(known.Inputs) == 0 && words.OneOf(e.Name, "ctx context state locals var request req")
	case *ir.Call:
		method, isMethod := e.Fn.(*ir.Member)
		return isMethod && len(e.Args) == 0 && c.IsContext(method.X) && words.Of(method.Name).Has("context request")
	}
	return false
}

// identifies reports whether a call yields the signed-in user, their token's claims, or a verdict on them.
func (c Caller) identifies(call *ir.Call) bool {
	known := c.Of(call)
	if known.Is(string(spec.Authenticates)) || known.Is(string(spec.Authorises)) {
		return true
	}
	if _, isField := known.Field(); isField && len(known.Callees) == 0 {
		return false
	}
	name := words.Of(ir.Dotted(call))
	if len(call.Args) == 2 && name.EndsIn("get value") && c.IsContext(call.Args[0].Value) {
		if key, _ := ir.StringOf(call.Args[1].Value); words.Of(key).Has(identity) {
			return true // A helper fetches what a guard has left on the request.
		}
	}
	if c.yields != nil && slices.ContainsFunc(known.Callees, hasBody) {
		asksRequest := len(call.Args) == 1 && c.IsContext(call.Args[0].Value) && name.Has(signedIn) && !name.EndsIn(machinery)
		return !isLenient(call) && (slices.ContainsFunc(known.Callees, c.yields) || asksRequest)
	}
	if method, ok := call.Fn.(*ir.Member); ok && len(call.Args) > 0 && c.IsContext(method.X) {
		// A guard has left it on the request.
		key := call.Args[0].Value
		said := words.In(key) + words.Of(strings.Join(c.Of(key).Constants, " "))
		isEntry := words.Of(method.Name).Has("get value local locals attribute has header cookie cookies") && !said.Has(machinery)
		return len(call.Args) == 1 && isEntry && (said.Has(identity+" user* admin") || said == "_key___" && c.Func.Name != "")
	}
	givenContext := slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return c.IsContext(arg.Value) })
	switch {
	case name.Has(signedIn) && len(known.Inputs) == 0, givenContext && len(call.Args) == 1 && name.EndsIn(identity+" caller caller_of from_context"):
		return true
	case name == "_user_" && len(call.Args) == 0, name.EndsIn("get_user require_user get_user_id require_login auth"):
		// With no field of the request to go by, a user can only be the caller.
		return len(c.Fields(call)) == 0
	}
	return name.Has("token auth jwt") && name.Has("verify decode valid* check user require*") && !name.Has("csrf* xsrf* captcha") &&
		!slices.ContainsFunc(c.Fields(call), func(in facts.Input) bool { return !isCredential(in) })
}

func hasBody(fn *ir.Func) bool { return !fn.Abstract }

func isLenient(call *ir.Call) bool {
	name := words.Of(ir.LastName(call))
	return name.Has("allow*") && name.Has("unauthenticated anonymous guest*") || slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		said := words.Of(arg.Name + string(words.In(arg.Value)))
		return said.Has(lenient) && !said.Has("optional_false skip_auth_false public_false")
	})
}

// IsCallerParam reports whether a framework or a guard fills a parameter with the signed-in user.
func IsCallerParam(p ir.Param) bool {
	declared := words.In(slices.Concat(p.Annotations, []ir.Expr{p.Type, p.Default})...)
	return (words.Of(p.Name) + declared).Has(signedIn+" authentication auth_token claims caller") ||
		declared.Has("depends security") && declared.Has("user auth* token jwt admin login verify* require* oauth* key") ||
		len(p.Annotations) > 0 && words.Of(ir.LastName(p.Annotations[0])).Has("user auth") || p.Name == "user" && declared == "__"
}
