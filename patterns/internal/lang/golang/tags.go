package golang

import (
	"go/ast"
	"reflect"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
)

// tagReaders are the keys of the tags that hold constraints, each with the library that reads it.
var tagReaders = []struct{ key, module string }{
	{"binding", "github.com/gin-gonic/gin/binding"},
	{"validate", "github.com/go-playground/validator"},
}

// constraints lowers each check that a field's tag asks for to an annotation.
func (l *lowerer) constraints(tag *ast.BasicLit) []ir.Expr {
	text := tagText(tag)
	var out []ir.Expr
	for _, reader := range tagReaders {
		for check := range strings.SplitSeq(reflect.StructTag(text).Get(reader.key), ",") {
			if name, _, _ := strings.Cut(check, "="); name != "" {
				out = append(out, &ir.Import{Span: l.span(tag), Module: reader.module, Member: name})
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
