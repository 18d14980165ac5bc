package access

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// published words name records that are usually meant for everyone.
const published = "product* post posts article* blog categor* item items book books movie* comment* tag tags course* event* page news menu " +
	"review* recipe* image* video* topic* thread* forum* poll* like follow* vote* listing* job jobs"

// asLookup returns a call as it is, and an element of a table in memory as the call that gets it.
func asLookup(x ir.Expr) *ir.Call {
	if index, ok := x.(*ir.Index); ok {
		if table, ok := index.X.(*ir.Name); ok && words.Of(table.ID).Has(routes.Personal+" db") {
			return &ir.Call{Span: index.Span, Fn: &ir.Member{X: table, Name: "get"}, Args: []ir.Arg{{Value: index.Key}}}
		}
	}
	call, _ := x.(*ir.Call)
	return call
}

// unownedRecords finds the handlers that pick someone's record by the client's id and never relate it to the caller.
func unownedRecords(f *check.File) []check.Match {
	matches := unscopedViews(f)
	if words.Of(path.Base(path.Dir(f.Path)) + "/" + path.Base(f.Path)).Has("admin") {
		return matches // An administrator works on other people's records.
	}
	for _, e := range endpointsOf(f) {
		if m, found := e.overwrittenTie(); found {
			matches = append(matches, m)
			continue
		}
		p := cmp.Or(e.untiedPick(), e.pickOfFilter())
		if p == nil || checksRole(e.Handler) || e.checksSharedKey() {
			continue
		}
		record := e.recordOf(p.call)
		if record.tenure == unowned || record.tenure == unknownTenure && e.hasOwnClient(p.call) || e.isInView(p.call) {
			continue
		}
		r := e.lacks(func(r *routes.Route) bool {
			return isForVisitors(r) || e.isOpenedForReading(r) || r.IsAdministrative() || hasRoleGuard(r) || e.isTiedElsewhere(r, p) || e.servesKeyHolder(r) ||
				words.Of(p.id.Key).Has("username email") && !e.addressesByName(r, p.id)
		})
		if r != nil && (r.Verdict().Access == finding.Guarded || e.knowsCaller() || knowsUsers(f)) {
			matches = append(matches, e.matchOf(r, p, record))
		}
	}
	return matches
}

// pick is a lookup by an id from the request.
type pick struct {
	call *ir.Call
	id   facts.Input
}

// untiedPick returns the handler's first pick, unless the handler relates that to its caller.
func (e *endpoint) untiedPick() *pick {
	for _, x := range outline.Within[ir.Expr](e.Handler) {
		call := asLookup(x)
		if call == nil {
			continue
		}
		id, picks := e.pickedBy(call)
		if !picks || call.New || !routes.LooksUp(e.who.Table, call) || e.inserts(call) || e.readsOwnTable(call) {
			continue
		}
		if e.relatesToCaller(x) || e.isScoped(call) {
			return nil
		}
		return &pick{call, id}
	}
	return nil
}

// pickOfFilter returns the pick of a filter that the handler's class runs before it, unless the handler or any such filter asks about the caller.
func (e *endpoint) pickOfFilter() (found *pick) {
	if e.Class == nil || len(e.Class.Filters) == 0 || e.knowsCaller() {
		return nil
	}
	for _, filter := range e.Class.Filters {
		at := slices.IndexFunc(e.Class.Methods, func(fn *ir.Func) bool { return fn == filter.Func || fn.Name == filter.Name })
		if filter.Kind != ir.Runs || !filter.Covers(e.Handler.Name) || at < 0 {
			continue
		}
		before := &endpoint{e.Route, e.f, routes.Caller{Table: e.who.Table, Func: e.Class.Methods[at]}}
		if before.Handler = e.Class.Methods[at]; before.knowsCaller() || checksRole(before.Handler) {
			return nil
		}
		// A record that is picked by another key is most often the parent of what the action is about.
		if p := before.untiedPick(); p != nil && p.id.Key == "id" && e.recordOf(p.call).tenure == owned {
			found = cmp.Or(found, p)
		}
	}
	return found
}

