package csharp

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/script"
	"lookover/patterns/internal/words"
)

// This file takes the C# out of a Razor page. What the page runs becomes top-level statements,
// and what it declares becomes the parts of one class.

const (
	pageClass = "__Page"
	openPart  = "\npartial class " + pageClass
	// bindCall is given each expression that a component binds to an input.
	bindCall = "__Bind"
	// maxTransitions bounds how deep code and markup nest in one another.
	maxTransitions = 100
)

func isRazor(file string) bool { return strings.HasSuffix(file, ".cshtml") || isComponent(file) }

func isComponent(file string) bool { return strings.HasSuffix(file, ".razor") }

// page is the code of a Razor page.
type page struct {
	code []byte
	// pieces say, in order, where the code comes from.
	pieces           []piece
	comments, unread []ir.Span
	// markup and written are the stretches of the page that are text, and expressions whose values join that.
	markup, written []ir.Span

	text        []byte
	at, depth   int
	isComponent bool
}

// piece is code that was copied from a page. What follows it, up to the next piece, is made up.
type piece struct{ inCode, inPage, length int }

func translate(file string, text []byte) *page {
	p := &page{text: text, isComponent: isComponent(file), pieces: []piece{{}}}
	p.markupUntil(func() bool { return false })
	p.emit("\n")
	return p
}

// origin returns the stretch of the page that one of the code stands for.
func (p *page) origin(start, end int) (from, to int) {
	before := func(offset int) int {
		i, _ := slices.BinarySearchFunc(p.pieces, offset, func(one piece, offset int) int { return cmp.Compare(one.inCode, offset) })
		return max(0, i-1)
	}
	first, last := before(start+1), p.pieces[before(end)]
	if one := p.pieces[first]; start >= one.inCode+one.length && first+1 < len(p.pieces) && p.pieces[first+1].inCode < end {
		first++
	}
	within := func(one piece, offset int) int { return one.inPage + min(max(0, offset-one.inCode), one.length) }
	return within(p.pieces[first], start), within(last, end)
}

func (p *page) emit(code string) { p.code = append(p.code, code...) }

// copyTo takes the page's text, as far as an offset, for code.
func (p *page) copyTo(end int) {
	if end = min(end, len(p.text)); end <= p.at {
		return
	}
	if last := &p.pieces[len(p.pieces)-1]; last.inCode+last.length == len(p.code) && last.inPage+last.length == p.at {
		last.length += end - p.at
	} else {
		p.pieces = append(p.pieces, piece{len(p.code), p.at, end - p.at})
	}
	p.code, p.at = append(p.code, p.text[p.at:end]...), end
}

// skipTo takes the page's text, as far as an offset, for markup.
func (p *page) skipTo(end int) {
	end = min(end, len(p.text))
	if last := len(p.markup) - 1; last >= 0 && int(p.markup[last].End) == p.at {
		p.markup[last].End = int32(end)
	} else {
		p.markup = append(p.markup, spanOf(p.at, end))
	}
	p.at = end
}

func (p *page) has(prefix string) bool { return bytes.HasPrefix(p.text[p.at:], []byte(prefix)) }

func (p *page) peek(ahead int) byte {
	if p.at+ahead < len(p.text) {
		return p.text[p.at+ahead]
	}
	return 0
}

func (p *page) wordAt(i int) string { return string(p.text[i:wordEnd(p.text, i)]) }

// markupUntil passes over markup. Before each character that is no code it asks whether that has ended.
func (p *page) markupUntil(hasEnded func() bool) {
	for p.at < len(p.text) {
		switch c := p.text[p.at]; {
		case p.has("@@"):
			p.skipTo(p.at + 2)
		case c == '@' && (p.at == 0 || !isAlphanumeric(p.text[p.at-1]) || p.peek(1) == '(' || p.peek(1) == '*' || p.followsCode()):
			p.transition()
		case hasEnded():
			return
		case c == '<' && p.has("<partial"):
			p.partialTag()
			p.skipTo(p.at + 1)
		default:
			p.skipTo(p.at + 1)
		}
	}
}

// followsCode tells "@a@b" from an address of e-mail.
func (p *page) followsCode() bool {
	return len(p.written) > 0 && int(p.written[len(p.written)-1].End) == p.at
}

