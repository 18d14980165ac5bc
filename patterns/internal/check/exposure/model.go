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

// This file reads which of a class's fields its serialiser writes.

// maxRelations bounds the fields that lead from a response to a record in it.
const maxRelations = 2

func (s search) inTypes(in *ir.File, e ir.Expr, depth int) string {
	for _, t := range s.Types(in, e) {
		if field := s.inClass(t, depth); field != "" {
			return field
		}
	}
	return ""
}

func (s search) inClass(t facts.Type, depth int) string {
	if s.seen[t.Class] || t.Enum || depth > maxRelations {
		return ""
	}
	s.seen[t.Class] = true
	lineage := clue.Lineage(s.File, t)
	if slices.ContainsFunc(lineage, s.writesItself) {
		return ""
	}
	isStored := slices.ContainsFunc(lineage, clue.IsTable)
	if s.Language == "typescript" && !isStored {
		// Other types say nothing of what an object holds as it runs.
		return ""
	}
	hidden := map[string]bool{}
	for _, owner := range lineage {
		for i := range owner.Fields {
			field := &owner.Fields[i]
			if hidden[field.Name] || !isWritten(owner, field, lineage) {
				hidden[field.Name] = true
				continue
			}
			isPassword := words.OneOf(strings.ToLower(field.Name), "password passwd") && clue.IsAccount(t.Name) &&
				(isStored || t.File.Dialect.ZeroValues)
			if (isPassword || namesHash(field.Name)) && !slices.ContainsFunc(s.Types(owner.File, field.Type), s.writesItself) {
				return t.Name + "." + field.Name
			}
			if isLoaded(owner, field) {
				if found := s.inTypes(owner.File, field.Type, depth+1); found != "" {
					return found
				}
			}
		}
	}
	return ""
}

// writesItself reports whether a class has its own way to become JSON.
func (s search) writesItself(t facts.Type) bool {
	if outline.Annotated(t.Annotations, "JsonSerialize", "JsonFilter", "JsonIncludeProperties", "JsonIgnoreType", "JsonAutoDetect", "Exclude", "ExclusionPolicy") ||
		slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return outline.Annotated(f.Annotations, "Groups") }) {
		return true
	}
	methods := t.Methods
	if own, ok := s.Resolver.Own(t.File); ok && t.File.Dialect.MethodsApart {
		for _, file := range append([]*ir.File{t.File}, s.Resolver.Declaring(own, "MarshalJSON")...) {
			methods = slices.Concat(methods, slices.DeleteFunc(slices.Clone(file.Methods), func(m *ir.Func) bool { return m.Receiver != t.Name }))
		}
	}
	return slices.ContainsFunc(methods, func(m *ir.Func) bool {
		return words.OneOf(m.Name, "MarshalJSON toJSON jsonSerialize") || outline.Annotated(m.Annotations, "model_serializer", "JsonValue")
	})
}

// hiding are the words by which serialisers and ORMs leave a field out.
const hiding = "json_ignore jsonb_transient json_back_reference write_only json_serialize json_view exclude secret_str secret_bytes " +
	"select_false hidden_true serialize_false deferred private_attr"

func isWritten(owner facts.Type, field *ir.Field, lineage []facts.Type) bool {
	dialect := owner.File.Dialect
	switch {
	case field.Name == "" || field.Name[0] == '_' || clue.IsUntagged(field):
		return false
	case dialect.ZeroValues:
		return field.Name[:1] != strings.ToLower(field.Name[:1])
	case field.Static && dialect.TypesEnforced:
		return false
	}
	around := slices.Concat(field.Annotations, []ir.Expr{field.Type, field.Value})
	hasGetter := !dialect.TypesEnforced || words.Of(owner.File.Source(field)).Has("public")
	for _, t := range lineage {
		for _, m := range t.Methods {
			if strings.EqualFold(m.Name, "get"+field.Name) || m.Name == field.Name {
				around, hasGetter = append(around, m.Annotations...), hasGetter || !m.Private
			}
			if outline.Annotated(m.Annotations, "field_serializer") && words.In(m.Annotations...).Has(entryOf(field.Name)) {
				return false
			}
		}
		if words.In(t.Annotations...).Has(entryOf(field.Name)) && outline.Annotated(t.Annotations, "JsonIgnoreProperties") {
			return false
		}
	}
	return hasGetter && !outline.Annotated(around, "Ignore") && !(words.In(around...) + words.Of(owner.File.Source(field))).Has(hiding)
}

// entryOf spells a name as an entry of a list of words.
func entryOf(name string) string { return strings.Join(words.Split(name), "_") }

// isLoaded reports whether a field's own fields are written with it. A relation is there only if a query asked for it.
func isLoaded(owner facts.Type, field *ir.Field) bool {
	said := words.In(slices.Concat(field.Annotations, []ir.Expr{field.Value})...)
	if owner.File.Dialect.TypesEnforced {
		return !said.Has("json_ignore_properties json_include_properties lazy") && (!owner.File.Dialect.ZeroValues || !clue.IsTable(owner)) &&
			!strings.Contains(field.Tag, "omitempty") && !strings.Contains(field.Tag, "gorm:")
	}
	return !said.Has("relationship to_one to_many") && !clue.IsTable(owner)
}
