package access

import (
	"path"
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

// published words name records that are usually meant for everyone.
const published = "product* post posts article* blog categor* item items book books movie* comment* tag tags course* event* page news menu " +
	"review* recipe* image* video* topic* thread* forum* poll* like follow* vote* listing* job jobs"

// asLookup returns a call as it is, and an element of a table in memory as the call that gets it.
func asLookup(x ir.Expr) *ir.Call {
	if index, ok := x.(*ir.Index); ok {
		if table, ok := index.X.(*ir.Name); ok && words.Of(table.ID).Has(personal+" db") {
			return &ir.Call{Span: index.Span, Fn: &ir.Member{X: table, Name: "get"}, Args: []ir.Arg{{Value: index.Key}}}
		}
	}
	call, _ := x.(*ir.Call)
	return call
}

// unownedRecords finds the handlers that pick a record by the client's id and never relate it to the caller.
func unownedRecords(f *check.File) []check.Match {
	endpoints, matches := endpointsOf(f), unscopedViews(f)
	if !slices.ContainsFunc(endpoints, (*endpoint).knowsUsers) {
		return matches
	}
	for _, e := range endpoints {
		if words.Of(path.Base(e.File.Path)).Has("admin") {
			continue // An administrator works on other people's records.
		}
		if (e.guards + e.shared(f)).Has(privileged) || e.inherits || e.name.Has(public) || e.isAdministrative() || e.checksRole() {
			continue
		}
		if m, ok := e.unownedRecord(); ok {
			matches = append(matches, m)
		}
	}
	return matches
}

func (e *endpoint) knowsUsers() bool {
	return e.guards.Has(guarding) || e.name.Has("login signin") || e.who().within(e.Handler)
}

func (e *endpoint) unownedRecord() (check.Match, bool) {
	in := request.Read(e.Handler, true)
	for _, x := range outline.Within[ir.Expr](e.Handler) {
		call := asLookup(x)
		if call == nil {
			continue
		}
		id, picks := pickedBy(call, in)
		if !picks || !looksUp(call) || e.inserts(call) {
			continue
		}
		if e.relatesToCaller(x, in) {
			return check.Match{}, false
		}
		subject := e.name + words.Of(id.Key) + clue.NamesIn(call.Fn) + clue.SQL(e.Handler)
		if words.Of(id.Key).Has("username email") && !e.addressesByName(id) {
			continue
		}
		m := check.At(outline.FirstLine(e.File, call.Span), "", "")
		m.File, m.Source, m.Sink = e.File, "`"+id.Key+"`", clue.Quote(call)
		private := subject.Has(personal) || e.isGuarded() && !subject.Has(published)
		if !private && !e.name.Has("delete remove edit update") && !e.methods.Has("delete put patch") {
			// Anyone may be meant to read a product or a post, or to comment on it.
			m.Confidence = finding.LowConfidence
		}
		return m, true
	}
	return check.Match{}, false
}

// addressesByName reports whether a user's name picks the record to work on,
// unlike one that is signing in, signing up or being looked for.
func (e *endpoint) addressesByName(name request.Field) bool {
	if e.name.Has("change update edit delete remove") || e.methods.Has("put patch delete") {
		return !clue.NamesIn(e.Handler.Body...).Has("old_password current_password")
	}
	return words.Of(e.path).Has(strings.Trim(string(words.Of(name.Key)), "_")) && e.isGuarded()
}

func isID(field request.Field) bool {
	key := words.Of(field.Key)
	return field.Part == request.Data && key.EndsIn("id pk uid nid oid pid tid userid username email from_account account_number account_no id_number") &&
		!key.Has("session client request external category role type tag recipient receiver to")
}

func pickedBy(call *ir.Call, in *request.Inputs) (request.Field, bool) {
	if _, reads := in.Field(call); reads {
		return request.Field{}, false
	}
	for _, arg := range call.Args {
		fields := in.Within(arg.Value)
		if i := slices.IndexFunc(fields, isID); i >= 0 {
			return fields[i], true
		}
	}
	return request.Field{}, false
}

// looksUp reports whether a call is named like one that reads or changes stored records.
func looksUp(call *ir.Call) bool {
	said := words.Split(ir.LastName(call))
	if len(said) == 0 || words.Of(ir.Dotted(call)).Has("request req requests axios http cache session_get os path url json environ logger") && !words.Of(ir.Dotted(call)).Has("db") {
		return false
	}
	return words.OneOf(said[0], "get find filter where first fetch load query select values execute exec raw delete remove destroy update all run") && ir.Dotted(call) != "fetch"
}

// inserts reports whether a call's SQL only adds a record, which may well name another user.
func (e *endpoint) inserts(call *ir.Call) bool {
	statement := clue.SQL(call)
	if statement == "" && words.OneOf(ir.LastName(call), "execute query run Exec") {
		statement = clue.SQL(e.Handler)
	}
	return statement.Has("insert_into") && !statement.Has("where")
}

// relatesToCaller reports whether the handler brings the id, or the record that it picks, together with the caller.
func (e *endpoint) relatesToCaller(lookup ir.Expr, in *request.Inputs) bool {
	who, records := e.who(), map[string]bool{}
	isRecord := func(x ir.Expr) bool {
		field, isField := in.Field(x)
		name, isName := x.(*ir.Name)
		return x == lookup || isField && isID(field) || isName && records[name.ID]
	}
	for _, a := range outline.Within[*ir.Assign](e.Handler) {
		if clue.Holds(a.Value, isRecord) || a.Start > lookup.Pos().Start && words.Of(ir.LastName(a.Value)).Has("fetch*") {
			for _, name := range clue.Assigned(a) {
				records[name] = true
			}
		}
	}
	return clue.Holds(e.Handler, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Op:
			return (x.Op == ir.Equal || x.Op == ir.In) && (who.within(x) || clue.Holds(x, asksRequest)) && clue.Holds(x, isRecord)
		case *ir.Call:
			return !presents(x) && (who.within(x) || passesRequest(x)) && (clue.Holds(x, isRecord) || slices.ContainsFunc(in.Within(x), isID))
		}
		return false
	})
}

// presents reports whether a call only shows or notes what it is given.
func presents(call *ir.Call) bool {
	return words.Of(ir.Dotted(call)).Has("render* redirect url_for reverse jsonify json response send flash messages log logger logging print audit str format")
}

func asksRequest(x ir.Expr) bool {
	call, ok := x.(*ir.Call)
	return ok && passesRequest(call)
}

// passesRequest reports whether a call is given the whole request, or is made on
// something that a guard has put on it, and so may know the caller.
func passesRequest(call *ir.Call) bool {
	return words.Of(ir.Dotted(call)).Has("get_queryset self_queryset") || slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		if member, ok := arg.Value.(*ir.Member); ok && ir.Dotted(member.X) == "request" {
			return !words.OneOf(member.Name, "POST GET data form args json body FILES")
		}
		return words.OneOf(ir.Dotted(arg.Value), "request req self.request ctx")
	})
}
