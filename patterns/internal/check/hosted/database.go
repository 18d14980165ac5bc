package hosted

import (
	"maps"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// database is what scripts leave, as far as access goes.
type database struct {
	tables map[name]*table
	// defaults are the rights to a new table, and closed the schemas that neither role may use.
	defaults rights
	closed   map[string]rights
	// enablers are the functions that turn row security on, and automatic says that one runs for each new table.
	enablers  map[string]bool
	automatic bool

	// at is the running statement, and schema the one that its names are in unless they say.
	at     place
	schema string
}

type name struct{ schema, table string }

type place struct {
	path string
	ir.Span
}

// rights are those of the roles that the public key gives.
type rights struct{ anon, authenticated commands }

type table struct {
	rights
	// opened is the statement that left it without row security, or else empty.
	opened place
	// perhapsSecured says that SQL which is built as it runs has turned row security on for some tables.
	perhapsSecured bool
	// shared says that it was made with no column for an owner.
	shared   bool
	policies map[string]*policy
}

type policy struct {
	place
	commands    commands
	restrictive bool
	// roles is who it is for. Using says who may reach existing rows, and checks who may write new ones.
	roles, using, checks audience
	hasCheck             bool
}

// newDatabase starts as Supabase does, which grants its API's roles all rights to each new table.
func newDatabase() *database {
	return &database{
		tables: map[name]*table{}, closed: map[string]rights{}, enablers: map[string]bool{}, defaults: rights{allCommands, allCommands},
	}
}

func (db *database) run(path string, s script) {
	db.schema = "public"
	for _, statement := range s {
		db.at = place{path, statement.Span}
		switch ts := statement.tokens; {
		case ts.take("create"):
			db.create(ts)
		case ts.take("alter table"):
			db.alterTable(ts)
		case ts.take("alter policy"):
			if title, t := db.policyOf(&ts); ts.take("rename to") && t.policies[title] != nil {
				renamed := t.policies[title]
				delete(t.policies, title)
				t.policies[ts.next()] = renamed
			} else if !ts.take("rename") {
				db.definePolicy(t, title, ts)
			}
		case ts.take("drop"):
			db.drop(ts)
		case ts.take("alter default privileges"):
			db.permit(ts[len(ts.until("grant", "revoke")):])
		case ts[0].is("grant"), ts[0].is("revoke"):
			db.permit(ts)
		case ts.take("set search_path"), ts.take("set local search_path"):
			if ts.next(); len(ts) > 0 && ts[0].text != "" && ts[0].text != "$user" && !ts[0].is("default") {
				db.schema = ts.next()
			}
		case ts.spellsEnabling(), db.callsEnabler(ts):
			for _, t := range db.tables {
				t.perhapsSecured = true
			}
		}
	}
}

func (db *database) callsEnabler(ts tokens) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return db.enablers[t.text] })
}

func (db *database) name(ts *tokens) name {
	first := ts.next()
	if ts.take(".") {
		return name{first, ts.next()}
	}
	return name{db.schema, first}
}

// table also stands in for one that was made out of sight, such as Storage's.
func (db *database) table(n name) *table {
	if db.tables[n] == nil {
		db.tables[n] = &table{rights: db.defaults, policies: map[string]*policy{}}
	}
	return db.tables[n]
}

func (db *database) create(ts tokens) {
	ts.take("or replace")
	ts.take("unlogged")
	switch {
	case ts.take("table"):
		mayExist := ts.take("if not exists")
		if n := db.name(&ts); !mayExist || db.tables[n] == nil {
			delete(db.tables, n)
			t := db.table(n)
			t.opened, t.perhapsSecured, t.shared = db.at, db.automatic, !namesOwner(ts)
		}
	case ts.take("policy"):
		title, t := db.policyOf(&ts)
		delete(t.policies, title)
		db.definePolicy(t, title, ts)
	case ts.take("function"), ts.take("procedure"):
		if function := db.name(&ts).table; ts.spellsEnabling() {
			db.enablers[function] = true
		}
	case ts.take("event trigger"):
		db.automatic = db.automatic || db.callsEnabler(ts)
	}
}

// namesOwner reports whether some columns tie a row to a user.
func namesOwner(columns tokens) bool {
	return slices.ContainsFunc(columns, func(t token) bool {
		return t.kind != literal && words.Of(t.text).Has("user_id users uid owner author_id created_by profile_id profiles")
	})
}

