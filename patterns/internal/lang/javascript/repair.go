package javascript

import (
	"bytes"
	"strings"
	"unicode"

	"lookover/patterns/internal/lower"
)

// repair respells the valid syntax that the grammars predate or get wrong.
func repair(d *lower.Draft, failed lower.Parsed) {
	repairTokens(d)
	repairJSXText(d, failed)
}

func repairTokens(d *lower.Draft) {
	for i, t := range d.Tokens {
		switch {
		case t.IsWord && isMisreadName(d, i):
			d.Disguise(i)
		case t.Is("of") && t.StartsLine && followsLoopVariable(d, i):
			// The grammars end a statement at that line break.
			copy(d.Text[d.At(i-1).End:t.Start], bytes.Repeat([]byte(" "), t.Start-d.At(i-1).End))
		case t.IsWord && !d.At(i-1).Is("."):
			repairModifier(d, i)
			repairModuleSyntax(d, i)
		case t.StartsLine && lacksSemicolon(d, i):
			addSemicolon(d, i)
		case t.Is("@"):
			repairDecorator(d, i)
		case t.Is(`\`) && t.End < len(d.Text) && d.Text[t.End] != 'u': // an escape in a template literal type
			lower.Blank(d.Text[t.Start : t.End+1])
		}
	}
}

func followsLoopVariable(d *lower.Draft, i int) bool {
	start := i - 1
	if d.At(start).Is("]", "}") {
		start = d.At(start).Opener
	}
	return d.At(start-1).Is("const", "let", "var") && d.At(start-2).Is("(")
}

// isMisreadName reports a name that the grammars take for a keyword.
func isMisreadName(d *lower.Draft, i int) bool {
	t, next := d.At(i), d.At(i+1)
	for _, operator := range [...]string{"in", "instanceof"} {
		// No semicolon is inserted before "in_use", as if the line began with the operator.
		if rest, ok := strings.CutPrefix(t.Text, operator); ok && t.StartsLine && rest != "" && !unicode.IsLetter(rune(rest[0])) {
			return true
		}
	}
	switch t.Text {
	case "using", "accessor":
		return !modifiesName(d, i)
	case "as":
		return next.Is(",", "}", "=", ".", ")", ";")
	case "in", "instanceof", "abstract", "readonly", "any", "unknown", "never", "object", "symbol", "string", "number", "boolean":
		startsMember := d.At(i-1).Is("{", "[", "(", ",", ";") || t.StartsLine && !d.At(i-1).Is("?", "|", "&", "=>")
		return startsMember && (next.Is(":") || next.Is("?") && d.At(i+2).Is(":"))
	}
	return false
}

// modifiesName reports whether the word at i is followed by a name that it declares.
func modifiesName(d *lower.Draft, i int) bool {
	next := d.At(i + 1)
	isName := next.IsWord && !next.Is("in", "of", "as", "satisfies", "instanceof", "extends") || next.IsString || next.Is("#")
	return isName && !next.StartsLine
}

func repairModifier(d *lower.Draft, i int) {
	previous := d.At(i - 1)
	needless := false
	switch d.At(i).Text {
	case "using":
		if d.Write(i, "const"); previous.Is("await") {
			d.Drop(i-1, i)
		}
	case "accessor":
		needless = true
	case "in", "out":
		isVariance := previous.Is("<", ",") || previous.Is("in", "const") && d.At(i-2).Is("<", ",")
		needless = isVariance && modifiesName(d, i)
	case "declare", "override":
		needless = previous.Is("public", "private", "protected", "static", "abstract", "readonly") && modifiesName(d, i)
	case "static":
		key := i + 1
		if d.At(key).Is("readonly") {
			key++
		}
		needless = d.At(key).Is("[") && d.At(key+2).Is(":")
	case "global":
		needless = d.At(i+1).Is("{") && (d.At(i).StartsLine || previous.Is("{", "}", ";"))
	}
	if needless {
		d.Drop(i, i+1)
	}
}

func repairModuleSyntax(d *lower.Draft, i int) {
	previous, next := d.At(i-1), d.At(i+1)
	switch d.At(i).Text {
	case "type":
		if previous.Is("export") && next.Is("*") {
			d.Drop(i, i+1)
		}
	case "defer", "source":
		if previous.Is("import") && (next.Is("*") || next.IsWord && d.At(i+2).Is("from")) {
			d.Drop(i, i+1)
		}
	case "with", "assert":
		if previous.IsString && d.At(i-2).Is("from", "import") && next.Is("{") {
			d.Drop(i, d.After(i+1))
		}
	case "import":
		if next.Is(".") && previous.Is("typeof") {
			d.Disguise(i)
		} else if next.Is("(") && isImportType(d, i) {
			d.Disguise(i)
			d.Drop(i+1, d.After(i+1))
		}
	case "export":
		if next.Is("default") && d.At(i+2).Is("function") && d.At(i+3).Is("(", "<") {
			dropSignature(d, i)
		}
	}
}

// isImportType tells the type import("a").B from the call, which gives a promise.
func isImportType(d *lower.Draft, i int) bool {
	after := d.After(i + 1)
	return d.At(i-1).Is("typeof", "keyof") || d.At(after).Is(">") || d.At(after).Is(".") && !d.At(after+1).Is("then", "catch", "finally")
}

// dropSignature drops a function's declaration if it has no body.
func dropSignature(d *lower.Draft, start int) {
	end := start + 1
	for ; end < len(d.Tokens) && !d.At(end).Is(";", "export") && !d.At(end).StartsLine; end = d.After(end) {
		if d.At(end).Is("{") {
			return
		}
	}
	if end >= len(d.Tokens) || d.At(end).Is(";", "export") {
		d.Drop(start, end)
	}
}

// lacksSemicolon reports a line that the grammars join to the one before: a
// generic call signature, or an array after an arrow function's block.
func lacksSemicolon(d *lower.Draft, i int) bool {
	previous := d.At(i - 1)
	switch d.At(i).Text {
	case "<":
		parameters := d.After(i)
		endsType := previous.IsWord || previous.IsString || previous.Is(")", "]", "}", ">", "`")
		return endsType && d.At(parameters).Is("(") && d.At(d.After(parameters)).Is(":")
	case "[":
		return previous.Is("}") && d.At(previous.Opener-1).Is("=>")
	}
	return false
}

// addSemicolon puts one in the indentation before a token, or else right after the token before.
func addSemicolon(d *lower.Draft, i int) {
	if at := d.At(i).Start - 1; d.Text[at] == ' ' || d.Text[at] == '\t' {
		d.Text[at] = ';'
	} else if at = d.At(i - 1).End; d.Text[at] <= ' ' {
		d.Text[at] = ';'
	}
}

// repairDecorator leaves a dotted name and its arguments, which is all that the grammars allow.
func repairDecorator(d *lower.Draft, i int) {
	if closer := d.At(i + 1).Closer; d.At(i + 1).Is("(") {
		d.Drop(i+1, i+2)
		d.Drop(closer, closer+1)
		return
	}
	end := d.AfterName(i + 1)
	for ; d.At(end).Is("!"); end = d.AfterName(end) {
		d.Drop(end, end+1)
	}
	if d.At(end).Is("<") && d.At(d.After(end)).Is("(") {
		d.Drop(end, d.After(end))
	}
}

// repairJSXText blanks an ampersand that starts no character reference, and slashes that start no comment.
func repairJSXText(d *lower.Draft, failed lower.Parsed) {
	for _, n := range failed.Errors() {
		if kind := n.Parent().Kind(); n.IsError() && (kind == "jsx_element" || kind == "string") {
			copy(d.Text[n.Start():], strings.ReplaceAll(n.Text(), "&", " "))
		}
	}
	for _, comment := range failed.Comments() {
		followsTag := bytes.HasSuffix(bytes.TrimRight(d.Text[:comment.Start()], " \t"), []byte(">"))
		if _, rest, _ := strings.Cut(comment.Text(), "<"); followsTag && (comment.Parent().HasError() || comment.Parent().Kind() == "jsx_element") && strings.HasPrefix(rest, "/") {
			copy(d.Text[comment.Start():], "  ")
		}
	}
}
