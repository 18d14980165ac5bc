package access

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file reads from a project's models and schemas whether a kind of record has an owner.

type tenure uint8

const (
	unknownTenure tenure = iota
	unowned
	owned
)

// record is the kind of thing that a lookup is about.
type record struct {
	tenure      tenure
	name, owner string
}

// notesMaker reports whether the record only says who made it, as many do for the audit trail.
func (r record) notesMaker() bool { return words.Of(r.owner).Has("creator created_by") }

// maxTypes bounds the classes that are looked at for one lookup.
const maxTypes = 32

// recordOf goes by the classes that a lookup yields, is called on or is given, and else by a schema.
func (e *endpoint) recordOf(call *ir.Call) (found record) {
	types := e.f.Types(e.File, call)
	for _, callee := range e.f.Functions(e.File, call) {
		types = append(types, e.f.Types(callee.File, callee.Result)...)
	}
	for _, x := range outline.Within[ir.Expr](call) {
		types = append(types, e.f.Types(e.File, x)...)
	}
	for i := 0; i < len(types) && i < maxTypes; i++ {
		t := types[i]
		if t.Interface {
			// A repository names its records among the type arguments of its base.
			for _, base := range t.Bases {
				types = append(types, e.f.Types(t.File, base)...)
			}
		}
		lineage := clue.Lineage(e.f, t)
		if slices.ContainsFunc(lineage, e.scopesItself) {
			return record{tenure: unowned}
		}
		var fields []string
		for _, ancestor := range lineage {
			for _, field := range ancestor.Fields {
				fields = append(fields, field.Name)
			}
		}
		isStored := slices.ContainsFunc(lineage, clue.IsTable)
		// A class that is no table, such as a filter, may show an owner but not the lack of one.
		if r := tenureOf(t.Name, fields); r.tenure == owned && (isStored || hasID(fields)) || isStored && r.tenure == unknownTenure {
			return r
		} else if isStored && isWhole(lineage) {
			found = r
		}
	}
	if method, ok := call.Fn.(*ir.Member); ok && found.tenure == unknownTenure {
		return e.recordInSchema(method.X)
	}
	return found
}

// scopesItself reports whether a class has a manager of the project's own that asks who is calling, and so finds only their records.
func (e *endpoint) scopesItself(t facts.Type) bool {
	asksForCaller := func(manager facts.Type) bool {
		return slices.ContainsFunc(clue.Lineage(e.f, manager), func(ancestor facts.Type) bool {
			return words.In(ancestor.Methods...).Has("current_user current_tenant current_request current_org*")
		})
	}
	return slices.ContainsFunc(t.Fields, func(field ir.Field) bool {
		return field.Name == "objects" && slices.ContainsFunc(outline.Within[*ir.Name](field.Value), func(name *ir.Name) bool {
			return slices.ContainsFunc(e.f.Types(t.File, name), asksForCaller)
		})
	})
}

// recordInSchema reads a table that is declared as data: in a Prisma schema, or by a call of Mongoose or Sequelize.
func (e *endpoint) recordInSchema(table ir.Expr) record {
	if model := clue.PrismaModel(e.f, e.File, table); model != nil {
		return tenureOf(model.Name, model.Names())
	}
	file, declared := outline.Definition(e.f.Resolver, e.File, table)
	if declared == nil || !words.OneOf(ir.LastName(declared), "model define") {
		return record{}
	}
	var names []string
	for _, column := range clue.Columns(e.f, file, declared) {
		if name, isNamed := ir.StringOf(column.Key); isNamed {
			names = append(names, name)
		}
	}
	// Sequelize adds the key of an association later, so the lack of an owner there proves nothing.
	if r := tenureOf(ir.LastName(table), names); len(names) > 0 && (r.tenure == owned || ir.LastName(declared) == "model") {
		return r
	}
	return record{}
}

// isWhole reports whether a class has fields in sight.
func isWhole(lineage []facts.Type) bool {
	return slices.ContainsFunc(lineage, func(t facts.Type) bool { return len(t.Fields) > 1 })
}

func hasID(fields []string) bool {
	return slices.ContainsFunc(fields, func(name string) bool { return strings.EqualFold(name, "id") })
}

// owners are the fields that tie a record to a user or to their organisation.
const owners = "_owner_ _user_ _creator_ _author_ _created_by_ _member_ _customer_ _employee_ _patient_ _student_ _account_ _tenant_ _organization_ _organisation_ _org_ _team_ _workspace_"

func tenureOf(name string, fields []string) record {
	isOwner := func(field string) bool {
		return words.OneOf(strings.TrimSuffix(string(words.Of(field)), "id_"), owners)
	}
	at := slices.IndexFunc(fields, func(field string) bool { return isOwner(field) && !record{owner: field}.notesMaker() })
	if at < 0 {
		at = slices.IndexFunc(fields, isOwner)
	}
	switch {
	case clue.IsAccount(name) && (at < 0 || len(words.Split(name)) == 1):
		return record{name: name} // It is its own owner, though others may be meant to see it.
	case at >= 0:
		return record{owned, name, fields[at]}
	}
	return record{tenure: unowned}
}
