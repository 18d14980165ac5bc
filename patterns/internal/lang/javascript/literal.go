package javascript

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// literal lowers a constant or a template. It is nil for anything else.
func (l *lowerer) literal(n syntax.Node) ir.Expr {
	at := span(n)
	switch n.Kind() {
	case "string":
		return stringLit(at, stringValue(n))
	case "template_string":
		return l.template(n, unescape)
	case "number":
		return &ir.Lit{Span: at, Kind: ir.Number, Text: decimal(n.Text())}
	case "true", "false":
		return &ir.Lit{Span: at, Kind: ir.Bool, Text: n.Kind()}
	case "null", "undefined":
		return null(at)
	case "regex":
		flags := n.Field("flags").Text()
		return &ir.Lit{Span: at, Kind: ir.Regex, Text: regexText(n.Field("pattern").Text(), flags), Once: !strings.Contains(flags, "g")}
	}
	return nil
}

func stringValue(n syntax.Node) string {
	if n.ChildCount() == 1 && n.Child(0).Kind() == "string_fragment" {
		return n.Child(0).Text()
	}
	var value strings.Builder
	for part := range n.Children() {
		if part.Kind() == "escape_sequence" {
			value.WriteString(unescape(part.Text()))
		} else {
			value.WriteString(part.Text())
		}
	}
	return value.String()
}

// template lowers a template literal, reading each escape sequence with decode.
func (l *lowerer) template(n syntax.Node, decode func(string) string) ir.Expr {
	text := &ir.Text{Span: span(n)}
	var constant strings.Builder
	from := text.Start
	flush := func(to int) {
		if constant.Len() > 0 {
			text.Parts = append(text.Parts, stringLit(ir.Span{Start: from, End: int32(to)}, constant.String()))
			constant.Reset()
		}
	}
	for part := range n.Children() {
		switch part.Kind() {
		case "template_substitution":
			flush(part.Start())
			text.Parts = append(text.Parts, l.expr(part.Child(0)))
			from = int32(part.End())
		case "escape_sequence":
			constant.WriteString(decode(part.Text()))
		default:
			constant.WriteString(part.Text())
		}
	}
	if len(text.Parts) == 0 {
		return stringLit(text.Span, constant.String())
	}
	flush(n.End())
	return text
}

// unescape decodes one escape sequence, backslash included.
func unescape(sequence string) string {
	body := strings.TrimPrefix(sequence, `\`)
	if body == "" || body[0] == '\n' || body[0] == '\r' {
		return ""
	}
	if i := strings.IndexByte("ntrbfv", body[0]); i >= 0 {
		return "\n\t\r\b\f\v"[i : i+1]
	}
	digits, base := body, 8
	if body[0] == 'x' || body[0] == 'u' {
		digits, base = strings.Trim(body[1:], "{}"), 16
	}
	if code, err := strconv.ParseInt(digits, base, 32); err == nil {
		return string(rune(code))
	}
	return body
}

func decimal(number string) string {
	number = strings.TrimSuffix(strings.ReplaceAll(number, "_", ""), "n")
	if whole, err := strconv.ParseInt(number, 0, 64); err == nil {
		return strconv.FormatInt(whole, 10)
	}
	if fraction, err := strconv.ParseFloat(number, 64); err == nil {
		return strconv.FormatFloat(fraction, 'f', -1, 64)
	}
	return number
}

func regexText(pattern, flags string) string {
	kept := strings.Map(func(flag rune) rune {
		if strings.ContainsRune("ims", flag) {
			return flag
		}
		return -1
	}, flags)
	if kept == "" {
		return pattern
	}
	return "(?" + kept + ")" + pattern
}

func isIdentifier(text string) bool {
	for i, c := range text {
		if c != '_' && c != '$' && !unicode.IsLetter(c) && (i == 0 || !unicode.IsDigit(c)) {
			return false
		}
	}
	return text != ""
}

func isCapitalised(id string) bool {
	first, _ := utf8.DecodeRuneInString(id)
	return unicode.IsUpper(first)
}
