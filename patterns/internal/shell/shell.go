// Package shell lists the commands of shell code, in scripts, Dockerfiles, Makefiles and YAML.
// It hides the parser, the wrappers such as sudo, and the quoting.
package shell

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Script is the commands of some code, in the order in which they would first run.
type Script struct {
	Commands []*Command
	// Unread are the parts that did not parse.
	Unread []ir.Span
}

// Command is a program with its arguments, or only assignments.
type Command struct {
	// Name is the program, without its folder and without wrappers such as sudo.
	// A test of a word against a pattern, by =~ or by case, is named Match.
	Name string
	Args []Word
	// Sets are the variables that it assigns, exports or loops over.
	Sets []Assignment
	Span ir.Span
	// From is the command that is piped into it, and Input a here-document or the file that it reads.
	From  *Command
	Input *Word
	// Output is the file that it, or the block around it, writes to.
	Output *Word
	// Function is the name of the function that holds it.
	Function string
	// Quoted says that it stands in text which another shell is given, and so has variables of its own.
	Quoted bool
	// Conditional says that it runs only in a branch of an if or a case.
	Conditional bool
}

// Match is the Name of a test against a pattern.
const Match = "=~"

// Assignment gives a variable a value.
type Assignment struct {
	Name  string
	Value Word
	Span  ir.Span
}

// Gap stands in a word's text for each of its expansions.
const Gap = "\x00"

// Word is an argument without its quotes.
type Word struct {
	Text       string
	Expansions []Expansion
	Span       ir.Span
}

// Expansion is a part of a word that is computed.
type Expansion struct {
	// Variables are those whose text may come through. ${#x} and ${x@Q} have none.
	Variables []string
	// Commands are those whose output it is, by $(...) or <(...).
	Commands []*Command
	Span     ir.Span
}

// Lines parts a word at its line ends.
func (w Word) Lines() (lines []Word) {
	for text := range strings.SplitSeq(w.Text, "\n") {
		n := min(strings.Count(text, Gap), len(w.Expansions))
		lines, w.Expansions = append(lines, Word{text, w.Expansions[:n], w.Span}), w.Expansions[n:]
	}
	return lines
}

// Has reports whether one of some texts is an argument.
func (c *Command) Has(texts ...string) bool {
	return slices.ContainsFunc(c.Args, func(w Word) bool { return slices.Contains(texts, w.Text) })
}

// Operands returns the arguments that do not start as options do.
func (c *Command) Operands() []Word {
	return slices.DeleteFunc(slices.Clone(c.Args), func(w Word) bool { return strings.HasPrefix(w.Text, "-") })
}

// IsShell reports whether the program is a shell.
func (c *Command) IsShell() bool { return words.IsShell(c.Name) }

// Evaluates returns the arguments that are run as shell code.
func (c *Command) Evaluates() []Word {
	if c.Name == "eval" {
		return c.Args
	}
	if c.IsShell() || c.Name == "su" || c.Name == "runuser" {
		for i, w := range c.Args[:max(0, len(c.Args)-1)] {
			if strings.HasPrefix(w.Text, "-") && !strings.HasPrefix(w.Text, "--") && strings.Contains(w.Text, "c") {
				return c.Args[i+1 : i+2]
			}
		}
	}
	return nil
}

// wrapperOptions reports whether a program only starts another, and lists its short options that take a value.
func wrapperOptions(name string) (valued string, wraps bool) {
	switch name {
	case "sudo", "doas":
		return "ugCDhpRrTtU", true
	case "env":
		return "uC", true
	case "timeout":
		return "sk", true
	case "nice", "xargs", "retry":
		return "nIPdLs", true
	case "exec", "command", "builtin", "nohup", "time", "stdbuf", "busybox", "shell": // The last is make's function.
		return "", true
	}
	return "", false
}

// setWords finds the program among a command's words.
func (c *Command) setWords(words []Word) {
	// A variable before a program, as in $SUDO sh, is a wrapper or nothing.
	for len(words) > 1 && words[0].Text == Gap && !strings.HasPrefix(words[1].Text, "-") {
		words = words[1:]
	}
	for len(words) > 0 {
		c.Name, c.Args = strings.TrimSuffix(path.Base(words[0].Text), ".exe"), words[1:]
		valued, wraps := wrapperOptions(c.Name)
		if !wraps || c.Name == "command" && len(c.Args) > 0 && strings.EqualFold(c.Args[0].Text, "-v") {
			return
		}
		words = c.passOptions(c.Args, valued)
	}
}

// passOptions returns the words from the wrapped program on.
func (c *Command) passOptions(words []Word, valued string) []Word {
	for ; len(words) > 0; words = words[1:] {
		w := words[0]
		switch name, value, assigns := strings.Cut(w.Text, "="); {
		case len(w.Text) == 2 && w.Text[0] == '-' && strings.Contains(valued, w.Text[1:]) && len(words) > 1:
			words = words[1:]
		case strings.HasPrefix(w.Text, "-"), w.Text != "" && '0' <= w.Text[0] && w.Text[0] <= '9':
		case assigns:
			c.Sets = append(c.Sets, Assignment{name, Word{value, w.Expansions, w.Span}, w.Span})
		default:
			return words
		}
	}
	return nil
}