// isOpenedForReading reports whether a controller takes its sign-in filter off an action that only reads.
func (e *endpoint) isOpenedForReading(r *routes.Route) bool {
	return e.Class != nil && len(e.Class.Filters) > 0 && r.Verdict().Exempt && r.OnlyFetches()
}

// isScoped reports whether a lookup is also given the id of an owner that the request does not choose.
func (e *endpoint) isScoped(call *ir.Call) bool {
	return clue.Holds(call, func(x ir.Expr) bool {
		name, isName := x.(*ir.Name)
		return isName && len(e.who.Of(x).Inputs) == 0 && len(e.who.Of(x).Definitions) > 0 &&
			words.Of(name.ID).EndsIn("user_id owner_id tenant_id org_id organization_id team_id space_id workspace_id group_id")
	})
}

// hasOwnClient reports whether a lookup goes through something that is made for each request, and so may see only its caller's records.
func (e *endpoint) hasOwnClient(call *ir.Call) bool {
	return slices.ContainsFunc(receiversOf(call), func(x ir.Expr) bool {
		made, isMade := e.who.Resolved(x).(*ir.Call)
		if _, isName := x.(*ir.Name); isName && isMade && e.Handler.Contains(made.Span) {
			name := words.Of(ir.LastName(made))
			return name.Has("client supabase") && !name.Has("admin service prisma mongo")
		}
		return e.who.IsContext(x)
	})
}

// isInView reports whether a lookup goes through a view's object, which a base class has set up for the request,
// or through an association of a record that a filter has found, or that is the current one.
func (e *endpoint) isInView(call *ir.Call) bool {
	if mark := e.File.Dialect.FieldMark; mark != "" {
		return slices.ContainsFunc(receiversOf(call), func(x ir.Expr) bool {
			return strings.HasPrefix(ir.LastName(x), mark) || words.Of(ir.LastName(x)).Has("current")
		})
	}
	return e.Class != nil && e.File.Dialect.DecoratorsWrap && len(e.Class.Bases) > 0 &&
		slices.ContainsFunc(receiversOf(call), func(x ir.Expr) bool { return ir.Dotted(x) == e.Handler.Self })
}

// receiversOf returns the links of the chain that a call ends.
func receiversOf(call *ir.Call) (links []ir.Expr) {
	for x := call.Fn; ; links = append(links, x) {
		switch link := x.(type) {
		case *ir.Member:
			x = link.X
		case *ir.Call:
			x = link.Fn
		default:
			return links
		}
	}
}

// isTiedElsewhere reports whether a guard, or the helper that makes a pick, relates a record to the caller.
func (e *endpoint) isTiedElsewhere(r *routes.Route, p *pick) bool {
	isGivenID := func(at ir.Span) bool {
		call := outline.CallAt(e.File, at)
		return call != nil && e.who.Derives(call, func(x ir.Expr) bool { return slices.ContainsFunc(e.who.Of(x).Inputs, isID) })
	}
	informs := func(at ir.Span) bool { return p.call.Contains(at) || isGivenID(at) }
	return slices.ContainsFunc(r.Verdict().Informed, informs) || slices.ContainsFunc(r.Verdict().Tests, func(t routes.Test) bool {
		return t.Owner && (t.At.File.Path != e.File.Path || !e.isInBody(t.At.Span) || t.Place != t.At || p.call.Contains(t.Span))
	})
}

// checksSharedKey reports whether the handler compares a credential with a setting. Its caller is then a service, which owns no records.
func (e *endpoint) checksSharedKey() bool {
	isSetting := func(x ir.Expr) bool { return e.who.Of(x).Is(facts.Secrets) }
	return slices.ContainsFunc(outline.Within[*ir.Op](e.Handler), func(op *ir.Op) bool {
		return op.Op == ir.Equal && slices.ContainsFunc(e.who.Fields(op), func(in facts.Input) bool { return in.Part == facts.Header }) && e.who.Derives(op, isSetting)
	})
}

// servesKeyHolder reports whether a route's guard takes a service's key, and its handler asks for no user.
func (e *endpoint) servesKeyHolder(r *routes.Route) bool {
	const comparing = "compare_digest constant_time_compare timing_safe_equal fixed_time_equals secure_compare hash_equals"
	return !e.who.Within(&ir.Block{Body: e.Handler.Body}) && (takesKey(r) || r.FrontSays(comparing))
}

