package javascript

import (
	"bytes"
	"cmp"
	"path"
	"reflect"
	"strings"

	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// scan finds the modules that a text imports, requires or exports from.
func scan(text []byte) (header lower.Header) {
	for _, keyword := range [...]string{"from", "import", "require"} {
		for at := range lower.Occurrences(text, keyword) {
			if specifier, ok := specifierAt(text[at:]); ok {
				header.Imports = append(header.Imports, importedAs(moduleName(specifier)))
			}
		}
	}
	return header
}

// specifierAt returns the string that a text starts with, perhaps as a call's argument after a comment.
func specifierAt(text []byte) (string, bool) {
	const longest = 500
	text = bytes.TrimLeft(text[:min(len(text), longest)], " \t\n(")
	if bytes.HasPrefix(text, []byte("/*")) {
		_, text, _ = bytes.Cut(text, []byte("*/"))
		text = bytes.TrimLeft(text, " \t\n")
	}
	if len(text) == 0 || !strings.Contains("\"'`", string(text[0])) {
		return "", false
	}
	specifier, _, closed := bytes.Cut(text[1:], text[:1])
	return string(specifier), closed && len(specifier) > 0 && !bytes.ContainsAny(specifier, "\n")
}

func importedAs(module string) lower.Imported {
	if !strings.HasPrefix(module, ".") {
		return lower.Imported{Module: module, Stem: lower.AnyStem}
	}
	stem, _, _ := strings.Cut(path.Base(module), ".")
	return lower.Imported{Module: module, Stem: stem}
}

// settings reports whether an edit to a file alters what its folder's imports mean.
func settings(name string, before, after []byte) (folder string, altered bool) {
	switch base := path.Base(name); {
	case base == "package.json":
		was, is := manifest.Parse(name, before).Node, manifest.Parse(name, after).Node
		altered = was != nil && is != nil && !reflect.DeepEqual(onlyLocal(*was), onlyLocal(*is))
	case (strings.HasPrefix(base, "tsconfig") || base == "jsconfig.json") && path.Ext(base) == ".json":
		decode := func(text []byte) *tsconfigFile {
			return cmp.Or(manifest.DecodeJSON[tsconfigFile](text), &tsconfigFile{})
		}
		altered = !reflect.DeepEqual(decode(before), decode(after))
	}
	return path.Dir(name), altered
}

// onlyLocal returns a package without the dependencies that lie outside the repository.
func onlyLocal(pkg manifest.Node) manifest.Node {
	kept := map[string]string{}
	for library, version := range pkg.Dependencies {
		if isLocal(version) {
			kept[library] = ""
		}
	}
	pkg.Dependencies, pkg.DevDependencies = kept, nil
	return pkg
}
