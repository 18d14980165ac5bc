package script

import (
	"bytes"
	"slices"
	"strings"
)

// Element is the content of one script element that holds JavaScript or TypeScript.
type Element struct {
	Start, End int
	// Lang is the element's lang attribute, if any.
	Lang string
}

// Elements finds a page's inline scripts, leaving out data blocks and those inside comments.
func Elements(text []byte) []Element {
	var elements []Element
	for at := 0; ; {
		n := bytes.IndexByte(text[at:], '<')
		if n < 0 {
			return elements
		}
		at += n
		switch rest := text[at:]; {
		case bytes.HasPrefix(rest, []byte("<!--")):
			at = after(text, at, "-->")
		case hasPrefixFold(rest, "<script") && len(rest) > 7 && strings.IndexByte("> \t\n", rest[7]) >= 0:
			start := tagEnd(text, at)
			tag := strings.ToLower(string(text[at:start]))
			if at = start; strings.HasSuffix(tag, "/>") {
				continue
			}
			at = closingTag(text, start)
			if runs(attribute(tag, "type")) && len(bytes.TrimSpace(text[start:at])) > 0 {
				elements = append(elements, Element{start, at, attribute(tag, "lang")})
			}
		default:
			at++
		}
	}
}

// fromPage blanks all but the scripts, so that every offset stays true.
func fromPage(text []byte, holes []hole) *Code {
	elements := slices.DeleteFunc(Elements(text), func(e Element) bool { return e.Lang == "coffee" })
	if len(elements) == 0 {
		return nil
	}
	code := &Code{Language: "javascript", Ending: ".js", Text: slices.Clone(text), Origin: func(offset int) int { return offset }}
	done := 0
	for _, e := range elements {
		blank(code.Text[done:e.Start])
		code.Text[e.Start-1] = ';' // one script does not continue the last one's statement
		code.choices = append(code.choices, choicesOf(fillHoles(code.Text[:e.End], e.Start, holes))...)
		switch e.Lang {
		case "ts", "typescript":
			code.Language, code.Ending = "typescript", ".ts"
		case "tsx":
			code.Language, code.Ending = "typescript", ".tsx"
		}
		done = e.End
	}
	code.Text = code.Text[:done]
	return code
}

func firstWord(hole []byte) string {
	rest := bytes.TrimLeft(hole, "{%<-=~ \t\n")
	return string(rest[:len(rest)-len(bytes.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz_"))])
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}

func runs(scriptType string) bool {
	switch scriptType {
	case "", "module", "text/javascript", "application/javascript", "text/babel", "text/jsx":
		return true
	}
	return false
}

func attribute(tag, name string) string {
	for word := range strings.FieldsSeq(tag) {
		if value, ok := strings.CutPrefix(word, name+"="); ok {
			return strings.Trim(value, `"'>`)
		}
	}
	return ""
}

// tagEnd returns the offset after the tag that starts at from. A quoted ">" does not end it.
func tagEnd(text []byte, from int) int {
	var quote byte
	for at := from; at < len(text); at++ {
		switch c := text[at]; {
		case c == quote:
			quote = 0
		case quote != 0:
		case (c == '"' || c == '\'') && text[at-1] == '=':
			quote = c
		case c == '>':
			return at + 1
		}
	}
	return len(text)
}

func closingTag(text []byte, from int) int {
	for at := from; ; at++ {
		n := bytes.Index(text[at:], []byte("</"))
		if n < 0 {
			return len(text)
		}
		if at += n; hasPrefixFold(text[at:], "</script") {
			return at
		}
	}
}

func after(text []byte, from int, mark string) int {
	if n := bytes.Index(text[from:], []byte(mark)); n >= 0 {
		return from + n + len(mark)
	}
	return len(text)
}

func hasPrefixFold(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && bytes.EqualFold(text[:len(prefix)], []byte(prefix))
}
