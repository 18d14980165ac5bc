// Package example reads the notation of rules' examples: the marks on lines
// where a finding is wanted, and the templates that stand for tokens.
//
// A mark is a comment at the end of a line that says "want", or "want" and a
// confidence. A template, <<fill REGEX>>, becomes random text that matches the
// regex, so that no realistic token is ever committed. <<crc32 REGEX>> appends
// the checksum that GitHub's and npm's tokens have.
package example

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"

	tokens "lookover/patterns/internal/text"

	"lookover/review/finding"
)

var (
	mark = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[ \t]*(?:#|//|--|;|<!--|\{?/\*|\{#|<%--)[ \t]*want(?: (high|medium|low))?[ \t]*(?:-->|\*/\}?|#\}|--%>)?[ \t]*$`)
	})
	template = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<<(fill|crc32) (.+?)>>`) })
)

// Unmark returns a text without its marks, and the marked lines, each with the confidence that it names, if any.
func Unmark(text string) (string, map[int]finding.Confidence) {
	wants := map[int]finding.Confidence{}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !strings.Contains(line, "want") {
			continue
		}
		if found := mark().FindStringSubmatch(line); found != nil {
			lines[i], wants[i+1] = strings.TrimSuffix(line, found[0]), finding.Confidence(found[1])
		}
	}
	return strings.Join(lines, "\n"), wants
}

// Show returns an example as a lesson shows it: without marks, and with an ellipsis for each template.
func Show(text string) string {
	text, _ = Unmark(text)
	if strings.Contains(text, "<<") {
		text = template().ReplaceAllString(text, "…")
	}
	return text
}

// Fill replaces each template with random text. The same text and seed give the same result.
func Fill(text string, seed uint64) (string, error) {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	random := rand.New(rand.NewPCG(hash.Sum64(), seed)) //nolint:gosec // examples must repeat
	var failure error
	filled := template().ReplaceAllStringFunc(text, func(whole string) string {
		parts := template().FindStringSubmatch(whole)
		shape, err := syntax.Parse(parts[2], syntax.Perl)
		if err != nil {
			failure = fmt.Errorf("template %s: %w", whole, err)
			return whole
		}
		value := generate(shape, random)
		if parts[1] == "crc32" {
			value += tokens.Checksum(value)
		}
		return value
	})
	return filled, failure
}

// generate returns text that matches a regex. A repeat without an end stops at its least count.
func generate(shape *syntax.Regexp, random *rand.Rand) string {
	var out strings.Builder
	switch shape.Op { //nolint:exhaustive // the others match no text
	case syntax.OpLiteral:
		return string(shape.Rune)
	case syntax.OpCharClass:
		return string(pick(shape.Rune, random))
	case syntax.OpAlternate:
		return generate(shape.Sub[random.IntN(len(shape.Sub))], random)
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, part := range shape.Sub {
			out.WriteString(generate(part, random))
		}
	case syntax.OpRepeat:
		for range shape.Min + random.IntN(max(0, shape.Max-shape.Min)+1) {
			out.WriteString(generate(shape.Sub[0], random))
		}
	}
	return out.String()
}

// pick chooses evenly among the characters of a class, given as pairs of bounds.
func pick(ranges []rune, random *rand.Rand) rune {
	var size rune
	for i := 0; i < len(ranges); i += 2 {
		size += ranges[i+1] - ranges[i] + 1
	}
	n := random.Int32N(max(1, size))
	for i := 0; i < len(ranges); i += 2 {
		if n <= ranges[i+1]-ranges[i] {
			return ranges[i] + n
		}
		n -= ranges[i+1] - ranges[i] + 1
	}
	return '?'
}
