package php

import (
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func number(n syntax.Node) ir.Expr {
	digits := strings.ReplaceAll(n.Text(), "_", "")
	if value, err := strconv.ParseInt(digits, 0, 64); err == nil {
		digits = strconv.FormatInt(value, 10)
	}
	return &ir.Lit{Span: span(n), Kind: ir.Number, Text: digits}
}

var singleQuoted = strings.NewReplacer(`\\`, `\`, `\'`, `'`)

// quoted lowers a string of any kind: to a Lit unless it has holes.
func (l *lowerer) quoted(n syntax.Node) ir.Expr {
	switch n.Kind() {
	case "string":
		_, content, _ := strings.Cut(n.Text(), "'")
		if content = strings.TrimSuffix(content, "'"); strings.Contains(content, `\`) {
			content = singleQuoted.Replace(content)
		}
		return text(span(n), content)
	case "nowdoc":
		return text(span(n), strings.TrimPrefix(n.Field("value").Text(), "\n"))
	case "heredoc":
		return l.interpolated(n, n.Field("value"))
	}
	return l.interpolated(n, n)
}

// interpolated takes all of content for literal text, apart from its quotes and its holes.
func (l *lowerer) interpolated(whole, content syntax.Node) ir.Expr {
	var parts []ir.Expr
	from, hasHoles := content.Start(), false
	if whole != content && strings.HasPrefix(content.Text(), "\n") {
		from++
	}
	literal := func(to int) {
		if from < to {
			written := content.Text()[from-content.Start() : to-content.Start()]
			parts = append(parts, text(ir.Span{Start: int32(from), End: int32(to)}, unescape(written)))
		}
	}
	for part := range content.All() {
		if kind := part.Kind(); kind == "string_content" || kind == "escape_sequence" {
			continue
		}
		literal(part.Start())
		if from = part.End(); part.IsNamed() {
			parts, hasHoles = append(parts, l.expr(part)), true
		}
	}
	literal(content.End())
	if hasHoles {
		return &ir.Text{Span: span(whole), Parts: parts}
	}
	var all strings.Builder
	for _, part := range parts {
		written, _ := ir.StringOf(part)
		all.WriteString(written)
	}
	return text(span(whole), all.String())
}

// unescape decodes the escapes between double quotes. One that PHP does not know stays as written.
func unescape(written string) string {
	if !strings.Contains(written, `\`) {
		return written
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(written, `\`)
		if out.WriteString(before); !found {
			return out.String()
		}
		var decoded string
		decoded, written = escape(after)
		out.WriteString(decoded)
	}
}

// escape decodes what follows a backslash.
func escape(after string) (decoded, rest string) {
	const hexadecimal = "0123456789abcdefABCDEF"
	coded := func(from, most int, digits string, base int) (code rune, end int) {
		head := after[from:min(len(after), from+most)]
		end = from + len(head) - len(strings.TrimLeft(head, digits))
		value, _ := strconv.ParseInt(after[from:end], base, 32)
		return rune(value), end
	}
	if after == "" {
		return `\`, ""
	}
	if i := strings.IndexByte(`nrtvef\$"`, after[0]); i >= 0 {
		return "\n\r\t\v\x1b\f\\$\""[i : i+1], after[1:]
	}
	if code, end := coded(0, 3, "01234567", 8); end > 0 {
		return string(code), after[end:]
	}
	if code, end := coded(1, 2, hexadecimal, 16); after[0] == 'x' && end > 1 {
		return string(code), after[end:]
	}
	if strings.HasPrefix(after, "u{") {
		code, end := coded(2, 6, hexadecimal, 16)
		return string(code), strings.TrimPrefix(after[end:], "}")
	}
	return `\`, after
}

// asRegex reads constant text, or each in a list, as a pattern between delimiters. Anything else stays as it is.
func asRegex(e ir.Expr) ir.Expr {
	if list, ok := e.(*ir.Record); ok {
		for i, item := range list.Items {
			list.Items[i].Value = asRegex(item.Value)
		}
	}
	written, _ := ir.StringOf(e)
	if len(written) < 2 || lower.IsNameByte(written[0]) {
		return e
	}
	closing := written[0]
	if i := strings.IndexByte("([{<", closing); i >= 0 {
		closing = ")]}>"[i]
	}
	end := strings.LastIndexByte(written, closing)
	if end < 1 {
		return e
	}
	pattern, flags := written[1:end], ""
	for _, flag := range "imsx" {
		if strings.ContainsRune(written[end:], flag) {
			flags += string(flag)
		}
	}
	if flags != "" {
		pattern = "(?" + flags + ")" + pattern
	}
	return &ir.Lit{Span: e.Pos(), Kind: ir.Regex, Text: pattern}
}

func isIdentifier(written string) bool {
	return written != "" && len(lower.DottedName([]byte(written))) == len(written) && !strings.Contains(written, ".")
}

// texts returns the constant texts among some expressions, and in the lists among them.
func texts(list ...ir.Expr) (found []string) {
	for _, e := range elements(list...) {
		if written, ok := ir.StringOf(e); ok {
			found = append(found, written)
		}
	}
	return found
}

// elements replaces each literal array among some expressions with its values.
func elements(list ...ir.Expr) (found []ir.Expr) {
	for _, e := range list {
		if record, ok := e.(*ir.Record); ok {
			for _, item := range record.Items {
				found = append(found, item.Value)
			}
		} else if e != nil {
			found = append(found, e)
		}
	}
	return found
}

// entry returns what a literal array has under a key, or nil.
func entry(array ir.Expr, key string) ir.Expr {
	if record, ok := array.(*ir.Record); ok {
		for _, item := range record.Items {
			if written, _ := ir.StringOf(item.Key); written == key {
				return item.Value
			}
		}
	}
	return nil
}
