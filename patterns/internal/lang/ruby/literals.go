package ruby

import (
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// literal returns nil for a node that is none. A symbol is a string.
func (l *lowerer) literal(n syntax.Node) ir.Expr {
	at := span(n)
	switch n.Kind() {
	case "string", "delimited_symbol", "bare_string", "bare_symbol":
		return joined(at, l.pieces(n, decoderOf(n.Text())))
	case "chained_string":
		var parts []ir.Expr
		for piece := range n.Children() {
			parts = append(parts, l.pieces(piece, decoderOf(piece.Text()))...)
		}
		return joined(at, parts)
	case "heredoc_beginning":
		return l.heredoc(n)
	case "subshell":
		return apply(at, modelled(at, "Kernel.backticks"), joined(at, l.pieces(n, unescape)))
	case "regex":
		return l.regex(n)
	case "simple_symbol", "hash_key_symbol":
		return literal(at, ir.String, strings.TrimPrefix(n.Text(), ":"))
	case "character":
		return literal(at, ir.String, unescape(strings.TrimPrefix(n.Text(), "?")))
	case "integer", "float", "rational", "complex":
		digits := strings.ReplaceAll(n.Text(), "_", "")
		if value, err := strconv.ParseInt(digits, 0, 64); err == nil {
			digits = strconv.FormatInt(value, 10)
		}
		return literal(at, ir.Number, digits)
	case "true", "false":
		return literal(at, ir.Bool, n.Kind())
	case "nil":
		return literal(at, ir.Null, "")
	case "array", "string_array", "symbol_array", "right_assignment_list":
		return l.list(n)
	case "splat_argument":
		return &ir.Record{Span: at, Items: []ir.Item{{Value: l.spread(n), Spread: true}}}
	case "hash":
		return l.hash(at, slices.Collect(n.Children()))
	}
	return nil
}

func (l *lowerer) list(n syntax.Node) ir.Expr {
	list := &ir.Record{Span: span(n)}
	var pairs []syntax.Node
	for element := range n.Children() {
		switch element.Kind() {
		case "pair", "hash_splat_argument":
			pairs = append(pairs, element)
		case "splat_argument":
			list.Items = append(list.Items, ir.Item{Value: l.spread(element), Spread: true})
		default:
			list.Items = append(list.Items, ir.Item{Value: l.expr(element)})
		}
	}
	if pairs != nil && list.Items == nil && n.Kind() == "argument_list" {
		return l.hash(list.Span, pairs)
	} else if pairs != nil {
		list.Items = append(list.Items, ir.Item{Value: l.hash(spanOf(pairs), pairs)})
	}
	return list
}

func spanOf(nodes []syntax.Node) ir.Span {
	return ir.Span{Start: span(nodes[0]).Start, End: span(nodes[len(nodes)-1]).End}
}

func (l *lowerer) hash(at ir.Span, pairs []syntax.Node) ir.Expr {
	record := &ir.Record{Span: at, Kind: ir.Map}
	for _, pair := range pairs {
		if pair.Kind() == "pair" {
			record.Items = append(record.Items, ir.Item{Key: l.expr(pair.Field("key")), Value: l.pairValue(pair)})
		} else {
			record.Items = append(record.Items, ir.Item{Value: l.spread(pair), Spread: true})
		}
	}
	return record
}

// pairValue also reads "name:" as "name: name".
func (l *lowerer) pairValue(pair syntax.Node) ir.Expr {
	if key := pair.Field("key"); !pair.Field("value").Exists() && key.Text() != "" {
		return l.identifier(span(key), key.Text())
	}
	return l.expr(pair.Field("value"))
}

// spread lowers what follows "*", "**" or "&". Where nothing does, it is the parameter that has no name either.
func (l *lowerer) spread(n syntax.Node) ir.Expr {
	if operand := n.Child(0); operand.Exists() {
		return l.expr(operand)
	}
	return name(span(n), strings.Replace(n.Text(), "&", ir.BlockName, 1))
}

// pieces returns the literal text and the holes of something quoted.
func (l *lowerer) pieces(n syntax.Node, decode func(string) string) (parts []ir.Expr) {
	var run ir.Span
	flush := func() {
		if run.End > run.Start {
			parts = append(parts, literal(run, ir.String, decode(n.Text()[int(run.Start)-n.Start():int(run.End)-n.Start()])))
		}
		run = ir.Span{}
	}
	for piece := range n.Children() {
		switch piece.Kind() {
		case "interpolation":
			flush()
			parts = append(parts, l.hole(piece))
		case "heredoc_end":
		default:
			if run.End == 0 {
				run = span(piece)
			}
			run.End = span(piece).End
		}
	}
	flush()
	return parts
}

// hole keeps a literal in an interpolation from passing for the text around it.
func (l *lowerer) hole(interpolation syntax.Node) ir.Expr {
	x := l.expr(interpolation)
	if _, isLiteral := x.(*ir.Lit); isLiteral {
		return &ir.Text{Span: x.Pos(), Parts: []ir.Expr{x}}
	}
	return x
}

// joined is a Lit unless the text has holes.
func joined(at ir.Span, parts []ir.Expr) ir.Expr {
	var all strings.Builder
	for _, part := range parts {
		text, isLiteral := ir.StringOf(part)
		if !isLiteral {
			return &ir.Text{Span: at, Parts: parts}
		}
		all.WriteString(text)
	}
	return literal(at, ir.String, all.String())
}

func verbatim(text string) string { return text }

var singleQuoted = strings.NewReplacer(`\\`, `\`, `\'`, `'`)

func decoderOf(written string) func(string) string {
	if written = strings.TrimPrefix(written, ":"); strings.HasPrefix(written, "'") || strings.HasPrefix(written, "%q") {
		return singleQuoted.Replace
	}
	return unescape
}

// unescape decodes the escapes between double quotes. Any other character after a backslash stands for itself.
func unescape(written string) string {
	if !strings.Contains(written, `\`) {
		return written
	}
	var out strings.Builder
	for {
		at := strings.IndexByte(written, '\\')
		if at < 0 || at == len(written)-1 {
			return out.String() + written
		}
		out.WriteString(written[:at])
		if r, _, rest, err := strconv.UnquoteChar(written[at:], '"'); err == nil {
			out.WriteRune(r)
			written = rest
			continue
		}
		if short := strings.IndexByte("se0", written[at+1]); short >= 0 {
			out.WriteByte(" \x1b\x00"[short])
		} else if written[at+1] != '\n' {
			out.WriteByte(written[at+1])
		}
		written = written[at+2:]
	}
}

// heredoc stands where its body does.
func (l *lowerer) heredoc(opening syntax.Node) ir.Expr {
	body, decode := l.heredocs[opening.Start()], unescape
	if !body.Exists() {
		return literal(span(opening), ir.String, "")
	}
	if strings.HasSuffix(opening.Text(), "'") {
		decode = verbatim
	}
	parts := l.pieces(body, decode)
	if len(parts) > 0 {
		if first, ok := parts[0].(*ir.Lit); ok {
			first.Text = strings.TrimLeft(first.Text, "\n \t")
		}
	}
	text := joined(span(body), parts)
	if strings.HasSuffix(opening.Text(), "`") {
		return apply(span(opening), modelled(span(opening), "Kernel.backticks"), text)
	}
	return text
}

