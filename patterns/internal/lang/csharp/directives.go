package csharp

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"lookover/patterns/internal/words"
)

// This file respells Razor's directives as C#.

// directive reads one that starts with a word, and reports whether there is such.
func (p *page) directive(word string) bool {
	after := p.at + len(word)
	if after < len(p.text) && p.text[after] > ' ' && p.text[after] != '{' {
		return false
	}
	end := lineEnd(p.text, after)
	if comment := bytes.Index(p.text[after:end], []byte("@*")); comment >= 0 {
		end = after + comment
	}
	line := func(before, following string) {
		p.at = after
		p.emit(before)
		p.copyTo(after + len(bytes.TrimRight(p.text[after:end], " \t\r;")))
		p.emit(following)
		p.at = end
	}
	next := skipSpace(p.text, after)
	switch hasMembers := (word == "functions" || word == "code") && next < len(p.text) && p.text[next] == '{'; {
	case hasMembers && p.depth > 1: // Inside a statement, its methods pass for local functions.
		p.at = next
		p.token()
	case hasMembers:
		p.at = next
		p.emit(openPart)
		p.token()
	case word == "helper":
		p.at = after
		p.emit("void ")
		p.statement()
	case word == "using":
		line("\nusing ", ";\n")
	case word == "model":
		line(openPart+" {", " "+modelName+"; }\n")
	case word == "inject":
		line(openPart+" {", "; }\n")
	case word == "inherits", word == "implements":
		line(openPart+" :", " {}\n")
	case word == "attribute":
		line("\n", openPart+" {}\n")
	case word == "page" && next < end && p.text[next] == '"':
		line("\n[Route(", ")]"+openPart+" {}\n")
	case word == "section":
		p.at = wordEnd(p.text, next) // Its braces pass for text.
	case words.OneOf(word, "page layout namespace addTagHelper removeTagHelper tagHelperPrefix typeparam rendermode preservewhitespace"):
		p.at = end
	default:
		return false
	}
	return true
}

// directiveAttribute reads a component's attribute such as @onclick or @bind, and reports whether there is one.
func (p *page) directiveAttribute() bool {
	name := p.tagName(p.at)
	end := p.at + len(name)
	isKnown := strings.HasPrefix(name, "on") || strings.HasPrefix(name, "bind") || words.OneOf(name, "ref key attributes formname rendermode")
	if !isKnown || !bytes.HasPrefix(p.text[end:], []byte(`="`)) {
		if isKnown = isKnown && (strings.Contains(name, ":") || bytes.HasPrefix(p.text[end:], []byte("="))); isKnown {
			p.at = end
		}
		return isKnown
	}
	p.at = end + len(`="`)
	switch {
	case name == "formname", strings.HasSuffix(name, ":event"), strings.HasSuffix(name, ":format"), p.has(`"`):
		p.at = past(p.text, p.at, `"`)
		return true
	case strings.HasPrefix(name, "bind") && (!strings.Contains(name, ":") || strings.HasSuffix(name, ":get")):
		p.emit(bindCall + "(")
	default:
		p.emit("_ = (")
	}
	p.attributeCode()
	p.emit(");\n")
	p.at = min(p.at+1, len(p.text))
	return true
}

var partialName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^<partial\s+(?:[^>]*\s)?name="([\w~/.-]+)"`) })

// partialTag makes the call that a <partial> stands for. It reads as far as the end of the model, if the tag gives one.
func (p *page) partialTag() {
	const longest = 600
	tag, _, _ := bytes.Cut(p.text[p.at:min(len(p.text), p.at+longest)], []byte("/>"))
	if next := bytes.Index(tag[1:], []byte("<partial")); next >= 0 {
		tag = tag[:next]
	}
	named := partialName().FindSubmatch(tag)
	if named == nil {
		return
	}
	p.pieces = append(p.pieces, piece{inCode: len(p.code), inPage: p.at})
	p.emit("Html.Partial(" + strconv.Quote(string(named[1])))
	for _, attribute := range [...]string{`model="`, `for="`} {
		at := bytes.Index(tag, []byte(attribute))
		if at < 0 || tag[at-1] > ' ' || bytes.Contains(tag[:at], []byte("@")) {
			continue
		}
		p.skipTo(p.at + at + len(attribute))
		if p.emit(", "); attribute == `for="` && !p.has("@") && !p.has(modelName) {
			p.emit(modelName + ".")
		}
		p.attributeCode()
		break
	}
	p.emit(");\n")
}

// attributeCode copies the value of an attribute that is code with or without an @.
func (p *page) attributeCode() {
	if p.has("@") {
		p.at++
	}
	for p.at < len(p.text) && !p.has(`"`) {
		p.token()
	}
}
