package automation

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/review/finding"
)

var (
	// binding matches an assignment, or a command that fills variables from input.
	binding = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)(?:^|[\s;])(?:(\w+)\+?=(.*)|read((?:[ \t]+(?:-[pdnNtu][ \t]+(?:"[^"\n]*"|'[^'\n]*'|\S+)|-\w+[ \t]+["'][^"'\n]*["']|-\w+))*)((?:[ \t]+\w+)*)|for[ \t]+(\w+)[ \t]+in(.*))`)
	})
	// expansion leaves out \$x, which eval expands once, as any command would.
	expansion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\\$|'[^'"]*'|\$\{?([1-9@*]|[A-Za-z_]\w*)`) })
)

// evaluatedInput keeps the commands that evaluate an argument, a line that was
// read or a CGI request, directly or through the variables set above them.
func evaluatedInput(f *check.File) []check.Match {
	if len(f.Matches) == 0 {
		return nil
	}
	text := string(f.Uncommented())
	bindings := binding().FindAllStringSubmatchIndex(text, -1)
	input := map[string]finding.Confidence{}
	var matches []check.Match
	for _, m := range f.Matches {
		for ; len(bindings) > 0 && bindings[0][0] < int(m.Span.Start)-1; bindings = bindings[1:] {
			bind(input, text, bindings[0])
		}
		if m.Confidence = carried(text[m.Span.Start:m.Span.End], input); m.Confidence != "" {
			matches = append(matches, m)
		}
	}
	return matches
}

var printedDocument = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)\bcat[ \t]+(?:1?>&2[ \t]+)?<<-?[ \t]*["']?(\w+)["']?(?:[ \t]+1?>&2)?[ \t]*$`)
})

// outsideHelpText drops the commands that a script only prints, in a here-document.
func outsideHelpText(f *check.File) []check.Match {
	if len(f.Matches) == 0 {
		return nil
	}
	matches, end := slices.Clone(f.Matches), 0
	for _, at := range printedDocument().FindAllSubmatchIndex(f.Text, -1) {
		if at[0] < end {
			continue
		}
		end = at[1]
		for line := range bytes.Lines(f.Text[at[1]:]) {
			if end += len(line); bytes.Equal(bytes.TrimSpace(line), f.Text[at[2]:at[3]]) {
				break
			}
		}
		matches = slices.DeleteFunc(matches, func(m check.Match) bool { return spanOf(at[1], end).Contains(m.Span) })
	}
	return matches
}

func bind(input map[string]finding.Confidence, text string, at []int) {
	group := func(n int) string { return text[max(0, at[2*n]):max(0, at[2*n+1])] }
	switch {
	case group(1) != "" && (strings.Contains(group(2), "%q") || strings.Contains(group(2), "@Q}") || strings.Contains(group(2), "getopt")):
		delete(input, group(1)) // quoted for the shell
	case group(1) != "":
		input[group(1)] = carried(group(2), input)
	case group(5) != "":
		input[group(5)] = carried(group(6), input)
	default:
		for name := range strings.FieldsSeq(group(4) + " REPLY") {
			input[name] = finding.MediumConfidence
		}
	}
}

// carried says how surely a text holds input, or "" if it holds none.
func carried(text string, input map[string]finding.Confidence) finding.Confidence {
	var surest finding.Confidence
	for _, found := range expansion().FindAllStringSubmatch(text, -1) {
		name, confidence := found[1], input[found[1]]
		switch {
		case name == "QUERY_STRING" || name == "PATH_INFO" || name == "SSH_ORIGINAL_COMMAND" || strings.HasPrefix(name, "HTTP_") && name != "HTTP_PROXY":
			confidence = finding.HighConfidence
		case name == "OPTARG" || len(name) == 1 && strings.Contains("123456789@*", name):
			confidence = finding.MediumConfidence
		}
		if confidence.Rank() > surest.Rank() {
			surest = confidence
		}
	}
	return surest
}
