package exposure

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/check/request"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// returnedCredentials weighs the credentials that reach a response, and adds
// what reaches one without a name: whole rows, the environment, a model's fields.
func returnedCredentials(f *check.File) []check.Match {
	matches := clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		source := words.Of(m.Source)
		// Handing a user their own token, key or first password is what these routes are for.
		if source.Has("token jwt authorization") {
			return false
		}
		if at.InNames().Has("create* generate* new rotate* regenerate* setup enable* totp otp mfa 2fa") && !source.Has("password") ||
			refillsForm(at) || isInsideAnother(m, at) || source.Has("api_key apikey") || source.EndsIn("secret") && !source.Has("app jwt") {
			m.Confidence = finding.LowConfidence
		}
		return true
	})
	add := func(span ir.Span, message string) {
		if !slices.ContainsFunc(matches, func(m check.Match) bool { return m.Span.Contains(span) || span.Contains(m.Span) }) {
			matches = append(matches, check.At(span, "", message))
		}
	}
	for _, route := range f.Routes {
		if route.File == f.Code {
			for _, leak := range leaksOf(route.Handler) {
				add(leak.span, leak.what+" appears to be sent to the client.")
			}
		}
	}
	if clue.Mentions(f, "password") {
		for _, class := range outline.All[*ir.Class](f.Code) {
			for _, span := range serialisedPasswords(f, class) {
				add(span, "The stored password is among the fields that this class gives out.")
			}
		}
	}
	return matches
}

// refillsForm reports whether a page is given back the password that its own form sent.
func refillsForm(at clue.Place) bool {
	return at.Func != nil && at.Call != nil && words.Of(ir.LastName(at.Call)).Has("render*") &&
		slices.ContainsFunc(request.Read(at.Func, false).Within(at.Call), func(field request.Field) bool { return clue.IsPassword(field.Key) })
}

type leak struct {
	span ir.Span
	what string
}

// leaksOf follows private data through a handler's variables into its responses.
func leaksOf(fn *ir.Func) (leaks []leak) {
	held := map[string]string{}
	selected := false
	for _, n := range clue.Own[ir.Node](fn) {
		switch n := n.(type) {
		case *ir.Lit:
			if statement := clue.SQL(n); statement != "" {
				selected = selectsPasswords(statement)
			}
		case *ir.Assign:
			what := privateIn(n.Value, held)
			if statement := clue.SQL(n); fetches(n.Value) && (selectsPasswords(statement) || statement == "" && selected) {
				what = "A row with the user's password"
			}
			for _, name := range clue.Assigned(n) {
				held[name] = what
			}
		}
		if sent := sentBy(n); sent != nil {
			if what := privateIn(sent, held); what != "" {
				leaks = append(leaks, leak{n.Pos(), what})
			}
		}
	}
	return leaks
}

func selectsPasswords(statement words.Text) bool {
	return statement.Has("select_all_from_user select_all_from_users password_from password_hash_from")
}

func fetches(e ir.Expr) bool {
	return clue.Holds(e, func(x ir.Expr) bool {
		_, isCall := x.(*ir.Call)
		return isCall && words.Of(ir.LastName(x)).Has("fetch* query")
	})
}

// sentBy returns the data that a statement or a call sends as it is, not through a template.
func sentBy(n ir.Node) ir.Expr {
	switch n := n.(type) {
	case *ir.Exit:
		if n.Kind == ir.Return {
			return n.Value
		}
	case *ir.Call:
		if words.Of(ir.Dotted(n)).Has("res reply c self") && words.OneOf(ir.LastName(n), "json send JSON write") && len(n.Args) > 0 {
			return n.Args[len(n.Args)-1].Value
		}
	}
	return nil
}

