package hosted

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

type tokenKind uint8

const (
	// bare is a keyword, a name, a number or a sign.
	bare tokenKind = iota
	quotedName
	literal
)

// token is a word of SQL or of Firebase's rules. Its text is without quotes.
type token struct {
	ir.Span
	kind tokenKind
	text string
}

func (t token) is(word string) bool { return t.kind == bare && t.text == word }

// scanner reads what a text starts with, and returns its length. Space and comments are a bare token with no text.
type scanner func(text string) (kind tokenKind, value string, length int)

// scan splits a text that stands at an offset of its file.
func (s scanner) scan(text string, offset int32) (all tokens) {
	for text != "" {
		kind, value, length := s(text)
		end := offset + int32(length) //nolint:gosec // a reviewed file is far below 2 GiB
		if kind != bare || value != "" {
			all = append(all, token{ir.Span{Start: offset, End: end}, kind, value})
		}
		text, offset = text[length:], end
	}
	return all
}

// scanSQL follows PostgreSQL: bare words lose their case, comments nest, and a quote is escaped by doubling it.
func scanSQL(text string) (tokenKind, string, int) {
	switch {
	case strings.HasPrefix(text, "--"):
		return bare, "", through(text, 0, "\n")
	case strings.HasPrefix(text, "/*"):
		return bare, "", nestedComment(text)
	case text[0] == '"':
		value, length := quoted(text, false)
		return quotedName, value, length
	case text[0] == '\'':
		value, length := quoted(text, false)
		return literal, value, length
	case strings.HasPrefix(text, "E'"), strings.HasPrefix(text, "e'"):
		value, length := quoted(text[1:], true)
		return literal, value, length + 1
	case text[0] == '$':
		if tag := 1 + wordLength(text[1:]); strings.HasPrefix(text[tag:], "$") {
			length := through(text, tag+1, text[:tag+1])
			return literal, strings.TrimSuffix(text[tag+1:length], text[:tag+1]), length
		}
	}
	word, length := bareWord(text)
	return bare, strings.ToLower(word), length
}

// scanRules reads Firebase's rules, and the JSON with comments and strings of several lines that its Realtime Database takes.
func scanRules(text string) (tokenKind, string, int) {
	switch {
	case strings.HasPrefix(text, "//"):
		return bare, "", through(text, 0, "\n")
	case strings.HasPrefix(text, "/*"):
		return bare, "", through(text, 2, "*/")
	case text[0] == '"' || text[0] == '\'':
		value, length := quoted(text, true)
		return literal, value, length
	case strings.HasPrefix(text, "&&"), strings.HasPrefix(text, "||"):
		return bare, text[:2], 2
	case strings.HasPrefix(text, "/{"):
		// A wildcard in a path, whose braces open no block.
		length := through(text, 0, "}")
		return bare, text[:length], length
	}
	word, length := bareWord(text)
	return bare, word, length
}

func bareWord(text string) (word string, length int) {
	if text[0] <= ' ' {
		return "", 1
	}
	length = max(1, wordLength(text))
	return text[:length], length
}

func wordLength(text string) (n int) {
	for n < len(text) && (text[n] == '_' || text[n] >= 0x80 || text[n]|0x20-'a' <= 'z'-'a' || text[n]-'0' <= 9) {
		n++
	}
	return n
}

// through returns the length of a text up to the end of a closing mark, or all of it.
func through(text string, from int, closing string) int {
	if at := strings.Index(text[from:], closing); at >= 0 {
		return from + at + len(closing)
	}
	return len(text)
}

func nestedComment(text string) int {
	for depth, i := 0, 0; i+1 < len(text); i++ {
		switch text[i : i+2] {
		case "/*":
			depth, i = depth+1, i+1
		case "*/":
			if depth, i = depth-1, i+1; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

func quoted(text string, backslashes bool) (value string, length int) {
	for i := 1; i < len(text); i++ {
		switch {
		case backslashes && text[i] == '\\', text[i] == text[0] && i+1 < len(text) && text[i+1] == text[0]:
			i++
		case text[i] == text[0]:
			return text[1:i], i + 1
		}
	}
	return text[1:], len(text)
}

// tokens is a stretch of tokens. Its methods on a pointer consume from the front.
type tokens []token

// take consumes some bare words, parted by spaces, if all come next.
func (ts *tokens) take(phrase string) bool {
	rest := *ts
	for word := range strings.FieldsSeq(phrase) {
		if len(rest) == 0 || !rest[0].is(word) {
			return false
		}
		rest = rest[1:]
	}
	*ts = rest
	return true
}

// skipTo consumes all up to the end of a phrase, if there is one.
func (ts *tokens) skipTo(phrase string) bool {
	for rest := *ts; len(rest) > 0; rest = rest[1:] {
		if rest.take(phrase) {
			*ts = rest
			return true
		}
	}
	return false
}

// next consumes one token and returns its text.
func (ts *tokens) next() (text string) {
	if len(*ts) > 0 {
		text, *ts = (*ts)[0].text, (*ts)[1:]
	}
	return text
}

// list consumes names that are parted by commas.
func (ts *tokens) list() []string {
	names := []string{ts.next()}
	for ts.take(",") {
		names = append(names, ts.next())
	}
	return names
}

// bracketed consumes round brackets, if they come next, and returns what is in them.
func (ts *tokens) bracketed() tokens {
	depth := 0
	for i, t := range *ts {
		if depth += t.opens(); depth <= 0 {
			if i == 0 {
				return nil
			}
			inner := (*ts)[1:i]
			*ts = (*ts)[i+1:]
			return inner
		}
	}
	return nil
}

func (t token) opens() int {
	switch {
	case t.is("("):
		return 1
	case t.is(")"):
		return -1
	}
	return 0
}

// split parts the tokens at a word, where that is outside brackets.
func (ts tokens) split(word string) (parts []tokens) {
	depth, start := 0, 0
	for i, t := range ts {
		if depth += t.opens(); depth <= 0 && t.is(word) {
			parts, start = append(parts, ts[start:i]), i+1
		}
	}
	return append(parts, ts[start:])
}

// until returns the tokens before the first of some words.
func (ts tokens) until(words ...string) tokens {
	if at := slices.IndexFunc(ts, func(t token) bool { return slices.ContainsFunc(words, t.is) }); at >= 0 {
		return ts[:at]
	}
	return ts
}

// spelling joins the tokens, with a quote before each literal and without brackets.
func (ts tokens) spelling() string {
	var b strings.Builder
	for _, t := range ts {
		if t.kind == literal {
			b.WriteByte('\'')
		}
		if t.opens() == 0 {
			b.WriteString(t.text)
		}
	}
	return b.String()
}
