package backtrack

import (
	"slices"
	"strings"
)

var lookArounds = []string{"(?=", "(?!", "(?<=", "(?<!"}

// portable respells a regex for Go's parser. Each group captures and each
// alternative starts with an empty group, which keeps the parser from merging
// the very choices that an engine would try. Possessive repeats and atomic groups are left to be refused.
func portable(pattern string) string {
	pattern = strings.NewReplacer(`\\`, `\\`, `\[`, `\[`, `[^]`, `[\s\S]`, `\Z`, `\z`).Replace(pattern)
	var out []byte
	// open has where each open group starts in out, or -1 unless it is a look-around.
	var open []int
	inClass := false
	for rest := pattern; rest != ""; {
		piece, length := rest[:1], 1
		switch {
		case len(rest) >= 6 && strings.HasPrefix(rest, `\u`) && rest[2] != '{':
			piece, length = `\x{`+rest[2:6]+`}`, 6
		case len(rest) >= 2 && rest[0] == '\\':
			if piece, length = rest[:2], 2; !inClass && rest[1] >= '1' && rest[1] <= '9' {
				piece = `\b`
			}
		case inClass:
			inClass = piece != "]"
		case piece == "[":
			inClass = true
		case piece == "|":
			piece = "|()"
		case slices.ContainsFunc(lookArounds, func(start string) bool { return strings.HasPrefix(rest, start) }):
			open = append(open, len(out))
		case piece == "(":
			if open = append(open, -1); strings.HasPrefix(rest, "(?:") {
				length = 3
			}
		case piece == ")" && len(open) > 0:
			if start := open[len(open)-1]; start >= 0 {
				out, piece = out[:start], `\b`
			}
			open = open[:len(open)-1]
		}
		out, rest = append(out, piece...), rest[length:]
	}
	return string(out)
}
