package triage

import (
	"bytes"
	"iter"
	"sort"
	"strings"

	"lookover/patterns"
)

// maxQuoted bounds the source that an identity is made from.
const maxQuoted = 4096

// quote returns a range of the text with its secrets left out.
func (f *File) quote(span patterns.Span) []byte {
	at, end := span.Start, min(span.End, span.Start+maxQuoted)
	var quoted []byte
	first := sort.Search(len(f.Secrets), func(i int) bool { return f.Secrets[i].End > at })
	for _, secret := range f.Secrets[first:] {
		if secret.Start >= end {
			break
		}
		quoted = append(quoted, f.Text[at:max(at, secret.Start)]...)
		at = min(max(at, secret.End), end)
	}
	return append(quoted, f.Text[at:max(at, end)]...)
}

// lineWords returns the words of one line.
func (f *File) lineWords(number int) string {
	code, _ := words(f.quote(f.line(number)), f.Language)
	return code
}

// words reduces source to what a formatter leaves alone: its letters and
// digits, without comments. Shape also leaves out the names of variables.
func words(source []byte, language string) (code, shape string) {
	var all, fixed strings.Builder
	for t := range tokens(source, language) {
		if isWordByte(source[t.Start]) {
			all.Write(source[t.Start:t.End])
			if !isVariable(source, t.Start, t.End, t.quoted) {
				fixed.Write(source[t.Start:t.End])
			}
		}
	}
	return all.String(), fixed.String()
}

// lastCall returns a chain of calls from its last method on, which is all that
// a finding covers once a formatter has spread the chain over several lines.
func lastCall(source []byte, language string) []byte {
	depth, start := 0, 0
	for t := range tokens(source, language) {
		switch c := source[t.Start]; {
		case t.quoted:
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case depth == 0 && c == '=':
			return source
		case depth == 0 && t.Start > 0 && source[t.Start-1] == '.' && bytes.HasPrefix(source[t.End:], []byte("(")):
			start = t.Start
		}
	}
	return source[start:]
}

// token is a word, or one byte of anything else.
type token struct {
	patterns.Span
	quoted bool
}

// tokens yields source without its comments, quotes and escapes.
func tokens(source []byte, language string) iter.Seq[token] {
	return func(yield func(token) bool) {
		var quote byte
		for i := 0; i < len(source); i++ {
			start, c := i, source[i]
			switch {
			case quote != 0 && c == '\\':
				i++
			case quote != 0 && c == quote:
				quote = 0
			case quote == 0 && (c == '"' || c == '\'' || c == '`'):
				quote = c
			case quote == 0 && i > 0 && !isWordByte(c) && patterns.CommentLength(source[i:], language) > 0: // At 0 the finding is about the comment.
				i += patterns.CommentLength(source[i:], language) - 1
			default:
				for isWordByte(c) && i+1 < len(source) && isWordByte(source[i+1]) {
					i++
				}
				if !yield(token{patterns.Span{Start: start, End: i + 1}, quote != 0}) {
					return
				}
			}
		}
	}
}

func isWordByte(c byte) bool {
	return c >= 0x80 || c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// isVariable reports whether a word is neither a number, a member, a callee nor literal text.
func isVariable(source []byte, start, end int, quoted bool) bool {
	var before, after byte
	if start > 0 {
		before = source[start-1]
	}
	if end < len(source) {
		after = source[end]
	}
	if quoted {
		return before == '{' || before == '$'
	}
	return before != '.' && after != '(' && source[start] > '9'
}