func isAlphanumeric(c byte) bool { return c != '_' && c != '$' && lower.IsNameByte(c) }

// transition reads what an @ starts.
func (p *page) transition() {
	start := p.at
	if p.depth++; p.depth > maxTransitions {
		p.unread, p.at = append(p.unread, spanOf(start, len(p.text))), len(p.text)
		return
	}
	defer func() { p.depth-- }()
	p.at++
	switch word := p.wordAt(p.at); {
	case p.has("*"):
		p.at = past(p.text, p.at+1, "*@")
		p.comments = append(p.comments, spanOf(start, p.at))
	case p.has("{"):
		p.at++
		if !p.codeUntil('}') {
			p.unread = append(p.unread, spanOf(start, len(p.text)))
		}
		p.at = min(p.at+1, len(p.text))
		p.emit("\n")
	case word == "" && !p.has("("):
		p.at = start
		p.skipTo(start + 1)
	case p.isStatement(word):
		p.statement()
	case p.isComponent && p.directiveAttribute(), p.directive(word):
	default:
		p.emit("_ = ")
		p.expression()
		p.emit(";\n")
		p.written = append(p.written, spanOf(start, p.at))
	}
}

func (p *page) isStatement(word string) bool {
	next := skipSpace(p.text, p.at+len(word))
	return words.OneOf(word, "if for foreach while switch lock try do using") && next < len(p.text) && (p.text[next] == '(' || p.text[next] == '{')
}

// statement copies a statement with all its clauses.
func (p *page) statement() {
	for head := p.wordAt(p.at); ; {
		for p.at < len(p.text) && !p.has("{") && !p.has(";") && !p.has("<") {
			if p.has("@*") {
				p.transition()
			} else {
				p.token()
			}
		}
		if !p.has("{") {
			if p.has(";") {
				p.token()
			}
			return
		}
		p.token()
		next := skipSpace(p.text, p.at)
		for bytes.HasPrefix(p.text[next:], []byte("@*")) {
			next = skipSpace(p.text, past(p.text, next+2, "*@"))
		}
		word := p.wordAt(next)
		if head == "if" && word == "else" || head == "try" && (word == "catch" || word == "finally") || head == "do" && word == "while" {
			p.at = next
			p.emit(" ")
			continue
		}
		p.emit("\n")
		return
	}
}

// token copies a literal, a pair of brackets with all in them, or else one character.
func (p *page) token() {
	i := strings.IndexByte("([{", p.text[p.at])
	p.copyTo(max(p.at+1, literalEnd(p.text, p.at)))
	if i < 0 {
		return
	}
	if p.depth++; p.depth > lower.MaxDepth {
		p.copyTo(len(p.text))
	} else if p.codeUntil(")]}"[i]) {
		p.copyTo(p.at + 1)
	}
	p.depth--
}

// codeUntil copies code as far as a closing bracket, and reports whether there is one. Markup may stand where a statement may.
func (p *page) codeUntil(closer byte) bool {
	startsStatement := closer == '}'
	for p.at < len(p.text) {
		c := p.text[p.at]
		switch {
		case c == closer:
			return true
		case c <= ' ', c == '/' && literalEnd(p.text, p.at) > p.at:
			p.token()
			continue
		case isDirective(p.text, p.at):
			p.copyTo(lineEnd(p.text, p.at))
			continue
		case p.has("@*"):
			p.transition()
			continue
		case p.has("@:"):
			p.at += 2
			p.markupUntil(func() bool { return p.has("\n") })
			p.emit(";")
		case p.has("@<"):
			p.at++
			p.emit("__ => {")
			p.element()
			p.emit("}")
		case startsStatement && c == '<' && p.peek(1) > ' ' && p.peek(1) != '=': // else a pattern of a switch
			p.element()
			p.emit(";")
		case startsStatement && c == '@' && p.peek(1) != '"' && p.peek(1) != '$' && !p.isKeywordAsName():
			p.transition()
		default:
			p.token()
			startsStatement = closer == '}' && (c == ';' || c == '{' || c == ':')
		}
	}
	return false
}

