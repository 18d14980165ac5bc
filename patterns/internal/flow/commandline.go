package flow

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/words"
)

// This file reads a command line that is given as a list of words.

func wordsIn(line []argument) (all []*value) {
	for _, arg := range line {
		items, known := positionsOf(arg.v)
		switch {
		case known:
			all = append(all, items...)
		case hasShape(arg.v, listShape):
			all = append(all, possibleItems(arg.v)...)
		default:
			all = append(all, arg.v)
		}
	}
	return all
}

// takesProgram reports whether a sink is the first word of such a list.
func (s sink) takesProgram() bool {
	return s.kinds == commandKind && len(s.Arg) > 0 && slices.Equal(s.Arg[0].Fields, []string{"0"})
}

func mayBe(word *value, test func(string) bool) bool {
	return slices.ContainsFunc(flat(word).read().consts, func(c constant) bool { return test(c.text) })
}

func isShell(program string) bool {
	return words.IsShell(strings.TrimSuffix(path.Base(program), ".exe"))
}

// scriptsIn returns the word that a shell runs, wherever in the line the shell stands: sudo, env and docker exec all start one.
func scriptsIn(line []argument) []argument {
	takesScript := func(text string) bool {
		return strings.HasPrefix(text, "-") && !strings.HasPrefix(text, "--") && strings.Contains(text, "c")
	}
	isOption := func(text string) bool { return strings.HasPrefix(text, "-") || text == "pipefail" }
	all, inShell := wordsIn(line), false
	for i, word := range all {
		if inShell && mayBe(word, takesScript) && i+1 < len(all) {
			return []argument{{v: all[i+1]}}
		}
		inShell = mayBe(word, isShell) || inShell && mayBe(word, isOption)
	}
	return nil
}

// operandsIn returns the words of a command line that the program would read as options if they
// started with a dash: those before "--" that are not the value of an option which takesValue.
func operandsIn(line []argument, takesValue pattern) (operands []argument) {
	all := wordsIn(line)
	for i, word := range all {
		if mayBe(word, func(text string) bool { return text == "--" || text == "--end-of-options" }) {
			break
		}
		if i > 0 && mayBe(all[i-1], takesValue().MatchString) {
			continue
		}
		// A path that was resolved, or an address that was checked, starts with no dash.
		marks := mapMarks(ownMarks(word), func(m *mark) bool { return m.safeFor()&(normalised|startsWithSlash|urlKind) == 0 })
		operands = append(operands, argument{v: markedValue(marks)})
	}
	return operands
}
