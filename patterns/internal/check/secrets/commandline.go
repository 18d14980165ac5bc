package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// hole stands in a phrase for what is computed.
const hole = "\x00"

// phrase is text that was put together from places in a file: a command line, or one word of it.
type phrase struct {
	text string
	// offsets has the place in the file of each byte. It is nil if they stand together there, from origin on.
	offsets []int32
	origin  int
}

func phraseAt(text []byte, span ir.Span) phrase {
	return phrase{text: string(text[span.Start:span.End]), origin: int(span.Start)}
}

func (p phrase) slice(start, end int) phrase {
	if p.offsets == nil {
		return phrase{text: p.text[start:end], origin: p.origin + start}
	}
	return phrase{text: p.text[start:end], offsets: p.offsets[start:end]}
}

func (p phrase) from(start int) phrase { return p.slice(start, len(p.text)) }

func (p phrase) offset(at int) int32 {
	if p.offsets == nil {
		return spanOf(0, p.origin+at).End
	}
	return p.offsets[at]
}

func (p phrase) span() ir.Span { return ir.Span{Start: p.offset(0), End: p.offset(len(p.text)-1) + 1} }

// phraseBuilder puts a phrase together.
type phraseBuilder struct {
	text    []byte
	offsets []int32
}

func (b *phraseBuilder) add(c byte, offset int32) {
	b.text, b.offsets = append(b.text, c), append(b.offsets, offset)
}

func (b *phraseBuilder) phrase() phrase { return phrase{text: string(b.text), offsets: b.offsets} }

// excerpt picks bytes from a phrase, in order. It copies none while they stand together, as those of most words do.
type excerpt struct {
	of phrase
	// start and end bound the latest run of bytes, and earlier has those before it.
	start, end int
	earlier    phraseBuilder
}

func (e *excerpt) pick(at int) {
	if at != e.end {
		e.copyRun()
		e.start = at
	}
	e.end = at + 1
}

func (e *excerpt) copyRun() {
	for at := e.start; at < e.end; at++ {
		e.earlier.add(e.of.text[at], e.of.offset(at))
	}
}

func (e *excerpt) finish() phrase {
	if len(e.earlier.text) == 0 {
		return e.of.slice(e.start, e.end)
	}
	e.copyRun()
	return e.earlier.phrase()
}

// commands cuts a command line into commands, and those into words without their quotes. It is
// more lenient than a shell, as the line may stand in YAML, JSON or a language that is not
// parsed: the commas and brackets of a list also part words.
func (p phrase) commands() [][]phrase {
	var all [][]phrase
	var words []phrase
	for at := 0; at < len(p.text); {
		switch c := p.text[at]; {
		case strings.IndexByte("\n;|&`()", c) >= 0:
			all, words = append(all, words), nil
			at++
		case strings.HasPrefix(p.text[at:], "\\\n"):
			at += 2
		case strings.IndexByte(" \t\r,[]", c) >= 0:
			at++
		default:
			var word phrase
			word, at = p.word(at)
			words = append(words, word)
		}
	}
	return append(all, words)
}

// word reads the word at an offset, and returns where it ends.
func (p phrase) word(at int) (phrase, int) {
	word := excerpt{of: p}
	var quote byte
	for ; at < len(p.text); at++ {
		switch c, rest := p.text[at], p.text[at+1:]; {
		case quote != 0 && c == quote:
			if quote = 0; strings.HasPrefix(rest, ",") || strings.HasPrefix(rest, "]") || strings.HasPrefix(rest, "}") {
				return word.finish(), at + 1
			}
		case c == '\\' && quote != '\'' && rest != "" && strings.IndexByte("\"' \\!&;#$", rest[0]) >= 0:
			at++
			word.pick(at)
		case quote != 0:
			word.pick(at)
		case (c == '"' || c == '\'') && strings.IndexByte(rest, c) >= 0:
			quote = c
		case c == '(' && word.end > 0 && p.text[word.end-1] == '$':
			word.pick(at)
			return word.finish(), at
		case endsWord(c, rest):
			return word.finish(), at
		case c != '"' && c != '\'':
			word.pick(at)
		}
	}
	return word.finish(), at
}

