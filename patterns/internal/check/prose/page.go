package prose

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"

	"lookover/internal/bounded"
	"lookover/patterns/internal/ir"
)

// page is a parsed Markdown file.
type page struct {
	// source is the file with its front matter blanked, so offsets are the file's.
	source      []byte
	frontMatter string
	root        ast.Node
}

func parse(source []byte) *page {
	p := &page{source: source}
	for _, fence := range []string{"---", "+++"} {
		if end := bytes.Index(source, []byte("\n"+fence)); end > 0 && bytes.HasPrefix(source, []byte(fence+"\n")) {
			end += len(fence) + 1
			p.frontMatter = string(source[:end])
			p.source = slices.Concat(bytes.Repeat([]byte("\n"), end), source[end:])
		}
	}
	p.root = bounded.Markdown(p.source, extension.Table, extension.Footnote)
	return p
}

// nodes lists, in order, the nodes of one type below a root.
func nodes[T ast.Node](root ast.Node) []T {
	var found []T
	// The walk's function never fails.
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if wanted, ok := n.(T); ok && entering {
			found = append(found, wanted)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// plain is the text of a node as a reader sees it.
func (p *page) plain(n ast.Node) string {
	var out strings.Builder
	for _, t := range nodes[*ast.Text](n) {
		out.Write(t.Value(p.source))
		if t.SoftLineBreak() {
			out.WriteByte(' ')
		}
	}
	return strings.TrimSpace(out.String())
}

// words is plain without code spans, whose letters and marks are not the author's choice.
func (p *page) words(n ast.Node) string {
	var out strings.Builder
	for _, t := range nodes[*ast.Text](n) {
		if t.Parent().Kind() == ast.KindCodeSpan {
			out.WriteString("0")
		} else {
			out.Write(t.Value(p.source))
		}
		if t.SoftLineBreak() {
			out.WriteByte(' ')
		}
	}
	return strings.TrimSpace(out.String())
}

// setting returns a value of the front matter, or "".
func (p *page) setting(key string) string {
	for line := range strings.Lines(p.frontMatter) {
		if value, ok := strings.CutPrefix(line, key+":"); ok {
			return strings.Trim(value, " \t\n\"'")
		}
	}
	return ""
}

// restOfLine spans from an offset to the end of its line.
func (p *page) restOfLine(start int) ir.Span {
	start = min(max(start, 0), len(p.source))
	line, _, _ := bytes.Cut(p.source[start:], []byte("\n"))
	return ir.Span{Start: int32(start), End: int32(start + len(line))}
}

// inline spans a link or image: to its closing bracket, or to the end of the line on which it starts.
func (p *page) inline(n ast.Node) ir.Span {
	span := p.restOfLine(n.Pos())
	line := p.source[span.Start:span.End]
	if open := bytes.Index(line, []byte("](")); open >= 0 {
		if end := bytes.IndexByte(line[open:], ')'); end >= 0 {
			span.End = span.Start + int32(open+end+1)
		}
	}
	return span
}

// top is where a finding about the whole page stands: its first heading, or its first line.
func (p *page) top() ir.Span {
	if headings := nodes[*ast.Heading](p.root); len(headings) > 0 && headings[0].Level == 1 {
		return p.restOfLine(headings[0].Pos())
	}
	return p.restOfLine(0)
}
