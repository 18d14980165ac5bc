package feedback

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape makes untrusted text safe to print as, or within, one line of a
// terminal or a CI log. Control characters, line ends, invisible characters
// and invalid bytes are spelled out, as is the start of a CI runner's command.
func Escape(text string) string {
	return escapeCommand(visible(text))
}

// EscapeLines is [Escape] for text of several lines, whose line ends it keeps.
func EscapeLines(text string) string {
	lines := splitLines(text)
	for i, line := range lines {
		lines[i] = Escape(line)
	}
	return strings.Join(lines, "\n")
}

// visible is Escape for text that never starts a line.
func visible(text string) string {
	var out strings.Builder
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[i])
		case hides(r):
			out.WriteString(spell(r))
		case r == '[' && opensLogCommand(text[:i]):
			out.WriteString(`\[`)
		default:
			out.WriteRune(r)
		}
		i += size
	}
	return out.String()
}

// hides reports whether a character acts on a display instead of showing on it.
func hides(r rune) bool {
	if r < 0x7f {
		return r < ' ' && r != '\t'
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

func spell(r rune) string {
	switch {
	case r == '\n':
		return `\n`
	case r == '\r':
		return `\r`
	case r < utf8.RuneSelf:
		return fmt.Sprintf(`\x%02x`, r)
	case r <= 0xffff:
		return fmt.Sprintf(`\u%04x`, r)
	}
	return fmt.Sprintf(`\U%08x`, r)
}

// opensLogCommand reports whether a "[" after this text would open a command.
// GitHub and Azure runners obey these two forms anywhere in a line.
func opensLogCommand(before string) bool {
	return strings.HasSuffix(before, "##") || strings.HasSuffix(before, "##vso")
}

// escapeCommand keeps a line from being a workflow command, which GitHub's runner
// knows by a "::" after any white space.
func escapeCommand(line string) string {
	rest := strings.TrimLeftFunc(line, unicode.IsSpace)
	if !strings.HasPrefix(rest, "::") {
		return line
	}
	return line[:len(line)-len(rest)] + `\` + rest
}

func splitLines(text string) []string {
	return strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
}

// prose folds a paragraph into one visible line.
func prose(text string) string {
	return visible(strings.Join(strings.Fields(text), " "))
}

// shorten cuts text to at most limit bytes, marking the cut.
func shorten(text string, limit int) string {
	const mark = "..."
	if len(text) <= limit {
		return text
	}
	end := limit - len(mark)
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + mark
}

// page collects lines of output. No line of it is a workflow command.
type page struct{ strings.Builder }

func (p *page) line(parts ...string) {
	p.WriteString(escapeCommand(strings.TrimRight(strings.Join(parts, ""), " ")))
	p.WriteByte('\n')
}
