package lower

import (
	"bytes"
	"slices"

	"lookover/patterns/internal/ir"
)

// The search for broken statements parses at most this many times the text, and
// this many bytes more. What it has not tried by then counts as broken.
const (
	isolationPasses = 12
	isolationBytes  = 64 << 10
)

// Isolate finds the smallest statements that keep a text from parsing, and returns
// the text with those blanked. It tells statements apart by their indentation,
// which an unbalanced bracket does not upset, and tries each alone inside the
// heads of those around it. Literals are the text's strings and comments, in order.
func Isolate(text []byte, literals []ir.Span, parses func([]byte) bool) (rest []byte, broken []ir.Span) {
	s := isolation{text: text, parses: parses, bytesLeft: isolationPasses*len(text) + isolationBytes}
	s.search(nil, codeLines(text, literals), nil)
	rest = slices.Clone(text)
	for _, part := range s.broken {
		Blank(rest[part.Start:part.End])
	}
	return rest, s.broken
}

type isolation struct {
	text      []byte
	parses    func([]byte) bool
	bytesLeft int
	broken    []ir.Span
}

// line is a line of code, with the further lines of a literal that starts on it.
type line struct {
	start, end, indent int
}

// codeLines leaves out the lines that are empty or hold only a comment.
func codeLines(text []byte, literals []ir.Span) []line {
	var lines []line
	lineEnd := func(from int) int {
		before, _, _ := bytes.Cut(text[from:], []byte("\n"))
		return from + len(before)
	}
	for start := 0; start < len(text); {
		end := lineEnd(start)
		first := end - len(bytes.TrimLeft(text[start:end], " \t;")) // a repair may put a semicolon in the indentation
		code := first
		for ; len(literals) > 0 && int(literals[0].Start) < end; literals = literals[1:] {
			literal := literals[0]
			if int(literal.Start) == code && isComment(text[code:]) {
				code = int(literal.End)
			}
			if int(literal.End) > end {
				end = lineEnd(int(literal.End))
			}
		}
		if len(bytes.TrimSpace(text[code:end])) > 0 {
			lines = append(lines, line{start, end, first - start})
		}
		start = end + 1
	}
	return lines
}

// search tries each statement of lines between the texts before and after.
func (s *isolation) search(before []byte, lines []line, after []byte) {
	for len(lines) > 0 {
		statement := lines[:s.statementLength(lines)]
		lines = lines[len(statement):]
		if !s.sound(before, s.join(statement), after) && !s.searchBodies(before, statement, after) {
			s.broken = append(s.broken, ir.Span{Start: int32(statement[0].start), End: int32(statement[len(statement)-1].end)})
		}
	}
}

// searchBodies searches the indented parts of a statement, and reports whether the fault lies there.
func (s *isolation) searchBodies(before []byte, statement []line, after []byte) bool {
	isHead := func(l line) bool { return l.indent <= statement[0].indent }
	heads := s.join(slices.DeleteFunc(slices.Clone(statement), func(l line) bool { return !isHead(l) }))
	if !s.sound(before, heads, after) {
		return false
	}
	found, cut := len(s.broken), 0
	for rest := statement; len(rest) > 0; {
		length := slices.IndexFunc(rest, isHead)
		switch {
		case length == 0:
			cut, rest = cut+len(s.join(rest[:1])), rest[1:]
			continue
		case length < 0:
			length = len(rest)
		}
		if s.bytesLeft -= len(before) + len(heads) + len(after); s.bytesLeft < 0 {
			s.broken = s.broken[:found]
			break
		}
		s.search(slices.Concat(before, heads[:cut]), rest[:length], slices.Concat(heads[cut:], after))
		rest = rest[length:]
	}
	return len(s.broken) > found
}

func (s *isolation) sound(before, code, after []byte) bool {
	s.bytesLeft -= len(before) + len(code) + len(after)
	return s.bytesLeft >= 0 && s.parses(slices.Concat(before, code, after))
}

func (s *isolation) join(lines []line) (text []byte) {
	for _, l := range lines {
		text = append(append(text, s.text[l.start:l.end]...), '\n')
	}
	return text
}

// statementLength counts the lines of the first statement.
func (s *isolation) statementLength(lines []line) int {
	head := lines[0]
	for i, l := range lines[1:] {
		if l.indent > head.indent {
			continue
		}
		if !isDecorator(s.code(head)) && !continuesStatement(s.code(l)) {
			return i + 1
		}
		if s.code(l)[0] != ')' && s.code(l)[0] != '}' || !isDecorator(s.code(head)) {
			head = l
		}
	}
	return len(lines)
}

func (s *isolation) code(l line) []byte { return s.text[l.start+l.indent : l.end] }

// isDecorator reports a line that belongs to the declaration below it.
func isDecorator(code []byte) bool {
	return code[0] == '@' && !bytes.HasSuffix(code, []byte(";")) && !bytes.HasSuffix(code, []byte("}"))
}

// continuesStatement reports a line that cannot be the first of a statement.
func continuesStatement(code []byte) bool {
	switch string(code[:len(code)-len(bytes.TrimLeft(code, "abcdefghijklmnopqrstuvwxyz_"))]) {
	case "else", "elif", "except", "catch", "finally", "end", "elsif", "when", "in", "rescue", "ensure":
		return true
	}
	return bytes.IndexByte([]byte(")]}>{.,?:|&="), code[0]) >= 0 || bytes.HasPrefix(code, []byte("</")) || bytes.HasPrefix(code, []byte("/>"))
}
