package java

import (
	"bytes"
	"regexp"
	"sync"

	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func parse(text []byte) (lower.Parsed, error) {
	parser := syntax.NewParser(syntax.Java)
	tree, err := lower.Parse(parser, text, repair)
	return tree.Recover(parser), err
}

var varargsAnnotation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`@\w+\s*\.\.\.`) })

// repair blanks the annotation in "String @Nullable ... names", which the grammar lacks.
func repair(p lower.Parsed) []byte {
	return varargsAnnotation().ReplaceAllFunc(p.Text, func(match []byte) []byte {
		return append(bytes.Repeat([]byte(" "), len(match)-len("...")), "..."...)
	})
}
