package clue

import (
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file reads how a project describes the records that it stores.

// Lineage returns a class and its ancestors in the project, nearest first.
func Lineage(f *check.File, t facts.Type) []facts.Type {
	const longest = 16
	line := []facts.Type{t}
	for i := 0; i < len(line) && len(line) < longest; i++ {
		for _, base := range line[i].Bases {
			if slices.ContainsFunc(line[i].Fields, func(embedded ir.Field) bool { return embedded.Type == base && IsUntagged(&embedded) }) {
				continue
			}
			if generic, ok := base.(*ir.Index); ok {
				base = generic.X
			}
			line = append(line, f.Types(line[i].File, base)...)
		}
	}
	return line
}

// IsUntagged reports whether a field's tag keeps it out of JSON.
func IsUntagged(field *ir.Field) bool { return reflect.StructTag(field.Tag).Get("json") == "-" }

// IsTable reports whether a class describes what a database stores.
func IsTable(t facts.Type) bool {
	if outline.Annotated(t.Annotations, "Entity", "Table", "TableName", "Document") || outline.Annotated(t.Annotations, "Schema") && !t.File.Dialect.TypesEnforced {
		return true
	}
	head := t.Span
	if len(t.Fields) > 0 {
		head.End = max(head.Start, t.Fields[0].Start)
	}
	return words.Of(t.File.Source(head)).Has("table_true") || words.In(t.Bases...).EndsIn("document db_model models_model gorm_model application_record active_record_base") ||
		slices.ContainsFunc(t.Fields, func(field ir.Field) bool { return field.Name == "__tablename__" })
}

// IsAccount reports whether a class or a table is named for those who sign in, and not for a message about one.
func IsAccount(name string) bool {
	return words.Of(name).EndsIn("user users account accounts member members customer customers admin admins employee employees " +
		"user_entity user_model user_document user_in_db")
}

// Columns returns those that a call declares for a table, or that the schema which it is given does.
func Columns(f *check.File, in *ir.File, declared ir.Expr) (columns []ir.Item) {
	call, _ := declared.(*ir.Call)
	for i := 0; call != nil && i < len(call.Args); i++ {
		listed := call.Args[i].Value
		if _, schema := outline.Definition(f.Resolver, in, listed); schema != nil {
			listed = schema
		}
		if schema, ok := listed.(*ir.Call); ok && len(schema.Args) > 0 {
			listed = schema.Args[0].Value
		}
		if record, ok := listed.(*ir.Record); ok {
			columns = append(columns, record.Items...)
		}
	}
	return columns
}

// Model is one model of a Prisma schema.
type Model struct {
	Name string
	// Fields has the words of each field's line: its name, its type and its attributes.
	Fields [][]string
}

// Names returns those of the model's fields.
func (m *Model) Names() (names []string) {
	for _, field := range m.Fields {
		names = append(names, field[0])
	}
	return names
}

// PrismaModel returns the model that a member of a client, such as prisma.user, stands for, or nil.
func PrismaModel(f *check.File, in *ir.File, table ir.Expr) *Model {
	member, ok := table.(*ir.Member)
	if !ok || in.Dialect.TypesEnforced || in.Dialect.DecoratorsWrap {
		return nil
	}
	for dir := range outline.Upward(in.Path) {
		for _, pattern := range []string{"prisma/*.prisma", "prisma/*/*.prisma", "schema.prisma"} {
			names, _ := fs.Glob(f.Project, path.Join(escapeGlob.Replace(dir), pattern))
			for _, name := range names {
				if models, _ := check.Digest(f.Project, name, readPrisma); models[strings.ToLower(member.Name)] != nil {
					return models[strings.ToLower(member.Name)]
				}
			}
		}
	}
	return nil
}

var escapeGlob = strings.NewReplacer(`\`, `\\`, "[", `\[`, "*", `\*`, "?", `\?`)

// prismaModels are keyed by their names in lower case.
type prismaModels map[string]*Model

func readPrisma(schema []byte) prismaModels {
	models := prismaModels{}
	var model *Model
	for line := range strings.Lines(string(schema)) {
		line, _, _ = strings.Cut(line, "//")
		switch said := strings.Fields(line); {
		case len(said) > 0 && said[0] == "}":
			model = nil
		case len(said) < 2:
		case model != nil:
			model.Fields = append(model.Fields, said)
		case said[0] == "model":
			model = &Model{Name: strings.TrimSuffix(said[1], "{")}
			models[strings.ToLower(model.Name)] = model
		}
	}
	return models
}
