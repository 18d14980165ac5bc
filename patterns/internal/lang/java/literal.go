package java

import (
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// literal is nil for a node that is not one.
func literal(n syntax.Node) *ir.Lit {
	lit := &ir.Lit{Span: span(n), Text: n.Text()}
	switch n.Kind() {
	case "string_literal", "character_literal":
		lit.Kind, lit.Text = ir.String, unescape(unquote(lit.Text))
	case "decimal_integer_literal", "hex_integer_literal", "octal_integer_literal", "binary_integer_literal":
		lit.Kind = ir.Number
		if number, err := strconv.ParseUint(strings.TrimRight(lit.Text, "lL"), 0, 64); err == nil {
			lit.Text = strconv.FormatUint(number, 10)
		}
	case "decimal_floating_point_literal", "hex_floating_point_literal":
		lit.Kind, lit.Text = ir.Number, strings.TrimRight(lit.Text, "fFdD")
	case "true", "false":
		lit.Kind = ir.Bool
	case "null_literal":
		lit.Kind, lit.Text = ir.Null, ""
	default:
		return nil
	}
	return lit
}

// unquote keeps a text block's indentation, which no rule depends on.
func unquote(text string) string {
	if block, ok := strings.CutPrefix(text, `"""`); ok {
		_, block, _ = strings.Cut(block, "\n")
		return strings.TrimSuffix(block, `"""`)
	}
	if len(text) < 2 {
		return ""
	}
	return text[1 : len(text)-1]
}

func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, `\`)
		out.WriteString(before)
		if !found || rest == "" {
			return out.String()
		}
		var decoded string
		decoded, text = escaped(rest)
		out.WriteString(decoded)
	}
}

// escaped decodes what follows a backslash.
func escaped(text string) (decoded, rest string) {
	if i := strings.IndexByte("btnfrs", text[0]); i >= 0 {
		return "\b\t\n\f\r "[i : i+1], text[1:]
	}
	if text[0] == '\n' {
		return "", text[1:]
	}
	digits, base := min(3, len(text)-len(strings.TrimLeft(text, "01234567"))), 8
	number := text
	if text[0] == 'u' {
		number = strings.TrimLeft(text, "u")
		digits, base = min(4, len(number)), 16
	}
	if code, err := strconv.ParseUint(number[:digits], base, 16); err == nil {
		return string(rune(code)), number[digits:]
	}
	return text[:1], text[1:]
}
