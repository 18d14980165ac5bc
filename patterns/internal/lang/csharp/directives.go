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
	switch next := skipSpace(p.text, after); {
	case (word == "functions" || word == "code") && next < len(p.text) && p.text[next] == '{':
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
	if p.at = end + len(`="`); p.has("@") {
		p.at++
	}
	switch {
	case name == "formname", strings.HasSuffix(name, ":event"), strings.HasSuffix(name, ":format"), p.has(`"`):
		p.at = past(p.text, p.at, `"`)
		return true
	case strings.HasPrefix(name, "bind") && (!strings.Contains(name, ":") || strings.HasSuffix(name, ":get")):
		p.emit(bindCall + "(")
	default:
		p.emit("_ = (")
	}
	for p.at < len(p.text) && !p.has(`"`) {
		p.token()
	}
	p.emit(");\n")
	p.at = min(p.at+1, len(p.text))
	return true
}

var partialAttribute = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s(name|model|for)="@?([\w~/.-]+)"`) })

// partialTag makes the call that a <partial> stands for, where its model is a plain chain of members.
func (p *page) partialTag() {
	const longest = 400
	tag, _, _ := bytes.Cut(p.text[p.at:min(len(p.text), p.at+longest)], []byte(">"))
	name, model := "", modelName
	for _, groups := range partialAttribute().FindAllSubmatch(tag, -1) {
		switch value := string(groups[2]); {
		case string(groups[1]) == "name":
			name = value
		case strings.ContainsAny(value, "~/-"):
		case string(groups[1]) == "for" && !strings.HasPrefix(value, modelName):
			model += "." + value
		default:
			model = value
		}
	}
	p.pieces = append(p.pieces, piece{inCode: len(p.code), inPage: p.at})
	p.emit("Html.Partial(" + strconv.Quote(name) + ", " + model + ");\n")
}
