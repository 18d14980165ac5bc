// Package markup says where in a page a browser is once it has read some HTML. The text
// may start anywhere and break off anywhere, and a NUL in it stands for text that is not known.
package markup

import "strings"

// Part is a kind of place in a page.
type Part uint8

// The parts. Unknown is that of text with no tag in it.
const (
	Unknown Part = iota
	// Text lies between tags, or in a comment.
	Text
	// Tag is the inside of a tag, where an attribute's name may start.
	Tag
	// Value is that of an attribute.
	Value
	// Script is the content of a script element.
	Script
)

// Place is a place in a page. The zero value is the start of a text.
type Place struct {
	Part Part
	// Element is the open tag's name, and Attribute that of the value, both in lower case.
	Element, Attribute string
	// Quote ends the value, or the script's open string. It is 0 where there is none.
	Quote byte
	// Begun says that some of the value has been read.
	Begun bool
	// comment ends the comment that is open.
	comment string
}

// IsHandler reports whether the place is in an attribute that holds a script.
func (p Place) IsHandler() bool { return p.Part == Value && strings.HasPrefix(p.Attribute, "on") }

// InScriptComment reports whether the place is in a comment of a script.
func (p Place) InScriptComment() bool { return p.Part == Script && p.comment != "" }

// StartsAddress reports whether what comes next picks the scheme of an address that the browser may run.
func (p Place) StartsAddress() bool {
	switch p.Element + " " + p.Attribute {
	case "a href", "area href", "iframe src", "frame src", "script src", "embed src", "object data", "form action", "button formaction":
		return p.Part == Value && !p.Begun
	}
	return false
}

// String returns a short text that leads to the place.
func (p Place) String() string {
	quote := ""
	if p.Quote != 0 {
		quote = string(p.Quote)
	}
	switch p.Part {
	case Unknown:
		return ""
	case Text:
		return "<p>"
	case Tag:
		return "<" + p.Element + " "
	case Script:
		if p.InScriptComment() {
			return "<script>//"
		}
		return "<script>" + quote
	case Value:
	}
	if p.Begun {
		quote += "x"
	}
	return "<" + p.Element + " " + p.Attribute + "=" + quote
}

// After returns the place that some more text leads to.
func (p Place) After(text string) Place {
	for text != "" {
		read := 1
		switch p.Part {
		case Unknown, Text:
			read = p.readText(text)
		case Tag:
			read = p.readTag(text)
		case Value:
			p.readValue(text[0])
		case Script:
			read = p.readScript(text)
		}
		text = text[read:]
	}
	return p
}

func (p *Place) readText(text string) int {
	if p.comment != "" {
		return p.readComment(text)
	}
	if strings.HasPrefix(text, "<!--") {
		p.Part, p.comment = Text, "-->"
	}
	if text[0] != '<' {
		return 1
	}
	rest, closes := strings.CutPrefix(text[1:], "/")
	name := nameAt(rest)
	if name == "" || name[0]|0x20 < 'a' || name[0]|0x20 > 'z' || len(rest) > len(name) && !strings.Contains(" \t\r\n/>\x00", rest[len(name):len(name)+1]) {
		return 1
	}
	if *p = (Place{Part: Tag, Element: strings.ToLower(name)}); closes {
		p.Element = "/" + p.Element
	}
	return len(text) - len(rest) + len(name)
}

func (p *Place) readComment(text string) int {
	_, rest, ends := strings.Cut(text, p.comment)
	if ends {
		p.comment = ""
	}
	return len(text) - len(rest)
}

func nameAt(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool {
		return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') && r != '-' && r != ':' && r != '_'
	})
	if end < 0 {
		return text
	}
	return text[:end]
}

func (p *Place) readTag(text string) int {
	switch name := nameAt(text); {
	case name != "":
		p.Attribute = strings.ToLower(name)
		return len(name)
	case text[0] == '=':
		p.Part = Value
	case text[0] == '>':
		p.endTag()
	}
	return 1
}

func (p *Place) endTag() {
	if p.Element == "script" {
		*p = Place{Part: Script}
	} else {
		*p = Place{Part: Text}
	}
}

func (p *Place) readValue(c byte) {
	isSpace := c == ' ' || c == '\t' || c == '\r' || c == '\n'
	switch {
	case p.Quote != 0 && c == p.Quote, p.Quote == 0 && p.Begun && isSpace:
		*p = Place{Part: Tag, Element: p.Element}
	case p.Quote == 0 && c == '>':
		p.endTag()
	case p.Quote == 0 && !p.Begun && (c == '"' || c == '\''):
		p.Quote = c
	case !isSpace:
		p.Begun = true
	}
}

func (p *Place) readScript(text string) int {
	const end = "</script"
	switch c := text[0]; {
	case len(text) >= len(end) && strings.EqualFold(text[:len(end)], end):
		*p = Place{Part: Tag, Element: end[1:]}
		return len(end)
	case p.comment != "":
		if strings.HasPrefix(text, p.comment) {
			p.comment = ""
		}
	case c == '\\':
		return min(2, len(text))
	case p.Quote != 0:
		// A quote that its line leaves open was part of a regex.
		if c == p.Quote || c == '\n' && p.Quote != '`' {
			p.Quote = 0
		}
	case c == '"' || c == '\'' || c == '`':
		p.Quote = c
	case strings.HasPrefix(text, "//"):
		p.comment = "\n"
	case strings.HasPrefix(text, "/*"):
		p.comment = "*/"
		return len("/*")
	}
	return 1
}