// takesKey reports whether all of a route's guards are named for a key, which stands for no user.
func takesKey(r *routes.Route) bool {
	guards := r.Verdict().Guards
	return len(guards) > 0 && !slices.ContainsFunc(guards, func(g routes.Test) bool {
		return !words.Of(g.Name).Has("api_key apikey service_token")
	})
}

// checksAnother reports whether the handler has a record of its own vouch for the caller, as a list's item may for the list.
func (e *endpoint) checksAnother() bool {
	return slices.ContainsFunc(outline.Within[*ir.Call](e.Handler), func(call *ir.Call) bool {
		return words.Of(ir.LastName(call)).Has("raise_not check* assert* verify* editable deletable visible_to") &&
			slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return e.who.Is(arg.Value) }) && len(receiversOf(call)) > 0 &&
			slices.ContainsFunc(e.who.Of(receiversOf(call)[0]).Definitions, func(x ir.Expr) bool { return len(e.who.Fields(x)) > 0 })
	})
}

// checksStanding reports whether the handler branches on whether some record of the caller's exists, such as a membership.
func (e *endpoint) checksStanding() bool {
	return slices.ContainsFunc(outline.Within[*ir.If](e.Handler), func(branch *ir.If) bool {
		return e.who.Derives(branch.Cond, func(x ir.Expr) bool {
			call, isCall := x.(*ir.Call)
			return isCall && words.Of(ir.LastName(call)).Has("exists") && e.who.Within(call)
		})
	})
}

func (e *endpoint) isInBody(span ir.Span) bool {
	return slices.ContainsFunc(e.Handler.Body, func(s ir.Stmt) bool { return s.Pos().Contains(span) })
}

func (e *endpoint) knowsCaller() bool {
	return slices.ContainsFunc(e.Handler.Params, routes.IsCallerParam) || e.who.Within(e.Handler)
}

// knowsUsers reports whether anyone signs in to the routes of a file.
func knowsUsers(f *check.File) bool {
	return slices.ContainsFunc(f.AllRoutes().In(f.Path), func(r *routes.Route) bool { return isSignIn(r) || r.Verdict().Access == finding.Guarded })
}

func (e *endpoint) matchOf(r *routes.Route, p *pick, record record) check.Match {
	m := check.At(outline.FirstLine(e.File, p.call.Span), "", "")
	m.Source, m.Sink = "`"+p.id.Key+"`", clue.Quote(p.call)
	subject := r.Words() + words.Of(p.id.Key+" "+record.name) + words.In(p.call.Fn) + clue.SQL(e.Handler)
	changes := removesOrEdits(r)
	m.Doubt(facts.Checked, e.checksAnother() || e.checksStanding() || r.Verdict().HasSecondDoor() || isGuarded(r) && r.FrontSays("is_member is_owner"))
	// A guard that reads the same id of the path does so to check it, unlike a controller's filter that fetches the record.
	hasFilters := e.Class != nil && len(e.Class.Filters) > 0
	m.Doubt(facts.Checked, isGuarded(r) && !hasFilters && r.FrontSays("params_"+strings.Trim(string(words.Of(p.id.Key)), "_")))
	if record.tenure == owned {
		m.Message = "{sink} picks a `" + record.name + "` by {source} from the request, and its `" + record.owner + "` is never compared with the caller."
	}
	// What its like routes do says more than any name.
	standsOut := isGuarded(r) && !r.Verdict().Asks && !subject.Has("avatar* picture*") && e.isTiedBySiblings(r, p.id)
	handlers := handlersOf(e.f.AllRoutes(), r)
	if m.Doubts == 0 && len(handlers) > largest {
		// A route that lets anyone in is public, or else lacks more than this.
		isWeak := !isGuarded(r) || !standsOut && !changes && !r.Effects().Writes && (record.tenure != owned || record.notesMaker())
		m.Doubt(facts.HarmlessPurpose, isWeak || !keepsUsersApart(handlers))
	}
	if standsOut {
		return m
	}
	m.Doubt(facts.HarmlessPurpose, !changes && onlyRedirects(r) && !r.Effects().Writes)
	m.Doubt(facts.HarmlessPurpose, isGuarded(r) && (e.seemsShared(record, subject) || !changes && record.tenure == owned && e.isReadByAll()))
	if record.tenure == owned {
		// What has an author is there to be read.
		return m.Doubted(facts.HarmlessPurpose, !changes && (!isGuarded(r) || subject.Has(published) || words.Of(record.owner).Has("author")))
	}
	// Where no model names an owner, only a handler that asks who is calling shows that there are users to keep apart.
	if !slices.ContainsFunc(endpointsOf(e.f), (*endpoint).knowsCaller) && !subject.Has("user users account*") {
		m.Doubt(facts.HarmlessPurpose, len(endpointsOf(e.f)) > 1)
		m.Doubt(facts.HarmlessPurpose, isGuarded(r) && hasOneUser(handlers))
		m.Repeat.Kind = "no users in sight"
	}
	m.Doubt(facts.Repeated, !changes && isExposed(r) && r.Verdict().Access == finding.Open && clue.IsAccount(record.name))
	// Anyone may be meant to read a product or a post, or to comment on it.
	return m.Doubted(facts.HarmlessPurpose, !changes && subject.Has("avatar* picture*") || !subject.Has(routes.Personal) && (!changes || !subject.Has(published)))
}

