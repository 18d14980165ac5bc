package automation

import (
	"strconv"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// maxCallDepth bounds how many calls of a script's own functions an argument is followed through.
const maxCallDepth = 4

// evaluatedInput finds the commands that evaluate an argument, a line that was read or a CGI request.
func evaluatedInput(f *check.File) (matches []check.Match) {
	commands := commandsOf(f, "eval -c")
	// passed has, for each function that the script calls, what it is given at each position.
	passed := map[string][]taint{}
	for _, c := range commands {
		if c.Name != "" && c.Name != c.Function {
			passed[c.Name] = nil
		}
	}
	for range maxCallDepth {
		matches = followInput(commands, passed)
	}
	for i, m := range matches {
		// Whoever gives a maintainer's script its arguments can run any command without it.
		matches[i].Doubt(facts.ForDevelopment, m.Confidence != finding.HighConfidence && lang.IsTooling(f.Path))
	}
	return matches
}

func followInput(commands []*shell.Command, passed map[string][]taint) (matches []check.Match) {
	input := taint{source: "input", Belief: facts.Belief{Confidence: finding.MediumConfidence}}
	var function string
	t := newTracker(func(name string) taint {
		position, err := strconv.Atoi(name)
		arguments, called := passed[function]
		switch isArgument := name == "@" || name == "*" || err == nil && position > 0; {
		case words.OneOf(name, "QUERY_STRING PATH_INFO SSH_ORIGINAL_COMMAND") || strings.HasPrefix(name, "HTTP_") && name != "HTTP_PROXY":
			return taint{source: name, Belief: facts.Belief{Confidence: finding.HighConfidence}}
		case name == "OPTARG", isArgument && !called:
			return input
		case isArgument && position < len(arguments):
			return arguments[position]
		}
		return taint{}
	})
	t.read = input
	for _, c := range commands {
		if c.Quoted {
			continue
		}
		function = c.Function
		if code := t.of(c.Evaluates()...); code.source != "" && (c.Name != "eval" || c.Args[0].Text != "set") {
			matches = append(matches, check.Match{Match: facts.Match{Span: c.Span, Belief: code.Belief}})
		}
		if arguments, called := passed[c.Name]; called {
			passed[c.Name] = withArguments(arguments, t, c)
		}
		t.run(c)
	}
	return matches
}

// withArguments adds what one call passes. Position 0 stands for all of them.
func withArguments(known []taint, t *tracker, c *shell.Command) []taint {
	known = append(known, make([]taint, max(0, len(c.Args)+1-len(known)))...)
	for i, w := range c.Args {
		value := t.of(w)
		known[0], known[i+1] = known[0].or(value), known[i+1].or(value)
	}
	return known
}
