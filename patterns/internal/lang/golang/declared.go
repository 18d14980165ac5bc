package golang

import (
	"bytes"
	"unicode"
)

// eachDeclared calls yield with every name that a file may declare at its top
// level or as a method. It reads lines as gofmt leaves them, which is many
// times cheaper than parsing a whole package to find one function.
func eachDeclared(text []byte, yield func(name []byte)) {
	grouped := false
	for line := range bytes.Lines(text) {
		if line[0] == '\t' || line[0] == ' ' {
			if grouped {
				eachListed(line, yield)
			}
			continue
		}
		keyword, rest := identifier(line)
		switch string(keyword) {
		case "func":
			if rest = bytes.TrimSpace(rest); bytes.HasPrefix(rest, []byte("(")) {
				_, rest, _ = bytes.Cut(rest, []byte(")"))
			}
			grouped = false
			eachListed(rest, yield)
		case "var", "const", "type":
			rest, grouped = bytes.CutPrefix(bytes.TrimSpace(rest), []byte("("))
			eachListed(rest, yield)
		}
	}
}

// eachListed yields the names in "a, b" at the start of some text.
func eachListed(text []byte, yield func(name []byte)) {
	for more := true; more; {
		name, rest := identifier(bytes.TrimLeft(text, " \t"))
		if len(name) > 0 {
			yield(name)
		}
		text, more = bytes.CutPrefix(rest, []byte(","))
	}
}

func identifier(text []byte) (name, rest []byte) {
	end := bytes.IndexFunc(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if end < 0 {
		return text, nil
	}
	return text[:end], text[end:]
}