// addressesByName reports whether a user's name picks the record to work on,
// unlike one that is signing in, signing up or being looked for.
func (e *endpoint) addressesByName(r *routes.Route, name facts.Input) bool {
	if removesOrEdits(r) {
		return !words.In(e.Handler.Body...).Has("old_password current_password")
	}
	return words.Of(r.Pattern).Has(strings.Trim(string(words.Of(name.Key)), "_")) && r.Verdict().Access == finding.Guarded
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

// readsOwnTable reports whether a call is a method of a map that the handler has made itself.
func (e *endpoint) readsOwnTable(call *ir.Call) bool {
	method, isMethod := call.Fn.(*ir.Member)
	if !isMethod {
		return false
	}
	made := e.who.Resolved(method.X)
	_, isLiteral := made.(*ir.Record)
	return made != method.X && e.Handler.Contains(made.Pos()) && (isLiteral || words.Of(ir.LastName(made)).EndsIn("map dict"))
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
	// A lookup that is narrowed by a team's id is tied to the caller if that id is.
	narrowing := map[string]bool{}
	for _, name := range outline.Within[*ir.Name](lookup) {
		narrowing[name.ID] = words.OneOf(strings.TrimSuffix(string(words.Of(name.ID)), "id_"), owners)
	}
	isRecord := func(x ir.Expr) bool {
		if name, isName := x.(*ir.Name); isName && narrowing[name.ID] && !e.who.Is(x) {
			return true
		}
		field, isField := e.who.Of(x).Field()
		// A cursor gives the row in a later call.
		_, isCall := x.(*ir.Call)
		return x == lookup || isField && isID(field) || isCall && x.Pos().Start > lookup.Pos().Start && strings.HasPrefix(ir.LastName(x), "fetch")
	}
	return clue.Holds(e.Handler, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Op:
			return (x.Op == ir.Equal || x.Op == ir.In) && (e.who.Within(x) || clue.Holds(x, e.passesRequest)) && e.who.Derives(x, isRecord)
		case *ir.Call:
			return !e.presents(x) && (e.who.Within(x) || e.passesRequest(x)) && e.who.Derives(x, isRecord)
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
	if slices.ContainsFunc(e.who.Of(call).Callees, func(fn *ir.Func) bool { return !fn.Abstract }) {
		return false // The route's verdict says what the project's own code does with it.
	}
	return words.Of(ir.Dotted(call)).Has("get_queryset self_queryset") || slices.ContainsFunc(call.Args, func(arg ir.Arg) bool {
		member, isMember := arg.Value.(*ir.Member)
		known := e.who.Of(arg.Value)
		return known.Is(facts.Request) && !known.Is(facts.Upload) || isMember && e.who.Of(member.X).Is(facts.Request) && len(known.Inputs) == 0
	})
}
