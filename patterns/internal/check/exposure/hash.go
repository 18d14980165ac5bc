package exposure

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// returnedHashes finds the answers of routes that hold a record whole, with its stored password.
func returnedHashes(f *check.File) (matches []check.Match) {
	for _, route := range clue.Handlers(f) {
		if route.File != f.Code {
			continue
		}
		for _, answer := range answersOf(f, route) {
			s := search{File: f, seen: map[ir.Node]bool{}}
			handler := facts.Function{File: f.Code, Func: route.Handler}
			var field string
			if answer.isType {
				field = s.inTypes(f.Code, answer.what, 0)
			} else {
				field = s.inValue(handler, answer.what, 0)
			}
			if field != "" && !s.isTakenOut(handler, 0) {
				m := check.At(answer.at, "", "This response holds `"+field+"`, so the stored password is sent to the client.")
				m.Repeat.Kind = field // Hiding the field in its class mends them all.
				matches = append(matches, m)
			}
		}
	}
	return matches
}

// answer is a value that a route sends, or the type that its framework sends all fields of.
type answer struct {
	what   ir.Expr
	at     ir.Span
	isType bool
}

func answersOf(f *check.File, route facts.Route) (answers []answer) {
	handler := route.Handler
	around := handler.Annotations
	if route.Class != nil {
		around = slices.Concat(around, route.Class.Annotations)
	}
	if words.In(around...).Has("response_model_exclude response_model_include json_view serialize* render") {
		return nil
	}
	registration, _ := route.Registration.(*ir.Call)
	for i := 0; registration != nil && i < len(registration.Args); i++ {
		if arg := registration.Args[i]; words.OneOf(arg.Name, "response_model response") && !ir.IsNull(arg.Value) {
			return []answer{{arg.Value, arg.Value.Pos(), true}}
		}
	}
	// A view's result is the name of its page, and a resolver's has only the fields that are asked for.
	sendsResult := slices.Contains(handler.Annotations, route.Registration) && !words.In(handler.Annotations...).Has("query mutation") &&
		(!f.Code.Dialect.TypesEnforced || words.In(around...).Has("rest_controller response_body path http_get http_post http_put") ||
			words.In(handler.Result).Has("response_entity"))
	if sendsResult && len(f.Types(f.Code, handler.Result)) > 0 && f.Language != "typescript" {
		return []answer{{handler.Result, handler.Result.Pos(), true}}
	}
	clue.EachOwn(handler, func(n ir.Node) {
		switch n := n.(type) {
		case *ir.Exit:
			if sendsResult && n.Kind == ir.Return && n.Value != nil {
				answers = append(answers, answer{what: n.Value, at: n.Span})
			}
		case *ir.Call:
			if !renders(n) && sends(f, f.Code, n, 0) {
				for _, arg := range n.Args {
					answers = append(answers, answer{what: arg.Value, at: n.Span})
				}
			}
		}
	})
	return answers
}

// sends reports whether a call writes its arguments into the response, itself or as the project's helper for JSON.
func sends(f *check.File, in *ir.File, call *ir.Call, depth int) bool {
	if f.Facts().Of(call).IsSink("response") {
		return true
	}
	said := words.Of(ir.Dotted(call))
	if depth > 0 && said.Has("json") && said.Has("response res encode marshal") {
		return true
	}
	return depth < 2 && said.Has("json respond* response reply") && slices.ContainsFunc(f.Functions(in, call), func(fn facts.Function) bool {
		isLastSent := func(inner *ir.Call) bool {
			return sends(f, fn.File, inner, depth+1) && slices.ContainsFunc(inner.Args, func(arg ir.Arg) bool {
				name, ok := arg.Value.(*ir.Name)
				return ok && slices.ContainsFunc(fn.Params, func(p ir.Param) bool {
					return p.Name == name.ID && len(f.Types(fn.File, p.Type)) == 0 && !words.In(p.Type).Has("response writer context request")
				})
			})
		}
		return slices.ContainsFunc(clue.Own[*ir.Call](fn.Func), isLastSent)
	})
}

// search looks for a stored password in one answer. Its methods return that field's name, or "".
type search struct {
	*check.File
	seen map[ir.Node]bool
}

// maxSteps bounds the variables, records and calls that an answer is followed through.
const maxSteps = 16

func (s search) inValue(fn facts.Function, e ir.Expr, depth int) (field string) {
	if e == nil || depth > maxSteps || s.seen[e] {
		return ""
	}
	s.seen[e] = true
	var parts []ir.Expr
	switch e := e.(type) {
	case *ir.Name:
		given := s.givenTo(fn, e)
		if call, ok := given.(*ir.Call); given == nil || s.Code.Dialect.TypesEnforced && (!ok || !call.New) {
			field = s.inInstance(fn, e)
		}
		parts = []ir.Expr{given}
	case *ir.Index:
		if lit, ok := e.Key.(*ir.Lit); ok && lit.Kind == ir.Number {
			parts = []ir.Expr{e.X}
		}
	case *ir.Cast:
		parts = []ir.Expr{e.X}
	case *ir.Cond:
		parts = []ir.Expr{e.Then, e.Else}
	case *ir.Op:
		if e.Op == ir.Or || e.Op == ir.Coalesce || e.Op == ir.Address {
			parts = e.Args
		}
	case *ir.Record:
		for _, item := range e.Items {
			if key, _ := ir.StringOf(item.Key); namesHash(key) || words.IsPassword(key) {
				return ""
			}
			parts = append(parts, item.Value)
		}
	case *ir.Call:
		return s.inResult(fn, e, depth)
	}
	for i := 0; field == "" && i < len(parts); i++ {
		field = s.inValue(fn, parts[i], depth+1)
	}
	return field
}

