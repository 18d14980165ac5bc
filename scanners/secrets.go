package scanners

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

const (
	// hidden stands in place of a secret.
	hidden = "****"
	// longestText bounds a message as shown, and longestRawText as read.
	longestText    = 400
	longestRawText = 64 << 10
	// shortestSecret keeps a value such as "1" from being hidden wherever it occurs.
	shortestSecret = 4
	// longestSecret bounds the lines that one result can have hidden.
	longestSecret = 200
)

var (
	secretRule = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)secret|passw|credential|token|(api|private|access)[-_.]?key`)
	})
	// literal also takes in the ":" or "]" that shows a string to be a key.
	literal = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|` + "`[^`]*`" + `)(:\s*["']|\]\s*=)?`)
	})
	longWord  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\w+/-]{16,}`) })
	quotation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)\B(?:'.*'|".*")`) })
)

func isAboutSecret(result Result) bool {
	return secretRule().MatchString(result.Rule) ||
		slices.ContainsFunc(result.CWE, func(id int) bool { return slices.Contains([]int{256, 259, 260, 321, 798}, id) })
}

// Secrets returns the byte ranges of a file's text that its results say may be
// secret, each as start and end. Tools give a secret's line but not reliably
// its columns, so every value on the line is taken.
func Secrets(text []byte, results []Result) [][2]int {
	suspect := map[int]bool{}
	for _, result := range results {
		for n := 0; result.Secret && n <= min(result.EndLine-result.Line, longestSecret); n++ {
			suspect[result.Line+n] = true
		}
	}
	if len(suspect) == 0 {
		return nil
	}
	var ranges [][2]int
	number, offset := 0, 0
	for line := range strings.Lines(string(text)) {
		if number++; suspect[number] {
			for _, value := range valuesOn(line) {
				ranges = append(ranges, [2]int{offset + value[0], offset + value[1]})
			}
		}
		offset += len(line)
	}
	return ranges
}

// secretValues returns the text of Secrets, longest first.
func secretValues(text []byte, results []Result) []string {
	var values []string
	for _, secret := range Secrets(text, results) {
		if secret[1]-secret[0] >= shortestSecret {
			values = append(values, string(text[secret[0]:secret[1]]))
		}
	}
	slices.SortFunc(values, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(values)
}

func valuesOn(line string) [][2]int {
	var values [][2]int
	for at := 0; ; {
		match := literal().FindStringSubmatchIndex(line[at:])
		if match == nil {
			break
		}
		if isKey := match[4] >= 0; !isKey && match[3]-match[2] > len(`""`) {
			values = append(values, [2]int{at + match[2] + 1, at + match[3] - 1})
		}
		at += match[3]
	}
	if len(values) == 0 {
		body := strings.TrimRight(line, " \t\n")
		// The "=" that pads base64 starts no value.
		value := strings.TrimLeft(body[strings.IndexAny(strings.TrimRight(body, "="), "=:")+1:], " \t=")
		if strings.Trim(value, `"',;`) != "" {
			values = append(values, [2]int{len(body) - len(value), len(body)})
		}
	}
	for _, word := range longWord().FindAllStringIndex(line, -1) {
		if strings.ContainsFunc(line[word[0]:word[1]], unicode.IsDigit) {
			values = append(values, [2]int(word))
		}
	}
	return values
}

func hide(text string, secrets []string) string {
	for _, secret := range secrets {
		text = strings.ReplaceAll(text, secret, hidden)
	}
	return text
}

// redactor makes a scanner's words about one file fit to show and to store.
type redactor struct {
	mask    Mask
	file    File
	secrets []string
	// scratch is the private folder, whose name would make equal reviews differ.
	scratch *strings.Replacer
}

func (c redactor) results(results []Result) {
	for i := range results {
		result := &results[i]
		if result.Secret {
			result.Message = c.hideQuotation(result.Message)
		}
		result.Rule = clip(ruleName(c.mask("", result.Rule)), 200)
		result.Message = c.text(c.file.Path, result.Message)
		if c.mask(c.file.Path, result.Link) != result.Link {
			result.Link = ""
		}
		for j, step := range result.Trace {
			result.Trace[j].Note = c.text(step.Path, step.Note)
		}
	}
}

// hideQuotation hides what a message about a secret quotes, as the tool may
// have spelt the value otherwise than the source does. A variable's name stays.
func (c redactor) hideQuotation(message string) string {
	return quotation().ReplaceAllStringFunc(message, func(quoted string) string {
		inner := quoted[1 : len(quoted)-1]
		isName := !strings.ContainsFunc(inner, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
		if isName && secretRule().MatchString(inner) && strings.Contains(string(c.file.Text), inner) &&
			!slices.ContainsFunc(c.secrets, func(secret string) bool { return strings.Contains(secret, inner) }) {
			return quoted
		}
		return quoted[:1] + hidden + quoted[:1]
	})
}

// text masks first and shortens after, since half a secret would not be recognised.
func (c redactor) text(path, text string) string {
	if len(text) > longestRawText {
		return "(too long to show)"
	}
	if c.scratch != nil {
		text = c.scratch.Replace(text)
	}
	text = hide(c.mask(path, text), c.secrets)
	text, _, _ = strings.Cut(strings.TrimSpace(text), "\n\n")
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return clip(strings.Join(words, " "), longestText)
}

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
