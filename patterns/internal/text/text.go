// Package text runs rules' text matchers. One pass finds every keyword, and a
// regex then runs only in a bounded window around its own keywords.
package text

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"
	"sync"

	"github.com/coregx/ahocorasick"

	"lookover/patterns/internal/spec"
)

// A window reaches this many bytes from its keyword at most, so that a
// megabyte on one line costs no more than the keywords in it.
const (
	reachBack    = 512
	reachForward = 4096
)

// chunkSize is how much text is lower-cased and searched at a time, which
// bounds the memory that a file full of keywords can take.
const chunkSize = 32 << 10

// chunks holds the buffers for that.
var chunks = sync.Pool{New: func() any { return new([]byte) }}

// Set is a group of matchers that share one keyword search. It is safe for parallel use.
type Set struct {
	matchers []*spec.Text
	// needs has what the regex of the matcher of the same index needs.
	needs    []func() needs
	keywords *ahocorasick.Automaton
	// users lists, by keyword, the matchers that have it.
	users   [][]int
	longest int
}

// Hit is one match of one matcher.
type Hit struct {
	// Matcher is an index into the matchers of the Set.
	Matcher int
	// Start and End bound the group "secret" or "at", or else the whole match.
	Start, End int
	// Secret is set if they bound the group "secret".
	Secret bool
	// Groups holds the text of the other named groups.
	Groups map[string]string
}

// NewSet prepares matchers. It compiles no regex.
func NewSet(matchers []*spec.Text) (*Set, error) {
	s := &Set{matchers: matchers}
	builder, ids := ahocorasick.NewBuilder(), map[string]int{}
	for i, m := range matchers {
		s.needs = append(s.needs, sync.OnceValue(func() needs { return needsOf(m.Regex) }))
		for _, keyword := range m.Keywords {
			lowered := AppendLower(nil, []byte(keyword))
			id, seen := ids[string(lowered)]
			if !seen {
				id = len(s.users)
				ids[string(lowered)] = id
				s.users = append(s.users, nil)
				builder.AddPattern(lowered)
			}
			s.users[id] = append(s.users[id], i)
			s.longest = max(s.longest, len(lowered))
		}
	}
	if len(ids) == 0 {
		return s, nil
	}
	var err error
	if s.keywords, err = builder.Build(); err != nil {
		return nil, fmt.Errorf("index the rules' keywords: %w", err)
	}
	return s, nil
}

// Only returns a set of the matchers at some indexes. It shares the keyword
// search, which takes longer to build than most files take to review.
func (s *Set) Only(indexes []int) *Set {
	part := &Set{keywords: s.keywords, longest: s.longest, users: make([][]int, len(s.users))}
	renumbered := map[int]int{}
	for _, i := range indexes {
		renumbered[i] = len(part.matchers)
		part.matchers, part.needs = append(part.matchers, s.matchers[i]), append(part.needs, s.needs[i])
	}
	for keyword, users := range s.users {
		for _, i := range users {
			if n, kept := renumbered[i]; kept {
				part.users[keyword] = append(part.users[keyword], n)
			}
		}
	}
	return part
}

// window is a stretch of text that one regex runs over.
type window struct {
	start, end int
}

// Find returns the hits of the matchers that wanted accepts, matcher by matcher.
// It asks about a matcher only once one of its keywords is found. What wanted
// returns is the text that the matcher sees, with the same offsets, or nil.
func (s *Set) Find(whole []byte, wanted func(matcher int) []byte) ([]Hit, error) {
	var hits []Hit
	for i, windows := range s.windows(whole) {
		m := s.matchers[i]
		if len(windows) == 0 && len(m.Keywords) > 0 {
			continue
		}
		text := wanted(i)
		if text == nil {
			continue
		}
		if len(m.Keywords) == 0 {
			windows = everyLine(text, m)
		}
		for _, w := range windows {
			if !s.needs[i]().areMetBy(text[w.start:w.end]) {
				continue
			}
			regex, except, err := m.Compiled()
			if err != nil {
				return hits, fmt.Errorf("compile a rule's regex: %w", err)
			}
			for _, groups := range regex.FindAllSubmatchIndex(text[w.start:w.end], -1) {
				if hit, ok := newHit(text, w, regex, groups); ok && !excepted(text, w, except, groups) {
					hit.Matcher = i
					hits = append(hits, hit)
				}
			}
		}
	}
	return hits, nil
}

