package manifest

import "strings"

func readComposer(f *File, text []byte) {
	written := DecodeJSON[struct{ Require map[string]string }](text)
	if f.Partial = written == nil; !f.Partial {
		addTable(f, written.Require, looseAt(text, `"require"`, Runtime))
	}
}

func readCargo(f *File, text []byte) {
	var written struct{ Dependencies map[string]union }
	if decodeTOML(f, text, &written) {
		addTable(f, written.Dependencies, looseAt(text, "[dependencies", Runtime))
	}
}

// readGemfile reads the names of the gems outside any group.
func readGemfile(f *File, text []byte) {
	for at, line := range lines(text) {
		if rest, ok := strings.CutPrefix(line, "gem "); ok {
			name, _, _ := strings.Cut(rest, ",")
			f.Requires = append(f.Requires, Requirement{Name: strings.Trim(name, `"' `), Loose: true, At: at})
		}
	}
}
