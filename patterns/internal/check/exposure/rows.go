package exposure

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file reads the queries of ORMs whose tables are declared as data: Prisma, Drizzle, Mongoose and Sequelize.

// inRows looks at the table of a chain of calls, if that reads all of its columns.
func (s search) inRows(fn facts.Function, last *ir.Call) string {
	var table ir.Expr
	readsAll := false
	for call := last; call != nil; {
		method, ok := call.Fn.(*ir.Member)
		switch {
		case !ok:
			return ""
		case slices.Contains(s.Labels(call), facts.WholeRows):
			if choosesColumns(call) {
				return ""
			}
			table, readsAll = method.X, true
		case words.OneOf(method.Name, "select returning"):
			if len(call.Args) > 0 {
				return ""
			}
			readsAll = true
		case words.OneOf(method.Name, "from insert update delete") && len(call.Args) == 1:
			table = call.Args[0].Value
		case !words.OneOf(method.Name, "where limit offset skip sort orderBy populate lean exec execute values set get all"):
			return ""
		}
		call, _ = method.X.(*ir.Call)
	}
	if !readsAll || table == nil {
		return ""
	}
	if file, declared := outline.Definition(s.Resolver, fn.File, table); declared != nil {
		if class, ok := declared.(*ir.Class); ok && len(class.Fields) > 0 {
			return s.inClass(facts.Type{File: file, Class: class}, 0)
		}
		return s.inTable(file, declared, ir.LastName(table))
	}
	return s.inPrismaModel(fn.File, table)
}

// choosesColumns also holds for options that are not written out.
func choosesColumns(call *ir.Call) bool {
	options := call.Args
	if words.Of(ir.LastName(call)).Has("by") && len(options) > 0 {
		options = options[1:]
	}
	return len(options) > 1 || len(options) == 1 && len(call.Args) > 1 || slices.ContainsFunc(options, func(arg ir.Arg) bool {
		record, ok := arg.Value.(*ir.Record)
		return !ok || slices.ContainsFunc(record.Items, func(item ir.Item) bool {
			key, _ := ir.StringOf(item.Key)
			return item.Spread || words.OneOf(key, "select omit columns attributes")
		})
	})
}

// inTable looks among the columns of a table that a call declares.
func (s search) inTable(file *ir.File, declared ir.Expr, name string) string {
	if words.Of(string(file.Uncommented())).Has("to_json default_scope plugin") {
		return ""
	}
	for _, column := range clue.Columns(s.File, file, declared) {
		if key, _ := ir.StringOf(column.Key); isPasswordColumn(name, key) && !words.In(column.Value).Has(hiding) {
			return name + "." + key
		}
	}
	return ""
}

func isPasswordColumn(table, column string) bool {
	return namesHash(column) || column == "password" && clue.IsAccount(table)
}

// inPrismaModel reads the model that a member of a client, such as prisma.user, stands for.
func (s search) inPrismaModel(in *ir.File, table ir.Expr) string {
	member, ok := table.(*ir.Member)
	if !ok {
		return ""
	}
	// A client may leave columns out of every query.
	if file, client := outline.Definition(s.Resolver, in, member.X); client != nil && words.Of(string(file.Uncommented())).Has("omit") {
		return ""
	}
	if model := clue.PrismaModel(s.File, in, member); model != nil {
		for _, field := range model.Fields {
			if strings.HasPrefix(field[1], "String") && isPasswordColumn(model.Name, field[0]) && !slices.Contains(field, "@ignore") {
				return model.Name + "." + field[0]
			}
		}
	}
	return ""
}
