package php

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/script"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// tagsOf finds the code in a page. A script in one of the code's own strings is its data.
func tagsOf(path string, text []byte) (tags []script.Tag) {
	blade := isBlade(path)
	if blade {
		text = bladeAsPHP(text)
	} else {
		text = withoutQuotedTags(path, text)
	}
	for at := 0; at < len(text); at++ {
		var tag script.Tag
		switch {
		case bytes.HasPrefix(text[at:], []byte("<?")):
			tag = codeTag(text, at, blade)
		case blade && text[at] == '@' && (at == 0 || !isWordByte(text[at-1]) && text[at-1] != '@'):
			tag = directiveTag(text, at)
		}
		if tag.End > at {
			tags, at = append(tags, tag), tag.End-1
		}
	}
	return tags
}

// withoutQuotedTags hides each ?> that stands in a string or a block comment, and so ends nothing.
func withoutQuotedTags(path string, text []byte) []byte {
	if !bytes.Contains(text, []byte("?>")) {
		return text
	}
	tree, err := parse(path, text)
	if err != nil {
		return text
	}
	text = slices.Clone(text)
	hide := func(n syntax.Node) { copy(text[n.Start():], strings.ReplaceAll(n.Text(), "?>", "  ")) }
	for n := range tree.Nodes() {
		if words.OneOf(n.Kind(), "string_content nowdoc_string") {
			hide(n)
		}
	}
	for _, comment := range tree.Comments() {
		if strings.HasPrefix(comment.Text(), "/*") {
			hide(comment)
		}
	}
	return text
}

func isWordByte(c byte) bool {
	return c == '_' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z'
}

func wordAt(text []byte) string {
	end := slices.IndexFunc(text, func(c byte) bool { return !isWordByte(c) })
	if end < 0 {
		end = len(text)
	}
	return string(text[:end])
}

// codeTag reads what stands between <? and ?>. In a view, those marks may be the respelling of Blade's.
func codeTag(text []byte, at int, blade bool) script.Tag {
	code, rest, _ := bytes.Cut(text[at+len("<?"):], []byte("?>"))
	tag := script.Tag{Start: at, End: len(text) - len(rest)}
	isStatement := bytes.HasPrefix(code, []byte("php")) || !blade && !bytes.HasPrefix(code, []byte("=")) || blade && bytes.HasPrefix(code, []byte("  "))
	if !isStatement {
		if bytes.HasPrefix(code, []byte("=")) && blade && len(rest) > 0 {
			tag.End++ // !!} is longer than its respelling
		}
		tag.Writes = true
		return tag
	}
	code = bytes.TrimSpace(bytes.TrimPrefix(code, []byte("php")))
	word := wordAt(code)
	ends := bytes.HasPrefix(code, []byte("}")) || words.OneOf(word, "endif endfor endforeach endwhile endswitch")
	begins := bytes.HasSuffix(code, []byte("{")) || bytes.HasSuffix(code, []byte(":"))
	switch {
	case begins && (ends || words.OneOf(word, "else elseif case default")):
		tag.Step = script.Turns
	case begins:
		tag.Step = script.Opens
	case ends:
		tag.Step = script.Closes
	default:
		tag.Writes = !bytes.HasPrefix(code, []byte("/")) && !bytes.HasPrefix(code, []byte(sigil))
	}
	return tag
}

const (
	openingDirectives = "if unless isset auth guest can cannot canany env production hasSection sectionMissing error session for foreach forelse while switch once"
	writingDirectives = "json js lang choice yield"
	silentDirectives  = "extends component include includeIf includeWhen includeUnless includeFirst each stack php break continue inject use"
)

// directiveTag reads a directive of Blade's, or a project's own that has its line to itself. It leaves any other word after an @, as Blade does.
func directiveTag(text []byte, at int) script.Tag {
	word := wordAt(text[at+1:])
	tag := script.Tag{Start: at, End: at + 1 + len(word)}
	length := bracketed(text[tag.End:])
	switch opened, ends := strings.CutPrefix(word, "end"); {
	case ends && words.OneOf(opened, openingDirectives+" empty"):
		tag.Step = script.Closes
		return tag
	case word == "else", word == "default", word == "empty" && length == 0:
		tag.Step = script.Turns
		return tag
	case word == "case", words.OneOf(word, "elseif elsecan elsecannot elsecanany elseauth elseguest"):
		tag.Step = script.Turns
	case words.OneOf(word, openingDirectives+" empty"):
		tag.Step = script.Opens
	case words.OneOf(word, writingDirectives):
		tag.Writes = true
	case !words.OneOf(word, silentDirectives) && (length == 0 || !standsAlone(text, at, tag.End+length)):
		return script.Tag{}
	}
	tag.End += length
	return tag
}

func standsAlone(text []byte, start, end int) bool {
	before, after := bytes.TrimRight(text[:start], " \t"), bytes.TrimLeft(text[end:], " \t")
	return bytes.HasSuffix(before, []byte("\n")) && bytes.HasPrefix(after, []byte("\n"))
}

// bracketed returns the length of the arguments that a text starts with, or 0.
func bracketed(text []byte) int {
	const longest = 2000
	text = text[:min(len(text), longest)]
	if !bytes.HasPrefix(bytes.TrimLeft(text, " \t"), []byte("(")) {
		return 0
	}
	var quote byte
	for at, depth := 0, 0; at < len(text); at++ {
		switch c := text[at]; {
		case quote != 0 && c == '\\':
			at++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return 0
}
