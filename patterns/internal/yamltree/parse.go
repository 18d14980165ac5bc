package yamltree

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"lookover/patterns/internal/ir"
)

// File is the documents of a text.
type File struct {
	Documents []*Node
	// Unread are the parts that did not parse.
	Unread []ir.Span
}

const (
	// maxRepairs bounds how often a file's documents are parsed again without a faulty line.
	maxRepairs = 16
	// maxMerged bounds the entries that merge keys copy in one file.
	maxMerged = 100_000
)

// Parse keeps all that parses of a text.
func Parse(text []byte) *File {
	p := &parser{text: text, anchors: map[*yaml.Node]*Node{}}
	start, end := 0, 0
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(line, []byte("---")) && (len(line) == 3 || line[3] <= ' ') && end > start {
			p.document(start, end)
			start = end
		}
		end += len(line)
	}
	p.document(start, end)
	return &p.File
}

// First returns the first document, which is Absent if there is none.
func (f *File) First() *Node {
	if len(f.Documents) == 0 {
		return absent
	}
	return f.Documents[0]
}

type parser struct {
	File
	text            []byte
	anchors         map[*yaml.Node]*Node
	repairs, merged int
	// lines has the offsets of the lines of the present document.
	lines []int
	// line, column and at are the last place that was looked up, from which the next is near.
	line, column, at int
}

func (p *parser) document(start, end int) {
	source := p.text[start:end]
	p.lines, p.line = []int{start}, 0
	for line := range bytes.Lines(source) {
		p.lines = append(p.lines, p.lines[len(p.lines)-1]+len(line))
	}
	var root yaml.Node
	if yaml.Unmarshal(source, &root) != nil && !p.repair(source, &root) {
		p.Unread = append(p.Unread, ir.Span{Start: offset(start), End: offset(end)})
		return
	}
	if len(root.Content) > 0 {
		p.Documents = append(p.Documents, p.convert(root.Content[0]))
	}
}

// repair parses a document as a template, and then without each line that the parser refuses.
func (p *parser) repair(source []byte, root *yaml.Node) bool {
	rows := bytes.Split(withoutActions(source), []byte("\n"))
	for i, row := range rows {
		rows[i] = bytes.TrimRight(row, " ") // A row of spaces would set the indentation of a block.
	}
	for {
		err := yaml.Unmarshal(bytes.Join(rows, []byte("\n")), root)
		if err == nil {
			return true
		}
		line := 1 // The parser gives no number for the first.
		_, _ = fmt.Sscanf(err.Error(), "yaml: line %d:", &line)
		for line < len(p.lines) && len(rows[line-1]) == 0 {
			line++
		}
		if p.repairs++; p.repairs > maxRepairs || line >= len(p.lines) {
			return false
		}
		p.Unread, rows[line-1] = append(p.Unread, ir.Span{Start: offset(p.lines[line-1]), End: offset(p.lines[line])}), nil
	}
}

// withoutActions blanks a template's actions that stand alone on their lines, and makes a variable of each other one.
func withoutActions(source []byte) []byte {
	source = bytes.Clone(source)
	for at := 0; at+1 < len(source); at++ {
		if source[at] != '{' || source[at+1] != '{' && source[at+1] != '%' {
			continue
		}
		closing := "}}"
		if source[at+1] == '%' {
			closing = "%}"
		}
		length := bytes.Index(source[at:], []byte(closing)) + len(closing)
		if length < len(closing) {
			break
		}
		action := source[at : at+length]
		before, after := bytes.TrimRight(source[max(0, at-200):at], " \t"), bytes.TrimLeft(source[at+length:], " \t")
		startsLine := len(before) == 0 || before[len(before)-1] == '\n'
		endsLine := len(after) == 0 || after[0] == '\n' || after[0] == '{' || after[0] == '#'
		blank := startsLine && endsLine || closing == "%}" || action[2] == '-' || bytes.Contains(action, []byte("nindent"))
		for i, c := range action {
			switch {
			case c == '\n':
				blank = true
			case blank:
				action[i] = ' '
			case i == 0:
				action[i] = '$'
			default:
				action[i] = '_'
			}
		}
		at += length - 1
	}
	return source
}

func (p *parser) convert(from *yaml.Node) *Node {
	start := p.offsetOf(from)
	n := &Node{KeyStart: offset(start), Span: ir.Span{Start: offset(start), End: offset(start)}, text: p.text}
	switch from.Kind {
	case yaml.AliasNode:
		// An anchor is known only once it is complete, so an alias inside it is Absent and there is no cycle.
		if anchor := p.anchors[from.Alias]; anchor != nil {
			n.Kind, n.Value, n.Span, n.Children = anchor.Kind, anchor.Value, anchor.Span, anchor.Children
		}
		n.repeats = true
	case yaml.ScalarNode:
		start = p.valueStart(from, start)
		n.Kind, n.Value = Scalar, from.Value
		n.Span = ir.Span{Start: offset(start), End: offset(align(p.text, start, from.Value, func(int) {}))}
	case yaml.SequenceNode:
		n.Kind = List
		for _, item := range from.Content {
			n.Children = append(n.Children, p.convert(item))
		}
	default:
		n.Kind, n.Children = Map, p.entries(from)
	}
	if from.Anchor != "" {
		p.anchors[from] = n
	}
	return n
}

// entries puts what is merged in after a map's own entries, which override it.
func (p *parser) entries(mapping *yaml.Node) []*Node {
	var own, merged []*Node
	for pair := range slices.Chunk(mapping.Content, 2) {
		keyStart := p.offsetOf(pair[0])
		value := p.convert(pair[1])
		if value.Key, value.KeyStart = pair[0].Value, offset(keyStart); pair[0].Tag != "!!merge" {
			own = append(own, value)
			continue
		}
		sources := []*Node{value}
		if value.Kind == List {
			sources = value.Children
		}
		for _, source := range sources {
			for _, entry := range source.Children[:min(len(source.Children), maxMerged-p.merged)] {
				copied := *entry
				copied.repeats = copied.repeats || source.repeats || value.repeats
				merged, p.merged = append(merged, &copied), p.merged+1
			}
		}
	}
	return append(own, merged...)
}

func (p *parser) offsetOf(n *yaml.Node) int {
	if n.Line != p.line || n.Column < p.column {
		p.line, p.column, p.at = n.Line, 1, p.lines[min(max(n.Line, 1), len(p.lines))-1]
	}
	for ; p.column < n.Column && p.at < len(p.text); p.column++ {
		_, size := utf8.DecodeRune(p.text[p.at:])
		p.at += size
	}
	return p.at
}

// valueStart passes a scalar's anchor, its tag, and its opening quote or the header of its block.
func (p *parser) valueStart(n *yaml.Node, at int) int {
	rest := p.text[at:]
	for len(rest) > 0 && (rest[0] == '&' || rest[0] == '!') {
		end := bytes.IndexAny(rest, " \n")
		if end < 0 {
			break
		}
		rest = bytes.TrimLeft(rest[end:], " \n")
	}
	switch {
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
		rest = bytes.TrimLeft(rest, " \n")
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 && len(rest) > 0:
		rest = rest[1:]
	}
	return len(p.text) - len(rest)
}
