package secrets

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

// These bound how far from its name a value may end, and an element's value.
const (
	longestSetting = 2048
	longestWord    = 256
)

// setting matches what follows a name: the rest of its quoting, what joins it
// to a value, and the value.
var setting = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:` +
		`(?P<element>>)(?:<!\[CDATA\[)?\s*(?P<value>[^<\s\]]+)\s*(?:\]\]>)?</` + // <password>x</password>
		`|["'](?P<element>>)(?P<value>[^<\s]+)</` + // <entry key="password">x</entry>
		`|(?:(?P<attribute>["']\s+value=)|["']?,?\s*\n\s*"?value"?:[ \t]*|(?P<call>["'],\s*)|\\?["']?\]?[ \t]*(?::=|=>|\?=|=|:)[ \t]*|(?P<space>[ \t]+))` +
		`(?:"(?P<quoted>[^"\n]*)"|'(?P<quoted>[^'\n]*)'|(?P<value>[^\s"']+)(?P<more>[ \t]+[^\s#;\\])?))`)
})

// format is how a kind of text writes its settings, beyond a name, a joint and a quoted value.
type format struct {
	bare bareValues
	// nested has keys under keys, and elements has <name>value</name>.
	nested, elements bool
	// expands fills in variables between double quotes.
	expands bool
	// spaced has `name "value"`.
	spaced bool
	// skipped has no settings.
	skipped bool
}

// bareValues says where a value without quotes is a constant.
type bareValues uint8

const (
	nowhere bareValues = iota
	inArguments
	inInstructions
	inAssignments
	onLines
	ifRandom
)

// formats are by language. Any other language has the zero format.
var formats = map[string]format{
	"yaml": {bare: onLines, nested: true}, "dotenv": {bare: onLines}, "ini": {bare: onLines}, "properties": {bare: onLines},
	"shell": {bare: inAssignments, expands: true}, "makefile": {bare: inAssignments}, "batch": {bare: inAssignments},
	"json": {bare: inArguments}, "dockerfile": {bare: inInstructions}, "xml": {elements: true}, "groovy": {spaced: true},
	"": {bare: ifRandom}, "markdown": {bare: ifRandom}, "text": {bare: ifRandom},
	"notebook": {skipped: true}, "css": {skipped: true},
}

// inSettings finds names that are given a value, in any text that is not
// parsed. It reads every format alike, as they differ only in punctuation.
func inSettings(f *check.File) []candidate {
	text := string(f.Text)
	var found []candidate
	for at := words.NextStem(text, 0); at >= 0; at = words.NextStem(text, at+1) {
		start, end := nameAround(text, at)
		at = end
		name := strings.Trim(text[start:end], ".-")
		if len(name) > 100 || name == "PWD" || strings.HasSuffix(text[:start], "://:") || strings.HasSuffix(text[:start], "^") ||
			f.Language == "vue" && strings.HasSuffix(text[:start], " :") {
			continue
		}
		if formats[f.Language].nested && words.OneOf(name, "key secret password") {
			name = under(parentKey(text, start), name)
		}
		c := candidate{name: name, role: words.CredentialOf(name), use: configured}
		set := c.role != noRole && c.read(f, text, start, end)
		if set {
			found = append(found, c)
		}
		// A long value is not read again for each name inside it.
		if set || len(c.value) > longestWord {
			at = max(at, int(c.span.End)-1)
		}
	}
	return found
}

// parentKey returns the key under which a YAML key stands, if it is near, or "".
func parentKey(text string, key int) string {
	above := text[max(0, key-longestWord):key]
	lineStart := strings.LastIndexByte(above, '\n') + 1
	indent := above[lineStart:]
	if indent == "" || strings.TrimSpace(indent) != "" {
		return ""
	}
	for _, line := range slices.Backward(strings.Split(above[:lineStart], "\n")) {
		if parent, opens := strings.CutSuffix(strings.TrimSpace(line), ":"); line != "" && !strings.HasPrefix(line, indent) {
			if opens && isName(parent) {
				return parent
			}
			break
		}
	}
	return ""
}

func nameAround(text string, at int) (start, end int) {
	inName := func(c byte) bool { return isAlnum(c) || c == '_' || c == '-' || c == '.' }
	for start = at; start > 0 && inName(text[start-1]); {
		start--
	}
	for end = at; end < len(text) && inName(text[end]); {
		end++
	}
	return start, end
}

