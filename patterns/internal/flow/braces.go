package flow

import (
	"fmt"
	"slices"
	"strings"
)

// These bound what one pattern expands to, since braces multiply.
const (
	maxSpellings = 4096
	maxPattern   = 4 << 10
	maxGroups    = 64
)

// spellings spells out some patterns, within the compiler's room.
func (c *compiler) spellings(patterns []string) []string {
	var out []string
	for _, pattern := range patterns {
		if len(pattern) > maxPattern || strings.Count(pattern, "{") > maxGroups {
			c.fail(fmt.Errorf("name %.40q… has more than %d bytes or %d groups; split it", pattern, maxPattern, maxGroups))
		}
		if c.err != nil {
			return nil
		}
		spellings, err := expandBraces(pattern)
		c.fail(err)
		for _, spelling := range spellings {
			c.take(len(spelling) + 1)
		}
		out = append(out, spellings...)
	}
	return out
}

// expandBraces spells out every choice in "a.{b,c{d,e}}".
func expandBraces(pattern string) ([]string, error) { return appendSpellings(nil, pattern) }

func appendSpellings(out []string, pattern string) (_ []string, err error) {
	open := strings.IndexByte(pattern, '{')
	if open < 0 {
		if pattern == "" || strings.Contains(pattern, "}") || strings.Contains(pattern, ",") {
			return nil, fmt.Errorf("name %q is empty or has a stray brace or comma; quote a name that has braces in it", pattern)
		}
		return append(out, pattern), nil
	}
	choices, end := splitChoices(pattern[open+1:])
	if end < 0 {
		return nil, fmt.Errorf("name %q has a brace that is not closed", pattern)
	}
	out = slices.Grow(out, len(choices))
	for _, choice := range choices {
		if out, err = appendSpellings(out, pattern[:open]+strings.TrimSpace(choice)+pattern[open+end+2:]); err != nil {
			return nil, err
		}
		if len(out) > maxSpellings {
			return nil, fmt.Errorf("name %q has more than %d spellings; split it", pattern, maxSpellings)
		}
	}
	return out, nil
}

// splitChoices splits text at its top-level commas, up to the brace that closes
// it, and returns that brace's position or -1.
func splitChoices(text string) (choices []string, end int) {
	depth, start := 0, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == '}':
			return append(choices, text[start:i]), i
		case c == ',' && depth == 0:
			choices, start = append(choices, text[start:i]), i+1
		}
	}
	return nil, -1
}
