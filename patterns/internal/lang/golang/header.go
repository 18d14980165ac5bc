package golang

import (
	"bytes"
	"path"
	"slices"

	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// scan finds the packages that a text imports, and the methods of its interfaces.
func scan(text []byte) (header lower.Header) {
	for at := range lower.Occurrences(text, "import") {
		specs, end := bytes.TrimLeft(text[at:], " \t"), "\n"
		if lineStart := at - len("import"); lineStart > 0 && !bytes.ContainsAny(text[lineStart-1:lineStart], "\n; \t") {
			continue
		}
		if bytes.HasPrefix(specs, []byte("(")) {
			end = ")"
		}
		for line := range bytes.Lines(specs) {
			line, _, _ = bytes.Cut(line, []byte("//"))
			for i, quoted := range bytes.Split(line, []byte(`"`)) {
				if i%2 == 1 {
					header.Imports = append(header.Imports, lower.Imported{Module: string(quoted), Stem: lower.AnyStem})
				}
			}
			if end == "\n" || bytes.Contains(line, []byte(end)) {
				break
			}
		}
	}
	for at := range lower.Occurrences(text, "interface") {
		header.Abstract = append(header.Abstract, interfaceMethods(text[at:])...)
	}
	return header
}

// interfaceMethods returns the names before a bracket in the braces that a text starts with.
func interfaceMethods(text []byte) (names []string) {
	body, opens := bytes.CutPrefix(bytes.TrimLeft(text, " "), []byte("{"))
	depth := 1
	for line := range bytes.Lines(body) {
		if !opens || depth <= 0 {
			break
		}
		line, _, _ = bytes.Cut(line, []byte("//"))
		if name, rest := identifier(bytes.TrimLeft(line, " \t")); len(name) > 0 && bytes.HasPrefix(rest, []byte("(")) {
			names = append(names, string(name))
		}
		depth += bytes.Count(line, []byte("{")) - bytes.Count(line, []byte("}"))
	}
	return names
}

// settings reports whether an edit to a file alters what its folder's imports mean.
func settings(name string, before, after []byte) (folder string, altered bool) {
	if base := path.Base(name); base != "go.mod" && base != "go.work" {
		return "", false
	}
	was, is := manifest.Parse(name, before), manifest.Parse(name, after)
	return path.Dir(name), was.Name != is.Name || !slices.Equal(was.Replaces, is.Replaces) || !slices.Equal(was.Uses, is.Uses)
}
