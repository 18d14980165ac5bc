package automation

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
)

// taint is what is known of untrusted data in a value. The zero value has none.
type taint struct {
	// source names the text that someone outside words, and Belief says how surely it gets here.
	source string
	facts.Belief
	trace []facts.Step
	// revision says that the value names a contributor's commit or branch.
	revision bool
}

// or returns the surer of two.
func (t taint) or(other taint) taint {
	revision := t.revision || other.revision
	if other.source != "" && (t.source == "" || other.Net().Rank() > t.Net().Rank()) {
		t = other
	}
	t.revision = revision
	return t
}

func (t taint) doubted(doubt facts.Doubts, applies bool) taint {
	t.Doubt(doubt, applies)
	return t
}

// tracker follows untrusted data through the variables of one script, in the order of its commands.
type tracker struct {
	// variables has those that the script has set, and given answers for the others.
	variables map[string]taint
	given     func(name string) taint
	// pasted, if set, gives what a template puts into a word before the shell reads it.
	pasted func(shell.Word) taint
	// read is what the read command gives when nothing is piped into it.
	read taint
	// outputs has what each command that has run prints.
	outputs map[*shell.Command]taint
}

func newTracker(given func(name string) taint) *tracker {
	return &tracker{variables: map[string]taint{}, given: given, outputs: map[*shell.Command]taint{}}
}

func (t *tracker) variable(name string) taint {
	if known, set := t.variables[name]; set {
		return known
	}
	return t.given(name)
}

func (t *tracker) of(list ...shell.Word) (all taint) {
	for _, w := range list {
		for _, e := range w.Expansions {
			for _, name := range e.Variables {
				all = all.or(t.variable(name))
			}
			for _, c := range e.Commands {
				all = all.or(t.outputs[c])
			}
		}
		if t.pasted != nil {
			all = all.or(t.pasted(w))
		}
	}
	return all
}

func (t *tracker) input(c *shell.Command) taint {
	if c.Input != nil {
		return t.of(*c.Input)
	}
	return t.outputs[c.From]
}

// run notes what a command does to variables, and what it prints.
func (t *tracker) run(c *shell.Command) {
	for _, set := range c.Sets {
		value := t.of(set.Value)
		if c.Conditional {
			value = value.or(t.variable(set.Name))
		}
		t.variables[set.Name] = value
	}
	switch {
	case c.Name == "read":
		value := t.read
		if c.From != nil || c.Input != nil {
			value = t.input(c)
		}
		for _, name := range append(c.Operands(), shell.Word{Text: "REPLY"}) {
			t.variables[name.Text] = value
		}
	case c.Name == shell.Match:
		t.check(c.Args[0])
	case c.Name == "grep" && c.From != nil && hasLetter(c, "q"):
		t.check(c.From.Args...)
	case !cleans(c):
		const textTools = "echo printf cat tee cut head tail sed awk tr grep jq xargs sort uniq rev basename dirname paste"
		// What another program prints is something else than its arguments.
		t.outputs[c] = t.of(c.Args...).or(t.input(c)).doubted(facts.LookedUp, !words.OneOf(c.Name, textTools))
	}
}

// check doubts the variables that are tested against a pattern.
func (t *tracker) check(list ...shell.Word) {
	for _, w := range list {
		for _, e := range w.Expansions {
			for _, name := range e.Variables {
				t.variables[name] = t.variable(name).doubted(facts.Checked, true)
			}
		}
	}
}

func hasLetter(c *shell.Command, letters string) bool {
	return slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		return strings.HasPrefix(w.Text, "-") && !strings.HasPrefix(w.Text, "--") && strings.ContainsAny(w.Text, letters)
	})
}

// cleans reports whether a command prints only characters that mean nothing to a shell, or quotes the others.
func cleans(c *shell.Command) bool {
	script := append(c.Operands(), shell.Word{})
	switch c.Name {
	case "wc", "cksum", "md5sum", "sha1sum", "sha256sum", "shasum", "getopt":
		return true
	case "base64":
		return !hasLetter(c, "d") && !c.Has("--decode")
	case "printf":
		return !strings.Contains(script[0].Text, "%s") && !strings.Contains(script[0].Text, shell.Gap)
	case "tr":
		return hasLetter(c, "cC")
	case "grep":
		return hasLetter(c, "c") || hasLetter(c, "o") && !matchesAnything(script[0].Text)
	case "sed":
		return slices.ContainsFunc(script, func(w shell.Word) bool {
			return len(w.Text) > 4 && slices.ContainsFunc(strings.Split(w.Text, ";"), func(edit string) bool {
				edit = strings.TrimSpace(edit)
				return len(edit) > 2 && strings.HasPrefix(edit[2:], "[^") && strings.HasSuffix(edit, "g")
			})
		})
	}
	return false
}

func matchesAnything(pattern string) bool {
	return slices.ContainsFunc([]string{".*", ".+", `\S`, "[^"}, func(part string) bool { return strings.Contains(pattern, part) })
}