// windows returns, by matcher, the stretches around its keywords. Those that
// overlap are joined, so that no regex reads a byte twice.
func (s *Set) windows(text []byte) [][]window {
	windows := make([][]window, len(s.matchers))
	if s.keywords == nil {
		return windows
	}
	lowered := chunks.Get().(*[]byte) //nolint:forcetypeassert // it holds one type
	defer chunks.Put(lowered)
	for from := 0; from < len(text); from += chunkSize {
		*lowered = AppendLower((*lowered)[:0], text[from:min(len(text), from+chunkSize+s.longest)])
		for _, found := range s.keywords.FindAllOverlapping(*lowered) {
			if found.Start >= chunkSize {
				continue // the next chunk finds it
			}
			for _, i := range s.users[found.PatternID] {
				w := around(text, from+found.Start, from+found.End, s.matchers[i])
				if n := len(windows[i]); n > 0 && w.start <= windows[i][n-1].end {
					windows[i][n-1].end = max(windows[i][n-1].end, w.end)
				} else {
					windows[i] = append(windows[i], w)
				}
			}
		}
	}
	return windows
}

// around returns the lines that hold text[start:end] and the matcher's context lines, within reach.
func around(text []byte, start, end int, m *spec.Text) window {
	low, high := max(0, start-reachBack*(1+m.Before)), min(len(text), end+reachForward)
	for line := 0; line <= m.Before; line++ {
		if line > 0 {
			start = max(low, start-1)
		}
		start = low + bytes.LastIndexByte(text[low:start], '\n') + 1
	}
	for line := 0; line <= m.After; line++ {
		if line > 0 {
			end = min(high, end+1)
		}
		if n := bytes.IndexByte(text[end:high], '\n'); n >= 0 {
			end += n
		} else {
			end = high
		}
	}
	return window{start, end}
}

func everyLine(text []byte, m *spec.Text) []window {
	if m.Before+m.After > 0 {
		return []window{{0, len(text)}}
	}
	var windows []window
	start := 0
	for line := range bytes.Lines(text) {
		windows = append(windows, window{start, start + len(bytes.TrimSuffix(line, []byte("\n")))})
		start += len(line)
	}
	return windows
}

func newHit(text []byte, w window, regex *regexp.Regexp, groups []int) (Hit, bool) {
	hit := Hit{Start: w.start + groups[0], End: w.start + groups[1]}
	if groups[0] == 0 && w.start > 0 && text[w.start-1] != '\n' {
		return hit, false // ^ or \b matched where the window was cut
	}
	for i, name := range regex.SubexpNames() {
		start, end := w.start+groups[2*i], w.start+groups[2*i+1]
		switch {
		case name == "" || start < w.start:
		case name == "secret":
			hit.Start, hit.End, hit.Secret = start, end, true
		case name == "at" && !hit.Secret:
			hit.Start, hit.End = start, end
		default:
			if hit.Groups == nil {
				hit.Groups = map[string]string{}
			}
			hit.Groups[name] = string(text[start:end])
		}
	}
	return hit, true
}

func excepted(text []byte, w window, except *regexp.Regexp, groups []int) bool {
	if except == nil {
		return false
	}
	lines := around(text, w.start+groups[0], w.start+groups[1], &spec.Text{})
	return except.Match(text[lines.start:min(lines.end, w.start+groups[1]+reachBack)])
}

// AppendLower appends text in lower case. It lowers ASCII only, so that offsets stay the same.
func AppendLower(into, text []byte) []byte {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	start := len(into)
	into = append(into, text...)
	rest := into[start:]
	for ; len(rest) >= 8; rest = rest[8:] {
		// Eight bytes at once: each sum carries into a byte's top bit from a letter on.
		word := binary.LittleEndian.Uint64(rest)
		low := word &^ tops
		capitals := (low + (0x80-'A')*ones) &^ (low + (0x7F-'Z')*ones) &^ word & tops
		binary.LittleEndian.PutUint64(rest, word|capitals>>2)
	}
	for i, c := range rest {
		if c-'A' <= 'Z'-'A' {
			rest[i] = c + 'a' - 'A'
		}
	}
	return into
}
