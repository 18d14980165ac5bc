package java

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/lower"
)

// scan finds a text's package, the packages that it imports from, and those of its own build that it names in full.
func scan(text []byte) (header lower.Header) {
	add := func(qualified []byte) {
		if pkg := packagePart(string(qualified)); pkg != "" {
			header.Imports = append(header.Imports, lower.Imported{Module: pkg, Stem: pkg[strings.LastIndexByte(pkg, '.')+1:]})
		}
	}
	for at := range lower.Occurrences(text, "package ") {
		if name := lower.DottedName(text[at:]); bytes.HasPrefix(bytes.TrimLeft(text[at:], " \t")[len(name):], []byte(";")) {
			header.Package = string(name)
			break
		}
	}
	for at := range lower.Occurrences(text, "import ") {
		add(lower.DottedName(bytes.TrimPrefix(bytes.TrimLeft(text[at:], " \t"), []byte("static "))))
	}
	if top, _, _ := strings.Cut(header.Package, "."); top != "" {
		for at := range lower.Occurrences(text, top+".") {
			add(lower.DottedName(text[at-len(top)-1:]))
		}
	}
	slices.SortFunc(header.Imports, func(a, b lower.Imported) int { return strings.Compare(a.Module, b.Module) })
	header.Imports = slices.Compact(header.Imports)
	return header
}

// packagePart cuts a qualified name before its first class.
func packagePart(qualified string) string {
	segments := strings.Split(qualified, ".")
	if class := slices.IndexFunc(segments, func(s string) bool { return s == "" || 'A' <= s[0] && s[0] <= 'Z' }); class >= 0 {
		segments = segments[:class]
	}
	return strings.Join(segments, ".")
}

// settings reports whether an edit to a file changes a property that a module's code may look up.
// A property that is added counts too, as it replaces a default.
func settings(name string, before, after []byte) (folder string, altered bool) {
	folder = strings.TrimSuffix(path.Dir(name), "/resources")
	return folder, isSettings(path.Base(name)) && !bytes.Equal(before, after)
}
