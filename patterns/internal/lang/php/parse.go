package php

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	grammar "github.com/tree-sitter/tree-sitter-php/bindings/go"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// pageGrammar starts in HTML, as a file does. codeGrammar starts in code, as a fragment does.
var (
	pageGrammar = syntax.NewGrammar(grammar.LanguagePHP())
	codeGrammar = syntax.NewGrammar(grammar.LanguagePHPOnly())
)

func parse(path string, text []byte) (lower.Parsed, error) {
	if isBlade(path) {
		return lower.Parse(syntax.NewParser(pageGrammar), withoutData(withoutDirectives(path, text)), repair)
	}
	fragments := syntax.NewParser(codeGrammar)
	if isFragment(text) {
		tree, err := lower.Parse(fragments, text, repair)
		return tree.Recover(fragments), err
	}
	tree, err := lower.Parse(syntax.NewParser(pageGrammar), withoutData(text), repair)
	if bytes.Contains(text, []byte("?>")) {
		return tree, err
	}
	return tree.Recover(fragments), err
}

// isFragment reports code that was cut from its file. Without an opening tag, PHP itself would only print it.
func isFragment(text []byte) bool {
	tag := bytes.Index(text, []byte("<?"))
	if closing := bytes.Index(text, []byte("?>")); tag >= 0 && (closing < 0 || closing > tag) {
		return false
	}
	return tag < 0 && !bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) && bytes.ContainsAny(text, ";{") ||
		tag < 0 && bytes.Contains(text, []byte(sigil)) && !bytes.Contains(text, []byte("</"))
}

// withoutData hides what looks like code and is none: an XML declaration, and all that follows __halt_compiler.
func withoutData(text []byte) []byte {
	halt := bytes.Index(text, []byte("\n__halt_compiler();"))
	declaration := bytes.HasPrefix(text, []byte("<?xml")) || bytes.Contains(text, []byte("\n<?xml"))
	if halt < 0 && !declaration {
		return text
	}
	text = slices.Clone(text)
	if halt >= 0 {
		lower.Blank(text[halt:])
	}
	for line := range bytes.Lines(text) {
		if bytes.HasPrefix(line, []byte("<?xml")) {
			line[1] = ' '
		}
	}
	return text
}

// repair respells the valid syntax that the grammar lacks.
func repair(d *lower.Draft, _ lower.Parsed) {
	for i, t := range d.Tokens {
		switch {
		case t.Is("enum") && d.At(i+1).IsWord:
			constantsAsCases(d, i)
		case t.Is("match") && d.At(i-1).Is(")") && d.At(i-3).Is("(") && d.At(i-2).Is("int", "float", "bool", "string", "array"):
			d.Drop(i-3, i) // The grammar has no cast of a match.
		case t.Is(">") && d.At(i-1).Is("|") && d.At(i-1).End == t.Start:
			d.Drop(i, i+1) // PHP 8.5's pipe, which binary tells by the text
		case t.Is("=") && d.At(i-1).Is("?") && d.At(i-2).Is("<"):
			joinEchoed(d, i+1)
		case t.Is("{") && d.At(i-1).Is(`\`) && d.At(t.Closer-1).Is(","):
			d.Drop(t.Closer-1, t.Closer) // after the last name of a group of imports
		case t.Is("readonly") && d.At(i-1).Is("(", ",", "]") && d.At(i+1).Is("private", "protected", "public"):
			d.Drop(i, i+1) // The grammar wants it second on a constructor's parameter.
		case strings.EqualFold(t.Text, "namespace") && d.At(i+1).Is("="):
			d.Disguise(i) // a class's constant
		}
	}
}

// constantsAsCases makes cases of an enum's constants.
func constantsAsCases(d *lower.Draft, enum int) {
	const longestHead = 64
	body := enum
	for body < enum+longestHead && !d.At(body).Is("{") {
		body++
	}
	for i := body + 1; i < d.At(body).Closer; i = d.After(i) {
		if !d.At(i).Is("const") {
			continue
		}
		for before := i - 1; d.At(before).Is("public", "protected", "private", "final"); before-- {
			d.Drop(before, before+1)
		}
		d.Write(i, "case ")
		if d.At(i + 3).Is("=") {
			d.Drop(i+1, i+2) // its type
		}
	}
}

// joinEchoed turns the commas of <?= $a, $b ?> into the dots that mean the same there.
func joinEchoed(d *lower.Draft, from int) {
	for i := from; i < len(d.Tokens) && !d.At(i).Is(";") && (!d.At(i).Is("?") || !d.At(i+1).Is(">")); i = d.After(i) {
		if d.At(i).Is(",") {
			d.Write(i, ".")
		}
	}
}

// commentsOf also returns the comments of the HTML around the code, where a finding in a page is suppressed.
func commentsOf(path string, text []byte, tree *syntax.Tree) (comments []ir.Span) {
	for _, comment := range tree.Comments() {
		comments = append(comments, span(comment))
	}
	if isBlade(path) {
		comments = append(comments, enclosed(text, 0, "{{--", "--}}")...)
	}
	if bytes.Contains(text, []byte("<!--")) {
		for n := range tree.Nodes() {
			if n.Kind() == "text" {
				comments = append(comments, enclosed([]byte(n.Text()), n.Start(), "<!--", "-->")...)
			}
		}
	}
	slices.SortFunc(comments, func(a, b ir.Span) int { return cmp.Compare(a.Start, b.Start) })
	return slices.CompactFunc(comments, func(a, b ir.Span) bool { return a.Contains(b) || b.Contains(a) })
}

// enclosed returns the stretches between two marks in a text that starts at an offset.
func enclosed(text []byte, offset int, opening, closing string) (found []ir.Span) {
	for {
		before, rest, _ := bytes.Cut(text, []byte(opening))
		inside, after, closed := bytes.Cut(rest, []byte(closing))
		if !closed {
			return found
		}
		start := offset + len(before)
		text, offset = after, start+len(opening)+len(inside)+len(closing)
		found = append(found, ir.Span{Start: int32(start), End: int32(offset)})
	}
}
