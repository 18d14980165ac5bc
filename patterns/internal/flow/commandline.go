package flow

import (
	"path"
	"slices"
	"strings"
)

// This file reads a command line that is given as a list of words.

func wordsIn(line []argument) (words []*value) {
	for _, arg := range line {
		items, known := positionsOf(arg.v)
		switch {
		case known:
			words = append(words, items...)
		case hasShape(arg.v, listShape):
			words = append(words, possibleItems(arg.v)...)
		default:
			words = append(words, arg.v)
		}
	}
	return words
}

func mayBe(word *value, test func(string) bool) bool {
	return slices.ContainsFunc(flat(word).read().consts, func(c constant) bool { return test(c.text) })
}

// scriptsIn returns the word that a shell runs, wherever in the line the shell stands: sudo, env and docker exec all start one.
func scriptsIn(line []argument) []argument {
	isShell := func(text string) bool {
		return slices.Contains([]string{"sh", "bash", "zsh", "dash", "ash", "ksh"}, strings.TrimSuffix(path.Base(text), ".exe"))
	}
	takesScript := func(text string) bool {
		return strings.HasPrefix(text, "-") && !strings.HasPrefix(text, "--") && strings.Contains(text, "c")
	}
	isOption := func(text string) bool { return strings.HasPrefix(text, "-") || text == "pipefail" }
	words, inShell := wordsIn(line), false
	for i, word := range words {
		if inShell && mayBe(word, takesScript) && i+1 < len(words) {
			return []argument{{v: words[i+1]}}
		}
		inShell = mayBe(word, isShell) || inShell && mayBe(word, isOption)
	}
	return nil
}

// operandsIn returns the words of a command line that the program would read as options if they
// started with a dash: those before "--" that are not the value of an option which takesValue.
func operandsIn(line []argument, takesValue pattern) (operands []argument) {
	words := wordsIn(line)
	for i, word := range words {
		if mayBe(word, func(text string) bool { return text == "--" || text == "--end-of-options" }) {
			break
		}
		if i > 0 && mayBe(words[i-1], takesValue().MatchString) {
			continue
		}
		// A path that was resolved, or an address that was checked, starts with no dash.
		marks := mapMarks(ownMarks(word), func(m *mark) bool { return m.safeFor()&(normalised|startsWithSlash|urlKind) == 0 })
		operands = append(operands, argument{v: markedValue(marks)})
	}
	return operands
}
