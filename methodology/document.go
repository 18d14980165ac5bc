package methodology

import (
	"bytes"
	"slices"
	"sort"
	"strings"
	"unicode"

	"lookover/internal/bounded"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
)

type blockKind int

const (
	prose   blockKind = iota // one line of a paragraph
	heading                  // level is 1 to 6
	item                     // the first line of a list item; level is its depth, from 1
	header                   // a table's first row
	row                      // any other row
	code                     // one line of a code block
)

// block is one line's worth of a document, with its Markdown source less the markers that open it.
type block struct {
	kind  blockKind
	level int
	line  int
	text  string
	cells []string
}

// document is a Markdown file, or the part of one under a heading, as a flat list of blocks.
type document struct {
	path string
	// title and line are those of the heading, for a part; "" and 1 for a whole file.
	title  string
	line   int
	blocks []block
}

type flattener struct {
	source     []byte
	lineStarts []int
	blocks     []block
}

func parseDocument(path string, source []byte) *document {
	// Word processors and phones put in spaces that Markdown does not take for one.
	source = bytes.Map(func(r rune) rune {
		if unicode.Is(unicode.Zs, r) {
			return ' '
		}
		return r
	}, source)
	f := &flattener{source: source}
	offset := 0
	for line := range bytes.Lines(source) {
		f.lineStarts = append(f.lineStarts, offset)
		offset += len(line)
	}
	f.frontMatter()
	f.children(bounded.Blocks(f.source, extension.Table), 0)
	return &document{path: path, line: 1, blocks: f.blocks}
}

// frontMatter keeps "appetite: 2 weeks" as prose, and blanks it so that the closing rule makes no heading of it.
func (f *flattener) frontMatter() {
	end := bytes.Index(f.source, []byte("\n---"))
	if !bytes.HasPrefix(f.source, []byte("---\n")) || end < 4 {
		return
	}
	for i, line := range strings.Split(string(f.source[4:end]), "\n") {
		f.blocks = append(f.blocks, block{kind: prose, line: i + 2, text: strings.TrimSpace(line)})
	}
	f.source = slices.Concat(bytes.Repeat([]byte("\n"), end), f.source[end:])
}

func (f *flattener) children(parent ast.Node, depth int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			f.lines(node, heading, heading, node.Level)
		case *ast.Paragraph, *ast.TextBlock:
			if _, inItem := parent.(*ast.ListItem); inItem && node.PreviousSibling() == nil {
				f.lines(node, item, prose, depth)
			} else {
				f.lines(node, prose, prose, depth)
			}
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			f.lines(node, code, code, depth)
		case *ast.List:
			f.children(node, depth+1)
		case *tables.TableHeader:
			f.row(node, header)
		case *tables.TableRow:
			f.row(node, row)
		default:
			f.children(node, depth)
		}
	}
}

func (f *flattener) lines(node ast.Node, first, rest blockKind, level int) {
	kind := first
	for _, segment := range node.Lines().Sliced(0, node.Lines().Len()) {
		line := strings.TrimSpace(string(segment.Value(f.source)))
		if kind == item {
			for _, box := range []string{"[ ]", "[x]", "[X]"} {
				line = strings.TrimSpace(strings.TrimPrefix(line, box))
			}
		}
		f.blocks = append(f.blocks, block{kind: kind, level: level, line: f.lineOf(segment.Start), text: line})
		kind = rest
	}
}

func (f *flattener) row(node ast.Node, kind blockKind) {
	b := block{kind: kind}
	for cell := node.FirstChild(); cell != nil; cell = cell.NextSibling() {
		b.cells = append(b.cells, strings.TrimSpace(string(cell.Lines().Value(f.source))))
		if b.line == 0 && cell.Lines().Len() > 0 {
			b.line = f.lineOf(cell.Lines().At(0).Start)
		}
	}
	b.text = strings.Join(b.cells, " ")
	f.blocks = append(f.blocks, b)
}

func (f *flattener) lineOf(offset int) int { return sort.SearchInts(f.lineStarts, offset+1) }

// under returns the blocks that belong to the heading, list item or table header at index i.
func (d *document) under(i int) []block {
	top, rest := d.blocks[i], d.blocks[i+1:]
	end := slices.IndexFunc(rest, func(b block) bool {
		switch top.kind {
		case heading:
			return b.kind == heading && b.level <= top.level
		case header:
			return b.kind != row
		default:
			return b.kind == heading || b.level < top.level || b.kind == item && b.level == top.level
		}
	})
	if end < 0 {
		return rest
	}
	return rest[:end]
}

// part returns what stands under the block at index i as a document of its own.
func (d *document) part(i int) *document {
	return &document{path: d.path, title: display(d.blocks[i].text), line: d.blocks[i].line, blocks: d.under(i)}
}

// split returns a part for each numbered or titled heading that opens with a
// word ("Experiment 2", "Experiment: Trial length"), if there are several.
func (d *document) split(word string) []*document {
	var parts []*document
	for i, b := range d.blocks {
		if b.kind != heading || word == "" {
			continue
		}
		rest, opens := strings.CutPrefix(strings.ToLower(display(b.text)), strings.ToLower(word))
		if rest = strings.TrimLeft(rest, " #"); opens && rest != "" && !unicode.IsLetter([]rune(rest)[0]) {
			parts = append(parts, d.part(i))
		}
	}
	if len(parts) < 2 {
		return []*document{d}
	}
	return parts
}

// normalise reduces text to its lower-case words, so that "**No-Gos** 🚫" is "no gos".
func normalise(s string) string {
	words := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, " ")
}

// display strips emphasis and leading decoration from a title, and cuts a long one short.
func display(s string) string {
	const longest = 60
	s = strings.ReplaceAll(strings.ReplaceAll(s, "*", ""), "`", "")
	s = strings.TrimLeftFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '[' })
	words := strings.Fields(s)
	for len(words) > 0 && len(strings.Join(words, " ")) > longest {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}

// hasPhrase reports whether normalised text holds a phrase, or its plural, as whole words.
func hasPhrase(text, phrase string) bool {
	text = " " + text + " "
	return strings.Contains(text, " "+phrase+" ") || strings.Contains(text, " "+phrase+"s ")
}