var regexFlags = strings.NewReplacer("m", "s", "x", "", "o", "", "u", "", "n", "", "e", "", "s", "")

// regex lowers one with holes as the call that would make it. In Ruby "^" and "$" always match at each line, and m lets a dot match a line's end.
func (l *lowerer) regex(n syntax.Node) ir.Expr {
	at, written := span(n), n.Text()
	options := written[len(strings.TrimRight(written, "imxounes")):]
	parts := l.pieces(n, func(source string) string { return portable(source, strings.Contains(options, "x")) })
	flags := regexFlags.Replace(options)
	if strings.Contains(strings.ReplaceAll(written, "[^", ""), "^") || strings.Contains(written, "$") {
		flags += "m"
	}
	if flags != "" {
		parts = slices.Insert(parts, 0, ir.Expr(literal(at, ir.String, "(?"+flags+")")))
	}
	source := joined(at, parts)
	if whole, ok := source.(*ir.Lit); ok {
		return &ir.Lit{Span: at, Kind: ir.Regex, Text: whole.Text, Once: true}
	}
	return &ir.Call{Span: at, Fn: name(at, "Regexp"), Args: []ir.Arg{{Value: source}}, New: true}
}

// portable spells out \h, and drops the spaces and comments of an extended regex.
func portable(source string, isExtended bool) string {
	var out strings.Builder
	for i, classes := 0, 0; i < len(source); i++ {
		switch c := source[i]; {
		case strings.HasPrefix(source[i:], `\h`) && classes > 0:
			out.WriteString("0-9a-fA-F")
			i++
		case strings.HasPrefix(source[i:], `\h`):
			out.WriteString("[0-9a-fA-F]")
			i++
		case c == '\\':
			out.WriteString(source[i:min(len(source), i+2)])
			i++
		case isExtended && classes == 0 && c == '#':
			comment, _, _ := strings.Cut(source[i:], "\n")
			i += len(comment)
		case isExtended && classes == 0 && c <= ' ':
		default:
			if out.WriteByte(c); c == '[' {
				classes++
			} else if c == ']' {
				classes = max(0, classes-1)
			}
		}
	}
	return out.String()
}
