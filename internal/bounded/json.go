package bounded

import (
	"bytes"
	"fmt"

	"github.com/tailscale/hujson"
)

// maxJSONDepth bounds the parser's recursion, which has no limit of its own.
const maxJSONDepth = 200

// JSON parses JSON that may have comments and trailing commas. The value shares the text's memory.
func JSON(text []byte) (hujson.Value, error) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '/':
			i += commentLength(text[i:]) - 1
		case ']', '}':
			depth--
		case '[', '{':
			if depth++; depth > maxJSONDepth {
				return hujson.Value{}, fmt.Errorf("line %d: values are nested more than %d deep", 1+bytes.Count(text[:i], []byte("\n")), maxJSONDepth)
			}
		}
	}
	return hujson.Parse(text)
}

// commentLength measures the comment at the start of a text. One that is not closed takes all of it.
func commentLength(text []byte) int {
	closing := "\n"
	if bytes.HasPrefix(text, []byte("/*")) {
		closing = "*/"
	}
	const opening = 2
	if end := bytes.Index(text[min(opening, len(text)):], []byte(closing)); end >= 0 {
		return opening + end + len(closing)
	}
	return len(text)
}
