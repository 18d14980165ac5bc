package lower

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// Draft is a copy of a text in which valid syntax that a grammar lacks is
// respelled, token by token, with every offset kept. Only the parser sees it:
// names and literals are still read from the file.
type Draft struct {
	Text   []byte
	Tokens []Token
}

// Token is a word, a whole string, an arrow, or one other character. The zero
// Token stands for what lies beyond either end.
type Token struct {
	Text       string
	Start, End int
	IsWord     bool
	IsString   bool
	StartsLine bool
	// Closer is the index of the token that closes this bracket, and Opener the reverse. Each is 0 if there is none.
	Opener, Closer int
}

// Is reports whether the token is one of the given ones.
func (t Token) Is(texts ...string) bool { return slices.Contains(texts, t.Text) }

// NewDraft splits a text anew, since the parser's own tokens are unreliable after an error.
func NewDraft(text []byte, literals []ir.Span) *Draft {
	const bytesPerToken = 3
	code := len(text)
	for _, literal := range literals {
		code -= int(literal.End-literal.Start) - bytesPerToken
	}
	d := &Draft{Text: slices.Clone(text), Tokens: make([]Token, 1, 1+code/bytesPerToken)} // so that no token has the index 0
	source, startsLine := string(text), true
	for at := 0; at < len(source); {
		for len(literals) > 0 && int(literals[0].Start) < at {
			literals = literals[1:]
		}
		t := Token{Start: at, End: at + 1, StartsLine: startsLine}
		switch c := source[at]; {
		case len(literals) > 0 && int(literals[0].Start) == at:
			t.End, t.IsString = int(literals[0].End), !isComment(text[at:])
			if !t.IsString {
				at = t.End
				continue
			}
		case c <= ' ':
			at, startsLine = t.End, startsLine || c == '\n'
			continue
		case isWordByte(c):
			for t.IsWord = true; t.End < len(source) && isWordByte(source[t.End]); {
				t.End++
			}
		case strings.HasPrefix(source[at:], "=>"), strings.HasPrefix(source[at:], "->"):
			t.End++
		}
		t.Text = source[at:t.End]
		d.Tokens, at, startsLine = append(d.Tokens, t), t.End, false
	}
	d.pairBrackets()
	return d
}

func isComment(literal []byte) bool {
	return literal[0] == '#' || bytes.HasPrefix(literal, []byte("//")) || bytes.HasPrefix(literal, []byte("/*"))
}

func isWordByte(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

// pairBrackets takes a "<" that is still open when its surroundings close for a comparison.
func (d *Draft) pairBrackets() {
	var open []int
	top := func() string {
		if len(open) == 0 {
			return ""
		}
		return d.Tokens[open[len(open)-1]].Text
	}
	for i, t := range d.Tokens {
		switch t.Text {
		case "(", "[", "{", "<":
			open = append(open, i)
		case ")", "]", "}", ">":
			for t.Text != ">" && top() == "<" {
				open = open[:len(open)-1]
			}
			if pair := top() + t.Text; pair == "()" || pair == "[]" || pair == "{}" || pair == "<>" {
				opener := open[len(open)-1]
				open, d.Tokens[opener].Closer, d.Tokens[i].Opener = open[:len(open)-1], i, opener
			}
		}
	}
}

// At returns the token at any index.
func (d *Draft) At(i int) Token {
	if i < 0 || i >= len(d.Tokens) {
		return Token{}
	}
	return d.Tokens[i]
}

// After returns the index that follows a token, or its closer if it is a bracket.
func (d *Draft) After(i int) int { return max(i, d.At(i).Closer) + 1 }

// AfterName returns the index that follows the dotted name at i.
func (d *Draft) AfterName(i int) int {
	for d.At(i+1).Is(".") && d.At(i+2).IsWord {
		i += 2
	}
	return i + 1
}

// Drop blanks the tokens from one index up to another, and leaves the comments among them.
func (d *Draft) Drop(from, to int) {
	for i := from; i < to; i++ {
		Blank(d.Text[d.At(i).Start:d.At(i).End])
	}
}

// Write overwrites the start of a token.
func (d *Draft) Write(i int, text string) { copy(d.Text[d.At(i).Start:d.At(i).End], text) }

// Disguise makes the parser take a keyword for a plain name.
func (d *Draft) Disguise(i int) { d.Write(i, "_") }
