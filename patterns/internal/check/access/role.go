package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

func isRole(field facts.Input) bool {
	return words.Of(field.Key).EndsIn("role roles admin isadmin is_staff superuser privilege privileges permissions user_type access_level")
}

func isIdentity(field facts.Input) bool {
	key := words.Of(field.Key)
	return field.Part == facts.Cookie && words.OneOf(string(key), "_user_ _username_ _user_name_ _user_id_ _userid_ _uid_ _logged_in_ _loggedin_ _authenticated_") ||
		field.Part == facts.Header && key.EndsIn("x_user x_user_id x_username")
}

// trustedRoles finds a role or an identity that is read from a cookie or a
// header, and a role from any other field that a branch depends on.
func trustedRoles(f *check.File) []check.Match {
	if !clue.Mentions(f, "cookie", "x-user", "x_user", "role", "admin") {
		return nil
	}
	var matches []check.Match
	known := f.Facts()
	for _, fn := range outline.All[*ir.Func](f.Code) {
		var trusted []facts.Input
		clue.EachOwn(fn, func(n ir.Node) {
			x, _ := n.(ir.Expr)
			field, ok := known.Of(x).Field()
			if ok && isReadIn(field, fn) && field.Part != facts.Data && (isRole(field) || isIdentity(field)) &&
				!slices.ContainsFunc(trusted, func(t facts.Input) bool { return t.Key == field.Key }) {
				trusted = append(trusted, usedAt(field, fn, x))
			}
		})
		if len(trusted) > 0 && words.In(fn.Body...).Has("verify* unsign* decrypt* hmac signature") {
			continue
		}
		for _, field := range append(trusted, decidingRoles(routes.Caller{Table: known, Func: fn})...) {
			m := check.At(field.Span, "", "")
			m.Source = "`" + field.Key + "`"
			matches = append(matches, m)
		}
	}
	return matches
}

// isReadIn reports whether a function takes a field from the request itself, and not from a helper, which is reviewed too.
func isReadIn(field facts.Input, fn *ir.Func) bool {
	return field.Span != ir.Span{} && fn.Contains(field.Span)
}

// usedAt places a field where it is used, unless the function has read it into a variable.
func usedAt(field facts.Input, fn *ir.Func, use ir.Expr) facts.Input {
	if !isReadIn(field, fn) || use.Pos().Contains(field.Span) || slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Span == field.Span }) {
		field.Span = use.Pos()
	}
	return field
}

// decidingRoles returns the role fields that a function tests, unless it also
// asks who is calling or stores the role, as an administrator's form does.
func decidingRoles(who routes.Caller) (fields []facts.Input) {
	fn := who.Func
	for _, test := range clue.Comparisons(fn) {
		x, left, right := test.Whole, test.Left, test.Right
		for _, pair := range [][2]ir.Expr{{left, right}, {right, left}} {
			field, isField := who.Of(pair[0]).Field()
			if lit, isLiteral := pair[1].(*ir.Lit); isField && isLiteral && isRole(field) && words.Of(lit.Text).Has("admin* root superuser true 1 yes") &&
				field.Part == facts.Data && len(fields) == 0 {
				fields = append(fields, usedAt(field, fn, x))
			}
		}
	}
	if len(fields) == 0 {
		return nil
	}
	if _, stores := storedRole(who); stores || slices.ContainsFunc(fn.Annotations, demandsRole) || asksRole(who) {
		return nil
	}
	return fields
}

// storedRoles finds the handlers that store a role from the request without asking what their caller may do.
func storedRoles(f *check.File) []check.Match {
	var matches []check.Match
	for _, e := range endpointsOf(f) {
		field, stores := storedRole(e.who)
		if !stores || e.grantsKnowingly() {
			continue
		}
		said := words.In(e.Handler.Body...) + clue.SQL(e.Handler)
		name := words.Of(e.Handler.Name)
		if e.lacks(func(r *routes.Route) bool {
			// A chat's messages have roles too.
			return !(r.Words() + said).Has("user users account* register signup profile") || r.Words().Has("chat* message* completion*") ||
				!r.Effects().Writes || r.IsAdministrative() || hasRoleGuard(r) || e.servesKeyHolder(r)
		}) != nil || name.Has("register signup sign_up") && len(f.AllRoutes().Answering(f.Path, e.Handler.Span)) == 0 {
			m := check.At(field.Span, "", "")
			m.Source = "`" + field.Key + "`"
			matches = append(matches, m)
		}
	}
	return matches
}

// hasRoleGuard reports whether a route asks anything of its caller's role or permissions.
func hasRoleGuard(r *routes.Route) bool {
	return r.Front().Has(routes.Privileged) ||
		slices.ContainsFunc(r.Verdict().Tests, func(t routes.Test) bool { return t.Kind == spec.Authorises && !t.Owner })
}

// asksRole reports whether a function has a branch that depends on what its caller may do.
func asksRole(who routes.Caller) bool {
	return slices.ContainsFunc(outline.Within[*ir.If](who.Func), func(b *ir.If) bool {
		// A test that is given nothing can only be about the caller.
		isImplicit := clue.Holds(b.Cond, func(x ir.Expr) bool {
			call, isCall := x.(*ir.Call)
			return isCall && len(call.Args) == 0 && ir.Dotted(call.Fn) == ir.LastName(call) && words.Of(ir.LastName(call)).Has(routes.Privileged)
		})
		return isImplicit || who.Within(b.Cond) && words.In(b.Cond).Has(routes.Privileged)
	})
}

func (e *endpoint) grantsKnowingly() bool {
	return asksRole(e.who) || slices.ContainsFunc(outline.Within[*ir.Call](e.Handler), authorises) ||
		slices.ContainsFunc(outline.Within[*ir.If](e.Handler), func(branch *ir.If) bool {
			return clue.Holds(branch.Cond, func(x ir.Expr) bool {
				op, ok := x.(*ir.Op)
				return ok && op.Op == ir.In && slices.ContainsFunc(e.who.Fields(op.Args[0]), isRole) && !words.In(op.Args[1]).Has("admin")
			})
		})
}

func storedRole(who routes.Caller) (facts.Input, bool) {
	fn := who.Func
	for _, x := range clue.Own[ir.Expr](fn) {
		var stored []facts.Input
		switch x := x.(type) {
		case *ir.Assign:
			if _, isVariable := x.Target.(*ir.Name); !isVariable && len(clue.Assigned(x)) == 0 {
				stored = who.Fields(x.Value)
			}
		case *ir.Call:
			if x.New || routes.Writes(x) || who.Of(x).IsSink("sql") || words.Of(ir.LastName(x)).EndsIn("user account set_role") {
				for _, arg := range x.Args {
					stored = append(stored, who.Fields(arg.Value)...)
				}
			}
		}
		if i := slices.IndexFunc(stored, isRole); i >= 0 {
			return usedAt(stored[i], fn, x), true
		}
	}
	return facts.Input{}, false
}

func demandsRole(annotation ir.Expr) bool {
	return words.Of(ir.LastName(annotation)).Has(routes.Privileged)
}
