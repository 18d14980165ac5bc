package lower

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
)

func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

var (
	templateTag = pattern(`(?s)\{#.*?#\}|\{%-?\s*comment\b.*?endcomment\s*-?%\}|\{\{-?([^{}]*?)-?\}\}|\{%-?\s*(\w+)\s*(.*?)\s*-?%\}`)
	// plainValue is a dotted name with constant subscripts, and then its filters.
	plainValue = pattern(`(?s)^\s*([A-Za-z_]\w*(?:\.\w+|\[(?:\d+|'\w+'|"\w+")\])*)\s*(\|.*)?$`)
	pathPart   = pattern(`\w+`)
	loopHead   = pattern(`^(\w+)\s+in\s+(.*)`)
	filterName = pattern(`\|\s*(\w+)`)
	// unquoted ends where an attribute's value or a script's expression begins without a quote.
	unquoted = pattern(`<\w[^<>"'{]*(?:"[^"]*"[^<>"'{]*)*\s[\w-]+=$|\b(?:var|let|const)\s+\w+\s*=\s*$`)
	htmlTag  = pattern(`</[a-zA-Z]\w*>`)
)

// maxHoles bounds the work that one template adds to each call that renders it.
const maxHoles = 200

// Holes are those of one template.
type Holes []ir.Hole

// JinjaHoles returns the values that a Jinja, Django, Tornado or Twig template of HTML writes. Where escaping is
// off for a block, they all stand at the tag that turns it off.
func JinjaHoles(text []byte) (holes Holes) {
	if !htmlTag().Match(text) && !bytes.Contains(text, []byte("extends")) {
		return nil
	}
	var off *ir.Span
	loops := map[string][]string{}
	for _, at := range templateTag().FindAllSubmatchIndex(text, -1) {
		group := func(n int) string { return string(text[max(0, at[2*n]):max(0, at[2*n+1])]) }
		spanOf := func(n int) ir.Span { return ir.Span{Start: int32(at[2*n]), End: int32(at[2*n+1])} }
		var hole ir.Hole
		switch group(2) {
		case "autoescape", "endautoescape":
			if off = nil; slices.Contains([]string{"off", "false", "none"}, strings.ToLower(group(3))) {
				tag := spanOf(0)
				off = &tag
			}
		case "for":
			if head := loopHead().FindStringSubmatch(group(3)); head != nil {
				if loops[head[1]] = holeOf(head[2], loops).Path; loops[head[1]] != nil {
					loops[head[1]] = append(loops[head[1]], "[]")
				}
			}
		case "raw":
			hole = holeOf(group(3), loops)
			hole.Span, hole.Raw = spanOf(3), true
		case "":
			hole = holeOf(group(1), loops)
			if hole.Span = spanOf(1); !hole.Raw && off != nil {
				hole.Span, hole.Raw = *off, true
			} else if !hole.Raw && isUnquoted(text[:at[0]]) {
				hole.Raw, hole.Filtered = true, true
			}
		}
		if hole.Path != nil && len(holes) < maxHoles {
			holes = append(holes, hole)
		}
	}
	return holes
}

// isUnquoted reports whether a value after this text can do harm without any character that escaping removes.
func isUnquoted(before []byte) bool {
	const longestTag = 300
	line := before[max(bytes.LastIndexByte(before, '\n')+1, len(before)-longestTag):]
	return bytes.HasSuffix(bytes.TrimSpace(line), []byte("=")) && unquoted().Match(line)
}

// holeOf reads one expression. Its Path is nil if it is escaped, or is more than a value and filters.
func holeOf(expression string, loops map[string][]string) (hole ir.Hole) {
	groups := plainValue().FindStringSubmatch(expression)
	if groups == nil {
		return hole
	}
	for _, filter := range filterName().FindAllStringSubmatch(groups[2], -1) {
		switch name := filter[1]; name {
		case "safe", "safeseq", "raw":
			hole.Raw = true
		case "default", "lower", "upper", "title", "capitalize", "trim", "string", "linebreaks", "linebreaksbr", "truncate", "truncatechars":
		case "e", "tojson", "json_script", "int", "float", "length", "urlencode", "striptags", "date":
			return ir.Hole{}
		default:
			if slices.ContainsFunc([]string{"escape", "sanit", "clean", "bleach", "nh3"}, func(word string) bool { return strings.Contains(name, word) }) {
				return ir.Hole{}
			}
			hole.Filtered = true
		}
	}
	hole.Path = pathPart().FindAllString(groups[1], -1)
	if outer, isLoops := loops[hole.Path[0]]; isLoops && outer == nil {
		return ir.Hole{}
	} else if isLoops {
		hole.Path = slices.Concat(outer, hole.Path[1:])
	}
	return hole
}
