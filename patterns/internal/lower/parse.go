package lower

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// Parsed is a tree whose offsets are those of a file, though its text may have
// been changed for the grammar's sake.
type Parsed struct {
	*syntax.Tree
	Text []byte
	// Unread covers the code that the tree lacks, or holds only as a guess.
	Unread []ir.Span
}

// Repair respells, in a draft of a text that failed, the valid syntax that the grammar lacks.
type Repair func(d *Draft, failed Parsed)

// maxRepairs allows for one error hiding another.
const maxRepairs = 3

// Parse parses a text, and repairs it while it has errors. It returns the best reading.
func Parse(parser *syntax.Parser, text []byte, repair Repair) (Parsed, error) {
	best, err := parseOnce(parser, text)
	if err != nil {
		return Parsed{}, err
	}
	for last, round := best, 0; len(last.Unread) > 0 && round < maxRepairs; round++ {
		draft := NewDraft(last.Text, last.literals())
		if repair(draft, last); bytes.Equal(draft.Text, last.Text) {
			break
		}
		if last, err = parseOnce(parser, draft.Text); err == nil && size(last.Unread) < size(best.Unread) {
			best = last
		}
	}
	return best, nil
}

// ParseRepaired repairs a text, given its strings and comments, and parses it once. It reports false unless that is sound.
func ParseRepaired(parser *syntax.Parser, text []byte, literals []ir.Span, repair func(*Draft)) (Parsed, bool) {
	draft := NewDraft(text, literals)
	repair(draft)
	tree, err := parseOnce(parser, draft.Text)
	return tree, err == nil && len(tree.Unread) == 0
}

func parseOnce(parser *syntax.Parser, text []byte) (Parsed, error) {
	tree, err := parser.Parse(text)
	if err != nil {
		return Parsed{}, err
	}
	return Parsed{Tree: tree, Text: text, Unread: Unread(tree)}, nil
}

// Unread returns the parts of a tree that did not parse. Where the parser made up
// or skipped a bracket, it may have put other code in the wrong place, so all that
// the bracket could hold is among them.
func Unread(tree *syntax.Tree) []ir.Span {
	var parts []ir.Span
	for _, n := range tree.Errors() {
		if len(parts) > 0 && n.End() < int(parts[len(parts)-1].End) {
			continue
		}
		switch {
		case n.IsMissing() && strings.ContainsAny(n.Kind(), ")]}`\"'"):
			n = n.Parent()
		case n.IsError() && skipsBrace(n):
			for n.Parent().Parent().Exists() {
				n = n.Parent()
			}
		}
		part := ir.Span{Start: int32(n.Start()), End: int32(n.End())}
		for len(parts) > 0 && part.Contains(parts[len(parts)-1]) {
			parts = parts[:len(parts)-1]
		}
		parts = append(parts, part)
	}
	return parts
}

func skipsBrace(failed syntax.Node) bool {
	open := 0
	for token := range failed.All() {
		switch token.Kind() {
		case "{", "${":
			open++
		case "}":
			open--
		}
	}
	return open != 0
}

func size(parts []ir.Span) (total int) {
	for _, part := range parts {
		total += int(part.End-part.Start) + 1
	}
	return total
}

// Recover wins back the code that an error swallowed, by parsing the text again
// without its broken statements. It returns p if that reads no more.
func (p Parsed) Recover(parser *syntax.Parser) Parsed {
	spansLines := func(part ir.Span) bool { return bytes.IndexByte(p.Text[part.Start:part.End], '\n') >= 0 }
	if !slices.ContainsFunc(p.Unread, spansLines) {
		return p
	}
	rest, broken := Isolate(p.Text, p.literals(), func(text []byte) bool {
		tree, err := parser.Parse(text)
		return err == nil && !tree.Root().HasError()
	})
	again, err := parseOnce(parser, rest)
	again.Unread = append(again.Unread, broken...)
	if err != nil || size(again.Unread) >= size(p.Unread) {
		return p
	}
	return again
}

// literals returns, in order, the outermost sound strings, their like, and the comments.
func (p Parsed) literals() []ir.Span {
	var found []ir.Span
	end := 0
	for n := range p.Nodes() {
		switch n.Kind() {
		case "string", "template_string", "string_literal", "character_literal", "regex", "jsx_text", "heredoc_body",
			"comment", "block_comment", "line_comment":
			if n.IsNamed() && n.Start() >= end && n.End() > n.Start() && !n.HasError() {
				found, end = append(found, ir.Span{Start: int32(n.Start()), End: int32(n.End())}), n.End()
			}
		}
	}
	return found
}

// Blank overwrites text with spaces, keeping its line breaks.
func Blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}
