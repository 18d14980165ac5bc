package csharp

import (
	"bytes"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// This file finds where comments and literals end, for the passes that run without a tree.

// maxInterpolation bounds how deep strings nest in one another's holes.
const maxInterpolation = 32

// literalEnd returns the offset past the comment, string or character that starts at i, or i if none does.
func literalEnd(text []byte, i int) int { return nestedLiteralEnd(text, i, 0) }

func nestedLiteralEnd(text []byte, i, depth int) int {
	switch rest := text[i:]; rest[0] {
	case '/':
		if bytes.HasPrefix(rest, []byte("//")) {
			return lineEnd(text, i)
		}
		if bytes.HasPrefix(rest, []byte("/*")) {
			return past(text, i+2, "*/")
		}
	case '\'':
		return characterEnd(text, i)
	case '"', '$', '@':
		if q := quoteAt(text, i); q.quotes > 0 {
			return q.scan(text, depth, nil)
		}
	}
	return i
}

func lineEnd(text []byte, i int) int {
	if n := bytes.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}

// past returns the offset after the next mark, or the end of the text.
func past(text []byte, i int, mark string) int {
	if n := bytes.Index(text[i:], []byte(mark)); n >= 0 {
		return i + n + len(mark)
	}
	return len(text)
}

func characterEnd(text []byte, i int) int {
	const longest = len(`'\U0000000A'`)
	for j := i + 1; j < min(len(text), i+longest) && text[j] != '\n'; j++ {
		switch text[j] {
		case '\\':
			j++
		case '\'':
			return j + 1
		}
	}
	return i
}

// quote is the opening of a string.
type quote struct {
	// body is where its text starts.
	body            int
	quotes, dollars int
	verbatim        bool
}

// maxMarks is more dollars than any string starts with, and keeps a long run of them from costing its square.
const maxMarks = 8

func quoteAt(text []byte, i int) quote {
	q := quote{body: i}
	for ; q.body < min(len(text), i+maxMarks) && (text[q.body] == '$' || text[q.body] == '@'); q.body++ {
		if text[q.body] == '$' {
			q.dollars++
		} else {
			q.verbatim = true
		}
	}
	if q.quotes = run(text, q.body, '"'); q.quotes < 3 || q.verbatim {
		q.quotes = min(q.quotes, 1)
	}
	q.body += q.quotes
	return q
}

func (q quote) isRaw() bool { return q.quotes > 1 }

func run(text []byte, i int, c byte) (length int) {
	for i+length < len(text) && text[i+length] == c {
		length++
	}
	return length
}

// scan returns the end of the string, and reports the code of each of its holes.
func (q quote) scan(text []byte, depth int, hole func(start, end int)) int {
	for i := q.body; i < len(text); {
		switch c := text[i]; {
		case c == '"' && q.verbatim && i+1 < len(text) && text[i+1] == '"', c == '\\' && !q.verbatim && !q.isRaw():
			i += 2
		case c == '"' && !q.isRaw():
			return i + 1
		case c == '"':
			n := run(text, i, '"')
			if i += n; n >= q.quotes {
				return i
			}
		case c == '\n' && !q.verbatim && !q.isRaw():
			return i
		case c == '{' && q.dollars > 0 && depth < maxInterpolation:
			n := run(text, i, '{')
			if i += n; q.isRaw() && n >= q.dollars || !q.isRaw() && n%2 == 1 {
				start := i
				if i = holeEnd(text, i, depth+1); hole != nil {
					hole(start, i)
				}
			}
		default:
			i++
		}
	}
	return len(text)
}

// holeEnd returns the offset of the brace that closes a hole.
func holeEnd(text []byte, i, depth int) int {
	for open := 0; i < len(text); {
		switch text[i] {
		case '(', '[', '{':
			open++
		case ')', ']':
			open--
		case '}':
			if open--; open < 0 {
				return i
			}
		case ':':
			if n := bytes.IndexAny(text[i:], "}\n"); open == 0 && n >= 0 { // a format is no code
				return i + n
			}
		}
		i = max(i+1, nestedLiteralEnd(text, i, depth))
	}
	return len(text)
}

// isDirective reports whether a line for the preprocessor starts at i.
func isDirective(text []byte, i int) bool {
	if text[i] != '#' {
		return false
	}
	before := bytes.TrimRight(text[:i], " \t")
	return len(before) == 0 || before[len(before)-1] == '\n'
}

// literalsIn returns a text's comments, strings, characters and directives, in order.
func literalsIn(text []byte) (found []ir.Span) {
	for i := 0; i < len(text); i++ {
		end := literalEnd(text, i)
		if isDirective(text, i) {
			end = lineEnd(text, i)
		}
		if end > i {
			found, i = append(found, spanOf(i, end)), end-1
		}
	}
	return found
}

func spanOf(start, end int) ir.Span { return ir.Span{Start: int32(start), End: int32(end)} }

// wordEnd returns the offset past the name that starts at i.
func wordEnd(text []byte, i int) int {
	for i < len(text) && text[i] != '$' && lower.IsNameByte(text[i]) {
		i++
	}
	return i
}

func skipSpace(text []byte, i int) int {
	for i < len(text) && text[i] <= ' ' {
		i++
	}
	return i
}
