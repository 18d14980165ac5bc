package python

import (
	"bytes"
	"strings"

	"lookover/patterns/internal/lower"
)

// repair respells the valid syntax that the grammar predates or gets wrong.
func repair(d *lower.Draft, _ lower.Parsed) {
	indent, bracketEnd := 0, 0
	for i, t := range d.Tokens {
		next := d.At(i + 1)
		switch inBrackets := i <= bracketEnd; {
		case t.StartsLine && !inBrackets:
			indent = column(d, i)
		case t.StartsLine && column(d, i) < indent: // the grammar would end the block here
			gap := d.Text[d.At(i-1).End:t.Start]
			copy(gap, bytes.Repeat([]byte(" "), len(gap)))
		case t.Is("*") && !inBrackets && next.Is("(", "[") && d.At(i-1).Is("=", ",", "in", "return", "yield"):
			d.Drop(i, i+1) // only a name may be unpacked into a bare tuple
		}
		switch {
		case t.Is("(", "[", "{"):
			bracketEnd = max(bracketEnd, t.Closer)
		case t.Is("class", "def", "type") && next.IsWord && d.At(i+2).Is("[") && i > bracketEnd:
			dropTypeDefaults(d, i+2)
		case t.Is("except"):
			uniteExceptions(d, i)
		case t.Is("lazy") && t.StartsLine && next.Is("import", "from"):
			d.Drop(i, i+2)
			copy(d.Text[t.Start:], next.Text)
		case t.Is("exec") && t.StartsLine && (next.IsWord || next.IsString) && d.Text[t.End] == ' ':
			d.Text[t.End] = '=' // Python 2's exec of an expression becomes an assignment to exec
		case isTemplatePrefix(t.Text) && next.Start == t.End && strings.IndexAny(next.Text, `"'`) == 0:
			d.Write(i, strings.ReplaceAll(strings.ToLower(t.Text), "t", "f"))
		}
	}
}

func column(d *lower.Draft, i int) int {
	before := d.Text[d.At(i-1).End:d.At(i).Start]
	return len(before) - bytes.LastIndexByte(before, '\n') - 1
}

func isTemplatePrefix(word string) bool {
	return strings.EqualFold(word, "t") || strings.EqualFold(word, "rt") || strings.EqualFold(word, "tr")
}

// dropTypeDefaults drops each "= default" from the type parameters that open at an index.
func dropTypeDefaults(d *lower.Draft, open int) {
	inDefault := false
	for i := open + 1; i < d.At(open).Closer; i = d.After(i) {
		if inDefault = d.At(i).Is("=") || inDefault && !d.At(i).Is(","); inDefault {
			d.Drop(i, d.After(i))
		}
	}
}

// uniteExceptions turns "except A, B:" into "except A| B:".
func uniteExceptions(d *lower.Draft, except int) {
	for i := except + 1; i < len(d.Tokens) && !d.At(i).Is(":", "except") && !d.At(i).StartsLine; i = d.After(i) {
		if d.At(i).Is(",") && d.At(i+1).Is(":") {
			d.Drop(i, i+1)
		} else if d.At(i).Is(",") {
			d.Write(i, "|")
		}
	}
}