// read finds the value of the name at text[start:end], and reports whether it has one.
func (c *candidate) read(f *check.File, text string, start, end int) bool {
	format := formats[f.Language]
	rest := text[end:min(len(text), end+longestSetting)]
	before := text[max(0, start-200):start]
	before = before[strings.LastIndexByte(before, '\n')+1:]
	if strings.HasSuffix(before, "${") {
		return c.readDefault(rest, end)
	}
	if strings.HasPrefix(rest, ">") && !strings.Contains(rest[:min(len(rest), longestWord)], "</") {
		return false
	}
	groups := setting().FindStringSubmatchIndex(rest)
	if groups == nil || strings.HasPrefix(rest, "==") || strings.HasPrefix(rest, " ==") {
		return false
	}
	has := map[string]bool{}
	for i, group := range setting().SubexpNames() {
		if has[group] = has[group] || groups[2*i] >= 0; groups[2*i] >= 0 && (group == "value" || group == "quoted") {
			c.value, c.span = rest[groups[2*i]:groups[2*i+1]], spanOf(end+groups[2*i], end+groups[2*i+1])
		}
	}
	lead := strings.TrimSpace(before)
	if strings.HasPrefix(c.value, "${") {
		name, _, _ := strings.Cut(c.value[2:], ":")
		return len(name)+2 < len(c.value) && c.readDefault(c.value[2+len(name):], int(c.span.Start)+2+len(name))
	}
	// What is commented out is mostly a sample of the setting, unless it is random.
	// People also use the usual marks in formats that lack them.
	commented, random := inComment(f, spanOf(start, end).Start), isRandom(c.value)
	if random && !has["space"] && !has["call"] && (commented || len(lang.Comments("", []byte(lead))) > 0) {
		return true
	}
	c.commented = (commented || words.OneOf(lead, "; # //")) && !random
	switch {
	case has["call"]:
		// A constant of PHP, or a flag and its value in a list of arguments.
		return has["quoted"] && (strings.HasSuffix(strings.TrimRight(lead, `"'`), "define(") || strings.HasPrefix(text[start:], "--"))
	case has["attribute"]:
		return has["quoted"] && (strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "'"))
	case has["space"]:
		return !has["more"] && (format.bare == inInstructions && lead == "ENV" ||
			lead == "" && (c.name == "requirepass" || format.spaced && has["quoted"]))
	case has["element"]:
		return strings.Contains(lead, "<") && format.elements
	case has["quoted"]:
		if lang.IsProgram(f.Language) && !format.expands {
			c.use = assigned
		}
		expands := format.expands && strings.Contains(c.value, "$") && text[c.span.Start-1] == '"'
		return !strings.HasSuffix(lead, "?") && !expands
	}
	// In code that settings hold, a value that ends at a bracket and a quote is a call or a look-up: env("KEY").
	if after := text[c.span.End-1:]; len(after) > 1 && strings.IndexByte("([", after[0]) >= 0 && strings.IndexByte(`"'`, after[1]) >= 0 {
		return false
	}
	return c.takesBare(format, lead, rest[0], has["more"])
}

// readDefault reads the ":-value}" of a shell's or Compose's variable, or the ":value}" of Spring's.
func (c *candidate) readDefault(rest string, offset int) bool {
	value, _, closed := strings.Cut(rest, "}")
	if !closed || !strings.HasPrefix(value, ":") || strings.HasPrefix(value, ":?") || strings.HasPrefix(value, ":+") || strings.Contains(value, "$") {
		return false
	}
	c.value, c.use = strings.TrimLeft(value, ":-="), fallback
	c.span = spanOf(offset+len(value)-len(c.value), offset+len(value))
	return true
}

// takesBare reports whether a value without quotes is a constant here, and trims what is not part of it.
func (c *candidate) takesBare(format format, lead string, joint byte, more bool) bool {
	trimmed := strings.TrimRight(c.value, ",;`")
	inBraces := format.nested && strings.Contains(lead, ": {") && (strings.HasSuffix(lead, "{") || strings.HasSuffix(lead, ","))
	if inBraces {
		trimmed, more = strings.TrimRight(trimmed, "}"), false
	}
	c.value, c.span = trimmed, spanOf(int(c.span.Start), int(c.span.Start)+len(trimmed))
	if c.value == "" || strings.IndexByte("$*&!|>[{(\\`", c.value[0]) >= 0 || strings.HasSuffix(lead, "?") || strings.HasSuffix(lead, "&") {
		return false
	}
	startsLine := words.OneOf(lead, "- export set ENV ARG") || lead == "" || inBraces || isMarks(lead) && isRandom(c.value)
	switch format.bare {
	case inArguments: // "--api-key=x" or "API_KEY=x" in a list of arguments
		return joint == '=' && strings.HasSuffix(lead, `"`)
	case inInstructions: // what a RUN sets for one command is not in the running container
		return joint != ':' && (startsLine || strings.HasPrefix(lead, "ENV ") || hasDigit(c.value)) && !strings.Contains(c.value, "$")
	case inAssignments:
		return joint != ':' && (startsLine || c.name == strings.ToUpper(c.name)) && !strings.Contains(c.value, "$") &&
			(!format.expands || !strings.Contains(c.value, "(")) // To a shell that is no word.
	case onLines:
		return !more && (startsLine || strings.HasSuffix(lead, ":") && c.name[0] == '_' || joint == '=' && c.name == strings.ToUpper(c.name))
	case ifRandom:
		return !more && startsLine && isRandom(c.value)
	}
	return false
}

// isMarks reports whether a line starts with punctuation alone: a bullet, or the comment mark of a format that is not known.
func isMarks(lead string) bool { return !strings.ContainsFunc(lead, unicode.IsLetter) }

// under names a key with its parent, where that tells more: jwt.secret. The
// key under a secret is the name of one of its entries, as in Kubernetes.
func under(parent, key string) string {
	nested := parent + "." + key
	if parent == "" || words.CredentialOf(nested) == noRole || strings.Contains(strings.ToLower(parent), "secret") {
		return key
	}
	return nested
}
