package javascript

import (
	"bytes"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// piece is the code from one unindented line of the top level up to the next, without the comments around it.
type piece struct {
	ir.Span
	// mixed says that it may hold more than one statement or declarator.
	mixed bool
}

// splitter cuts TypeScript into pieces without parsing it. A wrong cut leaves a piece that does not parse.
type splitter struct {
	text     []byte
	pieces   []piece
	comments []ir.Span
	// open has the brackets that are open, with "`" for a template's hole, and angles counts those of types outside them.
	open   []byte
	angles int
	// end is the offset past the last token.
	end int
}

// split reports false if the brackets do not pair.
func (s *splitter) split() bool {
	for at := 0; at < len(s.text); {
		c := s.text[at]
		if c <= ' ' {
			at++
		} else if end := s.commentEnd(at); end > at {
			s.comments, at = append(s.comments, ir.Span{Start: int32(at), End: int32(end)}), end
		} else {
			if len(s.open) == 0 {
				s.atTopLevel(at)
			}
			if at = s.tokenEnd(at); at < 0 {
				return false
			}
			s.end, s.pieces[len(s.pieces)-1].End = at, int32(at)
		}
	}
	return len(s.open) == 0
}

func (s *splitter) commentEnd(at int) int {
	if s.text[at] != '/' || at+1 == len(s.text) {
		return at
	}
	rest := s.text[at+2:]
	switch s.text[at+1] {
	case '/':
		line, _, _ := bytes.Cut(rest, []byte("\n"))
		return at + 2 + len(line)
	case '*':
		_, after, _ := bytes.Cut(rest, []byte("*/"))
		return len(s.text) - len(after)
	}
	return at
}

// atTopLevel starts a piece at a token outside all brackets, or notes what the token says of the present one.
func (s *splitter) atTopLevel(at int) {
	c := s.text[at]
	if len(s.pieces) == 0 || s.text[at-1] == '\n' && (lower.IsNameByte(c) || c == '@' || c == ';') {
		s.pieces, s.angles = append(s.pieces, piece{Span: ir.Span{Start: int32(at)}}), 0
		return
	}
	present, previous := &s.pieces[len(s.pieces)-1], s.text[s.end-1]
	switch {
	case previous == ';', c == ',' && s.angles == 0:
		present.mixed = true
	case c == '<' && at+1 < len(s.text) && s.text[at+1] != ' ' && s.text[at+1] != '=':
		s.angles++
	case c == '>' && previous != '=':
		s.angles = max(0, s.angles-1)
	case lower.IsNameByte(c) && bytes.IndexByte(s.text[s.end:at], '\n') >= 0:
		// Only a word that joins two parts goes on from a line that could have ended a statement.
		couldEnd := lower.IsNameByte(previous) || strings.IndexByte(")]}\"'`", previous) >= 0
		word := string(s.wordAt(at))
		present.mixed = present.mixed || couldEnd && s.angles == 0 && word != "extends" && word != "implements" && word != "as"
	}
}

func (s *splitter) wordAt(at int) []byte {
	end := at
	for end < len(s.text) && lower.IsNameByte(s.text[end]) {
		end++
	}
	return s.text[at:end]
}

// tokenEnd returns the offset past a token, or -1 for one that cannot stand there.
func (s *splitter) tokenEnd(at int) int {
	switch c := s.text[at]; c {
	case '(', '[', '{':
		s.open = append(s.open, c)
	case ')', ']', '}':
		if len(s.open) == 0 {
			return -1
		}
		opener := s.open[len(s.open)-1]
		if s.open = s.open[:len(s.open)-1]; opener == '`' {
			return s.templateEnd(at + 1)
		}
	case '`':
		return s.templateEnd(at + 1)
	case '"', '\'':
		return s.quotedEnd(at)
	case '/':
		if s.expectsOperand() {
			return s.quotedEnd(at)
		}
	}
	return at + max(1, len(s.wordAt(at)))
}

// expectsOperand tells the slash of a regex from that of a division.
func (s *splitter) expectsOperand() bool {
	before := s.text[:s.end]
	return len(before) == 0 || endsInAny(before, "(,=:[&|?{;>") || bytes.HasSuffix(before, []byte("return")) ||
		endsInAny(before, "!") && !endsInAny(before[:len(before)-1], ")]") && (s.end < 2 || !lower.IsNameByte(before[s.end-2]))
}

// quotedEnd returns the offset past a string or a regex.
func (s *splitter) quotedEnd(start int) int {
	quote, inClass := s.text[start], false
	for at := start + 1; at < len(s.text) && s.text[at] != '\n'; at++ {
		switch c := s.text[at]; {
		case c == '\\':
			at++
		case quote == '/' && (c == '[' || c == ']'):
			inClass = c == '['
		case c == quote && !inClass:
			return at + 1
		}
	}
	return -1
}

// templateEnd returns the offset past a template's text: at its end, or inside its next hole.
func (s *splitter) templateEnd(at int) int {
	for ; at < len(s.text); at++ {
		switch c := s.text[at]; {
		case c == '\\':
			at++
		case c == '`':
			return at + 1
		case c == '{' && s.text[at-1] == '$' && s.text[at-2] != '\\':
			s.open = append(s.open, '`')
			return at + 1
		}
	}
	return -1
}