func endsWord(c byte, rest string) bool {
	switch c {
	case ',', ']':
		return rest == "" || strings.IndexByte(" \n\"'", rest[0]) >= 0
	case '\\':
		return strings.HasPrefix(rest, "\n")
	case ' ', '\t', '\r', '\n', ';', '|', '&', '`', '(', ')':
		return true
	}
	return false
}

// continues reports whether a line of a file carries on the command of the line before:
// after a backslash, as the next element of a list, or as an option in folded YAML.
func continues(before, line string) bool {
	before, line = strings.TrimSpace(before), strings.TrimSpace(line)
	if before == "" || line == "" {
		return false
	}
	if element, ok := strings.CutPrefix(line, "- "); ok {
		return !strings.Contains(strings.TrimSpace(withoutRemark(element)), " ")
	}
	return strings.IndexByte(`\[,`, before[len(before)-1]) >= 0 || line[0] == '-' || strings.HasPrefix(line, "args:")
}

func withoutRemark(line string) string {
	line, _, _ = strings.Cut(line, " #")
	return line
}

// joinLines makes one command line of lines that continue each other. It blanks line ends, list marks and their remarks.
func joinLines(p phrase) phrase {
	var joined strings.Builder
	joined.Grow(len(p.text))
	for line := range strings.Lines(p.text) {
		kept := strings.TrimSuffix(strings.TrimRight(line, "\r\n"), `\`)
		if element, ok := strings.CutPrefix(strings.TrimLeft(kept, " \t"), "- "); ok {
			joined.WriteString(strings.Repeat(" ", len(kept)-len(element)))
			line, kept = line[len(kept)-len(element):], element
			if !strings.Contains(strings.TrimSpace(withoutRemark(kept)), " ") {
				kept = withoutRemark(kept)
			}
		}
		joined.WriteString(kept + strings.Repeat(" ", len(line)-len(kept)))
	}
	p.text = joined.String()
	return p
}

// spell returns the text that an expression gives, with a hole for each part that is not a literal.
func spell(file *ir.File, e ir.Expr) phrase {
	var b phraseBuilder
	b.spell(file, e)
	return b.phrase()
}

func (b *phraseBuilder) spell(file *ir.File, e ir.Expr) {
	if lit, ok := e.(*ir.Lit); ok && lit.Kind == ir.String {
		b.addLiteral(file, lit)
		return
	}
	parts := textParts(e)
	if parts == nil {
		b.add(hole[0], 0)
	}
	for _, part := range parts {
		b.spell(file, part)
	}
}

// textParts returns what an interpolation or a sum is joined from.
func textParts(e ir.Expr) []ir.Expr {
	switch e := e.(type) {
	case *ir.Text:
		return e.Parts
	case *ir.Op:
		if e.Op == ir.Add {
			return e.Args
		}
	}
	return nil
}

// addLiteral finds the place of each byte of a literal's value, past its quotes and escapes.
func (b *phraseBuilder) addLiteral(file *ir.File, lit *ir.Lit) {
	written, at := file.Source(lit), 0
	if quote := strings.IndexAny(written, "\"'`"); quote >= 0 && quote <= 2 && !strings.HasPrefix(lit.Text, written[:quote+1]) {
		at = quote + 1
	}
	b.text, b.offsets = slices.Grow(b.text, len(lit.Text)), slices.Grow(b.offsets, len(lit.Text))
	for i := range len(lit.Text) {
		c := lit.Text[i]
		for at < len(written) && written[at] != c && (written[at] != '\\' || isPrintable(c)) {
			at++
		}
		if at < len(written) && written[at] != c {
			at++ // the letter of an escape such as \n
		}
		b.add(c, spanOf(0, int(lit.Start)+max(0, min(at, len(written)-1))).End)
		at++
	}
}

func isPrintable(c byte) bool { return ' ' <= c && c <= '~' }
