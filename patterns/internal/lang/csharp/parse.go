package csharp

import (
	"bytes"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/csharp/grammar"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

var csharpGrammar = syntax.NewGrammar(grammar.CSharp())

// parse reads every branch of an #if where that makes a program, and else leaves all but the first unread.
func parse(code []byte) (lower.Parsed, error) {
	parser := syntax.NewParser(csharpGrammar)
	code = withPlainStrings(code)
	if hasEmptyCollection(code) {
		// They are so common that a first reading which fails is worth sparing.
		if tree, isSound := lower.ParseRepaired(parser, code, literalsIn(code), respell); isSound {
			return tree, nil
		}
	}
	tree, err := lower.Parse(parser, code, repair)
	if err != nil || len(tree.Unread) == 0 {
		return tree, err
	}
	if rest, skipped := firstBranches(code); len(skipped) > 0 {
		if other, err := lower.Parse(parser, rest, repair); err == nil && len(other.Unread) == 0 {
			other.Unread = skipped
			return other, nil
		}
	}
	return tree.Recover(parser), nil
}

func hasEmptyCollection(code []byte) bool {
	return bytes.Contains(code, []byte(" []")) || bytes.Contains(code, []byte("([]"))
}

// repair respells the valid syntax that the grammar predates or gets wrong.
func repair(d *lower.Draft, failed lower.Parsed) {
	literals := literalsIn(failed.Text)
	own := lower.NewDraft(failed.Text, literals)
	respell(own)
	for _, literal := range literals {
		switch written := own.Text[literal.Start:literal.End]; written[0] {
		case '#': // The grammar allows an #if only around whole statements, members and expressions.
			lower.Blank(written)
		case '$':
			quoteAt(written, 0).scan(written, 0, func(start, end int) {
				hole := lower.NewDraft(written[start:end], literalsIn(written[start:end]))
				respell(hole)
				copy(written[start:], hole.Text)
			})
		}
	}
	copy(d.Text, own.Text)
}

func respell(d *lower.Draft) {
	for i, t := range d.Tokens {
		previous, next := d.At(i-1), d.At(i+1)
		if previous.Is("@") && t.IsWord {
			continue // It is a name already.
		}
		switch t.Text {
		case "[":
			respellCollection(d, i)
		case ".":
			if next.Is(".") && previous.Is("[", ",") && (d.At(i+2).Is("var", "{") || d.At(i+2).IsWord && d.At(i+3).IsWord) {
				d.Drop(i, i+2) // the rest of a list pattern, which is taken for one more element
			}
		case "in":
			if previous.Is("(", ",") { // The grammar refuses it on a lambda's parameter.
				d.Drop(i, i+1)
			}
		case "*":
			if previous.Is(";", "{", "}", "=", "(", ",", "return") && next.Is("(") && next.Closer > i {
				d.Disguise(i) // The grammar refuses *(p + 1), so it becomes _[p + 1].
				d.Write(i+1, "[")
				d.Write(next.Closer, "]")
			}
		case "allows":
			if next.Is("ref") {
				d.Drop(i+1, i+3)
			}
		case "class", "struct", "interface":
			respellEmptyBody(d, i)
		case "extension":
			respellExtension(d, i)
		case "params":
			if end := afterType(d, i+1); !d.At(end-1).Is("]", "?") {
				d.Drop(i, i+1)
			}
		case "?":
			if next.Is(".") && d.At(i+2).IsWord && isAssigned(d, d.AfterName(i+2)) {
				d.Drop(i, i+1)
			}
		case "type", "field", "method", "param", "property", "module", "assembly", "typevar":
			if previous.Is("[") && !next.Is(":") { // The grammar takes it for the target of an attribute.
				d.Disguise(i)
			}
		case "record", "required", "scoped", "file", "partial", "async", "with", "and", "or", "not", "when", "managed", "unmanaged":
			if t.Is("with") && next.Is("{") && d.At(next.Closer-1).Is(",") {
				d.Drop(next.Closer-1, next.Closer)
			}
			if previous.Is(".") || next.Is(".", "=", ",", ")", ";", "?", "=>", "}", "]", "is", "in") {
				d.Disguise(i)
			}
		}
	}
}

// respellCollection makes a name of "[]", which the lowering knows by its text, and drops a last comma.
func respellCollection(d *lower.Draft, i int) {
	previous, closer := d.At(i-1), d.At(i).Closer
	isValue := previous.Is("=", "(", ",", "=>", ":", "[", "{", "return", "in", "is", "not", "or", "and", "case") ||
		previous.Is("?") && (d.At(i-2).Is("?") || d.At(closer+1).Is(":")) ||
		previous.Is(")") && closer == i+1 && d.At(previous.Opener-1).Is("=", ":", "?", "(", ",", "return") && !d.At(closer+1).IsWord && !d.At(closer+1).Is("?", ">", "{")
	switch {
	case !isValue || closer == 0:
	case closer == i+1:
		d.Write(i, "_")
		if d.Write(closer, " "); d.At(closer).Start == d.At(i).End {
			d.Write(closer, "_")
		}
	case closer == i+3 && d.At(i+1).Is(".") && d.At(i+2).Is("."):
		d.Drop(i+1, closer) // A pattern for any list becomes one for any object.
		d.Write(i, "{")
		d.Write(closer, "}")
	case d.At(closer - 1).Is(","):
		d.Drop(closer-1, closer)
	}
}

// respellExtension makes a class of an extension block, with the receiver as the parameter of its constructor.
func respellExtension(d *lower.Draft, keyword int) {
	parameters := keyword + 1
	if d.At(parameters).Is("<") {
		parameters = d.After(parameters)
	}
	if !d.At(keyword-1).Is("{", "}", ";") || !d.At(parameters).Is("(") || !d.At(d.After(parameters)).Is("{", "where") {
		return
	}
	if d.Write(keyword, "class ___"); afterType(d, parameters+1) == d.At(parameters).Closer {
		d.Drop(parameters+1, d.At(parameters).Closer) // Static members need only a type.
	}
}

// respellEmptyBody gives braces to a type that ends in a semicolon.
func respellEmptyBody(d *lower.Draft, keyword int) {
	if !d.At(keyword+1).IsWord || d.At(keyword-1).Is(":", ",", "record") {
		return
	}
	const longestHead = 64
	end := keyword
	for range longestHead {
		if end = d.After(end); d.At(end).Is("{", "}", ";") {
			break
		}
	}
	if t := d.At(end); t.Is(";") && t.End < len(d.Text) && d.Text[t.End] <= ' ' {
		copy(d.Text[t.Start:], "{}")
	}
}

func afterType(d *lower.Draft, i int) int {
	if i = max(d.AfterName(i), d.After(i)); d.At(i).Is("<") {
		i = d.After(i)
	}
	for d.At(i).Is("[", "?") {
		i = d.After(i)
	}
	return i
}

func isAssigned(d *lower.Draft, i int) bool {
	if d.At(i).Is("+", "-") {
		i++
	}
	return d.At(i).Is("=") && !d.At(i+1).Is("=")
}

// withPlainStrings blanks the text around the holes of strings that are raw or have doubled braces or quotes. The grammar
// fails on some of those, and takes the holes of others for text.
func withPlainStrings(code []byte) []byte {
	if !bytes.Contains(code, []byte("{{")) && !bytes.Contains(code, []byte(`}""`)) && !bytes.Contains(code, []byte(`$"""`)) {
		return code
	}
	out := slices.Clone(code)
	for _, literal := range literalsIn(code) {
		written, respelled := code[literal.Start:literal.End], out[literal.Start:literal.End]
		q := quoteAt(written, 0)
		if q.dollars == 0 || len(written) <= q.body || written[len(written)-1] != '"' {
			continue
		}
		lower.Blank(respelled[q.body : len(written)-1])
		if q.isRaw() {
			lower.Blank(respelled[:q.body])
			copy(respelled, `$@"`)
		}
		q.scan(written, 0, func(start, end int) { copy(respelled[start-1:], written[start-1:min(end+1, len(written))]) })
	}
	return out
}

// firstBranches blanks the later branches of each #if, and returns their places.
func firstBranches(code []byte) (rest []byte, skipped []ir.Span) {
	rest = slices.Clone(code)
	depth, skipping, from := 0, 0, int32(0)
	for _, literal := range literalsIn(code) {
		if code[literal.Start] != '#' {
			continue
		}
		switch string(lower.DottedName(code[literal.Start+1 : literal.End])) {
		case "if":
			depth++
		case "else", "elif":
			if skipping == 0 {
				skipping, from = depth, literal.End
			}
		case "endif":
			if skipping > 0 && skipping == depth {
				lower.Blank(rest[from:literal.Start])
				skipping, skipped = 0, append(skipped, ir.Span{Start: from, End: literal.Start})
			}
			depth--
		}
	}
	return rest, skipped
}