// privateIn words the private data that a value holds whole, or returns "".
func privateIn(e ir.Expr, held map[string]string) string {
	if _, isIndex := e.(*ir.Index); !isIndex && words.OneOf(ir.Dotted(e), "request.META request.environ os.environ os.environ.copy os.environ.items process.env os.Environ") {
		return "The whole environment, with any secret in it,"
	}
	if _, isIndex := e.(*ir.Index); !isIndex && words.OneOf(ir.Dotted(e), "app.config app.config.items current_app.config current_app.config.items") {
		return "The application's whole configuration, with its secret key,"
	}
	if holdsWholeUsers(e) {
		return "A user's whole record, with the stored password,"
	}
	var parts []ir.Expr
	switch e := e.(type) {
	case *ir.Name:
		return held[e.ID]
	case *ir.Member:
		if isStoredPassword(e) {
			return "A password's hash"
		}
	case *ir.Record:
		for _, item := range e.Items {
			parts = append(parts, item.Value)
		}
	case *ir.Do:
		// A comprehension that keeps each row whole.
		said := clue.NamesIn(e)
		if said.Has("user users") && clue.Holds(e, func(x ir.Expr) bool { return ir.LastName(x) == "__dict__" }) {
			return "A user's whole record, with the stored password,"
		}
		if slices.ContainsFunc(outline.Within[*ir.Record](e), copiesPassword) {
			return "Each row's password"
		}
		if said.Has("dict items") && !said.Has("password secret startswith to_dict") && len(outline.Within[*ir.If](e)) == 0 {
			parts = append(parts, outline.Within[ir.Expr](e)[1:]...)
			parts = slices.DeleteFunc(parts, func(x ir.Expr) bool { _, isDo := x.(*ir.Do); return isDo })
		}
	case *ir.Call:
		if words.OneOf(ir.LastName(e), "jsonify dict list str dumps stringify JsonResponse JSONResponse json_response HttpResponse Response make_response H") {
			for _, arg := range e.Args {
				parts = append(parts, arg.Value)
			}
		}
	}
	for _, part := range parts {
		if what := privateIn(part, held); what != "" {
			return what
		}
	}
	return ""
}

// copiesPassword reports whether a record gives a column of a row out as its password.
func copiesPassword(record *ir.Record) bool {
	return slices.ContainsFunc(record.Items, func(item ir.Item) bool {
		key, _ := ir.StringOf(item.Key)
		_, isColumn := item.Value.(*ir.Index)
		return isColumn && clue.IsPassword(key)
	})
}

// holdsWholeUsers reports whether an expression is users with every field, as a framework turns them into data.
func holdsWholeUsers(e ir.Expr) bool {
	call, isCall := e.(*ir.Call)
	switch name := ir.Dotted(e); {
	case words.OneOf(name, "user.__dict__ current_user.__dict__"):
		return true
	case !isCall:
		return false
	case words.OneOf(name, "User.objects.values User.objects.all.values User.objects.filter.values"):
		return len(call.Args) == 0
	case words.OneOf(name, "model_to_dict vars"):
		return len(call.Args) == 1 && words.OneOf(ir.Dotted(call.Args[0].Value), "user request.user")
	}
	return ir.Dotted(e) == "serializers.serialize" && len(call.Args) == 2 && strings.HasPrefix(ir.Dotted(call.Args[1].Value), "User.objects.")
}

func isStoredPassword(e ir.Expr) bool {
	return words.OneOf(string(words.Of(clue.ValueName(e))), "_password_hash_ _hashed_password_ _password_digest_ _pw_hash_")
}

// serialisedPasswords returns where a class lists a password among the fields that it turns into a response.
func serialisedPasswords(f *check.File, class *ir.Class) (spans []ir.Span) {
	for _, method := range class.Methods {
		if !words.OneOf(method.Name, "to_dict as_dict to_json serialize toJSON json") || !words.Of(class.Name).Has("user account customer employee") {
			continue
		}
		for _, record := range outline.Within[*ir.Record](method) {
			for _, item := range record.Items {
				if item.Key != nil && (isStoredPassword(item.Value) || clue.IsPassword(clue.ValueName(item.Value))) {
					spans = append(spans, item.Value.Pos())
				}
			}
		}
	}
	name := words.Of(class.Name)
	if !name.Has("serializer") || name.Has("login regist* sign* create* change* reset* password") || words.Of(f.Code.Source(class)).Has("write_only") ||
		slices.ContainsFunc(class.Fields, func(field ir.Field) bool { return field.Name == "password" }) {
		return spans
	}
	for _, inner := range outline.Within[*ir.Class](class) {
		for _, field := range inner.Fields {
			listed := clue.NamesIn(field.Value)
			if field.Name == "fields" && (listed.Has("password") || listed == "_all_" && name == "_user_serializer_") {
				spans = append(spans, field.Span)
			}
		}
	}
	return spans
}
