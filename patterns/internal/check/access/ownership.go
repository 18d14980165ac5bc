package access

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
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
	return e.guards.Has(guarding) || e.name.Has("login signin") || e.who.within(e.Handler)
}

func (e *endpoint) unownedRecord() (check.Match, bool) {
	for _, x := range outline.Within[ir.Expr](e.Handler) {
		call := asLookup(x)
		if call == nil {
			continue
		}
		id, picks := e.pickedBy(call)
		if !picks || !e.looksUp(call) || e.inserts(call) {
			continue
		}
		if e.relatesToCaller(x) {
			return check.Match{}, false
		}
		subject := e.name + words.Of(id.Key) + clue.NamesIn(call.Fn) + clue.SQL(e.Handler)
		if words.Of(id.Key).Has("username email") && !e.addressesByName(id) {
			continue
		}
		m := check.At(outline.FirstLine(e.File, call.Span), "", "")
		m.File, m.Source, m.Sink = e.File, "`"+id.Key+"`", clue.Quote(call)
		private := subject.Has(personal) || e.isGuarded() && !subject.Has(published)
		// Anyone may be meant to read a product or a post, or to comment on it.
		return m.Doubted(facts.HarmlessPurpose, !private && !e.removesOrEdits()), true
	}
	return check.Match{}, false
}

// addressesByName reports whether a user's name picks the record to work on,
// unlike one that is signing in, signing up or being looked for.
func (e *endpoint) addressesByName(name facts.Input) bool {
	if e.removesOrEdits() {
		return !clue.NamesIn(e.Handler.Body...).Has("old_password current_password")
	}
	return words.Of(e.path).Has(strings.Trim(string(words.Of(name.Key)), "_")) && e.isGuarded()
}

func isID(field facts.Input) bool {
	key := words.Of(field.Key)
	return field.Part == facts.Data && key.EndsIn("id pk uid nid oid pid tid userid username email from_account account_number account_no id_number") &&
		!key.Has("session client request external category role type tag recipient receiver to")
}

// pickedBy returns the id from the request that a call is given.
func (e *endpoint) pickedBy(call *ir.Call) (facts.Input, bool) {
	for _, arg := range call.Args {
		fields := e.who.Fields(arg.Value)
		if i := slices.IndexFunc(fields, isID); i >= 0 {
			return fields[i], true
		}
	}
	return facts.Input{}, false
}

// looksUp reports whether a call reads or changes stored records, or is named like one that does.
func (e *endpoint) looksUp(call *ir.Call) bool {
	known, said := e.who.Of(call), words.Split(ir.LastName(call))
	if len(said) == 0 || known.IsSink("url", "path", "log-entry") || words.Of(ir.Dotted(call)).Has("cache http") {
		return false
	}
	if method, ok := call.Fn.(*ir.Member); ok {
		owner := e.who.Of(method.X)
		if _, isPart := owner.Part(); isPart || owner.Is(facts.Request) || owner.Is(facts.Caller) || owner.Is(facts.Secrets) {
			return false
		}
	}
	return words.OneOf(said[0], "get find filter where first fetch load query select values execute exec raw delete remove destroy update all run")
}

// inserts reports whether a call's SQL only adds a record, which may well name another user.
func (e *endpoint) inserts(call *ir.Call) bool {
	statement := clue.SQL(call)
	if statement == "" && e.who.Of(call).IsSink("sql") {
		statement = clue.SQL(e.Handler)
	}
	return statement.Has("insert_into") && !statement.Has("where")
}

// relatesToCaller reports whether the handler brings the id, or the record that it picks, together with the caller.
func (e *endpoint) relatesToCaller(lookup ir.Expr) bool {
	isRecord := func(x ir.Expr) bool {
		field, isField := e.who.Of(x).Field()
		// A cursor gives the row in a later call.
		_, isCall := x.(*ir.Call)
		return x == lookup || isField && isID(field) || isCall && x.Pos().Start > lookup.Pos().Start && strings.HasPrefix(ir.LastName(x), "fetch")
	}
	return clue.Holds(e.Handler, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Op:
			return (x.Op == ir.Equal || x.Op == ir.In) && (e.who.within(x) || clue.Holds(x, e.passesRequest)) && e.who.Derives(x, isRecord)
		case *ir.Call:
			return !e.presents(x) && (e.who.within(x) || e.passesRequest(x)) && e.who.Derives(x, isRecord)
		}
		return false
	})
}

// presents reports whether a call only shows or notes what it is given.
func (e *endpoint) presents(call *ir.Call) bool {
	return e.who.Of(call).IsSink("response", "redirect", "log-entry") ||
		words.Of(ir.Dotted(call)).Has("render* url_for reverse json response messages log* audit str format")
}

// passesRequest reports whether a call is given the whole request, or something
// that a guard has put on it, and so may know the caller.
func (e *endpoint) passesRequest(x ir.Expr) bool {
	call, ok := x.(*ir.Call)
	if !ok {
		return false
	}
	if _, reads := e.who.Of(call).Field(); reads && len(e.who.Of(call).Callees) == 0 && len(e.who.Fields(call.Fn)) == 0 && !slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return len(e.who.Fields(arg.Value)) > 0 }) {
		return false // it only reads the id
	}
	return words.Of(ir.Dotted(call)).Has("get_queryset self_queryset") || slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		member, isMember := arg.Value.(*ir.Member)
		known := e.who.Of(arg.Value)
		return known.Is(facts.Request) && !known.Is(facts.Upload) || isMember && e.who.Of(member.X).Is(facts.Request) && len(known.Inputs) == 0
	})
}

func (e *endpoint) removesOrEdits() bool {
	return (e.name + e.methods).Has("change update edit delete remove put patch")
}