func (db *database) alterTable(ts tokens) {
	ts.take("if exists")
	ts.take("only")
	n := db.name(&ts)
	t := db.table(n)
	if rest := ts; !rest.take("owner to") {
		t.shared = t.shared && !namesOwner(ts)
	}
	for _, action := range ts.split(",") {
		moved := n
		switch {
		case action.take(enabling):
			t.opened = place{}
		case action.take("disable row level security"):
			t.opened, t.perhapsSecured = db.at, false
		case action.take("rename to"):
			moved.table = action.next()
		case action.take("set schema"):
			moved.schema = action.next()
		}
		delete(db.tables, n)
		db.tables[moved] = t
	}
}

func (db *database) drop(ts tokens) {
	kind := ts.next()
	ts.take("if exists")
	switch kind {
	case "policy":
		title, t := db.policyOf(&ts)
		delete(t.policies, title)
	case "table":
		for _, one := range ts.split(",") {
			delete(db.tables, db.name(&one))
		}
	case "schema":
		schemas := ts.list()
		maps.DeleteFunc(db.tables, func(n name, _ *table) bool { return slices.Contains(schemas, n.schema) })
	}
}

func (db *database) policyOf(ts *tokens) (title string, t *table) {
	title = ts.next()
	ts.take("on")
	return title, db.table(db.name(ts))
}

// definePolicy applies the clauses that create or alter a policy.
func (db *database) definePolicy(t *table, title string, clauses tokens) {
	if t.policies[title] == nil {
		t.policies[title] = &policy{commands: allCommands, roles: anyone}
	}
	p := t.policies[title]
	for p.place = db.at; len(clauses) > 0; {
		switch {
		case clauses.take("as restrictive"):
			p.restrictive = true
		case clauses.take("for"):
			p.commands = commandNamed[clauses.next()]
		case clauses.take("to"):
			p.roles = audienceOf(clauses.list())
		case clauses.take("using"):
			p.using = passes(clauses.bracketed())
		case clauses.take("with check"):
			p.checks, p.hasCheck = passes(clauses.bracketed()), true
		default:
			clauses.next()
		}
	}
}

// permit applies a grant or a revocation.
func (db *database) permit(ts tokens) {
	gives := ts.next() == "grant"
	var which commands
	for _, t := range ts.until("on") {
		which |= commandNamed[t.text]
	}
	if !ts.skipTo("on") {
		return
	}
	objects := ts.until("to", "from")
	ts = ts[len(objects):]
	ts.next()
	roles := ts.list()
	change := func(r *rights) {
		for role, held := range map[string]*commands{"anon": &r.anon, "authenticated": &r.authenticated} {
			if gives && (slices.Contains(roles, role) || slices.Contains(roles, "public")) {
				*held |= which
			} else if !gives && slices.Contains(roles, role) {
				*held &^= which
			}
		}
	}
	switch {
	case objects.take("tables"):
		change(&db.defaults)
	case objects.take("schema"):
		// What is noted of a schema is what the roles have lost.
		gives, which = !gives, allCommands
		for _, schema := range objects.list() {
			lost := db.closed[schema]
			change(&lost)
			db.closed[schema] = lost
		}
	case objects.take("all tables in schema"):
		schemas := objects.list()
		for n, t := range db.tables {
			if slices.Contains(schemas, n.schema) {
				change(&t.rights)
			}
		}
	default:
		objects.take("table")
		for _, one := range objects.split(",") {
			if t := db.tables[db.name(&one)]; t != nil {
				change(&t.rights)
			}
		}
	}
}

// holders returns who has the right to run any of some commands on a table.
func (db *database) holders(n name, which commands) audience {
	switch held, lost := db.tables[n].rights, db.closed[n.schema]; {
	case held.anon&^lost.anon&which != 0:
		return anyone
	case held.authenticated&^lost.authenticated&which != 0:
		return signedIn
	}
	return few
}

// admitted returns who may run a command on any row, by one policy.
func (db *database) admitted(n name, p *policy, command commands) audience {
	if p.restrictive || p.commands&command == 0 {
		return few
	}
	for _, other := range db.tables[n].policies {
		if other.restrictive && other.commands&command != 0 && other.roles >= p.roles {
			return few
		}
	}
	passing := p.using
	switch {
	case command == inserts && p.hasCheck:
		passing = p.checks
	case command == updates && p.hasCheck:
		passing = min(p.using, p.checks)
	}
	return min(passing, p.roles, db.holders(n, command))
}
