package javascript

import (
	"bytes"
	"cmp"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// anticipate repairs TypeScript before its first parse, if it shows signs of syntax that the grammar lacks:
// a parse that fails takes several times as long as one that does not. It reports false unless the result is sound.
func anticipate(text []byte) (parsed, bool) {
	if !hasVariance(text) && !hasLooseSignature(text) {
		return parsed{}, false
	}
	var assertions []ir.Escape
	tree, ok := lower.ParseRepaired(syntax.NewParser(typeScriptGrammar), text, lexis.Literals(text), func(d *lower.Draft) {
		repairTokens(d)
		for i, t := range d.Tokens {
			if t.Text == "!" && isAssertion(d, i) && d.Text[t.Start] == '!' {
				d.Drop(i, i+1)
				assertions = append(assertions, ir.Escape{Span: ir.Span{Start: int32(t.Start), End: int32(t.End)}, Kind: ir.NonNull})
			}
		}
	})
	if !ok {
		return parsed{}, false
	}
	sound := parsed{Parsed: tree, escapes: append(escapesIn(tree.Tree), assertions...)}
	slices.SortFunc(sound.escapes, func(a, b ir.Escape) int { return cmp.Compare(a.Start, b.Start) })
	return sound, true
}

// hasVariance looks for the "in" or "out" of a type parameter.
func hasVariance(text []byte) bool {
	for end := range lower.Occurrences(text, "out ") {
		before := bytes.TrimRight(bytes.TrimSuffix(text[:end-len("out ")], []byte("in ")), " \t\n")
		if endsInAny(before, "<,") && end < len(text) && 'A' <= text[end] && text[end] <= 'Z' {
			return true
		}
	}
	return bytes.Contains(text, []byte("<in "))
}

// hasLooseSignature looks for a generic call signature that only a line break parts from the member before.
func hasLooseSignature(text []byte) bool {
	var previous []byte
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		if len(line) > 1 && line[0] == '<' && 'A' <= line[1] && line[1] <= 'Z' && !endsInAny(previous, "{(,=:;|&?") && !bytes.HasSuffix(previous, []byte("=>")) {
			return true
		}
		previous = line
	}
	return false
}

func endsInAny(text []byte, marks string) bool {
	return len(text) > 0 && bytes.ContainsAny(text[len(text)-1:], marks)
}

// isAssertion reports a "!" that is sure to assert that the operand before it is not null. The grammar may give it the wrong one.
func isAssertion(d *lower.Draft, i int) bool {
	previous, next := d.At(i-1), d.At(i+1)
	if previous.End != d.At(i).Start || next.Is("=", ":", "!") {
		return false
	}
	// No negation stands before these.
	if next.Is(".", ",", ")", "]", "}", ";", "*", "&", "|", "?", ">", "as") {
		return true
	}
	return previous.Is("]") || previous.IsWord && d.At(i-2).Is(".")
}
