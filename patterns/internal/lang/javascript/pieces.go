package javascript

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// piece is the code from one unindented line of the top level up to the next, without the comments around it.
type piece struct {
	ir.Span
	// mixed says that it may hold more than one statement or declarator.
	mixed bool
	// isAssigned says that it has had an "=" outside all brackets.
	isAssigned bool
}

// splitter cuts TypeScript into pieces without parsing it. A wrong cut leaves a piece that does not parse.
type splitter struct {
	text     []byte
	pieces   []piece
	comments []ir.Span
	// signatures are the insides of the declared types that list only signatures, such as a function's
	// overloads. Nothing of them is lowered. The last has no end while it is being passed.
	signatures []ir.Span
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
			} else if len(s.open) == 1 {
				s.inSignatures(at)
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
	present.isAssigned = present.isAssigned || c == '='
	if c == '{' && previous == ':' && !present.isAssigned {
		s.signatures = append(s.signatures, ir.Span{Start: int32(at + 1)})
	}
	switch {
	case previous == ';', c == ',' && s.angles == 0:
		present.mixed = true
	case c == '<' && at+1 < len(s.text) && s.text[at+1] != ' ' && s.text[at+1] != '=':
		s.angles++
	case c == '>' && previous != '=':
		s.angles = max(0, s.angles-1)
	case lower.IsNameByte(c) && bytes.IndexByte(s.text[s.end:at], '\n') >= 0:
		// Only a word that joins two parts goes on from a line that could have ended a statement.
		couldEnd := lower.IsNameByte(previous) && !bytes.HasSuffix(s.text[:s.end], []byte(" extends")) || strings.IndexByte(")]}\"'`", previous) >= 0
		word := string(s.wordAt(at))
		present.mixed = present.mixed || couldEnd && s.angles == 0 && word != "extends" && word != "implements" && word != "as"
	}
}

// inSignatures ends the list of signatures that is being passed at its brace, or drops it at a property.
func (s *splitter) inSignatures(at int) {
	switch last := len(s.signatures) - 1; {
	case last < 0 || s.signatures[last].End > 0:
	case s.text[at] == '}':
		s.signatures[last].End = int32(at)
	case s.text[at] == ':' && s.text[s.end-1] != ')':
		s.signatures = s.signatures[:last]
	}
}

// within returns those of some sorted spans that start in another.
func within(spans []ir.Span, outer ir.Span) []ir.Span {
	firstFrom := func(offset int32) int {
		at, _ := slices.BinarySearchFunc(spans, offset, func(s ir.Span, offset int32) int { return int(s.Start - offset) })
		return at
	}
	return spans[firstFrom(outer.Start):firstFrom(outer.End)]
}

// without returns a stretch of a text, with spaces for those of some sorted spans that lie in it.
func without(text []byte, stretch ir.Span, spans []ir.Span) []byte {
	part := text[stretch.Start:stretch.End]
	if spans = within(spans, stretch); len(spans) > 0 {
		part = bytes.Clone(part)
	}
	for _, s := range spans {
		lower.Blank(part[s.Start-stretch.Start : max(s.Start, min(s.End, stretch.End))-stretch.Start])
	}
	return part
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
