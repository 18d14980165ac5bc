package python

import (
	"bytes"
	"iter"
	"strings"

	"lookover/patterns/internal/lower"
)

// scan finds the modules that a text imports. Each name after "from ... import" may be a module too.
func scan(text []byte) (header lower.Header) {
	header.Imports = make([]lower.Imported, 0, 4)
	add := func(module string) {
		header.Imports = append(header.Imports, lower.Imported{Module: module, Stem: module[strings.LastIndexByte(module, '.')+1:]})
	}
	for at := range lower.Occurrences(text, "import") {
		if at == len(text) || lower.IsNameByte(text[at]) {
			continue
		}
		parent, dot := fromClause(text[:at-len("import")]), ""
		if parent != "" {
			add(parent)
		}
		if parent != "" && !strings.HasSuffix(parent, ".") {
			dot = "."
		}
		for name := range importedNames(text[at:]) {
			add(parent + dot + string(name))
		}
	}
	return header
}

// fromClause returns the module in the "from module" that a text ends with, or "".
func fromClause(text []byte) string {
	text = bytes.TrimRight(text, " \t")
	if continued, ok := bytes.CutSuffix(text, []byte("\\\n")); ok {
		text = bytes.TrimRight(continued, " \t")
	}
	start := len(text)
	for start > 0 && (text[start-1] == '.' || lower.IsNameByte(text[start-1])) {
		start--
	}
	if !bytes.HasSuffix(bytes.TrimRight(text[:start], " \t"), []byte("from")) {
		return ""
	}
	return string(text[start:])
}

// importedNames yields the first name of each item in the list that a text starts with.
func importedNames(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		text, inBrackets := bytes.CutPrefix(bytes.TrimLeft(text, " \t"), []byte("("))
		for line := range bytes.Lines(text) {
			line, _, _ = bytes.Cut(line, []byte("#"))
			line, _, closed := bytes.Cut(line, []byte(")"))
			for item := range bytes.SplitSeq(line, []byte(",")) {
				if name := lower.DottedName(item); len(name) > 0 && !yield(name) {
					return
				}
			}
			if closed || !inBrackets && !bytes.HasSuffix(line, []byte("\\\n")) {
				return
			}
		}
	}
}
