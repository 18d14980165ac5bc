package patterns

import (
	"slices"
	"strings"
	"unicode"

	"lookover/patterns/internal/words"
)

// shortestRepeat is the fewest bytes of a secret that are looked for outside its file.
const shortestRepeat = 4

// Redactor hides secrets that were found in any file, in text that quotes any other.
type Redactor struct {
	// values are sorted, and openings has the first shortestRepeat bytes of each.
	values   []string
	openings map[string]bool
}

// NewRedactor returns a redactor for some secrets. Each line of one is hidden by itself.
func NewRedactor(secrets []string) *Redactor {
	r := &Redactor{openings: map[string]bool{}}
	for _, secret := range secrets {
		for line := range strings.Lines(secret) {
			if line = strings.TrimSpace(line); len(line) >= shortestRepeat {
				r.values, r.openings[line[:shortestRepeat]] = append(r.values, line), true
			}
		}
	}
	slices.Sort(r.values)
	r.values = slices.Compact(r.values)
	return r
}

// IsCommonWord reports whether a secret, such as "admin", is likely to stand in code and prose by chance.
func IsCommonWord(secret string) bool {
	const shortestOdd = 6
	isOdd := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && r != '_' }
	return len(secret) < shortestOdd || len(secret) < distinctive && !strings.ContainsFunc(secret, isOdd)
}

// lookups are the words of a call whose first argument is a key.
const lookups = "get getenv put pop has contains param parameter header attribute property"

// standsAsKey reports whether a quoted secret is only a credential's name, such as
// "password", in the place of a key: form["password"], get("password") or {"password": x}.
func standsAsKey(s string, start, end int) bool {
	if !words.OneOf(strings.ToLower(s[start:end]), "password passwd pass secret token") {
		return false
	}
	before := s[:start-1]
	if opened, isCall := strings.CutSuffix(before, "("); isCall {
		callee := opened[strings.LastIndexFunc(opened, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })+1:]
		return words.Of(callee).Has(lookups) && words.CredentialOf(callee) == words.NoCredential
	}
	if owner, isIndex := strings.CutSuffix(before, "["); isIndex {
		return strings.TrimRight(owner, " =:,([") == owner && owner != ""
	}
	return strings.HasPrefix(s[end+1:], ":") && !strings.HasSuffix(strings.TrimSpace(before), "?")
}

// Text replaces each character of a secret in s with an asterisk.
func (r *Redactor) Text(s string) string {
	var hidden []Span
	for start := 0; start+shortestRepeat <= len(s) && len(r.values) > 0; start++ {
		if !r.openings[s[start:start+shortestRepeat]] {
			continue
		}
		rest := s[start:]
		if value := r.longestAt(rest); value != "" && (!IsCommonWord(value) || standsAsValue(s, start, start+len(value))) {
			hidden = append(hidden, Span{start, start + len(value)})
		}
		// A quotation may have been cut short inside a secret.
		line, _, _ := strings.Cut(rest, "\n")
		if kept, _, cut := strings.Cut(line, "…"); (cut || len(kept) >= distinctive) && r.opens(kept) {
			hidden = append(hidden, Span{start, start + len(kept)})
		}
	}
	return starred(s, hidden)
}

// longestAt returns the longest secret that s starts with, or "".
func (r *Redactor) longestAt(s string) string {
	for len(s) >= shortestRepeat {
		i, found := slices.BinarySearch(r.values, s)
		if found {
			return s
		}
		if i == 0 {
			break
		}
		// Any secret that s starts with is also a start of the one sorted just before it.
		before, common := r.values[i-1], 0
		for common < min(len(before), len(s)) && before[common] == s[common] {
			common++
		}
		s = s[:common]
	}
	return ""
}

// opens reports whether s is the start of a secret.
func (r *Redactor) opens(s string) bool {
	i, _ := slices.BinarySearch(r.values, s)
	return len(s) >= shortestRepeat && i < len(r.values) && strings.HasPrefix(r.values[i], s)
}
