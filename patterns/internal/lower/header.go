package lower

import (
	"bytes"
	"iter"
	"unicode/utf8"
)

// Header is what a quick scan of a file's text says of its ties to other files.
// It is many times cheaper than parsing. It may list too much, but never too little.
type Header struct {
	Package string
	Imports []Imported
	// Abstract names the methods of its interfaces, where a type need not say which ones it implements.
	Abstract []string
}

// Imported is one module, as the language's Resolver takes it.
type Imported struct {
	Module string
	// Stem is the name, up to its first dot, of the file or folder that the module
	// stands for. It is "" for a folder above the importer, and AnyStem for an alias.
	Stem string
}

// AnyStem is the Stem of a module that the nearest manifest may point to any file.
const AnyStem = "*"

// Occurrences yields the offset past each place where a word stands in a text, other than at the end of a longer one.
func Occurrences(text []byte, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; {
			i := bytes.Index(text[at:], []byte(word))
			if i < 0 {
				return
			}
			start := at + i
			if at = start + len(word); (start == 0 || !IsNameByte(text[start-1])) && !yield(at) {
				return
			}
		}
	}
}

// IsNameByte reports whether a byte can be part of an identifier.
func IsNameByte(b byte) bool {
	return b == '_' || b == '$' || b >= utf8.RuneSelf || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

// DottedName returns the name, dots included, that a text starts with after any spaces.
func DottedName(text []byte) []byte {
	text = bytes.TrimLeft(text, " \t")
	end := 0
	for end < len(text) && (text[end] == '.' || IsNameByte(text[end])) {
		end++
	}
	return text[:end]
}
