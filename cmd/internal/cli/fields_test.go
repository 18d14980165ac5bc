package cli

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// fieldTables documents a struct, and the structs in it, from the comments on the fields that have a tag.
func fieldTables(t *testing.T, folder, tag, root string) (text string) {
	structs := structsIn(t, folder)
	queue := []string{root}
	for i := 0; i < len(queue); i++ {
		var rows [][]string
		for _, field := range structs[queue[i]].Fields.List {
			name, optional := tagOf(field, tag)
			if name == "" {
				continue
			}
			meaning := meaningOf(field)
			if meaning == "" {
				t.Errorf("%s.%s needs a comment for the manual, which starts with its name", queue[i], field.Names[0])
			}
			if tag != "json" {
				rows = append(rows, []string{code(name), meaning})
				continue
			}
			kind := jsonType(field.Type, func(inner string) bool {
				if structs[inner] != nil && !slices.Contains(queue, inner) {
					queue = append(queue, inner)
				}
				return structs[inner] != nil
			})
			if optional {
				kind += ", optional"
			}
			rows = append(rows, []string{code(name), kind, meaning})
		}
		if tag != "json" {
			return table([]string{"Key", "Meaning"}, rows)
		}
		text += "\n### " + queue[i] + "\n" + table([]string{"Field", "Type", "Meaning"}, rows)
	}
	return text
}

func structsIn(t *testing.T, folder string) map[string]*ast.StructType {
	structs := map[string]*ast.StructType{}
	files, _ := filepath.Glob(filepath.Join(repository, folder, "*.go")) // The pattern is valid.
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for n := range ast.Preorder(file) {
			if spec, ok := n.(*ast.TypeSpec); ok {
				structs[spec.Name.Name], _ = spec.Type.(*ast.StructType)
			}
		}
	}
	return structs
}

// tagOf returns the name that a tag gives a field, or "", and whether the field may be left out.
func tagOf(field *ast.Field, tag string) (name string, optional bool) {
	if field.Tag == nil {
		return "", false
	}
	name, _, optional = strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get(tag), ",")
	return strings.TrimPrefix(name, "-"), optional
}

// meaningOf turns the comment `Path is the file, or "-".` into "The file, or `-`."
func meaningOf(field *ast.Field) string {
	comment, ok := strings.CutPrefix(strings.Join(strings.Fields(field.Doc.Text()), " "), field.Names[0].Name+" ")
	if !ok {
		return ""
	}
	comment = strings.TrimPrefix(strings.TrimPrefix(comment, "is "), "are ")
	comment = regexp.MustCompile(`"([^"]+)"`).ReplaceAllString(comment, "`$1`")
	return strings.ToUpper(comment[:1]) + comment[1:]
}

// jsonType names a Go type as a reader of JSON knows it.
func jsonType(expr ast.Expr, isStruct func(name string) bool) string {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return jsonType(expr.X, isStruct)
	case *ast.ArrayType:
		return "list of " + jsonType(expr.Elt, isStruct)
	case *ast.MapType:
		return "map of " + jsonType(expr.Value, isStruct)
	}
	switch name := types.ExprString(expr); {
	case isStruct(name):
		return "[" + name + "](#" + strings.ToLower(name) + ")"
	case name == "int":
		return "number"
	case name == "bool":
		return "boolean"
	case name == "time.Time":
		return "time"
	}
	return "string"
}
