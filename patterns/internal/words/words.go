// Package words splits names into words, and holds the vocabularies that say what a name suggests.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Split splits a name of any style into lower-case words: "dbHost" and "DB_HOST" are db, host.
func Split(name string) []string {
	joined := Append(make([]byte, 0, 64), name)
	if len(joined) == 0 {
		return nil
	}
	return strings.Split(string(joined), "_")
}

// Append appends the words of a text to a buffer, with "_" between them.
func Append(to []byte, text string) []byte {
	start, parted, afterLower := len(to), false, false
	for i, r := range text {
		if 'a' <= r && r <= 'z' && !parted {
			to, afterLower = append(to, byte(r)), true
			continue
		}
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

// Text is text as lower-case words, each between underscores.
type Text string

// Of splits text, and the names in it, into words.
func Of(text string) Text {
	words := Append(append(make([]byte, 0, 128), '_'), text)
	return Text(append(words, '_'))
}

// Has reports whether the words hold an entry of a list parted by white space.
// An entry may join words with "_", and one that ends in "*" may run on.
func (w Text) Has(list string) bool {
	if len(w) < len(list) {
		return w.hasByWord(list)
	}
	for entry := range strings.FieldsSeq(list) {
		start, open := strings.CutSuffix(entry, "*")
		for from := 1; from < len(w); {
			at := strings.Index(string(w[from:]), start)
			if at < 0 {
				break
			}
			at += from
			if end := at + len(start); w[at-1] == '_' && (open || end < len(w) && w[end] == '_') {
				return true
			}
			from = at + 1
		}
	}
	return false
}

// hasByWord is Has for a few words and a long list, of which it reads only the
// entries that start as one of the words does.
func (w Text) hasByWord(list string) bool {
	for at := 1; at < len(w); at++ {
		if w[at-1] != '_' {
			continue
		}
		rest := string(w[at:])
		for from := 0; ; from++ {
			skipped := strings.IndexByte(list[from:], rest[0])
			if skipped < 0 {
				break
			}
			if from += skipped; (from == 0 || list[from-1] <= ' ') && startsWithEntry(rest, list[from:]) {
				return true
			}
		}
	}
	return false
}

// startsWithEntry reports whether words start with the first entry of a list.
func startsWithEntry(words, list string) bool {
	n := 0
	for n < len(words) && n < len(list) && words[n] == list[n] {
		n++
	}
	if n < len(list) && list[n] > ' ' {
		return list[n] == '*'
	}
	return n < len(words) && words[n] == '_'
}

// EndsIn reports whether the last words are an entry of a list.
func (w Text) EndsIn(list string) bool {
	words := strings.TrimSuffix(string(w), "_")
	for at := len(words) - 1; at > 0 && len(words)-at <= len(list); at-- {
		if words[at-1] == '_' && OneOf(words[at:], list) {
			return true
		}
	}
	return false
}

// IsShell reports whether a program's name is that of a POSIX shell.
func IsShell(program string) bool { return OneOf(program, "sh bash zsh dash ksh ash") }

// OneOf reports whether a word is in a list of words parted by white space.
func OneOf(word, list string) bool {
	for from := 0; word != ""; from++ {
		skipped := strings.Index(list[from:], word)
		if skipped < 0 {
			break
		}
		from += skipped
		if end := from + len(word); (from == 0 || list[from-1] <= ' ') && (end == len(list) || list[end] <= ' ') {
			return !strings.ContainsAny(word, " \t\n")
		}
	}
	return false
}
