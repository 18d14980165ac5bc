package ruby

import (
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

// These are Rails' regular rules for turning one form of a name into another. An application's own exceptions are not read.

// camelCase also starts a word after each slash.
func camelCase(snake string) string {
	out, startsWord := make([]byte, 0, len(snake)), true
	for _, c := range []byte(snake) {
		if startsWord && c >= 'a' && c <= 'z' {
			c -= 'a' - 'A'
		}
		if startsWord = c == '_' || c == '/'; c != '_' {
			out = append(out, c)
		}
	}
	return string(out)
}

func snakeCase(camel string) string { return strings.Join(words.Split(camel), "_") }

// sameName reports whether a file or a folder is named after a constant, however its acronyms are spelled.
func sameName(stem, constant string) bool {
	return len(stem) >= len(constant) && strings.EqualFold(strings.ReplaceAll(stem, "_", ""), strings.ReplaceAll(constant, "_", ""))
}

func isShouted(id string) bool { return id == strings.ToUpper(id) }

func singular(noun string) string {
	switch {
	case strings.HasSuffix(noun, "people"):
		return strings.TrimSuffix(noun, "people") + "person"
	case strings.HasSuffix(noun, "ies"):
		return strings.TrimSuffix(noun, "ies") + "y"
	case frontend.EndsWith(noun, "sses", "xes", "ches", "shes", "tuses"):
		return strings.TrimSuffix(noun, "es")
	case frontend.EndsWith(noun, "ss", "us", "news"):
		return noun
	}
	return strings.TrimSuffix(noun, "s")
}

func plural(noun string) string {
	switch {
	case strings.HasSuffix(noun, "person"):
		return strings.TrimSuffix(noun, "person") + "people"
	case strings.HasSuffix(noun, "y") && !frontend.EndsWith(noun, "ay", "ey", "oy", "uy"):
		return strings.TrimSuffix(noun, "y") + "ies"
	case frontend.EndsWith(noun, "ss", "x", "ch", "sh", "tus"):
		return noun + "es"
	case strings.HasSuffix(noun, "s"):
		return noun
	}
	return noun + "s"
}
