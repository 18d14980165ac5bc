package patterns

import (
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// The most that a snippet shows, and that a message quotes, in lines and code points.
const (
	maxSnippetLines = 5
	maxSnippetWidth = 240
	maxQuote        = 60
)

const (
	// distinctive is the length from which a secret, or the start of one that
	// was cut short, is masked wherever it stands. A shorter one, such as
	// "admin", is masked only where it stands as a value.
	distinctive = 12
	// maxMaskedValues bounds the secrets that are looked for outside their own places.
	maxMaskedValues = 2000
)

// Masker hides the secrets of one file in text that quotes it. Each character
// of a secret becomes an asterisk, so columns hold. It is safe for parallel use.
type Masker struct {
	engine *Engine
	// language picks the rules that know tokens. Those of any language do, so
	// a review names the one that it has already compiled.
	language  string
	text      []byte
	secrets   []Span
	lineIndex func() *lineIndex
	values    func() *secretValues
}

// Masker returns a masker for a file's text and its Result.Secrets, to which
// the caller may add ranges. Both may be nil.
func (e *Engine) Masker(text []byte, secrets []Span) *Masker {
	m := &Masker{engine: e, text: text}
	for _, s := range secrets {
		if s = (Span{max(0, s.Start), min(len(text), s.End)}); s.Start < s.End {
			m.secrets = append(m.secrets, s)
		}
	}
	m.secrets = joined(m.secrets)
	m.lineIndex = sync.OnceValue(func() *lineIndex { return newLineIndex(text) })
	m.values = sync.OnceValue(func() *secretValues {
		values := &secretValues{byOpening: map[string][]string{}}
		for _, s := range m.secrets[:min(len(m.secrets), maxMaskedValues)] {
			for line := range strings.Lines(string(text[s.Start:s.End])) {
				values.add(strings.TrimSpace(line))
			}
		}
		return values
	})
	return m
}

// secretValues indexes secrets by their openings, which are at most distinctive bytes long.
type secretValues struct {
	byOpening map[string][]string
	// lengths has, for each first byte, a bit for each length that an opening has.
	lengths [256]uint16
}

func (v *secretValues) add(value string) {
	opening := value[:min(len(value), distinctive)]
	if same := v.byOpening[opening]; value != "" && (len(same) == 0 || same[len(same)-1] != value) {
		v.byOpening[opening] = append(same, value)
		v.lengths[value[0]] |= 1 << len(opening)
	}
}

// Snippet returns the lines from line to endLine, masked, and cut short if they are long.
func (m *Masker) Snippet(line, endLine int) string {
	index := m.lineIndex()
	line = max(1, line)
	var lines []string
	for n := line; n <= min(max(line, endLine), line+maxSnippetLines-1, len(index.starts)); n++ {
		span := index.span(n)
		span.End = min(span.End, span.Start+maxSnippetWidth*utf8.UTFMax+distinctive)
		text := string(m.text[span.Start:span.End])
		hidden := m.repeats(text)
		first, _ := slices.BinarySearchFunc(m.secrets, span.Start+1, func(s Span, start int) int { return s.End - start })
		for _, s := range m.secrets[first:] {
			if s.Start >= span.End {
				break
			}
			hidden = append(hidden, Span{max(0, s.Start-span.Start), min(s.End, span.End) - span.Start})
		}
		lines = append(lines, shorten(starred(text, hidden), maxSnippetWidth))
	}
	return strings.Join(lines, "\n")
}

// Text masks the file's secrets, and any token in a known format, wherever they stand in s.
func (m *Masker) Text(s string) string {
	hidden := m.repeats(s)
	// A failure to load the rules is a gap of the review that asks.
	if kit, err := m.engine.toolkit(m.language); err == nil && len(s) >= distinctive {
		hits, _ := kit.find([]byte(s), func(i int) bool { return hasSecretGroup(kit.matchers[i]) })
		for _, h := range hits {
			if h.Secret {
				hidden = append(hidden, Span{h.Start, h.End})
			}
		}
	}
	return starred(s, hidden)
}

// repeats finds the file's secrets in s.
func (m *Masker) repeats(s string) []Span {
	var spans []Span
	values := m.values()
	for start := range len(s) {
		for lengths := values.lengths[s[start]]; lengths != 0; lengths &= lengths - 1 {
			length := bits.TrailingZeros16(lengths)
			if start+length > len(s) {
				break
			}
			longest := 0
			for _, value := range values.byOpening[s[start:start+length]] {
				end := start + length
				for end < len(s) && end-start < len(value) && s[end] == value[end-start] {
					end++
				}
				longest = max(longest, end)
			}
			if longest > 0 && (length == distinctive || standsAsValue(s, start, longest)) {
				spans = append(spans, Span{start, longest})
			}
		}
	}
	return spans
}

func standsAsValue(s string, start, end int) bool {
	if start == 0 {
		return false
	}
	before := s[start-1]
	if before == '"' || before == '\'' {
		return end == len(s) || s[end] == before && !standsAsKey(s, start, end)
	}
	return (before == '=' || before == ':') && (end == len(s) || strings.IndexByte(" @;&\"'", s[end]) >= 0)
}

// starred replaces each character in the spans with an asterisk.
func starred(s string, spans []Span) string {
	if len(spans) == 0 {
		return s
	}
	var out strings.Builder
	done := 0
	for _, span := range joined(spans) {
		out.WriteString(s[done:span.Start])
		out.WriteString(strings.Repeat("*", utf8.RuneCountInString(s[span.Start:span.End])))
		done = span.End
	}
	return out.String() + s[done:]
}

// joined sorts spans and joins those that overlap.
func joined(spans []Span) []Span {
	slices.SortFunc(spans, func(a, b Span) int { return a.Start - b.Start })
	var out []Span
	for _, s := range spans {
		if n := len(out); n > 0 && s.Start < out[n-1].End {
			out[n-1].End = max(out[n-1].End, s.End)
		} else {
			out = append(out, s)
		}
	}
	return out
}

// shorten cuts s to a number of code points, and marks the cut.
func shorten(s string, width int) string {
	for i := range s {
		if width--; width < 0 {
			return s[:i] + "…"
		}
	}
	return s
}
