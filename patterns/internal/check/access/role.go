package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/check/request"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

func isRole(field request.Field) bool {
	return words.Of(field.Key).EndsIn("role roles admin isadmin is_staff superuser privilege privileges permissions user_type access_level")
}

func isIdentity(field request.Field) bool {
	key := words.Of(field.Key)
	return field.Part == request.Cookie && words.OneOf(string(key), "_user_ _username_ _user_name_ _user_id_ _userid_ _uid_ _logged_in_ _loggedin_ _authenticated_") ||
		field.Part == request.Header && key.EndsIn("x_user x_user_id x_username")
}

// trustedRoles finds a role or an identity that is read from a cookie or a
// header, and a role from any other field that a branch depends on.
func trustedRoles(f *check.File) []check.Match {
	if !clue.Mentions(f, "cookie", "x-user", "x_user", "role", "admin") {
		return nil
	}
	var matches []check.Match
	isHandler := map[*ir.Func]bool{}
	for _, route := range f.Routes {
		isHandler[route.Handler] = isHandler[route.Handler] || route.Registration != nil
	}
	for _, fn := range outline.All[*ir.Func](f.Code) {
		in := request.Read(fn, isHandler[fn])
		var trusted []request.Field
		clue.EachOwn(fn, func(n ir.Node) {
			x, _ := n.(ir.Expr)
			field, ok := in.Field(x)
			if ok && field.Part != request.Data && (isRole(field) || isIdentity(field)) &&
				!slices.ContainsFunc(trusted, func(t request.Field) bool { return t.Key == field.Key }) {
				trusted = append(trusted, usedAt(field, fn, x))
			}
		})
		if len(trusted) > 0 && clue.NamesIn(fn.Body...).Has("verify* unsign* decrypt* hmac signature") {
			continue
		}
		for _, field := range append(trusted, decidingRoles(fn, in)...) {
			m := check.At(field.Span, "", "")
			m.Source = "`" + field.Key + "`"
			matches = append(matches, m)
		}
	}
	return matches
}

// usedAt places a field that is a parameter where it is used.
func usedAt(field request.Field, fn *ir.Func, use ir.Expr) request.Field {
	if slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Span == field.Span }) {
		field.Span = use.Pos()
	}
	return field
}

// decidingRoles returns the role fields that a function tests, unless it also
// asks who is calling or stores the role, as an administrator's form does.
func decidingRoles(fn *ir.Func, in *request.Inputs) (fields []request.Field) {
	for _, test := range clue.Comparisons(fn) {
		x, left, right := test.Whole, test.Left, test.Right
		for _, pair := range [][2]ir.Expr{{left, right}, {right, left}} {
			field, isField := in.Field(pair[0])
			if lit, isLiteral := pair[1].(*ir.Lit); isField && isLiteral && isRole(field) && words.Of(lit.Text).Has("admin* root superuser true 1 yes") &&
				field.Part == request.Data && len(fields) == 0 {
				fields = append(fields, usedAt(field, fn, x))
			}
		}
	}
	if len(fields) == 0 {
		return nil
	}
	_, stores := storedRole(fn)
	if who := callerIn(fn); stores || clue.NamesIn(fn.Annotations...).Has("required") && clue.NamesIn(fn.Annotations...).Has(privileged) ||
		slices.ContainsFunc(clue.Own[*ir.If](fn), func(b *ir.If) bool { return who.within(b.Cond) && clue.NamesIn(b.Cond).Has(privileged) }) {
		return nil
	}
	return fields
}

// storedRoles finds the handlers that store a role from the request without asking what their caller may do.
func storedRoles(f *check.File) []check.Match {
	var matches []check.Match
	for _, e := range endpointsOf(f) {
		field, stores := storedRole(e.Handler)
		if !stores || !e.changes() || e.guards.Has(privileged) || e.isAdministrative() || e.grantsKnowingly() {
			continue
		}
		// A chat's messages have roles too.
		if !(e.name + clue.NamesIn(e.Handler.Body...) + clue.SQL(e.Handler)).Has("user users account* register signup profile") || e.name.Has("chat* message* completion*") {
			continue
		}
		if !e.shared(f).Has(privileged) {
			m := check.At(field.Span, "", "")
			m.File, m.Source = e.File, "`"+field.Key+"`"
			matches = append(matches, m)
		}
	}
	return matches
}

func (e *endpoint) grantsKnowingly() bool {
	who, in := e.who(), request.Read(e.Handler, true)
	return slices.ContainsFunc(outline.Within[*ir.Call](e.Handler), authorises) ||
		slices.ContainsFunc(outline.Within[*ir.If](e.Handler), func(branch *ir.If) bool {
			limits := clue.Holds(branch.Cond, func(x ir.Expr) bool {
				op, ok := x.(*ir.Op)
				return ok && op.Op == ir.In && slices.ContainsFunc(in.Within(op.Args[0]), isRole) && !clue.NamesIn(op.Args[1]).Has("admin")
			})
			return limits || who.within(branch.Cond) && clue.NamesIn(branch.Cond).Has(privileged)
		})
}

func storedRole(fn *ir.Func) (request.Field, bool) {
	in := request.Read(fn, true)
	for _, x := range clue.Own[ir.Expr](fn) {
		var stored []request.Field
		switch x := x.(type) {
		case *ir.Assign:
			if _, isVariable := x.Target.(*ir.Name); !isVariable && len(clue.Assigned(x)) == 0 {
				stored = in.Within(x.Value)
			}
		case *ir.Call:
			name := ir.LastName(x)
			if x.New || writes(x) || words.OneOf(name, "execute query run Exec setRole") || words.Of(name).EndsIn("user account") {
				stored = in.Within(x)
			}
		}
		if i := slices.IndexFunc(stored, isRole); i >= 0 {
			return usedAt(stored[i], fn, x), true
		}
	}
	return request.Field{}, false
}