// isKeywordAsName reports an @ that only lets a keyword be a member's name, as in new { @class = "wide" }.
func (p *page) isKeywordAsName() bool {
	rest := p.text[skipSpace(p.text, wordEnd(p.text, p.at+1)):]
	return bytes.HasPrefix(rest, []byte("=")) && !bytes.HasPrefix(rest, []byte("=="))
}

// expression copies the code that an @ writes: brackets, or a chain of members, calls and subscripts.
func (p *page) expression() {
	if p.has("(") {
		p.token()
		return
	}
	if p.has("await ") {
		p.copyTo(skipSpace(p.text, p.at+len("await ")))
	}
	for p.copyTo(wordEnd(p.text, p.at)); ; {
		mark := 0
		if p.has("?") || p.has("!") {
			mark = 1
		}
		switch next := p.peek(mark); {
		case next == '(' && !p.has("?"), next == '[':
			p.copyTo(p.at + mark)
			p.token()
		case next == '.' && wordEnd(p.text, p.at+mark+1) > p.at+mark+1 && p.peek(mark+1) > '9':
			p.copyTo(wordEnd(p.text, p.at+mark+1))
		default:
			return
		}
	}
}

const voidElements = "area base br col embed hr img input link meta param source track wbr"

// element passes over the markup that a tag starts, as far as its end tag.
func (p *page) element() {
	if p.has("<!--") {
		p.markupUntil(func() bool { return p.has("-->") })
		p.skipTo(p.at + len("-->"))
		return
	}
	name := p.tagName(p.at + 1)
	isVoid := name == "" || p.peek(1) == '/' || strings.EqualFold(name, "doctype") || !p.isComponent && words.OneOf(strings.ToLower(name), voidElements) || words.OneOf(name, voidElements)
	if name == "text" { // It only marks where markup starts and ends.
		p.at = past(p.text, p.at, ">")
		p.markupUntil(func() bool { return p.has("</text>") })
		p.at = min(p.at+len("</text>"), len(p.text))
		return
	}
	for open := 0; p.at < len(p.text); {
		isEnd := p.has("</")
		if isEmpty := p.tag(); isEnd {
			open--
		} else if !isEmpty && !isVoid {
			open++
		}
		if open <= 0 {
			return
		}
		p.markupUntil(func() bool {
			return p.text[p.at] == '<' && strings.EqualFold(p.tagName(p.at+1), name) && (name != "script" || p.has("</"))
		})
	}
}

func (p *page) tagName(i int) string {
	for i < len(p.text) && (p.text[i] == '/' || p.text[i] == '!') {
		i++
	}
	end := i
	for end < len(p.text) && (lower.IsNameByte(p.text[end]) || strings.IndexByte("-.:", p.text[end]) >= 0) {
		end++
	}
	return string(p.text[i:end])
}

// tag passes over one tag, and reports whether it closes itself.
func (p *page) tag() bool {
	var quote, previous byte
	p.markupUntil(func() bool {
		c := p.text[p.at]
		switch {
		case c == quote:
			quote = 0
		case quote == 0 && previous == '=' && (c == '"' || c == '\''):
			quote = c
		case quote == 0 && c == '>':
			return true
		}
		if c > ' ' {
			previous = c
		}
		return false
	})
	p.skipTo(p.at + 1)
	return previous == '/'
}

// tagsOf finds the code in a page.
func tagsOf(file string, text []byte) (tags []script.Tag) {
	p, from := translate(file, text), 0
	slices.SortFunc(p.written, func(a, b ir.Span) int { return int(a.Start - b.Start) })
	for _, markup := range append(p.markup, spanOf(len(text), len(text))) {
		if tag := (script.Tag{Start: from, End: int(markup.Start)}); tag.End > from {
			_, tag.Writes = slices.BinarySearchFunc(p.written, from, func(s ir.Span, at int) int { return int(s.Start) - at })
			code := text[tag.Start:tag.End]
			switch opened := bytes.Count(code, []byte("{")) - bytes.Count(code, []byte("}")); {
			case opened > 0:
				tag.Step = script.Opens
			case opened < 0:
				tag.Step = script.Closes
			case bytes.HasPrefix(bytes.TrimSpace(code), []byte("}")):
				tag.Step = script.Turns
			}
			tags = append(tags, tag)
		}
		from = int(markup.End)
	}
	return tags
}
