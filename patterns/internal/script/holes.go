package script

import (
	"bytes"
	"slices"
	"strings"
)

// hole is one way in which a server's template breaks into a script.
type hole struct {
	open, close string
	// writes says that it leaves a value, unless its first word makes it a directive.
	writes bool
}

// The first hole that fits is taken, so the longer openings come first.
var (
	templateHoles = []hole{
		{"{% comment", "endcomment %}", false}, {"{%", "%}", false}, {"{#", "#}", false},
		{"{{{", "}}}", true}, {"{{#", "}}", false}, {"{{/", "}}", false}, {"{{!", "}}", false}, {"{{- /*", "}}", false}, {"{{", "}}", true},
		{"<%=", "%>", true}, {"<%-", "%>", true}, {"<%", "%>", false}, {"<?", "?>", true},
		{"[[${", "}]]", true}, {"[[@{", "}]]", true}, {"[[#{", "}]]", true}, {"[(${", "})]", true},
	}
	jspHoles = []hole{
		{"<%--", "--%>", false}, {`\${`, "", false}, {"${", "}", true},
		{"<c:out", ">", true}, {"<c:url", ">", true}, {"<s:property", ">", true}, {"<s:text", ">", true}, {"<s:url", ">", true},
		{"<fmt:", ">", true}, {"<spring:", ">", true}, {"<bean:", ">", true},
		{"<c:", ">", false}, {"<s:", ">", false}, {"<jsp:", ">", false},
		{"</c:", ">", false}, {"</s:", ">", false}, {"</jsp:", ">", false}, {"</fmt:", ">", false}, {"</spring:", ">", false},
	}
)

const longestHole = 1000

// length returns how much of a text the hole takes up at its start, or 0.
func (h hole) length(text []byte) int {
	if !bytes.HasPrefix(text, []byte(h.open)) {
		return 0
	}
	text = text[:min(len(text), longestHole)]
	if h.close == ">" && bytes.IndexByte(text, '>') >= 0 {
		if n := tagEnd(text, 0); text[n-1] == '>' {
			return n
		}
		return 0
	}
	first := bytes.Index(text[len(h.open):], []byte(h.close))
	if first < 0 {
		return 0
	}
	// A value may hold braces of its own: {{ {"a": {}} }}.
	for at, depth := len(h.open), 0; h.writes && h.close[0] == '}' && at < len(text); at++ {
		switch {
		case depth <= 0 && bytes.HasPrefix(text[at:], []byte(h.close)):
			return at + len(h.close)
		case text[at] == '{':
			depth++
		case text[at] == '}':
			depth--
		}
	}
	return len(h.open) + first + len(h.close)
}

// fillHoles makes the script from an offset on parse although a template runs
// through it. A hole that writes a value becomes a name, and a directive becomes
// blank. It returns the directives that open, turn or close a block.
func fillHoles(text []byte, from int, holes []hole) []directive {
	var directives []directive
	var last byte // the last of the script's own bytes, other than space
	for at := from; at < len(text); at++ {
		h, n := holeAt(text[at:], holes)
		if n == 0 {
			if text[at] > ' ' {
				last = text[at]
			}
			continue
		}
		whole := text[at : at+n]
		step, filler := stepOf(string(whole)), byte(' ')
		switch {
		case h.close == "": // an escape, which leaves the script's own text
			at += n - 1
			continue
		case step != Stays:
			directives = append(directives, directive{step, at})
		case h.writes && !assigns(whole), mayWrite(whole) && strings.IndexByte("=(:", last) >= 0:
			filler, last = '_', '_'
		}
		// Its line breaks go too, as it may stand inside a string.
		copy(whole, bytes.Repeat([]byte{filler}, n))
		at += n - 1
	}
	return directives
}

func holeAt(text []byte, holes []hole) (hole, int) {
	if strings.IndexByte(`{<[$\`, text[0]) >= 0 {
		for _, h := range holes {
			if n := h.length(text); n > 0 {
				return h, n
			}
		}
	}
	return hole{}, 0
}

// assigns is true of Go's {{ $n := 1 }} and of a template that is called, which may write whole statements.
func assigns(whole []byte) bool {
	return bytes.HasPrefix(whole, []byte("{{")) && (bytes.Contains(whole, []byte(":=")) || bytes.Contains(whole, []byte(`template "`)))
}

// mayWrite reports whether a tag is one that leaves a value where the script expects one.
func mayWrite(whole []byte) bool {
	word := firstWord(whole)
	if bytes.HasPrefix(whole, []byte("{%")) {
		return !strings.HasPrefix(word, "end") && !slices.Contains([]string{"set", "with", "comment", "load", "block", "filter", "autoescape", "localize", "spaceless", "raw", "verbatim"}, word)
	}
	return word == "template" || word == "jsp"
}
