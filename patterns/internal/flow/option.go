package flow

import "slices"

// operandsIn returns the words of a command line that the program would read as options if they
// started with a dash: those before "--" that are not the value of an option which takesValue.
func operandsIn(line []argument, takesValue pattern) (operands []argument) {
	var words []*value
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
	mayBe := func(word *value, test func(string) bool) bool {
		return slices.ContainsFunc(flat(word).read().consts, func(c constant) bool { return test(c.text) })
	}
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
