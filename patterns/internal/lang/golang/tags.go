package golang

import (
	"go/ast"
	"reflect"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
)

// validatorModule is the library that reads the "binding" and "validate" tags.
const validatorModule = "github.com/go-playground/validator"

// constraints lowers each check that a field's tag asks for to an annotation.
func (l *lowerer) constraints(tag *ast.BasicLit) []ir.Expr {
	text := tagText(tag)
	var out []ir.Expr
	for _, key := range []string{"binding", "validate"} {
		for check := range strings.SplitSeq(reflect.StructTag(text).Get(key), ",") {
			if name, _, _ := strings.Cut(check, "="); name != "" {
				out = append(out, &ir.Import{Span: l.span(tag), Module: validatorModule, Member: name})
			}
		}
	}
	return out
}

func tagText(tag *ast.BasicLit) (text string) {
	if tag != nil {
		text, _ = strconv.Unquote(tag.Value)
	}
	return text
}
