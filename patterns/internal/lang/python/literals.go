package python

import (
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func number(n syntax.Node) ir.Expr {
	digits := strings.TrimRight(strings.ReplaceAll(n.Text(), "_", ""), "lL")
	if value, err := strconv.ParseInt(digits, 0, 64); err == nil {
		digits = strconv.FormatInt(value, 10)
	}
	return &ir.Lit{Span: span(n), Kind: ir.Number, Text: digits}
}

// text lowers a string, or several side by side: to a Lit unless it has holes.
func (l *lowerer) text(n syntax.Node) ir.Expr {
	built := textBuilder{at: span(n)}
	if n.Kind() == "string" {
		l.addString(&built, n)
	} else {
		for piece := range n.Children() {
			l.addString(&built, piece)
		}
	}
	if isTemplatePrefix(n.Text()[:max(0, strings.IndexAny(n.Text(), `"'`))]) {
		built.flush()
		return templateObject(built.at, built.parts)
	}
	if len(built.parts) == 0 {
		return &ir.Lit{Span: built.at, Kind: ir.String, Text: strings.Join(built.pending, "")}
	}
	built.flush()
	return &ir.Text{Span: built.at, Parts: built.parts}
}

// templateObject lowers a t-string. It is no text: it keeps its values apart from
// its constant parts, for whatever takes it to bind or to escape.
func templateObject(at ir.Span, parts []ir.Expr) ir.Expr {
	constant, values := &ir.Record{Span: at, Kind: ir.List}, &ir.Record{Span: at, Kind: ir.List}
	for _, part := range parts {
		if _, isConstant := part.(*ir.Lit); isConstant {
			constant.Items = append(constant.Items, ir.Item{Value: part})
		} else {
			values.Items = append(values.Items, ir.Item{Value: part})
		}
	}
	class := &ir.Import{Span: at, Module: "string.templatelib", Member: "Template"}
	return &ir.Call{Span: at, Fn: class, Args: []ir.Arg{{Value: constant}, {Value: values}}}
}

// textBuilder merges neighbouring stretches of literal text.
type textBuilder struct {
	at        ir.Span
	parts     []ir.Expr
	pending   []string
	pendingAt ir.Span
}

func (b *textBuilder) literal(at ir.Span, text string) {
	if len(b.pending) == 0 {
		b.pendingAt = at
	}
	b.pending, b.pendingAt.End = append(b.pending, text), at.End
}

func (b *textBuilder) flush() {
	if len(b.pending) > 0 {
		b.parts = append(b.parts, &ir.Lit{Span: b.pendingAt, Kind: ir.String, Text: strings.Join(b.pending, "")})
		b.pending = nil
	}
}

func (l *lowerer) addString(built *textBuilder, n syntax.Node) {
	prefix := n.Child(0).Text()
	for part := range n.Children() {
		switch part.Kind() {
		case "string_content":
			content := part.Text()
			if strings.ContainsAny(prefix, "fFtT") {
				content = strings.ReplaceAll(strings.ReplaceAll(content, "{{", "{"), "}}", "}")
			}
			if !strings.ContainsAny(prefix, "rR") {
				content = unescape(content)
			}
			built.literal(span(part), content)
		case "interpolation":
			if part.Has("=") {
				built.literal(span(part), part.Field("expression").Text()+"=")
			}
			built.flush()
			built.parts = append(built.parts, l.hole(part))
		}
	}
}

// hole lowers one {expression}. A numeric format raises on anything but a number.
func (l *lowerer) hole(n syntax.Node) ir.Expr {
	value, format := l.expr(n.Field("expression")), n.Field("format_specifier").Text()
	if format != "" && !strings.Contains(format[:len(format)-1], "%") && strings.ContainsAny(format[len(format)-1:], "bdeEfFgGnoxX%") {
		return lower.Apply(value.Pos(), ir.Arithmetic, value)
	}
	if conversion := n.Field("type_conversion"); conversion.Text() == "!r" {
		return &ir.Call{Span: span(n), Fn: name(span(conversion), "repr"), Args: []ir.Arg{{Value: value}}}
	}
	return value
}

// unescape decodes backslash escapes. One that Python does not know stays as written.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var decoded string
		decoded, text = escape(after)
		out.WriteString(decoded)
	}
}

// escape decodes what follows a backslash.
func escape(text string) (decoded, rest string) {
	if text == "" {
		return `\`, ""
	}
	switch text[0] {
	case '\n':
		return "", text[1:]
	case '\'', '"':
		return text[:1], text[1:]
	}
	if octal := len(text[:min(3, len(text))]) - len(strings.TrimLeft(text[:min(3, len(text))], "01234567")); octal > 0 {
		code, _ := strconv.ParseInt(text[:octal], 8, 32)
		return string(rune(code)), text[octal:]
	}
	const longest = len(`U0001F600`)
	head := text[:min(longest, len(text))]
	char, _, tail, err := strconv.UnquoteChar(`\`+head, 0)
	if err != nil {
		return `\`, text
	}
	return string(char), text[len(head)-len(tail):]
}
