package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// boundPrivileges adds to a rule's matches the Django forms and serializers
// that let a request set an account's privileges.
func boundPrivileges(f *check.File) []check.Match {
	matches := f.Matches
	if !clue.Mentions(f, "modelserializer", "modelform") || words.Of(f.Path).Has("admin") {
		return matches
	}
	for _, class := range outline.All[*ir.Class](f.Code) {
		if !words.In(class.Bases...).Has("model_serializer model_form") || words.Of(class.Name).Has("admin staff import") ||
			words.Of(f.Code.Source(class)).Has("read_only disabled") {
			continue
		}
		if field := openFields(class); field != nil {
			matches = append(matches, check.At(field.Span, finding.MediumConfidence,
				"`"+class.Name+"` lets a request set an account's privileges, such as `is_staff`, along with its other fields."))
		}
	}
	return matches
}

// openFields returns the setting of a class's Meta that takes in an account's privileges.
func openFields(class *ir.Class) *ir.Field {
	meta, ok := fieldNamed(class, "Meta").Value.(*ir.Class)
	if !ok {
		return nil
	}
	model, fields, excluded := words.In(fieldNamed(meta, "model").Value), fieldNamed(meta, "fields"), fieldNamed(meta, "exclude")
	const privileges = "is_staff is_superuser is_admin role"
	switch listed := words.In(fields.Value); {
	case !model.EndsIn("user user_model account profile"):
	// A form that also lists groups or permissions is an administrator's.
	case listed == "_all_" || listed.Has(privileges) && !listed.Has("groups permissions"):
		return fields
	case excluded.Value != nil && model.Has("user") && !words.In(excluded.Value).Has(privileges+" user"):
		return excluded
	}
	return nil
}

// fieldNamed returns an empty field if the class has none of that name.
func fieldNamed(class *ir.Class, name string) *ir.Field {
	if at := slices.IndexFunc(class.Fields, func(f ir.Field) bool { return f.Name == name }); at >= 0 {
		return &class.Fields[at]
	}
	return &ir.Field{}
}
