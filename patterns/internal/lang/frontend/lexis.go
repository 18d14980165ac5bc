package frontend

import (
	"bytes"
	"strings"

	"lookover/patterns/internal/ir"
)

// Pair opens and closes a comment. A line comment closes with "\n".
type Pair struct {
	Open, Close string
}

// Opening says what must stand before a line comment's mark.
type Opening int

// The places where a line comment may open.
const (
	Anywhere Opening = iota
	AfterSpace
	LineStart
)

// Lexis is as much of a language's syntax as finding its comments takes.
type Lexis struct {
	// Comments are tried in order, so a longer mark comes before its prefix.
	Comments []Pair
	Opening  Opening
	// Quotes end at the line's end at the latest; LongQuotes may span lines.
	Quotes     string
	LongQuotes []string
	// RawQuote opens a string in which a backslash escapes nothing.
	RawQuote string
}

// The marks that most languages use.
var (
	Slashes = Pair{"//", "\n"}
	Block   = Pair{"/*", "*/"}
	Hash    = Pair{"#", "\n"}
)

// Find returns the comments of a text, in order.
func (l Lexis) Find(text []byte) []ir.Span { return l.find(text, false) }

// Literals returns the comments and the strings of a text, in order.
func (l Lexis) Literals(text []byte) []ir.Span { return l.find(text, true) }

func (l Lexis) find(text []byte, withStrings bool) []ir.Span {
	var starts [256]bool
	for _, p := range l.Comments {
		starts[p.Open[0]] = true
	}
	for _, quote := range []byte(l.Quotes + strings.Join(l.LongQuotes, "")) {
		starts[quote] = true
	}
	var spans []ir.Span
	unclosed := map[string]bool{}
	for i := 0; i < len(text); i++ {
		if !starts[text[i]] || i > 0 && text[i-1] == '\\' {
			continue
		}
		if end := l.commentEnd(text, i, unclosed); end > i {
			spans = append(spans, ir.Span{Start: int32(i), End: int32(end)})
			i = end - 1
		} else if end := l.stringEnd(text, i); end > i {
			if withStrings {
				spans = append(spans, ir.Span{Start: int32(i), End: int32(end)})
			}
			i = end - 1
		}
	}
	return spans
}

// commentEnd returns the end of the comment that starts at i, or 0. A block
// that never closes is no comment; unclosed saves searching for its end twice.
func (l Lexis) commentEnd(text []byte, i int, unclosed map[string]bool) int {
	for _, p := range l.Comments {
		if !bytes.HasPrefix(text[i:], []byte(p.Open)) || unclosed[p.Close] {
			continue
		}
		line := p.Close == "\n"
		if line && !l.mayOpen(text[:i]) {
			continue
		}
		body := i + len(p.Open)
		switch n := bytes.Index(text[body:], []byte(p.Close)); {
		case n < 0 && line:
			return len(text)
		case n < 0:
			unclosed[p.Close] = true
		case line:
			return body + n
		default:
			return body + n + len(p.Close)
		}
	}
	return 0
}

func (l Lexis) mayOpen(before []byte) bool {
	switch l.Opening {
	case AfterSpace:
		return len(before) == 0 || strings.IndexByte(" \t\n", before[len(before)-1]) >= 0
	case LineStart:
		before = bytes.TrimRight(before, " \t")
		return len(before) == 0 || before[len(before)-1] == '\n'
	}
	return true
}

// stringEnd returns the end of the string that starts at i, or 0.
func (l Lexis) stringEnd(text []byte, i int) int {
	for _, quote := range l.LongQuotes {
		if !bytes.HasPrefix(text[i:], []byte(quote)) {
			continue
		}
		for j := i + len(quote); j < len(text); j++ {
			if text[j] == '\\' && quote != l.RawQuote {
				j++
			} else if bytes.HasPrefix(text[j:], []byte(quote)) {
				return j + len(quote)
			}
		}
		return len(text)
	}
	if strings.IndexByte(l.Quotes, text[i]) < 0 {
		return 0
	}
	for j := i + 1; j < len(text) && text[j] != '\n'; j++ {
		switch text[j] {
		case '\\':
			j++
		case text[i]:
			return j + 1
		}
	}
	// A quote that its line does not close is an apostrophe.
	return 0
}
