package php

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/lower"
)

// scan finds a text's namespace, those that it names, and the files that it may include.
func scan(text []byte) lower.Header {
	header := lower.Header{Package: namespaceIn(text), Imports: []lower.Imported{{Module: everywhere, Stem: lower.AnyStem}}}
	add := func(namespace string) {
		// A package may map a namespace to a folder of any name, so the stem of its top says nothing.
		stem := namespace[strings.LastIndexByte(namespace, '.')+1:]
		if stem == namespace {
			stem = lower.AnyStem
		}
		header.Imports = append(header.Imports, lower.Imported{Module: namespace, Stem: stem})
	}
	for at := 0; ; {
		next := bytes.IndexByte(text[at:], '\\')
		if next < 0 {
			break
		}
		start := at + next
		for start > at && lower.IsNameByte(text[start-1]) {
			start--
		}
		written := qualifiedNameAt(text[start:])
		at = start + len(written)
		if last := strings.LastIndexByte(written, '\\'); last > 0 && strings.ToLower(written) != written {
			add(dotted(written[:last]))
			add(within(header.Package, dotted(written[:last])))
			add(strings.TrimSuffix(dotted(written), "."))
		}
	}
	for _, quote := range []string{"'", `"`} {
		for _, ending := range slices.Concat(endings, sharedEndings) {
			header.Imports = append(header.Imports, filesNamed(text, ending, quote)...)
		}
	}
	slices.SortFunc(header.Imports, func(a, b lower.Imported) int { return strings.Compare(a.Module, b.Module) })
	header.Imports = slices.Compact(header.Imports)
	return header
}

// filesNamed returns the files that quoted text ends in.
func filesNamed(text []byte, ending, quote string) (files []lower.Imported) {
	const longestPath = 300
	pieces := bytes.Split(text, []byte(ending+quote))
	for _, before := range pieces[:len(pieces)-1] {
		before = before[max(0, len(before)-longestPath):]
		if module := fileModule(string(before[bytes.LastIndexAny(before, "'\"}\n")+1:]) + ending); module != "" {
			stem, _, _ := strings.Cut(path.Base(module), ".")
			files = append(files, lower.Imported{Module: module, Stem: stem})
		}
	}
	return files
}

// qualifiedNameAt returns the name, backslashes included, that a text starts with.
func qualifiedNameAt(text []byte) string {
	end := 0
	for end < len(text) && (text[end] == '\\' || lower.IsNameByte(text[end])) {
		end++
	}
	return string(text[:end])
}

func namespaceIn(text []byte) string {
	for at := range lower.Occurrences(text, "namespace ") {
		rest := bytes.TrimLeft(text[at:], " ")
		written := qualifiedNameAt(rest)
		if after := bytes.TrimLeft(rest[len(written):], " \t\n"); written != "" && len(after) > 0 && (after[0] == ';' || after[0] == '{') {
			return dotted(written)
		}
	}
	return ""
}

// scanDeclarations reports, in lower case and with its namespace, each function and class that a text may declare.
func scanDeclarations(text []byte, declare func(name []byte)) {
	namespace := namespaceIn(text)
	for name := range declarationsIn(text) {
		declare([]byte(strings.ToLower(within(namespace, name))))
	}
}

type declarations map[string]bool

// declarationsIn returns the names of functions and classes, in lower case. A method is told by the modifier before it.
func declarationsIn(text []byte) declarations {
	found := declarations{}
	for _, keyword := range []string{"function ", "class ", "interface ", "trait ", "enum "} {
		for at := range lower.Occurrences(text, keyword) {
			before := bytes.TrimRight(text[:at-len(keyword)], " ")
			if keyword == "function " && len(before) > 0 && lower.IsNameByte(before[len(before)-1]) && !bytes.HasSuffix(before, []byte("php")) {
				continue
			}
			found[strings.ToLower(qualifiedNameAt(bytes.TrimLeft(text[at:], " &")))] = true
		}
	}
	return found
}
