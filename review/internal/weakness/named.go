package weakness

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/review/finding"
)

// Named is another tool's rule, as a suppression comment names it.
type Named struct {
	// ID is in lower case.
	Tool, ID string
	// CWE is empty if the rule is about nothing that we know.
	CWE []int
}

// Covers reports whether a finding is of the rule: by its id if it is the same tool's, and else by its weakness.
func (n Named) Covers(f *finding.Finding) bool {
	tool, rule := strings.ToLower(f.Tool), strings.ToLower(f.Rule)
	rule = strings.TrimPrefix(strings.TrimPrefix(rule, tool+"/"), tool+":")
	// Semgrep puts the path of a rule's file before its id, so either may be the longer.
	if tool != finding.Lookover && (strings.HasSuffix("."+rule, "."+n.ID) || strings.HasSuffix(n.ID, "."+rule)) {
		return true
	}
	return tool != n.Tool && f.Category == finding.Security && Same(n.CWE, f.CWE)
}

var (
	nosecID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[bg]\d{3}$`) })
	// semgrepID matches the next entry of a list of ids, and what follows it.
	semgrepID = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[ \t:=,]*(\w+(?:[./-]\w+)*)[ \t]*(.*)`) })
)

// AfterNosec returns the rules of Bandit and gosec in what follows "nosec", which is in lower case.
func AfterNosec(text string) []Named {
	text, _, _ = strings.Cut(text, "\n")
	text, _, _ = strings.Cut(text, "#")
	var named []Named
	for part := range strings.SplitSeq(text, "--") {
		for _, word := range strings.FieldsFunc(part, func(r rune) bool { return r != '_' && isSeparator(r) }) {
			if id := banditTests[word]; id != "" && (strings.Contains(word, "_") || isListed(word, part)) {
				word = id
			}
			if nosecID().MatchString(word) {
				named = append(named, Named{nosecTools[word[0]], word, cweOfID(word)})
			}
		}
		if len(named) > 0 {
			break // the rest is the reason
		}
	}
	return named
}

// AfterNoqa returns the security rules among the lower-case codes of a "noqa". Ruff numbers them as Bandit does, with S for B.
func AfterNoqa(codes []string) (named []Named) {
	for _, code := range codes {
		if number, isSecurity := strings.CutPrefix(code, "s"); isSecurity && nosecID().MatchString("b"+number) {
			named = append(named, Named{"ruff", code, cweOfID("b" + number)})
		}
	}
	return named
}

var nosecTools = map[byte]string{'b': "bandit", 'g': "gosec"}

// isListed tells a test's name, such as "random", from the same word in a sentence.
func isListed(word, text string) bool {
	return slices.ContainsFunc(strings.Split(text, ","), func(entry string) bool { return strings.Trim(entry, " \t\r:") == word })
}

// AfterNosemgrep returns the rules in what follows "nosemgrep", which is in lower case.
func AfterNosemgrep(text string) []Named {
	var named []Named
	for {
		found := semgrepID().FindStringSubmatch(text)
		if found == nil {
			return named
		}
		id, rest := found[1], found[2]
		cwe := cweOfWords(id)
		alone, joined := rest == "" || isSeparator(rune(rest[0])), strings.ContainsAny(id, "-_")
		qualified := strings.Contains(id, ".") && len(id) > len("e.g") || strings.Count(id, "-") > 1
		isID := qualified || joined && alone || len(cwe) > 0 && (joined || alone)
		if !isID {
			return named
		}
		if named = append(named, Named{"semgrep", id, cwe}); !strings.HasPrefix(rest, ",") {
			return named
		}
		text = rest
	}
}

func isSeparator(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }

func cweOfID(id string) []int {
	var cwe []int
	for _, kind := range kinds {
		if slices.Contains(strings.Fields(kind.ids), id) {
			cwe = append(cwe, kind.cwe...)
		}
	}
	return cwe
}

// cweOfWords goes by the last part of a dotted id that names a weakness, as the first ones name a language and a library.
func cweOfWords(id string) []int {
	for _, part := range slices.Backward(strings.Split(id, ".")) {
		words := "-" + strings.Join(strings.FieldsFunc(part, isSeparator), "-") + "-"
		// Of "subprocess-exec", "exec" says less than "subprocess".
		for _, phrasesOf := range [...]func(kind) string{func(k kind) string { return k.words }, func(k kind) string { return k.hints }} {
			var cwe []int
			for _, k := range kinds {
				if slices.ContainsFunc(strings.Fields(phrasesOf(k)), func(phrase string) bool { return strings.Contains(words, "-"+phrase+"-") }) {
					cwe = append(cwe, k.cwe...)
				}
			}
			if len(cwe) > 0 {
				return cwe
			}
		}
	}
	return nil
}
