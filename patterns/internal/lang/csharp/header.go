package csharp

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/lower"
)

// This file finds what a text declares without parsing it.

// The marks before the names in an index that are no type's. An extension method has extensionPrefix.
const (
	namespaceMark = "namespace "
	baseMark      = "base "
	// globalUsings is declared by a file that has any.
	globalUsings = "global using"
)

// outline is what a file declares.
type outline struct {
	// namespaces gives, for each type at the top level and each extension method, the namespaces that have one.
	namespaces map[string][]string
	// names are those, and the marked names of the file's namespaces and of its types' bases.
	names []string
	// first is the file's first namespace.
	first           string
	usings, globals []string
	hasInterface    bool
}

type outliner struct {
	outline
	text []byte
	// open are the namespaces around the place that is read, each with the depth of braces inside it.
	open  []openNamespace
	depth int
	// extending is the depth of the members of the extension block that is open, or 0.
	extending int
}

type openNamespace struct {
	name  string
	depth int
}

func outlineOf(text []byte) outline {
	o := outliner{outline: outline{namespaces: map[string][]string{}}, text: text, open: []openNamespace{{}}}
	var previous byte
	parameters, brackets := 0, 0
	for i := 0; i < len(text); {
		c, end := text[i], i+1
		switch {
		case c <= ' ':
			i++
			continue
		case c == '#':
			end = lineEnd(text, i)
		case c == '{':
			o.depth, brackets = o.depth+1, 0
		case c == '}':
			if o.depth == o.extending {
				o.extending = 0
			}
			if o.depth--; len(o.open) > 1 && o.depth < o.open[len(o.open)-1].depth {
				o.open = o.open[:len(o.open)-1]
			}
		case c == '(':
			if brackets++; brackets == 1 {
				if parameters = i; o.extending > 0 && o.depth == o.extending {
					o.declare(extensionPrefix + nameBefore(text[:i]))
				}
			}
		case c == ')':
			brackets--
		case c == '/' || c == '"' || c == '\'' || c == '$' || c == '@':
			if end = max(end, literalEnd(text, i)); c == '/' {
				c = previous
			}
		case lower.IsNameByte(c):
			if end = wordEnd(text, i); o.depth <= o.open[len(o.open)-1].depth+1 {
				end = o.word(i, end, previous, parameters)
			}
		}
		i, previous = end, c
	}
	return o.outline
}

// word notes what a word declares, and returns where to read on. Parameters is where the last list of those starts.
func (o *outliner) word(start, end int, previous byte, parameters int) int {
	inner := o.open[len(o.open)-1]
	next := skipSpace(o.text, end)
	switch string(o.text[start:end]) {
	case "namespace":
		name := lower.DottedName(o.text[next:])
		inner = openNamespace{within(inner.name, string(name)), o.depth}
		if end = skipSpace(o.text, next+len(name)); !bytes.HasPrefix(o.text[end:], []byte(";")) {
			inner.depth++
		}
		if o.open = append(o.open, inner); o.first == "" {
			o.first = inner.name
		}
		for name := inner.name; name != ""; name = parentOf(name) {
			o.names = append(o.names, namespaceMark+name)
		}
	case "using":
		o.using(start, next)
	case "class", "struct", "interface", "enum", "record":
		name := string(o.text[next:wordEnd(o.text, next)])
		if o.depth == inner.depth && previous != ':' && previous != ',' && name != "" && name != "class" && name != "struct" {
			o.hasInterface = o.hasInterface || o.text[start] == 'i'
			o.declare(name)
			o.bases(next)
		}
	case "extension":
		if o.depth > inner.depth && strings.IndexByte("{};", previous) >= 0 {
			o.extending = o.depth + 1
		}
	case "this":
		if (previous == '(' || previous == ']') && next > end && wordEnd(o.text, next) > next {
			o.declare(extensionPrefix + nameBefore(o.text[:parameters]))
		}
	}
	return end
}

func (o *outliner) declare(name string) {
	if namespace := o.open[len(o.open)-1].name; !slices.Contains(o.namespaces[name], namespace) {
		o.namespaces[name], o.names = append(o.namespaces[name], namespace), append(o.names, name)
	}
}

func (o *outliner) using(start, next int) {
	const longest = 200
	directive, _, _ := bytes.Cut(o.text[next:min(len(o.text), next+longest)], []byte(";"))
	written := strings.Replace(strings.TrimSpace(string(directive)), "global::", "", 1)
	if written == "" || strings.ContainsAny(written, "=(\n") {
		return
	}
	o.usings = append(o.usings, written)
	if bytes.HasSuffix(bytes.TrimRight(o.text[:start], " \t"), []byte("global")) {
		o.globals, o.names = append(o.globals, written), append(o.names, globalUsings)
	}
}

// bases notes every name after the colon in the head of a type.
func (o *outliner) bases(from int) {
	const longest = 1000
	head := o.text[from:min(len(o.text), from+longest)]
	if end := bytes.IndexAny(head, "{;"); end >= 0 {
		head = head[:end]
	}
	_, head, _ = bytes.Cut(head, []byte(":"))
	for name := range bytes.FieldsFuncSeq(head, isNoName) {
		o.names = append(o.names, baseMark+string(name))
	}
}

func isNoName(r rune) bool { return r < 0x80 && !lower.IsNameByte(byte(r)) }

// nameBefore returns the name of the method that a text ends with.
func nameBefore(text []byte) string {
	text = bytes.TrimSpace(text[max(0, len(text)-200):])
	if bytes.HasSuffix(text, []byte(">")) {
		text = text[:max(0, bytes.LastIndexByte(text, '<'))]
	}
	return string(text[bytes.LastIndexFunc(text, isNoName)+1:])
}

func parentOf(namespace string) string {
	return namespace[:max(0, strings.LastIndexByte(namespace, '.'))]
}

func lastOf(namespace string) string { return namespace[strings.LastIndexByte(namespace, '.')+1:] }

// stemOf is a file's name up to its first dot or brace, as in Result{T}.cs.
func stemOf(file string) string {
	base := path.Base(file)
	return base[:wordEnd([]byte(base), 0)]
}

// typeMark starts a module that stands for the files named after a type.
const typeMark = "%type "

// scan lists a file's usings and, since those of other files apply too, every word that may name a type.
func scan(text []byte) lower.Header {
	o := outlineOf(text)
	header := lower.Header{Package: o.first}
	for _, using := range o.usings {
		header.Imports = append(header.Imports, lower.Imported{Module: using, Stem: lastOf(using)})
	}
	seen := map[string]bool{}
	for i := 0; i < len(text); i++ {
		end := wordEnd(text, i)
		if word := text[i:end]; 'A' <= text[i] && text[i] <= 'Z' && !seen[string(word)] {
			name := string(word)
			seen[name], header.Imports = true, append(header.Imports, lower.Imported{Module: typeMark + name, Stem: name})
			if o.hasInterface && end < len(text) && (text[end] == '(' || text[end] == '<') {
				header.Abstract = append(header.Abstract, name)
			}
		}
		i = end
	}
	return header
}