func (s search) inResult(fn facts.Function, call *ir.Call, depth int) (field string) {
	functions := s.Functions(fn.File, call)
	switch {
	case len(functions) == 0 && (call.New || words.OneOf(ir.LastName(call), "H Map stringify toObject lean exec")):
		// A new record holds only what it is given.
		if member, ok := call.Fn.(*ir.Member); ok && len(call.Args) == 0 {
			return s.inValue(fn, member.X, depth+1)
		}
		for i := 0; field == "" && i < len(call.Args); i++ {
			field = s.inValue(fn, call.Args[i].Value, depth+1)
		}
		return field
	case s.Code.Dialect.TypesEnforced, len(functions) == 0 && s.Code.Dialect.ClassesQuery && yieldsRecords(call):
		return s.inInstance(fn, call)
	case len(functions) == 0:
		return s.inRows(fn, call)
	}
	for _, callee := range functions {
		field = cmp.Or(field, s.inTypes(callee.File, callee.Result, 0))
		for _, exit := range clue.Own[*ir.Exit](callee.Func) {
			if field == "" && exit.Kind == ir.Return {
				field = s.inValue(callee, exit.Value, depth+1)
			}
		}
		if field != "" && s.isTakenOut(callee, 1) {
			return ""
		}
	}
	return field
}

// yieldsRecords reports whether a query ends in its records, and not in their number or some of their columns.
func yieldsRecords(query *ir.Call) bool {
	said := words.Of(ir.Dotted(query))
	return said.EndsIn("get first one one_or_none all scalar_one to_list") && !said.Has("with_entities values options only project")
}

// inInstance goes by the classes that the interpreter has found a value to have. One that the request filled holds nothing stored.
func (s search) inInstance(fn facts.Function, e ir.Expr) string {
	if fn.File != s.Code || s.Facts()[e] == nil || slices.ContainsFunc(s.Facts().Of(e).Inputs, func(in facts.Input) bool { return in.Form == facts.Plain }) {
		return ""
	}
	return s.inTypes(s.Code, e, 0)
}

// givenTo returns what a variable was last given whole, or as the first of several.
func (s search) givenTo(fn facts.Function, variable *ir.Name) (given ir.Expr) {
	for _, a := range clue.Own[*ir.Assign](fn.Func) {
		if a.End > variable.Start || !slices.Contains(clue.Assigned(a), variable.ID) {
			continue
		}
		given = a.Value
		if pattern, ok := a.Target.(*ir.Record); ok && (pattern.Kind == ir.Map || ir.LastName(pattern.Items[0].Value) != variable.ID) {
			given = &ir.Unknown{}
		}
	}
	return given
}

// isTakenOut reports whether a function, or one that it calls, may empty a password's field or choose among the fields.
func (s search) isTakenOut(fn facts.Function, depth int) bool {
	isField := func(e ir.Expr) bool {
		member, ok := e.(*ir.Member)
		return ok && (namesHash(member.Name) || words.IsPassword(member.Name))
	}
	if depth > 0 && !s.Code.Dialect.TypesEnforced && words.Of(fn.File.Source(fn.Func)).Has("omit pick partial") {
		return true
	}
	return slices.ContainsFunc(clue.Own[ir.Node](fn.Func), func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Assign:
			return isField(n.Target) && isBlank(n.Value)
		case *ir.Op:
			return n.Op == ir.Delete && isField(n.Args[0])
		case *ir.Call:
			called := words.Of(ir.LastName(n))
			if slices.ContainsFunc(n.Args, func(arg ir.Arg) bool { return words.IsPassword(arg.Name) && isBlank(arg.Value) }) {
				return true // A copy is made with the field empty.
			}
			if called.Has("sanitiz* sanitis* redact* mask* strip* scrub* erase* desensiti* omit exclude") ||
				called.Has("password pwd") && (called.Has("clear hide remove without") || len(n.Args) == 1 && isBlank(n.Args[0].Value)) {
				return true
			}
			return depth < 2 && slices.ContainsFunc(s.Functions(fn.File, n), func(callee facts.Function) bool { return s.isTakenOut(callee, depth+1) })
		}
		return false
	})
}

func isBlank(e ir.Expr) bool {
	_, isLiteral := e.(*ir.Lit)
	return isLiteral
}

// namesHash reports whether a field is named for what is stored in place of a password.
func namesHash(name string) bool {
	said := words.Of(name)
	return said.EndsIn("password_hash hashed_password password_hashed password_digest encrypted_password crypted_password hash_password "+
		"passwd_hash pass_hash pw_hash pwd_hash hashed_pw hashed_pwd passwordhash pwhash passhash") && !said.Has("has is")
}
