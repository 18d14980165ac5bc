package setup

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// hidden stands for whatever Lookover did not write. A secret cannot be told
// by its looks, so the masks go by what is ours and hide all else.
const hidden = "****"

// A syntax is how a configuration file is cut into comments, strings, bare words and punctuation.
type syntax struct {
	tokens func() *regexp.Regexp
	// assigns is the mark that follows a key.
	assigns string
	// hasHeaders says that outside its values a file holds only keys, as in [a.b].
	hasHeaders bool
}

var (
	jsonSyntax = syntax{assigns: ":", tokens: sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`//[^\r\n]*|/\*(?s:.*?)\*/|"(?:[^"\\]|\\.)*"|[\w.+-]+`)
	})}
	tomlSyntax = syntax{assigns: "=", hasHeaders: true, tokens: sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`#[^\r\n]*|"""(?s:[^\\]|\\.)*?"{3,5}|'''(?s:.*?)'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|[\w.:+-]+|[][{}=\n]`)
	})}
	// plainKey leaves out the keys that are data: addresses, paths and long ids.
	plainKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[A-Za-z$_. -]*|[\w. -]{0,24})$`) })
	longFlag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^--[a-z-]+$`) })
)

// mask hides the comments of a file that parses, and each value but those given. Keys and line numbers stay.
func (s syntax) mask(text string, ours []string) string {
	var out strings.Builder
	done, depth, inValue := 0, 0, false
	for _, at := range s.tokens().FindAllStringIndex(text, -1) {
		token := text[at[0]:at[1]]
		switch token {
		case "[", "{":
			depth++
		case "]", "}":
			depth--
		case "=":
			inValue = true
		case "\n":
			inValue = inValue && depth > 0
		case "true", "false", "null":
		default:
			isKey := s.hasHeaders && !inValue || strings.HasPrefix(strings.TrimLeft(text[at[1]:], whitespace), s.assigns)
			if shown := slices.Contains(ours, token) || isKey && plainKey().MatchString(strings.Trim(token, `"'`)); !shown {
				out.WriteString(text[done:at[0]] + maskToken(token))
				done = at[1]
			}
		}
	}
	return out.String() + text[done:]
}

func maskToken(token string) string {
	inside := hidden + strings.Repeat("\n"+hidden, strings.Count(token, "\n"))
	for _, marks := range [...][2]string{{"// ", ""}, {"/* ", " */"}, {"# ", ""}, {`"`, `"`}, {"'", "'"}} {
		if strings.HasPrefix(token, strings.TrimSpace(marks[0])) {
			return marks[0] + inside + marks[1]
		}
	}
	return inside
}

// values returns what Lookover writes at a site, as it is spelled in JSON and in TOML.
func (s site) values() []string {
	texts := append([]string{s.want.Type, s.want.Command}, s.want.Args...)
	texts = append(texts, s.hooks.allows, formerMatcher)
	var values []string
	if s.hooks.versioned {
		values = append(values, "1")
	}
	for _, event := range s.hooks.events(s.want.Command) {
		h := event.hook
		texts, values = append(texts, event.matcher, h.Type, h.command(), h.PowerShell), append(values, strconv.Itoa(h.Timeout+h.TimeoutSec))
	}
	for _, text := range texts {
		values = append(values, string(encode(text)))
	}
	return values
}

// scriptMask hides each line of a git hook but those that we write in a block and around it.
func scriptMask(block string) func(string) string {
	ours := slices.Collect(strings.Lines(ownHead + block + ownTail))
	return func(text string) string {
		var out strings.Builder
		for line := range strings.Lines(text) {
			plainShebang := isShell(line) && len(strings.Fields(line)) <= 2 && !strings.Contains(line, "=")
			if !plainShebang && strings.TrimSpace(line) != "" && !slices.Contains(ours, line) {
				line = hidden + line[len(strings.TrimSuffix(line, "\n")):]
			}
			out.WriteString(line)
		}
		return out.String()
	}
}

// maskProgram hides a command that is more than a program's name or path, such as "TOKEN=x server".
func maskProgram(command string) string {
	if _, err := os.Stat(command); err != nil && (strings.ContainsAny(command, "= \t\n") || strings.Contains(command, "://")) {
		return hidden
	}
	return command
}

// maskHook hides what may stand before the program in a hook that runs Lookover.
func maskHook(command string) string {
	if program, _ := hookProgram(command); maskProgram(program) == hidden {
		return hidden + " hook"
	}
	return command
}

// shows reports whether an argument is a flag's name, or one that Lookover writes.
func (e entry) shows(i int) bool {
	return longFlag().MatchString(e.Args[i]) || e.servesLookover() && (i == 0 || e.Args[i-1] == "--root")
}

// masked is an entry that someone else may have written, as a command line.
func (e entry) masked() string {
	shown := entry{Command: maskProgram(e.Command), Args: slices.Clone(e.Args)}
	for i := range e.Args {
		if !e.shows(i) {
			shown.Args[i] = hidden
		}
	}
	return strings.ReplaceAll(shown.String(), shellWord(hidden), hidden)
}

// maskEchoes hides an entry's arguments and environment, whole or in part, in what its server said.
func (e entry) maskEchoes(said string) string {
	const shortest = 4
	var values []string
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`=:@&?,;"`, r) }
	add := func(value string) { values = append(append(values, value), strings.FieldsFunc(value, separates)...) }
	for i, arg := range e.Args {
		if e.shows(i) {
			continue
		}
		if add(arg); len(arg) > 2 && arg[0] == '-' && arg[1] != '-' {
			add(arg[2:]) // the value of -pVALUE
		}
	}
	for _, value := range e.Env {
		add(value)
	}
	slices.SortFunc(values, func(a, b string) int { return len(b) - len(a) })
	for _, value := range values {
		if len(value) >= shortest {
			said = strings.ReplaceAll(said, value, hidden)
		}
	}
	return said
}

// withoutQuotation cuts a parser's complaint where it starts to quote the file.
func withoutQuotation(cause string) string {
	if end := strings.IndexAny(cause, ":\"'`"); end >= 0 {
		return strings.TrimSpace(cause[:end])
	}
	return cause
}
