package exposure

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

// returnedCredentials weighs the credentials that reach a response, and adds
// what reaches one without a name: whole rows, the environment, a model's fields.
func returnedCredentials(f *check.File) []check.Match {
	matches := clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		source := words.Of(m.Source)
		// Handing a user their own token, key or first password is what these routes are for.
		if source.Has("token jwt authorization") {
			return false
		}
		handsOut := at.InNames().Has("create* generate* new rotate* regenerate* setup enable* totp otp mfa 2fa") && !source.Has("password") ||
			source.Has("api_key apikey") || source.EndsIn("secret") && !source.Has("app jwt")
		m.Doubt(facts.HarmlessPurpose, handsOut || refillsForm(f, at))
		m.Doubt(facts.HarmlessPurpose, isMadeForCaller(f, m))
		m.Doubt(facts.LookedUp, isInsideAnother(m, at))
		m.Doubt(facts.Checked, isBlanked(at, source))
		return true
	})
	add := func(span ir.Span, message string) {
		if !slices.ContainsFunc(matches, func(m check.Match) bool { return m.Span.Contains(span) || span.Contains(m.Span) }) {
			matches = append(matches, check.At(span, "", message))
		}
	}
	for _, route := range f.Routes {
		if route.File == f.Code {
			for _, leak := range (response{f.Facts(), route.Handler}).leaks() {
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

// isMadeForCaller reports whether a credential is a variable that its own function has filled from a generator,
// as is done to hand out a first password.
func isMadeForCaller(f *check.File, m *check.Match) bool {
	if len(m.Trace) == 0 || m.Trace[0].File != f.Code {
		return false
	}
	return slices.ContainsFunc(outline.Starting[*ir.Name](f.Code, m.Trace[0].Span), func(variable *ir.Name) bool {
		return words.In(f.Facts().Of(variable).Definitions...).Has("gen* new random* reset*")
	})
}

// isBlanked reports whether a function empties a credential's field, or the text in it, on every way to where it sends the record.
func isBlanked(at clue.Place, credential words.Text) bool {
	if at.Func == nil || at.Call == nil {
		return false
	}
	blanked := false
	for _, a := range outline.Starting[*ir.Assign](at.File, ir.Span{Start: at.Near().Start, End: at.Statement.Start}) {
		record, below, _ := strings.Cut(ir.Dotted(a.Target), ".")
		field, _, _ := strings.Cut(below, ".")
		isSent := clue.Holds(at.Call, func(e ir.Expr) bool { name, ok := e.(*ir.Name); return ok && name.ID == record })
		if field == "" || !isSent || !strings.Contains(string(credential), string(words.Of(field))) {
			continue
		}
		switch lit, isLiteral := a.Value.(*ir.Lit); {
		case !isLiteral:
			blanked = false
		case lit.Kind == ir.String || lit.Kind == ir.Null:
			conditions := clue.At(at.File, a.Span).Conditions
			blanked = blanked || len(conditions) == 0 || slices.Contains(at.Conditions, conditions[len(conditions)-1])
		}
	}
	return blanked
}

// refillsForm reports whether a page is given back the password that its own form sent.
func refillsForm(f *check.File, at clue.Place) bool {
	// What a page writes between its own tags, under such a name, is a form's field, its label or its error.
	if at.Call != nil && slices.ContainsFunc(at.Call.Args, func(arg ir.Arg) bool { return arg.Name == "page" && arg.Value.Pos().End == at.Call.Start }) {
		return true
	}
	return at.Call != nil && renders(at.Call) && slices.ContainsFunc(f.Facts().Fields(at.Call), func(field facts.Input) bool { return words.IsPassword(field.Key) })
}

func renders(call *ir.Call) bool { return words.Of(ir.LastName(call)).Has("render* template*") }

type leak struct {
	span ir.Span
	what string
}

// response is what a handler sends as it is, not through a template.
type response struct {
	facts.Table
	fn *ir.Func
}

func (r response) leaks() (leaks []leak) {
	for _, n := range clue.Own[ir.Node](r.fn) {
		var sent ir.Expr
		switch n := n.(type) {
		case *ir.Exit:
			if n.Kind == ir.Return {
				sent = n.Value
			}
		case *ir.Call:
			if r.Of(n).IsSink("response") {
				sent = n
			}
		}
		if what := r.privateIn(sent, 0); what != "" {
			leaks = append(leaks, leak{n.Pos(), what})
		}
	}
	return leaks
}

// maxNesting bounds the variables and records that private data is followed through.
const maxNesting = 8

// privateIn words the private data that a value holds whole, or returns "".
func (r response) privateIn(e ir.Expr, depth int) string {
	call, isCall := e.(*ir.Call)
	switch {
	case e == nil || depth > maxNesting:
		return ""
	case r.Of(e).Is(facts.Secrets) && (!isCall || len(call.Args) == 0):
		return "The whole environment or configuration, with any secret in it,"
	case r.isWholeUser(e):
		return "A user's whole record, with the stored password,"
	case isCall && depth > 0 && r.fetchesPasswords(call):
		return "A row with the user's password"
	}
	var parts []ir.Expr
	switch e := e.(type) {
	case *ir.Name:
		parts = r.Of(e).Definitions[:min(1, len(r.Of(e).Definitions))]
	case *ir.Member:
		if isStoredPassword(e) {
			return "A password's hash"
		}
	case *ir.Record:
		for _, item := range e.Items {
			parts = append(parts, item.Value)
		}
	case *ir.Do:
		if slices.ContainsFunc(outline.Within[*ir.Record](e), copiesPassword) {
			return "Each row's password"
		}
		// A comprehension that keeps each row whole.
		if said := words.In(e); said.Has("dict items") && !said.Has("password secret startswith to_dict") && len(outline.Within[*ir.If](e)) == 0 {
			parts = slices.DeleteFunc(outline.Within[ir.Expr](e), func(x ir.Expr) bool { _, isDo := x.(*ir.Do); return isDo })
		}
	case *ir.Call:
		if r.Of(e).IsSink("response") && !renders(e) || words.OneOf(ir.LastName(e), "dict list str dumps stringify H") {
			for _, arg := range e.Args {
				parts = append(parts, arg.Value)
			}
		}
	}
	for _, part := range parts {
		if what := r.privateIn(part, depth+1); what != "" {
			return what
		}
	}
	return ""
}

// isWholeUser reports whether an expression turns users into all of their fields.
func (r response) isWholeUser(e ir.Expr) bool {
	if !r.Of(e).Is(facts.AllFields) {
		return false
	}
	subject := e
	switch e := e.(type) {
	case *ir.Member:
		subject = e.X
	case *ir.Call:
		if len(e.Args) > 0 {
			// Where the last argument is no record, it chooses the fields.
			subject = e.Args[len(e.Args)-1].Value
		}
	}
	first, _, _ := strings.Cut(ir.Dotted(r.Resolved(subject)), ".")
	_, isCall := subject.(*ir.Call)
	_, isLiteral := subject.(*ir.Lit)
	return !isLiteral && (!isCall && words.Of(ir.LastName(subject)).EndsIn("user") || words.Of(first).EndsIn("user users"))
}

// fetchesPasswords reports whether a call gives the rows of the handler's latest statement, and that selects passwords.
func (r response) fetchesPasswords(call *ir.Call) bool {
	if !words.Of(ir.Dotted(call)).Has("fetch* query") {
		return false
	}
	var latest words.Text
	for _, lit := range clue.Own[*ir.Lit](r.fn) {
		if lit.End <= call.End {
			latest = cmp.Or(clue.SQL(lit), latest)
		}
	}
	return latest.Has("select_all_from_user select_all_from_users password_from password_hash_from")
}

// copiesPassword reports whether a record gives a column of a row out as its password.
func copiesPassword(record *ir.Record) bool {
	return slices.ContainsFunc(record.Items, func(item ir.Item) bool {
		key, _ := ir.StringOf(item.Key)
		_, isColumn := item.Value.(*ir.Index)
		return isColumn && words.IsPassword(key)
	})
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
				if item.Key != nil && (isStoredPassword(item.Value) || words.IsPassword(clue.ValueName(item.Value))) {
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
			listed := words.In(field.Value)
			isListed := ir.Holds(field.Value, func(n ir.Node) bool {
				lit, isLiteral := n.(*ir.Lit)
				return isLiteral && lit.Text == "password"
			})
			if field.Name == "fields" && (isListed && !isComputed(field.Value) || listed == "_all_" && name == "_user_serializer_") {
				spans = append(spans, field.Span)
			}
		}
	}
	return spans
}

// isComputed reports whether a list is made by a call, to which a name may be given in order to leave it out.
func isComputed(list ir.Expr) bool {
	return ir.Holds(list, func(n ir.Node) bool {
		_, isCall := n.(*ir.Call)
		return isCall
	})
}
