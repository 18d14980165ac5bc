package bounded

import (
	"bytes"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// maxNesting is the column from which the markers of lists and quotes are read as text.
const (
	// maxNesting is the column from which the markers of lists and quotes are read as text.
	maxNesting = 200
	// maxLinks is how many links, or definitions of links, one paragraph may hold.
	maxLinks = 1000
)

// Blocks parses the blocks of a Markdown text, and leaves what is inside them as plain text.
func Blocks(source []byte, extensions ...goldmark.Extender) ast.Node {
	blocks := parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...), parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...))
	return goldmark.New(goldmark.WithParser(blocks), goldmark.WithExtensions(extensions...)).Parser().Parse(text.NewReader(withBoundedNesting(source)))
}

// Markdown parses a whole text.
func Markdown(source []byte, extensions ...goldmark.Extender) ast.Node {
	return goldmark.New(goldmark.WithExtensions(extensions...)).Parser().Parse(text.NewReader(withBoundedNesting(source)))
}

// withBoundedNesting returns a copy in which nesting ends at a column that no page reaches,
// and a paragraph ends where one link too many would start. It keeps every offset.
func withBoundedNesting(source []byte) []byte {
	out, links := bytes.Clone(source), 0
	for line := range bytes.Lines(out) {
		if len(line) > maxNesting+1 && len(bytes.TrimLeft(line[:maxNesting+1], " \t>-*+.)0123456789")) == 0 && bytes.ContainsAny(line[:maxNesting], " \t>") {
			line[maxNesting] = 'x'
		}
		if len(bytes.Trim(line, " \t\n")) == 0 || (bytes.HasPrefix(line, []byte("- [")) || bytes.HasPrefix(line, []byte("* ["))) {
			links = 0
		}
		for i := range len(line) - 1 {
			if line[i] != ']' || line[i+1] != '(' && line[i+1] != ':' {
				continue
			}
			if links++; links > maxLinks {
				line[i], line[i+1], links = '\n', '\n', 0
			}
		}
	}
	return out
}
