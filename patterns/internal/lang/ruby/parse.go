package ruby

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-ruby/bindings/go"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

var rubyGrammar = syntax.NewGrammar(grammar.Language())

func parse(path string, text []byte, tags []tag) (lower.Parsed, error) {
	parser, code := syntax.NewParser(rubyGrammar), text
	if isERB(path) {
		code = codeOf(text, tags)
	}
	tree, err := lower.Parse(parser, withFewHeredocs(code), repair)
	if err != nil {
		return tree, err
	}
	if !isERB(path) {
		tree = tree.Recover(parser)
	}
	tree.Tree = tree.Over(code)
	return tree, nil
}

// The grammar's scanner ends the process if a heredoc's name is longer than a byte can count, or if those that are open fill its buffer.
const (
	longestHeredocName = 200
	mostOpenHeredocs   = 600
)

// withFewHeredocs breaks up each "<<" that could open a heredoc past those limits. In a string or a comment that changes nothing.
func withFewHeredocs(text []byte) []byte {
	var open [][]byte
	size, at, isCopy := 0, 0, false
	for line := range bytes.Lines(text) {
		if i := slices.IndexFunc(open, func(word []byte) bool { return bytes.Equal(word, bytes.TrimSpace(line)) }); i >= 0 {
			size, open = size-len(open[i])-4, slices.Delete(open, i, i+1)
		}
		for i := 0; ; i++ {
			next := bytes.Index(line[i:], []byte("<<"))
			if next < 0 {
				break
			}
			i += next
			switch word := heredocName(text[at+i+2:]); {
			case len(word) == 0:
			case len(word) <= longestHeredocName && size+len(word)+4 <= mostOpenHeredocs:
				if !bytes.ContainsAny(word, "\n,") {
					size, open = size+len(word)+4, append(open, word)
				}
			default:
				if !isCopy {
					text, isCopy = slices.Clone(text), true
				}
				text[at+i+1] = ' '
			}
		}
		at += len(line)
	}
	return text
}

// heredocName returns the name that follows "<<", cut just past the longest.
func heredocName(text []byte) []byte {
	text = bytes.TrimLeft(text[:min(len(text), longestHeredocName+4)], "-~")
	if len(text) > 0 && bytes.IndexByte([]byte("'\"`"), text[0]) >= 0 {
		word, _, _ := bytes.Cut(text[1:], text[:1])
		return word
	}
	return wordAt(text)
}

func wordAt(text []byte) []byte {
	return text[:len(text)-len(bytes.TrimLeftFunc(text, func(r rune) bool { return r > 127 || r != '$' && lower.IsNameByte(byte(r)) }))]
}

// repair respells the valid syntax that the grammar lacks.
func repair(d *lower.Draft, _ lower.Parsed) {
	// A generator's template is Ruby in which a tag stands for a name.
	for _, t := range tagsIn(d.Text) {
		if text := d.Text[t.Start:t.End]; bytes.HasSuffix(text, []byte("%>")) {
			if lower.Blank(text); strings.HasPrefix(t.mark, "=") {
				line, _, _ := bytes.Cut(text, []byte("\n"))
				copy(line, bytes.Repeat([]byte("A"), len(line)))
			}
		}
	}
	// The grammar reads on after an "&" that hands on a block at the end of a line.
	for i, t := range d.Tokens {
		if t.Is("&") && d.At(i-1).Is(",", "(") && d.At(i+1).StartsLine {
			d.Disguise(i)
		}
		if t.Is("end") && t.StartsLine && d.At(i+1).Is(".") {
			bracketCommand(d, i)
		}
	}
}

// bracketCommand puts brackets around the arguments of the call whose block a token ends. Without them, the grammar takes no call on the result.
func bracketCommand(d *lower.Draft, end int) {
	column := func(t lower.Token) int { return t.Start - bytes.LastIndexByte(d.Text[:t.Start], '\n') }
	const longestBlock = 2000
	first := end - 1
	for first > max(0, end-longestBlock) && (!d.At(first).StartsLine || column(d.At(first)) > column(d.At(end))) {
		first--
	}
	opening := 0
	for i := first + 1; i < end && !d.At(i).StartsLine; i = d.After(i) {
		before, t := d.At(i-1), d.At(i)
		switch isApart := before.End < t.Start; {
		case t.Is("do") && opening > 0 && isApart:
			d.Text[opening], d.Text[before.End] = '(', ')'
			return
		case opening == 0 && isApart && before.IsWord && !before.Is("return", "while", "until", "for") && (t.IsWord && !t.Is("do") || t.IsString || t.Is(":", "@")):
			opening = before.End
		}
	}
}

// commentsOf also returns the comments of a template's tags and markup, where a finding in a page is suppressed.
func commentsOf(tree *syntax.Tree, text []byte, tags []tag) (comments []ir.Span) {
	for _, comment := range tree.Comments() {
		comments = append(comments, span(comment))
	}
	if tags == nil {
		return comments
	}
	markup := slices.Clone(text)
	for _, t := range tags {
		if lower.Blank(markup[t.Start:t.End]); t.mark == "#" {
			comments = append(comments, t.Span)
		}
	}
	for _, comment := range pageComments.Find(markup) {
		// Code runs inside a comment of the page too.
		if bytes.Equal(markup[comment.Start:comment.End], text[comment.Start:comment.End]) {
			comments = append(comments, comment)
		}
	}
	slices.SortFunc(comments, func(a, b ir.Span) int { return cmp.Compare(a.Start, b.Start) })
	return comments
}
