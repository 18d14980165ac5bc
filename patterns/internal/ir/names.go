package ir

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Dotted spells a chain of names as written, with calls and indexes left out:
// "db.session.query.get". It is "" for any other expression.
func Dotted(e Expr) string {
	switch e := e.(type) {
	case *Name:
		return e.ID
	case *Import:
		if e.Member == "" {
			return e.Module
		}
		return e.Module + "." + e.Member
	case *Member:
		if left := Dotted(e.X); left != "" {
			return left + "." + e.Name
		}
		return e.Name
	case *Call:
		return Dotted(e.Fn)
	case *Index:
		return Dotted(e.X)
	case *Cast:
		return Dotted(e.X)
	}
	return ""
}

// LastName is the name that an expression ends in: a variable, a member, a
// constant key or a called function. It is "" if there is none.
func LastName(e Expr) string {
	switch e := e.(type) {
	case *Name:
		return e.ID
	case *Import:
		return e.Member
	case *Member:
		return e.Name
	case *Index:
		key, _ := StringOf(e.Key)
		return key
	case *Call:
		return LastName(e.Fn)
	case *Cast:
		return LastName(e.X)
	}
	return ""
}

// StringOf returns the value of a string literal.
func StringOf(e Expr) (string, bool) {
	if lit, ok := e.(*Lit); ok && lit.Kind == String {
		return lit.Text, true
	}
	return "", false
}

// Words splits a name of any style into lower-case words: "dbHost" and "DB_HOST" are db, host.
func Words(name string) []string {
	joined := AppendWords(make([]byte, 0, 64), name)
	if len(joined) == 0 {
		return nil
	}
	return strings.Split(string(joined), "_")
}

// AppendWords appends the Words of a text to a buffer, with "_" between them.
func AppendWords(to []byte, text string) []byte {
	start, parted, afterLower := len(to), false, false
	for i, r := range text {
		lower := 'a' <= r && r <= 'z' || r >= utf8.RuneSelf && unicode.IsLower(r)
		switch {
		case lower && r < utf8.RuneSelf:
		case unicode.IsUpper(r):
			next, _ := utf8.DecodeRuneInString(text[i+utf8.RuneLen(r):])
			parted = parted || afterLower || unicode.IsLower(next)
			r = unicode.ToLower(r)
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			parted, afterLower = true, false
			continue
		}
		if parted && len(to) > start {
			to = append(to, '_')
		}
		to, parted, afterLower = utf8.AppendRune(to, r), false, lower
	}
	return to
}
