package csharp

import (
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// literal is nil for a node that is not one.
func (l *lowerer) literal(n syntax.Node) ir.Expr {
	lit := &ir.Lit{Text: n.Text()}
	switch n.Kind() {
	case "string_literal", "verbatim_string_literal", "raw_string_literal":
		written := strings.TrimSuffix(strings.TrimSuffix(lit.Text, "u8"), "U8")
		q := quoteAt([]byte(written[:min(len(written), 2*maxMarks)]), 0)
		lit.Kind, lit.Text = ir.String, q.decode(written[q.body:max(q.body, len(written)-q.quotes)])
		if q.isRaw() {
			lit.Text = strings.TrimSpace(lit.Text)
		}
	case "character_literal":
		lit.Kind, lit.Text = ir.String, unescape(strings.TrimSuffix(strings.TrimPrefix(lit.Text, "'"), "'"))
	case "integer_literal":
		lit.Kind, lit.Text = ir.Number, integer(lit.Text)
	case "real_literal":
		lit.Kind, lit.Text = ir.Number, strings.TrimRight(lit.Text, "fFdDmM")
	case "boolean_literal":
		lit.Kind = ir.Bool
	case "null_literal":
		lit.Kind, lit.Text = ir.Null, ""
	default:
		return nil
	}
	lit.Span = l.span(n)
	return lit
}

func integer(written string) string {
	digits, base := strings.ReplaceAll(strings.TrimRight(written, "uUlL"), "_", ""), 10
	if strings.ContainsAny(digits, "xXbB") {
		base = 0
	}
	if number, err := strconv.ParseUint(digits, base, 64); err == nil {
		return strconv.FormatUint(number, 10)
	}
	return written
}

// interpolated takes the text between the holes from the source, as a repair may have blanked it for the parser.
func (l *lowerer) interpolated(n syntax.Node) ir.Expr {
	out, written := &ir.Text{Span: l.span(n)}, n.Text()
	q := quoteAt([]byte(written[:min(len(written), 2*maxMarks)]), 0)
	from := q.body
	addText := func(to int) {
		if from < to && to <= len(written) {
			out.Parts = append(out.Parts, text(l.place(n.Start()+from, n.Start()+to), q.decode(written[from:to])))
		}
	}
	for hole := range n.Children() {
		if hole.Kind() != "interpolation" {
			continue
		}
		addText(hole.Start() - n.Start())
		value := l.expr(following(hole, "interpolation_brace"))
		if sum, ok := value.(*ir.Op); ok && sum.Op == ir.Add && len(sum.Args) == 2 {
			if _, isNumber := numberOf(sum.Args[1]); isNumber { // Nobody joins text to a number inside a hole.
				sum.Op = ir.Arithmetic
			}
		}
		out.Parts, from = append(out.Parts, value), hole.End()-n.Start()
	}
	addText(len(written) - q.quotes)
	return out
}

var singleBraces = strings.NewReplacer("{{", "{", "}}", "}")

// decode returns the value of a piece of a string's text.
func (q quote) decode(written string) string {
	if q.isRaw() {
		return written
	}
	if q.dollars > 0 {
		written = singleBraces.Replace(written)
	}
	if q.verbatim {
		return strings.ReplaceAll(written, `""`, `"`)
	}
	return unescape(written)
}

func unescape(written string) string {
	if !strings.Contains(written, `\`) {
		return written
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(written, `\`)
		out.WriteString(before)
		if !found || rest == "" {
			return out.String()
		}
		var decoded string
		decoded, written = escaped(rest)
		out.WriteString(decoded)
	}
}

// escaped decodes what follows a backslash.
func escaped(written string) (decoded, rest string) {
	if i := strings.IndexByte("0abefnrtv", written[0]); i >= 0 {
		return "\x00\a\b\x1b\f\n\r\t\v"[i : i+1], written[1:]
	}
	most := 0
	switch written[0] {
	case 'x', 'u':
		most = 4
	case 'U':
		most = 8
	}
	number := written[1:min(len(written), 1+most)]
	number = number[:len(number)-len(strings.TrimLeft(number, "0123456789abcdefABCDEF"))]
	if code, err := strconv.ParseInt(number, 16, 32); err == nil {
		return string(rune(code)), written[1+len(number):]
	}
	return written[:1], written[1:]
}
